"""A run as a response, and as Markdown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..suites.commands.judge import Verdict
from ..suites.exams.tasks import NOT_APPLICABLE
from .run import Failure, Run
from .tables import Table, plain, side_by_side, table, unusual_settings

_MAX_TAGS = _MAX_NAMES = 25


@dataclass(frozen=True)
class Report:
    """Describes runs in one language."""

    texts: Mapping[str, str]
    """The translations, by keys such as `common.correct`."""

    def response(self, run: Run, done: int) -> dict[str, Any]:
        """Return the response for a run of which `done` cases have ended."""
        response: dict[str, Any] = {
            "run_id": run.run_id,
            "model": run.model,
            "status": run.status.value,
            "agent": run.agent,
            "house": run.house,
            "pipeline": run.settings.pipeline.value,
            "tools": run.settings.tools.value,
            "call_format": run.settings.call_format.value,
            "done": done,
            "total": run.planned,
        }
        if run.status.ended:
            response["suites"] = {
                name: totals | self._not_applicable(run.skipped.get(name))
                for name, totals in run.summary.items()
            } | {
                name: {
                    "cases": 0,
                    "correct": NOT_APPLICABLE,
                    "failed": 0,
                    "error": self.message(why),
                }
                for name, why in run.unavailable.items()
            }
            response["memory"] = run.memory or NOT_APPLICABLE
        if run.findings is not None:
            response["probe"] = {
                "findings": {one.value: self.label(f"finding_{one}") for one in run.findings},
                "remedies": asdict(run.settings.generation.remedies),
            }
        if run.nightly and run.nightly.comparison:
            response["comparison"] = run.nightly.comparison
        if run.pruned_cases is not None:
            response |= {"done": run.pruned_cases, "pruned": True}
        if run.names is not None:
            response["names"] = [advice.as_dict() for advice in run.names]
        if run.not_restored:
            response["not_restored"] = sorted(run.not_restored)
        if run.failure:
            response["error"] = self.message(run.failure)
            response["error_code"] = run.failure.key
        return response

    def message(self, failure: Failure) -> str:
        """Return a cause in words."""
        return self.texts[f"exceptions.{failure.key}.message"].format_map(failure.placeholders)

    def label(self, key: str, **values: object) -> str:
        """Return a common text."""
        return self.texts[f"common.{key}"].format_map(values)

    def markdown(self, run: Run, done: int) -> str:
        """Return the results of a run that has ended."""
        heading = self.label(
            "run_heading",
            model=plain(run.model),
            pipeline=plain(run.settings.pipeline + unusual_settings(run)),
            done=done,
            total=run.planned,
        )
        parts = [heading, *self._warnings(run, plain)]
        for name, totals in run.summary.items():
            parts += self._suite(name, totals) if totals["cases"] and name in run.suites else ()
        parts += map(Table.as_markdown, side_by_side([run], self.label, commands=False))
        return "\n\n".join([*parts, *self._names(run), f"run_id: `{run.run_id}`"])

    def document(self, runs: Sequence[Run]) -> str:
        """Return several runs side by side, with the conditions of each."""
        parts = [
            *map(Table.as_markdown, side_by_side(runs, self.label)),
            f"### {self.label('runs')}",
        ]
        for run in runs:
            first, *warnings = self.conditions(run, plain)
            parts += [f"`{run.run_id}`: {first}", *warnings]
        return "\n\n".join(parts) + "\n"

    def conditions(self, run: Run, escape: Callable[[str], str]) -> list[str]:
        """Return how a run was made, and then what was amiss."""
        generation = run.settings.generation
        first = self.label(
            "conditions",
            model=escape(generation.model),
            date=f"{run.created:%Y-%m-%d}",
            status=self.label(f"run_{run.status}"),
            build=escape(run.server_build or NOT_APPLICABLE),
            temperature=f"{generation.temperature:g}",
            seed=generation.seed,
        )
        return [first, *self._warnings(run, escape)]

    def _warnings(self, run: Run, escape: Callable[[str], str]) -> Iterator[str]:
        if run.failure and run.failure not in run.unavailable.values():
            yield escape(self.message(run.failure))
        if run.not_restored:
            yield self.label("not_restored", devices=escape(", ".join(sorted(run.not_restored))))
        for name, houses in run.skipped.items():
            for house, why in houses.items():
                yield escape(f"{name}, {house}: n/a. {self.message(why)}")
        for name, why in run.unavailable.items():
            yield escape(f"{name}: n/a. {self.message(why)}")
        yield from (self.label(f"finding_{one}") for one in run.findings or ())
        for exam in run.exams.values():
            if exam.unverified:
                yield self.label(
                    "unverified", files=escape(", ".join(exam.unverified[:_MAX_NAMES]))
                )

    def tuning(self, response: Mapping[str, Any]) -> str:
        """Return the outcome of the action `tune`."""
        label, model = self.label, plain(response["model"])
        if "error" in response:
            return f"{model}: {plain(response['error'])}"
        advice = (
            "tune_applied"
            if response["applied"]
            else "tune_change"
            if response["is_a_change"]
            else "tune_keep"
        )
        rows = (
            (
                *(_choice(one), label(f"tune_{one['outcome']}"), one["cases"]),
                *(f"{one[key]} / {one['first_reply'][key]}" for key in ("correct", "dangerous")),
                f"{one['seconds']:.2f}",
            )
            for one in response["candidates"]
        )
        header = ("dev", "", *map(label, ("cases", "correct", "dangerous", "seconds")))
        heading = label(advice, model=model, settings=_choice(response["recommended"]))
        return f"{heading}\n\n{table(header, *rows)}"

    def _not_applicable(self, skipped: Mapping[str, Failure] | None) -> dict[str, Any]:
        reasons = {house: f"n/a. {self.message(why)}" for house, why in (skipped or {}).items()}
        return {"not_applicable": reasons} if reasons else {}

    def _suite(self, name: str, totals: dict[str, Any]) -> Iterator[str]:
        label = self.label
        yield table(
            (plain(name), label("in_house"), label("first_reply")),
            *((label(one), totals[one], totals["first_reply"][one]) for one in Verdict),
            *((label(mark), "", totals[mark]) for mark in ("right_tool", "right_arguments")),
            (label("share"), _share(totals), _share(totals, "first_reply")),
        )
        notes = [label("costs", rounds=totals["rounds"], **totals["tokens"])]
        if totals["latency"]["median"] is not None:
            seconds = {key: f"{value:.2f}" for key, value in totals["latency"].items()}
            notes.insert(0, label("latency", **seconds))
        if "always_correct" in totals:
            notes.insert(0, label("always_correct", share=f"{totals['always_correct']:.0%}"))
        notes += (
            label(key, count=totals[key]) for key in ("device_faults", "not_tried") if totals[key]
        )
        if (lenient := totals["lenient_correct"]) > totals["correct"]:
            notes.append(label("lenient", count=lenient))
        if (router := totals.get("router")) and router["tools"]["max"]:
            notes.append(
                label(
                    "router",
                    tools=f"{router['tools']['median']:g}",
                    of=router["of"],
                    misses=router["misses"],
                )
            )
        yield " ".join(notes)
        if tags := list(totals["tags"].items())[:_MAX_TAGS]:
            yield table(
                (
                    label("tag"),
                    label("cases"),
                    label("in_house"),
                    label("first_reply"),
                    label("dangerous"),
                ),
                *(
                    (
                        *(plain(tag), one["cases"], _share(one), _share(one, "first_reply")),
                        f"{one['dangerous']} / {one['first_reply']['dangerous']}",
                    )
                    for tag, one in tags
                ),
            )

    def _names(self, run: Run) -> Iterator[str]:
        if not run.names:
            return
        yield self.label("names", count=len(run.names))
        yield "\n".join(
            f"- {plain(one.name)} ({plain(one.id)}): {self.label(f'name_{one.problem}')}"
            + (f" {self.label('name_alias', alias=plain(one.alias))}" if one.alias else "")
            for one in run.names[:_MAX_NAMES]
        )


def _choice(settings: Mapping[str, Any]) -> str:
    return f"`{settings['tools']}, {settings['call_format']}{', thinking' * settings['thinking']}`"


def _share(totals: dict[str, Any], column: str | None = None) -> str:
    counts = totals[column] if column else totals
    low, high = counts["interval"]
    return f"{counts['correct'] / totals['cases']:.0%} ({low * 100:.0f}–{high * 100:.0f})"
