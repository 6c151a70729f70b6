import asyncio

import aiohttp
from aiohttp import web
import pytest

from custom_components.llm_bench.llama import client as client_module
from custom_components.llm_bench.llama.chat import ChatRequest, Generation, Tokens, ToolCall
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.llama.errors import Fault, LlamaError
from rig.scripted import Says, delta_event, error_response, event, open_stream
from tests.helpers import responds


@pytest.fixture
async def ask(server):
    async with aiohttp.ClientSession() as session:

        async def chat(answer, text="Привет", patience=120):
            server.script = lambda body: answer
            generation = Generation(model="m", timeout=patience)
            request = ChatRequest(generation, [{"role": "user", "content": text}], [])
            return [piece async for piece in LlamaClient(session, server.url, None).chat(request)]

        yield chat


def streams(*chunks, pause=0.0, drop=False):
    async def handler(request):
        response = await open_stream(request)
        for chunk in chunks:
            await response.write(chunk)
            await asyncio.sleep(pause)
        if drop:
            request.transport.close()
        return response

    return handler


async def test_a_reply_comes_in_pieces_and_then_whole(ask):
    says = Says("Включаю свет", (("A", {"name": "Бра"}), ("B", "")), reasoning="Надо")
    *pieces, reply = await ask(says)
    assert [piece.text for piece in pieces] == ["", "Вклю", "чаю ", "свет"]
    assert (reply.text, reply.reasoning, reply.cut_off) == ("Включаю свет", "Надо", False)
    assert reply.calls == (ToolCall("A", '{"name": "Бра"}'), ToolCall("B", ""))
    assert reply.tokens == Tokens(read=10, cached=100, written=20)


async def test_two_calls_in_one_event_split_anywhere(ask):
    calls = [{"index": i, "function": {"name": "Я", "arguments": "{}"}} for i in range(2)]
    data = b": ping\r\n\r\n" + delta_event("tool_calls", tool_calls=calls).replace(b"\n", b"\r\n")
    (reply,) = await ask(streams(*(data[i : i + 1] for i in range(len(data)))))
    assert reply.calls == (ToolCall("Я", "{}"),) * 2


async def test_half_a_surrogate_pair_is_not_sent(ask, server):
    await ask(Says("Да"), text="свет\ud800")
    assert server.requests[0]["messages"][0]["content"] == "свет?"


def refuses(*arguments):
    return responds(lambda: error_response(*arguments))


def page(status, text="<html>", **headers):
    return responds(lambda: web.Response(status=status, text=text, headers=headers))


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (refuses(400, "exceed_context_size_error", "too long"), Fault.CONTEXT_FULL),
        (refuses(503, "unavailable_error", "Loading model"), Fault.LOADING),
        (refuses(401, "authentication_error", "Invalid API Key"), Fault.INVALID_AUTH),
        (refuses(400, "invalid_request_error", "model 'x' not found"), Fault.MODEL_UNAVAILABLE),
        (refuses(500, "server_error", "model name=x failed to load"), Fault.MODEL_UNAVAILABLE),
        (refuses(500, "server_error", "Failed to parse input"), Fault.SERVER_ERROR),
        (page(500, "proxy error: Failed to read connection"), Fault.SERVER_ERROR),
        (page(502), Fault.UNREACHABLE),
        (page(504), Fault.TIMEOUT),
        (page(200), Fault.UNEXPECTED_REPLY),
        (page(307, Location="/props"), Fault.UNEXPECTED_REPLY),
        (streams(delta_event(content="А"), event({"error": {"code": 500}})), Fault.SERVER_ERROR),
        (streams(delta_event(content="А"), drop=True), Fault.UNREACHABLE),
        (streams(delta_event(content="А"), b"data: [DONE]\n\n"), Fault.UNREACHABLE),
        (streams(b"data: {\n\n"), Fault.UNEXPECTED_REPLY),
        (streams(delta_event(content=5)), Fault.UNEXPECTED_REPLY),
        (streams(b"data: " + b"x" * 2**22), Fault.UNEXPECTED_REPLY),
    ],
)
async def test_each_failure_has_its_fault(ask, answer, fault):
    with pytest.raises(LlamaError) as raised:
        await ask(answer)
    assert raised.value.fault is fault


async def test_pings_do_not_count_as_progress(ask):
    with pytest.raises(LlamaError) as raised:
        await ask(streams(*[b":\n\n"] * 1000, pause=0.02), patience=0.2)
    assert raised.value.fault is Fault.TIMEOUT


async def test_a_slow_reply_that_keeps_coming_is_awaited(ask):
    progress = event({"choices": [], "prompt_progress": {"processed": 1}})
    chunks = [*[progress] * 30, delta_event("stop", content="Да")]
    assert (await ask(streams(*chunks, pause=0.05), patience=1))[-1].text == "Да"


async def test_prompt_that_is_still_being_read_extends_the_timeout(ask):
    def build_chunks(processed):
        progress = event(
            {"choices": [], "prompt_progress": {"total": 3000, "processed": processed}}
        )
        return progress, delta_event("stop", content="Да") + b"data: [DONE]\n\n"

    assert (await ask(streams(*build_chunks(0), pause=1.5), patience=0.5))[-1].text == "Да"
    with pytest.raises(LlamaError) as raised:
        await ask(streams(*build_chunks(3000), pause=1.5), patience=0.5)
    assert raised.value.fault is Fault.TIMEOUT


async def test_an_endless_stream_is_given_up(ask, monkeypatch):
    monkeypatch.setattr(client_module, "MAX_REPLY_BYTES", 10_000)
    with pytest.raises(LlamaError, match="over 10000 bytes"):
        await ask(streams(*[delta_event(content="ещё")] * 1000))


async def test_memory_is_the_sum_over_the_devices(server):
    devices = [
        {"model": 5, "context": 40, "compute": 300},
        {"model": 2000, "context": 0, "compute": 0},
    ]
    listed = {
        "id": "m",
        "status": {"value": "loaded"},
        "memory": {"effective": {"devices": devices}},
    }
    server.outage = lambda: web.json_response({"data": [listed]})
    async with aiohttp.ClientSession() as session:
        assert (await LlamaClient(session, server.url, None).footprints())["m"].memory == 2345
