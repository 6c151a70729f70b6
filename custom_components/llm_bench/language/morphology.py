"""The dictionaries of pymorphy3, each loaded once."""

from copy import deepcopy
from functools import cache, lru_cache
from threading import Lock
from typing import Any
import unicodedata

from pymorphy3 import MorphAnalyzer, tagset

_FORMAT = "opencorpora-int"
_TABLES = ("_GRAMMEME_INDICES", "_GRAMMEME_INCOMPATIBLE", "_EXTRA_INCOMPATIBLE")
_LOADING = Lock()


def _load(language: str) -> Any:
    """Give it a class of tags of its own. In the shared one, each language undoes the last."""
    with _LOADING:
        shared = tagset.registry[_FORMAT]
        tables = {name: deepcopy(getattr(shared, name)) for name in _TABLES}
        tagset.registry[_FORMAT] = type(shared.__name__, (shared,), {"__slots__": (), **tables})
        try:
            return MorphAnalyzer(lang=language)
        finally:
            tagset.registry[_FORMAT] = shared


class Dictionary:
    """One language's words."""

    def __init__(self, language: str) -> None:
        """Read its files."""
        self._analyser = _load(language)
        self.word_is_known = self._analyser.word_is_known
        self.parse = lru_cache(maxsize=20_000)(self._parse)

    def _parse(self, word: str) -> list[Any]:
        # It fails on a letter that has no name in Unicode's table.
        named = "".join(letter if unicodedata.name(letter, "") else "?" for letter in word)
        return list(self._analyser.parse(named))


@cache
def dictionary_of(language: str) -> Dictionary:
    """Return a language's dictionary. The first call blocks."""
    return Dictionary(language)
