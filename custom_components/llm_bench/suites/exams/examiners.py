"""The module that asks and marks each kind of task."""

from . import choice, correction, example, extraction, sums, translation, writing
from .tasks import Examiner, Kind

EXAMINERS: dict[Kind, Examiner] = {
    Kind.EXTRACTION: extraction,
    Kind.EXAMPLE: example,
    Kind.CHOICE: choice,
    Kind.SUM: sums,
    Kind.CORRECTION: correction,
    Kind.FAULTLESS: correction,
    Kind.TRANSLATION: translation,
    Kind.WRITING: writing,
}
