"""An AI Task entity for each agent, on the agent's own model."""

from functools import partial
from typing import Any, override

import probatio

from homeassistant.components import ai_task, conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm, selector
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from .agent.settings import AgentSettings
from .const import DOMAIN, SUBENTRY_AGENT
from .llama.chat import ChatRequest, Reply
from .llama.data_task import DataTask, TaskError
from .llama.errors import LlamaError
from .llama.precedence import Background
from .llama.schemas.checking import CLOCK
from .server import Server, ServerEntry

PARALLEL_UPDATES = 0

# The formats of JSON Schema demand a time zone, which a model could only make up.
_LOCAL_TIMES = {
    selector.TimeSelector: f"^{CLOCK}:[0-5][0-9]$",
    selector.DateTimeSelector: f"^[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}T{CLOCK}:[0-5][0-9]$",
}


async def async_setup_entry(
    hass: HomeAssistant, entry: ServerEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an entity for each agent."""
    for agent in entry.get_subentries_of_type(SUBENTRY_AGENT):
        entity = TaskEntity(entry.runtime_data, agent)
        async_add_entities([entity], config_subentry_id=agent.subentry_id)


class TaskEntity(ai_task.AITaskEntity):
    """Gives text, or data that fits a structure."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    def __init__(self, server: Server, agent: ConfigSubentry) -> None:
        """Read the agent's settings."""
        self._server = server
        self._generation = AgentSettings.from_subentry_data(agent.data).generation
        self._attr_unique_id = agent.subentry_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, agent.subentry_id)}, name=agent.title
        )

    @override
    async def _async_generate_data(
        self, task: ai_task.GenDataTask, chat_log: conversation.ChatLog
    ) -> ai_task.GenDataTaskResult:
        if task.llm_api:
            # Its calls would pass no guard.
            raise _task_error("task_has_tools", "")
        system = str(chat_log.content[0].content)  # type: ignore[union-attr]
        warmer = self._server.upkeep.warmer
        send = partial(self._async_send, Background(warmer.over_tasks))
        work = DataTask(send, warmer.remedied(self._generation), system, task.instructions)
        try:
            async with warmer.lent(self._generation.model):
                if task.structure is None:
                    data = await work.async_text()
                else:
                    objection = partial(_objection, task.structure)
                    data = await work.async_data(_schema_of(task.structure), objection)
        except LlamaError as err:
            self._server.async_note_fault(err.fault)
            raise _task_error(err.fault.value, err.detail) from err
        except TaskError as err:
            raise _task_error(err.key, err.detail) from err
        text = data if task.structure is None else json_bytes(data).decode()
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, text)
        )
        return ai_task.GenDataTaskResult(chat_log.conversation_id, data)

    async def _async_send(self, background: Background, request: ChatRequest) -> Reply:
        """Give way to speakers, and have an evaluation give way."""
        client = self._server.client.in_background(background)
        with self._server.upkeep.warmer.over_runs.claimed():
            return await background.async_undisturbed(partial(client.reply, request))


def _task_error(key: str, detail: str) -> HomeAssistantError:
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders={"detail": detail}
    )


def _schema_of(structure: probatio.Schema) -> dict[str, Any]:
    def serialize(one: Any) -> Any:
        if pattern := _LOCAL_TIMES.get(type(one)):
            return {"type": "string", "pattern": pattern}
        return llm.selector_serializer(one)

    schema = probatio.to_openapi(structure, custom_serializer=serialize, openapi_version="3.1.0")
    return json_loads_object(json_bytes(schema))


def _objection(structure: probatio.Schema, data: Any) -> str | None:
    """Ask the selectors too, which know more than their schemas say."""
    try:
        structure(data)
    except probatio.Invalid as err:
        return str(err)
    return None
