"""Ratings from games, and Swiss pairing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
import math
from random import Random
from statistics import mean, quantiles

START, K = 1500, 32

_SCALE, _RESAMPLES, _MAX_STEPS, _PRECISION = 400, 200, 500, 1e-4


@dataclass(frozen=True)
class Game:
    """Two answers to one prompt, judged in both orders."""

    judge: str
    prompt: str
    first: str
    second: str
    score: float | None
    """The first player's, from 0 to 1. None means that the game is missing."""


def elo(players: Iterable[str], games: Iterable[Game]) -> dict[str, float]:
    """Update after each game, so that the order matters."""
    ratings = dict.fromkeys(players, float(START))
    for game in games:
        if game.score is not None:
            expected = 1 / (1 + 10 ** ((ratings[game.second] - ratings[game.first]) / _SCALE))
            ratings[game.first] += (change := K * (game.score - expected))
            ratings[game.second] -= change
    return ratings


def bradley_terry(players: Sequence[str], games: Iterable[Game]) -> dict[str, float]:
    """Fit all games at once, on Elo's scale.

    Each player also draws once with an average one, or a clean sweep would rate as infinite.
    """
    points, met = dict.fromkeys(players, 0.5), {player: Counter[str]() for player in players}
    for game in games:
        if game.score is not None:
            points[game.first] += game.score
            points[game.second] += 1 - game.score
            met[game.first][game.second] += 1
            met[game.second][game.first] += 1
    strengths = dict.fromkeys(players, 1.0)
    for _ in range(_MAX_STEPS):
        old = strengths
        fitted = {
            one: points[one]
            / (
                1 / (old[one] + 1)
                + sum(count / (old[one] + old[other]) for other, count in met[one].items())
            )
            for one in players
        }
        centre = math.exp(mean(map(math.log, fitted.values())))
        strengths = {one: strength / centre for one, strength in fitted.items()}
        if all(abs(strengths[one] / old[one] - 1) < _PRECISION for one in players):
            break
    return {one: START + _SCALE * math.log10(strength) for one, strength in strengths.items()}


def intervals(players: Sequence[str], games: Sequence[Game]) -> dict[str, tuple[float, float]]:
    """Return 95% intervals from resampling the prompts, whose games go the same way together.

    Half the samples give each pair two more games by the toss of a coin, or a clean sweep
    would look certain.
    """
    by_prompt = defaultdict(list)
    for game in games:
        by_prompt[game.prompt].append(game)
    groups, random = [by_prompt[prompt] for prompt in sorted(by_prompt)], Random(0)  # noqa: S311
    pairs = sorted({(min(one.first, one.second), max(one.first, one.second)) for one in games})

    def resample(tosses: int) -> list[Game]:
        tossed = [Game("", "", *pair, random.randrange(2)) for pair in pairs * tosses]
        return [*chain(*random.choices(groups, k=len(groups))), *tossed]

    fits = [bradley_terry(players, resample(at % 2 * 2)) for at in range(_RESAMPLES)]
    cuts = {one: quantiles((fit[one] for fit in fits), n=40) for one in players}
    return {one: (own[0], own[-1]) for one, own in cuts.items()}


def swiss_pairs(
    ratings: Mapping[str, float], earlier: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Pair each with the nearest of those it has met least. In an odd field, the busiest rests."""
    meetings, played = (
        Counter(map(frozenset, earlier)),
        Counter(one for pair in earlier for one in pair),
    )
    waiting, pairs = sorted(ratings, key=lambda one: -ratings[one]), []
    if len(waiting) % 2:
        waiting.remove(max(reversed(waiting), key=played.__getitem__))
    while waiting:
        first = waiting.pop(0)
        waiting.remove(second := min(waiting, key=lambda one: meetings[frozenset((first, one))]))
        pairs.append((first, second))
    return pairs
