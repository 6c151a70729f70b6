"""Switches real devices, and puts them back. What it must undo is on the disk first."""

import asyncio
from contextlib import suppress
import logging
from typing import TypedDict

from homeassistant.const import (
    ATTR_ENTITY_ID,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store

from ...const import DOMAIN
from .readings import (
    COLOUR,
    INCIDENTAL,
    POSITION,
    Reading,
    actions,
    differences,
    is_near,
    read,
    shows,
)

_LOGGER = logging.getLogger(__name__)

WAIT_SECONDS = 30
COVER_WAIT_SECONDS = 120
STEADY_SECONDS = 1.5
_PASSES = 3


class DeviceError(Exception):
    """A device did not follow an order. The argument says how."""


class NotTriedError(Exception):
    """An order can't be tried just now, through no fault of the device. The argument says why."""


class _Debt(TypedDict):
    """What is owed to one device."""

    back: list[Reading]
    """The readings to set, in order."""
    ordered: list[str]
    """The keys to set even if they look untouched, since a slow device may yet follow."""
    known: list[Reading]
    """All that it has shown or been told by us. Anything else is someone else's doing."""
    contexts: list[str]


class Keeper:
    """One for all servers, since they share the house."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Read nothing yet."""
        self._hass = hass
        self._store = Store[dict[str, _Debt]](hass, 1, f"{DOMAIN}.live", atomic_writes=True)
        self._debts: dict[str, _Debt] | None = None
        self._alone = asyncio.Lock()
        self._awaited: set[str] = set()

    async def async_recover(self) -> None:
        """Undo what a run had done when Home Assistant stopped, or a device went away."""
        async with self._alone:
            for entity_id in list(await self._async_debts()):
                await self._async_restore(entity_id)

    async def async_try(self, entity_id: str, order: Reading, not_restored: set[str]) -> None:
        """Give an order, wait for it, and undo it whatever happens. Raise why it did not work."""
        async with self._alone:
            debts, state = await self._async_debts(), self._usable_state(entity_id)
            if state is None or entity_id in debts:
                raise DeviceError("is unavailable")
            found = read(state)
            if state.state in ("opening", "closing"):
                raise NotTriedError("is already moving")
            try:
                await self._async_give(state, found, order)
            finally:
                # A cancellation must not cut this short.
                undoing = asyncio.ensure_future(self._async_restore(entity_id))
                try:
                    await asyncio.shield(undoing)
                finally:
                    if not await undoing:
                        not_restored.add(entity_id)

    async def _async_give(self, state: State, found: Reading, order: Reading) -> None:
        entity_id, debts = state.entity_id, await self._async_debts()
        debt = _Debt(back=[found], ordered=[*order], known=[found], contexts=[state.context.id])
        if (
            order.keys() - {"state"}
            and state.state == STATE_OFF
            and state.domain in ("light", "fan")
        ):
            # It shows the level that it remembers only while it is on, and has faded in.
            debts[entity_id] = debt
            found = read(await self._async_set(entity_id, {"state": STATE_ON}, until_steady=True))
            debt["back"].insert(0, found)
        if unknown := order.keys() - found.keys():
            raise NotTriedError(f"does not show its {min(unknown)}, so that could not be undone")
        debts[entity_id] = debt
        try:
            await self._async_set(entity_id, order, roughly=True)
        except DeviceError as err:
            if (now := self._usable_state(entity_id)) and not _is_our_doing(now, debt):
                raise NotTriedError("was changed by someone else") from err
            raise

    async def _async_set(
        self, entity_id: str, wanted: Reading, *, roughly: bool = False, until_steady: bool = False
    ) -> State:
        """Note an order, send it, and wait until the device shows it."""
        hass, debts, context = self._hass, await self._async_debts(), Context()
        debt, changed = debts[entity_id], asyncio.Event()
        # The device will show an ordered colour in terms of its own.
        debt["known"].append(wanted | ({COLOUR: None} if COLOUR in wanted else {}))
        debt["contexts"].append(context.id)
        await self._store.async_save(debts)

        @callback
        def note(event: Event[EventStateChangedData]) -> None:
            if (new := event.data["new_state"]) and new.context.id == context.id:
                debt["known"].append(read(new))
                self._store.async_delay_save(lambda: debts)
            changed.set()

        stop_noting = async_track_state_change_event(hass, entity_id, note)
        patience = COVER_WAIT_SECONDS if entity_id.startswith("cover.") else WAIT_SECONDS
        try:
            async with asyncio.timeout(patience):
                if (state := self._usable_state(entity_id)) is None:
                    raise DeviceError("is unavailable")  # noqa: TRY301
                for action, data in actions(state, wanted):
                    data |= {ATTR_ENTITY_ID: entity_id}
                    await hass.services.async_call(
                        state.domain, action, data, blocking=True, context=context
                    )
                while not (
                    (state := self._usable_state(entity_id))
                    and shows(state, wanted, roughly=roughly)
                ):
                    changed.clear()
                    await changed.wait()
                if until_steady:
                    await _async_until_quiet(changed)
                    state = self._usable_state(entity_id) or state
        except DeviceError:
            raise
        except TimeoutError as err:
            raise DeviceError(f"did not follow in {patience} s") from err
        except Exception as err:
            raise DeviceError(f"failed: {err}") from err
        finally:
            stop_noting()
        debt["known"].append(read(state))
        return state

    async def _async_restore(self, entity_id: str) -> bool:
        """Put a device back, unless someone has changed it. Tell whether nothing is left undone."""
        debts = await self._async_debts()
        if (debt := debts.get(entity_id)) is None:
            return True
        is_done = True
        if (state := self._usable_state(entity_id)) and _is_our_doing(state, debt):
            is_done = all([await self._async_return(entity_id, one, debt) for one in debt["back"]])
        if self._usable_state(entity_id) is None:
            self._recover_when_back(entity_id)
            return False
        del debts[entity_id]
        await self._store.async_save(debts)
        return is_done

    async def _async_return(self, entity_id: str, reading: Reading, debt: _Debt) -> bool:
        """Set a reading in a few passes, since one setting may change another."""
        wanted = {key: reading[key] for key in debt["ordered"] if key in reading}
        for _ in range(_PASSES):
            if (state := self._usable_state(entity_id)) is None:
                break
            if not (wanted := wanted | differences(state, reading)):
                break
            try:
                await self._async_set(entity_id, wanted)
            except DeviceError as err:
                _LOGGER.warning("While being put back, %s %s", entity_id, err)
                break
            wanted = {}
        return bool((state := self._usable_state(entity_id)) and shows(state, reading))

    def _recover_when_back(self, entity_id: str) -> None:
        @callback
        def look(event: Event[EventStateChangedData]) -> None:
            if self._usable_state(entity_id):
                stop()
                self._awaited.discard(entity_id)
                self._hass.async_create_background_task(self.async_recover(), f"{DOMAIN} recovery")

        if entity_id not in self._awaited:
            self._awaited.add(entity_id)
            stop = async_track_state_change_event(self._hass, entity_id, look)

    def _usable_state(self, entity_id: str) -> State | None:
        state = self._hass.states.get(entity_id)
        return None if not state or state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) else state

    async def _async_debts(self) -> dict[str, _Debt]:
        if self._debts is None:
            self._debts = await self._store.async_load() or {}
        return self._debts


async def _async_until_quiet(changed: asyncio.Event) -> None:
    with suppress(TimeoutError):
        while True:
            changed.clear()
            await asyncio.wait_for(changed.wait(), STEADY_SECONDS)


def _is_our_doing(state: State, debt: _Debt) -> bool:
    context = state.context
    if (context.user_id or context.parent_id) and context.id not in debt["contexts"]:
        return False
    for key, value in read(state).items():
        known = [reading[key] for reading in debt["known"] if key in reading]
        # A curtain may be on its way, or have stuck.
        is_between = key == POSITION and min(known, default=0) <= value <= max(known, default=0)
        is_free = key in INCIDENTAL or not known or None in known or is_between
        if not is_free and not any(is_near(state, key, one, value) for one in known):
            return False
    return True


@singleton(f"{DOMAIN}_keeper")
@callback
def async_get_keeper(hass: HomeAssistant) -> Keeper:
    """Return the one keeper."""
    return Keeper(hass)
