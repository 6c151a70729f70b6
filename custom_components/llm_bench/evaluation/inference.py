"""How sure a share, or a difference between two, is."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from math import ceil, comb, sqrt
from statistics import NormalDist, median

_Z = NormalDist().inv_cdf(0.975)


def clustered_interval(results: Iterable[tuple[Hashable, bool]]) -> tuple[float, float]:
    """Return Wilson's 95% interval for the share of successes, each given with its cluster.

    A cluster counts as one observation, so paraphrases and repeats never narrow the interval.
    """
    sizes, successes = Counter[Hashable](), 0
    for cluster, success in results:
        sizes[cluster] += 1
        successes += success
    if not (total := sizes.total()):
        return 0, 1
    # Kish's effective number, which is less than the count where clusters are unequal.
    count, share = total**2 / sum(size**2 for size in sizes.values()), successes / total
    centre = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    half = _Z * sqrt(share * (1 - share) / count + (_Z / (2 * count)) ** 2) / (1 + _Z**2 / count)
    return max(round(centre - half, 4), 0), min(round(centre + half, 4), 1)


def mcnemar(won: int, lost: int) -> float:
    """Return the exact two-sided p-value of so many wins and losses between equals."""
    tail = sum(comb(won + lost, count) for count in range(min(won, lost) + 1))
    return min(float(Fraction(2 * tail, 2 ** (won + lost))), 1)


def difference_interval(differences: Sequence[float]) -> tuple[float, float]:
    """Return Agresti and Min's 95% interval for the mean of paired differences from -1 to 1."""
    # Half an observation more of each kind: a win, a loss, and both ties.
    count = len(differences) + 2
    centre = sum(differences) / count
    half = _Z * sqrt(((sum(one**2 for one in differences) + 1) / count - centre**2) / count)
    return max(round(centre - half, 4), -1), min(round(centre + half, 4), 1)


def distribution(values: Iterable[float]) -> dict[str, float | None]:
    """Return a few points of some measurements."""
    if not (ordered := sorted(values)):
        return dict.fromkeys(("min", "median", "p95", "max"))
    points = ordered[0], median(ordered), ordered[ceil(len(ordered) * 0.95) - 1], ordered[-1]
    return dict(
        zip(("min", "median", "p95", "max"), (round(one, 4) for one in points), strict=True)
    )
