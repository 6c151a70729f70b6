"""The tools of Home Assistant's LLM APIs, as one model sees and calls them."""

from collections import Counter
from collections.abc import Awaitable, Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
import logging
import re
from typing import Any, Self

import probatio

from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util import slugify
from homeassistant.util.json import JsonObjectType

from ...llama.chat import ToolCall, ToolSpec
from ...llama.schemas.tools import fit_to_grammar
from ..calls.direct import async_run_on
from ..calls.tools import LIGHT_SET, Step
from .schemas import LIGHT_COLOR_FUNCTION, get_json_schema, shorten_tool

_LOGGER = logging.getLogger(__name__)

_MAX_NAME = 100
_PREFIXED_NAME = re.compile(r"\w+__\w+")


def get_bare_name(name: str) -> str:
    """Return a tool's name without the prefix of its integration or API."""
    return name.rpartition("__")[2]


def _normalize_name(name: str) -> str:
    bare = get_bare_name(name.rpartition(".")[2]).replace("_", "").strip().casefold()
    return bare.removeprefix("hass")


@dataclass(frozen=True)
class _RegisteredTool:
    api: llm.APIInstance
    tool: llm.Tool


class ToolRegistry:
    """Tools under the names that the model is given."""

    def __init__(
        self, tools: dict[str, _RegisteredTool], hidden: Sequence[llm.Tool] = (), *, stock: bool
    ) -> None:
        """Use `from_stock_api` or `from_apis` instead."""
        self._hidden = {tool.name for tool in hidden}
        self._tools = tools
        self._stock = stock
        counts = Counter(entry.tool.name for entry in tools.values())
        self._given_names = {
            entry.tool.name: name for name, entry in tools.items() if counts[entry.tool.name] == 1
        }
        self._intents = {
            entry.tool.intent_type: name
            for name, entry in reversed(tools.items())
            if isinstance(entry.tool, llm.IntentTool)
        }

    @classmethod
    def from_stock_api(cls, api: llm.APIInstance) -> Self:
        """Offer the tools as Home Assistant's own agents do."""
        return cls({tool.name: _RegisteredTool(api, tool) for tool in api.tools}, stock=True)

    @classmethod
    def from_apis(cls, apis: Sequence[llm.APIInstance], hidden: Sequence[llm.Tool] = ()) -> Self:
        """Offer each tool under its shortest unique name, which is quicker to write.

        Hidden tools can be called, but are not described.
        """
        # The prompt names Assist's tools, so they are the first to take a name.
        tools = sorted(
            (_RegisteredTool(api, tool) for api in apis for tool in api.tools),
            key=lambda entry: entry.api.api.id != llm.LLM_API_ASSIST,
        )
        uses = Counter((entry.api.api.id, get_bare_name(entry.tool.name)) for entry in tools)
        named: dict[str, _RegisteredTool] = {}
        for entry in tools:
            api_id, full = entry.api.api.id, entry.tool.name
            names = [get_bare_name(full)] if uses[api_id, get_bare_name(full)] == 1 else []
            names += [full, f"{slugify(api_id)}__{full}"]
            named[next((name for name in names if name not in named), names[-1])] = entry
        return cls(named, hidden, stock=False)

    @property
    def has_other_apis(self) -> bool:
        """Return True if a tool comes from an API other than Assist."""
        return not all(map(self.is_assist_tool, self._tools))

    def get_visible_tools(self) -> dict[str, llm.Tool]:
        """Return the tools that the model is shown, by the names that it is given."""
        entries = self._tools.items()
        return {name: entry.tool for name, entry in entries if entry.tool.name not in self._hidden}

    def restrict_to(self, names: Collection[str]) -> Self:
        """Show only some tools. Repair may still use the others, unless none is left."""
        hidden = [entry.tool for name, entry in self._tools.items() if name not in names]
        return type(self)(self._tools if names else {}, hidden, stock=self._stock)

    def has_tool(self, bare: str) -> bool:
        """Tell whether a tool of this bare name is on offer."""
        return any(get_bare_name(name) == bare for name in self._tools)

    def resolve(self, written: str) -> str | None:
        """Return the name of the one tool that a model may mean, whatever its prefix and case."""
        if written in self._tools:
            return written
        if written in self._given_names:
            return self._given_names[written]
        normalized_name = _normalize_name(written)
        names = [name for name in self._tools if _normalize_name(name) == normalized_name]
        return names[0] if len(names) == 1 else None

    def list_similar_names(self, written: str) -> str:
        """List the tools with the most similar names."""
        return ", ".join(get_close_matches(written[:_MAX_NAME], self._tools, cutoff=0))

    def get_tool(self, name: str) -> llm.Tool:
        """Return the tool of a resolved name."""
        return self._tools[name].tool

    def is_assist_tool(self, name: str) -> bool:
        """Tell whether the tool of a resolved name comes from Assist."""
        return self._tools[name].api.api.id == llm.LLM_API_ASSIST

    def get_intent_tool_name(self, intent_type: str) -> str | None:
        """Return the name of the tool that runs an intent."""
        return self._intents.get(intent_type)

    def get_script_tool_name(self, entity_id: str) -> str | None:
        """Return the name of the visible tool that runs the script `entity_id`."""
        tool_name = entity_id.replace(".", "__")
        is_visible = entity_id.startswith("script.") and tool_name not in self._hidden
        return self._given_names.get(tool_name) if is_visible else None

    def get_script_entity_id(self, name: str) -> str | None:
        """Return the entity id of the script that the tool `name` runs, if it runs one."""
        entry = self._find_tool(name)
        return (
            entry.tool.name.replace("__", ".", 1)
            if entry and entry.tool.integration == "script"
            else None
        )

    def build_specs(self) -> list[ToolSpec]:
        """Describe the visible tools for a chat request."""
        functions = []
        for name in self.get_visible_tools():
            functions.append(self.describe_tool(name))
            functions += [LIGHT_COLOR_FUNCTION] if name == LIGHT_SET and not self._stock else []
        return [{"type": "function", "function": function} for function in functions]

    def describe_tool(self, name: str) -> dict[str, Any]:
        """Return the name, description and parameters of the tool `name`."""
        entry = self._tools[name]
        description = self.replace_tool_names(entry.tool.description or "")
        parameters = self._normalize_schema(
            get_json_schema(entry.tool, entry.api.custom_serializer)
        )
        if not self._stock and self.is_assist_tool(name):
            # A script may have any name.
            known = "" if entry.tool.integration == "script" else get_bare_name(entry.tool.name)
            description, parameters = shorten_tool(known, description, parameters)
        return {"name": name, "description": description, "parameters": parameters}

    def replace_tool_names(self, text: str) -> str:
        """Make a text that mentions tools use the names that the model is given."""
        return _PREFIXED_NAME.sub(lambda found: self._given_names.get(found[0], found[0]), text)

    def is_read_only(self, name: str) -> bool:
        """Tell whether a tool exists and declares that it changes nothing."""
        entry = self._find_tool(name)
        return entry is not None and entry.tool.annotations.read_only

    async def async_call(self, call: ToolCall) -> llm.ToolResult:
        """Run a call, and raise whatever its tool raises."""
        if (entry := self._find_tool(call.name)) is None:
            raise HomeAssistantError(f'Tool "{call.name}" not found')
        if (arguments := call.parsed_arguments()) is None:
            raise HomeAssistantError("The arguments are not a JSON object")
        return await entry.api.async_call_tool(llm.ToolInput(entry.tool.name, arguments))

    async def async_call_safely(self, call: ToolCall) -> llm.ToolResult:
        """Run a call, and turn a failure into a result that the model can read."""
        return await self._async_catch_errors(call.name, self.async_call(call))

    async def async_run_action(self, step: Step, state: State) -> llm.ToolResult:
        """Run a step that the guard has let through, as `async_call_safely` does a call."""
        name = self._intents[step.tool]
        direct = await self._async_catch_errors(
            name, async_run_on(self._tools[name].api, step, state)
        )
        return direct or await self.async_call_safely(ToolCall(name, json_dumps(step.arguments)))

    async def _async_catch_errors[Result](
        self, name: str, run: Awaitable[Result]
    ) -> Result | llm.ToolResult:
        try:
            return await run
        except Exception as err:
            if not isinstance(err, HomeAssistantError | probatio.Invalid):
                _LOGGER.exception("Tool %s failed", name)
            text = str(err)
            # Only the cause names the argument that was wrong.
            if not self._stock and isinstance(err.__cause__, probatio.Invalid):
                text = f"{text}: {err.__cause__}"
            data: JsonObjectType = {"error": type(err).__name__, "error_text": text}
            return llm.ToolResult(data=data, error=True)

    def _find_tool(self, name: str) -> _RegisteredTool | None:
        return self._tools.get(name) or self._tools.get(self._given_names.get(name, name))

    def _normalize_schema(self, schema: Any) -> Any:
        """Rename mentioned tools, and sort enums: their order varies between restarts."""
        if isinstance(schema, list):
            return [self._normalize_schema(item) for item in schema]
        if not isinstance(schema, dict):
            return schema
        normalized = {key: self._normalize_schema(value) for key, value in schema.items()}
        if isinstance(normalized.get("enum"), list):
            normalized["enum"].sort(key=str)
        if isinstance(normalized.get("description"), str):
            normalized["description"] = self.replace_tool_names(normalized["description"])
        return normalized if self._stock else fit_to_grammar(normalized)
