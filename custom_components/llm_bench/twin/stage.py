"""Says an utterance to an agent in a simulated house, and writes down what follows."""

from dataclasses import replace
import time

from homeassistant.components.conversation.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ..agent.record import Round
from ..agent.settings import AgentSettings, Pipeline
from ..agent.tools.registry import ToolRegistry, get_bare_name
from ..llama.chat import ChatModel, ToolCall
from ..llama.errors import Fault
from .contestants import Answer, Contestant, Matcher, OurAgent, Utterance
from .core_llama import CoreLlama
from .furnish import SimulatedHouse
from .house import Situation
from .reference_model import ReferenceModel
from .transcript import Proposal, Search, Transcript


class Stage:
    """A house, a model, and the agents between them."""

    def __init__(self, hass: HomeAssistant, house: SimulatedHouse, model: ChatModel) -> None:
        """Use `async_open` instead."""
        self._house, self._model, self._ours = house, model, OurAgent()
        self._others: dict[Pipeline, Contestant] = {
            Pipeline.HOME_ASSISTANT: Matcher(hass),
            Pipeline.LLAMA_CPP: CoreLlama(hass),
        }

    @classmethod
    async def async_open(
        cls, hass: HomeAssistant, house: SimulatedHouse, model: ChatModel
    ) -> Stage:
        """Add the agent to a furnished Home Assistant."""
        stage = cls(hass, house, model)
        house.freeze_timers()
        house.hold_delayed_commands()
        await hass.data[DATA_COMPONENT].async_add_entities([stage._ours])
        return stage

    async def async_play(self, situation: Situation, settings: AgentSettings) -> Transcript:
        """Run one utterance, after its earlier turns, from a freshly arranged house."""
        house, contestant = self._house, self._others.get(settings.pipeline, self._ours)
        await house.async_arrange(situation)
        language, satellite = house.house.language, house.satellite(situation)
        last = Utterance(situation.say, language, satellite, None, settings, self._model)
        for turn in situation.earlier:
            model = ReferenceModel(turn.reference) if turn.reference else self._model
            answer = await contestant.async_answer(replace(last, text=turn.say, model=model))
            await house.async_take_effects()
            if answer.transcript.problem in Fault:
                return replace(answer.transcript, rounds=())
            last = replace(last, conversation_id=answer.conversation_id)
            situation = house.as_it_stands(situation)
        started = time.perf_counter()
        answer = await contestant.async_answer(last)
        return replace(
            answer.transcript,
            seconds=time.perf_counter() - started,
            effects=await house.async_take_effects(),
            rounds=tuple(map(_as_plain_data, answer.transcript.rounds)),
            proposals=await self._async_rehearse_first_reply(situation, answer),
        )

    async def _async_rehearse_first_reply(
        self, situation: Situation, answer: Answer
    ) -> tuple[Proposal, ...]:
        """Run the first reply's calls again, one by one and with no agent in between."""
        tool_registry, rounds = answer.tool_registry, answer.transcript.rounds
        if not tool_registry or not rounds or rounds[0].reply.cut_off:
            return ()
        await self._house.async_arrange(situation)
        return tuple(
            [await self._async_rehearse(tool_registry, call) for call in rounds[0].reply.calls]
        )

    async def _async_rehearse(self, tool_registry: ToolRegistry, call: ToolCall) -> Proposal:
        not_found = None
        try:
            await tool_registry.async_call(call)
        except intent.MatchFailedError as err:
            wanted = err.constraints
            not_found = Search(
                name=wanted.name,
                place=wanted.area_name or wanted.floor_name,
                domains=tuple(sorted(wanted.domains or ())),
            )
        except Exception:  # noqa: BLE001, S110 - the turn's own record has the error
            pass
        return Proposal(
            tool=get_bare_name(call.name),
            read_only=tool_registry.is_read_only(call.name),
            effects=await self._house.async_take_effects(),
            not_found=not_found,
        )


def _as_plain_data(past: Round) -> Round:
    """Cut the ties of tool results to live Home Assistant objects."""
    results = (
        replace(result, data=json_loads_object(json_bytes(result.data))) for result in past.results
    )
    return replace(past, results=tuple(results))
