"""YAML and CSV files as lists, mappings and texts that know their lines."""

from collections.abc import Collection, Iterable, Iterator
import csv
from difflib import get_close_matches
import io
from pathlib import Path
import re
from typing import Any, Self
from unicodedata import normalize

import yaml

MAX_BYTES = 2 * 2**20
_MAX_NODES, _MAX_DEPTH, _MAX_SHOWN = 300_000, 20, 60
_DELIMITERS = ",;\t"
_INTEGER, _DECIMAL = re.compile(r"-?\d{1,15}"), re.compile(r"-?\d{1,15}\.\d{1,15}")
# A cell may have a device on each line.
_NEXT_PAIR = re.compile(r"\n(?=[^\n:=]{1,200}[:=])")
_CONSTANTS = {"true": True, "false": False, "": None}


class SuiteError(Exception):
    """A mistake in a suite's file."""

    def __init__(self, cause: str, at: object = None) -> None:
        """Take the line from `at`: a number, or a node of the file."""
        super().__init__(cause)
        self.cause = cause
        self.line: int | None = at if isinstance(at, int) else getattr(at, "line", None)
        self.file: Path | None = None

    @property
    def place(self) -> str:
        """Return the file and the line."""
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class Text(str):  # noqa: SLOT000 - a subclass of str can have no slots
    """A scalar as it was typed: `on` is a word here, and no boolean."""

    line: int
    is_plain: bool
    written: str
    """With its own blanks and line breaks."""

    def __new__(cls, text: str, line: int, *, is_plain: bool = True) -> Self:
        """Leave out the blanks around it."""
        self = super().__new__(cls, " ".join(normalize("NFC", text).split()))
        self.line, self.is_plain, self.written = line, is_plain, normalize("NFC", text)
        return self


class Items(list["Node"]):
    """A list."""

    line = 0


class Pairs(dict[Text, "Node"]):
    """A mapping."""

    line = 0


type Node = Text | Items | Pairs


def fold(text: str) -> str:
    """Return a text as it is compared."""
    return " ".join(normalize("NFKC", text).casefold().replace("ё", "е").split())


def quoted(text: str) -> str:
    """Return the start of a text, for a message."""
    return f'"{text[:_MAX_SHOWN]}"'


def unknown(what: str, text: Text, known: Iterable[str]) -> SuiteError:
    """Return the error for a word that is none of the known ones."""
    near = get_close_matches(text[:_MAX_SHOWN], names := sorted({*known}), cutoff=0.6)
    hint = f" Did you mean {quoted(near[0])}?" if near else ""
    if not near and 0 < len(listed := ", ".join(names)) < _MAX_SHOWN * 4:
        hint = f" There are: {listed}."
    return SuiteError(f"{quoted(text)} is not {what}.{hint}", text)


def as_text(node: Node) -> Text:
    """Return a node that must be a scalar."""
    if not isinstance(node, Text):
        raise SuiteError("A text belongs here. Put it in quotes if it has a colon.", node)
    return node


def as_list(node: Node | None) -> list[Node]:
    """Return a list's items, or else the node alone."""
    return [*node] if isinstance(node, Items) else [node] if node else []


def as_fields(node: Node, keys: Collection[str]) -> dict[str, Node]:
    """Return a mapping that may have only these keys, without those that are left empty."""
    if not isinstance(node, Pairs):
        raise SuiteError(f"Lines such as `{next(iter(keys))}: …` belong here.", node)
    for key in node:
        if fold(key) not in keys:
            raise unknown("a key here", key, keys)
    return {fold(key): value for key, value in node.items() if value}


