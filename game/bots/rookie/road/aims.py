"""A Road War's objectives, as its bots weigh them. Worths are on the scale of the Road War scenario's points."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.common.battle import Unit
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import ACTIONS, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import aboard
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.prizes import FOR_TOKENS
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import Edge, ObjectiveEntry, Script, names

A_WIN = 14.0
_THE_MOST_POINTS = 5.0  # what the best single deed that scores is worth, whatever numbers a file uses
_A_SHARE_OF_A_WIN = 4.0  # at the least
_A_MEANS = 2.0  # an objective that neither wins nor scores is there to set off a trigger, or to be denied
_OPEN_ENDED = 8  # rounds that it plans for when there is no last
_A_DETOUR = 24.0
_MAKES_GOOD = 0.4  # of a rig's speed, with turning and detours


class Aim(NamedTuple):
    objective: ObjectiveEntry
    kind: str
    side: str
    worth: float  # of each fighter, rig, crate or round that counts
    named: tuple[str, ...]  # the ids of its units
    edges: tuple[Edge, ...]
    plain: bool  # it is after all that a side has, so any fighting serves it


class Aims(NamedTuple):
    script: Script
    listed: tuple[Aim, ...]
    scale: float  # of a file's points
    crate: float


_KNOWN: dict[tuple[int, int, int], Aims] = {}


def aims_in(battle: RoadBattle) -> Aims:
    """Remembered while the battle has the same units. An entry keeps its script alive, and so its key unique."""
    plot = Plot.of(battle)
    key = (id(plot.script), len(battle.fighters), len(battle.rigs))
    if (found := _KNOWN.get(key)) is None:
        if len(_KNOWN) > 8:
            _KNOWN.clear()
        found = _KNOWN[key] = _read(battle, plot)
    return found


def _read(battle: RoadBattle, plot: Plot) -> Aims:
    def needed(each: ObjectiveEntry) -> int:
        return max(1, int(each.turns if each.kind == "hold" else each.count))

    def points(each: ObjectiveEntry) -> float:
        return int(each.points) / (1 if each.each else needed(each))

    listed = [each for each in plot.script.objectives if each.kind != "deny"]
    scale = _THE_MOST_POINTS / (max(map(points, plot.script.objectives), default=0) or _THE_MOST_POINTS)
    sides, found = {side.id for side in battle.sides}, []
    for each in listed:
        who = (*names(each.who), *names(each.what))
        worth = max(_A_SHARE_OF_A_WIN, A_WIN / needed(each)) if each.wins else scale * points(each) or _A_MEANS
        plain = each.kind in ("destroy", "capture") and all(name.removesuffix(".vehicles") in sides for name in who)
        named = tuple(unit.id for unit in units.members(battle, who))
        found.append(Aim(each, each.kind, each.side, worth, named, plot.edges(each), plain))
    crate = max((each.worth for each in found if each.kind in FOR_TOKENS), default=0.0)
    return Aims(plot.script, tuple(found), scale, crate)


def open_aims(battle: RoadBattle, *kinds: str) -> Iterator[Aim]:
    """Every side's, of which more may yet come."""
    achieved = Plot.of(battle).achieved
    for aim in aims_in(battle).listed:
        if (not kinds or aim.kind in kinds) and (aim.objective.each or aim.objective.id not in achieved):
            yield aim


def worth_of(battle: RoadBattle, unit: Unit, *kinds: str) -> float:
    """To whichever side has most riding on it in these ways."""
    return max((aim.worth for aim in open_aims(battle, *kinds) if unit.id in aim.named), default=0.0)


def a_crate(battle: RoadBattle) -> float:
    return aims_in(battle).crate


def whole_rounds_left(battle: RoadBattle) -> int:
    """After this one."""
    return last_turn(battle) - battle.turn if last_turn(battle) else _OPEN_ENDED


def to_the_edge(battle: RoadBattle, unit: Unit, aim: Aim) -> float:
    return min(from_edge(battle.table, edge, unit.pos) for edge in aim.edges)


def way_out(battle: RoadBattle, unit: Unit) -> Aim | None:
    """The objective for which it should be making for an edge now."""
    for aim in open_aims(battle, "exit", "free", "carry-off"):
        if aim.side != unit.side or not aim.edges:
            continue
        crew = [each.id for each in aboard(battle, unit) if each.side == unit.side] if isinstance(unit, Rig) else []
        if aim.kind == "carry-off":
            if carried_by(battle, unit.id) and _has_its_load(battle, unit, aim):
                return aim
        elif any(each in aim.named for each in (unit.id, *crew)):
            return aim
    return None


def _has_its_load(battle: RoadBattle, unit: Unit, aim: Aim) -> bool:
    """A rig waits for more crates while they are needed, near, and there is time."""
    if not isinstance(unit, Rig):
        return True
    ours = sum(battle.unit(crate.holder).side == unit.side for crate in battle.loot if crate.holder)
    if not aim.objective.each and ours >= int(aim.objective.count):
        return True
    if to_the_edge(battle, unit, aim) > _MAKES_GOOD * ACTIONS * unit.movement * whole_rounds_left(battle):
        return True
    reach = _A_DETOUR if aim.objective.each else sum(battle.table.size)
    return not any(unit.step_to(crate.pos) <= reach for crate in carried_by(battle, ""))
