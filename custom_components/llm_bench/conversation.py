"""The conversation agents."""

from functools import partial
import time
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .agent.reply_cache import ReplyCache
from .agent.settings import AgentSettings
from .agent.turn import Turn
from .const import DOMAIN, SUBENTRY_AGENT
from .server import Server, ServerEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ServerEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an entity for each agent."""
    for subentry in entry.get_subentries_of_type(SUBENTRY_AGENT):
        agent = AgentEntity(entry.runtime_data, subentry)
        async_add_entities([agent], config_subentry_id=subentry.subentry_id)


class AgentEntity(conversation.ConversationEntity):
    """A voice agent on one model."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supports_streaming = True

    def __init__(self, server: Server, subentry: ConfigSubentry) -> None:
        """Read the agent's settings."""
        self._server, self._vitals = server, server.vitals[subentry.subentry_id]
        self._settings = AgentSettings.from_subentry_data(subentry.data)
        self._reply_cache = ReplyCache()
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, subentry.subentry_id)},
            name=subentry.title,
            model=self._settings.generation.model,
            entry_type=DeviceEntryType.SERVICE,
        )
        if self._settings.apis:
            self._attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        agents, entity_id = self._server.upkeep.agents, self.entity_id
        agents[entity_id] = self._settings
        self.async_on_remove(partial(agents.__delitem__, entity_id))

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        started, upkeep = time.perf_counter(), self._server.upkeep
        self._reply_cache.set_model(upkeep.warmer.process)
        settings = upkeep.resolve_settings(self._settings)
        turn = Turn(upkeep.warmer, settings, user_input, chat_log, self._reply_cache)
        result = await turn.async_run()
        self._server.async_note_fault(turn.problem)
        seconds = time.perf_counter() - started
        self._server.recent.async_note(user_input, turn, result, seconds)
        self._vitals.note(turn, seconds, upkeep.warmer.context_size)
        upkeep.async_note(user_input, turn)
        return result
