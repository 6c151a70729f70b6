"""Evidence for an action in a language with no word lists, from Home Assistant's own sentences."""

from dataclasses import replace

from hassil.recognize import RecognizeResult

from homeassistant.components import conversation

from ...language.clauses import Mood
from ...language.meanings import Mark, Verb
from ...language.request import Reading, Request
from ...language.term import Term
from ...language.words import Word
from ..calls.tools import MOVING_DOMAINS, TURN_OFF, TURN_ON
from ..home import kinds
from .hearing import Hearing


async def async_recognise(
    user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> list[RecognizeResult]:
    """Return the sentences that the words match exactly, the best first, and run none."""
    results: list[RecognizeResult] = []

    def note_and_reject(result: RecognizeResult) -> bool:
        results.append(result)
        return True

    await conversation.async_handle_intents(
        chat_log.hass, user_input, chat_log, intent_filter=note_and_reject
    )
    return results


async def async_with_recognised(
    hearing: Hearing, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> Hearing:
    """Put the direction and the reach of a recognised sentence in place of a bare reading."""
    results = await async_recognise(user_input, chat_log)
    if len(results) != 1 or results[0].intent.name not in (TURN_ON, TURN_OFF):
        return hearing
    request = _as_request(hearing, results[0])
    return replace(hearing, reading=Reading(request.terms, (request,)))


def _as_request(hearing: Hearing, result: RecognizeResult) -> Request:
    slots = {name: entity.value for name, entity in result.entities.items()}
    domain = str(slots.get("domain") or result.context.get("domain"))
    names = [str(slots[key]) for key in ("name", "area", "floor") if key in slots]
    terms = [term for name in names for term in hearing.index.terms(name)]
    if "name" not in slots:
        kind = kinds.OF_CLASS.get(str(slots.get("device_class")))
        word = Word(domain, {}, plural=True)
        terms.append(Term([word], kinds={kind} if kind else set(kinds.OF_DOMAIN.get(domain, ()))))
    if not names:
        terms.append(Term([Word("", {})], {Mark.EVERYWHERE}))
    on, off = Verb.ON, Verb.OFF
    if domain == "lock":
        on, off = Verb.LOCK, Verb.UNLOCK
    elif domain in MOVING_DOMAINS:
        on, off = Verb.OPEN, Verb.CLOSE
    verbs = frozenset({on if result.intent.name == TURN_ON else off})
    return Request(mood=Mood.ORDER, verbs=verbs, terms=tuple(terms), outright=True)
