"""Replies that acted, kept in memory so that an identical request needs no model round."""

from collections.abc import Hashable

from lru import LRU
import orjson

from ..llama.chat import ChatRequest, Reply

_CACHE_SIZE = 64


class ReplyCache:
    """The last replies of one agent, as the model wrote them. They pass the guard again."""

    def __init__(self) -> None:
        """Initialize an empty cache."""
        self._replies: LRU[Hashable, Reply] = LRU(_CACHE_SIZE)
        self._model_id: object = None

    def set_model(self, model_id: object) -> None:
        """Clear the cache if `model_id`, which identifies the model's process, has changed."""
        if model_id is not None and model_id != self._model_id:
            self._replies.clear()
            self._model_id = model_id

    def get_reply(self, request: ChatRequest) -> Reply | None:
        """Return the reply to an identical request, with no tokens or seconds."""
        return self._replies.get(_build_key(request))

    def add_reply(self, request: ChatRequest, reply: Reply) -> None:
        """Store `reply`, unless sampling could give another for the same `request`."""
        if request.generation.temperature == 0:
            self._replies[_build_key(request)] = Reply(text=reply.text, calls=reply.calls)

    def remove_reply(self, request: ChatRequest) -> None:
        """Delete the reply to `request`, if there is one."""
        self._replies.pop(_build_key(request), None)


def _build_key(request: ChatRequest) -> Hashable:
    return request.generation, hash(
        (request.grammar, repr(request.messages), orjson.dumps(request.tools))
    )
