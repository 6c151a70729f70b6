"""Passes a case's orders from the twin on to the listed real devices.

The model and its calls stay in the twin, so nothing else can be reached, whatever it says.
"""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, replace

from ...suites.commands.cases import Case
from ...suites.commands.judge import Verdict, judge
from ...twin.transcript import Transcript
from ..run import Run
from .keeper import DeviceError, Keeper, NotTriedError
from .readings import Reading, from_order

# A moment of full volume or of a wrong setting can't be taken back.
_ONLY_WHEN_RIGHT = ("volume_level", "temperature")


@dataclass(frozen=True)
class LiveMirror:
    """The real side of one run."""

    keeper: Keeper
    run: Run

    async def __call__(self, case: Case, transcript: Transcript) -> Transcript:
        """Try each device's orders, and return the transcript with any fault of a device."""
        orders: dict[str, Reading] = defaultdict(dict)
        for effect in transcript.effects:
            if effect.device in self.run.live_entities:
                order = from_order(effect.device.partition(".")[0], effect.values)
                is_off = order.get("state") == "off"
                orders[effect.device] = order if is_off else orders[effect.device] | order
        house = next(suite.houses[case.house] for suite in self.run.suites.values() if suite.cases)
        if (await asyncio.to_thread(judge, case, house, transcript)).verdict is not Verdict.CORRECT:
            for order in orders.values():
                for key in _ONLY_WHEN_RIGHT:
                    order.pop(key, None)
        faults, untried = [], []
        for entity_id, order in orders.items():
            try:
                if order:
                    await self.keeper.async_try(entity_id, order, self.run.not_restored)
            except NotTriedError as err:
                untried.append(f"{entity_id} {err}")
            except DeviceError as err:
                faults.append(f"{entity_id} {err}")
        return replace(
            transcript, device_fault="; ".join(faults) or None, not_tried="; ".join(untried) or None
        )
