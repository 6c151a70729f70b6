"""The model requests of one turn."""

from collections.abc import Sequence
from contextlib import aclosing

from ..llama.chat import ChatModel, ChatRequest, Delta, Reply
from ..llama.errors import Fault, LlamaError
from .history import Turns
from .prompt.builder import Prompt
from .prompt.messages import ReplyLimits, ReplyStream, build_user_message, parse_turns, select_turns
from .reply_cache import ReplyCache
from .settings import AgentSettings


class ModelSession:
    """Sends the conversation to the model, or takes the reply from the cache."""

    def __init__(self, model: ChatModel, settings: AgentSettings, cache: ReplyCache | None) -> None:
        """Initialize the session. An evaluation passes no `cache`."""
        self.request: ChatRequest | None = None
        """The last request."""
        self._model, self._settings, self._cache = model, settings, cache
        self._raw_reply = Reply()
        self._dropped_turn_count = 0

    async def stream_reply(
        self, prompt: Prompt, turns: Turns, retry: Sequence[str], limits: ReplyLimits
    ) -> ReplyStream:
        """Yield the decoded reply, dropping the oldest `turns` while the prompt is too long.

        `retry` is empty, or a rejected speech and the correction, which the chat log does not have.
        """
        adapter = prompt.adapter
        turns = select_turns(turns, adapter) if self._settings.pipeline.is_ours else turns
        while True:
            kept = parse_turns(turns[self._dropped_turn_count :], prompt.user_context)
            messages = [message for turn in kept for message in adapter.format_turn(turn)]
            if retry:
                speech, correction = retry
                messages.append({"role": "assistant", "content": adapter.format_speech(speech)})
                messages.append(build_user_message(correction, kept[-1].utterance or ""))
            self.request = await adapter.async_build_request(
                self._settings.generation, messages, limits
            )
            try:
                async with aclosing(
                    adapter.decode_reply(self._fetch_reply(self.request))
                ) as stream:
                    async for piece in stream:
                        yield piece
            except LlamaError as err:
                if err.fault is not Fault.CONTEXT_FULL or len(kept) == 1:
                    raise
                # Half at a time, which also leaves room for the reply.
                self._dropped_turn_count += len(kept) // 2
            else:
                return

    def record_outcome(self, *, has_acted: bool) -> None:
        """Keep the last reply in the cache only if all of its calls ran and changed something."""
        if self._cache and self.request and has_acted:
            self._cache.add_reply(self.request, self._raw_reply)
        elif self._cache and self.request:
            self._cache.remove_reply(self.request)

    async def _fetch_reply(self, request: ChatRequest) -> ReplyStream:
        if self._cache and (cached := self._cache.get_reply(request)):
            self._raw_reply = cached
            yield Delta(cached.text)
            yield cached
            return
        async with aclosing(self._model.chat(request)) as stream:
            async for piece in stream:
                if isinstance(piece, Reply):
                    self._raw_reply = piece
                yield piece
