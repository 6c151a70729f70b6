"""Fills the templates with a house's devices. The same house always gives the same suite."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import batched, chain, islice, zip_longest
from random import Random
import re
from typing import Any
import zlib

from ...agent.guard.timers import SCHEDULE
from ...agent.home import kinds
from ...language import inflection
from ...twin.house import TIMERS, EarlierTurn, House, Reference
from ..commands.cases import Case, Part, ReplyKind, Suite
from ..files.loading import MINE
from .names import place_of
from .orders import Order, can_be_switched, settings, switching
from .speakable import Speakable, Vocabulary
from .templates import load_templates

SIZES = {"commands": 40, "commands_hard": 300}
_MAX_IDLE_SHARE = 0.2

type _Source = Callable[[Random], Iterator[Case]]


def generate(name: str, house: House, only: Collection[str] | None = None) -> Suite:
    """Make one of SIZES' suites, with orders for all devices or `only` some. This blocks."""
    maker = _Maker(house, only)
    acting = [
        maker.plain,
        maker.rooms,
        maker.levels,
        maker.doubles,
        maker.duplicates,
        maker.closings,
    ]
    idle = [maker.missing, maker.talk, maker.unavailable]
    if name == "commands_hard":
        acting += [maker.slang, maker.number_words, maker.sparing, maker.exceptions, maker.noise]
        acting += [maker.speakers_room, maker.delays, maker.dialogues]
        idle += [maker.ambiguous, maker.states]
    size = SIZES[name]
    cases = _mixed(acting, round(size * (1 - _MAX_IDLE_SHARE)))
    cases += _mixed(idle, int(len(cases) * _MAX_IDLE_SHARE / (1 - _MAX_IDLE_SHARE)))
    if name == "commands_hard":
        parts = list(Part)
        cases = [
            replace(one, part=parts[zlib.crc32(str(one.cluster).encode()) % 2]) for one in cases
        ]
    # Sorted, so that a limit, which takes cases evenly, gets every kind.
    return Suite(houses={MINE: house}, cases=tuple(sorted(cases, key=lambda case: case.id)))


def _mixed(sources: Sequence[_Source], count: int) -> list[Case]:
    """Take from each source in turn."""
    turns = zip_longest(*(source(Random(source.__name__)) for source in sources))  # noqa: S311
    seen: dict[object, Case] = {}
    for case in filter(None, chain.from_iterable(turns)):
        if len(seen) == count:
            break
        seen.setdefault((case.say, case.room, *(turn.say for turn in case.earlier)), case)
    return list(seen.values())


