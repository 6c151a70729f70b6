"""The exposed entities and their states, as text for the model."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache

from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..calls.tools import MOVING_DOMAINS
from ..guard.values import current_level
from ..home.kinds import CONTROLLED_DOMAINS
from ..home.labels import CallTarget, TargetCatalog, sanitize_label
from ..home.profile import Profile
from . import token_budget

# Named after the tools' arguments, and shown in their units.
_LEVELS = ("brightness", "position", "percentage", "volume_level", "humidity", "temperature")
_ATTRIBUTES = ("current_temperature", "current_humidity", "media_title", "media_artist")
_CONTACT_CLASSES = ("door", "garage_door", "opening", "window")
_ALARM_CLASSES = ("moisture", "smoke", "gas", "carbon_monoxide", "motion", "occupancy", "problem")
_STATELESS_DOMAINS = ("todo", "scene", "script", "button", "input_button")
_MAX_VALUE_LENGTH = 100


class StateDetail(IntEnum):
    """How much of an entity's state is shown."""

    NONE = 0
    BRIEF = 1
    """What the choice of an action depends on."""
    FULL = 2


@lru_cache(maxsize=4)
def describe_house(
    catalog: TargetCatalog,
    descriptions: frozenset[tuple[str, str]],
    excluded_ids: frozenset[str],
    max_tokens: int,
) -> str:
    """List every entity, or else the controllable ones, or else only the areas.

    The text has no states, so it stays cached. `descriptions` pairs scripts' ids with their own.
    """
    templates = catalog.templates
    entities = [
        entity
        for entity in catalog.index.by_id.values()
        if entity.domain != "calendar" and entity.entity_id not in excluded_ids
    ]
    if not entities:
        return "" if catalog.index.by_id else templates.empty_house
    controllable = [entity for entity in entities if entity.domain in CONTROLLED_DOMAINS]
    for listed, footer in ((entities, ""), (controllable, templates.unlisted_sensors)):
        lines = [templates.house, *_list_by_area(catalog, listed), footer]
        if glossary := sorted(set(_build_glossary(catalog, listed, dict(descriptions)))):
            lines += [f"{templates.glossary} {'; '.join(glossary)}"]
        text = "\n".join(filter(None, lines))
        if listed and token_budget.estimate_tokens(text) <= max_tokens:
            return text
    text = "\n".join([templates.large_house, *_list_areas(catalog, entities)])
    if token_budget.estimate_tokens(text) <= max_tokens:
        return text
    return token_budget.truncate_to_tokens(text, max_tokens).rpartition(";")[0] + "; …"


def describe_targets(
    hass: HomeAssistant,
    catalog: TargetCatalog,
    targets: Sequence[CallTarget],
    max_tokens: int,
    detail: StateDetail,
) -> str:
    """List the first `targets` that fit `max_tokens`, and the count of the others."""
    items, token_count = list[str](), 0
    for target in targets:
        state = _describe_target_state(hass, catalog, target, detail) if detail else ""
        item = f"{target.label} — {state}" if state else target.label
        token_count += token_budget.estimate_tokens(item) + 1
        if token_count > max_tokens:
            items.append(catalog.templates.more_devices.format(count=len(targets) - len(items)))
            break
        items.append(item)
    return "; ".join(items)


def _get_floor_name(catalog: TargetCatalog, area_id: str | None) -> str:
    house = catalog.index.house
    area = house.areas.get(area_id or "")
    floor = area and house.floors.get(area.floor_id or "")
    return floor.names[0] if floor else ""


def _list_by_area(catalog: TargetCatalog, entities: Iterable[Profile]) -> Iterator[str]:
    floors: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for entity in sorted(entities, key=lambda entity: entity.entity_id):
        area = catalog.index.room_name(entity) or catalog.templates.no_room
        name = sanitize_label(entity.device.names[0])
        floors[_get_floor_name(catalog, entity.device.area_id)][area].append(name)
    for floor, areas in sorted(floors.items()):
        if floor:
            yield f"{floor}:"
        yield from (f"{area} — {'; '.join(names)}" for area, names in sorted(areas.items()))


def _list_areas(catalog: TargetCatalog, entities: Iterable[Profile]) -> Iterator[str]:
    floors = defaultdict(set)
    for entity in entities:
        if area := catalog.index.room_name(entity):
            floors[_get_floor_name(catalog, entity.device.area_id)].add(area)
    for floor, areas in sorted(floors.items()):
        yield f"{floor}: {'; '.join(sorted(areas))}".removeprefix(": ")


def _build_glossary(
    catalog: TargetCatalog, entities: Iterable[Profile], descriptions: Mapping[str, str]
) -> Iterator[str]:
    """Yield aliases and kinds apart from the list, where a model would copy them into names."""
    house, domains = catalog.index.house, catalog.templates.domains
    for location in (*house.areas.values(), *house.floors.values()):
        if location.names[1:]:
            yield f"{location.names[0]} = {', '.join(location.names[1:])}"
    for entity in entities:
        name, *aliases = entity.device.names
        kind = domains.get(entity.device.device_class or "") or domains.get(entity.domain)
        is_self_describing = any(term.kinds for term in entity.names[0])
        description = descriptions.get(entity.entity_id) or (None if is_self_describing else kind)
        if notes := [*filter(None, [description]), *sorted(aliases)]:
            yield f"{sanitize_label(name)} = {', '.join(notes)}"


def _describe_target_state(
    hass: HomeAssistant, catalog: TargetCatalog, target: CallTarget, detail: StateDetail
) -> str:
    templates = catalog.templates
    states = [
        hass.states.get(entity.entity_id) or State(entity.entity_id, STATE_UNAVAILABLE)
        for entity in target.entities
    ]
    if target.group:
        values = {state.state for state in states}
        value = STATE_ON if STATE_ON in values else values.pop()
        return "" if values - {STATE_ON, STATE_OFF} else templates.states.get(value, value)
    (state,), (entity,) = states, target.entities
    value = _get_display_state(hass, entity, state)
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""
    parts = [f"{templates.states.get(value, value)} {unit}"]
    if entity.domain in _STATELESS_DOMAINS:
        return ""
    levels = {key: current_level(key, state) for key in _LEVELS}
    details = {
        key: f"{round(level, 1 if key == 'temperature' else None):g}"
        for key, level in levels.items()
        if level is not None
    }
    if detail is StateDetail.FULL:
        details |= {
            key: state.attributes[key]
            for key in _ATTRIBUTES
            if state.attributes.get(key) is not None
        }
    elif state.state == STATE_OFF or (
        entity.domain in MOVING_DOMAINS and details.get("position") in ("0", "100")
    ):
        details = {}
    parts += [f"{templates.attributes[key]} {text}" for key, text in details.items()]
    return ", ".join(" ".join(part.split())[:_MAX_VALUE_LENGTH] for part in parts)


def _get_display_state(hass: HomeAssistant, entity: Profile, state: State) -> str:
    device_class = entity.device.device_class
    if entity.domain == "sensor":
        moment = device_class == "timestamp" and dt_util.parse_datetime(state.state)
        if moment:
            return f"{dt_util.as_local(moment):%Y-%m-%d %H:%M}"
        return async_rounded_state(hass, entity.entity_id, state)
    if entity.domain != "binary_sensor" or not device_class:
        return state.state
    if device_class in _CONTACT_CLASSES:
        return {STATE_ON: "open", STATE_OFF: "closed"}.get(state.state, state.state)
    if device_class in _ALARM_CLASSES:
        return {STATE_ON: "detected", STATE_OFF: "clear"}.get(state.state, state.state)
    return f"{device_class} {state.state}"
