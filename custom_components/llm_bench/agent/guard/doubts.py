"""Words that neither ask for a step nor rule it out, so that the user has to be asked."""

from itertools import dropwhile, pairwise

from ...language.clauses import Mood
from ...language.meanings import Mark, Verb
from ...language.term import Term
from ...language.words import Form
from ..calls.tools import TURN_OFF, Step
from ..home import kinds
from ..home.naming import said_lemmas
from ..home.scope import Scope
from .choice import Chooser, means_many
from .hearing import Hearing

# What is played or listed can be any words.
_OPEN_DOMAINS = ("media_player", "todo")
_SLANG_KEEPS = 3


def find_doubt(hearing: Hearing, scope: Scope, step: Step, chooser: Chooser) -> str | None:
    """Return what makes a step doubtful, if anything does."""
    request = scope.request
    if hearing.index.lexicon.language is None:
        return None
    if scope.spares_unknown:
        return "The user made an exception for something that was not found."
    if request.mood is Mood.UNCLEAR and step.device.domain != "todo":
        return "The words may ask for nothing."
    if request.mood is Mood.WISH and not scope.things and _is_beside_an_order(hearing):
        return "The user named other devices."
    if _is_another_item(hearing, scope, step):
        return "The user named another item."
    if step.device.domain in _OPEN_DOMAINS and step.tool != TURN_OFF:
        return None
    return _doubt_about_the_device(hearing, scope, step, chooser)


def _doubt_about_the_device(
    hearing: Hearing, scope: Scope, step: Step, chooser: Chooser
) -> str | None:
    request = scope.request
    if _is_only_mentioned(scope, step) or (request.has(Mark.ERRAND) and not request.verbs):
        return "The words may be about something else than switching it."
    if _points_at_nothing(hearing, scope):
        return "The user named no device."
    if _names_unknown_place(scope, step, chooser):
        return "The user may have named a place that was not found."
    if term := _unknown_thing(hearing, scope, step):
        return f'"{term.text}" may be another device.'
    return None


def _is_another_item(hearing: Hearing, scope: Scope, step: Step) -> bool:
    """Tell «хлеб» for «добавь молоко» from «свёкла» for «добавь продукты для борща»."""
    if "item" not in step.values or hearing.is_abridged:
        return False
    unknown, item = scope.request.leftovers, hearing.index.terms(str(step.values["item"]))
    is_plain = len(unknown) == 1 and not unknown[0].governed
    is_said = not hearing.lemmas.isdisjoint(said_lemmas(item))
    return not is_said and (is_plain if step.verb is Verb.ADD else bool(unknown))


def _is_only_mentioned(scope: Scope, step: Step) -> bool:
    """Tell «фильтр для бризера» and «инструкция к бойлеру» from the device itself."""
    own = [term for term in scope.devices.get(step.device, ()) if term in scope.request.terms]
    has_object = any(not term.governed for term in scope.request.leftovers)
    is_aside = all(term.governed and not term.inside for term in own)
    return bool(own) and is_aside and has_object and not step.values


def _points_at_nothing(hearing: Hearing, scope: Scope) -> bool:
    request = scope.request
    is_bare = all(t.is_small or t.verb_form or Mark.PRONOUN in t.marks for t in request.terms)
    is_first = not (hearing.last or scope.things)
    return is_first and is_bare and request.has(Mark.PRONOUN) and request.verbs == {Verb.ON}


def _is_beside_an_order(hearing: Hearing) -> bool:
    return any(scope.request.mood is Mood.ORDER and scope.things for scope in hearing.scopes)


def _names_unknown_place(scope: Scope, step: Step, chooser: Chooser) -> bool:
    if scope.placed or scope.is_wide or scope.request.mood is not Mood.ORDER:
        return False
    terms = scope.request.terms
    if any("outdoors" in term.likely_rooms for term in terms):
        return means_many(scope) and not chooser.is_in_likely_room(step.device)
    is_anywhere = means_many(scope) or any(t.kinds & kinds.GENERAL for t in scope.things)
    return is_anywhere and any(map(_may_be_a_place, _unaccounted(scope, step)))


def _may_be_a_place(term: Term) -> bool:
    """Tell «в чулане» and «у тёщи»."""
    word = term.words[0]
    if word.form is Form.PERSON:
        return term.governed and word.genitive
    return term.inside and word.locative and word.form in (Form.THING, Form.UNKNOWN)


def _unaccounted(scope: Scope, step: Step) -> list[Term]:
    """Return the unknown words, and the parts of other names that no device here accounts for."""
    accounted = frozenset[Term]().union(*set(scope.devices.values()))
    strays = [
        term
        for term in scope.things
        if term not in accounted and not (term.aspects or term.colours or term.is_label)
    ]
    return [
        t for t in (*scope.request.leftovers, *strays) if t.lemmas.isdisjoint(step.device.lemmas)
    ]


def _unknown_thing(hearing: Hearing, scope: Scope, step: Step) -> Term | None:
    """Find «вафельницу», «подсветку аквариума» or «левую лампу» where there is no such thing."""
    request, has_dictionary = scope.request, hearing.index.lexicon.has_dictionary
    unknown = [term for term in _unaccounted(scope, step) if not term.governed]
    if request.mood is not Mood.ORDER or not unknown:
        return None
    nouns = [t for t in unknown if t.words[0].form is Form.THING or not has_dictionary]
    if not request.things:
        # What is cleaned is no device: «почисти ковры».
        is_explained = (
            scope.things
            or step.verb is Verb.CLEAN
            or request.has(Mark.ALL, Mark.PRONOUN, Mark.WISH)
        )
        # A word that the dictionary lacks may be slang, which keeps the start of the name.
        starts = tuple(lemma[:_SLANG_KEEPS] for lemma in step.device.lemmas)
        # Before the verb, it is likelier to be a wake word.
        objects = dropwhile(lambda term: not term.verb_form, request.terms)
        nouns += [
            term
            for term in objects
            if term in unknown
            and term.words[0].form is Form.UNKNOWN
            and not term.text.startswith(starts)
        ]
        return None if is_explained else next(iter(nouns), None)
    for first, second in pairwise(request.terms):
        if first.kinds - kinds.MASS and second in nouns and second.words[0].genitive:
            return second
        is_quality = first.words[0].form is Form.QUALITY or not has_dictionary
        describes = first in unknown and is_quality and second.kinds - kinds.MASS
        if describes and step.device.has_unsaid_quality(hearing.lemmas):
            return first
    return None
