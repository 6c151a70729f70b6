"""Turns a file of documents into extraction tasks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
import re
from typing import Any

from ...llama.schemas.checking import Checker, SchemaError, describe
from ...llama.schemas.safe import make_safe
from ..exams import extraction
from ..exams.tasks import Task
from .entries import NOTE_KEYS, tags_of
from .source import Items, Node, Pairs, SuiteError, Text, as_data, as_fields, as_list, as_text
from .values import flag_of

KEY = "documents"
MAX_ITEMS = 100

_SHARED_KEYS = ("schema", "tags")
_KEYS = ("text", "expect", "id", *_SHARED_KEYS, *NOTE_KEYS)
_TYPED_NUMBER = re.compile(r"-?(?:\d{1,3}(?: \d{3}){1,4}|\d{1,15})(?:\.\d{1,15}|,\d{1,2})?")


def read_documents(file: Pairs, label: str) -> Iterator[tuple[Task, Node]]:
    """Yield each document's task with its place in the file."""
    shared, checkers = as_fields(file, (KEY, *_SHARED_KEYS)), dict[int, Checker]()
    for number, entry in enumerate(filter(None, as_list(shared.pop(KEY, None))), start=1):
        fields = shared | (own := as_fields(entry, _KEYS))
        if lacking := [key for key in ("text", "schema", "expect") if key not in fields]:
            raise SuiteError(f"A document needs `{lacking[0]}`.", entry)
        if not isinstance(written := fields["schema"], Pairs):
            raise SuiteError("A JSON Schema belongs here, written as YAML or JSON.", written)
        try:
            if id(written) not in checkers:
                checkers[id(written)] = Checker(_as_json(written))
            expected = _expected(fields["expect"], checkers[id(written)])
            make_safe(checkers[id(written)], extraction.bounds_of(expected))
        except SchemaError as err:
            raise SuiteError(f"This schema can't be used: {err}.", written) from err
        tags = tags_of(Items([*as_list(shared.get("tags")), *as_list(own.get("tags"))]))
        name = str(as_text(fields["id"])) if "id" in fields else f"{label}-{number}"
        text = as_text(fields["text"]).written
        yield extraction.task_of(name, text, _as_json(written), expected, tags), entry


def _as_json(node: Node, key: str = "") -> Any:
    if isinstance(node, Pairs):
        return {name.written: _as_json(value, name) for name, value in node.items()}
    if isinstance(node, Items):
        return [_as_json(item, key) for item in node]
    value = as_data(node)
    if value is None and key == "type":
        # `type: [string, null]` is how people write it.
        return "null"
    return node.written if isinstance(value, str) else value


def _expected(node: Node, checker: Checker) -> Any:
    """Return the right answer, with each plain value read as the type that the schema wants."""
    if not isinstance(node, Pairs | Items):
        raise SuiteError("`expect` takes the fields with their right values.", node)
    expected = _plain_values(node)
    if extraction.bounds_of(expected).items > 2 * MAX_ITEMS:
        raise SuiteError(f"A list in `expect` has at most {MAX_ITEMS} items.", node)
    for path in _wrong_places(checker, expected):
        if isinstance(leaf := _at(node, path), Text) and leaf.is_plain:
            holder = _at(expected, path[:-1])
            for holder[path[-1]] in (*_readings(leaf), as_data(leaf)):
                if path not in _wrong_places(checker, expected):
                    break
    if errors := checker.errors(expected):
        place = _at(node, errors[0].absolute_path)
        raise SuiteError(f"`expect` does not fit the schema: {describe(errors[0])}.", place)
    return expected


def _plain_values(node: Node) -> Any:
    if isinstance(node, Pairs):
        return {name.written: _plain_values(value) for name, value in node.items()}
    return [*map(_plain_values, node)] if isinstance(node, Items) else as_data(node)


def _wrong_places(checker: Checker, value: Any) -> set[tuple[str | int, ...]]:
    errors = checker.errors(value)
    for error in errors:
        errors += error.context or ()
    return {tuple(error.absolute_path) for error in errors if error.absolute_path}


def _at(holder: Any, path: Sequence[str | int]) -> Any:
    for step in path:
        is_a_node = isinstance(holder, Pairs)
        holder = holder[Text(str(step), 0) if is_a_node else step]
    return holder


def _readings(text: Text) -> Iterator[Any]:
    if text:
        yield str(text)
    if _TYPED_NUMBER.fullmatch(text):
        yield as_data(Text(text.replace(" ", "").replace(",", "."), text.line))
    with suppress(SuiteError):
        yield flag_of(text)
