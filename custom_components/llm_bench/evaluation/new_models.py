"""Decides which runs a night needs. This blocks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from ..llama.client import Catalogue, Footprint
from .cards import Card, card_of, latest_results
from .run import MODEL_REPLACED, Nightly, Run, RunError, Status
from .store import RunStore

MAX_FAILURES = 3
"""A file that is still being copied fails once, and a broken one every time."""


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """Which models a night is about."""

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    force: bool = False

    def takes(self, model: str) -> bool:
        """Match a word anywhere in the name, and a pattern against the whole."""

        def matches(pattern: str) -> bool:
            own, name = (one.strip().casefold().removesuffix(".gguf") for one in (pattern, model))
            return own in name or fnmatchcase(name, own)

        is_included = not self.include or any(map(matches, self.include))
        return is_included and not any(map(matches, self.exclude))


@dataclass
class Agenda:
    """What a night will do."""

    runs: list[Run] = field(default_factory=list)
    """The current model's comes first, if it needs one."""
    given_up: list[str] = field(default_factory=list)


class Planner:
    """Holds a server's models against the stored results of one plan."""

    def __init__(self, template: Run, store: RunStore, loaded: Mapping[str, Footprint]) -> None:
        """Take a run of the wanted suites and settings."""
        own = card_of(template)
        self._template, self._store, self._versions = template, store, own.versions
        self._cards = [
            card
            for card in store.cards()
            if (card.server, card.plan) == (own.server, own.plan)
            and (card.nightly or card.status is Status.FINISHED)
        ]
        self._results = latest_results(self._cards, own.plan)
        self._identities = {model: one.identity for model, one in loaded.items()}

    def agenda(self, catalogue: Catalogue, current: str, wanted: Wanted) -> Agenda:
        """Return the runs to start or to go on with. `current` is the agent's model."""
        agenda, due = Agenda(), []
        for model in filter(wanted.takes, sorted({*catalogue.models} - catalogue.unready)):
            if not wanted.force and self._failures(model) >= MAX_FAILURES:
                agenda.given_up.append(model)
            elif wanted.force or self._is_due(model):
                due.append(model)
        baseline = self._comparable(current)
        if catalogue.router and due and (current in due or not baseline or self._is_due(current)):
            due, baseline = [current, *(one for one in due if one != current)], None
        if baseline:
            # A copy of the user's house differs every night, and a pair needs the same cases.
            self._template = self._like(self._store.load(baseline.run_id)[0])
        baseline_id = baseline.run_id if baseline else None
        for model in due:
            run = self._unfinished(model) or self._anew(model)
            run.nightly = Nightly(
                baseline=baseline_id, failures=run.nightly.failures if run.nightly else 0
            )
            agenda.runs.append(run)
            if catalogue.router and model == current:
                self._template, baseline_id = self._like(run), run.run_id
        return agenda

    def unchecked(self, catalogue: Catalogue, wanted: Wanted) -> Iterator[str]:
        """Yield the models with a result whose files can be seen only by loading them."""
        for model in filter(wanted.takes, catalogue.models):
            if model in self._results and model not in self._identities:
                yield model

    def _of(self, model: str) -> list[Card]:
        """Return the runs of the file that has this name now, as far as is known."""
        own, identity = (
            [one for one in self._cards if one.model == model],
            self._identities.get(model),
        )
        return [one for one in own if not (identity and one.identity) or one.identity == identity]

    def _is_due(self, model: str) -> bool:
        return not (own := self._of(model)) or own[-1].status is not Status.FINISHED

    def _failures(self, model: str) -> int:
        count = 0
        for card in self._of(model):
            count = (
                0
                if card.status is Status.FINISHED
                else count + (card.nightly or Nightly()).failures
            )
        return count

    def _comparable(self, model: str) -> Card | None:
        card = self._results.get(model)
        if card and not card.is_pruned and card.versions == self._versions:
            with suppress(RunError):
                self._store.load(card.run_id)
                return card
        return None

    def _unfinished(self, model: str) -> Run | None:
        card = next(reversed(self._of(model)), None)
        if not card or card.status is Status.FINISHED or card.is_pruned:
            return None
        if card.versions != self._versions or (card.failure and card.failure.key == MODEL_REPLACED):
            return None
        with suppress(RunError):
            run = self._store.load(card.run_id)[0]
            is_first = model == self._template.model
            return run if is_first or run.suites == self._template.suites else None
        return None

    def _like(self, run: Run) -> Run:
        return replace(self._template, suites=run.suites)

    def _anew(self, model: str) -> Run:
        settings = self._template.settings
        generation = replace(settings.generation, model=model)
        return self._template.anew(settings=replace(settings, generation=generation))