def as_data(node: Node) -> Any:
    """Return plain data, with numbers and booleans where they are not in quotes."""
    if isinstance(node, Pairs):
        return {str(key): as_data(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [as_data(item) for item in node]
    if node.is_plain and _INTEGER.fullmatch(node):
        return int(node)
    if node.is_plain and _DECIMAL.fullmatch(node):
        return float(node)
    return _CONSTANTS.get(node.lower(), str(node)) if node.is_plain else str(node)


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SuiteError(f"The file is over {MAX_BYTES // 2**20} MiB.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as err:
        line = err.object.count(b"\n", 0, err.start) + 1
        raise SuiteError("The file is not UTF-8. Save it as UTF-8, or CSV UTF-8.", line) from err
    except OSError as err:
        raise SuiteError(f"The file can't be read: {err.strerror}.") from err


def read_yaml(path: Path) -> Node:
    """Return a file's one document."""
    text = _read(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        documents = _Builder().build(yaml.parse(text, yaml.CSafeLoader))
    except yaml.MarkedYAMLError as err:
        line = err.problem_mark.line + 1 if err.problem_mark else None
        if line and re.match(r" *\t", [*text.split("\n"), ""][line - 1]):
            raise SuiteError(
                "YAML is indented with spaces, and this line has a tab.", line
            ) from err
        raise SuiteError(
            f"This is not YAML: {err.problem} {err.context or ''}".strip(), line
        ) from err
    except yaml.YAMLError as err:
        raise SuiteError(f"This is not YAML: {str(err).splitlines()[0]}") from err
    first, *others = [document for document in documents if document] or [Items()]
    if others:
        raise SuiteError("A second document starts here. Remove the `---` before it.", others[0])
    return first


class _Builder:
    """Builds nodes from events, so that no depth or alias can exhaust the stack or the memory."""

    def __init__(self) -> None:
        self._open: list[tuple[yaml.Event | None, list[Node], int]] = [(None, [], 0)]
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._count = 0

    def build(self, events: Iterable[Any]) -> list[Node]:
        for event in events:
            line, before = event.start_mark.line + 1, self._count
            if getattr(event, "tag", None):
                raise SuiteError(f"Tags such as {quoted(event.tag)} do not work in a suite.", line)
            if isinstance(event, yaml.CollectionStartEvent):
                self._open.append((event, [], before))
            elif isinstance(event, yaml.CollectionEndEvent):
                start, children, before = self._open.pop()
                self._add(start, _collection(start, children), before)
            elif isinstance(event, yaml.ScalarEvent):
                text = "" if event.implicit[0] and event.value in ("~", "null") else event.value
                self._add(event, Text(text, line, is_plain=event.implicit[0]), before)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self._anchors:
                    raise SuiteError(f"No anchor {quoted(str(event.anchor))} comes before.", line)
                node, size = self._anchors[event.anchor]
                self._count += size
                self._open[-1][1].append(node)
            if self._count > _MAX_NODES or len(self._open) > _MAX_DEPTH:
                raise SuiteError("The file has too many values, or nests them too deeply.", line)
        return self._open[0][1]

    def _add(self, event: Any, node: Node, count_before: int) -> None:
        self._count += 1
        if event.anchor:
            self._anchors[event.anchor] = (node, self._count - count_before)
        self._open[-1][1].append(node)


def _collection(start: Any, children: list[Node]) -> Node:
    node: Items | Pairs = Items(children)
    if isinstance(start, yaml.MappingStartEvent):
        node = pairs_of(zip(map(as_text, children[::2]), children[1::2], strict=True))
        if isinstance(merged := node.pop(Text("<<", 0), None), Pairs):
            node = Pairs(merged | node)
    node.line = start.start_mark.line + 1
    return node


def pairs_of(pairs: Iterable[tuple[Text, Node]]) -> Pairs:
    """Return a mapping. A second key would silently replace the first."""
    node, seen = Pairs(), set()
    for key, value in pairs:
        if fold(key) in seen:
            raise SuiteError(f"{quoted(key)} is given twice.", key)
        seen.add(fold(key))
        node[key], node.line = value, node.line or key.line
    return node


def read_csv(path: Path, first_column: str) -> Items:
    """Return the rows under the header, which is the first row with a certain column."""
    text = _read(path)
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter)
        if header := next((row for row in rows if first_column in map(fold, row)), None):
            return Items(_record(header, row) for row in rows if any(row))
    raise SuiteError(f"No header has a column {quoted(first_column)}.", 1)


def _rows(text: str, delimiter: str) -> Iterator[list[Text]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and text.count('"') % 2:
                raise csv.Error("a quotation mark is never closed")  # noqa: TRY301
            yield [Text(_NEXT_PAIR.sub("; ", cell), line) for cell in row]
            line = reader.line_num + 1
    except csv.Error as err:
        raise SuiteError(f"This is not CSV: {err}.", line) from err


def _record(header: list[Text], row: list[Text]) -> Pairs:
    named = [*header, *[Text("", 0)] * (len(row) - len(header))]
    if stray := [cell for name, cell in zip(named, row, strict=False) if cell and not name]:
        cause = f"{quoted(stray[0])} is under no header. Quote a cell that has `,` or `;`."
        raise SuiteError(cause, stray[0])
    record = pairs_of((name, cell) for name, cell in zip(header, row, strict=False) if name)
    record.line = row[0].line
    return record
