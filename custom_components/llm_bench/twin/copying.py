"""Describes the user's own house, so that a twin can be made of it. It changes nothing."""

import asyncio
from collections.abc import Iterable
from itertools import batched
import logging

from homeassistant.components import conversation
from homeassistant.components.llm import DATA_PLATFORMS
from homeassistant.const import UnitOfTemperature
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, llm
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.template import Template
from homeassistant.util.json import json_loads_object

from ..agent.home import snapshot
from ..agent.settings import AgentSettings
from ..agent.tools.schemas import get_json_schema
from ..const import DOMAIN
from .furnish import KINDS
from .house import Device, House, RecordedOffer, RecordedTool, Storey
from .likeness import features_of, values_of

_LOGGER = logging.getLogger(__name__)

# The twin has these integrations itself.
_SIMULATED = {*KINDS, "homeassistant", "intent", "llm"}
_DEVICES_AT_A_TIME = 200


async def async_copy_house(hass: HomeAssistant, settings: AgentSettings, language: str) -> House:
    """Return all that an agent with these settings can see."""
    seen = snapshot.async_take_snapshot(hass)
    rooms = {key: area.names[0] for key, area in seen.areas.items()}
    devices: dict[str, Device] = {}
    for some in batched(seen.devices, _DEVICES_AT_A_TIME, strict=False):
        devices |= {one.entity_id: _device(hass, one, rooms, exposed=True) for one in some}
        await asyncio.sleep(0)
    # The guard looks into scenes and groups, and instructions may read any state.
    hidden = [member for one in seen.devices for member in one.members]
    for one in (*hidden, *_read_by(hass, settings.instructions)):
        if one.entity_id not in devices and hass.states.get(one.entity_id):
            devices[one.entity_id] = _device(hass, one, rooms, exposed=False)
    context = llm.LLMContext(DOMAIN, Context(), language, conversation.DOMAIN, None)
    return House(
        name=hass.config.location_name,
        language=language,
        floors={
            floor.names[0]: tuple(
                rooms[key] for key in rooms if seen.areas[key].floor_id == floor_id
            )
            for floor_id, floor in seen.floors.items()
        },
        storeys={
            floor.names[0]: Storey(level=floor.level, aliases=floor.names[1:])
            for floor in seen.floors.values()
        },
        rooms=tuple(rooms[key] for key in rooms if seen.areas[key].floor_id not in seen.floors),
        aliases={area.names[0]: area.names[1:] for area in seen.areas.values() if area.names[1:]},
        satellites=_satellites(hass, rooms),
        devices=dict(sorted(devices.items())),
        fahrenheit=hass.config.units.temperature_unit == UnitOfTemperature.FAHRENHEIT,
        time_zone=hass.config.time_zone,
        assist_offers=await _async_assist_offers(hass, context),
        apis=await _async_other_apis(hass, settings, context),
    )


def _device(
    hass: HomeAssistant, seen: snapshot.Device, rooms: dict[str, str], *, exposed: bool
) -> Device:
    state = hass.states.get(seen.entity_id) or State(seen.entity_id, "unavailable")
    values = values_of(hass, state)
    if seen.members:
        values["members"] = sorted(member.entity_id for member in seen.members)
    return Device(
        name=seen.names[0],
        aliases=seen.names[1:],
        room=rooms.get(seen.area_id or ""),
        device_class=seen.device_class and str(seen.device_class),
        # As plain data, since an attribute may be of a class that only its integration has.
        values=json_loads_object(json_bytes(values)),
        exposed=exposed,
        features=features_of(state),
    )


def _read_by(hass: HomeAssistant, instructions: str) -> Iterable[snapshot.Device]:
    variables = dict.fromkeys(("ha_name", "user_name", "llm_context"), "")
    read = Template(instructions, hass).async_render_to_info(variables, log_fn=lambda *_: None)
    for state in filter(None, map(hass.states.get, sorted(read.entities))):
        yield snapshot.Device(state.entity_id, state.domain, (state.name,))


def _satellites(hass: HomeAssistant, rooms: dict[str, str]) -> tuple[str, ...]:
    entries = map(er.async_get(hass).async_get, hass.states.async_entity_ids("assist_satellite"))
    areas = {er.async_get_effective_area_id(hass, entry) for entry in entries if entry}
    return tuple(sorted(name for key, name in rooms.items() if key in areas))


async def _async_assist_offers(
    hass: HomeAssistant, context: llm.LLMContext
) -> dict[str, RecordedOffer]:
    offers = {}
    for domain, platform in (await hass.data[DATA_PLATFORMS].async_get_platforms()).items():
        try:
            offer = domain not in _SIMULATED and platform.async_get_tools(
                hass, context, llm.LLM_API_ASSIST
            )
        except Exception:
            _LOGGER.exception("Evaluating without the tools of %s", domain)
            continue
        if offer:
            offers[domain] = _recorded(offer.prompt, offer.tools, llm.selector_serializer)
    return offers


async def _async_other_apis(
    hass: HomeAssistant, settings: AgentSettings, context: llm.LLMContext
) -> dict[str, RecordedOffer]:
    apis = {}
    for api_id in (one for one in settings.apis if one != llm.LLM_API_ASSIST):
        try:
            api = await llm.async_get_api(hass, api_id, context)
        except HomeAssistantError as err:
            _LOGGER.warning("Evaluating without the LLM API %s: %s", api_id, err)
        else:
            apis[api_id] = _recorded(api.api_prompt, api.tools, api.custom_serializer)
    return apis


def _recorded(prompt: str | None, tools: Iterable[llm.Tool], serializer: object) -> RecordedOffer:
    recorded = (
        RecordedTool(
            name=tool.name,
            description=tool.description,
            schema=get_json_schema(tool, serializer),
            integration=tool.integration,
            read_only=tool.annotations.read_only,
        )
        for tool in tools
    )
    return RecordedOffer(prompt=prompt or "", tools=tuple(recorded))
