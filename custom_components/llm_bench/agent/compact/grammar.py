"""The GBNF grammar of the compact notation for one house."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
import json
from os.path import commonprefix
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util.color import COLORS

from ..guard import timers
from ..home.kinds import CONTROLLED_DOMAINS, ROUTINE_DOMAINS
from ..home.labels import LIGHTS, CallTarget, TargetCatalog
from ..prompt.messages import ReplyLimits
from .actions import (
    DATE_TIME,
    DEVICE_ACTIONS,
    LIVE_CONTEXT,
    PARTIAL_MOVES,
    READ_LIST,
    TIMER_ACTIONS,
    LineAction,
    ValueType,
)
from .notation import SEPARATOR, JsonTool

_COMMON_RULES = r"""text ::= [^ \n] [^\n]*
percent ::= ("100" | [1-9]? [0-9]) "%"?
number ::= ("0" | [1-9] [0-9]{0,2}) ([.,] [0-9] [0-9]?)?
json-string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\nt])* "\""
json-integer ::= "-"? ("0" | [1-9] [0-9]{0,14})
json-number ::= json-integer ("." [0-9]{1,8})?
json-boolean ::= "true" | "false"
json-array ::= "[" (json-value (", " json-value)*)? "]"
json-member ::= json-string ": " json-value
json-object ::= "{" (json-member (", " json-member)*)? "}"
json-value ::= json-string | json-number | json-boolean | json-array | json-object | "null"
"""
_JSON_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_MODE_ATTRIBUTES = {"mode": "available_modes", "fan_mode": "fan_modes"}
_READ_ONLY_TOOLS = (LIVE_CONTEXT, PARTIAL_MOVES, READ_LIST, DATE_TIME, "HassTimerStatus")
# A rule that matches nothing can't be written, so an unused one matches the null character.
_UNREACHABLE = r'"\x00"'
_EMPTY = '""'


def format_grammar(rules: str, limits: ReplyLimits) -> str:
    """Return the grammar of one request, from the house's `rules`."""
    lines = [
        *["tool-line"] * limits.allows_tools,
        *["action-line"] * limits.allows_actions,
        *["query-line"] * limits.allows_queries,
    ]
    calls = rf'line ("\n" line){{0,{limits.max_lines - 1}}}' if limits.max_lines > 1 else "line"
    if limits.allows_actions and limits.allows_keep:
        # A line that leaves a device alone does not count towards the limit.
        calls = rf'(keep-line "\n"){{0,2}} ({calls} | keep-line)'
    request_rules = {
        "root": f"{'speech' if limits.allows_speech else 'refusal-line'} | {calls}",
        "line": " | ".join(lines) or _UNREACHABLE,
        "delay": "delay-suffix?" if limits.allows_delay else _EMPTY,
        "if-amount": _EMPTY if limits.allows_amount else _UNREACHABLE,
    }
    return _format_rules(request_rules) + rules


