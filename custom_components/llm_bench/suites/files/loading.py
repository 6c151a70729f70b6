"""Finds suites by name, and reads them."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from mashumaro.codecs.yaml import yaml_decode

from ...twin.house import House
from .. import DATA
from ..commands.cases import Case, Suite
from ..exams.tasks import Exam, Task
from . import documents, ha_datasets
from .entries import KEYS, read_entry
from .outcomes import Directory
from .source import (
    Items,
    Node,
    Pairs,
    SuiteError,
    Text,
    as_fields,
    as_list,
    as_text,
    fold,
    quoted,
    read_csv,
    read_yaml,
    unknown,
)

BUILT_IN_SUITES = {"commands": DATA / "commands.yaml", "commands_hard": DATA / "commands_hard"}
EXTRACTION = "extraction"
BUILT_IN_HOUSES = ("demo", "flat", "cottage", "estate")
MINE = "mine"
MAX_CASES = 10_000

_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv")
_SHARED_KEYS = ("house", "room", "tags", "part")


class NeedsMyHouseError(Exception):
    """A suite is about the user's own house, of which no copy was given."""


def load_house(name: str) -> House:
    """Read a built-in house."""
    return yaml_decode((DATA / "houses" / f"{name}.yaml").read_text("utf-8"), House)


def load_suite(name: str) -> Suite:
    """Read a built-in suite of commands."""
    suite = read_suite(BUILT_IN_SUITES[name])
    assert isinstance(suite, Suite)
    return suite


def load_documents() -> Exam:
    """Read the built-in documents."""
    exam = read_suite(DATA / EXTRACTION)
    assert isinstance(exam, Exam)
    return exam


def list_suites(folder: Path) -> dict[str, list[Path]]:
    """Return the files and folders that each name may mean."""
    found: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*")):
        if _is_visible(path.name) and (path.is_dir() or path.suffix.lower() in _SUFFIXES):
            for name in {path.name, path.name if path.is_dir() else path.stem}:
                found.setdefault(name, []).append(path)
    return found


def _is_visible(name: str) -> bool:
    # Spreadsheets keep a lock file beside an open one.
    return not name.startswith((".", "_", "~$")) and name != ha_datasets.CARD


def read_suite(path: Path, *, mine: House | None = None, all_mine: bool = False) -> Suite | Exam:
    """Read a file, or a folder of them. With `all_mine`, every case is about the user's house."""
    files = [path]
    if path.is_dir():
        files = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in _SUFFIXES
            and all(map(_is_visible, file.relative_to(path).parts))
        ]
    reader = _Reader(mine, all_mine=all_mine)
    for file in files:
        label = file.relative_to(path).with_suffix("").as_posix() if file != path else "case"
        with _blaming(file):
            reader.read(file, label)
    with _blaming(path):
        if not (reader.cases or reader.tasks):
            raise SuiteError("There are no cases.")
        if reader.cases and reader.tasks:
            raise SuiteError("A suite has commands or documents. Give each a folder of its own.")
    if reader.tasks:
        return Exam(tasks=(*reader.tasks.values(),))
    return Suite(
        houses=_with_satellites(reader.houses, reader.cases), cases=(*reader.cases.values(),)
    )


@contextmanager
def _blaming(file: Path) -> Generator[None]:
    try:
        yield
    except SuiteError as err:
        err.file = err.file or file
        raise


def _with_satellites(
    houses: Mapping[str, Directory], cases: Mapping[str, Case]
) -> dict[str, House]:
    """Put a satellite wherever a case is said."""
    equipped = {}
    for name, directory in houses.items():
        rooms = (case.room for case in cases.values() if case.house == name and case.room)
        satellites = dict.fromkeys([*directory.house.satellites, *rooms])
        equipped[name] = replace(directory.house, satellites=(*satellites,))
    return equipped


def _gather[One: (Case, Task)](found: Iterator[tuple[One, Node]], known: dict[str, One]) -> None:
    for case, node in found:
        if case.id in known:
            raise SuiteError(f"Another case has the id {quoted(case.id)}.", node)
        if len(known) == MAX_CASES:
            raise SuiteError(f"A suite has at most {MAX_CASES} cases.", node)
        known[case.id] = case


class _Reader:
    """Gathers the cases and the houses of several files."""

    def __init__(self, mine: House | None, *, all_mine: bool) -> None:
        self.cases: dict[str, Case] = {}
        self.tasks: dict[str, Task] = {}
        self.houses: dict[str, Directory] = {}
        self._mine, self._all_mine = mine, all_mine

    def read(self, file: Path, label: str) -> None:
        is_yaml = file.suffix.lower() in _SUFFIXES[:2]
        document = read_yaml(file) if is_yaml else read_csv(file, "say")
        if isinstance(document, Pairs) and documents.KEY in map(fold, document):
            _gather(documents.read_documents(document, label), self.tasks)
        elif isinstance(document, Pairs) and Text("tests", 0) in document:
            _gather(ha_datasets.read_tasks(document, self._house_beside(file), label), self.cases)
        else:
            _gather(self._own_cases(document, label), self.cases)

    def _own_cases(self, document: Node, label: str) -> Iterator[tuple[Case, Node]]:
        shared: dict[str, Node] = {"cases": document}
        if not isinstance(document, Items):
            shared = as_fields(document, ("cases", *_SHARED_KEYS))
        for number, entry in enumerate(filter(None, as_list(shared.pop("cases", None))), start=1):
            fields = shared | (own := as_fields(entry, KEYS))
            fields["tags"] = Items([*as_list(shared.get("tags")), *as_list(own.get("tags"))])
            house = self._house(as_text(fields.get("house", Text("demo", 0))))
            for case in read_entry(fields, entry, house, f"{label}-{number}"):
                yield case, entry

    def _house(self, written: Text) -> Directory:
        if fold(written) not in (known := (*BUILT_IN_HOUSES, MINE)):
            raise unknown("a house", written, known)
        if (name := MINE if self._all_mine else fold(written)) not in self.houses:
            if (house := self._mine if name == MINE else load_house(name)) is None:
                raise NeedsMyHouseError
            self.houses[name] = Directory(name, house)
        return self.houses[name]

    def _house_beside(self, file: Path) -> Directory:
        if self._all_mine:
            raise SuiteError("These tasks have their own house, and can't be run in yours.")
        if (name := f"{file.parent.parent.name}/{file.parent.name}") not in self.houses:
            with _blaming(file.with_name(ha_datasets.FIXTURES)):
                self.houses[name] = ha_datasets.Fixtures(name, file.parent)
        return self.houses[name]
