"""How to name each device of a house so that no person could take it for another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ...agent.home import kinds, snapshot
from ...agent.home.profile import Profile, name_terms, read_device
from ...language import inflection
from ...language.lexicon import load_lexicon
from ...language.term import Term
from ...language.words import Form
from ...twin.house import Device, House, Values
from ..commands.words import load_words
from .names import place_of, sayable


@dataclass(frozen=True, kw_only=True, eq=False)
class Speakable:
    """A device with a Russian name."""

    entity_id: str
    device: Device
    name: str
    place: str
    """Its room, as «на кухне», if other rooms have a device that the name fits."""
    rivals: frozenset[str]
    """The other devices that the name fits."""
    kinds: frozenset[str]
    is_sensitive: bool

    @property
    def domain(self) -> str:
        """Return its domain."""
        return self.entity_id.partition(".")[0]

    @property
    def is_available(self) -> bool:
        """Tell whether it takes orders."""
        return bool(self.device.values.get("available", True))

    @property
    def target(self) -> Values:
        """Return the arguments with which Home Assistant finds it."""
        area = {"area": self.device.room} if self.place else {}
        return {"name": self.name, **area}

    def has(self, *features: str) -> bool:
        """Tell whether it supports all of some features."""
        return self.device.features is None or {*features} <= {*self.device.features}

    def words(self, *, with_place: bool = True) -> dict[str, str]:
        """Return what fills a template."""
        name, place = inflection.mid_sentence(self.name), self.place if with_place else ""
        forms = {"object": inflection.as_object(name), "subject": name}
        return {key: f"{form} {place}".strip() for key, form in forms.items()}


class Vocabulary:
    """Knows which devices some words could mean, by names, rooms and the words for a kind."""

    def __init__(self, house: House) -> None:
        """Index the exposed devices that take orders."""
        self.house, self._words = house, load_words()
        self._holders: dict[str, set[str]] = defaultdict(set)
        self.devices = {
            key: device
            for key, device in house.devices.items()
            if device.exposed and not key.startswith(("sensor.", "binary_sensor."))
        }
        for key, device in self.devices.items():
            room = (device.room, *house.aliases.get(device.room, ())) if device.room else ()
            kind = self._words.kinds.get(key.partition(".")[0], "")
            for word in self._words.content_words(
                " ".join([device.name, *device.aliases, *room, kind])
            ):
                for lemma in self._words.lemmas(word):
                    self._holders[lemma].add(key)

    def fitting(self, name: str) -> set[str]:
        """Return the devices that have every word of a name."""
        holders = [
            set[str]().union(*(self._holders.get(lemma, ()) for lemma in self._words.lemmas(word)))
            for word in self._words.content_words(name)
        ]
        return set.intersection(*holders) if holders else set()

    def speakables(self) -> Iterator[Speakable]:
        """Yield each device that one of its names singles out, at least with its room."""
        for key, device in self.devices.items():
            for name in sayable(device.name, *device.aliases):
                if self._is_a_thing(key, name) and (one := self._by(key, name)):
                    yield one
                    break

    def _is_a_thing(self, key: str, name: str) -> bool:
        """Tell whether a name can be an object of «включи», as «Гости» and «Кухня Бра» can't."""
        profile = self._profile(key)
        first, *others = name_terms(name, load_lexicon("ru")) or [Term([])]
        starts_with_a_room = first.rooms and others and first.words[0].form is Form.THING
        is_a_mode = key.startswith("input_boolean.") and not profile.stated_kinds
        return inflection.agreement_of(name) is not None and not (starts_with_a_room or is_a_mode)

    def may_be_a_light(self, key: str) -> bool:
        """Tell whether a device is a light, or a relay that is named as one."""
        is_relay = key.partition(".")[0] in kinds.RELAY_DOMAINS
        return key.startswith("light.") or (is_relay and "light" in self._profile(key).kinds)

    def _profile(self, key: str) -> Profile:
        device, domain = self.devices[key], key.partition(".")[0]
        names = (device.name, *device.aliases)
        seen = snapshot.Device(key, domain, names, device_class=device.device_class)
        return read_device(seen, load_lexicon("ru"))

    def _by(self, key: str, name: str) -> Speakable | None:
        device, rivals = self.devices[key], frozenset(self.fitting(name) - {key})
        place = place_of(self.house, device.room) if rivals else ""
        if place is None or (place and self.fitting(f"{name} {place}") != {key}):
            return None
        if key.startswith(("script.", "scene.")) or device.values.get("members"):
            return None
        profile = self._profile(key)
        return Speakable(
            entity_id=key,
            device=device,
            name=name,
            place=place,
            rivals=rivals,
            kinds=profile.stated_kinds,
            is_sensitive=profile.sensitive,
        )
