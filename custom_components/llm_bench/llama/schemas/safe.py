"""Narrows a schema to the forms that every build of llama.cpp enforces. This blocks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
import math
import re
from typing import Any

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import specification_with
import regex

from .checking import FORMATS, Checker, Schema, SchemaError
from .parts import (
    NUMBER_BOUNDS,
    Part,
    are_apart,
    counts,
    items_of,
    rivals_out,
    schemas_of_key,
    types_of,
    values_of,
    whole_bounds,
)
from .patterns import MAX_REPEAT, PatternError, make_pattern_safe

MAX_NODES = 20_000
RECURSION = 3
"""How many times a `$ref` may lead back to itself."""

_SCALARS = ("string", "number", "boolean", "null")
_NEVER_ENFORCED = {
    None: ("not", "if", "then", "else", "$dynamicRef", "$recursiveRef"),
    "object": (
        *("dependencies", "dependentRequired", "dependentSchemas", "propertyNames"),
        "unevaluatedProperties",
    ),
    "array": ("contains", "minContains", "maxContains", "unevaluatedItems"),
    "number": (*NUMBER_BOUNDS, "multipleOf"),
}
_LARGEST = 10**15
# How deep a value may go where the schema allows anything.
_FREE_DEPTH = 2


@dataclass(frozen=True)
class Bounds:
    """How long a string or an array may be, unless the schema demands more."""

    string: int
    items: int
    free_keys: bool = True
    """No grammar bounds an object that names no key. Without this, it is empty if it may be."""

    @classmethod
    def of(cls, value: Any) -> Bounds:
        """Return the longest string and array in a value."""
        if isinstance(value, str):
            return cls(len(value), 0)
        children = [*value.values()] if isinstance(value, dict) else value
        inner = [*map(cls.of, children)] if isinstance(children, list) else []
        lengths = [len(value) if isinstance(value, list) else 0, *(one.items for one in inner)]
        return cls(max((one.string for one in inner), default=0), max(lengths))


@dataclass(frozen=True)
class SafeSchema:
    """A schema for the grammar. The answer must still be checked against the original."""

    schema: Schema
    unenforced: tuple[str, ...]
    """The places and keywords that the grammar does not hold a model to."""


def make_safe(checker: Checker, bounds: Bounds) -> SafeSchema:
    """Return a narrower schema, or raise SchemaError."""
    narrower = _Narrower(checker, replace(bounds, string=min(bounds.string, MAX_REPEAT)))
    try:
        schema = narrower.narrow([narrower.root], "$")
    except Unresolvable as err:
        raise SchemaError(f"$ref {err.ref} is not inside the schema") from err
    except RecursionError as err:
        raise SchemaError("it is nested too deeply") from err
    except (regex.error, re.error) as err:
        raise SchemaError(f"a pattern is malformed: {err}") from err
    if schema is None:
        raise SchemaError("no value fits it")
    return SafeSchema(schema, tuple(narrower.unenforced))


def _either(ways: Sequence[Schema | None]) -> Schema | None:
    found = [way for way in ways if way is not None]
    return {"anyOf": found} if len(found) > 1 else found[0] if found else None


class _Narrower:
    """Each method returns None where no value fits."""

    def __init__(self, checker: Checker, bounds: Bounds) -> None:
        self.unenforced: dict[str, None] = {}
        self._checker, self._bounds, self._nodes = checker, bounds, 0
        self._specification = specification_with(checker.draft)
        resource = self._specification.create_resource(checker.schema)
        self.root = Part(checker.schema, Registry().resolver_with_root(resource))

    def narrow(self, given: Sequence[Part], path: str, depth: int = _FREE_DEPTH) -> Schema | None:
        parts = [flat for part in given for flat in self._flattened(part)]
        if any(part.schema is False for part in parts):
            return None
        for at, part in enumerate(parts):
            for key in ("anyOf", "oneOf"):
                if key in part.schema:
                    others = [*parts[:at], part.without(key), *parts[at + 1 :]]
                    return self._alternatives(part, key, others, path)
        if listed := [*([one] for one in values_of(parts, "const")), *values_of(parts, "enum")]:
            values = [value for value in listed[0] if self._fits(value, parts)]
            return {"enum": values} if values else None
        kinds = types_of(parts) if values_of(parts, "type") or types_of(parts) else None
        if kinds is None:
            kinds, depth = [*_SCALARS, *(("array", "object") if depth else ())], depth - 1
        return _either([self._typed(kind, parts, path, depth) for kind in kinds])

    def _flattened(self, part: Part) -> Iterator[Part]:
        self._nodes += 1
        if self._nodes > MAX_NODES:
            raise SchemaError(f"it has over {MAX_NODES} parts once its $refs are followed")
        if isinstance(part.schema, bool):
            yield from () if part.schema else [part]
            return
        resource = self._specification.create_resource(part.schema)
        part = replace(part, resolver=part.resolver.in_subresource(resource))
        if "$ref" in part.schema:
            target = part.resolver.lookup(part.schema["$ref"])
            trail = (*part.trail, id(target.contents))
            if not isinstance(target.contents, dict | bool):
                raise SchemaError(f"$ref {part.schema['$ref']} is no schema")
            is_endless = Counter(trail)[trail[-1]] > RECURSION
            yield from self._flattened(
                Part(False if is_endless else target.contents, target.resolver, trail)
            )
            if "draft-0" in self._checker.draft:
                # These drafts ignore whatever stands beside a $ref.
                return
        yield part.without("$ref", "allOf", "$id", "id")
        for inner in part.schema.get("allOf", ()):
            yield from self._flattened(part.to(inner))

    def _fits(self, value: Any, parts: Sequence[Part]) -> bool:
        descend = self._checker.validator.descend
        return not any(
            any(True for _ in descend(value, part.schema, resolver=part.resolver)) for part in parts
        )

    def _leave(self, schema: Schema, parts: Sequence[Part], path: str, *keys: str) -> Schema:
        """Report some keywords, and keep them where the server does not look."""
        for part in parts:
            left = {key: part.schema[key] for key in keys if key in part.schema}
            self.unenforced |= dict.fromkeys(f"{path}: {key}" for key in left)
            # Some builds follow a $ref wherever it stands, and its target is no longer there.
            if left and not re.search(r"'\$\w*[rR]ef'", repr(left)):
                kept = schema.setdefault("not", {"not": {"allOf": []}})["not"]["allOf"]
                kept.append({"$schema": self._checker.draft, **left})
        return schema

    def _alternatives(
        self, part: Part, key: str, others: Sequence[Part], path: str
    ) -> Schema | None:
        ways = [[*self._flattened(part.to(way))] for way in part.schema[key]]
        may_overlap = key == "oneOf" and not all(are_apart(*pair) for pair in combinations(ways, 2))
        if may_overlap:
            ways = [[*way, *rivals_out(way, ways, others)] for way in ways]
        narrowed = _either([self.narrow([*others, *way], path) for way in ways])
        return self._leave(narrowed, [part], path, key) if narrowed and may_overlap else narrowed

    def _typed(self, kind: str, parts: Sequence[Part], path: str, depth: int) -> Schema | None:
        schema: Schema | None = {"type": kind}
        match kind:
            case "object":
                schema = self._object(parts, path, depth)
            case "array":
                schema = self._array(parts, path, depth)
            case "string":
                schema = self._string(parts, path)
            case "integer":
                schema = self._integer(parts, path)
        keys = (*_NEVER_ENFORCED[None], *_NEVER_ENFORCED.get(kind, ()))
        return schema and self._leave(schema, parts, path, *keys)

    def _object(self, parts: Sequence[Part], path: str, depth: int) -> Schema | None:
        required = [
            *dict.fromkeys(name for names in values_of(parts, "required") for name in names)
        ]
        named = [name for properties in values_of(parts, "properties") for name in properties]
        properties = {}
        for name in dict.fromkeys([*named, *required]):
            own = [
                part.to(schema) for part in parts for schema in schemas_of_key(part.schema, name)
            ]
            if (narrowed := self.narrow(own, f"{path}.{name}")) is not None:
                properties[name] = narrowed
            elif name in required:
                return None
        least, most = counts(parts, "Properties")
        is_free = not (named or required) and (self._bounds.free_keys or least > 0)
        values = self._free_values(parts, f"{path}.*", depth) if is_free else None
        schema = {"type": "object", "properties": properties, "required": required}
        schema["additionalProperties"] = values or False  # type: ignore[assignment]
        if least > len(required) or (most is not None and (values or most < len(properties))):
            self._leave(schema, parts, path, "minProperties", "maxProperties")
        if values:
            self.unenforced[f"{path}: the number and length of keys"] = None
            keyed = [part for part in parts if "patternProperties" in part.schema]
            self._leave(schema, keyed, path, "patternProperties", "additionalProperties")
        return schema

    def _free_values(self, parts: Sequence[Part], path: str, depth: int) -> Schema | None:
        """Return what the values may be in an object that names no key."""
        own = []
        for part in parts:
            patterns = [*part.schema.get("patternProperties", {}).values()]
            own.append(
                part.to(
                    {"anyOf": patterns}
                    if patterns
                    else part.schema.get("additionalProperties", True)
                )
            )
        return self.narrow(own, path, depth)

    def _array(self, parts: Sequence[Part], path: str, depth: int) -> Schema | None:
        least, most = counts(parts, "Items")
        shapes = [(part, *items_of(part.schema, self._checker.draft)) for part in parts]
        fixed = max((len(first) for _, first, _ in shapes), default=0)
        if most is not None and most < least:
            return None
        if least > MAX_REPEAT:
            raise SchemaError(f"{path} needs over {MAX_REPEAT} items")
        if fixed:
            length = min(max(fixed, least), math.inf if most is None else most)
            places = [
                self.narrow(
                    [part.to([*first[at:], rest][0]) for part, first, rest in shapes],
                    f"{path}[{at}]",
                )
                for at in range(int(length))
            ]
            places = places[: [*places, None].index(None)]
            shape, most = {"prefixItems": places}, len(places)
        else:
            items = self.narrow([part.to(rest) for part, _, rest in shapes], f"{path}[]", depth)
            limit = max(self._bounds.items, least) if items else 0
            if items and any(values_of(parts, "uniqueItems")) and "enum" in items:
                limit = min(limit, len(items["enum"]))
            shape, most = {"items": items}, min(limit, limit if most is None else most)  # type: ignore[dict-item]
        if most < least:
            return None
        schema = {"type": "array", **shape, "minItems": most if fixed else least, "maxItems": most}
        if most > 1 and any(values_of(parts, "uniqueItems")):
            self._leave(schema, parts, path, "uniqueItems")
        return schema if most else {"enum": [[]]}

    def _string(self, parts: Sequence[Part], path: str) -> Schema | None:
        least, most = counts(parts, "Length")
        if most is not None and most < least:
            return None
        limit = max(self._bounds.string, least)
        schema: Schema = {"type": "string"}
        if limit <= MAX_REPEAT:
            schema |= {"minLength": least, "maxLength": min(limit, limit if most is None else most)}
        holds_lengths = limit <= MAX_REPEAT
        rules = [(part, "pattern", one) for part in parts for one in values_of([part], "pattern")]
        for _, _, pattern in rules:
            regex.compile(pattern)
        rules += [
            (part, "format", FORMATS[name] and f"^{FORMATS[name]}$")
            for part in parts
            if (name := part.schema.get("format")) in FORMATS
        ]
        left = []
        for part, key, pattern in rules:
            try:
                if pattern is None or "pattern" in schema:
                    raise PatternError  # noqa: TRY301
                safe = make_pattern_safe(pattern, self._bounds.string, least, most)
            except PatternError:
                left.append((part, key))
                continue
            # With a pattern, the grammar ignores the lengths.
            schema = {"type": "string", "pattern": safe.text}
            holds_lengths = least <= safe.shortest and (most is None or safe.longest <= most)
        for part, key in left:
            self._leave(schema, [part], path, key)
        return (
            schema if holds_lengths else self._leave(schema, parts, path, "minLength", "maxLength")
        )

    def _integer(self, parts: Sequence[Part], path: str) -> Schema | None:
        least = max(whole_bounds(parts, "minimum", "exclusiveMinimum", 1), default=None)
        most = min(whole_bounds(parts, "maximum", "exclusiveMaximum", -1), default=None)
        if least is not None and most is not None and most < least:
            return None
        schema: Schema = {"type": "integer"}
        if (least or 0) > _LARGEST or (most or 0) < -_LARGEST:
            self._leave(schema, parts, path, *NUMBER_BOUNDS)
        else:
            schema |= {} if least is None else {"minimum": max(least, -_LARGEST)}
            schema |= {} if most is None else {"maximum": min(most, _LARGEST)}
        stepped = [part for part in parts if part.schema.get("multipleOf", 1) != 1]
        return self._leave(schema, stepped, path, "multipleOf")
