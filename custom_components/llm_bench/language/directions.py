"""Which way a clause asks things to go, and whether now or later."""

from collections.abc import Sequence

from .clauses import Clause
from .meanings import Mark, Unit, Verb
from .term import Term
from .words import Form

_UNDONE = {Verb.MUTE: Verb.UNMUTE, Verb.PAUSE: Verb.RESUME}
_VAGUE = {Verb.SET, Verb.ANY}


def directions(clause: Clause) -> frozenset[Verb]:
    """Return what the verb and the words around it ask for together."""
    _settle_particles(clause)
    verbs = {verb for term in clause.terms for verb in term.verbs}
    modifiers = {verb for term in clause.terms for verb in term.modifiers}
    takes_away = bool(verbs & {Verb.OFF, Verb.REMOVE})
    # «Выключи беззвучный режим», «сними паузу».
    if takes_away and (undoing := {_UNDONE[verb] for verb in modifiers if verb in _UNDONE}):
        return frozenset(undoing)
    # «Хватит поливать».
    if Verb.STOP in modifiers and clause.verb and clause.verb.verb_form is Form.INFINITIVE:
        return frozenset({Verb.STOP})
    if exact := modifiers - {Verb.MORE, Verb.LESS}:
        return frozenset(exact | verbs - _VAGUE - {Verb.ON, Verb.CLEAN, Verb.NEXT, Verb.REMOVE})
    if modifiers:
        return frozenset(modifiers | verbs - _VAGUE - {Verb.ON})
    if clause.has(Mark.SOUND) and takes_away:
        return frozenset({Verb.MUTE})
    return frozenset(verbs)


def _settle_particles(clause: Clause) -> None:
    """Give "turn … off" and "lights off" their direction."""
    terms, verb = clause.terms, clause.verb
    particles = [term for term in terms if term.particles]
    if not particles or (verb and Mark.PARTICLE_VERB not in verb.marks):
        return
    if verb:
        following = terms[terms.index(verb) + 1 :][:1]
        # "On" is also a preposition, so any other particle is the likelier one.
        chosen = min(particles, key=lambda term: (term not in following, Verb.ON in term.particles))
        verb.verbs, chosen.marks = set(chosen.particles), {Mark.FILLER}
        for term in terms[terms.index(chosen) + 1 :]:
            if Mark.PREPOSITION in term.marks:
                break
            term.governed = False
        return
    for before, term, after in zip(terms, terms[1:], [*terms[2:], Term([])], strict=False):
        has_object = Mark.PREPOSITION in term.marks and (
            Mark.ARTICLE in after.marks or (after.words and not after.is_small)
        )
        if term.particles and not has_object and Mark.SUBJECT not in before.marks:
            term.modifiers = set(term.particles)


def is_later(terms: Sequence[Term]) -> bool:
    """Tell whether the words put something off."""
    terms = [term for term in terms if term.marks != {Mark.FILLER}]
    padded = [*terms, Term([]), Term([])]
    for term, following, then in zip(terms, padded[1:], padded[2:], strict=False):
        if Mark.LATER in term.marks:
            return True
        if Mark.AFTER in term.marks and (following.seconds or then.seconds):
            return True
        if Mark.AT in term.marks and _is_clock(following, then, terms):
            return True
    return False


def _is_clock(number: Term, following: Term, terms: Sequence[Term]) -> bool:
    """Tell "at 7" from "at 22 degrees" and from "set the volume at 7"."""
    # «В половине восьмого».
    if Mark.DAY_PART in number.marks or ((number.levels or number.numbers) and following.ordinals):
        return True
    if not number.numbers or number.units - {Unit.HOURS, Unit.MINUTES} or following.is_place:
        return False
    if number.units or Mark.DAY_PART in following.marks:
        return True
    return not any(Verb.SET in term.verbs or term.aspects for term in terms)
