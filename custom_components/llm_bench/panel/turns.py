"""The live agents' recent commands, and the making of a case from one."""

from dataclasses import asdict
from typing import Any

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..actions.agents import find_agent, loaded_agents
from ..agent.home.snapshot import async_take_snapshot
from ..agent.settings import AgentSettings
from ..const import SIGNAL_CHANGED, Topic
from ..evaluation.run import RunError
from ..evaluation.store import write_whole
from ..recent import RecentTurn
from ..server import async_suites_folder
from ..suites.files.saving import SAVED_SUITE, case_file, usual_orders
from ..suites.files.source import SuiteError
from ..twin.copying import async_copy_house

CASE_FIELDS = {
    probatio.Required("turn"): str,
    probatio.Optional("expect"): probatio.Any(str, {str: str}),
    probatio.Optional("answer"): str,
}


def _turns(hass: HomeAssistant) -> list[RecentTurn]:
    servers = {agent.server for agent in loaded_agents(hass)}
    return sorted(
        (turn for one in servers for turn in one.recent.turns), key=lambda turn: turn.time
    )


async def async_recent(hass: HomeAssistant, fields: dict[str, Any]) -> dict[str, Any]:
    """Return the turns, newest first."""
    return {
        "is_on": any(agent.server.recent.turns.maxlen for agent in loaded_agents(hass)),
        "turns": [*map(asdict, reversed(_turns(hass)))],
    }


async def async_devices(hass: HomeAssistant, fields: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the exposed devices that take orders."""
    house = async_take_snapshot(hass)
    devices = (
        {
            "entity_id": device.entity_id,
            "name": next(iter(device.names), device.entity_id),
            "room": area.names[0] if (area := house.areas.get(device.area_id or "")) else None,
            "usual": usual,
        }
        for device in house.devices
        if (usual := usual_orders(device.entity_id.partition(".")[0]))
    )
    return sorted(devices, key=lambda one: str(one["name"]).casefold())


async def async_save_case(hass: HomeAssistant, fields: dict[str, Any]) -> dict[str, Any]:
    """Write a turn with its right outcome as a file of its own, so that no other is touched."""
    if (turn := next((one for one in _turns(hass) if one.id == fields["turn"]), None)) is None:
        raise RunError("turn_forgotten")
    own = AgentSettings.from_subentry_data(find_agent(hass, turn.agent).subentry.data)
    mine = await async_copy_house(hass, own, "ru")
    case = {"say": [turn.say], "room": turn.room, "earlier": turn.earlier}
    case |= {key: fields.get(key) for key in ("expect", "answer")}
    path = async_suites_folder(hass) / SAVED_SUITE / f"{turn.id}.yaml"
    try:
        await hass.async_add_executor_job(lambda: write_whole(path, case_file(case, mine)))
    except SuiteError as err:
        raise RunError("bad_suite", place=SAVED_SUITE, cause=err.cause) from err
    async_dispatcher_send(hass, SIGNAL_CHANGED, Topic.RESULTS)
    return {"suite": SAVED_SUITE, "path": str(path), "pipeline": own.pipeline}
