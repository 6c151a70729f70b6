"""HTTP requests to one llama-server, in single-model or router mode."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    aclosing,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from copy import copy
from dataclasses import dataclass, replace
from http import HTTPStatus
import json
from typing import Any, Self

import aiohttp
from aiohttp.http_exceptions import HttpProcessingError

from .chat import ChatRequest, Delta, Generation, Reply
from .errors import Fault, LlamaError, reported_error
from .precedence import Background, GaveWayError
from .stream import ReplyDecoder

CONNECT_SECONDS = 5
QUERY_SECONDS = 30
LOAD_SECONDS = 600
DEAD_LOAD_SECONDS = 20
MAX_REPLY_SECONDS = 1800
MIN_READ_TOKENS_PER_SECOND = 2
MAX_REPLY_BYTES = 8 * 1024 * 1024

_NO_LOADING = {"autoload": "false"}
_UNREADY = ("downloading", "incomplete")
_EVENT_STREAM = "text/event-stream"
_CUT_HERE = "7c1e5a90-first-words"


@dataclass(frozen=True)
class Catalogue:
    """The models that a server offers."""

    router: bool
    models: tuple[str, ...]
    """Those that are loaded come first."""
    unready: frozenset[str] = frozenset()
    """Those that a router is still downloading."""


@dataclass(frozen=True)
class Footprint:
    """What a server says of a model only while it is loaded."""

    identity: str | None
    """The size of its weights and their number. No build gives a hash or a date."""
    memory: int | None
    """The bytes of its weights, context and buffers."""


@dataclass(frozen=True)
class LoadedModel:
    """A model that is ready to answer."""

    context_size: int
    """Tokens that one request can hold."""
    build: str


@dataclass(frozen=True)
class Glance:
    """How a server stands, as far as can be seen without waking or loading a model."""

    router: bool
    occupants: frozenset[str] = frozenset()
    """The models that a router has loaded, or is loading."""
    process: object = None
    """It changes when the model's process does, and is None unless the model is ready."""
    context_size: int | None = None
    answering: str | None = None
    """The model that a single-model server answers with, whichever is asked for."""


