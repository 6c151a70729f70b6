"""The voice assistants that use our agents. Their integration may not be loaded."""

from collections.abc import Callable, Container
from typing import TYPE_CHECKING

from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback

if TYPE_CHECKING:
    # Importing it needs audio libraries, which are installed only with it.
    from homeassistant.components.assist_pipeline.pipeline import (
        Pipeline,
        PipelineStorageCollection,
    )


def _store(hass: HomeAssistant) -> PipelineStorageCollection | None:
    data = hass.data.get("assist_pipeline")
    return data.pipeline_store if data else None


@callback
def async_using(hass: HomeAssistant, agent_ids: Container[str]) -> list[Pipeline]:
    """Return the pipelines of some agents, the preferred one first."""
    if (store := _store(hass)) is None:
        return []
    using = (one for one in store.async_items() if one.conversation_engine in agent_ids)
    return sorted(using, key=lambda one: one.id != store.async_get_preferred_item())


@callback
def async_listen(hass: HomeAssistant, on_change: Callable[[], None]) -> Callable[[], None]:
    """Call back when a pipeline changes, and return what stops that."""

    async def notify(*change: object) -> None:
        on_change()

    store = _store(hass)
    return store.async_add_listener(notify) if store else lambda: None


def language_of(pipeline: Pipeline) -> str:
    """Return the language that a pipeline gives to its agent."""
    if pipeline.conversation_language != MATCH_ALL:
        return pipeline.conversation_language
    return pipeline.stt_language or pipeline.tts_language or pipeline.language
