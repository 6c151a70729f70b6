"""A stand-in for llama-server whose replies come from a script. It is no model."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from inspect import isawaitable
from itertools import batched
import json
from typing import Any
import zlib

from aiohttp import web
from aiohttp.typedefs import Handler

from custom_components.llm_bench.llama.chat import ChatRequest, Generation
from custom_components.llm_bench.suites.commands.cases import Case
from custom_components.llm_bench.suites.exams.tasks import Task
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin import reference_model

from .processes import HOST

type Body = dict[str, Any]


@dataclass(frozen=True)
class Says:
    """A reply. A call is a tool's bare name with its arguments, as an object or as raw text."""

    text: str = ""
    calls: tuple[tuple[str, Body | str], ...] = ()
    reasoning: str = ""
    finish: str | None = None
    written: int = 20
    read: int = 10
    cached: int = 100


type Answer = Says | Callable[[web.Request], Awaitable[web.StreamResponse]]
"""A reply, or a handler that writes any response."""
type Script = Callable[[Body], Answer | Awaitable[Answer]]


def error_response(status: int, kind: str, message: str, **more: int) -> web.Response:
    """Return an error in the server's format."""
    error = {"code": status, "message": message, "type": kind, **more}
    return web.json_response({"error": error}, status=status)


def event(data: Body) -> bytes:
    """Return one event of a stream."""
    return f"data: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


def delta_event(finish: str | None = None, **delta: Any) -> bytes:
    """Return an event with a piece of the reply."""
    return event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})


async def open_stream(request: web.Request) -> web.StreamResponse:
    """Begin a streamed response."""
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    return response


def utterance(body: Body) -> str:
    """Return the user's last words, without the agent's note."""
    messages = [
        message
        for message in body["messages"]
        if message["role"] == "user" and not reference_model.has_results([message])
    ]
    return str(messages[-1]["content"].splitlines()[-1])


def has_results(body: Body) -> bool:
    """Tell whether a request follows up on tool calls."""
    return reference_model.has_results(body["messages"])


def reference_script(cases: Iterable[Case] | None = None) -> Script:
    """Return a script that gives each case's reference reply. By default they are `commands`."""
    references = {case.say: case.reference for case in cases or load_suite("commands").cases}

    def script(body: Body) -> Says:
        request = ChatRequest(
            Generation(model=""), body["messages"], body.get("tools", []), body.get("grammar", "")
        )
        reply = reference_model.build_reference_reply(references[utterance(body)], request)
        return Says(reply.text, tuple((call.name, call.arguments) for call in reply.calls))

    return script


def exam_script(tasks: Iterable[Task], otherwise: Script | None = None) -> Script:
    """Return a script that answers each task rightly, in the form that its request asks for."""
    known = {task.prompt: task for task in tasks}

    def script(body: Body) -> Answer | Awaitable[Answer]:
        if otherwise and body["messages"][-1]["content"] not in known:
            return otherwise(body)
        task = known[body["messages"][-1]["content"]]
        if task.schema or "response_format" in body:
            return Says(json.dumps(task.expected, ensure_ascii=False))
        if task.source or task.expected is None:
            return Says(task.expected[0] if task.source else "Так, добре. Да, хорошо.")
        return Says(task.expected if "grammar" in body else f"Ответ: {task.expected}")

    return script


