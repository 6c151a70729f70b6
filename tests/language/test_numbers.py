import pytest

from custom_components.llm_bench.language.lexicon import load_lexicon
from custom_components.llm_bench.language.numbers import value_of
from custom_components.llm_bench.language.reading import find_terms


def terms(text, language):
    lexicon = load_lexicon(language)
    return find_terms(lexicon.words(text), lexicon)


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("ru", "сто двадцать пять", 125),
        ("ru", "сорока двух процентов", 42),
        ("ru", "двадцать один с половиной градус", 21.5),
        ("ru", "минус пять", -5),
        ("ru", "две тысячи семьсот", 2700),
        ("ru", "21,5", 21.5),
        ("ru", "наполовину", 50),
        ("en", "twenty two point five degrees", 22.5),
        ("uk", "тридцять п'ять відсотків", 35),
    ],
)
def test_a_number_is_one_term(language, text, value):
    assert [value_of(term) for term in terms(text, language)] == [value]


@pytest.mark.parametrize(
    ("language", "text", "seconds"),
    [
        ("ru", "полтора часа", 5400),
        ("ru", "полчаса", 1800),
        ("ru", "два часа и 15 минут", 8100),
        ("ru", "минуту", 60),
        ("ru", "час с четвертью", 4500),
        ("ru", "три четверти часа", 2700),
        ("ru", "четверть часа", 900),
        ("en", "2 minutes and 30 seconds", 150),
        ("uk", "півтори години", 5400),
    ],
)
def test_a_duration_is_one_term(language, text, seconds):
    assert [term.seconds for term in terms(text, language)] == [seconds]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("на четверть", [25]),
        ("на две пятых", [40]),
        ("на двадцать один и пять", [21.5]),
        ("на двадцать один и пять минут", [21]),
        ("лампы двенадцать и пять", [12, 5]),
    ],
)
def test_fractions(text, values):
    assert [value for term in terms(text, "ru") if (value := value_of(term))] == values
