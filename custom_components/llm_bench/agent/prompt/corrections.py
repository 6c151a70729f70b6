"""Tells the model, in the user's language, why a call did not run and what to change."""

from homeassistant.helpers import llm

from ..calls.stop import Reason
from ..home.labels import TargetCatalog

# Their details name the argument or the tool, which a fixed sentence can't.
_TECHNICAL_REASONS = (Reason.UNKNOWN_TOOL, Reason.BAD_ARGUMENTS, Reason.NOT_FOUND)


def describe_denial(result: llm.ToolResult, catalog: TargetCatalog | None) -> str | None:
    """Return the correction for `result`, or None if it is not one of the agent's own errors."""
    reason = result.data.get("error") if result.error else None
    if (
        catalog is None
        or not isinstance(reason, str)
        or reason not in catalog.templates.corrections
    ):
        return None
    parts = [catalog.templates.corrections[reason]]
    is_unexplained = reason == Reason.OTHER_VALUE and "expected" not in result.data
    if reason in _TECHNICAL_REASONS or is_unexplained:
        parts.append(str(result.data.get("error_text")).removeprefix("Not done. "))
    if isinstance(expected := result.data.get("expected"), dict):
        names = catalog.templates.attributes
        units = catalog.templates.duration_units
        values = (
            f"{value:g} {units[key][0]}" if key in units else f"{names[key]} {value:g}"
            for key, value in expected.items()
        )
        parts.append(catalog.templates.expected.format(values=" ".join(values)))
    entity_ids = result.data.get("candidates")
    if isinstance(entity_ids, list):
        targets = filter(
            None, (catalog.by_entity_id.get(str(entity_id)) for entity_id in entity_ids)
        )
        parts.append(
            catalog.templates.candidates.format(
                devices="; ".join(target.label for target in targets)
            )
        )
    return " ".join(parts)
