"""How much of the work toward an objective is done, counting what is only under way."""

import math
from collections.abc import Iterator, Sequence

from game.bots.evaluation.forces import soundness
from game.core.space import Pos
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar.loot import still_about
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import ObjectiveEntry

_HALF_WAY = 12.0  # inches from a thing at which getting to it is half done
_TO_REACH, _IN_HAND = 0.35, 0.5  # of the work: getting to a thing, and having it


class Work:
    """Toward one objective. `standing` is everyone who can act, of any side."""

    def __init__(self, battle: Battle, objective: ObjectiveEntry, standing: Sequence[units.Person]) -> None:
        self._battle, self._objective, self._side = battle, objective, objective.side
        self._standing = standing

    def parts(self) -> list[float]:
        """From 0 to 1 for each thing that could still count toward it, the furthest on first."""
        battle, objective = self._battle, self._objective
        named = [each for each in units.members(battle, objective.who or objective.what) if units.is_in_play(each)]
        match objective.kind:
            case "hold":
                found = [self._holding()]
            case "exit":
                found = [self._leaving(each) for each in named if units.could_leave(battle, each)]
            case "destroy":
                found = [1 - soundness(each) for each in named]
            case "capture":
                found = [self._taking(each) for each in named if units.controller(battle, each) != self._side]
            case _:
                found = list(self._fetching())
        return sorted(found, reverse=True)

    def _near(self, pos: Pos) -> float:
        apart = min((math.dist(each.pos, pos) for each in self._standing if each.side == self._side), default=math.inf)
        return _TO_REACH * _HALF_WAY / (_HALF_WAY + apart)

    def _on_the_way_out(self, pos: Pos) -> float:
        table = self._battle.table
        to_go = min((from_edge(table, edge, pos) for edge in Plot.of(self._battle).edges(self._objective)), default=0)
        return _IN_HAND + (1 - _IN_HAND) * min(1.0, max(0.0, 1 - to_go / max(table.size)))

    def _holding(self) -> float:
        area = Plot.of(self._battle).areas[self._objective.area]
        inside = [each.side for each in self._standing if area.holds(each.pos)]
        if ours := inside.count(self._side):
            return _TO_REACH + (1 - _TO_REACH) * (ours / len(inside)) ** 2 * ours / (ours + 1)
        x, y = (sum(axis) / len(axis) for axis in zip(*area.zone.outline, strict=True))
        return self._near((x, y, 0.0))

    def _leaving(self, unit: Unit) -> float:
        if not unit.on_table and not getattr(unit, "aboard", ""):
            return _TO_REACH
        crew = [each for each in self._standing if each.aboard == unit.id and each.side == self._side]
        if isinstance(unit, Tank | Rig) and not crew:
            return self._taking(unit)
        goes = unit.running if isinstance(unit, Tank) else bool(unit.movement) if isinstance(unit, Rig) else True
        return (self._on_the_way_out(unit.pos) if goes else _IN_HAND) * math.sqrt(soundness(unit))

    def _taking(self, unit: Unit) -> float:
        guards = sum(each.aboard == unit.id and each.side != self._side for each in self._standing)
        return self._near(unit.pos) / (1 + guards) ** 2 * unit.on_table

    def _fetching(self) -> Iterator[float]:
        """Of crates, loot counters and captives."""
        battle, objective = self._battle, self._objective
        things = [
            (prize.where(battle), prize.holder or (prize.unit if prize.fate == "loose" else ""), prize.fate == "loose")
            for prize in objectives.still_to_take(battle, objective)
        ]
        if isinstance(battle, RoadBattle) and objective.kind != "free":
            things = [(battle.unit(c.holder).pos if c.holder else c.pos, c.holder, False) for c in still_about(battle)]
        for pos, holder, loose in things:
            if not holder:
                yield self._near(pos)
            elif not loose and battle.unit(holder).side != self._side:
                yield self._near(pos) / 4
            elif objective.kind != "keep":  # what is kept already counts
                yield self._on_the_way_out(pos) * soundness(battle.unit(holder))