class LlamaClient:
    """Talks to one server. Every failure is a LlamaError."""

    def __init__(self, session: aiohttp.ClientSession, address: str, api_key: str | None) -> None:
        """Use a session that the caller owns."""
        self._session = session
        self.address = address
        self._gate: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
        # Some builds drop a kept-alive connection straight after a streamed reply.
        self._headers = {"Connection": "close", "Content-Type": "application/json"}
        self._api_key = api_key
        self._template_supports_calls: dict[str, bool] = {}
        """By model, as `/props` last reported."""
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}"

    def in_background(self, background: Background) -> Self:
        """Return a client whose requests may also end with GaveWayError."""
        client = copy(self)
        client._gate = background.request  # noqa: SLF001
        return client

    async def catalogue(self) -> Catalogue:
        """Check the key and list the models, without loading any."""
        with _expected_shape():
            # The model list alone would not do: some builds serve it without a key.
            router = (await self._query("/props")).get("role") == "router"
            # A router sees new files only when it is told to look.
            listing = await (
                self._query("/models", params={"reload": "1"})
                if router
                else self._query("/v1/models")
            )
            models = sorted(listing["data"], key=lambda model: _status(model) != "loaded")
            if not models:
                raise LlamaError(Fault.MODEL_UNAVAILABLE, "The server lists no models")
            unready = frozenset(str(one["id"]) for one in models if _status(one) in _UNREADY)
            return Catalogue(router, tuple(str(model["id"]) for model in models), unready)

    async def load(self, model: str) -> LoadedModel:
        """Describe a model. A router loads it for this, and may evict another."""
        watching = asyncio.create_task(self._end_a_dead_load(model))
        try:
            props = await self._query("/props", params={"model": model}, seconds=LOAD_SECONDS)
        finally:
            watching.cancel()
        with _expected_shape():
            self._record_capabilities(model, props)
            return LoadedModel(
                int(props["default_generation_settings"]["n_ctx"]), str(props.get("build_info", ""))
            )

    async def _end_a_dead_load(self, model: str) -> None:
        """Unload a model whose process is gone. Some routers miss that, and wait for ever."""
        silent = 0
        with suppress(LlamaError, GaveWayError):
            while silent < DEAD_LOAD_SECONDS:
                await asyncio.sleep(1)
                try:
                    await self._query("/props", params={"model": model, **_NO_LOADING})
                except LlamaError as err:
                    # A process that is loading answers, and one that is gone gives a proxy's error.
                    silent = silent + 1 if err.fault is Fault.SERVER_ERROR else 0
            await self._query("/models/unload", body={"model": model})

    async def glance(self, model: str) -> Glance:
        """Look at the server and at one model."""
        with _expected_shape():
            props = await self._query("/props")
            router, occupants = props.get("role") == "router", frozenset[str]()
            if router:
                listed = (await self._query("/models"))["data"]
                states = {str(one["id"]): _status(one) for one in listed}
                occupants = frozenset(key for key in states if states[key] != "unloaded")
                if states.get(model) != "loaded":
                    return Glance(router, occupants)
                props = await self._query("/props", params={"model": model, **_NO_LOADING})
            self._record_capabilities(model, props)
            # The marker is drawn at random when the process starts.
            process = (props.get("model_path"), props.get("media_marker"))
            size = int(props["default_generation_settings"]["n_ctx"])
            ready = None if props.get("is_sleeping") else process
            return Glance(
                router, occupants, ready, size, None if router else props.get("model_alias")
            )

    def _record_capabilities(self, model: str, props: dict[str, Any]) -> None:
        capabilities = props.get("chat_template_caps") or {}
        self._template_supports_calls[model] = capabilities.get("supports_tool_calls") is not False

    def _build_body(self, request: ChatRequest) -> dict[str, Any]:
        supports_calls = self._template_supports_calls.get(request.generation.model, True)
        return request.body(template_supports_calls=supports_calls)

    async def count_tokens(self, request: ChatRequest) -> int:
        """Measure a request's prompt without running the model or touching its cache."""
        return len(await self._tokens(request, {}))

    async def count_text(self, model: str, text: str) -> int | None:
        """Measure a text with a model's tokenizer, unless a proxy hides that."""
        body = {"model": model, "content": text, "parse_special": False}
        with suppress(LlamaError), _expected_shape():
            return len((await self._query("/tokenize", body=body))["tokens"])
        return None

    async def prefix_tokens(self, request: ChatRequest) -> list[int]:
        """Return the tokens that come before the user's first words."""
        messages = [
            *request.messages[: request.prefix_length],
            {"role": "user", "content": _CUT_HERE},
        ]
        return await self._tokens(replace(request, messages=messages), _NO_LOADING)

    async def _tokens(self, request: ChatRequest, params: dict[str, str]) -> list[int]:
        with _expected_shape():
            rendered = await self._query(
                "/apply-template", body=self._build_body(request), params=params
            )
            prompt = rendered["prompt"].partition(_CUT_HERE)[0]
            body = {"model": request.generation.model, "content": prompt, "add_special": True}
            return list((await self._query("/tokenize", body=body, params=params))["tokens"])

    async def read_ahead(self, generation: Generation, tokens: Sequence[int]) -> None:
        """Put the start of a prompt into the cache of a model that is loaded."""
        body = {
            "model": generation.model,
            "prompt": tokens,
            "n_predict": 0,
            "response_fields": ["timings"],
        }
        await self._query("/completion", body=body, params=_NO_LOADING, seconds=LOAD_SECONDS)

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        """Yield the pieces of a reply and then the whole. Closing this stops the model."""
        timeout, now = request.generation.timeout, asyncio.get_running_loop().time
        decoder, deadline = ReplyDecoder(), now() + timeout
        async with self._open(
            "/v1/chat/completions", self._build_body(request), None, timeout
        ) as response:
            if response.content_type != _EVENT_STREAM:
                raise LlamaError(Fault.UNEXPECTED_REPLY, f"Not a stream: {response.content_type}")
            while not decoder.done:
                async with asyncio.timeout_at(deadline):
                    line = await response.content.readline()
                if not line:
                    break
                _check_size(response)
                if (delta := decoder.feed(line)) is not None:
                    if delta.text or delta.reasoning:
                        yield delta
                    # Progress comes once a batch of 2,048 tokens, which can take minutes.
                    deadline = now() + timeout + decoder.unread_tokens / MIN_READ_TOKENS_PER_SECOND
        yield decoder.reply()

    async def reply(self, request: ChatRequest) -> Reply:
        """Return a whole reply."""
        async with aclosing(self.chat(request)) as pieces:
            (reply,) = [piece async for piece in pieces if isinstance(piece, Reply)]
        return reply

    async def footprints(self) -> dict[str, Footprint]:
        """Describe the loaded models, as far as the server does."""
        with suppress(LlamaError), _expected_shape():
            listed = (await self._query("/v1/models"))["data"]
            return {
                one["id"]: _footprint(one) for one in listed if _status(one) in ("loaded", None)
            }
        return {}

    async def _query(
        self,
        path: str,
        *,
        body: dict[str, Any] | None = None,
        params: dict[str, str] | None = None,
        seconds: float = QUERY_SECONDS,
    ) -> Any:
        async with self._open(path, body, params, seconds) as response:
            return await _read_object(response)

    @asynccontextmanager
    async def _open(
        self, path: str, body: dict[str, Any] | None, params: dict[str, str] | None, seconds: float
    ) -> AsyncGenerator[aiohttp.ClientResponse]:
        """Send a request, and yield its response if that is a success."""
        # The server refuses half a surrogate pair, which typed text can hold.
        data = body and json.dumps(body, ensure_ascii=False).encode(errors="replace")
        try:
            async with (
                self._gate(),
                asyncio.timeout(seconds) as first_response,
                self._session.request(
                    "POST" if body else "GET",
                    self.address + path,
                    params=params,
                    data=data,
                    headers=self._headers,
                    allow_redirects=False,
                    timeout=aiohttp.ClientTimeout(
                        total=MAX_REPLY_SECONDS, sock_connect=CONNECT_SECONDS
                    ),
                ) as response,
            ):
                if response.status != HTTPStatus.OK:
                    error = (await _read_object(response)).get("error")
                    raise reported_error(response.status, error)
                if response.content_type == _EVENT_STREAM:
                    # The reader of a stream sets a deadline for each event.
                    first_response.reschedule(None)
                yield response
        except LlamaError as err:
            if self._api_key and self._api_key in (whole := err.args[1]):
                # A proxy may quote the request's headers, and a detail is logged and stored.
                raise LlamaError(err.fault, whole.replace(self._api_key, "***")) from None
            raise
        except aiohttp.ConnectionTimeoutError as err:
            raise LlamaError(Fault.UNREACHABLE, f"No connection in {CONNECT_SECONDS} s") from err
        except TimeoutError as err:
            raise LlamaError(Fault.TIMEOUT, f"No progress in {seconds} s") from err
        except (aiohttp.ClientResponseError, HttpProcessingError) as err:
            # Not chained: these carry the request's headers, and so the key.
            raise LlamaError(Fault.UNEXPECTED_REPLY, type(err).__name__) from None
        except aiohttp.ClientError as err:
            raise LlamaError(Fault.UNREACHABLE, str(err) or type(err).__name__) from err


