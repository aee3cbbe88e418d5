"""The numbers of a game, and their estimates over a variant's games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from game.lab.factors import OBJECTIVES
from game.lab.sim import PlayedGame
from game.lab.study.estimates import Sample, share_of
from game.storage.reports import Measure

WINS, DRAWS, UNFINISHED = "wins", "draws", "unfinished"
LENGTH, LOST = "game_length", "fighters_lost"

Key = tuple[str, str]  # a tally's name, and a side, a unit or a word


def numbers_of(game: PlayedGame) -> dict[Key, int]:
    """Of a traced game that did not fail. A bool answers yes or no."""
    assert game.trace
    sides, falls = game.trace.names, game.trace.falls
    return {
        **{(WINS, side): game.winner == side for side in sides},
        (DRAWS, ""): game.ending == "draw",
        (UNFINISHED, ""): game.ending == "unfinished",
        **{(name, key): count for name, counts in game.tallies.items() for key, count in counts.items()},
        (LENGTH, "in_turns"): game.turns,
        **{(LOST, side): sum(fall.side == side for fall in falls) for side in sides},
    }


def is_result(key: Key) -> bool:
    return key[0] in (WINS, DRAWS, UNFINISHED)


def label_of(key: Key, names: Mapping[str, str]) -> str:
    """`names` are those of the sides, units and objectives, by id."""
    name, part = key[0].replace("_", " ").capitalize(), key[1]
    if key[0] == WINS:
        return names[part]
    if key[0] == OBJECTIVES:
        return f"Achieved: {names.get('.'.join(key), part)}"
    return f"{name}: {names[part]}" if part in names else f"{name} {part.replace('_', ' ')}".strip()


class Measures:
    def __init__(self) -> None:
        self._samples: dict[Key, Sample] = defaultdict(Sample)
        self._changes: dict[Key, Sample] = defaultdict(Sample)
        self._counts: set[Key] = set()  # those that are not yes or no

    def add(self, numbers: Mapping[Key, int], baseline: Mapping[Key, int]) -> None:
        """`baseline` is the first variant's game with the same seed, if there is one."""
        for key, value in numbers.items():
            self._samples[key].add(value)
            if key in baseline:
                self._changes[key].add(value - baseline[key])
            if not isinstance(value, bool):
                self._counts.add(key)

    def estimates(self, sides: Sequence[str], names: Mapping[str, str]) -> Iterator[tuple[Key, Measure]]:
        for key, sample in self._samples.items():
            changes = self._changes.get(key)
            id, label, side = ".".join(key), label_of(key, names), sides.index(key[1]) if key[1] in sides else None
            if key in self._counts:
                change = changes.mean() if changes and changes.count > 1 else None
                yield key, Measure(id, label, "mean", sample.mean(), change, side)
            else:
                change = changes.change_of_share() if changes else None
                yield key, Measure(id, label, "share", share_of(sample.total, sample.count), change, side)
