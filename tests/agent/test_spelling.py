import pytest

from custom_components.llm_bench.agent.home.spelling import Speller
from custom_components.llm_bench.language.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("said", "lemma", "is_guess"),
    [
        ("филипс", "philips", True),
        ("сяоми", "xiaomi", True),
        ("полотенце сушитель", "полотенцесушитель", False),
        ("аквариумм", "аквариум", True),
        ("катина лампа", "катя", False),
        ("дедушки", "дедушкин", False),
    ],
)
def test_words_are_taken_for_those_of_names(said, lemma, is_guess):
    lexicon = load_lexicon("ru")
    lemmas = {"philips", "xiaomi", "полотенцесушитель", "аквариум"}
    speller = Speller(lexicon, lemmas, lexicon.words("Комната Кати, Дедушкина спальня"))
    word, guessed = speller.respell(lexicon.words(said))[0]
    assert (lemma in word.forms, guessed) == (True, is_guess)
