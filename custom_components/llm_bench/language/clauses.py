"""Cuts an utterance into clauses with one verb each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import groupby, pairwise, takewhile

from .meanings import Mark, Verb
from .term import Term
from .words import Form

SUBORDINATE = {Mark.BACKGROUND, Mark.CONDITION, Mark.WHEN}
DIRECT_FORMS = (Form.ORDER, Form.REQUEST, Form.INFINITIVE)
_SENTENCE_ENDS = (".", "!", "?", ";")
_WORDS_TO_THE_VERB = 4
_SEPARATORS = {Mark.BREAK, Mark.CONTRAST, Mark.EXCEPT}


class Mood(StrEnum):
    """What a clause does."""

    ORDER = auto()
    WISH = auto()
    """It may call for an action, but has no verb for it: «темно», «свет на кухне»."""
    NEGATION = auto()
    QUESTION = auto()
    STORY = auto()
    TALK = auto()
    UNCLEAR = auto()
    """Nothing in it is known to ask for an action, or to rule one out."""


@dataclass(eq=False)
class Clause:
    """A run of terms with at most one verb."""

    terms: list[Term] = field(default_factory=list)
    openers: set[Mark] = field(default_factory=set)
    """The marks of the separators before it."""
    sentence: int = 0
    in_question: bool = False
    mood: Mood | None = None
    """None while it is only a fragment, such as «и в коридоре»."""
    verbs: frozenset[Verb] = frozenset()
    outright: bool = False
    """An unconditional imperative or infinitive, as opposed to «пусть откроется»."""
    later: bool = False

    def has(self, *marks: Mark) -> bool:
        """Tell whether any term has any of these marks."""
        return any(not term.marks.isdisjoint(marks) for term in self.terms)

    @property
    def verb(self) -> Term | None:
        """Return the term that is its verb."""
        return next((term for term in self.terms if term.verb_form), None)

    @property
    def tells_of_the_past(self) -> bool:
        """Tell «там было холодно» from «замёрз» and from «чтобы не дуло»."""
        return not self.has(Mark.LET) and any(term.words[0].went_on for term in self.terms)

    @property
    def mentions(self) -> bool:
        """Tell whether it names a thing or a place."""
        return any(term.is_thing or term.is_place for term in self.terms)


def split_clauses(terms: Sequence[Term]) -> list[Clause]:
    """Return the clauses, with no moods yet."""
    for term, following in pairwise(terms):
        # «Спустя час» is no form of «спустить».
        if Mark.AFTER in term.marks and following.seconds:
            term.verbs, term.verb_form = set(), None
    _mark_events(terms)
    _unmark_remarks(terms)
    return [part for clause in _at_separators(terms) for part in _at_verbs(clause)]


def _mark_events(terms: Sequence[Term]) -> None:
    """Make «как приеду» and «если похолодает» wait, as «когда» does."""
    if not any(term.words[0].form is Form.ORDER for term in terms):
        return
    for at, term in enumerate(terms):
        if term.marks & {Mark.AS, Mark.CONDITION}:
            ahead = terms[at + 1 : at + 1 + _WORDS_TO_THE_VERB]
            if any(one.words[0].future for one in takewhile(_is_inside_a_clause, ahead)):
                term.marks = {Mark.WHEN}


def _unmark_remarks(terms: Sequence[Term]) -> None:
    """Let «…, я после душа» put nothing off: its subject comes first, and it has no order."""
    for _, group in groupby(terms, lambda term: Mark.BREAK in term.marks):
        first, *others = run = list(group)
        has_subject = Mark.SPEAKER in first.marks or first.is_unexplained
        if has_subject and not any(term.verb_form or term.is_thing for term in run):
            for term, following in pairwise(others):
                if Mark.WHEN in term.marks and following.words[0].genitive:
                    term.marks = {Mark.PREPOSITION}


def _is_inside_a_clause(term: Term) -> bool:
    return Mark.BREAK not in term.marks and term.words[0].form is not Form.ORDER


def _at_separators(terms: Sequence[Term]) -> list[Clause]:
    clauses, ordered = [Clause()], False
    for before, term, after in zip([Term([]), *terms], terms, [*terms[1:], Term([])], strict=False):
        opens = term.marks & _SEPARATORS
        corrects = Mark.CORRECTION in term.marks and not (
            Mark.AFTER in term.marks and after.seconds
        )
        if ordered and corrects and not _denies_a_thing(before, term):
            opens = {Mark.CORRECTION}
        # "After" before a duration is a delay, not a clause.
        subordinate = term.marks & SUBORDINATE if after.seconds is None else set()
        starts_anew = Mark.ADDRESS in term.marks and _is_a_remark(clauses[-1].terms)
        starts_anew |= _follows_a_setting(term, clauses[-1].terms)
        if (opens or subordinate or starts_anew) and clauses[-1].terms:
            clauses.append(Clause(sentence=clauses[-1].sentence))
        clauses[-1].openers |= opens | subordinate | _tone_of(before, term, after, opens)
        if Mark.EXCEPT in opens and Mark.ALL in term.marks and len(clauses) > 1:
            clauses[-2].terms.append(Term(term.words, {Mark.ALL}))
        if term.text in _SENTENCE_ENDS:
            for clause in clauses[:-1]:
                clause.in_question |= term.text == "?" and clause.sentence == clauses[-1].sentence
            clauses[-1].sentence += 1
        if not opens:
            clauses[-1].terms.append(term)
            ordered |= term.verb_form in DIRECT_FORMS or bool(term.numbers)
    # A closing «отмена» has no terms, and still counts.
    return [clause for clause in clauses if clause.terms or Mark.CORRECTION in clause.openers]


def _tone_of(before: Term, term: Term, after: Term, opens: set[Mark]) -> set[Mark]:
    """Tell that a separator takes back («нет, …») or starts a quotation («шепчет: …»)."""
    if Mark.CORRECTION in opens and Mark.NO in term.marks and Mark.BREAK in after.marks:
        return {Mark.NO}
    tells = not before.verb_form and any(w.form in (Form.PAST, Form.FINITE) for w in before.words)
    return {Mark.QUOTING} if term.text == ":" and tells else set()


def _follows_a_setting(term: Term, earlier: Sequence[Term]) -> bool:
    """Tell where «люстру на 70 торшер на 30» starts its second part."""
    if not (term.is_thing and not term.governed and earlier):
        return False
    is_setting = earlier[-1].governed and earlier[-1].numbers and not earlier[-1].seconds
    return bool(is_setting) and any(other.is_thing for other in earlier)


def _is_a_remark(terms: Sequence[Term]) -> bool:
    """Tell «я ничего не вижу» from the lead-in of «почему ты не можешь»."""
    words = [term for term in terms if not term.is_small]
    leads_in = {Mark.NEGATION, Mark.QUOTING, Mark.QUESTION, Mark.QUESTION_START, Mark.STORY}
    if not words or words[-1].marks & leads_in or any(term.verb_form for term in words):
        return False
    return any(Mark.WISH in term.marks or Mark.NEGATION in term.marks for term in words)


def _denies_a_thing(before: Term, term: Term) -> bool:
    """Tell «там нет света» and «никого нет» from «люстру, нет, торшер»."""
    return Mark.NO in term.marks and (
        before.is_unexplained or bool(before.marks & {Mark.HERE, Mark.PRONOUN, Mark.CONDITION})
    )


def _at_verbs(clause: Clause) -> Iterator[Clause]:
    """Cut between verbs, since recognised speech often has no punctuation."""
    terms, cuts = clause.terms, [0]
    _tell_verbs_from_nouns(terms)
    first, *others = [index for index, term in enumerate(terms) if term.verb_form] or [0]
    _forget_whereabouts(terms[:first], terms[first:])
    for second in others:
        if _depends_on(terms[first], terms[first + 1 : second], terms[second]):
            terms[second].verbs, terms[second].verb_form = set(), None
            terms[second].marks.add(Mark.FILLER)
            continue
        object_first = any(term.is_thing for term in terms[cuts[-1] : first])
        cut = first + 1 if object_first else second
        while cut > first + 1 and terms[cut - 1].marks & {Mark.NEGATION, Mark.POLITE, Mark.LET}:
            cut -= 1
        cuts.append(cut)
        first = second
    for start, end in pairwise([*cuts, len(terms)]):
        openers = clause.openers if start == 0 else set()
        yield Clause(terms[start:end], openers, clause.sentence, clause.in_question)


def _forget_whereabouts(before: Sequence[Term], order: Sequence[Term]) -> None:
    """Take «я на кухне» for no part of an order that names its own place."""
    if any(Mark.SPEAKER in term.marks for term in before):
        names_place = any(term.is_place for term in order)
        for term in before:
            if Mark.HERE in term.marks or (term.is_place and names_place):
                term.marks, term.rooms, term.aspects = {Mark.FILLER}, set(), set()


def _depends_on(first: Term, between: Sequence[Term], second: Term) -> bool:
    """Tell «перестань играть» and «запиши в список открыть окно» from two orders."""
    if second.verb_form is Form.ORDER:
        return False
    if any(term.marks & {Mark.LET, Mark.POLITE} for term in between):
        return False
    return second.verb_form is not first.verb_form or not any(term.is_thing for term in between)


def _tell_verbs_from_nouns(terms: Sequence[Term]) -> None:
    """Settle words such as "lock" and "water": a verb comes before everything else."""
    seen = False
    for before, term in pairwise([Term([]), *terms]):
        follows_article = Mark.ARTICLE in before.marks
        if term.verb_form and (follows_article or term.is_thing):
            named = before.is_place or term.verb_form is not Form.ORDER
            if seen or follows_article or named:
                term.verbs, term.verb_form = set(), None
                term.aspects = set() if term.kinds else term.aspects
                term.marks.discard(Mark.PARTICLE_VERB)
            else:
                term.kinds = set()
                term.marks -= {Mark.NAME, Mark.MISHEARD}
        seen |= bool(term.verb_form) or term.is_thing
