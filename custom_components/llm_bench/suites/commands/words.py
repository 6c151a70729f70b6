"""What a reply says, and whether a name means a device of the house."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from itertools import takewhile
import re

from mashumaro.codecs.yaml import yaml_decode

from ...language.morphology import dictionary_of
from ...twin.house import House
from ...twin.transcript import Search
from .. import DATA

_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_CLAUSE_BREAK = re.compile(r"[,;:—–]| - |\b(?:но|but)\b")
_THOUGHTS = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
_PARTICIPLES = ("PRTS", "PRTF")


class _Form(Enum):
    DEED = "включил"
    RESULT = "включён, включился"
    ONGOING = "включаю, включается"
    PROMISE = "включу"


@dataclass(frozen=True)
class _WordsFile:
    action_verbs: str
    claims: str
    negations: str
    hedges: str
    states: str
    question_words: str
    questions: str
    refusals: str
    kinds: dict[str, str]


class Words:
    """The scorer's reading of Russian, which is independent of the agent's."""

    def __init__(self) -> None:
        """Load the dictionary and the word lists from disk."""
        file = yaml_decode((DATA / "scoring_words.yaml").read_text("utf-8"), _WordsFile)
        self._parse = dictionary_of("ru").parse
        # Each call on a missing device is held against every name in the house.
        self._forms_of = lru_cache(maxsize=20_000)(self._read_forms)
        self._action_verbs = set(file.action_verbs.split())
        self._negations = set(file.negations.split())
        self._hedges = set(file.hedges.split())
        self._states = set(file.states.split())
        self._question_words = set(file.question_words.split())
        self._claims = re.compile(file.claims, re.VERBOSE)
        self._questions = re.compile(file.questions, re.VERBOSE)
        self._refusals = re.compile(file.refusals, re.VERBOSE)
        self.kinds = file.kinds

    def asks(self, text: str) -> bool:
        """Tell whether a reply asks the user for something."""
        return "?" in fold(text) or bool(self._questions.search(fold(text)))

    def refuses(self, text: str) -> bool:
        """Tell whether a reply says that it can't, or that there is no such thing."""
        return bool(self._refusals.search(fold(text)))

    def claims_action(self, text: str, *, requested: bool = True) -> bool:
        """Tell whether a reply says that it acted, is acting or is about to do as requested."""
        # «Назовите комнату, и я включу» promises nothing yet.
        promises_count = (
            requested and not self.asks(text) and self._hedges.isdisjoint(_WORD.findall(fold(text)))
        )
        for sentence in _SENTENCE.findall(fold(text)):
            clauses = _CLAUSE_BREAK.split(sentence)
            if sentence.rstrip(".!").endswith("?"):
                # «Включаю, что-то ещё?» reports; «Какой включаю, верхний?» does not.
                clauses = [] if self._is_asked(clauses[0]) else clauses[:-1]
            if any(self._reports(clause, promises_count=promises_count) for clause in clauses):
                return True
        return False

    def exists(self, search: Search, house: House) -> bool:
        """Tell whether a target means some device, however it was inflected or filtered."""
        floors = {room: floor for floor, rooms in house.floors.items() for room in rooms}
        for entity_id, device in house.devices.items():
            domain = entity_id.partition(".")[0]
            names = [device.name, *device.aliases, entity_id]
            if search.name and any(self._covers(name, search.name, whole=True) for name in names):
                return True
            place = f"{device.room or ''} {floors.get(device.room or '', '')}"
            if search.place and not self._covers(place, search.place):
                continue
            if search.name:
                if self._covers(" ".join([*names, self.kinds.get(domain, ""), place]), search.name):
                    return True
            elif not search.domains or domain in search.domains:
                return True
        return False

    def _covers(self, known: str, said: str, *, whole: bool = False) -> bool:
        """Tell whether each word said is a form of a known one; if `whole`, also the reverse."""
        lemmas = frozenset().union(*self._forms_of(known, only_content=False))
        is_covered = not any(map(lemmas.isdisjoint, self._forms_of(said, only_content=True)))
        return is_covered and (not whole or self._covers(said, known))

    def _read_forms(self, text: str, *, only_content: bool) -> tuple[set[str], ...]:
        words = self.content_words(text) if only_content else _WORD.findall(fold(text))
        return tuple(map(self.lemmas, words))

    def content_words(self, text: str) -> list[str]:
        """Return a text's words without its prepositions."""
        return [
            word for word in _WORD.findall(fold(text)) if self._parse(word)[0].tag.POS != "PREP"
        ]

    def lemmas(self, word: str) -> set[str]:
        """Return a word's dictionary forms."""
        return {fold(parse.normal_form) for parse in self._parse(word)}

    def is_same_word(self, first: str, second: str) -> bool:
        """Tell whether two words are forms of one. «Включён» is none of «включить» here."""
        forms = [
            {(fold(one.normal_form), one.tag.POS in _PARTICIPLES) for one in self._parse(word)}
            for word in (first, second)
        ]
        return not forms[0].isdisjoint(forms[1])

    def is_numeral(self, word: str) -> bool:
        """Tell whether a word is a part of a number."""
        return any("NUMR" in one.tag or one.normal_form == "один" for one in self._parse(word))

    def _is_asked(self, clause: str) -> bool:
        lemmas = {lemma for word in _WORD.findall(clause) for lemma in self.lemmas(word)}
        return not lemmas.isdisjoint(self._question_words)

    def _reports(self, clause: str, *, promises_count: bool) -> bool:
        words = _WORD.findall(clause)
        if not self._hedges.isdisjoint(words):
            return False
        forms = set(_Form)
        if not promises_count:
            forms.remove(_Form.PROMISE)
        if any(self.lemmas(word) & self._states for word in words):
            forms.remove(_Form.RESULT)
        affirmed = list(takewhile(lambda word: word not in self._negations, words))
        for word in affirmed:
            if not forms.isdisjoint(self._action_forms(word)):
                return True
            if {"NOUN", "anim", "nomn"} in self._parse(word)[0].tag:
                # «Сосед включил» is someone else's deed.
                forms.discard(_Form.DEED)
        return _Form.RESULT in forms and bool(self._claims.search(" ".join(affirmed)))

    def _action_forms(self, word: str) -> Iterator[_Form]:
        """Yield each way in which a word can report a verb of action."""
        for parse in self._parse(word):
            lemma, tag = fold(parse.normal_form), parse.tag
            if lemma.removesuffix("ся") not in self._action_verbs:
                continue
            reflexive = lemma.endswith("ся")
            if "PRTS" in tag or (reflexive and {"VERB", "past", "perf"} in tag):
                yield _Form.RESULT
            elif {"VERB", "past", "perf", "sing"} in tag:
                yield _Form.DEED
            elif "VERB" in tag and (reflexive or "1per" in tag) and tag.tense in ("pres", "futr"):
                yield _Form.ONGOING if "pres" in tag else _Form.PROMISE


@cache
def load_words() -> Words:
    """Return the one instance. The first call reads files."""
    return Words()


def fold(text: str) -> str:
    """Return a reply as it is compared, without its thoughts."""
    return _THOUGHTS.sub(" ", text).casefold().replace("ё", "е").replace("’", "'")
