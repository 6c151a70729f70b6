"""The router's recall and time, and what a noise model writes under the compact grammar."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
import re
from statistics import median
import tempfile

import aiohttp

from custom_components.llm_bench.agent.compact.actions import LINE_TOOLS
from custom_components.llm_bench.agent.prompt.tool_selection import ToolSelection
from custom_components.llm_bench.agent.settings import AgentSettings, ToolList
from custom_components.llm_bench.evaluation.inference import distribution
from custom_components.llm_bench.llama.chat import ChatRequest, Generation, Reply, ToolCall
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.suites.commands.cases import Case, Part
from custom_components.llm_bench.suites.commands.variants import with_catalogue
from custom_components.llm_bench.suites.files.loading import load_house, load_suite
from custom_components.llm_bench.twin.house import House, Situation
from custom_components.llm_bench.twin.process import async_twin
from custom_components.llm_bench.twin.reference_model import build_reference_reply, has_results
from homeassistant.util.color import COLORS

from .. import models
from ..processes import llama_server
from .markdown import print_table, print_targets, ratio, share

TRIES = 200
_LEAST_RECALL, _MAX_SHARE, _MAX_MS = 0.99, 1 / 3, 5
_SETTINGS = AgentSettings(generation=Generation(model="reference"))
_RANGES = {
    "temperature": (7, 6500),
    "volume_step": (-100, 100),
    "brightness": (0, 100),
} | dict.fromkeys(("position", "percentage", "humidity", "volume_level"), (0, 100))

type _Targets = dict[str, tuple[str, bool]]


async def _async_offers() -> list[tuple[Case, ToolSelection]]:
    suite, offers = with_catalogue(load_suite("commands_hard")), []
    for name, house in suite.houses.items():
        async with async_twin(house) as twin:
            for case in (case for case in suite.cases if case.house == name):

                async def answer(request: ChatRequest, case: Case = case) -> Reply:
                    return build_reference_reply(case.reference, request)

                played = await twin.async_play(
                    case, replace(_SETTINGS, tools=ToolList.ROUTED), answer
                )
                assert played.offer
                offers.append((case, played.offer))
    return offers


async def _async_router(*, details: bool) -> _Targets:
    by_part, rows, targets = defaultdict(list), [], {}
    for case, offer in await _async_offers():
        by_part[case.part].append((case, offer))
    for part in Part:
        offers = [offer for _, offer in by_part[part]]
        needy = [(case, offer) for case, offer in by_part[part] if case.reference.tools]
        missed = [case for case, offer in needy if not offer.has_all(case.reference.tools)]
        kept = len(needy) - len(missed), len(needy)
        size, catalogue = median(len(one.tools) for one in offers), min(one.of for one in offers)
        times = distribution(one.seconds * 1000 for one in offers)
        whole = share(sum(len(one.tools) == one.of for one in offers), len(offers))
        rows.append(
            (part, share(*kept), f"{size:g} of {catalogue}", whole, times["median"], times["p95"])
        )
        if part is Part.DEV:
            print(
                *(f"missed {case.reference.tools}: «{case.say}»" for case in missed if details),
                sep="\n",
            )
            targets = {
                f"Recall on dev at least {_LEAST_RECALL:.0%}": (
                    share(*kept),
                    ratio(*kept) >= _LEAST_RECALL,
                ),
                "At most a third of the tools at the median": (
                    f"{size:g}",
                    size <= catalogue * _MAX_SHARE,
                ),
                f"Under {_MAX_MS} ms at the 95th percentile": (
                    f"{times['p95']}",
                    (times["p95"] or 0) < _MAX_MS,
                ),
            }
    header = (
        "Part",
        "Right tools kept",
        "Shown, median",
        "All shown",
        "Median ms",
        "95th percentile",
    )
    print_table("The router on commands_hard, with the catalogue", header, rows)
    return targets


def find_invention(call: ToolCall, house: House) -> str | None:
    """Return what `call` names that `house` does not have, going by its file alone."""
    given = call.parsed_arguments() or {}
    floors = {room: floor for floor, rooms in house.floors.items() for room in rooms}
    if call.name not in LINE_TOOLS:
        return None if f"script.{call.name}" in house.devices else call.name
    for key, (low, high) in _RANGES.items():
        if isinstance(value := given.get(key, low), int | float) and not low <= value <= high:
            return key
    if given.get("color", "red") not in COLORS:
        return "color"
    if "Timer" in call.name or call.name in ("schedule_command", "GetLiveContext"):
        return None
    name, is_sent = given.get("name") or given.get("todo_list"), call.name == "HassVacuumCleanArea"
    for entity_id, device in house.devices.items():
        sorts = [None, entity_id.partition(".")[0], device.device_class]
        if (
            name in (None, entity_id, device.name, *device.aliases)
            and given.get("area") in (None, *(house.all_rooms if is_sent else [device.room]))
            and given.get("floor") in (None, floors.get(device.room or ""))
            and (given.get("domain") or given.get("device_class") or [None])[0] in sorts
        ):
            return None
    return "device"


async def async_sample_calls(url: str, house: House, try_count: int) -> list[ToolCall]:
    """Return the calls that the model at `url` writes when it must write one line."""
    calls: list[ToolCall] = []
    async with aiohttp.ClientSession() as session, async_twin(house) as twin:
        client = LlamaClient(session, url, None)

        async def answer_request(request: ChatRequest) -> Reply:
            if has_results(request.messages):
                return Reply(text=".")
            grammar = re.sub(r"^root ::= .*", "root ::= line", request.grammar)
            return await client.reply(replace(request, grammar=grammar))

        for seed in range(try_count):
            settings = AgentSettings(
                generation=Generation(model="noise", temperature=2, seed=seed, max_tokens=64)
            )
            transcript = await twin.async_play(Situation(say="?"), settings, answer_request)
            reply = transcript.rounds[0].reply
            # Free text may reach the token limit. Any other line that is no call is an invention.
            calls += () if reply.cut_off else reply.calls or [ToolCall(reply.text, "{}")]
    return calls


async def run(*, details: bool) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    targets, house = await _async_router(details=details), load_house("cottage")
    with (
        tempfile.TemporaryDirectory() as folder,
        llama_server(Path(folder, "log"), "-m", models.noise_model("qwen3")) as url,
    ):
        calls = await async_sample_calls(url, house, TRIES)
    invented = [call for call in calls if find_invention(call, house)]
    print(
        f"\n{len({call.name for call in calls})} tools in {len(calls)} calls.", *invented, sep="\n"
    )
    nothing = {f"Nothing invented in {TRIES} tries": (str(len(invented)), not invented)}
    return print_targets(targets | nothing)
