"""Adding to a to-do list, and taking from one."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from homeassistant.components.todo import DATA_COMPONENT, TodoItemStatus

from ...language import inflection
from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.term import Term
from ...language.words import Form, Word
from ..calls.tools import Step
from ..guard.hearing import Hearing, split
from ..home.profile import Profile
from .accounting import Doubt, having, require, require_all_used, with_objects

_TOOLS = {
    Verb.ADD: "HassListAddItem",
    Verb.REMOVE: "HassListRemoveItem",
    Verb.COMPLETE: "HassListCompleteItem",
}
_MAX_ITEM_WORDS, _MAX_WORDS = 4, 24
_NOUNS = (Form.THING, Form.PERSON, Form.UNKNOWN)
_MAY_BE_GOODS = {Mark.NAME, Mark.PLACE, Mark.WISH}


def open_items(hearing: Hearing, device: Profile) -> list[str]:
    """Return what is still to be done on a list."""
    entity = hearing.hass.data[DATA_COMPONENT].get_entity(device.entity_id)
    items = (entity and entity.todo_items) or ()
    return [i.summary for i in items if i.summary and i.status == TodoItemStatus.NEEDS_ACTION]


def list_steps(hearing: Hearing) -> list[Step]:
    """Return a step for each item, or raise Doubt."""
    require(len(hearing.words) <= _MAX_WORDS and hearing.index.lexicon.has_dictionary, "a list")
    for start, end in _runs_of_goods(hearing):
        with suppress(Doubt):
            device, verb = _frame(hearing.without_run(start, end))
            break
    else:
        raise Doubt("a list")
    first, before = hearing.words[start], hearing.index.terms_of(hearing.words[:start])[-1:]
    # In «в список гостей», the guests are no item.
    require(not (first.genitive and any(term.kinds for term in before)), "another list")
    items = [hearing.quote(*run) for run in _items(hearing, start, end)]
    require(all(items), "an odd spelling")
    if verb is Verb.ADD:
        items = list(map(inflection.as_subject, items))
    else:
        items = [_as_listed(hearing, device, item) for item in items]
    return [Step(_TOOLS[verb], device, {"item": item}) for item in items]


def _is_separator(word: Word, hearing: Hearing) -> bool:
    (term,) = hearing.index.lexicon.terms([word])
    return word.text == "," or "and" in term.number_words


def _runs_of_goods(hearing: Hearing) -> Iterator[tuple[int, int]]:
    """Yield the runs of words that may be the items, the shortest first."""
    words, lexicon = hearing.words, hearing.index.lexicon
    fits = [_is_separator(word, hearing) or _may_be_goods(*lexicon.terms([word])) for word in words]
    for length in range(1, len(words)):
        for start in range(len(words) - length + 1):
            edges = (words[start], words[start + length - 1])
            if all(fits[start : start + length]) and not any(
                _is_separator(word, hearing) for word in edges
            ):
                yield start, start + length


def _may_be_goods(term: Term) -> bool:
    word = term.words[0]
    # A to-do list holds tasks: «вынести мусор».
    if word.text.isdecimal() or term.numbers or word.form is Form.INFINITIVE:
        return True
    is_noun = word.form in (*_NOUNS, Form.QUALITY) or Form.THING in word.forms.values()
    has_job = term.verb_form or term.aspects or term.traits - {Trait.PARTICULAR, Trait.PRODUCT}
    is_plain = term.marks <= _MAY_BE_GOODS and "list" not in term.kinds and not term.units
    return is_noun and is_plain and not has_job and word.text.isalpha()


def _frame(rest: Hearing) -> tuple[Profile, Verb]:
    """Read what is left without the items: a verb, a preposition and a list."""
    require(len(rest.scopes) == 1, "a list")
    scope, terms = rest.scopes[0], rest.reading.terms
    request, named = scope.request, [one for one in scope.devices if one.domain == "todo"]
    require(request.mood is Mood.ORDER and len(request.verbs) == 1 == len(named), "a list")
    (verb,), (device,) = request.verbs, named
    require(verb in _TOOLS and not having(terms, Trait.LOOSE), "a list")
    links = [term for term, _ in with_objects(terms)]
    is_into = all(Mark.INSIDE in term.marks for term in links)
    is_out = all(Trait.OUT_OF in term.traits for term in links)
    require(len(links) == 1 and (is_into if verb is Verb.ADD else is_out or is_into), "a list")
    own = [term for term in terms if term.verb_form or not term.lemmas.isdisjoint(device.lemmas)]
    require_all_used(terms, {*own, *links, *scope.devices[device], *having(terms, Trait.OWN)})
    return device, verb


def _items(hearing: Hearing, start: int, end: int) -> Iterator[tuple[int, int]]:
    words = hearing.words
    if any(word.form is Form.INFINITIVE for word in words[start:end]):
        # «Позвонить маме и папе» is one task.
        verbs = [at for at in range(start, end) if words[at].form is Form.INFINITIVE]
        require(verbs == [start], "several tasks")
        yield start, end
        return
    for separates, run in groupby(range(start, end), lambda at: _is_separator(words[at], hearing)):
        if not separates:
            places = list(run)
            # «Красные и зелёные яблоки» are not two items.
            has_noun = any(
                form in _NOUNS for at in places for form in words[at].forms.values()
            ) and any(words[at].text.isalpha() for at in places)
            require(has_noun and len(places) <= _MAX_ITEM_WORDS, "no plain item")
            # «Пакет молока» is one, and «молоко хлеб» is two that lost their comma.
            nouns = [words[at] for at in places if words[at].form in _NOUNS]
            require(all(word.genitive and not word.plural for word in nouns[1:]), "several items")
            yield places[0], places[-1] + 1


def _as_listed(hearing: Hearing, device: Profile, said: str) -> str:
    words = split(hearing.index, said)
    listed = [
        item
        for item in open_items(hearing, device)
        if len(own := split(hearing.index, item)) == len(words)
        and all(map(Word.matches, own, words, strict=True))
    ]
    require(len(listed) == 1, "no such item")
    return listed[0]