def _status(listed: dict[str, Any]) -> Any:
    return listed.get("status", {}).get("value")


def _footprint(listed: dict[str, Any]) -> Footprint:
    meta, memory = listed.get("meta"), (listed.get("memory") or {}).get("effective")
    parts = ("model", "context", "compute")
    return Footprint(
        f"{meta['size']} bytes, {meta['n_params']} parameters" if meta else None,
        sum(int(one[key]) for one in memory["devices"] for key in parts) if memory else None,
    )


async def _read_object(response: aiohttp.ClientResponse) -> dict[str, Any]:
    """Return the body if it is a JSON object, or else an empty one."""
    body = bytearray()
    async for chunk in response.content.iter_any():
        _check_size(response)
        body += chunk
    try:
        parsed = json.loads(body)
    except ValueError, RecursionError:
        return {}
    return parsed if isinstance(parsed, dict) else {}


def _check_size(response: aiohttp.ClientResponse) -> None:
    if response.content.total_bytes > MAX_REPLY_BYTES:
        raise LlamaError(Fault.UNEXPECTED_REPLY, f"A reply of over {MAX_REPLY_BYTES} bytes")


@contextmanager
def _expected_shape() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as err:
        raise LlamaError(Fault.UNEXPECTED_REPLY, "Not a reply of llama-server") from err
