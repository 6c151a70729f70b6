"""What helps with a bug report. It has no key, no address, no instructions and nobody's words."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.const import CONF_API_KEY, CONF_PROMPT, CONF_URL
from homeassistant.core import HomeAssistant

from .llama.errors import LlamaError
from .server import Server, ServerEntry

_PRIVATE = {CONF_API_KEY, CONF_PROMPT, CONF_URL}
_LAST_RUNS = 10


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: ServerEntry
) -> dict[str, Any]:
    """Describe a server, its agents and its last runs."""
    server = entry.runtime_data
    warmer = server.upkeep.warmer
    data = {
        "data": dict(entry.data),
        "options": dict(entry.options),
        "agents": [dict(agent.data) for agent in entry.subentries.values()],
        "server": await _async_catalogue(server),
        "context_size": warmer.context_size,
        "prefix_tokens": warmer.prefix_tokens,
        "notes": server.journal.notes.to_dict(),
        "turns": [{"path": turn.path, "seconds": turn.seconds} for turn in server.recent.turns],
        "running": [job.progress() for job in server.jobs],
        "runs": [
            {
                "model": card.model,
                "status": card.status,
                "error_code": card.failure and card.failure.key,
                "settings": card.settings,
                **{key: card.total(key) for key in ("cases", "correct", "dangerous", "failed")},
            }
            for card in server.cards[-_LAST_RUNS:]
        ],
    }
    return async_redact_data(data, _PRIVATE)


async def _async_catalogue(server: Server) -> dict[str, Any]:
    try:
        return asdict(await server.client.catalogue())
    except LlamaError as err:
        return {"fault": err.fault}
