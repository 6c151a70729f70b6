"""The one step that a request asks of a device, if there is just one."""

from typing import Any

from ...language.meanings import Mark, Trait, Unit, Verb
from ...language.numbers import value_of
from ...language.request import Request
from ...language.term import Term
from ..calls.tools import (
    CLEAN_AREA,
    FAN_SPEED,
    FULL,
    LIGHT_SET,
    MIN_KELVIN,
    SET_POSITION,
    SET_TEMPERATURE,
    STEP_VOLUME,
    TURN_OFF,
    TURN_ON,
    Step,
    steps_for,
)
from ..guard.hearing import Hearing
from ..guard.values import DIAL_STEPS, current_level, follows, said_amounts
from ..home import kinds
from ..home.places import find_areas
from ..home.profile import Profile
from .accounting import having

TOPICS = frozenset(
    {Trait.BRIGHTNESS, Trait.COLOUR, Trait.VOLUME, Trait.SPEED, Trait.TEMPERATURE}
    | {Trait.HUMIDITY, Trait.POSITION, Trait.PLAYBACK, Trait.TRACK}
)
_STEP, _SMALL_STEP, _DIMMEST = 25, 10, 1
_MAX_KELVIN, _COLDEST_ROOM = 10_000, 16
_SETTING = {Verb.SET, Verb.ANY}
_UP, _DOWN = {Verb.MORE, Verb.RAISE}, {Verb.LESS, Verb.LOWER}
_HANGING = {"curtain", "blind", "gate"}
_BOILING = {"kettle", "coffee_maker"}

type _Call = tuple[str, dict[str, Any]] | None