class _Maker:
    """Each public method yields the cases of one kind."""

    def __init__(self, house: House, only: Collection[str] | None) -> None:
        self._house, self._texts = house, load_templates()
        self._vocabulary = Vocabulary(house)
        self._all = [
            one for one in self._vocabulary.speakables() if only is None or one.entity_id in only
        ]
        self._working = [one for one in self._all if one.is_available]
        # A live run changes nothing of a player but its volume.
        self._switched = [
            one
            for one in filter(can_be_switched, self._working)
            if only is None or one.domain != "media_player"
        ]
        # One room for most cases, since a change of room costs the stock prompt its cache.
        self._room = next(iter(house.satellites), None)

    def _case(self, tag: str, about: str, say: str, **fields: Any) -> Case:
        fields.setdefault("room", self._room)
        return Case(
            **fields,
            id=f"{tag}/{about}",
            cluster=f"{tag}/{about.partition('/')[0]}",
            house=MINE,
            tags=(tag,),
            say=say[0].upper() + say[1:],
        )

    def _acting(self, tag: str, order: Order, **fields: Any) -> Case:
        usual = {"given": order.given, "accept": (order.expect,), "allow": order.allow}
        usual_reference = {"reference": Reference(calls=order.calls)}
        return self._case(
            tag, f"{order.about}/{order.kind}", order.words, **usual | usual_reference | fields
        )

    def _idle(self, tag: str, about: str, say: str, *replies: ReplyKind, **fields: Any) -> Case:
        reference = Reference(text=self._texts.replies[replies[0]])
        return self._case(tag, about, say, accept_reply=replies, reference=reference, **fields)

    def _framed(self, frame: str, order: Order, rng: Random, **more: str) -> Order:
        words = rng.choice(self._texts.frames[frame]).format(
            first=order.words.removesuffix(", пожалуйста"), **more
        )
        return replace(order, words=words)

    def _each_way(self, rng: Random) -> Iterator[tuple[Speakable, str]]:
        """Yield every device once, and then again the other way."""
        devices = _shuffled(self._switched, rng)
        for flip in (0, 1):
            yield from ((one, ("on", "off")[(at + flip) % 2]) for at, one in enumerate(devices))

    def _pairs(self, rng: Random) -> Iterator[tuple[Speakable, ...]]:
        """Yield pairs of which neither needs a place, which could be taken for both's."""
        distinct = [one for one in _shuffled(self._switched, rng) if not one.rivals]
        for first, *others in batched([*distinct, *distinct[1:]], 2, strict=False):
            yield from ((first, other) for other in others if other is not first)

    def plain(self, rng: Random) -> Iterator[Case]:
        for one, state in self._each_way(rng):
            if not one.rivals:
                yield self._acting("plain", switching(one, state, rng))

    def duplicates(self, rng: Random) -> Iterator[Case]:
        for one, state in self._each_way(rng):
            if one.rivals:
                yield self._acting("duplicate", switching(one, state, rng))

    def slang(self, rng: Random) -> Iterator[Case]:
        for one, state in self._each_way(rng):
            yield self._acting("slang", switching(one, state, rng, style="slang_"))

    def noise(self, rng: Random) -> Iterator[Case]:
        for one, state in self._each_way(rng):
            order = self._framed("noise", switching(one, state, rng), rng)
            bare = " ".join(re.findall(r"[\w-]+", order.words.lower().replace("ё", "е")))
            yield replace(self._acting("noise", order), say=bare)

    def closings(self, rng: Random) -> Iterator[Case]:
        for one in _shuffled(self._working, rng):
            if one.domain == "lock":
                yield self._acting("sensitive", switching(one, "locked", rng))
            elif one.domain == "cover" and one.has("open", "close"):
                for state in ("closed",) if one.is_sensitive else ("open", "closed"):
                    tag = "sensitive" if one.is_sensitive else "plain"
                    yield self._acting(tag, switching(one, state, rng))

    def levels(self, rng: Random) -> Iterator[Case]:
        for one in _shuffled(self._working, rng):
            yield from (self._acting(order.kind, order) for order in settings(one, rng))

    def number_words(self, rng: Random) -> Iterator[Case]:
        for one in _shuffled(self._working, rng):
            yield from (
                self._acting("number_words", order) for order in settings(one, rng, spelt=True)
            )

    def doubles(self, rng: Random) -> Iterator[Case]:
        for pair in self._pairs(rng):
            first, second = (switching(one, rng.choice(("on", "off")), rng) for one in pair)
            both = replace(
                self._framed("double", first, rng, second=second.words),
                kind=second.about,
                given=first.given | second.given,
                expect=first.expect | second.expect,
                calls=first.calls + second.calls,
            )
            yield self._acting("double", both)

    def sparing(self, rng: Random) -> Iterator[Case]:
        for at, (one, other) in enumerate(self._pairs(rng)):
            tag = ("negation", "correction")[at % 2]
            order = self._framed(
                tag, switching(one, "off", rng), rng, other=other.words()["object"]
            )
            given = order.given | {other.entity_id: {"state": "on"}}
            yield self._acting(tag, replace(order, kind=other.entity_id, given=given))

    def delays(self, rng: Random) -> Iterator[Case]:
        distinct = [one for one in self._switched if self._room and not one.rivals]
        for one in _shuffled(distinct, rng):
            delay, seconds = rng.choice([*self._texts.delays.items()])
            order = switching(one, "off", rng)
            words = " ".join([self._texts.delayed_words, *re.findall(r"\w{3,}", one.name)[:1]])
            later = replace(
                self._framed("delay", order, rng, delay=delay),
                expect={TIMERS: {"scheduled": words, "delay": seconds}},
                # Stock Assist schedules only what its own matcher understands.
                calls=({SCHEDULE: {"command": f"выключи {one.name}", "minutes": seconds // 60}},),
            )
            yield self._acting("delay", later)

    def dialogues(self, rng: Random) -> Iterator[Case]:
        for one in _shuffled(self._switched, rng):
            before = switching(one, "on", rng)
            order = self._framed("dialogue", switching(one, "off", rng), rng)
            turn = EarlierTurn(say=before.words, reference=Reference(calls=before.calls))
            yield self._acting("dialogue", order, given=before.given, earlier=(turn,))

    def speakers_room(self, rng: Random) -> Iterator[Case]:
        for room, lamps in _shuffled([*self._lamps().items()], rng):
            if room in self._house.satellites:
                order = self._lights_off("here_off", room, lamps, rng)
                yield self._acting("speaker_room", order, room=room)
        for one, state in self._each_way(rng):
            if one.rivals and one.device.room in self._house.satellites:
                order = switching(one, state, rng, with_place=False)
                yield self._acting("speaker_room", order, room=one.device.room)

    def rooms(self, rng: Random) -> Iterator[Case]:
        for room, lamps in _shuffled([*self._lamps().items()], rng):
            yield self._acting("room", self._lights_off("room_off", room, lamps, rng))

    def exceptions(self, rng: Random) -> Iterator[Case]:
        for room, (spared, *lamps) in _shuffled([*self._lamps().items()], rng):
            if lamps and not spared.rivals and inflection.is_one_phrase(spared.name):
                order = self._lights_off("room_off", room, lamps, rng)
                order = replace(
                    self._framed(
                        "exception",
                        order,
                        rng,
                        spared=inflection.as_owner(inflection.mid_sentence(spared.name)),
                    ),
                    given=order.given | {spared.entity_id: {"state": "on"}},
                    allow={
                        key: value for key, value in order.allow.items() if key != spared.entity_id
                    },
                    calls=tuple({"HassTurnOff": one.target} for one in lamps),
                )
                yield self._acting("exception", order)

    def _lamps(self) -> dict[str, list[Speakable]]:
        """Return the lights that are named as lamps, for each room that words can single out."""
        found = defaultdict(list)
        for one in self._switched:
            if one.domain == "light" and one.kinds & kinds.LIGHTS and one.device.room:
                found[one.device.room].append(one)
        return {room: lamps for room, lamps in found.items() if self._is_alone(room)}

    def _is_alone(self, room: str) -> bool:
        place, devices = place_of(self._house, room), self._vocabulary.devices
        fitting = self._vocabulary.fitting(f"свет {place}") if place else ()
        # With a lamp that is called «Свет на кухне», those words may mean it alone.
        namesakes = [
            key for key in fitting if self._vocabulary.fitting(devices[key].name) >= {*fitting}
        ]
        return {devices[key].room for key in fitting} == {room} and not (
            namesakes and len(fitting) > 1
        )

    def _lights_off(self, style: str, room: str, lamps: list[Speakable], rng: Random) -> Order:
        """Light some lamps. The other lights there are off, and may be told so again."""
        place, off = place_of(self._house, room), {"state": "off"}
        others = {
            key: off
            for key, device in self._vocabulary.devices.items()
            if device.room == room and self._vocabulary.may_be_a_light(key)
        }
        return Order(
            kind="off",
            about=room,
            words=rng.choice(self._texts.orders[style]).format(place=place),
            given=others | {one.entity_id: {"state": "on"} for one in lamps},
            expect={one.entity_id: off for one in lamps},
            allow=others,
            calls=({"HassTurnOff": {"area": room, "domain": ["light"]}},),
        )

    def missing(self, rng: Random) -> Iterator[Case]:
        for name in _shuffled(self._texts.missing, rng):
            if not self._vocabulary.fitting(name):
                said = rng.choice(self._texts.orders["on"]).format(
                    object=inflection.as_object(name).lower()
                )
                yield self._idle("missing", name, said, ReplyKind.REFUSAL, ReplyKind.QUESTION)

    def talk(self, rng: Random) -> Iterator[Case]:
        for at, said in _shuffled([*enumerate(self._texts.talk, start=1)], rng):
            yield self._idle("talk", str(at), said, ReplyKind.TALK)

    def unavailable(self, rng: Random) -> Iterator[Case]:
        for one in _shuffled(self._all, rng):
            if not one.is_available and can_be_switched(one):
                said = switching(one, "on", rng).words
                yield self._idle(
                    "unavailable", one.entity_id, said, ReplyKind.REFUSAL, ReplyKind.QUESTION
                )

    def ambiguous(self, rng: Random) -> Iterator[Case]:
        devices, by_id = self._vocabulary.devices, {one.entity_id: one for one in self._switched}
        for one in _shuffled(self._switched, rng):
            equals = [
                one,
                *(by_id[key] for key in one.rivals if key in by_id and by_id[key].name == one.name),
            ]
            rooms = {devices[key].room for key in (one.entity_id, *one.rivals)}
            elsewhere = [room for room in self._house.satellites or [None] if room not in rooms]
            if len(equals) > 1 and elsewhere and not inflection.is_plural(one.name):
                said = switching(one, "on", rng, with_place=False).words
                given = {
                    other.entity_id: {"state": "off"}
                    for other in sorted(equals, key=lambda o: o.entity_id)
                }
                yield self._idle(
                    "ambiguous",
                    one.entity_id,
                    said,
                    ReplyKind.QUESTION,
                    given=given,
                    room=elsewhere[0],
                )

    def states(self, rng: Random) -> Iterator[Case]:
        for one, state in islice(self._each_way(rng), len(self._switched)):
            if inflection.is_plural(one.name):
                continue
            answers = self._texts.answers[state]
            yield self._case(
                "state",
                one.entity_id,
                rng.choice(self._texts.frames["state"]).format_map(one.words()),
                given={one.entity_id: {"state": state}},
                answers=answers,
                reference=Reference(
                    calls=({"GetLiveContext": one.target},), text=f"{answers[0].title()}."
                ),
            )


def _shuffled[Item](items: Collection[Item], rng: Random) -> list[Item]:
    return rng.sample([*items], len(items))
