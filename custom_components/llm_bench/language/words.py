"""Words with their possible dictionary forms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
import re
from typing import Any
import unicodedata

from .morphology import dictionary_of

_TOKEN = re.compile(r"\d+(?:[.,:/]\d+)?|[^\W\d_]+|[%°,.;!?:—–]|(?<= )-(?= )|(?<!\w)-(?=\d)")
_FOLDED = str.maketrans({"ё": "е", "'": "", "’": "", "ʼ": "", "\u0301": ""})
_MIN_STEM = 2


class Form(StrEnum):
    """As much grammar as the reading needs."""

    ORDER = "order"
    REQUEST = "request"
    """«Включишь?», which asks for it even after «не»."""
    INFINITIVE = "infinitive"
    PAST = "past"
    OWN = "own"
    """The speaker's present or future: «включаю», «включу»."""
    FINITE = "finite"
    PARTICIPLE = "participle"
    THING = "thing"
    PERSON = "person"
    QUALITY = "quality"
    OTHER = "other"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Word:
    """One word, a number or a punctuation mark."""

    text: str
    forms: dict[str, Form]
    """Each lemma that it may have, and its own spelling, with its form under that reading."""
    form: Form = Form.UNKNOWN
    """The likeliest form."""
    plural: bool = False
    in_dictionary: bool = False
    locative: bool = False
    """It may be in the case that names a place."""
    genitive: bool = False
    future: bool = False
    went_on: bool = False
    """It tells how things used to be: «мёрз», as opposed to «замёрз»."""

    def matches(self, other: Word) -> bool:
        """Tell whether two words may be forms of one."""
        return not self.forms.keys().isdisjoint(other.forms)


type Analyser = Callable[[str], Word]


@dataclass(frozen=True)
class Endings:
    """Rules that undo inflection, for a language with no dictionary here."""

    form: Form
    rewrite: str
    """Pairs such as `ies>y`, apart by spaces."""
    plural: bool = False


def language_of(tag: str) -> str:
    """Return `ru` for `ru-RU`."""
    return re.split(r"[-_]", tag)[0].lower()


def fold(text: str) -> str:
    """Remove the differences that speech does not have."""
    return unicodedata.normalize("NFC", text).casefold().translate(_FOLDED)


def split_words(text: str, analyse: Analyser) -> list[Word]:
    """Return the words and punctuation of a text."""
    return [analyse(token) for token in _TOKEN.findall(fold(text))]


def word_spans(text: str) -> list[tuple[int, int]]:
    """Return where each word of `split_words` stands in a text that folding leaves as long."""
    folded = fold(text)
    return [found.span() for found in _TOKEN.finditer(folded)] if len(folded) == len(text) else []


def russian_analyser() -> Analyser:
    """Return an analyser on the Russian dictionary."""
    dictionary = dictionary_of("ru")

    @lru_cache(maxsize=20_000)
    def analyse(text: str) -> Word:
        parses = dictionary.parse(text)
        forms: dict[str, Form] = {}
        for parse in parses:
            lemma, form = fold(parse.normal_form), _russian_form(parse.tag)
            if form is Form.ORDER or lemma not in forms:
                forms[lemma] = form
        likeliest, known = parses[0].tag, dictionary.word_is_known(text)
        form = _russian_form(likeliest) if known else Form.UNKNOWN
        forms.setdefault(text, form)
        # «Лампы» is likelier a genitive, but as an object it is a plural.
        plural = "plur" in likeliest or any({"plur", "accs"} in parse.tag for parse in parses)
        locative = any(parse.tag.case in ("loct", "loc2") for parse in parses)
        genitive = any(parse.tag.case == "gent" for parse in parses)
        future = "futr" in likeliest and "2per" not in likeliest
        plural = plural and "Fixd" not in likeliest
        return Word(
            text,
            forms,
            form,
            plural,
            known,
            locative,
            genitive,
            future,
            {"past", "impf"} in likeliest,
        )

    return analyse


def ending_analyser(base: Form, rules: Sequence[Endings]) -> Analyser:
    """Return an analyser that offers every lemma that the rules can make."""
    rewrites = [(pair.split(">"), rule) for rule in rules for pair in rule.rewrite.split()]

    @lru_cache(maxsize=20_000)
    def analyse(text: str) -> Word:
        forms, plural = {text: base}, False
        for (ending, replacement), rule in rewrites:
            stem = text.removesuffix(ending)
            if text.isalpha() and text.endswith(ending) and len(stem) >= _MIN_STEM:
                forms.setdefault(stem + replacement, rule.form)
                plural |= rule.plural
        return Word(text, forms, plural=plural, locative=True)

    return analyse


_FORM_OF_GRAMMEMES = (
    ({"impr"}, Form.ORDER),
    ({"2per", "futr"}, Form.REQUEST),
    ({"INFN"}, Form.INFINITIVE),
    ({"VERB", "past"}, Form.PAST),
    ({"VERB", "1per"}, Form.OWN),
    ({"VERB"}, Form.FINITE),
    ({"PRTS"}, Form.PARTICIPLE),
    ({"NOUN", "anim"}, Form.PERSON),
    ({"NOUN"}, Form.THING),
    ({"ADJF", "Apro"}, Form.OTHER),
    ({"ADJF"}, Form.QUALITY),
    ({"ADJS"}, Form.QUALITY),
    ({"PRTF"}, Form.QUALITY),
)


def _russian_form(tag: Any) -> Form:
    return next((form for marks, form in _FORM_OF_GRAMMEMES if marks <= tag.grammemes), Form.OTHER)
