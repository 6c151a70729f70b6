"""Finds the call targets that an utterance most likely refers to, as hints for the model."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from homeassistant.const import STATE_CLOSED, STATE_OFF

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Unit, Verb
from ...language.term import Term
from ...language.words import Form
from ..guard.free_speech import Part, is_free_speech, read_apart
from ..guard.hearing import Hearing
from ..home import kinds
from ..home.index import Devices
from ..home.labels import CURTAINS, EVERYTHING, LIGHTS, CallTarget, TargetCatalog
from ..home.places import find_areas
from ..home.profile import Profile
from .fuzzy_names import find_fuzzy_lemmas

LIST_VERBS = {Verb.ADD, Verb.REMOVE, Verb.COMPLETE}
CURTAIN_KINDS = {"curtain", "blind"}

_MEASURED_CLASSES = {Trait.TEMPERATURE: "temperature", Trait.HUMIDITY: "humidity"}
_INACTIVE_STATES = (STATE_OFF, STATE_CLOSED, "locked")
_MAX_PER_TERM, _MAX_NEARBY = 4, 7
_KIND_SCORE, _AREA_SCORE, _SPEAKER_AREA_SCORE, _PARSER_SCORE, _SCORE_MARGIN = 1, 1.5, 1, 0.5, 1


@dataclass(frozen=True)
class Candidates:
    """The likely targets, in the order in which the utterance mentions them."""

    targets: list[CallTarget]
    is_named: bool
    """The words point to some of them. Otherwise they are merely near the speaker."""
    is_ambiguous: bool
    """A command names one device, and they all fit it equally well."""
    has_all: bool
    """The utterance says "all" or "everywhere" of some devices."""


def find_candidates(context: Hearing, catalog: TargetCatalog) -> Candidates:
    """Return the targets of `catalog` that the utterance of `context` may refer to."""
    return _CandidateSearch(context, catalog).find_candidates()


class _CandidateSearch:
    def __init__(self, context: Hearing, catalog: TargetCatalog) -> None:
        self._context, self._catalog, self._index = context, catalog, context.index
        self._requests, self._parts = context.reading.requests, read_apart(context)
        # A request also has the terms that it takes from the previous turn.
        request_terms = (term for request in self._requests for term in request.terms)
        self._terms = list(dict.fromkeys([*context.reading.terms, *request_terms]))
        self._marks = {mark for term in self._terms for mark in term.marks}
        self._kinds = _add_similar_kinds(
            kind for term in self._terms for kind in term.kinds | term.aspects
        )
        self._is_free_speech = is_free_speech(context)
        self._is_question = any(request.mood is Mood.QUESTION for request in self._requests)
        self._has_all = any(
            part.clause.has(Mark.ALL, Mark.EVERYWHERE)
            and (part.clause.verbs or part.clause.mentions)
            for part in self._parts
        )
        current_parts = (part for part in self._parts if not _is_retracted(part))
        self._area_ids = self._find_area_ids(current_parts) or self._find_area_ids(self._parts)
        self._parsed = {entity for scope in context.scopes for entity in scope.devices}
        self._fuzzy_lemmas = find_fuzzy_lemmas(context)
        self._lemmas = context.lemmas | self._fuzzy_lemmas

    def find_candidates(self) -> Candidates:
        retracted = {term for part in self._parts if _is_retracted(part) for term in part.terms}
        terms = [term for term in self._terms if term not in retracted]
        terms = terms if any(term.is_thing for term in terms) else self._terms
        matches = [target for term in terms for target in self._match_term(term)]
        strong = [target for target in matches if target.group or self._is_identified(target)]
        targets = [*self._find_routines(), *strong]
        for lemma in sorted(self._fuzzy_lemmas):
            targets += self._select_best(self._index.by_lemma.get(lemma, frozenset()))
        targets = self._add_implied(targets)
        is_named = bool(targets)
        targets += self._find_nearby() if self._needs_nearby(targets) else []
        targets += [] if strong else matches[:_MAX_PER_TERM]
        if not strong or (self._is_free_speech and Mark.PRONOUN in self._marks):
            recent = filter(None, map(self._index.by_id.get, self._context.touched))
            targets += self._get_targets(recent)[:_MAX_PER_TERM]
        targets = list(dict.fromkeys(targets))
        return Candidates(targets, is_named, self._is_ambiguous(targets), self._has_all)

    def _find_area_ids(self, parts: Iterable[Part]) -> list[str]:
        """Read each clause apart, since a request drops the areas of a clause that it misreads."""
        area_ids = (sorted(find_areas(self._index, part.terms) or ()) for part in parts)
        return list(dict.fromkeys(chain.from_iterable(area_ids)))

    def _match_term(self, term: Term) -> list[CallTarget]:
        index = self._index
        if "light" in term.kinds and (groups := self._find_groups(LIGHTS)):
            return groups
        if self._has_all and term.kinds & CURTAIN_KINDS and (groups := self._find_groups(CURTAINS)):
            return groups
        classes = {_MEASURED_CLASSES[trait] for trait in term.traits & _MEASURED_CLASSES.keys()}
        if Unit.DEGREES in term.units and not term.numbers:
            classes.add("temperature")
        sensors = index.by_domain.get("sensor", ()) if classes else ()
        matches = frozenset(sensor for sensor in sensors if sensor.device.device_class in classes)
        if term.is_thing:
            by_kind = (index.by_kind.get(kind, ()) for kind in _add_similar_kinds(term.kinds))
            matches = matches.union(index.with_words(term), *by_kind)
        return self._select_best(matches, keeps_all=term.words[0].plural and self._has_all)

    def _is_identified(self, target: CallTarget) -> bool:
        """Return False if only a person's name matches, as «Дима спит» does «Лампа Димы»."""
        entity = self._get_entity(target)
        return (
            not entity.kinds.isdisjoint(self._kinds)
            or entity.domain not in kinds.CONTROLLED_DOMAINS
            or any(
                term.lemmas & self._lemmas
                for name in entity.names
                for term in name
                if term is name[0]
                or not (
                    term.is_place or term.is_small or Form.PERSON in term.words[0].forms.values()
                )
            )
        )

    def _find_routines(self) -> list[CallTarget]:
        """Return the scripts and scenes that are named, or that stand in for a missing device."""
        missing = {
            lemma
            for scope in self._context.scopes
            if scope.is_missing
            for term in scope.things
            for lemma in term.lemmas
        }
        routines = (self._index.by_domain.get(domain, ()) for domain in kinds.ROUTINE_DOMAINS)
        return self._get_targets(
            entity
            for entity in chain.from_iterable(routines)
            if entity.is_said_in_full(self._lemmas) or entity.lemmas & missing
        )[:_MAX_NEARBY]

    def _add_implied(self, named: list[CallTarget]) -> list[CallTarget]:
        """Add the targets that follow from a verb, from "everything" or from the previous turn."""
        index, targets = self._index, list(named)
        for scope in self._context.scopes:
            is_trusted = scope.inferred or not self._is_free_speech
            if (is_trusted and not targets) or (scope.inferred and scope.request.recalled):
                targets += self._select_best(frozenset(scope.devices))
        is_about_timers = any(term.is_about_timers for term in self._terms)
        if not (targets or is_about_timers) and any(
            term.verbs & LIST_VERBS for term in self._terms
        ):
            targets += self._select_best(index.by_domain.get("todo", frozenset()))
        if any(
            part.clause.verbs & {Verb.ON, Verb.OFF}
            and part.clause.has(Mark.ALL)
            and not any(term.kinds for term in part.terms)
            for part in self._parts
        ):
            targets = [*self._find_groups(EVERYTHING), *targets]
        if not targets and self._is_question and any(term.is_unexplained for term in self._terms):
            sensors = [
                entity
                for entity in index.by_id.values()
                if entity.domain not in kinds.CONTROLLED_DOMAINS
            ]
            targets += self._get_targets(sensors) if len(sensors) <= _MAX_NEARBY else []
        return targets

    def _needs_nearby(self, targets: list[CallTarget]) -> bool:
        """Return True if the utterance may be about a device that it does not name."""
        is_active = any(request.is_active for request in self._requests)
        if any(term.is_about_timers for term in self._terms):
            return False
        if not targets:
            return is_active or bool(self._area_ids)
        if (
            self._is_question
            or self._fuzzy_lemmas
            or any(request.mood is Mood.ORDER or request.values for request in self._requests)
        ):
            return False
        # In «из окна слепит» the device that is named is only a location.
        return is_active and all(term.governed for term in self._terms if term.is_thing)

    def _find_nearby(self) -> list[CallTarget]:
        """Return the devices of the room, but none that is essential or that could be opened."""
        entities = self._index.in_areas(self._area_ids) if self._area_ids else self._context.here
        others = (
            entity
            for entity in entities
            if "light" not in entity.kinds
            and not entity.stated_kinds & kinds.ESSENTIAL
            and (self._is_question or self._is_active(entity) or not entity.sensitive)
        )
        return [*self._get_targets(others)[:_MAX_NEARBY], *self._find_groups(LIGHTS)]

    def _find_groups(self, group: str) -> list[CallTarget]:
        house, is_here = self._index.house, Mark.HERE in self._marks
        names: list[str | None] = [house.areas[area_id].names[0] for area_id in self._area_ids]
        floor_ids = {house.areas[area_id].floor_id for area_id in self._area_ids}
        floor = house.floors.get(floor_ids.pop() or "") if len(floor_ids) == 1 else None
        if floor and self._marks & {Mark.FLOOR, Mark.UPSTAIRS, Mark.DOWNSTAIRS}:
            names = [floor.names[0]]
        is_wide = self._is_question or any(scope.is_wide for scope in self._context.scopes)
        if is_wide and not (names or is_here):
            names.append(None)
        if (is_here or not names) and (area := house.areas.get(self._context.speaker_area or "")):
            names.append(area.names[0])
        return [target for name in names if (target := self._catalog.groups.get((group, name)))]

    def _score_entity(self, entity: Profile) -> float:
        """Add up the evidence for the name, for the area and from the parser."""
        name_scores = [0.0 if entity.kinds.isdisjoint(self._kinds) else _KIND_SCORE]
        for name in entity.names:
            matches = [
                not self._lemmas.isdisjoint(term.lemmas) for term in name if not term.is_small
            ]
            # A point for each word, and up to one more for a complete name.
            name_scores += [sum(matches) + (sum(matches) / len(matches)) ** 2] if matches else []
        if entity.device.area_id in self._area_ids:
            area_score = _AREA_SCORE
        else:
            area_score = _SPEAKER_AREA_SCORE if entity in self._context.here else 0
        return max(name_scores) + area_score + _PARSER_SCORE * (entity in self._parsed)

    def _select_best(self, entities: Devices, *, keeps_all: bool = False) -> list[CallTarget]:
        scores, speaker_area_entities = (
            {entity: self._score_entity(entity) for entity in entities},
            self._context.here,
        )
        ranked = sorted(entities, key=lambda entity: (-scores[entity], entity.entity_id))
        if ranked and not keeps_all:
            # Free speech keeps the runners-up, because a negation or a correction may apply.
            threshold = scores[ranked[0]] - (_SCORE_MARGIN if self._is_free_speech else 0)
            ranked = [entity for entity in ranked if scores[entity] >= threshold]
            if ranked[0] in speaker_area_entities and not (
                self._area_ids or Mark.NEGATION in self._marks
            ):
                ranked = [
                    entity
                    for entity in ranked
                    if entity in speaker_area_entities or self._is_active(entity)
                ]
            ranked = ranked if self._is_question else ranked[:_MAX_PER_TERM]
        return [self._catalog.by_entity_id[entity.entity_id] for entity in ranked]

    def _is_ambiguous(self, targets: list[CallTarget]) -> bool:
        device_terms = [term for term in self._context.reading.terms if term.is_thing]
        if (
            len(targets) <= 1
            or self._is_question
            or self._context.last
            or any(target.group for target in targets)
        ):
            return False
        means_several = (
            self._has_all
            or len({frozenset(term.kinds) or term.text for term in device_terms}) > 1
            or any(term.words[0].plural or term.kinds & CURTAIN_KINDS for term in device_terms)
            or any("and" in term.number_words for term in self._terms)
        )
        if means_several or self._marks & {Mark.CORRECTION, Mark.NO}:
            return False
        commands = [request for request in self._requests if request.mood is Mood.ORDER]
        # Without a name only a bare value is ambiguous. A wish tells a heater from a cooler.
        is_bare_value = not self._is_free_speech and any(request.values for request in commands)
        entities = {*map(self._get_entity, targets)}
        is_tie = entities <= self._parsed and len({*map(self._score_entity, entities)}) == 1
        # With one of them on, «выключи лампу» is about that one.
        is_settled_by_state = sum(map(self._is_active, entities)) == 1
        return (
            bool(commands and (device_terms or is_bare_value))
            and is_tie
            and not is_settled_by_state
        )

    def _is_active(self, entity: Profile) -> bool:
        return self._context.state(entity).state not in _INACTIVE_STATES

    def _get_entity(self, target: CallTarget) -> Profile:
        """Return the entity of `target` in the context's index, which is not the catalog's."""
        return self._index.by_id[next(iter(target.entities)).entity_id]

    def _get_targets(self, entities: Iterable[Profile]) -> list[CallTarget]:
        speaker_area_entities = self._context.here
        ordered = sorted(
            entities, key=lambda entity: (entity not in speaker_area_entities, entity.entity_id)
        )
        return [self._catalog.by_entity_id[entity.entity_id] for entity in ordered]


def _is_retracted(part: Part) -> bool:
    return part.is_withdrawn or part.forbids


def _add_similar_kinds(base_kinds: Iterable[str]) -> set[str]:
    return {kind for base in base_kinds for kind in (base, *kinds.STAND_INS.get(base, ("", ()))[1])}
