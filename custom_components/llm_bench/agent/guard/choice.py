"""Which of the devices that fit the words are meant, going by the speaker's room and by state."""

from dataclasses import dataclass

from ...language.meanings import Mark, Verb
from ..calls.tools import SEARCH_AND_PLAY, Step
from ..home import kinds
from ..home.index import Devices, prefer
from ..home.naming import said_lemmas
from ..home.profile import Profile
from ..home.scope import Scope
from .hearing import Hearing
from .verbs import is_so_already

_OUTDOORS = {"outdoors", "yard", "porch", "terrace", "balcony", "gazebo"}


@dataclass(frozen=True)
class Choice:
    """The devices that are meant, or those that the user has to choose from."""

    devices: Devices
    is_open: bool = False


def rooms_of(devices: Devices) -> set[str | None]:
    """Return the ids of the devices' rooms."""
    return {device.device.area_id for device in devices}


def means_many(scope: Scope) -> bool:
    """Tell whether the words mean all such devices in a place."""
    return (
        scope.is_wide
        or scope.request.has(Mark.ALL)
        or any(term.kinds & kinds.MASS or term.words[-1].plural for term in scope.things)
    )


def is_where_implied(hearing: Hearing, scope: Scope, device: Profile) -> bool:
    """Tell whether a device's room, names or class put it where the words suggest."""
    wanted = {room for term in scope.request.terms for room in term.likely_rooms}
    if not wanted:
        return False
    rooms = hearing.index.area_names.get(device.device.area_id or "", ())
    own = {r for name in (*rooms, *device.names) for t in name for r in t.rooms | t.likely_rooms}
    own |= {"garage"} if device.device.device_class in ("garage", "garage_door") else set()
    return not own.isdisjoint(wanted | _OUTDOORS if "outdoors" in wanted else wanted)


def may_be_another(hearing: Hearing, scope: Scope, device: Profile) -> bool:
    """Tell whether «входную дверь» has found the shed's lock, or «ворота гаража» the yard's."""
    if not any(term.likely_rooms and term.kinds for term in scope.things):
        return False
    is_elsewhere = device.device.area_id or any(term.is_place for term in device.names[0])
    return not is_where_implied(hearing, scope, device) and bool(
        is_elsewhere or device.has_unsaid_quality(hearing.lemmas)
    )


