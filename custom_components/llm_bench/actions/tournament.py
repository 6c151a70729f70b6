"""The action `run_tournament`: gets the answers, and then has each judge sit."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ..agent.settings import AgentSettings, Pipeline
from ..announce import async_report
from ..const import DOMAIN, EVENT_TOURNAMENT_FINISHED, SIGNAL_CHANGED, Topic
from ..evaluation.cards import card_of, latest_results
from ..evaluation.job import explain
from ..evaluation.run import Run, RunError, Status
from ..evaluation.summary import judge_run
from ..evaluation.tournament.judge import Judge
from ..evaluation.tournament.play import MIN_PLAYERS, Essays, Tournament, essays_of
from ..evaluation.tournament.record import describe_tournament, save_tournament
from ..server import Server, async_get_store, async_tournaments_folder
from ..suites.nativeness.tongue import load_tongue
from .agents import find_agent
from .judges import Seat, async_find_model, async_find_seat, async_seated
from .run_request import async_plan_run

TOURNAMENTS: HassKey[dict[str, asyncio.Task[None]]] = HassKey(f"{DOMAIN}_tournaments")
"""Those that have not ended, by id."""


async def async_run_tournament(call: ServiceCall) -> dict[str, Any]:
    """Check the players and the judges, and go on in the background."""
    hass, data = call.hass, call.data
    seats = [*dict.fromkeys([await async_find_seat(hass, name) for name in data["judges"]])]
    found = dict.fromkeys([await async_find_model(hass, name) for name in data["models"]])
    plans = [await _async_plan(hass, agent, model, data["language"]) for agent, model in found]
    event = _Event(hass, data)
    for run_id in dict.fromkeys(data["runs"]):
        if not await event.async_enter(run_id):
            raise RunError("no_writing", run_id=run_id, suite=f"writing_{data['language']}")
    if len(plans) + len(event.players) < MIN_PLAYERS:
        raise RunError("needs_players")
    running, name = hass.data.setdefault(TOURNAMENTS, {}), event.response["tournament_id"]
    running[name] = task = hass.async_create_background_task(event.async_run(plans, seats), name)
    task.add_done_callback(lambda _: running.pop(name))
    if data["wait"]:
        await asyncio.wait([task])
    return dict(event.response)


async def _async_plan(
    hass: HomeAssistant, agent_id: str, model: str, language: str
) -> tuple[Server, Run]:
    _, server, subentry = find_agent(hass, agent_id)
    options = {"suites": [f"writing_{language}"], "model": model, "house": "demo", "repeats": 1}
    own = AgentSettings.from_subentry_data(subentry.data)
    return server, await async_plan_run(
        hass, options | {"pipeline": Pipeline.GUARDED}, agent_id, own, server.client
    )


class _Event:
    """One tournament from its first answer to its announcement."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        self._hass, self._data, self._store = hass, data, async_get_store(hass)
        self.players: dict[str, Essays] = {}
        self.response: dict[str, Any] = {
            "tournament_id": ulid_now().lower(),
            "status": Status.RUNNING.value,
            "language": data["language"],
            "runs": {},
            "without_answers": [],
        }

    async def async_enter(self, run_id: str) -> bool:
        """Make a stored run a player, if it has answers."""

        def read() -> tuple[str, Essays]:
            run, attempts = self._store.load(run_id)
            return run.model, essays_of(judge_run(run, attempts), self._data["language"])

        model, essays = await self._hass.async_add_executor_job(read)
        if essays:
            name = f"{model} ({run_id})" if model in self.players else model
            self.players[name], self.response["runs"][name] = essays, run_id
        return bool(essays)

    async def async_run(self, plans: Sequence[tuple[Server, Run]], seats: Sequence[Seat]) -> None:
        hass, report, games = self._hass, await async_report(self._hass), []
        try:
            async with asyncio.TaskGroup() as group:
                written = [group.create_task(self._async_write(*plan)) for plan in plans]
            for (_, run), task in zip(plans, written, strict=True):
                if not await self.async_enter(task.result()):
                    self.response["without_answers"].append(run.model)
            games = await self._async_judge(seats)
            if not self.response["ratings"]:
                raise RunError("no_games")  # noqa: TRY301
            self.response["status"] = Status.FINISHED.value
        except* RunError as errors:
            failure = explain(errors.exceptions[0])
            self.response |= {
                "status": Status.FAILED.value,
                "error": report.message(failure),
                "error_code": failure.key,
            }
        except* asyncio.CancelledError:
            self.response["status"] = Status.CANCELLED.value
        try:
            folder = async_tournaments_folder(hass)
            await hass.async_add_executor_job(save_tournament, folder, self.response, games)
        except RunError as err:
            self.response["error"] = report.message(err.failure)
        name = f"{DOMAIN}_{self.response['tournament_id']}"
        text = describe_tournament(report, self.response)
        persistent_notification.async_create(hass, text, report.label("tournament"), name)
        async_dispatcher_send(hass, SIGNAL_CHANGED, Topic.RESULTS)
        hass.bus.async_fire(EVENT_TOURNAMENT_FINISHED, self.response)

    async def _async_write(self, server: Server, run: Run) -> str:
        """Return the id of a run with a model's answers: an earlier one, if that will do."""

        def stored() -> str | None:
            own = card_of(run)
            cards = (
                one for one in self._store.cards() if one.server == own.server and not one.is_pruned
            )
            known = latest_results(cards, own.plan).get(own.model)
            return known.run_id if known else None

        if earlier := await self._hass.async_add_executor_job(stored):
            return earlier
        job = await server.async_queue(run, is_quiet=True)
        try:
            await server.async_wait(job)
        finally:
            job.stop(Status.CANCELLED)
        if run.status in (Status.CANCELLED, Status.INTERRUPTED):
            raise RunError("tournament_stopped")
        return run.run_id

    async def _async_judge(self, seats: Sequence[Seat]) -> list[dict[str, Any]]:
        hass, data = self._hass, self._data
        await hass.async_add_executor_job(load_tongue, data["language"])
        tournament = Tournament(self.players, data.get("rounds"), data["games"])
        for seat in seats:
            async with async_seated(hass, seat) as ask:
                judge = Judge(seat.name, data["language"], ask)
                await tournament.async_sit(judge, seat.name, lists_calques=data["list_calques"])
        self.response |= await hass.async_add_executor_job(tournament.results)
        return tournament.games()