class Ask:
    """What a request says about one device."""

    def __init__(self, hearing: Hearing, request: Request, device: Profile) -> None:
        """Sort the request's words."""
        self._hearing, self._request, self._device = hearing, request, device
        self._state, self._verbs = hearing.state(device), request.verbs
        self._way = bool(request.verbs & _UP) - bool(request.verbs & _DOWN)
        # The «цвет» of a lamp that is called «Цветы» asks for no colour.
        free = [
            term
            for term in request.terms
            if any(device.lemmas.isdisjoint(word.forms) for word in term.words)
        ]
        self._traits = {trait for term in free for trait in term.traits}
        self._topics = self._traits & TOPICS
        self._colours = [term for term in free if term.colours]
        self._kelvins = [t for t in request.values if (value_of(t) or 0) >= MIN_KELVIN]
        self._amounts = said_amounts(hearing, request, Step(TURN_ON, device))
        self._has_values = bool(self._amounts or self._colours or self._kelvins)
        self._modifiers = [term for term in request.terms if term.modifiers]

    def steps(self) -> list[Step]:
        """Return the steps, or none if the words are unclear for this device."""
        is_exact = self._has_values or self._modifiers
        is_elsewhere = any(
            t.aspects and not t.aspects & self._device.kinds for t in self._modifiers
        )
        if (
            (Trait.LOOSE in self._traits and not is_exact)
            or is_elsewhere
            or len(self._amounts) > 1
            or any(term.ordinals for term in self._amounts)
            or (Trait.SLIGHTLY in self._traits and not self._is_a_nudge())
            or (Trait.LEAST in self._traits and self._device.domain != "light")
            or (Trait.FULLY in self._traits and (self._has_values or self._is_a_nudge()))
        ):
            return []
        by_domain = {
            "light": self._light,
            "fan": self._fan,
            "humidifier": self._humidifier,
            "climate": self._climate,
            "cover": self._opening,
            "valve": self._opening,
            "lock": self._lock,
            "media_player": self._player,
            "vacuum": self._vacuum,
            "lawn_mower": self._vacuum,
        }
        call = by_domain.get(self._device.domain, self._relay)()
        return steps_for(*call, self._device) if call else []

    def used(self) -> list[Term]:
        """Return the words that `steps` took into account."""
        shading = (Trait.SLIGHTLY, Trait.FULLY, *self._traits & TOPICS)
        return [
            *(t for t in self._request.terms if t.verb_form or t.particles),
            *self._modifiers,
            *having(self._request.terms, *shading),
            *self._amounts,
            *self._colours,
            *(term for term in self._kelvins if term.units <= {Unit.KELVIN}),
        ]

    def _is_a_nudge(self) -> bool:
        return bool(self._verbs & {Verb.MORE, Verb.LESS})

    def _is_bare(self, *topics: Trait) -> bool:
        return not self._has_values and self._topics <= set(topics)

    def _level(self, key: str, topic: Trait, *, lowest: int = 0) -> int | None:
        """Return the per cent that the words call for."""
        if not self._topics <= {topic} or not self._verbs <= _SETTING | _UP | _DOWN | {Verb.ON}:
            return None
        now = current_level(key, self._state)
        if not self._amounts:
            if Trait.LEAST in self._traits:
                return lowest
            size: float = _SMALL_STEP if Trait.SLIGHTLY in self._traits else _STEP
        elif (said := self._percent()) is None:
            return None
        elif self._is_a_change():
            # «Убавь наполовину» may be half of the scale, or of the level.
            size, now = said, None if self._amounts[0].levels else now
        else:
            return round(said)
        if not (self._way and now):
            return None
        return min(max(round(now + self._way * size), lowest), FULL)

    def _percent(self) -> float | None:
        (term,) = self._amounts
        number = value_of(term) or 0
        # «Громкость 5» may be a dial's, and «лампа 50» a name.
        is_dial = not (term.units or term.levels) and 0 < number <= DIAL_STEPS
        is_loose = term.is_label and not self._topics
        is_whole = 0 <= number <= FULL and number % 1 == 0
        return number if is_whole and not (is_dial or is_loose) else None

    def _is_a_change(self) -> bool:
        """Tell «убавь на 20» from «убавь до 20» and «поставь на 20»."""
        (term,) = self._amounts
        is_end = value_of(term) == FULL and self._way > 0
        return bool(self._way) and not (is_end or follows(self._request, term, Mark.UP_TO))

    def _relay(self) -> _Call:
        if self._device.domain in kinds.PUSH_DOMAINS or not self._is_bare() or self._modifiers:
            return None
        own, things = self._device.kinds, self._request.things
        has_product = having(things, Trait.PRODUCT)
        if self._verbs == {Verb.ON} or (
            self._verbs <= _SETTING
            and having(self._request.terms, Trait.MAKE)
            and (own & _BOILING or has_product)
        ):
            return TURN_ON, {}
        stops = self._verbs == {Verb.STOP} and own & (_BOILING | {"fan", "irrigation", "pump"})
        goes_dark = self._verbs == {Verb.REMOVE} and any("light" in t.kinds for t in things)
        return (TURN_OFF, {}) if self._verbs == {Verb.OFF} or stops or goes_dark else None

    def _light(self) -> _Call:
        if self._is_bare() and not self._way:
            return self._relay()
        values: dict[str, Any] = {}
        if self._colours or self._kelvins:
            if (colour := self._colour()) is None:
                return None
            values, self._topics = colour, self._topics - {Trait.COLOUR, Trait.TEMPERATURE}
        if self._amounts or not values:
            if (level := self._level("brightness", Trait.BRIGHTNESS, lowest=_DIMMEST)) is None:
                return None
            values["brightness"] = level
        elif self._topics or self._modifiers or (self._way and self._colours):
            return None
        return LIGHT_SET, values

    def _colour(self) -> dict[str, Any] | None:
        said = [name for term in self._colours for name in term.colours]
        said += [f"{value_of(term):.0f}" for term in self._kelvins]
        is_step = self._way and any(follows(self._request, t, Mark.BY) for t in self._kelvins)
        if len(said) > 1 or is_step or not self._verbs <= _SETTING | _UP | _DOWN | {Verb.ON}:
            return None
        if not said[0].isdigit():
            return {"color": said[0]}
        return {"temperature": int(said[0])} if int(said[0]) <= _MAX_KELVIN else None

    def _fan(self) -> _Call:
        if self._is_bare() and not self._way:
            return self._relay()
        level = (
            None if self._colours else self._level("percentage", Trait.SPEED, lowest=_SMALL_STEP)
        )
        return None if level is None else (FAN_SPEED, {"percentage": level})

    def _humidifier(self) -> _Call:
        if self._is_bare():
            return self._relay()
        if not self._amounts or self._amounts[0].levels or self._verbs == {Verb.ON}:
            return None
        level = self._level("humidity", Trait.HUMIDITY)
        return None if level is None else ("HassHumidifierSetpoint", {"humidity": level})

    def _climate(self) -> _Call:
        if self._is_bare():
            return self._relay()
        # «Теплее» is a colour only of a lamp.
        has_colour = any(not term.modifiers for term in self._colours)
        if len(self._amounts) != 1 or has_colour or not self._topics <= {Trait.TEMPERATURE}:
            return None
        (term,), attributes = self._amounts, self._state.attributes
        degrees, now = value_of(term) or 0, current_level("temperature", self._state)
        # «В спальне 22 градуса» tells how warm it is.
        is_asked = (
            self._verbs <= _SETTING | _UP | _DOWN | {Verb.ON} if self._verbs else term.governed
        )
        # A cooler works harder at a lower temperature, so «прибавь кондиционер» has no direction.
        has_direction = self._topics or any(term.aspects for term in self._modifiers)
        if not is_asked or now is None or (self._way and not has_direction):
            return None
        # «Прибавь на 22 градуса» can only be a setting, and «на 12» may be anything.
        if self._is_a_change() and degrees < DIAL_STEPS:
            degrees = now + self._way * degrees
        elif self._is_a_change() and (degrees < _COLDEST_ROOM or self._way * (degrees - now) < 0):
            return None
        if (
            not attributes.get("min_temp", degrees)
            <= degrees
            <= attributes.get("max_temp", degrees)
        ):
            return None
        return TURN_ON if self._verbs == {Verb.ON} else SET_TEMPERATURE, {"temperature": degrees}

    def _opening(self) -> _Call:
        verbs, own = self._verbs, self._device.kinds
        opens, closes = {Verb.OPEN}, {Verb.CLOSE}
        if own & _HANGING:
            opens, closes = opens | {Verb.RAISE}, closes | {Verb.LOWER}
        elif self._device.domain == "valve":
            # «Включи газ» is likelier about the stove than about the main.
            opens |= {Verb.ON} if "irrigation" in own else set()
            closes |= {Verb.OFF}
        if self._is_bare():
            if verbs == {Verb.STOP} and self._device.domain == "cover":
                return "HassStopMoving", {}
            is_clear = verbs and (verbs <= opens or verbs <= closes)
            return (TURN_ON if verbs <= opens else TURN_OFF, {}) if is_clear else None
        if not self._amounts or self._colours or not self._topics <= {Trait.POSITION}:
            return None
        position = self._percent()
        # «Закрой на 30%» may leave 30 or 70 open.
        is_level = position == FULL / 2 or follows(self._request, self._amounts[0], Mark.UP_TO)
        is_clear = verbs <= opens | _SETTING or (verbs <= closes and is_level and position != FULL)
        # «Подними на 20%» from halfway up.
        is_a_change = self._is_a_change() and current_level("position", self._state)
        if position is None or not is_clear or "gas" in own or (is_a_change and self._way > 0):
            return None
        return SET_POSITION, {"position": round(position)}

    def _lock(self) -> _Call:
        if not self._is_bare() or len(self._verbs) != 1:
            return None
        if self._verbs <= {Verb.LOCK, Verb.CLOSE}:
            return TURN_ON, {}
        return (TURN_OFF, {}) if self._verbs <= {Verb.UNLOCK, Verb.OPEN} else None

    def _player(self) -> _Call:
        if self._amounts or self._way:
            return None if self._colours else self._volume()
        verbs, state = self._verbs, self._state.state
        if self._has_values:
            return None
        if self._topics == {Trait.VOLUME} or verbs & {Verb.MUTE, Verb.UNMUTE}:
            if verbs - {Verb.OFF} == {Verb.MUTE} and self._topics <= {Trait.VOLUME}:
                return "HassMediaPlayerMute", {}
            unmutes = verbs in ({Verb.ON}, {Verb.UNMUTE}, {Verb.RETURN})
            return ("HassMediaPlayerUnmute", {}) if unmutes else None
        if not self._topics <= {Trait.TRACK, Trait.PLAYBACK}:
            return None
        # «Музыку» is what plays, and «телевизор» what plays it.
        is_sound = self._topics or all(
            term.kinds == {"player"} and term.lemmas.isdisjoint(self._device.lemmas)
            for term in self._request.things
        )
        tool = self._transport(is_sound=bool(is_sound))
        if tool is None:
            return None if is_sound else self._relay()
        needed = "paused" if tool == "HassMediaUnpause" else "playing"
        return (tool, {}) if state == needed else None

    def _transport(self, *, is_sound: bool) -> str | None:
        verbs = self._verbs
        if verbs in ({Verb.PAUSE}, {Verb.STOP}) or (verbs == {Verb.OFF} and is_sound):
            return "HassMediaPause"
        if verbs == {Verb.RESUME}:
            return "HassMediaUnpause"
        if self._topics != {Trait.TRACK}:
            return None
        if verbs == {Verb.NEXT} or (verbs == {Verb.ANY} and Trait.SKIP in self._traits):
            return "HassMediaNext"
        return "HassMediaPrevious" if verbs - {Verb.RETURN} == {Verb.PREVIOUS} else None

    def _volume(self) -> _Call:
        # «Телевизор на 15» may be a channel, and «телевизор выше» a lift.
        is_named = self._topics or any(term.aspects for term in self._modifiers)
        is_implied = any(t.units or t.levels for t in self._amounts) or self._is_a_nudge()
        if (
            not (is_named or (is_implied and not self._modifiers))
            or not self._topics <= {Trait.VOLUME}
            or not self._verbs <= _SETTING | _UP | _DOWN
            or self._state.state in ("off", "standby")
        ):
            return None
        if not self._amounts:
            return STEP_VOLUME, {"volume_step": "up" if self._way > 0 else "down"}
        if (percent := self._percent()) is None:
            return None
        if self._is_a_change():
            change = {"volume_step": round(self._way * percent)}
            return None if self._amounts[0].levels else (STEP_VOLUME, change)
        return "HassSetVolume", {"volume_level": round(percent)}

    def _vacuum(self) -> _Call:
        request, verbs = self._request, self._verbs
        if not self._is_bare():
            return None
        area_ids = find_areas(self._hearing.index, request.terms)
        if request.has(Mark.HERE) or Trait.ROOM in self._traits:
            area_ids = area_ids or frozenset(filter(None, [self._hearing.speaker_area]))
        if (
            verbs
            and verbs - {Verb.ANY} <= {Verb.OFF, Verb.STOP, Verb.RETURN}
            and verbs != {Verb.ANY}
        ):
            return TURN_OFF, {}
        # «Почисти пылесос» and «убери пылесос» are chores for a person.
        cleans = any(t.verb_form and (t.aspects or Trait.TIDY in t.traits) for t in request.terms)
        cleans &= not request.things or area_ids is not None
        makes = Trait.MAKE in self._traits and having(request.things, Trait.PRODUCT)
        if not (verbs == {Verb.ON} or cleans or makes):
            return None
        if area_ids is None:
            return TURN_ON, {}
        rooms = [self._hearing.index.house.areas[key].names[0] for key in area_ids]
        is_a_room = len(rooms) == 1 and self._device.domain == "vacuum"
        return (CLEAN_AREA, {"area": rooms[0]}) if is_a_room else None
