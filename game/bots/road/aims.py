"""A Road War's objectives, each with what it is worth in fighters."""

from typing import NamedTuple

from game.rules.roadwar.state import RoadBattle
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import Edge, ObjectiveEntry, names

A_WIN = 7.0
_THE_BEST_DEED = 2.5  # of those that score, whatever numbers a file uses
_A_SHARE_OF_A_WIN = 2.0  # at the least
_A_MEANS = 1.0  # an objective that neither wins nor scores is there to set off a trigger, or to be denied
_OPEN_ENDED = 8  # rounds that it plans for when there is no last


class Aim(NamedTuple):
    objective: ObjectiveEntry
    kind: str
    side: str
    worth: float  # of each fighter, rig, crate or round that counts
    named: tuple[str, ...]  # the ids of its units
    edges: tuple[Edge, ...]
    plain: bool  # it is after all that a side has, so any fighting serves it


def open_aims(battle: RoadBattle) -> list[Aim]:
    """Every side's, of which more may yet come. A `deny` needs no thought: all stand in the enemy's way."""
    plot, sides, found = Plot.of(battle), {side.id for side in battle.sides}, []
    scale = _THE_BEST_DEED / (max(map(_points, plot.script.objectives), default=0) or 1)
    for each in plot.script.objectives:
        if each.kind != "deny" and (each.each or each.id not in plot.achieved):
            who = (*names(each.who), *names(each.what))
            worth = max(_A_SHARE_OF_A_WIN, A_WIN / _needed(each)) if each.wins else scale * _points(each) or _A_MEANS
            plain = each.kind in ("destroy", "capture") and all(name.removesuffix(".vehicles") in sides for name in who)
            named = tuple(unit.id for unit in units.members(battle, who))
            found.append(Aim(each, each.kind, each.side, worth, named, plot.edges(each), plain))
    return found


def rounds_after_this(battle: RoadBattle) -> int:
    return last_turn(battle) - battle.turn if last_turn(battle) else _OPEN_ENDED


def _needed(objective: ObjectiveEntry) -> int:
    return max(1, int(objective.turns if objective.kind == "hold" else objective.count))


def _points(objective: ObjectiveEntry) -> float:
    return int(objective.points) / (1 if objective.each else _needed(objective))
