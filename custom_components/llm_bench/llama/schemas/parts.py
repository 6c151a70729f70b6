"""What several schemas demand of one value together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
import math
import re
from typing import Any

from .checking import Schema

NUMBER_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_TYPE_HINTS = {
    "object": ("properties", "required", "additionalProperties", "patternProperties"),
    "array": ("items", "prefixItems", "minItems", "maxItems"),
    "string": ("pattern", "minLength", "maxLength", "format"),
    "number": NUMBER_BOUNDS,
}


@dataclass(frozen=True)
class Part:
    """One of the schemas that a value must fit at once."""

    schema: Any
    resolver: Any
    trail: tuple[int, ...] = ()
    """The targets of the `$ref`s that led here."""

    def to(self, schema: Any) -> Part:
        """Return a schema that stands inside this one."""
        return replace(self, schema=schema)

    def without(self, *keys: str) -> Part:
        """Return it without some keywords."""
        return self.to({key: value for key, value in self.schema.items() if key not in keys})


def values_of(parts: Sequence[Part], key: str) -> list[Any]:
    """Return a keyword's value in each part that has it."""
    return [part.schema[key] for part in parts if key in part.schema]


def counts(parts: Sequence[Part], what: str) -> tuple[int, int | None]:
    """Return the least and the most of `Length`, `Items` or `Properties`."""
    most = min(map(int, values_of(parts, f"max{what}")), default=None)
    return int(max(values_of(parts, f"min{what}"), default=0)), most


def types_of(parts: Sequence[Part]) -> list[str]:
    """Return the types that all parts allow or, if none names any, that their keywords hint at."""
    named = [[one] if isinstance(one, str) else one for one in values_of(parts, "type")]
    if not named:
        return [
            kind for kind, keys in _TYPE_HINTS.items() if any(values_of(parts, key) for key in keys)
        ]
    kinds = [
        kind
        for kind in dict.fromkeys(kind for kinds in named for kind in kinds)
        if all(kind in kinds or (kind == "integer" and "number" in kinds) for kinds in named)
    ]
    return [kind for kind in kinds if kind != "integer" or "number" not in kinds]


def schemas_of_key(schema: Schema, name: str) -> list[Any]:
    """Return the schemas that an object's schema has for one of its keys."""
    own = [schema["properties"][name]] if name in schema.get("properties", {}) else []
    own += [
        one
        for pattern, one in schema.get("patternProperties", {}).items()
        if re.search(pattern, name)
    ]
    return own or [schema.get("additionalProperties", True)]


def items_of(schema: Schema, draft: str) -> tuple[list[Any], Any]:
    """Return the schemas of an array's first items, and that of the rest."""
    items = schema.get("items", True)
    if isinstance(items, list):
        return items, schema.get("additionalItems", True)
    return schema.get("prefixItems", []) if "2020" in draft else [], items


def whole_bounds(parts: Sequence[Part], key: str, strict_key: str, sign: int) -> Iterator[int]:
    """Yield the first whole number inside each bound. `sign` points inwards."""
    for part in parts:
        bound, strict = part.schema.get(key), part.schema.get(strict_key)
        if isinstance(strict, bool):
            # Draft 4 has a flag here.
            strict = bound if strict else None
        if bound is not None:
            yield sign * math.ceil(sign * bound)
        if strict is not None:
            yield sign * (math.floor(sign * strict) + 1)


def _required(parts: Sequence[Part]) -> set[str]:
    return {name for part in parts if part.schema for name in part.schema.get("required", ())}


def _tags(parts: Sequence[Part]) -> dict[str, list[Any]]:
    """Return the values that each key is held to."""
    return {
        name: [own["const"]] if "const" in own else own["enum"]
        for part in parts
        if part.schema
        for name, own in part.schema.get("properties", {}).items()
        if isinstance(own, dict) and "$ref" not in own and own.keys() & {"const", "enum"}
    }


def _differ_in_a_tag(first: Sequence[Part], second: Sequence[Part]) -> set[str]:
    own, other = _tags(first), _tags(second)
    return {
        name
        for name in own.keys() & other.keys()
        if not any(one in other[name] for one in own[name])
    }


def are_apart(first: Sequence[Part], second: Sequence[Part]) -> bool:
    """Tell whether no value can fit both ways of a `oneOf`, as far as is plain to see."""
    both = [*first, *second]
    if any(part.schema is False for part in both):
        return True
    if not values_of(both, "type"):
        return False
    is_tagged = bool(_differ_in_a_tag(first, second) & _required(both))
    return types_of(both) in ([[], ["object"]] if is_tagged else [[]])


def rivals_out(
    way: Sequence[Part], ways: Sequence[Sequence[Part]], others: Sequence[Part]
) -> list[Part]:
    """Forbid a key of each other way of a `oneOf`, where only their keys tell them apart."""
    needed, tags = _required([*way, *others]), _required(way)
    keys = [
        max(extra)
        for rival in ways
        if (extra := _required(rival) - needed)
        and not _differ_in_a_tag(way, rival) & (tags | needed)
    ]
    return [others[0].to({"properties": dict.fromkeys(keys, False)})] if keys else []
