"""From a study's games to its report. What is kept does not grow with the number of games."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter

from game.lab.sim import PlayedGame
from game.lab.study.design import Study, Variant
from game.lab.study.measures import DRAWS, UNFINISHED, WINS, Key, Measures, is_result, numbers_of
from game.lab.study.notables import Notables
from game.lab.study.splits import Splits
from game.lab.trace import Grid, Trace
from game.storage.reports import Casualty, Findings, Ground, Notable, Report

_MOVEMENT_BLUR, _DEATH_BLUR = 0.8, 1.6  # cells
_HOTTEST = 99.0  # the percentile of warm cells that is drawn at full heat
_MOST_CASUALTIES = 8

Heat = NDArray[np.float64]  # by side, row and column


class _Pile:
    """One variant's games."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.grid = grid = Grid.over(variant.table.size)
        self._splits = Splits(variant.sides)
        self._sides = variant.sides
        self.games = self._errors = 0
        self.movement: Heat = np.zeros((len(self._sides), grid.rows, grid.columns))
        self.deaths = self.movement.copy()
        self._measures, self._notables = Measures(), Notables()
        self._lengths: Counter[tuple[int, Key]] = Counter()
        self._names: dict[str, str] = {}
        self._same_gangs = True
        self._fallen: Counter[tuple[str, str]] = Counter()

    def add_failure(self, game: PlayedGame) -> None:
        self._errors += 1
        self._notables.add_failure(game)

    def add(self, game: PlayedGame, trace: Trace, numbers: Mapping[Key, int], baseline: Mapping[Key, int]) -> None:
        self.games += 1
        self._measures.add(numbers, baseline)
        self._notables.add(game, numbers)
        self._splits.add(game)
        self._lengths[game.turns, next(key for key, value in numbers.items() if is_result(key) and value)] += 1
        self._same_gangs &= all(self._names.get(side, name) == name for side, name in trace.names.items())
        self._names |= trace.units | trace.names
        for place, side in enumerate(self._sides):
            np.add.at(self.movement[place].ravel(), trace.steps[side], 1)
            np.add.at(self.deaths[place].ravel(), [fall.cell for fall in trace.falls if fall.side == side], 1)
        if self._same_gangs:
            self._fallen.update((fall.side, fall.name) for fall in trace.falls)

    def findings(self, movement: tuple[bytes, ...], deaths: tuple[bytes, ...], picture: bytes | None) -> Findings:
        names = self._splits.names | self._names
        if not (self._same_gangs and self.games):
            names |= {side: side.capitalize() for side in self._sides}
        measures = dict(self._measures.estimates(self._sides, names))
        endings = (*((WINS, side) for side in self._sides), (DRAWS, ""), (UNFINISHED, ""))
        shown = [key for key in endings if key in measures and (key[0] == WINS or measures[key].estimate.value)]
        fallen = self._fallen.most_common(_MOST_CASUALTIES) if self._same_gangs else []
        return Findings(
            label=self._variant.label,
            games=self.games,
            errors=self._errors,
            sides=tuple(names[side] for side in self._sides),
            players=tuple(self._variant.players[side] for side in self._sides),
            results=tuple(measures[key] for key in shown),
            measures=tuple(measure for key, measure in measures.items() if not is_result(key)),
            lengths={turn: tuple(self._lengths[turn, key] for key in shown) for turn, _ in sorted(self._lengths)},
            movement=movement,
            deaths=deaths,
            casualties=tuple(Casualty(name, self._sides.index(side), n / self.games) for (side, name), n in fallen),
            notables=tuple(self._notable(why, game) for why, game in self._notables.chosen(names)),
            splits=self._splits.telling(),
            ground=None if picture is None else Ground((self.grid.columns, self.grid.rows), picture),
        )

    def _notable(self, why: str, game: PlayedGame) -> Notable:
        if not game.trace:
            return Notable(why, game.seed, game.error, None, self._variant.command(game.seed), b"")
        summary = game.trace.ending or f"Still going after turn {game.turns}."
        side = self._sides.index(game.winner) if game.winner else None
        return Notable(why, game.seed, summary, side, self._variant.command(game.seed, "--watch"), game.trace.replay)


class Gathering:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._piles = [_Pile(variant) for variant in study.variants]
        self._baseline: dict[int, Mapping[Key, int]] = {}  # the first variant's latest game, by its number

    def add(self, game: PlayedGame) -> None:
        """Games must come seed by seed, and be traced unless they failed."""
        pile = self._piles[game.variant]
        if not game.trace:
            pile.add_failure(game)
            return
        numbers = numbers_of(game)
        pile.add(game, game.trace, numbers, self._baseline.get(game.number, {}))
        if game.variant == 0:
            self._baseline = {game.number: numbers}

    def report(self, pictures: Sequence[bytes]) -> Report:
        """`pictures` has each variant's map."""
        study, piles = self._study, self._piles
        movement = _layers([pile.movement / max(1, pile.games) for pile in piles], _MOVEMENT_BLUR)
        deaths = _layers([pile.deaths / max(1, pile.games) for pile in piles], _DEATH_BLUR)
        own = [
            None if each.table is study.variants[0].table else p
            for each, p in zip(study.variants, pictures, strict=True)
        ]
        variants = tuple(map(_Pile.findings, piles, movement, deaths, own))
        grid = piles[0].grid.columns, piles[0].grid.rows
        first = study.variants[0].plan.first_event
        return Report(
            study.title, study.about, study.command, study.seed, study.total, variants, grid, pictures[0], first
        )


def _layers(heats: Sequence[Heat], blur: float) -> list[tuple[bytes, ...]]:
    """All on one scale, so that variants and sides compare. The square root keeps the rarer places in view."""
    blurred = [gaussian_filter(heat, (0, blur, blur)) for heat in heats]
    warm = np.concatenate([heat[heat > 0] for heat in blurred])
    hottest = np.percentile(warm, _HOTTEST) if warm.size else 1.0
    scaled = ((255 * np.sqrt(np.minimum(heat / hottest, 1))).astype(np.uint8) for heat in blurred)
    return [tuple(layer.tobytes() for layer in heat) for heat in scaled]
