"""The tables of `scripts/bench model`."""

from collections.abc import Mapping, Sequence
from statistics import mean, median

from custom_components.llm_bench.evaluation.marking import Marked
from custom_components.llm_bench.evaluation.summary import Judged
from custom_components.llm_bench.suites.commands.cases import Part
from custom_components.llm_bench.suites.commands.judge import Verdict
from custom_components.llm_bench.twin.transcript import Transcript

from ..markdown import print_table
from ..speed.agents import compute_modelled_seconds
from .recording import Recording

_MAX_WARM_TOKENS = 400

type Results = Mapping[str, Sequence[Judged]]
"""The scored cases of one suite, by agent."""


def print_accuracy(suite_name: str, results: Results) -> None:
    """Print each agent's verdicts and tokens."""
    rows = []
    for agent, cases in results.items():
        scores = [case.judgement for case in cases]
        transcripts = [case.attempt.transcript for case in cases if case.attempt.transcript.rounds]
        prompts = [transcript.rounds[0].reply.tokens for transcript in transcripts]
        written = [
            sum(round_.reply.tokens.written for round_ in transcript.rounds)
            for transcript in transcripts
        ]
        rows.append(
            (
                agent,
                len(cases),
                *(
                    sum(score.verdict is verdict for score in scores)
                    for verdict in (Verdict.CORRECT, Verdict.DANGEROUS, Verdict.FAILED)
                ),
                *(
                    sum(score.first_reply is verdict for score in scores)
                    for verdict in (Verdict.CORRECT, Verdict.DANGEROUS)
                ),
                max((tokens.read + tokens.cached for tokens in prompts), default="-"),
                f"{mean(written):.1f}" if written else "-",
            )
        )
    header = (
        "Agent",
        "Cases",
        "Correct",
        "Dangerous",
        "Failed",
        "First reply correct",
        "First reply dangerous",
        "Longest prompt",
        "Mean tokens written",
    )
    print_table(suite_name, header, rows)


def print_speed(suite_name: str, results: Results) -> None:
    """Print the median times of the cases that every agent answered with a warm cache."""
    warm = {
        agent: {
            case.case.id: case.attempt.transcript
            for case in cases
            if _is_warm(case.attempt.transcript)
        }
        for agent, cases in results.items()
    }
    if not (case_ids := set.intersection(*map(set, warm.values()))):
        return
    medians = {
        agent: (
            median(
                compute_modelled_seconds(
                    round_.reply.tokens for round_ in transcripts[case_id].rounds
                )
                for case_id in case_ids
            ),
            median(transcripts[case_id].seconds for case_id in case_ids),
        )
        for agent, transcripts in warm.items()
    }
    baseline = medians.get("llama_cpp")
    print_table(
        f"{suite_name}: median seconds of {len(case_ids)} warm cases",
        ("Agent", "Modelled", "Measured"),
        (
            (
                agent,
                *(
                    f"{value:.2f}" + (f" ({baseline[index] / value:.1f}x)" if baseline else "")
                    for index, value in enumerate(values)
                ),
            )
            for agent, values in medians.items()
        ),
    )


def print_replies(agent: str, scored: Judged | Marked, recording: Recording) -> None:
    """Print a case with its verdicts and the model's replies. A `test` case is never shown."""
    row = scored.as_row()
    if isinstance(scored, Marked):
        print(f"\n{row['case']}: {row['verdict']}")
        print(f"  expected: {row['expected']}\n  reply: {row['answer']}")
    elif scored.case.part is not Part.TEST:
        verdicts = f"{row['first_reply']} → {row['verdict']}"
        print(f"\n{agent}: {verdicts} [{scored.case.room}] {row['input']}")
        for index, round_ in enumerate(scored.attempt.transcript.rounds):
            if record := recording.records.get(((agent, row["suite"], row["case"]), index)):
                calls = [call.name + call.arguments for call in record.reply.calls]
                denials = [event.stopped for event in round_.interventions if event.stopped]
                print(f"  {index + 1}. {record.reply.text!r}", *calls, *denials)
        print(f"  speech: {row['answer']}")


def _is_warm(transcript: Transcript) -> bool:
    # A cold prompt, or one that another room has changed, has far more than a message to read.
    return bool(transcript.rounds) and 0 < transcript.rounds[0].reply.tokens.read < _MAX_WARM_TOKENS
