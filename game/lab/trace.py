"""What one game leaves for a report: where its units went, and where they fell."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.core.events import Event
from game.core.space import Point, Pos, between, flat_distance
from game.core.views import Model
from game.rules.common.battle import Battle
from game.scenarios.match import Match
from game.storage.battles.frozen import freeze

_CELLS_ALONG = 120  # the table's longer edge
_FALLEN = ("down", "out")


class Grid(Struct, frozen=True):
    """The table in square cells, numbered row by row."""

    cell: float  # inches
    columns: int
    rows: int

    @classmethod
    def over(cls, size: Point) -> "Grid":
        cell = max(size) / _CELLS_ALONG
        return cls(cell, max(1, round(size[0] / cell)), max(1, round(size[1] / cell)))

    def cell_at(self, pos: Pos) -> int:
        """The nearest, for a place off the table."""
        column = min(self.columns - 1, max(0, int(pos[0] / self.cell)))
        return min(self.rows - 1, max(0, int(pos[1] / self.cell))) * self.columns + column

    def cells_along(self, path: Sequence[Pos]) -> Iterator[int]:
        """One for each cell's length of the path, however finely it is divided."""
        travelled = 0.0
        for start, end in pairwise(path):
            length = flat_distance(start, end) / self.cell
            for step in range(math.ceil(travelled), math.ceil(travelled + length)):
                yield self.cell_at(between(start, end, (step - travelled) / length))
            travelled += length


class Casualty(Struct, frozen=True):
    side: str
    name: str
    cell: int


class Trace(Struct):
    names: dict[str, str]  # of the sides, by id
    units: dict[str, str]  # names, by id
    ending: str  # how the battle ended, in its own words
    steps: dict[str, list[int]]  # by side: a cell for each cell's length that anything of that side moved
    falls: list[Casualty]  # the fighters who end the game down or out, in the order that they fell
    replay: bytes


def trace(match: Match, start: Battle, events: Sequence[Event]) -> Trace:
    """`events` lead from `start`, which is used up, to the match as it stands."""
    end, grid = match.game.state, Grid.over(start.table.size)
    steps: dict[str, list[int]] = {side.id: [] for side in end.sides}
    fell: dict[str, Casualty] = {}
    before = _fallen(match.scenario.models(start))
    for event in events:
        start.apply(event)
        if start.turn and event.actor and event.cue and event.cue.kind == "move":
            steps.get(start.unit(event.actor).side, []).extend(grid.cells_along(event.cue.path))
        if any("status" in change.fields for change in event.changes):
            now = _fallen(match.scenario.models(start))
            for unit in now.keys() - before.keys():
                fell.pop(unit, None)
            fell |= {unit: _fall(start, model, grid) for unit, model in now.items() if unit not in before}
            before = now
    models = match.scenario.models(end)
    lost = _fallen(models)
    return Trace(
        names={side.id: side.name for side in end.sides},
        units={model.id: model.name for model in models},
        ending=end.outcome.text if end.outcome else "",
        steps=steps,
        falls=[fall for unit, fall in fell.items() if unit in lost and fall.side in steps],
        replay=freeze(match),
    )


def _fallen(models: Sequence[Model]) -> dict[str, Model]:
    return {model.id: model for model in models if model.pose in _FALLEN and not model.chassis}


def _fall(battle: Battle, model: Model, grid: Grid) -> Casualty:
    return Casualty(model.side, model.name, grid.cell_at(battle.unit(model.carrier or model.id).pos))
