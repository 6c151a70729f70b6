"""Framing for the private pipes between Home Assistant and its twin.

The parent sends a House, and the child answers READY. Then for each (Situation,
AgentSettings) the child sends ChatRequests, each answered with a Reply or a
LlamaError, and ends with a Transcript.
"""

import pickle
from struct import Struct
from typing import Any

HEADER = Struct("!I")
READY = "ready"


def pack(message: object) -> bytes:
    """Return a message with its length in front."""
    payload = pickle.dumps(message)
    return HEADER.pack(len(payload)) + payload


def unpack(payload: bytes) -> Any:
    """Return the message that followed a header."""
    return pickle.loads(payload)  # noqa: S301 - both ends are this package
