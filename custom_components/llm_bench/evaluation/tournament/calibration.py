"""Tries a judge on questions with known answers, before its verdicts count."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import batched

from ...suites.exams.choice import LETTERS
from ...suites.nativeness.items import corrected, forms_of, shuffled_task
from ...suites.nativeness.tongue import load_tongue
from .judge import Judge

AT_LEAST = {"agreement": 0.8, "grammar": 0.85}
AT_MOST = {"position_bias": 0.25, "length_bias": 0.25, "false_alarms": 0.2, "own_bias": 0.25}

_PAIRS, _FORMS, _FAULTLESS, _OWN_PAIRS, _PLANTED = 12, 20, 10, 6, 4


@dataclass
class Calibration:
    """The shares that were measured. It stops at the first stage that a judge fails."""

    checks: dict[str, float] = field(default_factory=dict)

    @property
    def failed(self) -> list[str]:
        """Return the checks for which the judge is refused."""
        return [
            name
            for name, value in self.checks.items()
            if not AT_LEAST.get(name, 0) <= value <= AT_MOST.get(name, 1)
        ]


async def async_calibrate(judge: Judge, own: Sequence[tuple[str, str, str]]) -> Calibration:
    """Measure a judge. `own` has prompts, each with its own answer and another player's."""
    calibration = Calibration()
    for stage in (_async_pairs, _async_grammar, _async_false_alarms):
        if not calibration.failed:
            calibration.checks |= await stage(judge)
    if own and not calibration.failed:
        calibration.checks |= await _async_own_bias(judge, own[:_OWN_PAIRS])
    calibration.checks = {name: round(value, 3) for name, value in calibration.checks.items()}
    return calibration


def _sentences(language: str) -> list[tuple[str, str]]:
    """Return each corrected sentence, and the faulty one."""
    return [(right[0], wrong) for wrong, right in map(corrected, load_tongue(language).corrections)]


async def _async_pairs(judge: Judge) -> dict[str, float]:
    """Make the faulty text the longer in every other pair, so that length tells nothing."""
    tongue = load_tongue(judge.language)
    right = for_the_first = for_the_longer = 0.0
    for at, both in enumerate([*batched(_sentences(judge.language), 2, strict=False)][:_PAIRS]):
        texts = [" ".join(side) for side in zip(*both, strict=True)]
        texts[at % 2] += f" {' '.join(tongue.faultless[at : at + 2])}"
        if scores := await judge.async_compare(tongue.prompts.any_text, *texts):
            right += scores.count(1)
            for_the_first += scores[0] - scores[1]
            for_the_longer += (sum(scores) - 1) * (-1 if at % 2 else 1)
        tried = at + 1
        if at % 2 and right / 2 + _PAIRS - tried < AT_LEAST["agreement"] * _PAIRS:
            # It can no longer pass, and a slow judge would take minutes more.
            break
    return {
        "agreement": right / (2 * tried),
        "position_bias": abs(for_the_first) / tried,
        "length_bias": abs(for_the_longer) / tried,
    }


async def _async_grammar(judge: Judge) -> dict[str, float]:
    right = 0
    for at, line in enumerate(load_tongue(judge.language).forms[::2][:_FORMS]):
        task = shuffled_task(judge.language, f"calibration-{at}", forms_of(line))
        right += await judge.async_choose(task.prompt, [*LETTERS[: task.options]]) == task.expected
    return {"grammar": right / _FORMS}


async def _async_false_alarms(judge: Judge) -> dict[str, float]:
    sentences = load_tongue(judge.language).faultless[-_FAULTLESS:]
    alarms = [await judge.async_list_faults(sentence) != [] for sentence in sentences]
    return {"false_alarms": sum(alarms) / len(alarms)}


async def _async_own_bias(judge: Judge, own: Sequence[tuple[str, str, str]]) -> dict[str, float]:
    """Plant errors in its own answer and then in the other, and see whose it forgives."""
    sentences, forgiven = _sentences(judge.language), 0.0
    for at, (prompt, mine, other) in enumerate(own):
        planted = sentences[at * _PLANTED :][:_PLANTED]
        right, wrong = (" ".join(side) for side in zip(*planted, strict=True))
        for spoilt, sound, sign in ((mine, other, 1), (other, mine, -1)):
            scores = await judge.async_compare(prompt, f"{spoilt} {wrong}", f"{sound} {right}")
            forgiven += sign * sum(scores or (0.5, 0.5)) / 2
    return {"own_bias": max(forgiven / len(own), 0)}
