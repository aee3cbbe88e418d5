"""Ways off the table for a side whose objectives lie that way."""

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.moving import Crawl, Move
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.movement.leaving import AFTER_LEAVING, MAY_LEAVE
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Unit
from game.scenarios.classic.arrival.arriving import RAID
from game.scenarios.classic.arrival.moving_on import RULE as RESERVES
from game.scenarios.classic.errands import Leave
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import nearest_edge
from game.scenarios.plot.prizes import Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of, edges_named
from game.scenarios.script.format import EDGES, Edge, ObjectiveEntry
from game.table.motion import Pose

_BY_AN_EDGE = ("exit", "carry-off", "free")


def served_by(battle: ClassicBattle, side: str, unit: Unit) -> list[ObjectiveEntry]:
    """The objectives that its leaving would count toward."""
    plot = Plot.of(battle)
    found = [each for each in plot.objectives(side, "exit") if unit in units.members(battle, each.who)]
    carried = (prize for prize in prizes_in(battle) if unit.id in (prize.unit, prize.holder * (prize.fate == "held")))
    return found + [each for prize in carried for each in prize.wanted_by(battle, side) if each.kind != "keep"]


def ways_out(battle: ClassicBattle, fighter: Fighter) -> tuple[Edge, ...]:
    """Those of the objectives that he serves; or else any that his side has."""
    plot = Plot.of(battle)
    if not plot.script.objectives:
        return ()
    wanted = served_by(battle, fighter.side, fighter) or plot.objectives(fighter.side, *_BY_AN_EDGE)
    edges = {edge for objective in wanted for edge in plot.edges(objective)}
    return tuple(edge for edge in EDGES if edge in edges)


class Escape(Leave):
    def __init__(self, move: Move, edges: tuple[Edge, ...]) -> None:
        super().__init__(move, edges)
        battle, prizes = self.battle, Prizes.find(self.battle)
        self.rule, self.hint = RAID if prizes else RESERVES, f"Move off the table for good, by {edges_named(edges)}."
        if held := prizes.held_by(self.fighter) if prizes else []:
            loot = " and ".join(prize.name(battle) for prize in held)
            self.label, self.fact = "Carry it off", f"Leaves the battle with {loot}"
        elif served := served_by(battle, self.fighter.side, self.fighter):
            done, needed, _ = objectives.progress(battle, served[0])
            wins = served[0].wins and done + 1 >= needed
            result = "wins the battle" if wins else f"counts toward: {aim_of(battle, served[0])}"
            self.label, self.fact = "Escape", f"Leaves the table, which {result}"

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        if self.label != Leave.label:
            return shown
        return replace(shown, facts=(), loss=f"{self.fighter.name} leaves with nothing, and cannot come back.")


@points.MOVEMENT_OPTIONS.attach(Plot.id)
def may_leave(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    """Of those who are down, only a freed captive, who is rescued whatever state he is in."""
    fighter = battle.fighters.get(unit)
    if not (fighter and fighter.on_table and not fighter.aboard and (edges := ways_out(battle, fighter))):
        return options
    if fighter.casualty and not any(prize.unit == unit for prize in prizes_in(battle)):
        return options
    escape = Escape((Crawl if fighter.casualty else Move)(battle, fighter), edges)
    return [*options, escape] if escape.spots() else options


def _wanted_edges(battle: ClassicBattle, tank: Tank) -> set[Edge]:
    side, plot = battle.crew_side(tank), Plot.of(battle)
    served = (objective for unit in (tank, *battle.occupants(tank)) for objective in served_by(battle, side, unit))
    return {edge for objective in served for edge in plot.edges(objective)}


@MAY_LEAVE.attach(Plot.id)
def has_somewhere_to_go(battle: ClassicBattle, tank: Tank, pose: Pose) -> bool:
    return nearest_edge(battle.table, pose[:2]) in _wanted_edges(battle, tank)


@AFTER_LEAVING.attach(Plot.id)
def note_the_tank(battle: ClassicBattle, tank: Tank, side: str, driver: str) -> Steps[None]:
    if tank.fate == "stolen":
        yield objectives.note_exit(battle, tank, side)


def note_exits(battle: ClassicBattle) -> Steps[None]:
    """Nobody counts who has fled, or who goes as his gang gives up."""
    plot = Plot.of(battle)
    for objective in (each for each in plot.script.objectives if each.kind == "exit"):
        noted = {each.unit for each in plot.exits}
        for unit in (u for u in units.members(battle, objective.who) if units.has_left(u) and u.id not in noted):
            if isinstance(unit, Tank):  # one that was driven off has been noted, unless it was lost
                side = objective.side if unit.fate == "stolen" else ""
                yield objectives.note_exit(battle, unit, side, plot.edges(objective))
            else:
                fled = unit.side in battle.bottled or (isinstance(unit, Fighter) and unit.broken)
                yield objectives.note_exit(battle, unit, "" if fled else unit.side)
