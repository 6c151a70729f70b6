"""Fills the agent's phrases with names and numbers that agree with them."""

from collections.abc import Collection, Sequence
from functools import partial
import re

from ...language import inflection
from ...language.inflection import Agreement
from ...language.numbers import split_length
from ...language.phrases import SpeechPhrases
from ..home.index import Index
from ..home.profile import Profile

_ENDINGS = re.compile(r"\[([^\]]*)\]")
_MAX_NAMED = 4
_NUMBER = r"(?<![\w.,:])(?P<number>\d{1,4}(?:[.,]\d{1,4})?)"


class Wording:
    """Speaks of one house in one language."""

    def __init__(self, phrases: SpeechPhrases, language: str, index: Index) -> None:
        """Take the phrases of the speaker's language."""
        self.phrases, self._index = phrases, index
        self._inflects = language == "ru"

    def about(self, template: str, devices: Collection[Profile], **values: str) -> str:
        """Fill in `{name}` or `{object}`, and choose among endings such as «[ён|ена|ено|ены]»."""
        names = self._names(devices)
        agreement = Agreement.PLURAL if len(names) > 1 else None
        if self._inflects and len(names) == 1:
            agreement = inflection.agreement_of(names[0])
            if agreement is None and _ENDINGS.search(template):
                is_count = names[0][0].isdigit() and len(devices) > 1
                names = names if is_count else [self.phrases.device.format(name=names[0])]
                agreement = Agreement.NEUTER
        if self._inflects:
            names = [inflection.mid_sentence(name) for name in names]
        objects = list(map(_as_object, names)) if self._inflects else names
        template = _ENDINGS.sub(lambda found: found[1].split("|")[agreement or 0], template)
        text = template.format(name=self.join(names), object=self.join(objects), **values)
        return text[0].upper() + text[1:]

    def join(self, items: Sequence[str], word: str | None = None) -> str:
        """Return «a, b и c»."""
        last = f" {word or self.phrases.and_word} "
        return last.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def place(self, room: str) -> str:
        """Return «на кухне»."""
        inflected = inflection.in_place(room) if self._inflects else None
        return inflected or self.phrases.in_room.format(room=room)

    def name(self, device: Profile) -> str:
        """Return a device's name, with its room if another device has the same."""
        names, room = device.device.names, self._index.room_name(device)
        # «Телевизор» is easier to say than the "[LG] webOS TV" that it is an alias of.
        name = next((one for one in names if self._inflects and not one.isascii()), names[0])
        is_shared = len(self._index.named(name)) > 1
        return f"{name} {self.place(room)}" if room and is_shared else name

    def amount(self, number: float, unit: str, *, genitive: bool = False) -> str:
        """Return «21 градус»."""
        digits = f"{number:g}".replace(".", self.phrases.decimal_mark)
        return f"{digits} {inflection.counted(number, self.phrases.units[unit], genitive=genitive)}"

    def reading(self, number: float, unit: str) -> str:
        """Return «Сейчас минус 4 градуса»."""
        sign = f"{self.phrases.answers['minus']} " if number < 0 else ""
        return self.phrases.answers["reading"].format(value=sign + self.amount(abs(number), unit))

    def duration(self, seconds: int) -> str:
        """Return «1 час 30 минут»."""
        return " ".join(self.amount(count, unit) for unit, count in split_length(seconds).items())

    def with_units(self, sentence: str, *, about_temperature: bool) -> str:
        """Give the model's degrees and percentages the right form of their unit."""
        units = self.phrases.units
        for unit, signs in (("degrees", r"° ?[CС]\b|°(?!\w)"), ("percent", "%")):
            written = rf" ?(?:{signs}|(?:{'|'.join(units[unit])})\b)"
            if (
                unit == "degrees"
                and about_temperature
                and not any(w in sentence for w in ("°", *units[unit]))
            ):
                written = r"(?=[.!]?$)"
            pattern = rf"(?P<before>\b\w+ (?:[-+−]|минус |плюс )?)?{_NUMBER}{written}"
            sentence = re.sub(pattern, partial(self._respell, unit=unit), sentence)
        return sentence

    def _respell(self, found: re.Match[str], unit: str) -> str:
        before = found["before"] or ""
        genitive = before.partition(" ")[0].lower() in self.phrases.genitive_after
        return before + self.amount(
            float(found["number"].replace(",", ".")), unit, genitive=genitive
        )

    def _names(self, devices: Collection[Profile]) -> list[str]:
        """Name a few devices one by one, and many by their room or their number."""
        rooms = {self._index.room_name(device) for device in devices}
        if len(devices) > 1 and len(rooms) == 1 and (room := rooms.pop()):
            neighbours = self._index.by_area[next(iter(devices)).device.area_id]
            if set(devices) == {device for device in neighbours if "light" in device.kinds}:
                return [self.phrases.lights.format(place=self.place(room))]
        if len(devices) > _MAX_NAMED:
            return [self.amount(len(devices), "devices")]
        return sorted(map(self.name, devices))


def _as_object(name: str) -> str:
    """Inflect a Russian name, or quote one that is no noun: «Я дома»."""
    is_noun = inflection.agreement_of(name) is not None or name[0].isascii()
    return inflection.as_object(name) if is_noun else f"«{name}»"
