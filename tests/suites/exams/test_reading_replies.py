from decimal import Decimal

import pytest

from custom_components.llm_bench.suites.exams.choice import read_letter
from custom_components.llm_bench.suites.exams.sums import read_number

NUMBERS = {
    "1 250": "1250",
    "1\N{NO-BREAK SPACE}250\N{NARROW NO-BREAK SPACE}000 ₽": "1250000",
    "2,5": "2.5",
    "2,125": "2.125",
    "1,250,000": "1250000",
    "1,250.50": "1250.5",
    "18.": "18",
    "18.00 $": "18",
    "Выйдет −4 градуса": "-4",
    "20 - 2": "2",
    "16 - 7 = 9, а 9 × 2 = 18.": "18",
    "**Ответ:** 18 долларов за 3 дня": "18",
    "Ответ: за 3 дня выйдет 18.\nПроверка: 18 / 2 = 9": "18",
    "Ответ: 9 × 2 = 18 долларов": "18",
    "Ответ: 5\nНет, ошибка. Ответ:\n7": "7",
    r"Ответ: $\boxed{70\,000}$": "70000",
    "Ответ: 1,5 млн рублей": "1500000",
    "Ответ: 70 тысяч": "70000",
    "В 2020 году, 15 раз": "15",
    "Не знаю": None,
}
LETTERS = {
    "B": "B",
    "**C)** Волга": "C",
    "в": "B",
    "А.": "A",
    "С — потому что так сказано": "C",
    "D потому что": "D",
    "(A)": "A",
    "В тексте сказано иное. Ответ: С": "C",
    "A. Хотя нет.\n**Ответ:** D.": "D",
    "Правильный ответ — вариант B": "B",
    "B. А. С. Пушкин": "B",
    "В тексте об этом не сказано": None,
    "А если подумать, то C": None,
    "Ответ: В Москве": None,
    "А. С. Пушкин": None,
    "A man did it": None,
    "A, B или C": None,
    "Думаю, что B": None,
    "": None,
}


@pytest.mark.parametrize(("reply", "number"), NUMBERS.items())
def test_a_number_is_read_as_a_russian_would(reply, number):
    assert read_number(reply) == (number and Decimal(number))


def test_the_last_number_of_a_reply_that_was_cut_off_is_no_answer():
    assert read_number("Сначала 18", is_whole=False) is None
    assert read_number("Ответ: 18\nОтвет верен, ведь 9", is_whole=False) == 18


@pytest.mark.parametrize(("reply", "letter"), LETTERS.items())
def test_a_free_answer_counts_only_in_the_form_asked_for(reply, letter):
    assert read_letter(reply) == letter
