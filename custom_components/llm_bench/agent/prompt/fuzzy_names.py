"""Finds the words of entity names that speech recognition has split or distorted."""

from difflib import SequenceMatcher
from functools import lru_cache

from ..guard.hearing import Hearing
from ..home.index import Index

_MIN_WORD_LENGTH, _MAX_FRAGMENTS, _MAX_WORDS = 5, 3, 60
_MIN_SIMILARITY, _MIN_TRIGRAM_RATIO = 0.82, 1 / 3


def find_fuzzy_lemmas(context: Hearing) -> set[str]:
    """Return the lemmas of names that resemble a part of the utterance, such as «про эктор»."""
    unknown_terms = [term for term in context.reading.terms if term.is_unexplained]
    words = [word.text for word in context.words if word.text.isalpha()][:_MAX_WORDS]
    if not unknown_terms:
        return set()
    # A single word that the dictionary knows was heard correctly.
    spellings = {
        word.text for term in unknown_terms for word in term.words if not word.in_dictionary
    }
    for length in range(2, _MAX_FRAGMENTS + 1):
        spellings.update(
            "".join(words[start : start + length]) for start in range(len(words) - length + 1)
        )
    trigrams = {spelling: _get_trigrams(spelling) for spelling in spellings}
    all_trigrams = frozenset[str]().union(*trigrams.values())
    return {
        lemma
        for lemma, lemma_trigrams in _index_trigrams(context.index).items()
        if lemma not in context.lemmas
        and not lemma_trigrams.isdisjoint(all_trigrams)
        and any(
            len(lemma_trigrams & other) >= _MIN_TRIGRAM_RATIO * len(lemma_trigrams)
            and SequenceMatcher(None, spelling, lemma).ratio() >= _MIN_SIMILARITY
            for spelling, other in trigrams.items()
        )
    }


def _get_trigrams(text: str) -> frozenset[str]:
    return frozenset(text[start : start + 3] for start in range(len(text) - 2))


@lru_cache(maxsize=4)
def _index_trigrams(index: Index) -> dict[str, frozenset[str]]:
    """Return the trigrams of each long word in the entities' names, without its last letter."""
    terms = (term for entity in index.by_id.values() for name in entity.names for term in name)
    lemmas = {
        lemma for term in terms if not (term.is_place or term.is_small) for lemma in term.lemmas
    }
    return {lemma: _get_trigrams(lemma[:-1]) for lemma in lemmas if len(lemma) >= _MIN_WORD_LENGTH}
