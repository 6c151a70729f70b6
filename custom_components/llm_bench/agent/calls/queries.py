"""Repairs the names in calls that switch no device, such as reading a list."""

from typing import Any

from ...language.words import fold
from ..home.index import Index
from ..home.profile import name_terms
from .arguments import Note
from .targets import find_place

_NAME_KEYS = {"get_items": "todo_list", "get_events": "calendar"}
_MAX_NAME = 200


def repair_names(index: Index, tool: str, given: dict[str, Any], note: Note) -> dict[str, Any]:
    """Return the arguments with stored names in place of inflected and partial ones."""
    meant = {}
    area, name = given.get("area"), given.get(key := _NAME_KEYS.get(tool, ""))
    if isinstance(area, str) and len(area_ids := find_place(index, area[:_MAX_NAME])) == 1:
        meant["area"] = index.house.areas[min(area_ids)].names[0]
    if isinstance(name, str) and len(names := _stored_names(index, name[:_MAX_NAME])) == 1:
        meant[key] = names.pop()
    for key, stored in meant.items():
        if stored != given[key]:
            note(f'read {key}="{given[key]}" as "{stored}"')
    return given | meant


def _stored_names(index: Index, written: str) -> set[str]:
    """Look among all exposed entities, since calendars are not in the index."""
    names = {name for device in index.house.devices for name in device.names}
    if exact := {name for name in names if fold(name) == fold(written.strip())}:
        return exact
    words = [word for term in name_terms(written, index.lexicon) for word in term.words]
    return {
        name
        for name in names
        for own in [index.lexicon.words(name)]
        if words and all(any(map(word.matches, own)) for word in words)
    }
