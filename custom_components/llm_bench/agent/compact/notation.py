"""Converts lines such as `Люстра (Спальня): яркость 30` to tool calls, and back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps
from homeassistant.util.color import COLORS

from ...language import inflection
from ...language.numbers import SECONDS_IN, split_length
from ...llama.chat import ToolCall
from ..calls import tools
from ..guard import timers
from ..guard.values import current_level
from ..home.index import Devices
from ..home.labels import EVERYTHING, Arguments, CallTarget, TargetCatalog
from ..home.profile import Profile
from ..prompt.messages import MAX_LINES
from ..tools.registry import ToolRegistry, get_bare_name
from .actions import (
    DATE_TIME,
    DEVICE_ACTIONS,
    LIVE_CONTEXT,
    READ_LIST,
    REPEATABLE_TOOLS,
    TIMER_ACTIONS,
    LineAction,
    ValueType,
)

SEPARATOR = ": "
_NUMBER = r"-?\d{1,6}(?:[.,]\d{1,2})?"
_AMOUNT = re.compile(rf"(?:\S+ )?({_NUMBER})(?:%|°| \w+)?")
_FILTER_TOOLS = (tools.TURN_ON, tools.TURN_OFF, tools.LIGHT_SET)


@dataclass(frozen=True)
class JsonTool:
    """A tool whose line has its arguments in JSON."""

    name: str
    description: str
    schema: dict[str, Any]


class Notation:
    """The notation for one house, language and tool list."""

    def __init__(
        self,
        hass: HomeAssistant,
        catalog: TargetCatalog,
        tool_registry: ToolRegistry,
        json_tools: Mapping[str, JsonTool],
    ) -> None:
        """Initialize the notation. `json_tools` are keyed by label."""
        self._hass, self._catalog, self._tool_registry = hass, catalog, tool_registry
        self._json_tools, self._templates = json_tools, catalog.templates
        self._units = {
            word: unit for unit, words in catalog.templates.duration_units.items() for word in words
        }
        keywords = catalog.templates.keywords
        duration = rf"(?: ?{_NUMBER} (?:{'|'.join(self._units)})\b)+"
        self._duration = re.compile(duration)
        self._modifiers = re.compile(
            rf"(?P<value>.*?)(?: ?{keywords['after']} (?P<delay>{duration}))?"
            rf"(?:, {keywords['except']} (?P<excluded>.+))?"
        )
        self._delayed_command = re.compile(
            rf"{keywords['after']} ({duration}) {keywords['execute']} (.+)"
        )
        self._timer_label = re.compile(rf"{catalog.templates.labels['timer']}(?: \((.+)\))?")

    def parse_reply(self, text: str) -> list[ToolCall]:
        """Return the calls of `text`, without lines that repeat or contradict an earlier one."""
        calls: list[ToolCall] = []
        settings: set[object] = set()
        for line in text.strip().split("\n")[:MAX_LINES]:
            label, _, rest = line.strip().partition(SEPARATOR)
            if (setting := self._get_setting(label, rest.strip())) not in settings:
                settings.add(setting)
                calls += self._parse_line(label, rest.strip())
        return calls

    def convert_to_speech(self, text: str) -> str:
        """Return a sentence for `text` if its lines only keep or refuse, or else `text` itself."""
        templates, lines = (
            self._templates,
            [line.partition(SEPARATOR) for line in text.strip().split("\n")],
        )
        if not all(label in self._catalog.by_label for label, _, _ in lines):
            return text
        words = {rest for _, _, rest in lines}
        if words <= {*templates.actions["keep"]}:
            return templates.unchanged
        return templates.refusal if words <= {*templates.actions["refuse"]} else text

    def _get_setting(self, label: str, text: str) -> object:
        """Return a key that two lines share if they change one setting of one target."""
        target = self._catalog.by_label.get(label)
        if not target or not (match := self._match_device_action(target, text)):
            return label, text
        action, rest = match
        if action.tool in REPEATABLE_TOOLS:
            return object()
        parts = self._modifiers.fullmatch(rest)
        return target, action.setting or text, parts and parts["delay"]

    def format_call(self, call: ToolCall) -> list[str]:
        """Return the lines for `call`."""
        tool, arguments = get_bare_name(call.name), call.parsed_arguments() or {}
        labels = self._templates.labels
        for label, json_tool in self._json_tools.items():
            if json_tool.name == call.name:
                return [f"{label}{SEPARATOR}{json_dumps(arguments)}"]
        if tool == DATE_TIME:
            return [f"{labels['clock']}{SEPARATOR}{self._templates.actions['check'][0]}"]
        lines = [*self._format_timer(tool, arguments), *self._format_device(call.name, arguments)]
        if not lines and tool == LIVE_CONTEXT and "name" in arguments:
            lines = [f"{labels['search']}{SEPARATOR}{arguments['name']}"]
        lines = lines or [f"{call.name}{SEPARATOR}{json_dumps(arguments)}"]
        return [" ".join(line.split()) for line in lines]

    def _parse_line(self, label: str, rest: str) -> list[ToolCall]:
        labels = self._templates.labels
        if label in self._json_tools and rest.startswith("{"):
            return [ToolCall(self._json_tools[label].name, rest)]
        if target := self._catalog.by_label.get(label):
            return self._parse_device(target, rest)
        if match := self._timer_label.fullmatch(label):
            return self._parse_timer(match[1], rest)
        if label == labels["clock"]:
            return [_build_call(DATE_TIME, {})]
        if label == labels["search"] and rest:
            return [_build_call(LIVE_CONTEXT, {"name": rest})]
        return []

    def _match_action(
        self, actions: Iterable[LineAction], text: str
    ) -> tuple[LineAction, str] | None:
        """Return the action with the longest word that starts `text`, and the rest of `text`."""
        matches = [
            (action, text.removeprefix(word))
            for action in actions
            for word in self._templates.actions[action.key]
            if text == word or text.startswith((f"{word} ", f"{word},"))
        ]
        return min(matches, key=lambda match: len(match[1]), default=None)

    def _match_device_action(self, target: CallTarget, text: str) -> tuple[LineAction, str] | None:
        return self._match_action(
            (action for action in DEVICE_ACTIONS if action.applies_to(target.domain)), text
        )

    def _parse_device(self, target: CallTarget, text: str) -> list[ToolCall]:
        if not (match := self._match_device_action(target, text)):
            return []
        action, rest = match
        if action.value_type is ValueType.TEXT:
            return list(self._build_calls(action, target, target.entities, rest.strip()))
        parts = self._modifiers.fullmatch(rest)
        assert parts
        exceptions = [
            *map(self._catalog.by_label.get, filter(None, (parts["excluded"] or "").split("; ")))
        ]
        if None in exceptions:
            return []
        entities = target.entities.difference(*(other.entities for other in exceptions if other))
        value = parts["value"].strip()
        if not parts["delay"]:
            return list(self._build_calls(action, target, entities, value))
        targets = [target]
        if entities != target.entities:
            targets = [
                self._catalog.by_entity_id[entity.entity_id] for entity in _sort_entities(entities)
            ]
        commands = (self._format_command(action, member, value) for member in targets)
        delay = self._parse_duration(parts["delay"])
        return [_build_call(timers.SCHEDULE, {"command": command, **delay}) for command in commands]

    def _build_calls(
        self, action: LineAction, target: CallTarget, entities: Devices, value: str
    ) -> Iterator[ToolCall]:
        if action.tool == LIVE_CONTEXT:
            domains = sorted({entity.domain for entity in entities})
            by_domain = {"domain": domains} if target.group not in (None, EVERYTHING) else {}
            yield _build_call(LIVE_CONTEXT, target.arguments | by_domain)
            return
        if target.group:
            entities = frozenset(entity for entity in entities if action.applies_to(entity.domain))
        if (
            target.group
            and action.tool in _FILTER_TOOLS
            and action.value_type is not ValueType.STEP
        ):
            if (values := self._parse_value(action, value)) is not None:
                for arguments in self._catalog.build_filters(target, entities):
                    yield _build_call(action.tool, arguments | values)
            return
        for entity in _sort_entities(entities):
            arguments = self._catalog.by_entity_id[entity.entity_id].arguments
            script_tool = self._tool_registry.get_script_tool_name(entity.entity_id)
            if action.tool == READ_LIST:
                yield _build_call(READ_LIST, {"todo_list": entity.device.names[0]})
            elif action.tool == tools.TURN_ON and script_tool:
                yield _build_call(script_tool, {})
            elif (values := self._parse_value(action, value, entity)) is not None:
                # The `area` of this tool is the room to clean.
                is_ambiguous = action.tool == tools.CLEAN_AREA and "area" in arguments
                selector = {"name": entity.entity_id} if is_ambiguous else arguments
                yield _build_call(action.tool, selector | values)

    def _parse_value(
        self, action: LineAction, text: str, entity: Profile | None = None
    ) -> Arguments | None:
        """Return the action's value arguments, or None if `text` is no valid value."""
        match = _AMOUNT.fullmatch(text)
        number = _parse_number(match[1]) if match else None
        match action.value_type:
            case ValueType.NONE:
                return None if text else {}
            case ValueType.PERCENT | ValueType.DEGREES:
                if number is None:
                    return None
                return {
                    action.argument: tools.FULL - number if action.key == "close_by" else number
                }
            case ValueType.STEP:
                assert entity
                is_valid = number is not None or not text
                return (
                    {action.argument: self._apply_step(action, entity, number)}
                    if is_valid
                    else None
                )
            case ValueType.COLOR:
                color = self._catalog.index.lexicon.colors.get(text.replace("ё", "е"), text)
                if re.fullmatch("[0-9]{4,5}", color):
                    return {"temperature": int(color)}
                return {"color": color} if color in COLORS else None
        return {action.argument: text} if text else None

    def _apply_step(self, action: LineAction, entity: Profile, amount: float | None) -> float | str:
        direction = 1 if action.default_step > 0 else -1
        if action.tool == tools.STEP_VOLUME:
            return direction * round(amount) if amount else "up" if direction > 0 else "down"
        state = self._hass.states.get(entity.entity_id)
        level = current_level(action.argument, state) if state else None
        change = direction * abs(amount or action.default_step)
        if action.tool == tools.LIGHT_SET:
            # A light that is off has no brightness, and dimming must not switch it on.
            return min(max(round((level or 0) + change), 1 if level else 0), tools.FULL)
        # Without a setpoint the guard reports the argument as invalid.
        return "unknown" if level is None else round(level + change, 1)

    def _format_command(self, action: LineAction, target: CallTarget, value: str) -> str:
        """Return a delayed line as a sentence, which the agent receives when it is due."""
        index, templates = self._catalog.index, self._templates
        name, area = target.label.partition(" (")[0], target.arguments.get("area")
        if not target.group:
            name = next(iter(target.entities)).device.names[0]
        location = f"{templates.keywords['location']} {area}" if area else ""
        if target.group and not area:
            location = target.arguments.get("floor", templates.whole_house)
        word = templates.actions[action.key][0]
        if index.lexicon.language == "ru":
            name = inflection.mid_sentence(name)
            name = name if value else inflection.as_object(name)
            location = (area and inflection.in_place(area)) or location
        parts = (name, location, word, value) if value else (word, name, location)
        return " ".join(filter(None, parts))

    def _parse_duration(self, text: str) -> dict[str, int]:
        pairs = [
            (_parse_number(number), self._units[word])
            for number, word in re.findall(rf"({_NUMBER}) (\w+)", text)
        ]
        # Home Assistant finds a timer by the units that it was started with.
        if len(pairs) == 1 and isinstance(pairs[0][0], int):
            return {pairs[0][1]: pairs[0][0]}
        return split_length(round(sum(number * SECONDS_IN[unit] for number, unit in pairs)))

    def _format_duration(self, arguments: Arguments, prefix: str = "") -> str:
        units = self._templates.duration_units
        amounts = ((arguments.get(prefix + unit), units[unit][0]) for unit in SECONDS_IN)
        return " ".join(f"{amount} {word}" for amount, word in amounts if amount)

    def _parse_timer(self, qualifier: str | None, text: str) -> list[ToolCall]:
        selector: Arguments = {"name": qualifier} if qualifier else {}
        if self._duration.fullmatch(text):
            return [_build_call(timers.START, self._parse_duration(text) | selector)]
        if delayed := self._delayed_command.fullmatch(text):
            arguments = {"command": delayed[2], **self._parse_duration(delayed[1])}
            return [_build_call(timers.SCHEDULE, arguments)]
        if qualifier and self._duration.fullmatch(qualifier):
            selector = {
                f"start_{unit}": amount for unit, amount in self._parse_duration(qualifier).items()
            }
        if not (match := self._match_action(TIMER_ACTIONS, text)):
            return []
        action, rest = match
        if action.value_type is ValueType.NONE:
            return (
                []
                if rest
                else [
                    _build_call(action.tool, {} if action.tool == timers.CANCEL_ALL else selector)
                ]
            )
        is_valid = self._duration.fullmatch(rest)
        return [_build_call(action.tool, self._parse_duration(rest) | selector)] if is_valid else []

    def _format_timer(self, tool: str, arguments: Arguments) -> Iterator[str]:
        label, keywords = self._templates.labels["timer"], self._templates.keywords
        if qualifier := arguments.get("name") or self._format_duration(arguments, "start_"):
            label = f"{label} ({qualifier})"
        duration = self._format_duration(arguments)
        if tool == timers.START:
            yield f"{label}{SEPARATOR}{duration}"
        elif tool == timers.SCHEDULE:
            command = f"{keywords['execute']} {arguments.get('command')}"
            yield f"{label}{SEPARATOR}{keywords['after']} {duration} {command}"
        for action in TIMER_ACTIONS:
            if action.tool == tool:
                yield f"{label}{SEPARATOR}{self._templates.actions[action.key][0]} {duration}"

    def _format_device(self, name: str, arguments: Arguments) -> Iterator[str]:
        tool, values = get_bare_name(name), dict(arguments)
        if script_id := self._tool_registry.get_script_entity_id(name):
            tool, values = tools.TURN_ON, {"name": script_id}
        elif tool == READ_LIST:
            values = {"name": values.get("todo_list")}
        elif tool == tools.LIGHT_SET:
            values["color"] = values.get("color") or values.get("temperature")
        selector = {"name": values.get("name")} if tool == tools.CLEAN_AREA else values
        domains = tools.DEVICE_TOOLS[tool].domains if tool in tools.DEVICE_TOOLS else ()
        if not (target := self._catalog.find_target(selector, domains)):
            return
        for action in DEVICE_ACTIONS:
            if action.applies_to(target.domain) and action.matches_call(tool, values):
                word = self._templates.actions[action.key][0]
                value = self._format_value(action, values.get(action.argument, ""))
                yield f"{target.label}{SEPARATOR}{word} {value}"

    def _format_value(self, action: LineAction, value: Any) -> str:
        if action.value_type is ValueType.STEP:
            amount = str(value).removeprefix("-")
            return "" if value in ("up", "down") else f"{self._templates.keywords['by']} {amount}"
        if action.value_type is ValueType.COLOR:
            colors = self._catalog.index.lexicon.colors
            return next((word for word, color in colors.items() if color == value), str(value))
        return f"{value:g}" if isinstance(value, float) else str(value)


def _build_call(tool: str, arguments: Arguments) -> ToolCall:
    return ToolCall(tool, json_dumps(arguments))


def _parse_number(text: str) -> float:
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _sort_entities(entities: Devices) -> list[Profile]:
    return sorted(entities, key=lambda entity: entity.entity_id)
