"""Says each sentence to the agent with no model, and to Home Assistant's matcher."""

from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from dataclasses import dataclass
from enum import StrEnum
import logging
import re

from custom_components.llm_bench.agent.settings import AgentSettings, Pipeline
from custom_components.llm_bench.agent.turn import Turn
from custom_components.llm_bench.llama.chat import ChatRequest, Delta, Generation, Reply
from custom_components.llm_bench.suites.commands.judge import Verdict, judge
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import TIMERS
from custom_components.llm_bench.twin.stage import Stage
from custom_components.llm_bench.twin.transcript import Transcript
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component

from ...household import async_household
from ..judge import only_that_happened
from .trials import ELSEWHERE, Trial

_FULL = AgentSettings(generation=Generation(model="none"), pipeline=Pipeline.FULL)


class Result(StrEnum):
    """What became of a sentence."""

    RIGHT = "right"
    LEFT = "left to a model"
    WRONG = "wrong"
    UNJUDGED = "acted on a row with no right call"


@dataclass(frozen=True)
class Tried:
    """A trial, played by both."""

    trial: Trial
    transcript: Transcript
    ours: Result
    theirs: Result


class _Mute:
    async def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        yield Reply(text="?")


async def async_try_all(trials: Iterable[Trial]) -> list[Tried]:
    """Play trials, with one house at a time."""
    # The matcher logs a traceback for each delayed command that it can't read.
    logging.getLogger(conversation.__name__).setLevel(logging.CRITICAL)
    # With no model, each sentence that is left to one is logged as unanswered.
    logging.getLogger(Turn.__module__).setLevel(logging.ERROR)
    by_house = defaultdict(list)
    for trial in trials:
        by_house[id(trial.house)].append(trial)
    tried = []
    for group in by_house.values():
        async with async_household(group[0].house) as (hass, house):
            await _async_add_states(hass, group[0])
            stage = await Stage.async_open(hass, house, _Mute())
            # The first turn loads the dictionaries, and a short timer would run out meanwhile.
            await stage.async_play(group[0].situation, _FULL)
            await _async_ask_matcher(hass, house, group[0])
            for trial in group:
                ours = await stage.async_play(trial.situation, _FULL)
                theirs = await _async_ask_matcher(hass, house, trial)
                tried.append(Tried(trial, ours, _result(trial, ours), _result(trial, theirs)))
    return tried


async def _async_add_states(hass: HomeAssistant, trial: Trial) -> None:
    registry = er.async_get(hass)
    for at, entity in enumerate(trial.states):
        await async_setup_component(hass, entity["domain"], {})
        area = ar.async_get(hass).async_get_area_by_name(entity["area"] or "")
        entry = registry.async_get_or_create(entity["domain"], "bench", str(at))
        registry.async_update_entity(
            entry.entity_id, name=entity["name"], area_id=area.id if area else None
        )
        attributes = {"friendly_name": entity["name"], **entity.get("attributes", {})}
        hass.states.async_set(entry.entity_id, str(entity["state"]), attributes)
        async_expose_entity(hass, conversation.DOMAIN, entry.entity_id, True)


async def _async_ask_matcher(
    hass: HomeAssistant, house: SimulatedHouse, trial: Trial
) -> Transcript:
    """Match strictly, as a pipeline that prefers local commands does."""
    await house.async_arrange(situation := trial.situation)
    said = conversation.ConversationInput(
        situation.say,
        Context(),
        None,
        house.satellite(situation),
        None,
        house.house.language,
        conversation.HOME_ASSISTANT_AGENT,
    )
    log = conversation.ChatLog(hass, "bench")
    try:
        response = await conversation.async_handle_intents(hass, said, log)
    except HomeAssistantError:
        # An intent has no handler here, or its answer fails on number words.
        response = None
    return Transcript(
        rounds=(),
        proposals=(),
        effects=await house.async_take_effects(),
        speech=response.speech.get("plain", {}).get("speech", "") if response else "",
        seconds=0,
        instant=response is not None and response.error_code is None,
    )


def _result(trial: Trial, transcript: Transcript) -> Result:
    effects = transcript.effects
    if trial.group == ELSEWHERE:
        # Some of these rows do ask for a timer or a list.
        is_device = any(e.device != TIMERS or "scheduled" in e.values for e in effects)
        return Result.WRONG if is_device else Result.LEFT
    if not transcript.instant and not effects:
        return Result.LEFT
    if trial.case:
        is_right = judge(trial.case, trial.house, transcript).verdict is Verdict.CORRECT
    elif trial.reply is not None:
        is_right = bool(re.search(trial.reply, transcript.speech))
    elif trial.outcome:
        wanted, is_open = trial.outcome.right.alone, trial.outcome.case.has_open_amount
        is_right = only_that_happened(wanted, effects, by_any_amount=is_open)
    else:
        return Result.UNJUDGED
    return Result.RIGHT if is_right else Result.WRONG
