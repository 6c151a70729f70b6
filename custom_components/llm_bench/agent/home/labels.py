"""Unique labels by which a model refers to entities and to groups of them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...language.lexicon import lexicon_for
from ...language.phrases import Phrases
from ...language.prompt_templates import PromptTemplates
from ...language.words import fold
from . import kinds
from .index import Devices, Index, async_get_index
from .profile import Profile
from .snapshot import Snapshot

type Arguments = dict[str, Any]

LIGHTS, CURTAINS, EVERYTHING, SENSORS = "lights", "curtains", "everything", "sensors"
# The compact notation uses the first two, and the client rewrites the others in a prompt.
_RESERVED_CHARACTERS = str.maketrans(":;<>[]", "  ‹›()")
_APPLIANCE_DOMAINS = ("light", "switch", "fan", "media_player", "climate", "humidifier")
# The domain whose actions each group takes.
_GROUP_DOMAINS = {
    LIGHTS: "light",
    CURTAINS: "cover",
    "fans": "fan",
    "players": "media_player",
    "locks": "lock",
    EVERYTHING: "switch",
    SENSORS: "sensor",
}


@dataclass(frozen=True, eq=False)
class CallTarget:
    """One entity, or a group such as the lights of an area."""

    label: str
    domain: str
    entities: Devices
    arguments: Arguments
    """The tool arguments that select the entity, or the group's area or floor."""
    group: str | None = None


