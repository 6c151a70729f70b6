"""The repair that turns off a pipeline's "Prefer handling commands locally"."""

from contextlib import suppress
from typing import Any, override

from homeassistant.components import assist_pipeline
from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant


class _PreferAgentFlow(ConfirmRepairFlow):
    def __init__(self, pipeline_id: str) -> None:
        self._pipeline_id = pipeline_id

    @override
    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        if user_input is not None:
            # It may have been deleted since.
            with suppress(assist_pipeline.PipelineNotFound):
                pipeline = assist_pipeline.async_get_pipeline(self.hass, self._pipeline_id)
                await assist_pipeline.async_update_pipeline(
                    self.hass, pipeline, prefer_local_intents=False
                )
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of the only issue that has one."""
    assert data is not None
    return _PreferAgentFlow(data["pipeline_id"])
