"""Reads a model's JSON, and checks it against a schema as it was given. This blocks."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
import json
import re
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, exceptions, validators
import orjson
from referencing import Registry
from referencing.exceptions import Unresolvable
import regex

type Schema = dict[str, Any]

MAX_SCHEMA_BYTES = 256 * 1024

_YEAR = "([1-9][0-9]{3}|0[0-9]{2}[1-9])"
_LEAP_YEAR = "([1-9][0-9](0[48]|[2468][048]|[13579][26])|([2468][048]|[13579][26])00)"
_DAY = "((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
_DATE = f"({_YEAR}-{_DAY}|{_LEAP_YEAR}-02-29)"
CLOCK = "([01][0-9]|2[0-3]):[0-5][0-9]"
_TIME = rf"{CLOCK}:[0-5][0-9](\.[0-9]{{1,9}})?([Zz]|[+-]{CLOCK})"
_BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
FORMATS = {
    "date": _DATE,
    "time": _TIME,
    "date-time": f"{_DATE}[Tt]{_TIME}",
    "email": r"[\w.%+-]+@[\w.-]+",
    "ipv4": rf"{_BYTE}(\.{_BYTE}){{3}}",
    "ipv6": None,
    "uuid": "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",
}
"""The formats that are checked, each with a pattern for the grammar. Others are mere notes."""

_MATCH_SECONDS, _MAX_MESSAGE = 1, 200
_FENCED = re.compile(r"```\w*(.*?)```", re.DOTALL)


class SchemaError(Exception):
    """A schema can't be used."""


class Checker:
    """One schema. It fetches nothing, whatever a `$ref` names."""

    def __init__(self, schema: Schema) -> None:
        """Raise SchemaError if this is no schema, or too large."""
        try:
            if len(orjson.dumps(schema)) > MAX_SCHEMA_BYTES:
                raise SchemaError(f"it is over {MAX_SCHEMA_BYTES // 1024} KiB")
            is_named = isinstance(schema.get("$schema"), str)
            draft: Any = validators.validator_for(schema if is_named else {}, Draft202012Validator)
            draft.check_schema(schema, format_checker=None)
        except exceptions.SchemaError as err:
            raise SchemaError(describe(err)) from err
        except (orjson.JSONEncodeError, RecursionError) as err:
            raise SchemaError("it is nested too deeply, or has a number too large") from err
        self.draft: str = draft.ID_OF(draft.META_SCHEMA) or ""
        # With it, a `$ref` to the root would bring the stock validator back.
        self.schema = {key: value for key, value in schema.items() if key != "$schema"}
        self.validator = _extended(draft)(
            self.schema, registry=Registry(), format_checker=_format_checker()
        )

    def errors(self, value: Any) -> list[exceptions.ValidationError]:
        """Return what is wrong with a value, or raise SchemaError."""
        try:
            return list(self.validator.iter_errors(value))
        except (Unresolvable, RecursionError, regex.error, re.error) as err:
            raise SchemaError(str(err)[:_MAX_MESSAGE]) from err

    def problem(self, value: Any) -> str | None:
        """Say what is most wrong with a value."""
        error = exceptions.best_match(self.errors(value))
        return describe(error) if error else None


def checker_of(schema: Schema) -> Checker:
    """Return a shared checker for a schema that is known to be one. Making it is slow."""
    return _shared_checker(json.dumps(schema))


@lru_cache(maxsize=32)
def _shared_checker(text: str) -> Checker:
    return Checker(json.loads(text))


def describe(error: exceptions.ValidationError | exceptions.SchemaError) -> str:
    """Return the place and the cause. Its end is kept, since it starts with the whole value."""
    message = error.message
    if len(message) > _MAX_MESSAGE:
        message = f"{message[: _MAX_MESSAGE // 2]}…{message[-_MAX_MESSAGE // 2 :]}"
    return f"{error.json_path}: {message}"


def read_json(text: str) -> Any:
    """Return the value in a reply, even amid a fence or prose, or raise ValueError."""
    spans = [(text.find(pair[0]), text.rfind(pair[1])) for pair in ("{}", "[]")]
    bracketed = (text[start : end + 1] for start, end in sorted(spans) if 0 <= start < end)
    for candidate in (text, *_FENCED.findall(text)[:1], *bracketed):
        with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
            # It reads deeper nesting than it writes, and the value goes out again.
            orjson.dumps(value := orjson.loads(candidate))
            return value
    raise ValueError("the reply is not JSON")


@cache
def _extended(draft: Any) -> Any:
    own = {"pattern": _pattern, "multipleOf": _multiple_of}
    return validators.extend(draft, own)  # type: ignore[no-untyped-call]


def _pattern(validator: Any, pattern: str, value: Any, schema: Schema) -> Iterator[Exception]:
    """Match with a time limit: a model's looping text can keep a pattern busy for years."""
    with suppress(TimeoutError):
        if not isinstance(value, str) or regex.search(pattern, value, timeout=_MATCH_SECONDS):
            return
    yield exceptions.ValidationError(f"{value!r} does not match {pattern!r}")


def _multiple_of(validator: Any, step: float, value: Any, schema: Schema) -> Iterator[Exception]:
    """Divide as decimals: in binary, 19.99 is no multiple of 0.01."""
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield exceptions.ValidationError(f"{value!r} is not a multiple of {step}")


@cache
def _format_checker() -> FormatChecker:
    """Name the formats, or a score would depend on which optional libraries are installed."""
    times = ("time", "date-time")
    checker = FormatChecker(FORMATS.keys() - times)
    for name in times:
        matches = re.compile(FORMATS[name] or "").fullmatch
        checker.checks(name)(
            lambda value, matches=matches: not isinstance(value, str) or bool(matches(value))
        )
    return checker
