"""What is done for a server between turns, so that the next one is quick."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from . import pipelines
from .agent.call_format import CallFormatResolver
from .agent.home.snapshot import async_take_snapshot
from .agent.prompt.builder import async_build_warm_up_request
from .agent.settings import AgentSettings
from .agent.turn import Turn
from .alerts import Alerts
from .llama.chat import ChatRequest
from .llama.client import LlamaClient
from .warming import Warmer

LOOK_EVERY = timedelta(seconds=15)
SETTLE_SECONDS = 2


class Upkeep:
    """Prepares for the agent and the language that are likeliest to be spoken to next."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, client: LlamaClient) -> None:
        """Start nothing yet."""
        self.agents: dict[str, AgentSettings] = {}
        """By entity id."""
        self.warmer = Warmer(client, self._async_look_soon)
        self.call_formats = CallFormatResolver()
        self._hass, self._entry = hass, entry
        self._alerts = Alerts(hass, entry.entry_id, client.address)
        self._last_said: conversation.ConversationInput | None = None
        self._prepared: tuple[object, ChatRequest] | None = None
        self._cancel_look: Callable[[], None] | None = None
        self._is_running = self._is_looking = False

    @callback
    def async_start(self) -> None:
        """Begin once Home Assistant has all its entities, and go on until the entry unloads."""
        self._entry.async_on_unload(async_at_started(self._hass, self._async_begin))
        self._entry.async_on_unload(self._async_end)

    @callback
    def _async_begin(self, hass: HomeAssistant) -> None:
        self._is_running = True
        for cancel in (
            async_track_time_interval(hass, self._async_look, LOOK_EVERY, cancel_on_shutdown=True),
            async_listen_entity_updates(hass, conversation.DOMAIN, self._async_look_soon),
            pipelines.async_listen(hass, self._async_look_soon),
        ):
            self._entry.async_on_unload(cancel)
        self._async_look(dt_util.utcnow())

    @callback
    def _async_end(self) -> None:
        self._is_running = False
        self._async_look_soon()
        self._alerts.async_clear()

    def resolve_settings(self, settings: AgentSettings) -> AgentSettings:
        """Return an agent's `settings` with what is known of the model that will answer."""
        settings = replace(settings, generation=self.warmer.remedied(settings.generation))
        return self.call_formats.resolve_settings(
            settings, self.warmer.answering or settings.generation.model
        )

    @callback
    def async_note(self, said: conversation.ConversationInput, turn: Turn) -> None:
        """Learn from a turn who speaks to which agent, and how the server coped."""
        if turn.request:
            self._last_said = said
            self.call_formats.record_turn(
                turn, self.warmer.answering or turn.request.generation.model
            )
            is_cached = not self.warmer.remedied(turn.request.generation).remedies.no_cache
            self._alerts.async_note_turn(turn, self.warmer.context_size, is_cached=is_cached)

    @callback
    def _async_look_soon(self) -> None:
        """Wait for a burst of changes, or the rounds of a turn, to end."""
        if self._cancel_look:
            self._cancel_look()
        self._cancel_look = None
        if self._is_running:
            self._cancel_look = async_call_later(self._hass, SETTLE_SECONDS, self._async_look)

    @callback
    def _async_look(self, now: datetime) -> None:
        if not self._is_looking:
            self._entry.async_create_background_task(self._hass, self.async_tend(), "warm up")

    async def async_tend(self) -> None:
        """Bring the repair issues, the house's index and the server's cache up to date."""
        self._is_looking = True
        try:
            controlling = {key for key, one in self.agents.items() if one.controls_the_house}
            self._alerts.async_note_pipelines(pipelines.async_using(self._hass, controlling))
            if said := self._likely_input():
                await self.warmer.async_warm(await self._async_request(said))
                self._alerts.async_note_sizes(self.warmer.prefix_tokens, self.warmer.context_size)
        finally:
            self._is_looking = False

    def _likely_input(self) -> conversation.ConversationInput | None:
        hass = self._hass
        if self._last_said and self._last_said.agent_id in self.agents:
            return self._last_said
        choices = [
            (one.conversation_engine, pipelines.language_of(one))
            for one in pipelines.async_using(hass, self.agents)
        ]
        choices += [(agent_id, hass.config.language) for agent_id in self.agents]
        if not choices:
            return None
        agent_id, language = choices[0]
        return conversation.ConversationInput("", Context(), None, None, None, language, agent_id)

    async def _async_request(self, said: conversation.ConversationInput) -> ChatRequest:
        # Asking another API for its tools may cost a request, so not at every look.
        settings = self.resolve_settings(self.agents[said.agent_id])
        state = (self._last_said, settings, said.language, async_take_snapshot(self._hass))
        if self._prepared is None or self._prepared[0] != state:
            self._prepared = (
                state,
                await async_build_warm_up_request(self._hass, settings, said),
            )
        return self._prepared[1]
