"""What a classic battle's objectives ask of each side. Bots ask for every fighter, so each answer is cheap."""

import math

from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Unit
from game.scenarios.classic.sentries.watch import is_guarding
from game.scenarios.plot import units, verdict
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.objectives import score
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import EDGES, Edge, ObjectiveEntry, names

FOR_PRIZES = ("carry-off", "free", "keep")
_NAMES_SOMEONE = ("exit", "destroy", "capture")


def at_stake(battle: ClassicBattle, *kinds: str) -> list[ObjectiveEntry]:
    """Every side's that are still worth playing for. A `deny` needs no thought: all stand in the enemy's way."""
    if (plot := Plot.find(battle)) is None:
        return []
    wanted = (each for each in plot.script.objectives if (each.kind in kinds if kinds else each.kind != "deny"))
    return [each for each in wanted if each.each or plot.script.ends_when_settled or each.id not in plot.achieved]


def aims_of(battle: ClassicBattle, side: str, *kinds: str) -> list[ObjectiveEntry]:
    return [each for each in at_stake(battle, *kinds) if each.side == side]


def is_named(battle: ClassicBattle, objective: ObjectiveEntry, unit: Unit) -> bool:
    groups = Plot.of(battle).groups
    return any(
        any(each.id == unit.id for each in units.members(battle, name))
        if "." in name
        else name == unit.id or (isinstance(unit, Fighter) and (name == unit.side or unit.id in groups.get(name, ())))
        for name in names(objective.who or objective.what)
    )


def is_singled_out(battle: ClassicBattle, objective: ObjectiveEntry, unit: Unit) -> bool:
    """Named, and not just as one of a whole side."""
    return unit.side not in names(objective.who or objective.what) and is_named(battle, objective, unit)


def to_take(battle: ClassicBattle, side: str, vehicle: Unit) -> bool:
    """Whether the side has come to drive it off, or to end the battle in it."""
    return any(is_named(battle, each, vehicle) for each in aims_of(battle, side, "exit", "capture"))


def takes_tanks(battle: ClassicBattle, side: str) -> bool:
    return any(_names_tanks(battle, each) for each in aims_of(battle, side, "exit", "capture"))


def is_all_about_tanks(battle: ClassicBattle) -> bool:
    """Then nobody on foot has anything to do but crew one, hunt one or cover those who do."""
    stakes = at_stake(battle) if battle.vehicles else []
    return bool(stakes) and all(each.kind in _NAMES_SOMEONE and _names_tanks(battle, each) for each in stakes)


def _names_tanks(battle: ClassicBattle, objective: ObjectiveEntry) -> bool:
    return any(isinstance(each, Tank) and is_named(battle, objective, each) for each in battle.vehicles.values())


def leaves_for(battle: ClassicBattle, side: str, unit: Unit) -> list[ObjectiveEntry]:
    """The objectives that it would serve by leaving the table: as a prize, with one, or as itself."""
    if not (aims := aims_of(battle, side, "exit", "carry-off", "free")):
        return []
    borne = [p for p in prizes_in(battle) if (p.fate, unit.id) in (("loose", p.unit), ("held", p.holder))]
    return [
        each
        for each in aims
        if (
            is_named(battle, each, unit)
            if each.kind == "exit"
            else any(each in p.wanted_by(battle, side) for p in borne)
        )
    ]


def errands_off(battle: ClassicBattle, unit: Fighter | Tank) -> list[ObjectiveEntry]:
    """The same, counting a tank's occupants and a rider's bike."""
    if isinstance(unit, Tank):
        side, party = battle.crew_side(unit), [unit, *battle.occupants(unit)]
        if not aims_of(battle, side):
            return []
        return next(filter(None, (leaves_for(battle, side, each) for each in party)), [])
    mount = battle.vehicles.get(unit.aboard)
    ridden = leaves_for(battle, unit.side, mount) if mount and not isinstance(mount, Tank) else []
    return ridden or leaves_for(battle, unit.side, unit)


def ways_off(battle: ClassicBattle, unit: Fighter | Tank) -> tuple[Edge, ...]:
    """Empty for a unit that has no cause to leave."""
    edges = {edge for each in errands_off(battle, unit) for edge in Plot.of(battle).edges(each)}
    return tuple(edge for edge in EDGES if edge in edges)


def marked_by(battle: ClassicBattle, side: str, enemy: Fighter) -> ObjectiveEntry | None:
    """The objective, of either side, that his fall would bear on."""
    for each in at_stake(battle):
        if each.kind == "hold":
            matters = Plot.of(battle).areas[each.area].holds(enemy.pos) and enemy.steady
        elif each.kind in FOR_PRIZES:
            matters = any(enemy.id in (p.unit, p.holder) and p.fate != "taken" for p in prizes_in(battle))
        else:
            whose = side if each.kind == "destroy" else enemy.side
            matters = each.side == whose and is_singled_out(battle, each, enemy)
        if matters:
            return each
    return None


def is_hunted(battle: ClassicBattle, fighter: Fighter) -> bool:
    hunts = (each for each in at_stake(battle, "destroy") if each.side != fighter.side)
    return any(is_singled_out(battle, each, fighter) for each in hunts)


def turns_left(battle: ClassicBattle) -> float:
    """After this one."""
    return last - battle.turn if Plot.find(battle) and (last := last_turn(battle)) else math.inf


def patience(battle: ClassicBattle, turns: int, share: float) -> int:
    """So many turns, but no more than this share of a turn limit."""
    return int(min(turns, (battle.turn + turns_left(battle)) * share))


def is_sneaking(battle: ClassicBattle, side: str) -> bool:
    watch = Sentries.find(battle)
    return watch is not None and not watch.alarmed and bool(watch.sentries) and not is_guarding(battle, side)


def is_ahead(battle: ClassicBattle, side: str) -> bool:
    """On points, or as the side that wins when time runs out."""
    if not (Plot.find(battle) and Plot.of(battle).script.objectives):
        return False
    left = [each.id for each in battle.sides if each.id not in battle.bottled]
    counts = turns_left(battle) < math.inf or score(battle, side) > 0
    return counts and verdict.winner_as_it_stands(battle, left) == side
