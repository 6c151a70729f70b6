from aiohttp import web
import pytest

from custom_components.llm_bench.const import DOMAIN
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context
from homeassistant.data_entry_flow import FlowResultType
from rig.processes import free_port
from rig.scripted import Says, ScriptedServer, error_response

from .helpers import AGENT, speech


async def submit(hass, flow, **data):
    result = await hass.config_entries.flow.async_configure(flow["flow_id"], data)
    await hass.async_block_till_done(wait_background_tasks=True)
    return result


async def add(hass, **data):
    flow = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    return await submit(hass, flow, **data)


async def test_an_address_is_enough_for_an_agent_that_controls_the_house(core, server):
    result = await add(core, url=server.url.removeprefix("http://") + "/v1/")
    assert result["data"] == {"url": server.url}
    (agent,) = result["result"].subentries.values()
    assert agent.subentry_type == "conversation"
    assert agent.data == {"model": "scripted.gguf", "llm_hass_api": ["assist"]}
    assert core.states.get(AGENT).attributes["supported_features"] == 1
    assert server.requests == []


async def test_a_path_behind_a_proxy(core, socket_enabled):
    async with ScriptedServer(lambda body: Says("Привет!")).running("/ai/llama") as behind:
        result = await add(core, url=f"{behind.url}/v1/")
        await core.async_block_till_done(wait_background_tasks=True)
        said = await conversation.async_converse(core, "Привет", None, Context(), "ru", AGENT)
    assert (result["data"], speech(said)) == ({"url": behind.url}, "Привет!")
    assert behind.read_ahead


async def test_a_router_asks_for_the_model(core, server):
    server.router, server.models, server.api_key = True, ["small", "large"], "key"
    flow = await add(core, url=server.url, api_key=" key\n")
    assert flow["data_schema"]({}) == {"model": "small"}
    result = await submit(core, flow, model="large")
    assert result["data"]["api_key"] == "key"
    assert [agent.data["model"] for agent in result["result"].subentries.values()] == ["large"]


@pytest.mark.parametrize(
    ("outage", "error"),
    [
        (lambda: error_response(401, "authentication_error", ""), "invalid_auth"),
        (lambda: error_response(503, "unavailable_error", ""), "loading"),
        (lambda: web.Response(text="<html>"), "unexpected_reply"),
        (lambda: web.json_response({"data": []}), "model_unavailable"),
    ],
)
async def test_the_form_names_the_cause_and_can_be_sent_again(core, server, outage, error):
    server.outage = outage
    flow = await add(core, url=server.url)
    assert flow["errors"] == {"base": error}
    server.outage = None
    assert (await submit(core, flow, url=server.url))["type"] is FlowResultType.CREATE_ENTRY


async def test_mistyped_addresses_and_keys(core, server):
    assert (await add(core, url="ftp://nas"))["errors"] == {"url": "invalid_url"}
    assert (await add(core, url=f"127.0.0.1:{free_port()}"))["errors"] == {"base": "unreachable"}
    assert (await add(core, url=server.url, api_key="a\nb"))["errors"] == {"base": "invalid_auth"}


async def test_one_entry_a_server(core, server, entry):
    assert (await add(core, url=f"{server.url}/v1"))["reason"] == "already_configured"


async def test_reconfigure_keeps_the_agents(core, server, entry, say):
    server.api_key, agents = "new", dict(entry.subentries)
    flow = await submit(core, await entry.start_reconfigure_flow(core), url=server.url)
    assert flow["errors"] == {"base": "invalid_auth"}
    result = await submit(core, flow, url=server.url, api_key="new")
    assert result["reason"] == "reconfigure_successful"
    assert entry.subentries == agents
    assert speech(await say("Включи торшер")) == "Торшер включён."


async def test_a_refused_key_starts_reauth(core, server, entry, say):
    server.api_key = "new"
    assert speech(await say("Включи торшер")) == "Сервер модели не принял ключ доступа."
    await core.async_block_till_done()
    (flow,) = core.config_entries.flow.async_progress()
    assert (await submit(core, flow, api_key="old"))["errors"] == {"base": "invalid_auth"}
    assert (await submit(core, flow, api_key="new"))["reason"] == "reauth_successful"
    assert speech(await say("Включи торшер")) == "Торшер включён."


async def test_a_key_refused_at_start_starts_reauth(core, server, entry):
    server.api_key = "new"
    await core.config_entries.async_reload(entry.entry_id)
    await core.async_block_till_done(wait_background_tasks=True)
    assert [flow["step_id"] for flow in core.config_entries.flow.async_progress()] == [
        "reauth_confirm"
    ]


async def test_the_agent_is_there_to_say_that_the_server_is_down(core, entry, say):
    core.config_entries.async_update_entry(entry, data={"url": f"http://127.0.0.1:{free_port()}"})
    await core.async_block_till_done(wait_background_tasks=True)
    assert entry.state is ConfigEntryState.LOADED
    assert speech(await say("Включи торшер")) == "Сервер модели не отвечает."


async def start_agent_flow(hass, entry):
    return await hass.config_entries.subentries.async_init(
        (entry.entry_id, "conversation"), context={"source": "user"}
    )


async def test_adding_an_agent_with_the_defaults(core, entry):
    flow = await start_agent_flow(core, entry)
    result = await core.config_entries.subentries.async_configure(flow["flow_id"], {"name": "Two"})
    await core.async_block_till_done(wait_background_tasks=True)
    assert result["data"] == {
        "model": "scripted.gguf",
        "llm_hass_api": ["assist"],
        "instant_commands": True,
        "tools": "full",
        "call_format": "auto",
        "confirm_sensitive": False,
        "temperature": 0,
        "top_p": 1,
        "seed": 42,
        "max_tokens": 512,
        "thinking": False,
        "parallel_tool_calls": True,
        "timeout": 120,
    }
    assert core.states.get("conversation.two")


@pytest.mark.parametrize("agent_data", [{"prompt": "Старое", "llm_hass_api": ["mcp"], "seed": 7}])
async def test_an_agent_can_be_changed_but_not_added_while_the_server_is_down(
    core, server, entry, say
):
    server.outage = lambda: web.Response(status=502)
    assert (await start_agent_flow(core, entry))["reason"] == "no_models"
    (agent_id,) = entry.subentries
    flow = await entry.start_subentry_reconfigure_flow(core, agent_id)
    await core.config_entries.subentries.async_configure(flow["flow_id"], {"max_tokens": 99.0})
    await core.async_block_till_done(wait_background_tasks=True)
    assert entry.subentries[agent_id].data["llm_hass_api"] == ["mcp"]

    server.outage, server.script = None, lambda body: Says("Да.")
    await say("Раз")
    (body,) = server.requests
    assert (repr(body["max_tokens"]), repr(body["seed"])) == ("99", "7")
    assert "Старое" not in str(body)