class TargetCatalog:
    """The call targets of one house in one language. Building it blocks."""

    def __init__(self, index: Index, templates: PromptTemplates) -> None:
        """Label every entity of `index`, and the groups of each area and floor."""
        self.index, self.templates = index, templates
        self.by_label: dict[str, CallTarget] = {}
        """Aliases are keys too."""
        self.by_entity_id: dict[str, CallTarget] = {}
        self.groups: dict[tuple[str, str | None], CallTarget] = {}
        """By group and area or floor name. None stands for the whole house."""
        self._folded_labels = {fold(label) for label in templates.labels.values()}
        self._add_entities()
        self._add_groups()

    def find_target(
        self, arguments: Mapping[str, Any], domains: Collection[str]
    ) -> CallTarget | None:
        """Return the target that a call's `arguments` select. `domains` are those of its tool."""
        area, name = arguments.get("area"), arguments.get("name")
        if isinstance(name, str):
            matches = [
                entity
                for entity in self.index.named(name)
                if area in (None, self.index.room_name(entity))
            ]
            entity_id = matches[0].entity_id if len(matches) == 1 else name
            return self.by_entity_id.get(entity_id)
        requested = arguments.get("domain") or domains
        location = area or arguments.get("floor")
        if domains and not arguments.get("domain"):
            entities = frozenset().union(
                *(self.index.by_domain.get(domain, ()) for domain in domains)
            )
            area_ids = self._get_area_ids({"area": area} if area else {})
            if len(matches := [*self._select_in_areas(entities, area_ids)]) == 1:
                return self.by_entity_id[matches[0].entity_id]
        group = next(
            (
                key
                for key, domain in _GROUP_DOMAINS.items()
                if requested in (domain, [domain], {domain})
            ),
            EVERYTHING,
        )
        return self.groups.get((group, str(location) if location else None))

    def build_filters(self, target: CallTarget, entities: Devices) -> list[Arguments]:
        """Return the fewest tool filters that select exactly `entities`, a subset of `target`."""
        filters = []
        area_ids = self._get_area_ids(target.arguments)
        for domain in sorted({entity.domain for entity in entities}):
            candidates = self.index.by_domain[domain]
            selected = entities & candidates
            if target.group and selected == self._select_in_areas(candidates, area_ids):
                filters.append(target.arguments | {"domain": [domain]})
                continue
            for area_id, members in _group_by_area(selected).items():
                if (
                    area_id
                    and len(members) > 1
                    and candidates & self.index.by_area[area_id] <= {*members}
                ):
                    filters.append({"area": self.index.room_name(members[0]), "domain": [domain]})
                else:
                    filters += [self.by_entity_id[entity.entity_id].arguments for entity in members]
        return filters

    def _add_entities(self) -> None:
        index = self.index
        entities = sorted(index.by_id.values(), key=lambda entity: entity.entity_id)
        name_counts = Counter(
            name for entity in entities for name in {*map(fold, entity.device.names)}
        )
        for entity in entities:
            name, area = entity.device.names[0], index.room_name(entity)
            namesakes = [other for other in index.named(name) if other is not entity]
            arguments: Arguments = {"name": name}
            if namesakes:
                is_unique_in_area = area and all(
                    index.room_name(other) != area for other in namesakes
                )
                arguments = (
                    {"name": name, "area": area}
                    if is_unique_in_area
                    else {"name": entity.entity_id}
                )
            qualified = [f"{name} ({area})"] if area else []
            labels = chain(
                [] if namesakes and area else [name],
                qualified,
                (f"{[name, *qualified][-1]} {number}" for number in count(2)),
            )
            target = CallTarget(
                self._reserve_label(labels), entity.domain, frozenset({entity}), arguments
            )
            self.by_label[target.label] = self.by_entity_id[entity.entity_id] = target
        for entity in entities:
            for alias in entity.device.names[1:]:
                if name_counts[fold(alias)] == 1 and (label := self._reserve_label([alias])):
                    self.by_label[label] = self.by_entity_id[entity.entity_id]

    def _add_groups(self) -> None:
        house = self.index.house
        locations: list[Arguments] = [
            {},
            *({"area": area.names[0]} for area in house.areas.values()),
            *({"floor": floor.names[0]} for floor in house.floors.values()),
        ]
        members = {group: frozenset(self._find_members(group)) for group in _GROUP_DOMAINS}
        for location in locations:
            name, area_ids = next(iter(location.values()), None), self._get_area_ids(location)
            for group, domain in _GROUP_DOMAINS.items():
                entities = self._select_in_areas(members[group], area_ids)
                words = self.templates.groups[group]
                labels = (f"{word} ({name or self.templates.whole_house})" for word in words)
                if (
                    entities
                    and (group, name) not in self.groups
                    and (label := self._reserve_label(labels))
                ):
                    target = CallTarget(label, domain, entities, location, group)
                    self.by_label[label] = self.groups[group, name] = target

    def _find_members(self, group: str) -> Iterator[Profile]:
        for entity in self.index.by_id.values():
            if group == LIGHTS:
                is_member = "light" in entity.kinds and entity.domain in ("light", "switch")
            elif group == EVERYTHING:
                is_protected = entity.sensitive or entity.stated_kinds & kinds.ESSENTIAL
                is_member = entity.domain in _APPLIANCE_DOMAINS and not is_protected
            elif group == SENSORS:
                is_member = entity.domain in ("sensor", "binary_sensor")
            else:
                is_gate = entity.domain == "cover" and entity.sensitive
                is_member = entity.domain == _GROUP_DOMAINS[group] and not is_gate
            if is_member:
                yield entity

    def _get_area_ids(self, location: Arguments) -> set[str] | None:
        house = self.index.house
        if "area" in location:
            return {key for key, area in house.areas.items() if area.names[0] == location["area"]}
        if "floor" not in location:
            return None
        floor_ids = {
            key for key, floor in house.floors.items() if floor.names[0] == location["floor"]
        }
        return {key for key, area in house.areas.items() if area.floor_id in floor_ids}

    @staticmethod
    def _select_in_areas(entities: Devices, area_ids: set[str] | None) -> Devices:
        if area_ids is None:
            return entities
        return frozenset(entity for entity in entities if entity.device.area_id in area_ids)

    def _reserve_label(self, labels: Iterable[str]) -> str:
        """Return the first of `labels` that is not in use, or an empty string."""
        for label in map(sanitize_label, labels):
            if label and fold(label) not in self._folded_labels:
                self._folded_labels.add(fold(label))
                return label
        return ""


_CATALOGS: HassKey[dict[str, tuple[Index, asyncio.Future[TargetCatalog]]]] = HassKey(
    f"{DOMAIN}_catalogs"
)


async def async_get_catalog(
    hass: HomeAssistant, house: Snapshot, phrases: Phrases
) -> TargetCatalog:
    """Return the catalog of `house`, which is rebuilt only when the house has changed."""
    index = await async_get_index(hass, house, lexicon_for("", phrases.language), with_sensors=True)
    builds = hass.data.setdefault(_CATALOGS, {})
    if phrases.language not in builds or builds[phrases.language][0] is not index:
        builds[phrases.language] = (
            index,
            hass.async_add_executor_job(TargetCatalog, index, phrases.prompt),
        )
    # Other turns may be waiting for the same build.
    return await asyncio.shield(builds[phrases.language][1])


def sanitize_label(name: str) -> str:
    """Return `name` on one line, without the characters that the notation reserves."""
    return " ".join(name.translate(_RESERVED_CHARACTERS).split())


def _group_by_area(entities: Devices) -> dict[str | None, list[Profile]]:
    areas = defaultdict(list)
    for entity in sorted(entities, key=lambda entity: entity.entity_id):
        areas[entity.device.area_id].append(entity)
    return areas
