"""Registers the actions, and translates their errors."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import probatio

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from ..evaluation.run import RunError
from ..llama.errors import LlamaError
from . import models, results, schemas, starting, tournament

type _Action = Callable[[ServiceCall], Awaitable[dict[str, Any]]]

_ONLY, _OPTIONAL = SupportsResponse.ONLY, SupportsResponse.OPTIONAL
ACTIONS: dict[str, tuple[_Action, probatio.Schema, SupportsResponse]] = {
    "run_eval": (starting.async_run_eval, schemas.RUN_EVAL, _OPTIONAL),
    "tune": (starting.async_tune, schemas.TUNE, _OPTIONAL),
    "benchmark_new_models": (models.async_benchmark, schemas.BENCHMARK, _OPTIONAL),
    "run_tournament": (tournament.async_run_tournament, schemas.RUN_TOURNAMENT, _OPTIONAL),
    "use_model": (models.async_use_model, schemas.USE_MODEL, _OPTIONAL),
    "install_blueprint": (models.async_install_blueprint, probatio.Schema({}), _OPTIONAL),
    "compare_runs": (results.async_compare_runs, schemas.COMPARE_RUNS, _ONLY),
    "cancel_eval": (results.async_cancel_eval, schemas.CANCEL_EVAL, _OPTIONAL),
    "get_run": (results.async_get_run, schemas.GET_RUN, _ONLY),
    "export_run": (results.async_export_run, schemas.EXPORT_RUN, _OPTIONAL),
}


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register every action."""
    for name, (action, schema, response) in ACTIONS.items():
        handler = partial(_async_with_translated_errors, action)
        async_register_admin_service(hass, DOMAIN, name, handler, schema, response)


async def _async_with_translated_errors(action: _Action, call: ServiceCall) -> dict[str, Any]:
    try:
        return await action(call)
    except RunError as err:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key=err.failure.key,
            translation_placeholders=err.failure.placeholders,
        ) from err
    except LlamaError as err:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=err.fault.value,
            translation_placeholders={"detail": err.detail},
        ) from err
