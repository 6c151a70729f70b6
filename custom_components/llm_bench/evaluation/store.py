"""Runs on disk, a folder each. Every method blocks."""

from contextlib import suppress
import os
from pathlib import Path
import re
from typing import Any

from mashumaro.codecs import BasicDecoder, BasicEncoder
import orjson

from homeassistant.util.file import WriteError, write_utf8_file_atomic

from .cards import Card, card_of
from .migration import migrate
from .run import FORMAT, Attempt, Run, RunError, Sitting, Status, Try

_RUN_ID = re.compile(r"[0-9a-z]{26}")
_RUN_FILE = "run.json"
_CASES_FILE = "cases.jsonl"
_CARD_FILE = "card.json"

_RUN_ENCODER, _RUN_DECODER = BasicEncoder(Run), BasicDecoder(Run)
_CARD_ENCODER, _CARD_DECODER = BasicEncoder(Card), BasicDecoder(Card)
ATTEMPT_ENCODER, _ATTEMPT_DECODER = BasicEncoder(Attempt), BasicDecoder(Attempt)
SITTING_ENCODER, _SITTING_DECODER = BasicEncoder(Sitting), BasicDecoder(Sitting)


class RunStore:
    """Reads and writes the runs under one folder."""

    def __init__(self, folder: Path) -> None:
        """Touch nothing yet."""
        self._folder = folder

    def save(self, run: Run) -> None:
        """Write a run's description, whole or not at all."""
        data = orjson.dumps(_RUN_ENCODER.encode(run), option=orjson.OPT_INDENT_2)
        write_whole(self._folder / run.run_id / _RUN_FILE, data)
        self._save_card(card_of(run))

    def _save_card(self, card: Card) -> None:
        write_whole(
            self._folder / card.run_id / _CARD_FILE, orjson.dumps(_CARD_ENCODER.encode(card))
        )

    def append(self, run_id: str, attempt: Try) -> None:
        """Add a case, and return once it is on the disk."""
        path = self._folder / run_id / _CASES_FILE
        try:
            with path.open("ab") as file:
                file.write(_as_line(attempt))
                file.flush()
                os.fsync(file.fileno())
        except OSError as err:
            raise RunError("cannot_write", path=path, detail=err) from err

    def keep_only(self, run_id: str, count: int) -> None:
        """Cut off whatever follows a run's first cases."""
        path = self._folder / run_id / _CASES_FILE
        try:
            with suppress(FileNotFoundError), path.open("r+b") as file:
                file.truncate(sum(len(file.readline()) for _ in range(count)))
        except OSError as err:
            raise RunError("cannot_write", path=path, detail=err) from err

    def _ids(self) -> list[str]:
        """Return the ids, which sort by time."""
        ids = (path.parent.name for path in self._folder.glob(f"*/{_RUN_FILE}"))
        return sorted(filter(_RUN_ID.fullmatch, ids))

    def latest_id(self) -> str:
        """Return the id of the newest run."""
        if not (ids := self._ids()):
            raise RunError("no_runs")
        return ids[-1]

    def cards(self) -> list[Card]:
        """Describe each run that can be read, oldest first. A missing card is made anew."""
        cards = []
        for run_id in self._ids():
            try:
                data = (self._folder / run_id / _CARD_FILE).read_bytes()
                cards.append(_CARD_DECODER.decode(orjson.loads(data)))
            except OSError, ValueError, LookupError, TypeError:
                with suppress(RunError):
                    cards.append(card_of(self.load(run_id)[0]))
                    self._save_card(cards[-1])
        return cards

    def reopen(self, run: Run) -> list[Try]:
        """Make a run ready to start or to go on, and return the cases that it has finished."""
        is_stored = (self._folder / run.run_id / _RUN_FILE).exists()
        attempts = self.load(run.run_id)[1] if is_stored else []
        # What ended with the server's going away was not finished.
        while attempts and attempts[-1].met_an_outage:
            attempts.pop()
        run.status, run.failure, run.ended, run.summary = Status.QUEUED, None, None, {}
        self.save(run)
        self.keep_only(run.run_id, len(attempts))
        return attempts

    def load(self, run_id: str, only: int | None = None) -> tuple[Run, list[Try]]:
        """Read a run with its cases, or with the one that has an index."""
        path = self._folder / run_id / _RUN_FILE
        if not _RUN_ID.fullmatch(run_id) or not path.is_file():
            raise RunError("unknown_run", run_id=run_id)
        try:
            data = orjson.loads(path.read_bytes())
            if data["format"] > FORMAT:
                raise RunError("newer_format", run_id=run_id)
            run = _RUN_DECODER.decode(migrate(data))
            path = path.with_name(_CASES_FILE)
            # What follows the last line break is a write that a crash cut short.
            lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
            return run, [*map(_from_line, lines if only is None else lines[only : only + 1])]
        except (OSError, ValueError, LookupError, TypeError) as err:
            raise RunError("damaged_run", path=path, detail=str(err)[:200]) from err


def _as_line(attempt: Try) -> bytes:
    encoder: Any = SITTING_ENCODER if isinstance(attempt, Sitting) else ATTEMPT_ENCODER
    return orjson.dumps(encoder.encode(attempt)) + b"\n"


def _from_line(line: bytes) -> Try:
    data = orjson.loads(line)
    return _SITTING_DECODER.decode(data) if "answers" in data else _ATTEMPT_DECODER.decode(data)


def write_whole(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, or raise RunError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(path), data, mode="wb")
    except (OSError, WriteError) as err:
        raise RunError("cannot_write", path=path, detail=err) from err
