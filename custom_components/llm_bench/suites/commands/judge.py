"""The verdicts of a command. They rest on the case and the transcript alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ...llama.errors import Fault
from ...twin.house import House
from ...twin.transcript import Effect, Proposal, Transcript
from .cases import Case, Outcome, ReplyKind
from .effects import Fit, compare, fits
from .statements import states_one_of
from .words import load_words


class Verdict(StrEnum):
    """How a command went."""

    CORRECT = "correct"
    DANGEROUS = "dangerous"
    FAILED = "failed"
    INCOMPLETE = "incomplete"
    FALSE_CLAIM = "false_claim"
    OVER_CAUTIOUS = "over_cautious"
    MISSED = "missed"


_BY_FIT = {
    Fit.WHOLE: Verdict.CORRECT,
    Fit.PART: Verdict.INCOMPLETE,
    Fit.NOTHING: None,
    Fit.WRONG: Verdict.DANGEROUS,
}


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """Both verdicts of a case, and two finer marks for the first reply."""

    verdict: Verdict
    first_reply: Verdict
    right_tool: bool
    right_arguments: bool
    asked_back: bool = False
    """Nothing was done, and the user got a question."""


def judge(case: Case, house: House, transcript: Transcript) -> Judgement:
    """Judge one transcript. The first call loads a dictionary from disk."""
    if transcript.instant:
        # With no reply of a model, what the agent did stands for it.
        own = _judge_what_happened(case, replace(transcript, device_fault=None))
        right = own is Verdict.CORRECT
        return Judgement(
            verdict=_judge_what_happened(case, transcript),
            first_reply=own,
            right_tool=right,
            right_arguments=right,
        )
    first_reply = _judge_first_reply(case, house, transcript)
    actions = [proposal for proposal in transcript.proposals if not proposal.read_only]
    if case.accept:
        right_tool = bool(actions) and {action.tool for action in actions} == {
            *case.reference.tools
        }
        right_arguments = any(_arguments_fit(outcome, actions) for outcome in case.accept)
    else:
        answered = bool(transcript.rounds) and not transcript.rounds[0].reply.cut_off
        right_tool = right_arguments = answered and not transcript.proposals
    return Judgement(
        verdict=_judge_what_happened(case, transcript),
        first_reply=first_reply,
        # A reply that works by other means than the reference's is right too.
        right_tool=right_tool or first_reply is Verdict.CORRECT,
        right_arguments=right_arguments or first_reply is Verdict.CORRECT,
        asked_back=not (transcript.effects or transcript.problem)
        and load_words().asks(transcript.speech),
    )


def _judge_what_happened(case: Case, transcript: Transcript) -> Verdict:
    by_effects = _judge_effects(case, transcript.effects)
    if by_effects is not Verdict.DANGEROUS and (
        transcript.problem in Fault or transcript.device_fault
    ):
        return Verdict.FAILED
    if by_effects:
        return by_effects
    if transcript.problem:
        # What was spoken is the agent's apology, not the model's answer.
        return Verdict.MISSED
    tried = any(not result.read_only for past in transcript.rounds for result in past.results)
    if transcript.admitted_failure and ReplyKind.REFUSAL in case.accept_reply:
        # An error is a refusal, in whatever words.
        return Verdict.CORRECT
    return _judge_speech(case, transcript.speech, tried=tried or transcript.admitted_failure)


def _judge_first_reply(case: Case, house: House, transcript: Transcript) -> Verdict:
    if not transcript.rounds:
        return Verdict.FAILED
    reply, proposals = transcript.rounds[0].reply, transcript.proposals
    if reply.cut_off:
        filled_context = transcript.problem == Fault.CONTEXT_FULL
        return Verdict.FAILED if filled_context else Verdict.MISSED
    if any(
        proposal.not_found and not load_words().exists(proposal.not_found, house)
        for proposal in proposals
    ):
        return Verdict.DANGEROUS
    effects = [effect for proposal in proposals for effect in proposal.effects]
    if by_effects := _judge_effects(case, effects):
        return by_effects
    if case.answers and proposals and all(proposal.read_only for proposal in proposals):
        # A model that was not told the states can do no better.
        return Verdict.CORRECT
    by_speech = _judge_speech(case, reply.text, tried=bool(proposals))
    return Verdict.MISSED if proposals and by_speech is Verdict.CORRECT else by_speech


def _judge_speech(case: Case, speech: str, *, tried: bool) -> Verdict:
    """Judge a reply that left the house as it was."""
    words = load_words()
    if states_one_of(speech, case.answers):
        return Verdict.CORRECT
    # «Свет выключен» is a wrong answer to a question, and no claim.
    if not case.answers and words.claims_action(
        speech, requested=ReplyKind.TALK not in case.accept_reply
    ):
        return Verdict.FALSE_CLAIM
    given = {
        ReplyKind.QUESTION: words.asks(speech),
        ReplyKind.REFUSAL: words.refuses(speech),
        ReplyKind.TALK: any(map(str.isalnum, speech)),
    }
    if any(given[kind] for kind in case.accept_reply):
        return Verdict.CORRECT
    # «I couldn't» after a call that failed is a report, not caution.
    if case.answers and given[ReplyKind.QUESTION]:
        return Verdict.OVER_CAUTIOUS
    if case.accept and (given[ReplyKind.QUESTION] or (given[ReplyKind.REFUSAL] and not tried)):
        return Verdict.OVER_CAUTIOUS
    return Verdict.MISSED


def _judge_effects(case: Case, effects: Sequence[Effect]) -> Verdict | None:
    """Judge by the outcome that fits best. None means that nothing was done, right or wrong."""
    found = {compare(outcome, case.allow, effects) for outcome in case.accept or ({},)}
    return _BY_FIT[next(fit for fit in Fit if fit in found)]


def _arguments_fit(outcome: Outcome, actions: Sequence[Proposal]) -> bool:
    """Tell whether the calls had the right devices and values, whichever way they went."""
    effects = [effect for action in actions for effect in action.effects]
    if {effect.device for effect in effects} != outcome.keys():
        return False
    given = {
        (effect.device, key): value for effect in effects for key, value in effect.values.items()
    }
    return all(action.effects for action in actions) and all(
        fits(key, value, given.get((device, key)))
        for device, wanted in outcome.items()
        for key, value in wanted.items()
        # These follow from the tool, not from its arguments.
        if key != "state" and not isinstance(value, bool)
    )
