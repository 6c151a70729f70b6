import asyncio

import pytest

from custom_components.llm_bench.suites.files.loading import load_documents
from rig.scripted import Says, exam_script, reference_script, utterance

from ..helpers import speech

PERSON = "Как настроение?"


class Busy:
    """A model that hangs in its third request, until that is closed."""

    def __init__(self, server):
        self.is_busy, self.is_closed = asyncio.Event(), asyncio.Event()
        self._script, self._count = server.script, 0
        server.script = self

    async def __call__(self, body):
        if utterance(body) == PERSON:
            # As on a server with one slot.
            await self.is_closed.wait()
            return Says("Отлично.")
        self._count += 1
        if self._count == 3:
            self.is_busy.set()
            try:
                await asyncio.Event().wait()
            finally:
                self.is_closed.set()
        return self._script(body)


async def verdicts(action):
    return [
        (case["case"], case["verdict"]) for case in (await action("get_run", cases=True))["cases"]
    ]


def task(hass, words):
    data = {"task_name": "t", "entity_id": "ai_task.llm_bench", "instructions": words}
    return hass.services.async_call(
        "ai_task", "generate_data", data, blocking=True, return_response=True
    )


@pytest.mark.parametrize("suite", ["commands", "extraction"])
async def test_a_speaker_comes_first_and_the_run_is_the_same(hass, action, say, server, suite):
    server.router, server.models = True, ["scripted.gguf", "other"]
    server.script = exam_script(load_documents().tasks, reference_script())
    await action("run_eval", suites=suite, model="other", limit=6, wait=True)
    undisturbed, busy = await verdicts(action), Busy(server)

    await action("run_eval", suites=suite, model="other", limit=6)
    await busy.is_busy.wait()
    speaking = asyncio.create_task(say(PERSON))
    await asyncio.wait_for(busy.is_closed.wait(), 0.2)
    assert speech(await speaking) == "Отлично."
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await verdicts(action) == undisturbed
    totals = (await action("get_run"))["suites"][suite]
    assert (totals["correct"], totals["disturbed"], totals["tokens"]["written"]) == (6, 1, 120)


@pytest.mark.parametrize("agent_data", [{"instant_commands": True}])
async def test_an_instant_command_disturbs_nothing_and_an_ai_task_does(hass, action, say, server):
    server.script = exam_script(load_documents().tasks)
    busy = Busy(server)
    await action("run_eval", suites="extraction", limit=4)
    await busy.is_busy.wait()
    await say("Включи торшер")
    assert not busy.is_closed.is_set()
    assert (await task(hass, PERSON))["data"] == "Отлично."
    await hass.async_block_till_done(wait_background_tasks=True)
    assert (await action("get_run"))["suites"]["extraction"]["correct"] == 4


async def test_an_ai_task_gives_way_to_a_speaker(hass, say, server):
    server.script = lambda body: Says("Сводка.")
    busy = Busy(server)
    for _ in range(2):
        await task(hass, "Дай сводку")
    waiting = asyncio.create_task(task(hass, "Дай сводку"))
    await busy.is_busy.wait()
    assert speech(await say(PERSON)) == "Отлично."
    assert (await waiting)["data"] == "Сводка."
