"""A language: its prompts, its items and its dictionary. Loading blocks."""

from dataclasses import dataclass
from functools import cache
import re
from unicodedata import normalize

from mashumaro.codecs.yaml import yaml_decode

from ...language.morphology import dictionary_of
from ...twin.house import StrictKeys
from .. import DATA

LANGUAGES = ("ru", "uk")
WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")

_PLAIN = str.maketrans({"’": "'", "ʼ": "'", "`": "'", "\u0301": "", "\u2011": "-"})
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LEAST_KNOWN = 0.5


@dataclass(frozen=True)
class Prompts(StrictKeys):
    """What a model or a judge is asked."""

    form: str
    acceptability: str
    acceptable: tuple[str, str]
    letter: str
    correction: str
    translation: str
    comparison: str
    listing: str
    any_text: str


@dataclass(frozen=True, kw_only=True)
class Tongue(StrictKeys):
    """One language's file."""

    neighbour: str
    """The language that it is most easily taken for."""
    has_vocative: bool = False
    prompts: Prompts
    forms: list[str]
    corrections: list[str]
    faultless: list[str]
    translations: list[list[str]]
    writing: dict[str, list[str]]
    calques: list[str]
    anglicisms: list[str]
    markers: list[str]


@cache
def load_tongue(language: str) -> Tongue:
    """Read a language's file."""
    return yaml_decode((DATA / "nativeness" / f"{language}.yaml").read_text("utf-8"), Tongue)


def tidied(text: str) -> str:
    """Return a text with one kind of apostrophe, and no stress marks."""
    return normalize("NFC", text).translate(_PLAIN)


def is_in_language(text: str, language: str) -> bool:
    """Tell whether half of a text's words are the language's, and no more are its neighbour's."""
    words = WORD.findall(tidied(text).lower())
    own, other = (
        sum(
            any(one.is_known for one in dictionary_of(code).parse(word))
            for word in words
            if _CYRILLIC.match(word)
        )
        for code in (language, load_tongue(language).neighbour)
    )
    return own > 0 and own >= max(other, _LEAST_KNOWN * len(words))
