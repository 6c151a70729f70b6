"""Words through `assist_pipeline/run`, in a full Home Assistant with default settings."""

import asyncio

import yaml

from rig.scripted import Says


async def until(probe):
    async with asyncio.timeout(30):
        while not (found := await probe()):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    return found


async def test_the_repair_hands_local_commands_to_the_agent(full, server):
    async def issues():
        listed = (await full.command("repairs/list_issues"))["issues"]
        return [issue for issue in listed if issue["domain"] == "llm_bench"]

    async def is_on(entity_id):
        return (await full.states())[entity_id]["state"] == "on"

    sentence = {"sentences": ["хочу чаю"], "slots": {"name": "Чайник"}}
    (folder := full.folder / "custom_sentences" / "ru").mkdir(parents=True)
    own = {"language": "ru", "intents": {"HassTurnOn": {"data": [sentence]}}}
    (folder / "own.yaml").write_text(yaml.dump(own))
    server.script = lambda body: Says("Хорошо.")
    await full.add_server(server.url)
    await full.add_pipeline(prefer_local_intents=True)

    (issue,) = await until(issues)
    flows = "/api/repairs/issues/fix"
    flow = await full.post(flows, handler="llm_bench", issue_id=issue["issue_id"])
    assert (await full.post(f"{flows}/{flow['flow_id']}"))["type"] == "create_entry"
    pipelines = (await full.command("assist_pipeline/pipeline/list"))["pipelines"]
    assert not any(pipeline["prefer_local_intents"] for pipeline in pipelines)
    assert await issues() == []

    await full.say("Хочу чаю", "Кухня")
    assert await is_on("switch.kettle")
    assert await full.say("Зажги свет в спальне", "Кухня") == "Бра включено."
    assert await full.say("Поставь таймер на полчаса", "Кухня") == "Таймер на 30 минут запущен."
    assert await full.say("Отмени таймер", "Кухня") == "Таймер отменён."
    # Home Assistant's own agent could not read this when the timer ends.
    await full.say("Через две секунды зажги настольную лампу", "Кухня")
    await until(lambda: is_on("light.desk_lamp"))
    assert server.requests == []

    # Its matcher would schedule this.
    await full.say("Не выключай свет через 10 минут", "Кухня")
    assert server.requests
