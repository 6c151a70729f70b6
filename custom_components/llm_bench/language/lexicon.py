"""A language's word lists, and the terms that they find in a text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
import re
from typing import Any

from mashumaro.codecs.yaml import yaml_decode

from .meanings import Mark, Trait, Unit, Verb
from .term import MEANINGS, Term
from .words import (
    Endings,
    Form,
    Word,
    ending_analyser,
    fold,
    language_of,
    russian_analyser,
    split_words,
)

_DATA = Path(__file__).parent / "data" / "words"
_CYRILLIC = re.compile("[а-я]", re.IGNORECASE)
_JOINT = re.compile("[оеи]")
_MIN_PREFIX, _MIN_COMPOUND = 4, 8
_PUNCTUATION = {mark: [("marks", Mark.BREAK)] for mark in ",.;!?:—–"} | {
    "%": [("units", Unit.PERCENT)],
    "°": [("units", Unit.DEGREES)],
}


@dataclass(frozen=True)
class _WordsFile:
    """Each list is a text of words and phrases, apart by commas."""

    marks: dict[Mark, str] = field(default_factory=dict)
    verbs: dict[Verb, str] = field(default_factory=dict)
    modifiers: dict[Verb, str] = field(default_factory=dict)
    particles: dict[Verb, str] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)
    aspects: dict[str, str] = field(default_factory=dict)
    rooms: dict[str, str] = field(default_factory=dict)
    likely_rooms: dict[str, str] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)
    units: dict[Unit, str] = field(default_factory=dict)
    numbers: dict[float, str] = field(default_factory=dict)
    ordinals: dict[float, str] = field(default_factory=dict)
    levels: dict[float, str] = field(default_factory=dict)
    number_words: dict[str, str] = field(default_factory=dict)
    traits: dict[Trait, str] = field(default_factory=dict)
    base_form: Form = Form.UNKNOWN
    endings: tuple[Endings, ...] = ()


type _Entry = tuple[tuple[str, ...], str, Any]


class Lexicon:
    """Finds a language's listed words and phrases."""

    def __init__(self, language: str | None, file: _WordsFile) -> None:
        """Use `load_lexicon` instead."""
        self.language = language
        """None for a language with no lists, in which only names and digits are read."""
        self.analyse = (
            russian_analyser()
            if language == "ru"
            else ending_analyser(file.base_form, file.endings)
        )
        self._entries: Mapping[str, list[_Entry]] = defaultdict(list)
        for section in MEANINGS:
            for meaning, listed in getattr(file, section).items():
                for words in _phrases(listed):
                    self._entries[words[0]].append((words, section, meaning))
        # Kept apart, so that a trait changes no reading.
        self._traits: Mapping[str, list[tuple[tuple[str, ...], Trait]]] = defaultdict(list)
        for trait, listed in file.traits.items():
            for words in _phrases(listed):
                self._traits[words[0]].append((words, trait))
        self.has_dictionary = language == "ru"
        self.colors = {
            " ".join(words): color
            for color, listed in file.colours.items()
            for words in _phrases(listed)
        }
        """The CSS name or the temperature in kelvin, by the color's word."""

    def words(self, text: str) -> list[Word]:
        """Split a text."""
        words = split_words(text, self.analyse)
        return list(map(self._with_head, words)) if self.has_dictionary else words

    def _with_head(self, word: Word) -> Word:
        """Make «электрокамин» a form of «камин»."""
        if len(word.text) < _MIN_COMPOUND or self.knows(word):
            return word
        for lemma in word.forms if not word.in_dictionary else list(word.forms)[:1]:
            for joint in _JOINT.finditer(lemma, _MIN_PREFIX - 1, len(lemma) - _MIN_PREFIX):
                entries = self._entries.get(head := lemma[joint.end() :], ())
                if any(phrase == (head,) and section == "kinds" for phrase, section, _ in entries):
                    return replace(word, forms=word.forms | {head: Form.THING})
        return word

    def knows(self, word: Word) -> bool:
        """Tell whether a word starts any listed phrase."""
        return any(lemma in self._entries for lemma in word.forms)

    def terms(self, words: Sequence[Word]) -> list[Term]:
        """Group words into terms. The longest phrase at each place wins."""
        terms, start = [], 0
        while start < len(words):
            found = list(self._entries_at(words, start))
            length = max((len(phrase) for phrase, _, _ in found), default=1)
            term = Term(list(words[start : start + length]))
            for phrase, section, meaning in found:
                if len(phrase) == length:
                    _add_meaning(term, phrase[0], section, meaning)
            for section, meaning in _PUNCTUATION.get(term.text, ()):
                getattr(term, section).add(meaning)
            if term.units:
                # "Seconds" is no form of "the second".
                term.ordinals.clear()
            term.traits = {
                trait
                for lemma in term.words[0].forms
                for phrase, trait in self._traits.get(lemma, ())
                if _spells(phrase, term.words)
            }
            terms.append(term)
            start += length
        return terms

    def _entries_at(self, words: Sequence[Word], start: int) -> Iterator[_Entry]:
        for lemma in words[start].forms:
            for entry in self._entries.get(lemma, ()):
                if _spells(entry[0], words[start : start + len(entry[0])]):
                    yield entry


def _phrases(listed: str) -> Iterator[tuple[str, ...]]:
    phrases = (tuple(fold(phrase).replace("-", " ").split()) for phrase in listed.split(","))
    return filter(None, phrases)


def _spells(phrase: Sequence[str], words: Sequence[Word]) -> bool:
    return len(words) == len(phrase) and all(
        listed in word.forms for listed, word in zip(phrase, words, strict=True)
    )


def _add_meaning(term: Term, lemma: str, section: str, meaning: Any) -> None:
    word = term.words[0]
    form = word.forms[lemma]
    if section == "verbs" or meaning is Mark.PARTICLE_VERB:
        # «Включённый» describes a thing, and asks for nothing.
        if form is Form.QUALITY:
            term.marks.add(Mark.FILLER)
            return
        if term.verb_form is not Form.ORDER:
            term.verb_form = form
    # Small words are listed as spelt: «тут» is no form of «тута», nor «та» of «ти».
    elif section == "marks" and meaning not in _INFLECTED and lemma != word.text:
        return
    getattr(term, section).add(meaning)


_INFLECTED = {
    Mark.WISH,
    Mark.FLOOR,
    Mark.FILLER,
    Mark.ALL,
    Mark.TALK,
    Mark.HERE,
    Mark.EVERYWHERE,
    Mark.SOUND,
    Mark.ROUTINE,
    Mark.ERRAND,
}


@cache
def load_lexicon(language: str | None) -> Lexicon:
    """Return the lexicon of one of `languages()`, or the empty one. This reads files."""
    if language is None:
        return Lexicon(None, _WordsFile())
    return Lexicon(
        language, yaml_decode((_DATA / f"{language}.yaml").read_text("utf-8"), _WordsFile)
    )


@cache
def languages() -> frozenset[str]:
    """Return the languages that have word lists. This reads a folder."""
    return frozenset(path.stem for path in _DATA.glob("*.yaml"))


def load_lexicons() -> None:
    """Read all the files now, so that no later call has to."""
    for language in (None, *languages()):
        load_lexicon(language)


def lexicon_for(text: str, language_tag: str) -> Lexicon:
    """Return the lexicon for a text, going by its letters where they rule out the language."""
    language = language_of(language_tag)
    if language not in languages():
        return load_lexicon(None)
    if _CYRILLIC.search(text):
        return load_lexicon("ru" if language == "en" else language)
    return load_lexicon("en" if any(map(str.isalpha, text)) else language)
