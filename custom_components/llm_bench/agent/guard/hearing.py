"""All that is known about an utterance before the model has answered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from homeassistant.components import conversation
from homeassistant.components.intent import async_device_supports_timers
from homeassistant.core import HomeAssistant, State

from ...language.clauses import Mood
from ...language.gaps import LastTurn
from ...language.reading import read
from ...language.request import Reading, Request
from ...language.words import Word, word_spans
from ..home.index import Devices, Index
from ..home.naming import said_lemmas
from ..home.profile import Profile
from ..home.scope import Scope, find_scope

MAX_CHARACTERS = 2000
"""A longer text is a document and not a command, so it switches nothing."""
_TURNS_RECALLED = 3


@dataclass(frozen=True, kw_only=True)
class Hearing:
    """An utterance, read in one house."""

    hass: HomeAssistant
    index: Index
    text: str
    words: Sequence[Word]
    reading: Reading
    last: LastTurn | None = None
    device_id: str | None = None
    speaker_area: str | None = None
    touched: frozenset[str] = frozenset()
    """The ids of the devices that this conversation switched last."""
    is_abridged: bool = False
    """A quotation or a name has been taken out of the words."""

    @cached_property
    def scopes(self) -> list[Scope]:
        """Return what each request names."""
        return [find_scope(self.index, request) for request in self.reading.requests]

    @cached_property
    def here(self) -> Devices:
        """Return the devices in the speaker's room."""
        return self.index.in_areas([self.speaker_area] if self.speaker_area else [])

    @cached_property
    def lemmas(self) -> set[str]:
        """Return the dictionary forms of its words, and of those that it answers."""
        requested = (term for request in self.reading.requests for term in request.terms)
        return said_lemmas([*self.reading.terms, *requested])

    @property
    def has_timers(self) -> bool:
        """Tell whether the device that heard the words can keep a timer."""
        return bool(self.device_id and async_device_supports_timers(self.hass, self.device_id))

    @property
    def language(self) -> str:
        """Return the language to read a model's values in."""
        return self.index.lexicon.language or "en"

    def state(self, device: Profile) -> State:
        """Return a device's state now."""
        return self.hass.states.get(device.entity_id) or State(device.entity_id, "unavailable")

    def without(self, text: str, *, keeping: str) -> Hearing:
        """Read it again without a list item or a title that it quotes, but for one kind's words."""
        terms = self.index.lexicon.terms(split(self.index, text))
        quoted = said_lemmas([term for term in terms if keeping not in term.kinds])
        start, length = _longest_run([not quoted.isdisjoint(word.forms) for word in self.words])
        if length in (0, len(self.words)):
            return self
        return self.without_run(start, start + length)

    def without_name(self, name: str, *, inflected: bool) -> Hearing | None:
        """Read it again without a name, if it holds the whole of it."""
        own = [word for word in split(self.index, name) if word.text.isalnum()]
        spoken = [(at, word) for at, word in enumerate(self.words) if word.text.isalnum()]
        for start in range(len(spoken) - len(own) + 1 if own else 0):
            run = spoken[start : start + len(own)]
            if all(
                word.text == said.text or (inflected and word.matches(said))
                for word, (_, said) in zip(own, run, strict=True)
            ):
                return self.without_run(run[0][0], run[-1][0] + 1)
        return None

    def quote(self, start: int, end: int) -> str:
        """Return a run of the words as they were spelt, or nothing if that can't be told."""
        spans = word_spans(self.text)[start:end]
        return self.text[spans[0][0] : spans[-1][1]] if spans and not self.is_abridged else ""

    def without_run(self, start: int, end: int) -> Hearing:
        """Read it again without a run of its words."""
        words = [*self.words[:start], *self.words[end:]]
        reading = read_words(self.index, words, self.last)
        return replace(self, words=words, reading=reading, is_abridged=True)


def _longest_run(marked: Sequence[bool]) -> tuple[int, int]:
    """Return the start and the length of the last of the longest runs."""
    best, length = (0, 0), 0
    for at, is_marked in enumerate(marked):
        length = length + 1 if is_marked else 0
        if length and length >= best[1]:
            best = (at - length + 1, length)
    return best


def split(index: Index, text: str) -> list[Word]:
    """Return the words of a text, or none if it is past the limit."""
    return index.lexicon.words(text) if len(text) <= MAX_CHARACTERS else []


def read_words(index: Index, words: Sequence[Word], last: LastTurn | None = None) -> Reading:
    """Read some words."""
    terms = index.terms_of(words)
    if index.lexicon.language is None and terms:
        # With no word lists, nothing speaks against an action.
        return Reading(tuple(terms), (Request(mood=Mood.WISH, terms=tuple(terms)),))
    return read(terms, last)


def recall(index: Index, turns: Sequence[Sequence[conversation.Content]]) -> LastTurn | None:
    """Read the last turns again, each resting on the one before."""
    last = None
    for turn in turns[-_TURNS_RECALLED:]:
        first, final = turn[0], turn[-1]
        said = first.content if isinstance(first, conversation.UserContent) else ""
        reply = final.content or "" if isinstance(final, conversation.AssistantContent) else ""
        requests = read_words(index, split(index, said), last).requests
        asked_back = reply.rstrip().endswith("?")
        last = LastTurn(requests, asked_back, _offer(index, reply) if asked_back else ())
    return last


def _offer(index: Index, question: str) -> tuple[Request, ...]:
    """Return what «Закрыть ворота?» proposes."""
    return tuple(
        replace(request, mood=Mood.ORDER, outright=False)
        for request in read_words(index, split(index, question)).requests
        if request.verbs and request.mood in (Mood.QUESTION, Mood.ORDER)
    )