class GrammarBuilder:
    """Builds the rules for the entities of a catalog and a list of tools. This blocks."""

    def __init__(
        self,
        hass: HomeAssistant,
        catalog: TargetCatalog,
        tool_names: Collection[str],
        json_tools: Mapping[str, JsonTool],
    ) -> None:
        """Initialize the builder. `json_tools` are keyed by label."""
        self._hass, self._catalog, self._templates = hass, catalog, catalog.templates
        self._tool_names, self._json_tools = tool_names, json_tools
        self._rule_names: dict[str, str] = {}
        """By rule body, so that equal rules are written once."""

    def build_rules(self) -> str:
        """Return every rule but those that `format_grammar` adds."""
        templates = self._templates
        units = self._add_choice(
            word for words in templates.duration_units.values() for word in words
        )
        after = _quote(f" {templates.keywords['after']} ")
        can_delay = timers.SCHEDULE in self._tool_names
        domains = self._catalog.index.by_domain.keys()
        alternatives = {
            "speech": [rf"{_quote(templates.labels['speech'] + SEPARATOR)} [^ \n] [^\x00]*"],
            "duration": [f'number " " {units} (" " number " " {units}){{0,2}}'],
            "delay-suffix": [f"{after} duration" if can_delay else _EMPTY],
            "action-line": [
                *self._build_lines(CONTROLLED_DOMAINS - ROUTINE_DOMAINS, is_read_only=False),
                *self._build_timer_lines(is_read_only=False),
            ],
            "query-line": [
                *self._build_lines(domains, is_read_only=True),
                *self._build_timer_lines(is_read_only=True),
                *self._build_search_lines(),
            ],
            # No word list knows what a script or a tool does, so no limit applies to them.
            "tool-line": [
                *self._build_lines(ROUTINE_DOMAINS, is_read_only=False),
                *self._build_tool_lines(),
            ],
            "keep-line": [*self._build_no_op_lines("keep")],
            "refusal-line": [*self._build_no_op_lines("refuse")],
        }
        rules = {name: " | ".join(bodies) or _UNREACHABLE for name, bodies in alternatives.items()}
        rules |= {name: body for body, name in self._rule_names.items()}
        return _COMMON_RULES + _format_rules(rules)

    def _add_rule(self, body: str) -> str:
        return self._rule_names.setdefault(body, f"r{len(self._rule_names)}")

    def _add_choice(self, texts: Iterable[str]) -> str:
        """Add a rule for `texts`. As a prefix tree it costs the server far less for each token."""
        return self._add_prefix_tree(sorted(set(texts)))

    def _add_prefix_tree(self, texts: Sequence[str]) -> str:
        branches = []
        for _, group in groupby(filter(None, texts), lambda text: text[0]):
            prefix = commonprefix(members := list(group))  # noqa: RUF071 - these are no paths
            suffixes = [text.removeprefix(prefix) for text in members]
            subtree = f" {self._add_prefix_tree(suffixes)}" if any(suffixes) else ""
            branches.append(_quote(prefix) + subtree)
        return self._add_rule(f"({' | '.join(branches)}){'' if texts[0] else '?'}")

    def _select_actions(
        self, actions: Iterable[LineAction], *, is_read_only: bool
    ) -> list[LineAction]:
        return [
            action
            for action in actions
            if action.tool in self._tool_names and (action.tool in _READ_ONLY_TOOLS) is is_read_only
        ]

    def _build_lines(self, domains: Collection[str], *, is_read_only: bool) -> Iterator[str]:
        actions = self._select_actions(DEVICE_ACTIONS, is_read_only=is_read_only)
        labels: defaultdict[tuple[str, str | None, tuple[str, ...]], list[str]] = defaultdict(list)
        for label, target in self._catalog.by_label.items():
            if target.domain in domains and label not in self._json_tools:
                labels[target.domain, target.group, self._get_modes(target)].append(label)
        labels_by_rule: defaultdict[str, list[str]] = defaultdict(list)
        for (domain, group, modes), members in labels.items():
            # An action that the entity lacks is allowed too, and the guard reports it. Without it
            # the grammar would force another action.
            choices = [
                choice
                for action in actions
                if action.applies_to(domain) and (choice := self._build_action(action, modes))
            ]
            if choices:
                exceptions = self._build_exceptions(group) if group and not is_read_only else ""
                labels_by_rule[self._add_rule(f"({' | '.join(choices)}){exceptions}")] += members
        for rule, members in labels_by_rule.items():
            yield f"{self._add_choice(members)} {_quote(SEPARATOR)} {rule}"

    def _get_modes(self, target: CallTarget) -> tuple[str, ...]:
        states = (
            self._hass.states.get(entity.entity_id)
            for entity in target.entities
            if not target.group
        )
        return tuple(
            str(mode)
            for state in filter(None, states)
            for key in _MODE_ATTRIBUTES.values()
            for mode in state.attributes.get(key) or ()
        )

    def _build_action(self, action: LineAction, modes: Sequence[str]) -> str | None:
        templates, index = self._templates, self._catalog.index
        word = self._add_choice(templates.actions[action.key])
        unit = rf'("°" | {_quote(" " + templates.keywords["degrees"])} [^ \n,]{{0,2}})?'
        if action.value_type is ValueType.TEXT:
            return f'{word} " " text'
        match action.value_type:
            case ValueType.PERCENT:
                value = '" " percent'
            case ValueType.DEGREES:
                value = f'" " "-"? number {unit}'
            case ValueType.STEP:
                by = _quote(f" {templates.keywords['by']} ")
                amount = f"number {unit}" if action.argument == "temperature" else "percent"
                value = f"(if-amount {by} {amount})?"
            case ValueType.COLOR:
                value = (
                    f'" " ({self._add_choice([*index.lexicon.colors, *COLORS])} | [1-9] [0-9]{{3}})'
                )
            case ValueType.MODE | ValueType.AREA:
                areas = [area.names[0] for area in index.house.areas.values()]
                if not (options := modes if action.value_type is ValueType.MODE else areas):
                    return None
                value = f'" " {self._add_choice(options)}'
            case _:
                value = ""
        word = f"if-amount {word}" if action.key in PARTIAL_MOVES else word
        return f"{word} {value} {'' if action.tool in _READ_ONLY_TOOLS else 'delay'}".strip()

    def _build_exceptions(self, group: str) -> str:
        catalog = self._catalog
        members = catalog.groups[group, None].entities
        # «Выключи всё, кроме холодильника» names an entity that the group already leaves out.
        domains = {entity.domain for entity in members} if group != LIGHTS else {"light"}
        labels = self._add_choice(
            label
            for label, target in catalog.by_label.items()
            if target.domain in domains or target.entities <= members
        )
        keyword = _quote(f", {self._templates.keywords['except']} ")
        return f' ({keyword} {labels} ("; " {labels}){{0,3}})?'

    def _build_timer_lines(self, *, is_read_only: bool) -> Iterator[str]:
        templates = self._templates
        choices = [
            self._add_choice(templates.actions[action.key])
            + (' " " duration' if action.value_type is ValueType.DURATION else "")
            for action in self._select_actions(TIMER_ACTIONS, is_read_only=is_read_only)
        ]
        if timers.START in self._tool_names and not is_read_only:
            choices.append("duration")
        if timers.SCHEDULE in self._tool_names and not is_read_only:
            after, execute = templates.keywords["after"], templates.keywords["execute"]
            choices.append(f"{_quote(after + ' ')} duration {_quote(f' {execute} ')} text")
        if choices:
            label = rf'{_quote(templates.labels["timer"])} (" (" [^():\n]{{1,40}} ")")?'
            yield f"{label} {_quote(SEPARATOR)} ({' | '.join(choices)})"

    def _build_no_op_lines(self, key: str) -> Iterator[str]:
        """Yield a line that does nothing, or «оставить» would be forced into «остановить»."""
        labels = [
            label
            for label, target in self._catalog.by_label.items()
            if target.domain in CONTROLLED_DOMAINS
        ]
        if labels:
            words = self._add_choice(self._templates.actions[key])
            yield f"{self._add_choice(labels)} {_quote(SEPARATOR)} {words}"

    def _build_search_lines(self) -> Iterator[str]:
        labels, check = self._templates.labels, self._templates.actions["check"][0]
        if DATE_TIME in self._tool_names:
            yield _quote(f"{labels['clock']}{SEPARATOR}{check}")
        if LIVE_CONTEXT in self._tool_names:
            yield f"{_quote(labels['search'] + SEPARATOR)} text"

    def _build_tool_lines(self) -> Iterator[str]:
        for label, tool in self._json_tools.items():
            if tool.name in self._tool_names:
                yield f"{_quote(label + SEPARATOR)} {self._add_json_object(tool.schema)}"

    def _add_json_object(self, schema: Mapping[str, Any]) -> str:
        """Add a rule for an object with the required keys, and then any of the others."""
        properties, required_keys = schema.get("properties") or {}, schema.get("required") or ()
        members = {
            key: f"{_quote(_quote(key) + ': ')} {self._build_json_value(value)}"
            for key, value in properties.items()
        }
        required = [member for key, member in members.items() if key in required_keys]
        optional = [member for key, member in members.items() if key not in required_keys]
        suffixes = [f'(", " {member})?' for member in optional]
        if required:
            body = " ".join([' ", " '.join(required), *suffixes])
        else:
            starts = (
                " ".join([member, *suffixes[index + 1 :]]) for index, member in enumerate(optional)
            )
            body = f"({' | '.join(starts)})?" if optional else ""
        return self._add_rule(f'"{{" {body} "}}"')

    def _build_json_value(self, schema: Any) -> str:
        if not isinstance(schema, dict):
            return "json-value"
        if schema.get("enum"):
            return self._add_choice(map(_quote, schema["enum"]))
        if schema.get("properties"):
            return self._add_json_object(schema)
        return f"json-{schema['type']}" if schema.get("type") in _JSON_TYPES else "json-value"


def _format_rules(rules: Mapping[str, str]) -> str:
    return "".join(f"{name} ::= {body}\n" for name, body in rules.items())


def _quote(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
