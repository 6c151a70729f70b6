"""A tournament over stored answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import cycle, islice
import math
from statistics import mean
from typing import Any

from ...suites.exams.tasks import Kind, share
from ..marking import Marked
from ..run import RunError
from ..summary import Judged
from .calibration import async_calibrate
from .judge import Judge
from .ratings import Game, bradley_terry, elo, intervals, swiss_pairs

MIN_PLAYERS, MAX_PLAYERS = 2, 50


@dataclass(frozen=True)
class Essay:
    """One answer."""

    text: str
    words: int
    is_usable: bool
    """It is not empty, and is in the language."""


type Essays = Mapping[str, Essay]
"""A player's answers, by their prompts."""


def essays_of(judged: Iterable[Judged | Marked], language: str) -> Essays:
    """Return a run's free writing. Where the server failed there is no answer."""
    return {
        item.task.prompt: Essay(
            answer.reply.text, item.mark.details["words"], item.mark.details["in_language"]
        )
        for item in judged
        if isinstance(item, Marked)
        and (item.task.kind, item.task.language) == (Kind.WRITING, language)
        if not (answer := item.attempt.answers["free"]).problem
    }


class Tournament:
    """Each judge plays all its rounds in one sitting, so that a server loads it once."""

    def __init__(self, players: Mapping[str, Essays], rounds: int | None, games: int) -> None:
        """Play nothing yet. `games` is the number of prompts for each pairing."""
        if len(players) < MIN_PLAYERS:
            raise RunError("needs_players")
        self._players, self._games_a_pairing = players, games
        self._rounds = rounds or math.ceil(math.log2(len(players))) + 2
        self._games: list[Game] = []
        self._judges: dict[str, dict[str, Any]] = {}
        self._listed: dict[str, dict[str, Any]] = {player: {} for player in players}

    async def async_sit(self, judge: Judge, own: str | None, *, lists_calques: bool) -> None:
        """Calibrate a judge and, if it passes, play its games. `own` is the player that it is."""
        calibration = await async_calibrate(judge, self._own_pairs(own))
        self._judges[judge.name] = {"refused_for": calibration.failed, **calibration.checks}
        if calibration.failed:
            return
        pairs: list[tuple[str, str]] = []
        for _ in range(self._rounds):
            own_games = (game for game in self._games if game.judge == judge.name)
            for pair in swiss_pairs(elo(self._players, own_games), pairs):
                await self._async_play(judge, pair, len(pairs))
                pairs.append(pair)
        for player in self._players if lists_calques else ():
            self._listed[player][judge.name] = await self._async_listing(judge, player)

    def _own_pairs(self, own: str | None) -> list[tuple[str, str, str]]:
        rivals, pairs = cycle(one for one in self._players if one != own), []
        for prompt, essay in self._players.get(own or "", {}).items():
            other = self._players[next(rivals)].get(prompt)
            if essay.is_usable and other and other.is_usable:
                pairs.append((prompt, essay.text, other.text))
        return pairs

    async def _async_play(self, judge: Judge, pair: tuple[str, str], pairings: int) -> None:
        """Take the next prompts that this judge has not given to this pair."""
        first, second = (self._players[player] for player in pair)
        done = {
            game.prompt
            for game in self._games
            if game.judge == judge.name and {game.first, game.second} == {*pair}
        }
        shared = [prompt for prompt in first if prompt in second]
        start = pairings * self._games_a_pairing % (len(shared) or 1)
        fresh = (prompt for prompt in (*shared[start:], *shared[:start]) if prompt not in done)
        for prompt in islice(fresh, self._games_a_pairing):
            one, other = first[prompt], second[prompt]
            # A judge might prefer fluent English, so such an answer loses unseen.
            score: float | None = 0.5 + (one.is_usable - other.is_usable) / 2
            if one.is_usable and other.is_usable:
                scores = await judge.async_compare(prompt, one.text, other.text)
                score = mean(scores) if scores else None
            self._games.append(Game(judge.name, prompt, *pair, score))

    async def _async_listing(self, judge: Judge, player: str) -> dict[str, Any]:
        spans, words = list[str](), 0
        for essay in self._players[player].values():
            if essay.is_usable and (found := await judge.async_list_faults(essay.text)) is not None:
                spans, words = spans + found, words + essay.words
        return {"rate": share(1000 * len(spans), words), "spans": spans}

    def results(self) -> dict[str, Any]:
        """Return the standings and the judges' checks. This blocks."""
        played = [game for game in self._games if game.score is not None]
        return {
            "judges": self._judges,
            "games": len(played),
            "missing": len(self._games) - len(played),
            "ratings": self._standings(played),
        }

    def games(self) -> list[dict[str, Any]]:
        """Return every game."""
        return [*map(asdict, self._games)]

    def _standings(self, played: Sequence[Game]) -> list[dict[str, Any]]:
        counts = {
            one: sum(one in (game.first, game.second) for game in played) for one in self._players
        }
        if not (rated := [player for player, count in counts.items() if count]):
            return []
        elos, fitted, spans = (
            elo(rated, played),
            bradley_terry(rated, played),
            intervals(rated, played),
        )
        return [
            {
                "model": player,
                "rating": round(fitted[player]),
                "interval": [*map(round, spans[player])],
                "elo": round(elos[player]),
                "games": counts[player],
                **({"calques": self._listed[player]} if self._listed[player] else {}),
            }
            for player in sorted(rated, key=lambda one: -fitted[one])
        ]
