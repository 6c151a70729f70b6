"""Tool schemas in a form that llama.cpp's grammar reads rightly."""

from contextlib import suppress
from typing import Any, TypeIs

from .patterns import MAX_REPEAT, PatternError, make_pattern_safe

_NUMERIC = ("integer", "number")
# The model reads a tool's patterns too, and a long one tells it nothing.
_LONGEST_PATTERN = 100


def fit_to_grammar(schema: dict[str, Any]) -> dict[str, Any]:
    """Rewrite one level of a schema. The tool still checks its arguments by its own rules."""
    fitted = dict(schema)
    # Some builds take every allOf for an object, and then allow only {} for a number.
    parts = schema.get("allOf")
    if _are_schemas(parts) and all(part.get("type") in _NUMERIC for part in parts):
        merged = {key: value for part in parts for key, value in part.items()}
        if any(part["type"] == "integer" for part in parts):
            merged["type"] = "integer"
        del fitted["allOf"]
        fitted = merged | fitted
    # «One of these keys is required» would make the grammar ignore the properties.
    choices = schema.get("anyOf")
    if _are_schemas(choices) and all(choice.keys() == {"required"} for choice in choices):
        del fitted["anyOf"]
    # On some builds one `\d` fails every request that offers the tool.
    if isinstance(pattern := schema.get("pattern"), str):
        del fitted["pattern"]
        with suppress(PatternError):
            if len(safe := make_pattern_safe(pattern, MAX_REPEAT).text) <= _LONGEST_PATTERN:
                fitted["pattern"] = safe
    return fitted


def _are_schemas(value: Any) -> TypeIs[list[dict[str, Any]]]:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)
