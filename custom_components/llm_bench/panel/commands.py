"""What the panel asks for, beside the actions. Only administrators get an answer."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

import probatio

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.const import CONF_MODEL
from homeassistant.core import HomeAssistant, callback
from homeassistant.generated.languages import LANGUAGES
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..actions.agents import find_agent, loaded_agents
from ..actions.results import active_jobs, async_judged
from ..announce import async_report
from ..const import DOMAIN, SIGNAL_CHANGED, Topic
from ..evaluation import boards
from ..evaluation.choosing import SUITES
from ..evaluation.export import Format, file_name, render
from ..evaluation.job import explain
from ..evaluation.report import Report
from ..evaluation.run import RunError, Status
from ..evaluation.summary import judge_run
from ..evaluation.tables import side_by_side
from ..evaluation.tournament.record import latest_ratings
from ..llama.errors import LlamaError
from ..server import async_get_store, async_suites_folder, async_tournaments_folder
from ..suites.files.loading import list_suites
from . import turns

type _Fields = dict[str, Any]
type _Command = Callable[[HomeAssistant, _Fields], Awaitable[Any]]

_SHOWN_INPUT = 200


async def _async_report(hass: HomeAssistant, fields: _Fields) -> Report:
    return await async_report(hass, fields.get("language"))


async def _async_overview(hass: HomeAssistant, fields: _Fields) -> _Fields:
    agents = [
        {
            "entity_id": one.entity_id,
            "name": one.subentry.title,
            "model": one.server.upkeep.warmer.answering or one.subentry.data[CONF_MODEL],
            "server": one.server.client.address,
        }
        for one in loaded_agents(hass)
    ]
    store, own_suites = async_get_store(hass), async_suites_folder(hass)

    def read() -> _Fields:
        cards, found = store.cards(), list_suites(own_suites)
        # Each file is listed by its stem and by its whole name.
        own = {
            str(paths[0]): name
            for name, paths in sorted(found.items(), reverse=True)
            if len(paths) == 1
        }
        return {
            "agents": agents,
            "suites": [*dict.fromkeys([*SUITES, *sorted(own.values())])],
            "boards": boards.leaderboards(cards, agents),
            "experiments": boards.experiments(cards),
            "tournaments": latest_ratings(async_tournaments_folder(hass)),
            "runs": [
                {
                    "run_id": card.run_id,
                    "model": card.model,
                    "created": card.created,
                    "status": card.status if card.status.ended else Status.INTERRUPTED,
                    "suites": [*card.boards],
                    **{key: card.total(key) for key in ("cases", "correct")},
                }
                for card in reversed(cards)
            ],
        }

    return await hass.async_add_executor_job(read)


async def _async_models(hass: HomeAssistant, fields: _Fields) -> list[str]:
    return [*(await find_agent(hass, fields["agent"]).server.client.catalogue()).models]


async def _async_run(hass: HomeAssistant, fields: _Fields) -> _Fields:
    (run, judged), report = (
        await async_judged(hass, fields["run_id"]),
        await _async_report(hass, fields),
    )

    def describe() -> _Fields:
        rows = (item.as_row() for item in judged)
        return report.response(run, len(judged)) | {
            "tables": [*map(asdict, side_by_side([run], report.label))],
            "cases": [
                {key: row[key] for key in ("suite", "case", "tags", "verdict", "first_reply")}
                | {"index": index, "input": row["input"][:_SHOWN_INPUT]}
                for index, row in enumerate(rows)
            ],
        }

    return await hass.async_add_executor_job(describe)


async def _async_case(hass: HomeAssistant, fields: _Fields) -> _Fields:
    def read() -> _Fields:
        run, attempts = async_get_store(hass).load(fields["run_id"], fields["index"])
        if not attempts:
            raise RunError("pruned", run_id=run.run_id)
        (item,) = judge_run(run, attempts)
        found = item.as_dict()
        if suite := run.suites.get(item.attempt.suite):
            devices = suite.houses[found["house"]].devices
            found["names"] = {key: device.name for key, device in devices.items()}
        return found

    return await hass.async_add_executor_job(read)


async def _async_export(hass: HomeAssistant, fields: _Fields) -> _Fields:
    runs, form = [await async_judged(hass, fields["run_id"])], Format(fields["format"])
    content = await hass.async_add_executor_job(
        render, runs, form, await _async_report(hass, fields)
    )
    return {"name": file_name(runs, form), "content": content}


_LANGUAGE = {probatio.Optional("language"): probatio.In(LANGUAGES)}
_RUN_ID = {probatio.Required("run_id"): str}
COMMANDS: dict[str, tuple[_Command, dict[Any, Any]]] = {
    "overview": (_async_overview, {}),
    "models": (_async_models, {probatio.Required("agent"): str}),
    "run": (_async_run, _RUN_ID),
    "case": (
        _async_case,
        _RUN_ID | {probatio.Required("index"): probatio.All(int, probatio.Range(min=0))},
    ),
    "export": (
        _async_export,
        _RUN_ID | {probatio.Required("format"): probatio.In([*map(str, Format)])},
    ),
    "recent": (turns.async_recent, {}),
    "devices": (turns.async_devices, {}),
    "save_case": (turns.async_save_case, turns.CASE_FIELDS),
}


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register every command."""
    websocket_api.async_register_command(hass, _subscribe)
    for name, (command, fields) in COMMANDS.items():
        handler = websocket_api.require_admin(websocket_api.async_response(_answering(command)))
        schema = {probatio.Required("type"): f"{DOMAIN}/{name}", **_LANGUAGE, **fields}
        websocket_api.async_register_command(hass, websocket_api.websocket_command(schema)(handler))


def _answering(command: _Command) -> websocket_api.AsyncWebSocketCommandHandler:
    async def answer(hass: HomeAssistant, connection: ActiveConnection, message: _Fields) -> None:
        try:
            connection.send_result(message["id"], await command(hass, message))
        except (RunError, LlamaError) as err:
            failure = explain(err)
            connection.send_error(
                message["id"], failure.key, (await _async_report(hass, message)).message(failure)
            )

    return answer


@websocket_api.websocket_command({probatio.Required("type"): f"{DOMAIN}/subscribe"})
@websocket_api.require_admin
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, message: _Fields) -> None:
    """Tell what has changed, always with the runs that have not ended."""

    @callback
    def tell(topic: Topic) -> None:
        jobs = [job.progress() for job in active_jobs(hass)]
        connection.send_event(message["id"], {"topic": topic, "jobs": jobs})

    connection.subscriptions[message["id"]] = async_dispatcher_connect(hass, SIGNAL_CHANGED, tell)
    connection.send_result(message["id"])
    tell(Topic.RESULTS)
