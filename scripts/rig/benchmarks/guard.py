"""How long reading, repair and guard take together, in houses of three sizes."""

from statistics import median, quantiles
import time

from custom_components.llm_bench.agent.guard.plan import Planner
from custom_components.llm_bench.agent.guard.sensitive import Caution
from custom_components.llm_bench.agent.listening import async_hear
from custom_components.llm_bench.agent.tools.registry import ToolRegistry
from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.llama.chat import ToolCall
from custom_components.llm_bench.suites.files.loading import load_suite
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import llm

from .household import async_household
from .large_house import SIZES, house_of
from .markdown import print_table, print_targets
from .replay import tool_call

MAX_MEDIAN_MS = 10
_PASSES = 5
_EVERYTHING = [tool_call("HassTurnOff", {"domain": ["light", "switch", "lock", "cover"]})]


async def _async_time(
    hass: HomeAssistant, said: conversation.ConversationInput, calls: list[ToolCall]
) -> float:
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, said.as_llm_context(DOMAIN))
    tool_registry, log = ToolRegistry.from_apis([api]), conversation.ChatLog(hass, "bench")
    log.async_add_user_content(conversation.UserContent(said.text))
    started = time.perf_counter()
    Planner(await async_hear(said, log, said.language), tool_registry, Caution()).plan(calls)
    return (time.perf_counter() - started) * 1000


async def _async_measure(size: int) -> dict[str, list[float]]:
    """Return the milliseconds of each command, for each kind of reply."""
    times: dict[str, list[float]] = {"The right calls": [], "Switch off the whole house": []}
    house = house_of(size)
    async with async_household(house) as (hass, simulated):
        for case in load_suite("commands").cases * _PASSES:
            said = conversation.ConversationInput(
                case.say, Context(), None, simulated.satellite(case), None, house.language, DOMAIN
            )
            right = [tool_call(*pair) for call in case.reference.calls for pair in call.items()]
            for taken, calls in zip(times.values(), (right, _EVERYTHING), strict=True):
                taken.append(await _async_time(hass, said, calls))
    return times


async def run() -> bool:
    """Print the figures, and tell whether they meet the target."""
    rows = [
        (size, reply, median(times), quantiles(times, n=20)[-1])
        for size in SIZES
        for reply, times in (await _async_measure(size)).items()
    ]
    print_table(
        "Milliseconds a command",
        ("Entities", "The model's reply", "Median", "95th percentile"),
        ((size, reply, f"{middle:.1f}", f"{high:.1f}") for size, reply, middle, high in rows),
    )
    largest = next(row[2] for row in rows if row[0] == SIZES[-1])
    target = f"Under {MAX_MEDIAN_MS} ms at the median with {SIZES[-1]} entities"
    return print_targets({target: (f"{largest:.1f} ms", largest < MAX_MEDIAN_MS)})
