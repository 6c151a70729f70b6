"""Stands between an agent and a real llama-server, and writes down what each reply cost."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
import time
from typing import Any

import aiohttp
from aiohttp import web

from custom_components.llm_bench.llama.chat import Tokens
from custom_components.llm_bench.llama.errors import LlamaError
from custom_components.llm_bench.llama.stream import ReplyDecoder

from ...processes import HOST
from ...scripted import Body, Says, Script, as_json, offered_name, reply_events

_ASSISTANT, _END, _NO_THOUGHTS = "<|im_start|>assistant\n", "<|im_end|>", "<think>\n\n</think>\n\n"
_STREAM = "text/event-stream"


@dataclass
class Relay:
    """With a script, it forces a Qwen model to write that script's replies, token for token."""

    upstream: str
    session: aiohttp.ClientSession
    script: Script | None
    only_counts: bool = False
    """Measure each prompt, and answer without the model."""
    rounds: list[Tokens] = field(default_factory=list)
    own_seconds: float = 0
    """What the forcing itself has taken, which no agent is to blame for."""
    url: str = ""

    @asynccontextmanager
    async def running(self) -> AsyncGenerator[Relay]:
        """Serve for the length of the block."""
        app = web.Application(client_max_size=2**24)
        app.router.add_post("/v1/chat/completions", self._chat)
        app.router.add_route("*", "/{path:.*}", self._pass_on)
        runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, HOST, 0).start()
        self.url = f"http://{HOST}:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def _pass_on(self, request: web.Request) -> web.Response:
        async with self.session.request(
            request.method, self.upstream + request.path_qs, data=await request.read() or None
        ) as reply:
            body = await reply.read()
        return web.Response(status=reply.status, body=body, content_type=reply.content_type)

    async def _post(self, path: str, body: Body) -> Any:
        async with self.session.post(self.upstream + path, json=body) as reply:
            if not reply.ok:
                raise ConnectionError(f"{path}: {await reply.text()}")
            return await reply.json()

    async def _tokens(self, body: Body, text: str) -> list[int]:
        return list(
            (await self._post("/tokenize", {"model": body["model"], "content": text}))["tokens"]
        )

    async def _chat(self, request: web.Request) -> web.Response:
        body, says = await request.json(), Says("Что именно?")
        if self.only_counts:
            prompt = (await self._post("/apply-template", body))["prompt"]
            self.rounds.append(Tokens(read=len(await self._tokens(body, prompt))))
        elif self.script:
            scripted = self.script(body)
            assert isinstance(scripted, Says)
            says = await self._force(scripted, body)
        else:
            response, decoder = await self._pass_on(request), ReplyDecoder()
            assert isinstance(response.body, bytes)
            # An error in the stream is the agent's to deal with.
            with suppress(LlamaError):
                for line in response.body.splitlines():
                    decoder.feed(line)
            self.rounds += [decoder.reply().tokens] if decoder.done else []
            return response
        return web.Response(body=b"".join(reply_events(says, body)), content_type=_STREAM)

    async def _force(self, says: Says, body: Body) -> Says:
        started = time.perf_counter()
        tokens = await self._tokens(body, await self._as_written(says, body))
        self.own_seconds += time.perf_counter() - started
        # With no choice of tool the prompt stays the same, and a grammar is allowed.
        grammar = "root ::= " + " ".join(f"<[{token}]>" for token in tokens)
        forced = {
            "tool_choice": "none",
            "grammar": grammar,
            "stream": False,
            "stream_options": None,
        }
        timings = (await self._post("/v1/chat/completions", body | forced))["timings"]
        cost = Tokens(timings["prompt_n"], timings["cache_n"], timings["predicted_n"])
        if cost.written != len(tokens) + 1:
            raise RuntimeError(
                f"The model wrote {cost.written} tokens, not {len(tokens)} and an end"
            )
        self.rounds.append(cost)
        return replace(says, read=cost.read, cached=cost.cached, written=cost.written)

    async def _as_written(self, says: Says, body: Body) -> str:
        """Return a reply in the notation of the model's own template."""
        calls = [
            {"name": offered_name(tool, body), "arguments": as_json(given)}
            for tool, given in says.calls
        ]
        reply: Body = {"role": "assistant", "content": says.text}
        if calls:
            reply["tool_calls"] = [{"type": "function", "function": call} for call in calls]
        user = {"role": "user", "content": "."}
        rendered = await self._post("/apply-template", {"messages": [user, reply, user]})
        written: str = rendered["prompt"].partition(_ASSISTANT)[2].partition(_END)[0]
        return written.removeprefix(_NO_THOUGHTS)
