import pytest

from custom_components.llm_bench.language import inflection
from custom_components.llm_bench.language.inflection import Agreement
from custom_components.llm_bench.language.morphology import Dictionary

DEGREES = ["градус", "градуса", "градусов", "градуса"]


@pytest.mark.parametrize(
    ("name", "agreement", "as_object"),
    [
        ("Настольная лампа", Agreement.FEMININE, "Настольную лампу"),
        ("Лампа у окна", Agreement.FEMININE, "Лампу у окна"),
        ("Робот-пылесос", Agreement.MASCULINE, "Робот-пылесос"),
        ("Бра", Agreement.NEUTER, "Бра"),
        ("Гаражные ворота", Agreement.PLURAL, "Гаражные ворота"),
        ("Жалюзи", Agreement.PLURAL, "Жалюзи"),
        ("Xiaomi 3", None, "Xiaomi 3"),
        ("LED лента", Agreement.FEMININE, "LED ленту"),
        ("Кофемашина Bosch", Agreement.FEMININE, "Кофемашину Bosch"),
    ],
)
def test_names_agree(name, agreement, as_object):
    assert (inflection.agreement_of(name), inflection.as_object(name)) == (agreement, as_object)


@pytest.mark.parametrize(
    ("room", "place"),
    [
        ("Сад", "в саду"),
        ("Кухня", "на кухне"),
        ("Двор", "во дворе"),
        ("Большая детская", "в большой детской"),
        ("Комната Маши", "в комнате Маши"),
        ("Второй этаж", "на втором этаже"),
        ("Детская Маши", "в детской Маши"),
        ("Office", None),
        ("У бабушки", "у бабушки"),
    ],
)
def test_places(room, place):
    assert inflection.in_place(room) == place


@pytest.mark.parametrize(
    ("number", "plain", "genitive"),
    [
        (21, "градус", "градуса"),
        (-3, "градуса", "градусов"),
        (112, "градусов", "градусов"),
        (0, "градусов", "градусов"),
        (21.5, "градуса", "градуса"),
    ],
)
def test_units_follow_their_number(number, plain, genitive):
    assert inflection.counted(number, DEGREES) == plain
    assert inflection.counted(number, DEGREES, genitive=True) == genitive


def test_loading_another_language_leaves_russian_whole():
    before = Dictionary("ru")
    assert "voct" in Dictionary("uk").parse("друже")[0].tag
    assert before.parse("сад")[0].inflect({"loc2"}).word == "саду"
    assert "PRTS" not in before.parse("сад")[0].tag
