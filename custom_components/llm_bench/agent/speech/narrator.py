"""Decides which of the model's sentences are spoken, and what the agent says in their place."""

from ...language.clauses import Mood
from ...language.lexicon import lexicon_for
from ...language.meanings import Mark, Unit
from ...language.phrases import Phrases, SpeechPhrases
from ...language.reading import find_terms
from ...language.term import Term
from ...language.words import Form
from ..calls.stop import Reason, Stop
from ..conduct import Ending
from ..ledger import Ledger
from .claims import Saying, classify, is_a_tale
from .orders import clear_orders, needs_no_action
from .plain import plain, sentences
from .report import report_steps, report_stop, report_timer
from .shortfalls import device_faults, shortfalls
from .wording import Wording

_HONEST_WITHOUT_ACTION = (Saying.QUESTION, Saying.REFUSAL)


class Narrator:
    """Speaks for one turn in a language that has phrases."""

    def __init__(self, ledger: Ledger, phrases: Phrases, speech: SpeechPhrases) -> None:
        """Speak from a ledger that is still being written."""
        self._ledger, self._phrases, self._hearing = ledger, phrases, ledger.hearing
        self._wording = Wording(speech, phrases.language, ledger.hearing.index)
        requests = self._hearing.reading.requests
        self._wants_action = any(
            r.is_active and (r.verbs or r.things or r.has(Mark.WISH)) for r in requests
        )
        self._asks = any(request.mood is Mood.QUESTION for request in requests)
        terms = self._hearing.reading.terms
        self._wants_errand = not self._asks and any(Mark.ERRAND in term.marks for term in terms)
        self._expects_no_state = self._wants_errand or (
            not self._asks and any(term.kinds for term in terms)
        )
        self._asks_about_the_past = (
            self._asks and not self._wants_action and any(t.verb_form is Form.PAST for t in terms)
        )
        self._about_temperature = self._asks and any(
            Unit.DEGREES in term.units or "climate" in term.aspects
            for term in self._hearing.reading.terms
        )

    def while_streaming(self, text: str) -> str | None:
        """Return a sentence as it may be spoken at once, or None if it has to wait."""
        if self._wants_action or self._ledger.has_tried or self._is_claim(sentence := plain(text)):
            return None
        return self._polished([sentence])

    def is_empty_claim(self, text: str) -> bool:
        """Tell whether a reply with no call passes for an action."""
        if self._ledger.has_tried:
            return False
        said = sentences(plain(text))
        return self._wants_action and (any(map(self._is_claim, said)) or self._dodges(said))

    def conclude(self, text: str, *, after_claim: bool) -> Ending:
        """Return the rest of the speech, from the model's last text and the ledger."""
        ledger, said = self._ledger, sentences(plain(text))
        if not ledger.has_tried:
            honest = [sentence for sentence in said if not self._is_claim(sentence)]
            if honest == said and not self._dodges(said) and (said or not after_claim):
                return Ending(self._polished(said))
            if self._asks and honest:
                return Ending(self._polished(honest))
            return Ending(self._admission(), refused=True)
        question = self._question()
        faults = shortfalls(self._wording, ledger, asks_back=bool(question))
        kept = self._kept(said, all_is_well=not faults and not question)
        if not ledger.has_acted and any(one.endswith("?") for one in kept):
            faults = device_faults(self._wording, ledger)
        parts = [*self.deeds(), *faults, self._polished(kept), question]
        speech = plain(" ".join(filter(None, parts)))
        if not speech and not ledger.has_acted:
            speech, faults = self._wording.phrases.refusals["not_asked"], ["nothing"]
        refused = bool(faults) and not ledger.has_acted and not speech.endswith("?")
        return Ending(speech or self._phrases.done, refused=refused)

    def deeds(self) -> list[str]:
        """Return the sentences for all that was done to devices and timers."""
        timers = [report_timer(self._wording, plan) for plan in self._ledger.timers]
        return [*report_steps(self._wording, self._ledger.done), *timers]

    def _terms(self, sentence: str) -> list[Term]:
        index = self._hearing.index
        lexicon = lexicon_for(sentence, self._hearing.language)
        if lexicon is index.lexicon:
            return index.terms(sentence)
        return find_terms(lexicon.words(sentence), lexicon)

    def _saying(self, sentence: str) -> Saying:
        return classify(self._terms(sentence))

    def _is_claim(self, sentence: str) -> bool:
        ledger, saying = self._ledger, classify(terms := self._terms(sentence))
        if saying is Saying.ERRAND:
            return self._wants_errand
        if saying is Saying.STATE and self._wants_action:
            return ledger.has_tried or not (self._asks or needs_no_action(self._hearing))
        if saying is Saying.STATE:
            # «Газ перекрыт» after «пахнет газом» is no answer to a question.
            return self._expects_no_state and not ledger.has_looked
        if saying is not Saying.CLAIM or self._wants_action:
            return saying is Saying.CLAIM
        # «Да, запер» may tell of an earlier turn.
        return not (is_a_tale(terms) or (self._asks_about_the_past and self._hearing.touched))

    def _dodges(self, said: list[str]) -> bool:
        """Tell whether the answer to an order neither asks nor refuses: «Конечно!»."""
        if (
            not said
            or not clear_orders(self._hearing)
            or self._asks
            or needs_no_action(self._hearing)
        ):
            return False
        return not any(self._saying(sentence) in _HONEST_WITHOUT_ACTION for sentence in said)

    def _kept(self, said: list[str], *, all_is_well: bool) -> list[str]:
        """Return the model's sentences that the ledger neither repeats nor contradicts."""
        ledger = self._ledger
        # Only the model can tell what a script or another API has answered.
        if ledger.others and all_is_well:
            return said
        if self._question():
            return []
        is_talk = not any(scope.request.is_active for scope in self._hearing.scopes)
        if self._asks or is_talk:
            # After a stopped call, «Свет включён» is an answer only if the model has looked.
            knows = ledger.has_looked and (all_is_well or is_talk)
            claims = (Saying.CLAIM,) if knows else (Saying.CLAIM, Saying.STATE)
            return [one for one in said if self._saying(one) not in claims]
        if all_is_well:
            has_more = ledger.has_unread_words()
            return [
                one
                for one in said
                if has_more and self._saying(one) is Saying.OTHER and len(said) > 1
            ]
        return [
            one
            for one in said
            if (saying := self._saying(one)) in _HONEST_WITHOUT_ACTION
            and (one.endswith("?") or (ledger.others and saying is Saying.REFUSAL))
        ]

    def _question(self) -> str:
        """Return the one question that the turn ends with."""
        if choice := self._ledger.open_choice():
            return report_stop(self._wording, self._hearing.index, choice)
        return " ".join(report_steps(self._wording, self._ledger.awaiting_yes, asking=True))

    def _admission(self) -> str:
        refusals, tool_registry = self._wording.phrases.refusals, self._ledger.tool_registry
        if not tool_registry.has_tool("HassTurnOn"):
            return refusals["no_control"]
        if any(term.is_about_timers for term in self._hearing.reading.terms):
            return (
                refusals["nothing"] if self._hearing.has_timers else self._phrases.prompt.no_timers
            )
        if missing := [scope for scope in clear_orders(self._hearing) if scope.is_missing]:
            return report_stop(
                self._wording, self._hearing.index, Stop(Reason.ABSENT, "", scope=missing[0])
            )
        return refusals["nothing" if self._wants_action or self._wants_errand else "not_asked"]

    def _polished(self, said: list[str]) -> str:
        return " ".join(
            self._wording.with_units(sentence, about_temperature=self._about_temperature)
            for sentence in said
        )
