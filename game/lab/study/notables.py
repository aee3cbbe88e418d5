"""Picking the games that are worth watching, without keeping them all."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.lab.sim import PlayedGame
from game.lab.study.measures import LENGTH, LOST, Key, is_result, label_of

_MOST = 10


class Notables:
    """Of equal games the first is kept, so the choice does not depend on the number of jobs."""

    def __init__(self) -> None:
        self._examples: dict[tuple[str | None, int], PlayedGame] = {}  # by winner and length
        self._lengths: Counter[tuple[str | None, int]] = Counter()
        self._records: dict[str | Key, tuple[int, PlayedGame]] = {}
        self._failure: PlayedGame | None = None

    def add(self, game: PlayedGame, numbers: Mapping[Key, int]) -> None:
        self._examples.setdefault((game.winner, game.turns), game)
        self._lengths[game.winner, game.turns] += 1
        losses = sum(value for key, value in numbers.items() if key[0] == LOST)
        scores: dict[str | Key, int] = {"Shortest": -game.turns, "Longest": game.turns, "Bloodiest": losses}
        scores |= {key: value for key, value in numbers.items() if not is_result(key) and key[0] not in (LENGTH, LOST)}
        for record, score in scores.items():
            if record not in self._records or score > self._records[record][0]:
                self._records[record] = score, game

    def add_failure(self, game: PlayedGame) -> None:
        self._failure = self._failure or game

    def chosen(self, names: Mapping[str, str]) -> list[tuple[str, PlayedGame]]:
        """Each game once, with all the reasons for it."""
        games: dict[int, tuple[list[str], PlayedGame]] = {}
        for why, game in self._candidates(names):
            if game.number in games or len(games) < _MOST:
                games.setdefault(game.number, ([], game))[0].append(why)
        return [(" · ".join(reasons[:2]), game) for reasons, game in games.values()]

    def _candidates(self, names: Mapping[str, str]) -> Iterator[tuple[str, PlayedGame]]:
        if self._failure:
            yield "First error", self._failure
        lengths: dict[str | None, list[int]] = {}
        for (winner, turns), _ in sorted(self._lengths.items(), key=lambda item: item[0][1]):
            lengths.setdefault(winner, []).append(turns)
        for winner in sorted(lengths, key=lambda winner: -self._games_of(winner)):
            what = "unfinished game" if winner is None else f"win for {names[winner]}" if winner else "draw"
            yield f"Typical {what}", self._examples[winner, self._median(winner, lengths[winner])]
        for record, (score, game) in self._records.items():
            if not score:
                continue
            if isinstance(record, str):
                yield record, game
            else:
                yield label_of(record, names) + ("" if score is True else f", highest ({score})"), game

    def _games_of(self, winner: str | None) -> int:
        return sum(count for (each, _), count in self._lengths.items() if each == winner)

    def _median(self, winner: str | None, lengths: list[int]) -> int:
        left = self._games_of(winner) / 2
        return next(turns for turns in lengths if (left := left - self._lengths[winner, turns]) <= 0)
