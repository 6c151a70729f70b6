"""The tables and targets of the speed benchmark."""

from collections.abc import Mapping, Sequence
from statistics import mean, quantiles

from ..markdown import print_table
from .agents import Cost, Peer
from .measure import Instants, Turns

type Targets = dict[str, tuple[str, bool]]

_MAX_INSTANT_MS = 50
_INSTANT_GAIN, _SAME_WITHIN = 100, 1.05
_MAX_PROMPT = {31: 3500, 300: 4500, 1500: 4500}


def _modelled(costs: Sequence[Cost]) -> float:
    return mean(cost.modelled for cost in costs)


def _figures(costs: Sequence[Cost]) -> list[str]:
    return [
        f"{mean(len(cost.rounds) for cost in costs):.2g}",
        f"{mean(cost.read for cost in costs):.0f}",
        f"{mean(cost.written for cost in costs):.0f}",
        f"{_modelled(costs):.3f}",
        f"{mean(cost.wall for cost in costs):.3f}",
        f"{sum(cost.has_acted for cost in costs)}/{len(costs)}",
    ]


def report_turns(model: str, turns: Mapping[Peer, Turns]) -> Targets:
    """Print one model's table, and return its targets."""
    rows = {
        "Everyday command, default settings": {peer: one.everyday for peer, one in turns.items()},
        "Native calls, warm cache": {peer: one.warm for peer, one in turns.items()},
        "Speakers alternate": {peer: one.alternating for peer, one in turns.items()},
        "First command after a restart": {peer: [one.first] for peer, one in turns.items()},
    }
    print_table(
        f"{model}: means of a command",
        ("", "Agent", "Rounds", "Read", "Written", "Modelled s", "Measured s", "Acted"),
        (
            (name, peer, *_figures(costs))
            for name, row in rows.items()
            for peer, costs in row.items()
        ),
    )
    core, ours = turns[Peer.CORE], turns[Peer.OURS]
    everyday = _modelled(ours.everyday)
    instant_gain = _modelled(core.everyday) / everyday
    alternating = _modelled(ours.alternating) / _modelled(ours.warm)
    first = ours.first.modelled / ours.warm[0].modelled
    return {
        f"{model}: everyday under {_MAX_INSTANT_MS} ms and {_INSTANT_GAIN}x faster": (
            f"{everyday * 1000:.1f} ms, {instant_gain:.0f}x",
            everyday * 1000 < _MAX_INSTANT_MS and instant_gain >= _INSTANT_GAIN,
        ),
        f"{model}: alternating as warm": (f"{alternating:.0%}", alternating <= _SAME_WITHIN),
        f"{model}: first as warm": (f"{first:.0%}", first <= _SAME_WITHIN),
    }


def report_prompts(model: str, tokens: Mapping[int, Mapping[Peer, int]]) -> Targets:
    """Print the sizes of the prompts, and return their targets."""
    print_table(
        f"{model}: tokens of the longest first request",
        ("Entities", *Peer),
        ((size, *(row[peer] for peer in Peer)) for size, row in tokens.items()),
    )
    return {
        f"{model}: at most {_MAX_PROMPT[size]} tokens with {size} entities": (
            str(row[Peer.OURS]),
            row[Peer.OURS] <= _MAX_PROMPT[size],
        )
        for size, row in tokens.items()
    }


def report_instants(instants: Mapping[int, Instants], reachable: Mapping[int, int]) -> Targets:
    """Print the times of instant commands, and return the targets of large houses."""
    shares = {size: quantiles(one.seconds, n=20) for size, one in instants.items()}
    print_table(
        "Instant commands, in milliseconds",
        ("Entities", "Commands", "Median", "95th percentile", "Every light off", "Longest stall"),
        (
            (size, len(one.seconds), *(f"{seconds * 1000:.1f}" for seconds in times))
            for size, one in instants.items()
            for times in [(shares[size][9], shares[size][-1], one.whole_house, one.longest_stall)]
        ),
    )
    slow = shares[largest := max(shares)][-1] * 1000
    return {
        f"Instant under {_MAX_INSTANT_MS} ms at the 95th percentile with {largest} entities": (
            f"{slow:.1f} ms",
            slow < _MAX_INSTANT_MS,
        )
    } | {
        f"All of {size} entities can be looked up": (str(found), found == size)
        for size, found in reachable.items()
    }
