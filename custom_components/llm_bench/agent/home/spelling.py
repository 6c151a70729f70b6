"""Takes a spoken word for the word of a name that it stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
import re

from homeassistant.util import slugify

from ...language.lexicon import Lexicon
from ...language.words import Form, Word

_MIN_MISHEARD_LENGTH = 5
_MIN_LIKENESS = 0.8
_MIN_CONSONANTS = 4
_MIN_CONTENT_LENGTH = 3
_POSSESSIVE = re.compile(r"(\w{2,}?)ин(?:[аоуы]|ой|ом|ым|ых|ого)?")
_SOUNDS = (("tion", "shn"), ("ph", "f"), ("ck", "k"), ("c", "k"), ("w", "v"), ("x", "ks"))


class Speller:
    """Knows the words of one house's names."""

    def __init__(self, lexicon: Lexicon, lemmas: set[str], words: Iterable[Word]) -> None:
        """Take the lemmas and the words of all names."""
        self._lexicon, self._lemmas, self._sorted = lexicon, lemmas, sorted(lemmas)
        self._latin = [
            lemma
            for lemma in self._sorted
            if lemma.isascii() and lemma.isalpha() and len(lemma) >= _MIN_CONTENT_LENGTH
        ]
        own = [word for word in words if not lexicon.knows(word)]
        self._owners = {stem: word for word in own for stem in _owner_stems(word)}
        self._possessives = {stem: word for word in own if (stem := _possessive_stem(word))}

    def respell(self, words: Sequence[Word]) -> list[tuple[Word, bool]]:
        """Return the words as the names have them, each with whether it is only a guess."""
        spelt, at = [], 0
        while at < len(words):
            word, following = words[at], words[at + 1 : at + 2]
            if following and (whole := self._joined(word, following[0])):
                spelt.append((whole, not (_is_content(word) and _is_content(following[0]))))
                at += 1
            elif owner := self._owner(word, following):
                spelt.append((replace(word, forms=word.forms | owner.forms), False))
            else:
                meant = self._guess(word)
                spelt.append((meant or word, meant is not None))
            at += 1
        return spelt

    def _joined(self, first: Word, second: Word) -> Word | None:
        """Mend «полотенце сушитель», which speech recognition splits."""
        lexicon, text = self._lexicon, first.text + second.text
        if (
            _is_content(first)
            and _is_content(second)
            and any(first.text + lemma in self._lemmas for lemma in second.forms)
        ):
            return lexicon.analyse(text)
        # «Вы ключи», «по жалуйста»: a listed word, of which a piece means nothing by itself.
        pieces_known = all(
            lexicon.knows(one) or one.forms.keys() & self._lemmas for one in (first, second)
        )
        if pieces_known or not (
            lexicon.has_dictionary and text.isalpha() and len(text) >= _MIN_MISHEARD_LENGTH
        ):
            return None
        whole = lexicon.analyse(text)
        is_known = lexicon.knows(whole) or whole.forms.keys() & self._lemmas
        return whole if whole.in_dictionary and is_known else None

    def _owner(self, word: Word, following: Sequence[Word]) -> Word | None:
        """Link «Машина лампа» to «Комната Маши», and «у бабушки» to «Бабушкина комната»."""
        qualifies = any(_is_content(one) and self._lexicon.knows(one) for one in following)
        if (qualifies or word.form is not Form.THING) and (
            owner := self._owners.get(_possessive_stem(word) or "")
        ):
            return owner
        stems = _owner_stems(word) & self._possessives.keys()
        return self._possessives[min(stems)] if stems else None

    def _guess(self, word: Word) -> Word | None:
        lexicon = self._lexicon
        if not word.text.isalpha() or word.forms.keys() & self._lemmas or lexicon.knows(word):
            return None
        if not (lemma := self._in_latin(word) or self._nearly(word)):
            return None
        meant = lexicon.analyse(lemma)
        return Word(meant.text, meant.forms, meant.form, word.plural, meant.in_dictionary)

    def _in_latin(self, word: Word) -> str | None:
        """Find the brand that «самсунг» is."""
        if word.text.isascii() or not self._latin:
            return None
        for spelling in map(slugify, word.forms):
            if spelling in self._latin:
                return spelling
            sound = _consonants(spelling)
            alike = [name for name in self._latin if _consonants(name) == sound]
            if len(sound) >= _MIN_CONSONANTS and alike:
                return alike[0]
            close = get_close_matches(spelling, self._latin, 1, _MIN_LIKENESS)
            if close and not word.in_dictionary:
                return close[0]
        return None

    def _nearly(self, word: Word) -> str | None:
        """Take a word that no dictionary knows for a slip."""
        if word.in_dictionary or len(word.text) < _MIN_MISHEARD_LENGTH:
            return None
        # A real word of a language with no dictionary may look like a name: "right", "light".
        spellings = [
            spelling
            for spelling in self._sorted
            if abs(len(spelling) - len(word.text)) <= 1
            and (self._lexicon.has_dictionary or spelling[0] == word.text[0])
        ]
        for form in dict.fromkeys((word.text, *word.forms)):
            if close := get_close_matches(form, spellings, 1, _MIN_LIKENESS):
                return close[0]
        return None


def _is_content(word: Word) -> bool:
    return word.text.isalpha() and len(word.text) >= _MIN_CONTENT_LENGTH


def _possessive_stem(word: Word) -> str | None:
    return found[1] if (found := _POSSESSIVE.fullmatch(word.text)) else None


def _owner_stems(word: Word) -> set[str]:
    return {lemma[:-1] for lemma in word.forms if lemma.endswith(("а", "я"))}


def _consonants(spelling: str) -> str:
    for written, heard in _SOUNDS:
        spelling = spelling.replace(written, heard)
    return re.sub(r"[aeiouy]|(.)(?=\1)", "", spelling)
