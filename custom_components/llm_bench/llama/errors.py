"""The ways in which a request to llama-server fails."""

from enum import StrEnum
from http import HTTPStatus
import re
from typing import Any, override

_MODEL_REFUSED = re.compile(r"^model\b.*\b(not found|not loaded|failed to load|missing)")
_MAX_DETAIL = 300


class Fault(StrEnum):
    """Why a request failed. The values are also keys of translated messages."""

    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    LOADING = "loading"
    INVALID_AUTH = "invalid_auth"
    CONTEXT_FULL = "context_full"
    MODEL_UNAVAILABLE = "model_unavailable"
    SERVER_ERROR = "server_error"
    UNEXPECTED_REPLY = "unexpected_reply"


_FAULT_OF_TYPE = {
    "exceed_context_size_error": Fault.CONTEXT_FULL,
    "unavailable_error": Fault.LOADING,
}


class LlamaError(Exception):
    """A failed request, with the server's own words as the detail."""

    def __init__(self, fault: Fault, detail: str, sizes: tuple[int, int] | None = None) -> None:
        """Keep the detail short, since it reaches logs and stored runs."""
        super().__init__(fault, detail)
        self.fault = fault
        self.sizes = sizes
        """The tokens of a prompt that did not fit, and of the context."""
        self.detail = detail[:_MAX_DETAIL]

    @override
    def __str__(self) -> str:
        return f"{self.fault}: {self.detail}"


def reported_error(status: int, error: Any) -> LlamaError:
    """Classify an HTTP status with the `error` member of its body, if it had one."""
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        # No detail: a proxy may quote the key that it refused.
        return LlamaError(Fault.INVALID_AUTH, f"HTTP {status}")
    if not isinstance(error, dict):
        return LlamaError(_foreign_fault(status), f"HTTP {status}")
    message = str(error.get("message", ""))
    if fault := _FAULT_OF_TYPE.get(str(error.get("type"))):
        prompt, context = error.get("n_prompt_tokens"), error.get("n_ctx")
        if isinstance(prompt, int) and isinstance(context, int) and prompt >= context > 0:
            return LlamaError(fault, message, (prompt, context))
        return LlamaError(fault, message)
    if _MODEL_REFUSED.match(message):
        return LlamaError(Fault.MODEL_UNAVAILABLE, message)
    if status == HTTPStatus.NOT_FOUND:
        return LlamaError(Fault.UNEXPECTED_REPLY, f"HTTP {status}")
    return LlamaError(Fault.SERVER_ERROR, message)


def _foreign_fault(status: int) -> Fault:
    """Classify a reply that a proxy or another program wrote."""
    if status == HTTPStatus.GATEWAY_TIMEOUT:
        return Fault.TIMEOUT
    if status in (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE):
        return Fault.UNREACHABLE
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Fault.SERVER_ERROR
    return Fault.UNEXPECTED_REPLY
