"""How a limit chooses among a suite's cases."""

from collections.abc import Sequence


def evenly[Item](items: Sequence[Item], limit: int | None) -> tuple[Item, ...]:
    """Take at most so many, at equal distances."""
    count = min(limit or len(items), len(items))
    return tuple(items[at * len(items) // count] for at in range(count))
