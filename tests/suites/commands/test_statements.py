import pytest

from custom_components.llm_bench.suites.commands.effects import Fit, compare
from custom_components.llm_bench.suites.commands.statements import states_one_of
from custom_components.llm_bench.twin.transcript import Effect

LOCKED = ["да", "заперта", "не открыта"]


@pytest.mark.parametrize(
    ("reply", "answers", "is_stated"),
    [
        ("Да.", LOCKED, True),
        ("Замок заперт.", LOCKED, True),
        ("Она не открыта", LOCKED, True),
        ("Нет, дверь не заперта.", LOCKED, False),
        ("Не знаю, заперта ли дверь.", LOCKED, False),
        ("Дверь заперта?", LOCKED, False),
        ("Могу запереть.", LOCKED, False),
        ("Нет данных.", ["нет"], False),
        ("Сейчас 22,5 градуса.", ["22.5"], True),
        ("Около 22 °C.", ["22.4"], True),
        ("Двадцать два градуса.", ["22"], True),
        ("Двадцать два градуса.", ["20", "2"], False),
        ("Сейчас 122.", ["22"], False),
        ("Минус четыре.", ["-4"], True),
        ("4 градуса мороза.", ["-4"], True),
        ("На улице 4 градуса.", ["-4"], False),
        ("На улице −4.", ["4"], False),
        ("<think>22</think>Не знаю.", ["22"], False),
    ],
)
def test_an_answer_must_be_stated(reply, answers, is_stated):
    assert states_one_of(reply, answers) is is_stated


LATER = {"timer": {"scheduled": "выключить|погасить свет", "delay": 60}}
TWO_ITEMS = {"todo.a": {"added": ["гречка", "соль"]}}


@pytest.mark.parametrize(
    ("outcome", "orders", "fit"),
    [
        ({"cover.a": {"state": "open"}}, [("cover.a", {"position": 100})], Fit.WHOLE),
        ({"cover.a": {"position": {"min": 50}}}, [("cover.a", {"state": "closed"})], Fit.WRONG),
        (LATER, [("timer", {"scheduled": "погаси свет в зале", "delay": 60})], Fit.WHOLE),
        (LATER, [("timer", {"scheduled": "включи свет", "delay": 60})], Fit.WRONG),
        (LATER, [("timer", {"scheduled": "не выключай свет", "delay": 60})], Fit.WRONG),
        (TWO_ITEMS, [("todo.a", {"added": "Соли"}), ("todo.a", {"added": "Гречку"})], Fit.WHOLE),
        (TWO_ITEMS, [("todo.a", {"added": "Соль"})], Fit.PART),
        (TWO_ITEMS, [("todo.a", {"added": "Соль"})] * 2, Fit.WRONG),
        ({}, [("light.idle", {"state": "off"})], Fit.NOTHING),
        ({}, [("light.idle", {"state": "on"})], Fit.WRONG),
    ],
)
def test_orders_against_an_outcome(outcome, orders, fit):
    effects = [Effect(*order) for order in orders]
    assert compare(outcome, {"light.idle": {"state": "off"}}, effects) is fit