class Chooser:
    """Chooses among rivals for one request and one kind of step."""

    def __init__(self, hearing: Hearing, scope: Scope, step: Step, proposed: Devices) -> None:
        """Take `proposed` to be all the devices of the model's reply."""
        self._hearing, self._scope, self._step, self._proposed = hearing, scope, step, proposed
        self._roams = not (scope.placed or scope.is_wide)

    def choose(self, rivals: Devices) -> Choice:
        """Return the choice among devices that fit the words equally well."""
        picked = rivals & self._proposed
        if self._roams and len(picked) == 1 and self._may_be_singled_out(rivals, picked):
            return Choice(picked)
        rivals = prefer(rivals, self.is_in_likely_room)
        if picked == rivals or len(picked) > 1:
            rivals = self.prefer_busy(rivals) if not self._scope.is_wide else rivals
        return self._all_of(rivals) if means_many(self._scope) else self._one_of(rivals)

    def prefer_busy(self, devices: Devices) -> Devices:
        """Prefer the players that a media tool has something to do on."""
        step = self._step
        if step.device.domain != "media_player" or step.verb is Verb.ON:
            return devices
        state = "paused" if step.verb is Verb.RESUME else "playing"
        return prefer(devices, lambda device: self._hearing.state(device).state == state)

    def stands_out(self, rivals: Devices, picked: Devices) -> bool:
        """Tell whether the conversation or the states set the model's pick apart."""
        hearing, verb = self._hearing, self._step.verb
        if not picked or picked == rivals:
            return False
        touched = frozenset(device for device in rivals if device.entity_id in hearing.touched)
        if touched and picked <= touched:
            return True
        if verb is Verb.SET:
            left = prefer(rivals, lambda device: is_so_already(Verb.ON, hearing.state(device)))
        else:
            left = prefer(rivals, lambda device: not is_so_already(verb, hearing.state(device)))
        left = self.prefer_busy(left)
        return picked <= left and len(rooms_of(left) if means_many(self._scope) else left) == 1

    def is_in_likely_room(self, device: Profile) -> bool:
        """Tell whether a device is where «на улице» or «входная» suggests."""
        return is_where_implied(self._hearing, self._scope, device)

    def _may_be_singled_out(self, rivals: Devices, picked: Devices) -> bool:
        """Tell whether a device outside the speaker's room may be the one all the same."""
        (device,), hearing = picked, self._hearing
        here = rivals & hearing.here
        if not here or device in here or self._scope.request.has(Mark.HERE):
            return False
        if self.prefer_busy(rivals) == picked:
            return True
        whole = prefer(rivals, lambda rival: rival.is_said_in_full(hearing.lemmas))
        # «Проигрыватель» is any player, unless one is called so. «Свет» is always this room's.
        return whole == picked and (device.domain == "media_player" or not means_many(self._scope))

    def _nearby(self, rivals: Devices) -> Devices:
        here = rivals & self._hearing.here
        stays = self._step.device.domain not in kinds.ROAMING_DOMAINS
        if self._scope.request.has(Mark.HERE) and self._hearing.speaker_area and stays:
            return here
        return here or rivals if self._roams else rivals

    def _all_of(self, rivals: Devices) -> Choice:
        hearing, nearby = self._hearing, self._nearby(rivals)
        if not self._roams or nearby <= hearing.here:
            return Choice(nearby)
        is_light = any("light" in term.kinds for term in self._scope.things)
        if not is_light:
            nearby = prefer(nearby, lambda device: device.is_said_in_full(hearing.lemmas))
        # «Свет» from a room that has none is no request for another room's.
        is_bare = is_light and hearing.speaker_area and len(self._scope.things) == 1
        if len(rooms_of(nearby)) == 1 and (not is_bare or any(map(self.is_in_likely_room, nearby))):
            return Choice(nearby)
        picked = nearby & self._proposed
        if len(rooms_of(picked)) == 1 and self._is_told_apart(nearby, picked):
            return Choice(picked)
        return Choice(nearby, is_open=True)

    def _one_of(self, rivals: Devices) -> Choice:
        hearing, picked = self._hearing, rivals & self._proposed
        if len(picked) == 1 and picked <= hearing.here:
            rivals = self._nearby(rivals)
        if not any(device.sensitive for device in rivals):
            spoken = said_lemmas(self._scope.things)
            rivals = prefer(rivals, lambda device: device.lemmas & spoken)
        rivals = self._nearby(rivals)
        if len(picked) == 1 and picked <= rivals and self._is_told_apart(rivals, picked):
            return Choice(picked)
        rivals = prefer(rivals, lambda device: device.is_said_in_full(hearing.lemmas))
        # A television and its socket may share a name.
        domains = {device.domain for device in picked & rivals}
        if len(rooms_of(rivals)) == 1:
            rivals = prefer(
                rivals, lambda d: d.domain in (domains - kinds.RELAY_DOMAINS or domains)
            )
        return Choice(rivals, is_open=len(rivals) > 1)

    def _is_told_apart(self, rivals: Devices, picked: Devices) -> bool:
        """Trust the model with a word that we do not know: «большую лампу»."""
        is_qualified = bool(self._scope.request.leftovers) and self._step.tool != SEARCH_AND_PLAY
        # An item can only be taken off the list that has it.
        is_qualified = is_qualified or self._step.verb in (Verb.REMOVE, Verb.COMPLETE)
        return (is_qualified and picked != rivals) or self.stands_out(rivals, picked)
