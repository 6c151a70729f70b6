"""The maximum tokens of each part of a prompt, so that a turn fits a context of 8,192."""

ENTITY_LIST = 1100
COMPACT_ENTITY_LIST = 2600
"""Larger, because the compact format has no tool schemas."""
SCRIPTS = 400
USER_CONTEXT = 350
HISTORY = 1200
RESULT = 1200

_BYTES_PER_TOKEN = 4


def estimate_tokens(text: str) -> int:
    """Estimate the tokens of `text`. Russian names and English JSON take four bytes each."""
    return len(text.encode(errors="replace")) // _BYTES_PER_TOKEN


def truncate_to_tokens(text: str, max_tokens: int) -> str:
    """Return the start of `text` that fits `max_tokens`."""
    return text.encode(errors="replace")[: max_tokens * _BYTES_PER_TOKEN].decode(errors="ignore")
