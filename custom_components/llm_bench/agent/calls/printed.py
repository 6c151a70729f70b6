"""Finds the calls that a model printed as text."""

from collections.abc import Callable, Iterator
import json
import re
from typing import Any

from ...llama.chat import ToolCall

type IsTool = Callable[[str], bool]

_MAX_CALLS = 50
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input")
_GEMMA_QUOTE = '<|"|>'
_XML_CALL = re.compile(r"<function=([\w.]+)>(.*?)(?:</function>|\Z)", re.DOTALL)
_XML_ARGUMENT = re.compile(r"<parameter=(\w+)>\s*([^<]*?)\s*</parameter>")
_MARKUP = re.compile(r"<[^<>\n]{1,40}>|\[TOOL_CALLS\]|```\w*|\bcall:")
# It starts a line or a sentence: "use `HassTurnOn`" only mentions a tool.
_BY_NAME = re.compile(
    r"(?:^|(?<=[.!;)}] )|(?<=\), ))[ \[`]*(?P<tool>[A-Za-z][\w.]*)"
    r"(?:(?:\[ARGS\])? ?[({](?P<listed>(?:\"[^\"\n]*\"|[^\")}]){0,1000})[)}]+[\]`]?"
    r"|(?<!\.) (?P<bare>[^\n.!?,`]{1,200})$)",
    re.MULTILINE,
)
_PAIR = re.compile(
    r"""["']?(\w+)["']?\s*[:=]\s*(\[[^\]]*\]|"[^"]*"|'[^']*'|.*?(?=,|\s+\w+\s*[:=]|$))"""
)


def take_calls(text: str, is_tool: IsTool) -> tuple[list[ToolCall], str]:
    """Return the printed calls, and the text without them."""
    calls: list[ToolCall] = []

    def take(name: str, arguments: Any) -> str:
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls.append(ToolCall(name, written))
        return "\n"

    def take_xml(found: re.Match[str]) -> str:
        pairs = _XML_ARGUMENT.findall(found[2])
        return take(found[1], {key: _value(value) for key, value in pairs})

    def take_named(found: re.Match[str]) -> str:
        tool, listed = found["tool"], found["listed"]
        # A script's name may be an ordinary word.
        if not is_tool(tool) or (listed is None and "Hass" not in tool):
            return found[0]
        return take(tool, _arguments(found["bare"] if listed is None else listed))

    text = _XML_CALL.sub(take_xml, text.replace(_GEMMA_QUOTE, '"'))
    kept, position = [], 0
    for start, end, value in _json_objects(text):
        if found := _as_call(value):
            kept += [text[position:start], take(*found)]
            position = end
    text = "".join([*kept, text[position:]])
    rest = _BY_NAME.sub(take_named, _MARKUP.sub("\n", text))
    return calls[:_MAX_CALLS], rest if calls else text


def _json_objects(text: str) -> Iterator[tuple[int, int, dict[str, Any]]]:
    decoder, end = json.JSONDecoder(), 0
    for _ in range(_MAX_CALLS):
        if (start := text.find("{", end)) < 0:
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except ValueError, RecursionError:
            end = start + 1
        else:
            yield start, end, value


def _as_call(value: dict[str, Any]) -> tuple[str, Any] | None:
    if isinstance(value.get("function"), dict):
        value = value["function"]
    name = value.get("name") or value.get("tool") or value.get("function")
    key = next((key for key in _ARGUMENT_KEYS if key in value), None)
    return (name, value[key]) if key and isinstance(name, str) else None


def _arguments(listed: str) -> dict[str, Any]:
    if pairs := _PAIR.findall(listed):
        return {key: _value(value) for key, value in pairs}
    return {"name": _value(listed)} if listed.strip() else {}


def _value(written: str) -> Any:
    written = written.strip()
    if written.startswith("["):
        return [item.strip(" \"'") for item in written.strip("[]").split(",")]
    return int(written) if re.fullmatch(r"-?[0-9]{1,9}", written) else written.strip("\"'")
