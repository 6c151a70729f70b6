"""Prints figures as Markdown."""

from collections.abc import Iterable, Mapping, Sequence


def ratio(part: int, whole: int) -> float:
    """Return a share, which is 0 where there is nothing to count."""
    return part / whole if whole else 0.0


def share(part: int, whole: int) -> str:
    """Return a count together with what it is out of."""
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "-"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table under a heading."""
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |")


def print_targets(targets: Mapping[str, tuple[str, bool]]) -> bool:
    """Print each target with its figure and whether it is met, and tell whether all are."""
    rows = [(name, figure, "yes" if met else "NO") for name, (figure, met) in targets.items()]
    print_table("Targets", ("Target", "Measured", "Met"), rows)
    return all(met for _, met in targets.values())
