"""A model's replies on disk, so that they can be scored again without the model."""

import asyncio
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
import time

from mashumaro.codecs.orjson import ORJSONDecoder, ORJSONEncoder
import orjson

from custom_components.llm_bench.llama.chat import ChatRequest, Reply
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.twin.process import Answerer

type CaseKey = tuple[str, str, str]
"""The agent, the suite and the case."""


@dataclass(frozen=True, kw_only=True)
class RecordedReply:
    """One line of a replies file."""

    model: str
    agent: str
    suite: str
    case: str
    index: int
    """Of the request within its case."""
    request_hash: str
    seconds: float
    reply: Reply
    """As the server sent it."""


_ENCODER, _DECODER = ORJSONEncoder(RecordedReply), ORJSONDecoder(RecordedReply)


class Recording:
    """Answers from a replies file, or from a server, whose replies it appends to the file."""

    def __init__(self, path: Path, client: LlamaClient | None) -> None:
        """Read `path`. With no `client`, replies are replayed even if the request has changed."""
        self.changed_count = self.missing_count = 0
        self.seconds: dict[CaseKey, float] = {}
        """How much longer each case took when its replies were recorded."""
        self._path, self._client = path, client
        lines = path.read_bytes().splitlines() if path.exists() or not client else []
        records = map(_DECODER.decode, filter(bytes.strip, lines))
        self.records = {
            ((record.agent, record.suite, record.case), record.index): record for record in records
        }

    def create_answerer(self, key: CaseKey) -> Answerer:
        """Return the stub that answers the requests of one case, in order."""
        indexes, self.seconds[key] = count(), 0

        async def answer_request(request: ChatRequest) -> Reply:
            index, request_hash = (
                next(indexes),
                sha256(orjson.dumps(request.body())).hexdigest()[:16],
            )
            record = self.records.get((key, index))
            if self._client and not (record and record.request_hash == request_hash):
                return await self._async_record(key, index, request_hash, request)
            if record is None:
                self.missing_count += 1
                return Reply()
            self.changed_count += record.request_hash != request_hash
            self.seconds[key] += record.seconds
            return record.reply

        return answer_request

    async def _async_record(
        self, key: CaseKey, index: int, request_hash: str, request: ChatRequest
    ) -> Reply:
        assert self._client
        started = time.perf_counter()
        reply = await self._client.reply(request)
        self.records[key, index] = record = RecordedReply(
            model=Path(request.generation.model).name,
            agent=key[0],
            suite=key[1],
            case=key[2],
            index=index,
            request_hash=request_hash,
            seconds=round(time.perf_counter() - started, 3),
            reply=reply,
        )
        await asyncio.to_thread(self._append_record, record)
        return reply

    def _append_record(self, record: RecordedReply) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab") as file:
            file.write(_ENCODER.encode(record) + b"\n")
