"""Runs each YAML and CSV example of the docs, and follows each link between them."""

from pathlib import Path
import re

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service
import yaml

from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv, script
from homeassistant.setup import async_setup_component
from rig.install import REPOSITORY
from rig.scripted import Says

PAGES = [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")]
EXAMPLES = [
    pytest.param(kind, text, id=f"{page.stem}-{at}")
    for page in sorted(PAGES)
    for at, (kind, text) in enumerate(
        re.findall(r"```(yaml|csv)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    )
]
MODELS = ["Qwen3.5-4B-Q4_K_M", "gemma-4-E4B-Q4_K_M", "Qwen3.6-35B-A3B-Q4_K_M"]


async def run_an_action(hass, step):
    sequence = cv.SCRIPT_SCHEMA([step])
    await script.Script(hass, sequence, "example", "script").async_run(context=Context())
    await hass.async_block_till_done(wait_background_tasks=True)


async def run_an_automation(hass, config):
    sent = [async_mock_service(hass, "notify", name) for name in ("notify", "send_message")]
    assert await async_setup_component(hass, "automation", {"automation": config | {"alias": "a"}})
    assert hass.states.get("automation.a").state == "on"
    if starts := [step for action in config["actions"] for step in action.get("then", ())]:
        await run_an_action(hass, starts[-1])
    else:
        await run_an_action(hass, {"action": "llm_bench.run_eval", "data": {"limit": 1}})
    await hass.async_block_till_done()
    ((call,),) = filter(None, sent)
    assert "scripted.gguf: " in call.data["message"]
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.mark.parametrize(("kind", "text"), EXAMPLES)
async def test_an_example(hass, house, action, server, kind, text):
    data = yaml.safe_load(text) if kind == "yaml" else {}
    server.router, server.script = True, lambda body: Says('{"reading": 118.4}')
    server.models += [model for model in MODELS if model in text]
    if "services" in data:
        # A compose file, whose flags must be those that the real server is tested with.
        command = data["services"]["llama"]["command"]
        assert all(flag in command for flag in ("-c 8192", "-np 1", "--jinja", "--cache-ram 0"))
        return
    if "triggers" in data:
        await run_an_automation(hass, data)
    elif "action" in data:
        await run_an_action(hass, data)
    else:
        (path := Path(hass.config.path(f"llm_bench/suites/example.{kind}"))).parent.mkdir(
            parents=True
        )
        path.write_text(text, "utf-8")
        await action("run_eval", suites="example", wait=True)
    assert server.requests
    if not data.get("action", "").startswith("ai_task"):
        assert (await action("get_run"))["status"] == "finished"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            assert not anchor or anchor in anchors(linked), (page.name, target, anchor)
