import json
import re

import probatio
import yaml

from custom_components.llm_bench.actions.registry import ACTIONS
from custom_components.llm_bench.evaluation.run import MODEL_REPLACED, Status
from custom_components.llm_bench.evaluation.tuning import STOPPED
from custom_components.llm_bench.llama.errors import Fault
from custom_components.llm_bench.suites.commands.judge import Verdict
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.helpers.translation import recursive_flatten
from rig.install import INTEGRATION

ENGLISH, RUSSIAN = (
    json.loads((INTEGRATION / "translations" / f"{language}.json").read_bytes())
    for language in ("en", "ru")
)


def placeholders(texts):
    flat = recursive_flatten("", texts)
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in flat.items()}


def test_russian_has_every_text_with_the_same_placeholders():
    assert placeholders(RUSSIAN) == placeholders(ENGLISH)
    latin = {text for text in recursive_flatten("", RUSSIAN).values() if text.isascii()}
    assert latin == {"Top P", ";"}


def test_every_cause_has_a_message():
    source = "".join(path.read_text("utf-8") for path in INTEGRATION.rglob("*.py"))
    raised = set(re.findall(r'\b(?:RunError|Failure|TaskError|_task_error)\(\s*"(\w+)"', source))
    assert ENGLISH["exceptions"].keys() == {*raised, MODEL_REPLACED, STOPPED, *Fault}
    assert ENGLISH["config"]["error"].keys() == {"invalid_url", *Fault}
    assert {*Verdict, *(f"run_{end}" for end in Status if end.ended)} <= ENGLISH["common"].keys()


async def test_every_field_of_an_action_has_a_selector_and_a_text(hass, entry):
    described = yaml.safe_load((INTEGRATION / "services.yaml").read_bytes())
    assert described.keys() == hass.services.async_services_for_domain("llm_bench").keys()
    loaded = (await async_get_all_descriptions(hass))["llm_bench"]
    for name, (_, schema, _) in ACTIONS.items():
        fields = {}
        for key, field in loaded[name]["fields"].items():
            fields |= field.get("fields", {key: field})
        assert (
            fields.keys()
            == set(schema.schema)
            == ENGLISH["services"][name].get("fields", {}).keys()
        )
        for key, field in fields.items():
            if select := field["selector"].get("select"):
                options = ENGLISH["selector"][select["translation_key"]]["options"]
                assert set(select["options"]) == options.keys()
                validator = schema.schema[key]
                assert all(probatio.Schema(validator)(option) for option in options)


async def test_every_field_of_the_agents_form_has_a_text(hass, entry):
    flow = await hass.config_entries.subentries.async_init(
        (entry.entry_id, "conversation"), context={"source": "user"}
    )
    fields, steps = set(flow["data_schema"].schema), ENGLISH["config_subentries"]["conversation"]
    assert steps["step"]["user"]["data"].keys() == fields
    assert steps["step"]["reconfigure"]["data"].keys() == fields - {"name"}


def test_the_panel_has_every_text_that_it_names():
    files = (path for path in (INTEGRATION / "frontend").rglob("*.js") if path.stem != "vendor")
    source = "".join(path.read_text("utf-8") for path in files)
    named = set(re.findall(r'(?:\bt\(|select\(\s*|part\(view, )"(\w+)"', source))
    assert len(named) > 50
    assert named - {key.removeprefix("panel_") for key in ENGLISH["common"]} == set()