@dataclass
class ScriptedServer:
    """Its fields can be changed while it runs."""

    script: Script
    models: list[str] = field(default_factory=lambda: ["scripted.gguf"])
    router: bool = False
    api_key: str | None = None
    context_size: int = 32768
    outage: Callable[[], web.Response] | None = None
    """What every endpoint answers while this is set."""
    requests: list[Body] = field(default_factory=list)
    loaded: list[str] = field(default_factory=list)
    """A router's models that are in memory. Loading one evicts the others."""
    sizes: dict[str, int] = field(default_factory=dict)
    """Of the models' weights, which it tells only while they are loaded."""
    broken: set[str] = field(default_factory=set)
    """Models that evict the others and then fail to load."""
    process: str = "first"
    supports_tool_calls: bool = True
    read_ahead: list[list[int]] = field(default_factory=list)
    """The prompts that were sent only to be cached."""
    reading: Callable[[], Awaitable[object]] | None = None
    """What each of those waits for."""
    url: str = ""

    @asynccontextmanager
    async def running(self, path: str = "") -> AsyncGenerator[ScriptedServer]:
        """Serve for the length of the block, under a path as a proxy may."""
        app = web.Application(middlewares=[self._gate], client_max_size=2**24)
        app.router.add_get(f"{path}/props", self._props)
        app.router.add_get(f"{path}/models", self._list_models)
        app.router.add_get(f"{path}/v1/models", self._list_models)
        app.router.add_post(f"{path}/apply-template", self._apply_template)
        app.router.add_post(f"{path}/tokenize", self._tokenize)
        app.router.add_post(f"{path}/completion", self._complete)
        app.router.add_post(f"{path}/v1/chat/completions", self._chat)
        runner = web.AppRunner(
            app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None
        )
        await runner.setup()
        await web.TCPSite(runner, HOST, 0).start()
        self.url = f"http://{HOST}:{runner.addresses[0][1]}{path}"
        try:
            yield self
        finally:
            await runner.cleanup()

    @web.middleware
    async def _gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self.outage:
            return self.outage()
        if self.api_key and request.headers.get("Authorization") != f"Bearer {self.api_key}":
            return error_response(401, "authentication_error", "Invalid API Key")
        return await handler(request)

    async def _props(self, request: web.Request) -> web.Response:
        if self.router and "model" not in request.query:
            return web.json_response({"role": "router"})
        self._load(request, request.query.get("model"))
        return web.json_response(
            {
                "default_generation_settings": {"n_ctx": self.context_size},
                "chat_template_caps": {"supports_tool_calls": self.supports_tool_calls},
                "build_info": "scripted",
                "media_marker": self.process,
                "model_alias": self.models[0],
            }
        )

    def _load(self, request: web.Request, model: str | None) -> None:
        if self.router and model and model not in self.loaded:
            if request.query.get("autoload") == "false":
                raise web.HTTPBadRequest
            self.loaded = [] if model in self.broken else [model]
            if not self.loaded:
                error = {"error": {"message": f"model name={model} failed to load"}}
                raise web.HTTPInternalServerError(text=json.dumps(error))

    async def _list_models(self, request: web.Request) -> web.Response:
        listed: list[Body] = [{"id": model} for model in self.models]
        for one in listed:
            is_loaded = one["id"] in self.loaded or not self.router
            if self.router:
                one["status"] = {"value": "loaded" if is_loaded else "unloaded"}
            if is_loaded:
                one["meta"] = {"size": self.sizes.get(one["id"], 1), "n_params": 1}
        return web.json_response({"data": listed})

    async def _complete(self, request: web.Request) -> web.Response:
        body = await request.json()
        self._load(request, body["model"])
        self.read_ahead.append(body["prompt"])
        if self.reading:
            await self.reading()
        return web.json_response({})

    async def _apply_template(self, request: web.Request) -> web.Response:
        return web.json_response({"prompt": _prompt(await request.json())})

    async def _tokenize(self, request: web.Request) -> web.Response:
        pieces = _pieces((await request.json())["content"])
        return web.json_response({"tokens": [zlib.crc32(piece.encode()) for piece in pieces]})

    async def _chat(self, request: web.Request) -> web.StreamResponse:
        self.requests.append(body := await request.json())
        self._load(request, body["model"])
        if (tokens := _tokens(_prompt(body))) > self.context_size:
            message = f"request ({tokens} tokens) exceeds the available context size"
            sizes = {"n_prompt_tokens": tokens, "n_ctx": self.context_size}
            return error_response(400, "exceed_context_size_error", message, **sizes)
        answer = self.script(body)
        if isawaitable(answer):
            answer = await answer
        if not isinstance(answer, Says):
            return await answer(request)
        response = await open_stream(request)
        await response.write(b"".join(reply_events(answer, body)))
        return response


def _prompt(body: Body) -> str:
    return json.dumps([body.get("tools"), body["messages"]], ensure_ascii=False)


def _tokens(prompt: str) -> int:
    return len(prompt) // 4


def _pieces(text: str) -> Iterator[str]:
    return map("".join, batched(text, 4, strict=False))


def offered_name(tool: str, body: Body) -> str:
    """Return the name under which a request offers a tool."""
    offered = [spec["function"]["name"] for spec in body.get("tools", ())]
    prefixed = (name for name in offered if name.endswith(f"__{tool}"))
    return tool if tool in offered else str(next(prefixed, tool))


def as_json(arguments: Body | str) -> str:
    """Return a call's arguments as the server sends them."""
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


def reply_events(says: Says, body: Body) -> Iterator[bytes]:
    """Yield a reply as the events of a stream."""
    yield delta_event(role="assistant", content=None)
    yield from (delta_event(reasoning_content=piece) for piece in _pieces(says.reasoning))
    yield from (delta_event(content=piece) for piece in _pieces(says.text))
    for index, (tool, arguments) in enumerate(says.calls):
        name = offered_name(tool, body)
        yield delta_event(tool_calls=[{"index": index, "id": "x", "function": {"name": name}}])
        for piece in _pieces(as_json(arguments)):
            yield delta_event(tool_calls=[{"index": index, "function": {"arguments": piece}}])
    yield delta_event(says.finish or ("tool_calls" if says.calls else "stop"))
    timings = {"prompt_n": says.read, "cache_n": says.cached, "predicted_n": says.written}
    timings["predicted_ms"] = says.written * 100
    yield event({"choices": [], "timings": timings})
    yield b"data: [DONE]\n\n"
