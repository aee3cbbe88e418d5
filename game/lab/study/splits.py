"""Finds the telling splits of a variant's games. What is kept does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.lab.factors import NEVER, OBJECTIVES, Factor, condition
from game.lab.sim import PlayedGame
from game.storage.reports import Split

_LUCK = 0.05  # how often a study in which nothing matters may still show a split
_FEWEST = 3  # games on each side of one
_MOST = 4
_SLIGHTEST = 0.05  # of a gap between the win rates: a long study can prove one that nobody would feel
_RESTATES = 0.97  # the share of games in which a tally must agree with the result, to be only the result again
_ROUNDING = 1 + 1e-9


class _Cut(NamedTuple):
    """One side's wins, in the games where a factor is at least so much and in the rest."""

    factor: Factor
    least: int
    side: str
    wins: int
    games: int
    other_wins: int
    other_games: int

    @property
    def gap(self) -> float:
        return self.wins / self.games - self.other_wins / self.other_games

    def chances(self) -> tuple[float, NDArray[np.float64]]:
        """If the factor did not matter: the chance of these wins, and of each number that there could have been."""
        from scipy.stats import hypergeom  # it is slow to import, and only a finished study needs it

        total, won = self.games + self.other_games, self.wins + self.other_wins
        every = np.exp(hypergeom.logpmf(np.arange(min(won, self.games) + 1), total, won, self.games))
        return float(every[self.wins]), every


class Splits:
    def __init__(self, sides: Sequence[str]) -> None:
        self._sides = sides
        self._winners: Counter[str] = Counter()
        self._seen: dict[Factor, Counter[tuple[int, str]]] = defaultdict(Counter)  # games, by value and winner
        self._counts: set[Factor] = set()  # those that are not yes or no
        self.names: dict[str, str] = {}  # only those that every game shared
        self._differing: set[str] = set()

    def add(self, game: PlayedGame) -> None:
        """A game that did not finish has no result to explain."""
        self._differing |= {id for id, name in game.names.items() if self.names.get(id, name) != name}
        self.names |= game.names | {id: id.rpartition(".")[2].capitalize() for id in self._differing}
        if game.winner is None:
            return
        self._winners[game.winner] += 1
        for factor, value in game.factors.items():
            self._seen[factor][int(value), game.winner] += 1
            if not isinstance(value, bool):
                self._counts.add(factor)

    def telling(self) -> tuple[Split, ...]:
        """The surest first, and one of a kind. Fisher's exact test, with Bonferroni's correction for every cut tried.

        The correction adds up each cut's real chance of looking so telling, which for a small one is often none.
        """
        cuts = list(self._cuts())
        tests = [cut.chances() for cut in cuts]
        found = np.array([every[every <= seen * _ROUNDING].sum() for seen, every in tests])
        luck = np.zeros(len(cuts))
        for _, every in tests:
            possible = np.concatenate(([0.0], np.cumsum(np.sort(every))))
            luck += possible[np.searchsorted(possible, found * _ROUNDING, "right") - 1]
        best: dict[tuple[str, str], Split] = {}
        for place in sorted(range(len(cuts)), key=lambda place: (found[place], -abs(cuts[place].gap))):
            cut = cuts[place]
            if luck[place] <= _LUCK and abs(cut.gap) >= _SLIGHTEST:
                topic = cut.factor.kind, cut.factor.subject * (cut.factor.kind in (OBJECTIVES, "group"))
                best.setdefault(topic, self._split(cut, float(luck[place])))
        return tuple(best.values())[:_MOST]

    def _cuts(self) -> Iterator[_Cut]:
        """Each way of parting the games once. With two sides and no draws, one side's wins tell the other's."""
        total, sides = self._winners.total(), [side for side in self._sides if self._winners[side]]
        sides = sides[:1] if len(self._winners) == 2 else sides
        tried = set()
        for factor, seen in self._seen.items():
            for least in sorted({value for value, _ in seen}):
                above: Counter[str] = Counter()
                for (value, winner), count in seen.items():
                    above[winner] += count * (value >= least)
                games = above.total()
                for side in sides if _FEWEST <= games <= total - _FEWEST else ():
                    wins, rest = above[side], self._winners[side] - above[side]
                    agrees = (wins + total - games - rest) / total
                    restates = max(agrees, 1 - agrees) >= _RESTATES and not factor.comes_before_play
                    halves = factor.kind, side, frozenset(((wins, games), (rest, total - games)))
                    if not (restates and factor.kind != "alarm") and halves not in tried:
                        tried.add(halves)
                        yield _Cut(factor, least, side, wins, games, rest, total - games)

    def _split(self, cut: _Cut, luck: float) -> Split:
        """A count is told by the games that the side did better in, and a yes or no by its yes."""
        is_count = cut.factor in self._counts
        upward = cut.gap > 0 or not is_count
        words = condition(cut.factor, cut.least if is_count else None, upward, self.names)
        if upward and cut.least < NEVER and any(value == NEVER for value, _ in self._seen[cut.factor]):
            words += ", or never"
        halves = (cut.wins, cut.games), (cut.other_wins, cut.other_games)
        these, others = halves if upward else halves[::-1]
        measure, name = ".".join(filter(None, cut.factor)), self.names.get(cut.side, cut.side)
        return Split(measure, self._sides.index(cut.side), name, words, *these, *others, luck)
