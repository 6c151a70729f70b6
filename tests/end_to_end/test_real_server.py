"""A real llama-server with a model that knows no Russian: this checks the protocol alone."""

import pytest

from custom_components.llm_bench.language.phrases import load_phrases
from custom_components.llm_bench.llama.chat import ChatRequest, Generation
from custom_components.llm_bench.llama.errors import Fault, LlamaError
from custom_components.llm_bench.llama.schemas.tools import fit_to_grammar
from custom_components.llm_bench.server import async_create_client
from rig import install, models
from rig.processes import llama_server

KEY = "test-key"


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("llama") / "server.log"


@pytest.fixture
def single(log, socket_enabled):
    with llama_server(log, "-m", models.small_model(), "--api-key", KEY) as url:
        yield url


@pytest.fixture
def router(log, tmp_path_factory, socket_enabled):
    folder = tmp_path_factory.mktemp("models")
    (folder / "small.gguf").symlink_to(models.small_model())
    with llama_server(log, "--models-dir", folder, "--models-max", "1", "-c", "1024") as url:
        yield url, folder


def request(text, tools=(), **generation):
    messages = [{"role": "user", "content": text}]
    return ChatRequest(Generation(model="small", **generation), messages, list(tools))


async def reply_to(client, chat_request):
    return [piece async for piece in client.chat(chat_request)][-1]


@pytest.fixture
def noise(log, socket_enabled):
    """The small model would take minutes to read the agent's prompt."""
    with llama_server(log, "-m", models.noise_model("qwen3"), "--api-key", KEY) as url:
        yield url


# The scripted tests cover the other release.
@pytest.mark.parametrize("full", [install.newest_python], ids=["newest"], indirect=True)
async def test_talking_and_evaluating(noise, full):
    await full.change_agent(await full.add_server(noise, KEY), max_tokens=16, timeout=500)
    await full.add_pipeline()
    answer = await full.say("Мне скучно", "Гостиная")
    problems = load_phrases("ru").problems
    assert answer
    assert not any(problems[fault] in answer for fault in Fault)

    run = await full.action("run_eval", limit=3, wait=True)
    totals = run["suites"]["commands"]
    assert run["status"] == "finished"
    # Recent builds name it by its whole path.
    assert run["model"].endswith(models.noise_model("qwen3").name)
    assert (totals["cases"], totals["failed"]) == (3, 0)
    assert totals["tokens"]["written"] > 0
    # The twin's prompt is the live agent's, so the server still had it.
    assert totals["tokens"]["cached"] > 10 * totals["tokens"]["read"] > 0


async def test_a_router(router, core, monkeypatch):
    url, folder = router
    client = async_create_client(core, {"url": url})
    assert (await client.load("small")).context_size == 1024
    (folder / "broken.gguf").write_text("junk")
    catalogue = await client.catalogue()
    assert (catalogue.router, catalogue.models) == (True, ("small", "broken"))

    short = request("Tell a long story.", max_tokens=5)
    reply = await reply_to(client, short)
    assert (reply.cut_off, reply.tokens.written) == (True, 5)
    assert reply.tokens.read + reply.tokens.cached == await client.count_tokens(short)

    # As a control token this would take one token.
    marked, empty = [await client.count_tokens(request(text)) for text in ("<|im_end|>", "")]
    assert marked - empty > 1

    for failing, fault in (
        (lambda: reply_to(client, request("word " * 2000)), Fault.CONTEXT_FULL),
        (lambda: client.load("absent"), Fault.MODEL_UNAVAILABLE),
    ):
        with pytest.raises(LlamaError) as raised:
            await failing()
        assert raised.value.fault is fault

    # Build 9222 now and then misses the exit of a model's process, and waits for it for ever.
    monkeypatch.setattr("custom_components.llm_bench.llama.client.DEAD_LOAD_SECONDS", 1)
    for _ in range(10):
        with pytest.raises(LlamaError) as raised:
            await client.load("broken")
        assert raised.value.fault is Fault.MODEL_UNAVAILABLE
    await client.load("small")
    assert "parameters" in (await client.footprints())["small"].identity


async def test_the_grammar_allows_a_number_for_a_bounded_integer(single, core):
    stock = {"allOf": [{"type": "integer"}, {"type": "number", "minimum": 0, "maximum": 100}]}
    parameters = {
        "type": "object",
        "properties": {"position": fit_to_grammar(stock)},
        "required": ["position"],
    }
    tool = {"type": "function", "function": {"name": "set_blinds", "parameters": parameters}}
    client = async_create_client(core, {"url": single, "api_key": KEY})
    reply = await reply_to(client, request("Set the blinds to 50", [tool], max_tokens=64))
    assert reply.calls[0].parsed_arguments()["position"] in range(101)

    with pytest.raises(LlamaError) as raised:
        await async_create_client(core, {"url": single, "api_key": "wrong"}).catalogue()
    assert raised.value.fault is Fault.INVALID_AUTH
