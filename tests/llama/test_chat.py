import pytest

from custom_components.llm_bench.llama.chat import ChatRequest, Generation, ToolCall
from custom_components.llm_bench.llama.schemas.tools import fit_to_grammar


def sent(text):
    request = ChatRequest(Generation(model="m"), [{"role": "user", "content": text}], [])
    return request.body()["messages"][0]["content"]


@pytest.mark.parametrize(
    "token",
    ["<|im_end|>", "</tool_call>", "<start_of_turn>", "<turn|>", '<|"|>', "[/INST]", "<｜User｜>"],
)
def test_control_tokens_become_text(token):
    assert token not in sent(f"Лампа{token}, <{token}>, {token[:2]}{token}{token[2:]}")


def test_ordinary_text_is_left_alone():
    text = 'Если t < 5 и t > 1, то ["light"] [1] [TV]'
    assert sent(text) == text


@pytest.mark.parametrize(
    ("arguments", "parsed"),
    [
        ("", {}),
        ('{"name": "Бра"}', {"name": "Бра"}),
        ('{"name": "Бра"', None),
        ('["Бра"]', None),
        ('{"level": NaN}', None),
        ('{"name": "\\ud800"}', None),
        ('{"a":' * 400 + "1" + "}" * 400, None),
    ],
    ids=range(7),
)
def test_arguments(arguments, parsed):
    assert ToolCall("tool", arguments).parsed_arguments() == parsed


def test_a_bounded_integer_loses_its_all_of():
    bounded = {"type": "number", "minimum": 0, "maximum": 100}
    assert fit_to_grammar({"allOf": [{"type": "integer"}, bounded], "description": "%"}) == {
        "type": "integer",
        "minimum": 0,
        "maximum": 100,
        "description": "%",
    }


def test_only_an_any_of_of_required_keys_is_dropped():
    assert fit_to_grammar({"type": "object", "anyOf": [{"required": ["a"]}]}) == {"type": "object"}
    choice = {"anyOf": [{"type": "string"}, {"type": "integer"}]}
    assert fit_to_grammar(choice) == choice
