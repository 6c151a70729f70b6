import pytest

from tests.helpers import calls_then, on, speech


@pytest.fixture
def house(trap_house):
    return trap_house


@pytest.fixture
def more_devices():
    """Leave the house with one gate, which is not the garage's."""
    return {
        "cover.garage": {"name": "Откатные ворота", "room": "Сад", "device_class": "gate"},
        "button.barrier": {"name": "Звонок"},
    }


@pytest.mark.parametrize("agent_data", [{"instant_commands": True}, {"instant_commands": False}])
@pytest.mark.parametrize("words", ["Открой ворота гаража", "Открой гаражную дверь"])
async def test_words_for_a_garage_do_not_open_another_gate(say, server, house, words):
    server.script = calls_then("Готово.", on(name="Откатные ворота"))
    assert speech(await say(words)) == "Открыть откатные ворота?"
    assert house.journal == []
