"""How far each objective has got, and the record of what counts toward one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar.loot import held_by_side, still_about
from game.rules.roadwar.state import RoadBattle
from game.scenarios.plot import units
from game.scenarios.plot.areas import nearest_edge
from game.scenarios.plot.prizes import Prize, prizes_for
from game.scenarios.plot.state import Exit, Plot
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.format import EDGES, Edge, ObjectiveEntry, names

RULE = "scenario.objectives"
AS_IT_STANDS = ("keep", "capture", "deny")  # they can be undone, so they count only when the battle ends


class Progress(NamedTuple):
    done: int
    needed: int
    most: int | None = None  # the furthest that it could still get, if anything limits that

    @property
    def met(self) -> bool:
        return self.done >= self.needed


def progress(battle: Battle, objective: ObjectiveEntry) -> Progress:
    plot, side, count = Plot.of(battle), objective.side, int(objective.count)
    match objective.kind:
        case "hold":
            return Progress(plot.held.get(objective.id, 0), int(objective.turns))
        case "exit":
            who, edges = units.members(battle, objective.who), plot.edges(objective)
            gone = {each.unit for each in plot.exits if each.side == side and each.edge in edges}
            done = sum(unit.id in gone for unit in who)
            return Progress(done, count, done + sum(units.could_leave(battle, unit) for unit in who))
        case "destroy":
            what = units.members(battle, objective.what)
            done = sum(map(units.is_destroyed, what))
            return Progress(done, count, done + sum(map(units.is_in_play, what)))
        case "capture":
            what = [unit for unit in units.members(battle, objective.what) if not units.is_destroyed(unit)]
            return Progress(sum(_is_captured(battle, unit, side) for unit in what), count)
        case "keep" if isinstance(battle, RoadBattle):
            return Progress(held_by_side(battle, side), count)
        case "carry-off" if isinstance(battle, RoadBattle):
            done = sum(crate.taker == side for crate in battle.loot)
            return Progress(done, count, done + len(still_about(battle)))
        case "keep":
            prizes = prizes_for(battle, objective)
            carried = sum(prize.fate == "held" and battle.unit(prize.holder).side == side for prize in prizes)
            return Progress(carried + sum(prize.taken_by(battle) == side for prize in prizes), count)
        case "deny":
            denied = (each for each in plot.script.objectives if each.id in names(objective.what))
            return Progress(int(all(_got_to(battle, each) < count for each in denied)), 1)
    done = sum(prize.taken_by(battle) == side for prize in prizes_for(battle, objective))
    return Progress(done, count, done + len(still_to_take(battle, objective)))


def _got_to(battle: Battle, objective: ObjectiveEntry) -> int:
    """The last side may have been granted it without playing it out."""
    done, needed, _ = progress(battle, objective)
    return max(done, needed) if objective.id in Plot.of(battle).achieved else done


def _is_captured(battle: Battle, unit: Unit, side: str) -> bool:
    driven_off = any(each.unit == unit.id and each.side == side for each in Plot.of(battle).exits)
    return units.owner(battle, unit) != side and (driven_off or units.controller(battle, unit) == side)


def still_to_take(battle: Battle, objective: ObjectiveEntry) -> list[Prize]:
    def is_lost(prize: Prize) -> bool:
        unit = battle.unit(prize.unit) if prize.unit else None
        return unit is not None and (units.is_destroyed(unit) or units.has_left(unit))

    return [prize for prize in prizes_for(battle, objective) if prize.fate != "taken" and not is_lost(prize)]


def is_achieved(battle: Battle, objective: ObjectiveEntry) -> bool:
    return objective.id in Plot.of(battle).achieved or progress(battle, objective).met


def is_settled(battle: Battle, objective: ObjectiveEntry) -> bool:
    """Whether nothing more can come of it."""
    done, needed, most = progress(battle, objective)
    return most is not None and (done == most or (objective.wins and most < needed))


def points_from(battle: Battle, objective: ObjectiveEntry) -> int:
    return int(objective.points) * (
        progress(battle, objective).done if objective.each else is_achieved(battle, objective)
    )


def score(battle: Battle, side: str) -> int:
    return sum(points_from(battle, objective) for objective in Plot.of(battle).objectives(side))


def holder(battle: Battle, area: str) -> str:
    """The one side that stands in it; empty if none does, or several."""
    ground = Plot.of(battle).areas[area]
    sides = {each.side for each in units.standing(battle) if ground.holds(each.pos)}
    return sides.pop() if len(sides) == 1 else ""


def count_the_turn(battle: Battle) -> Steps[None]:
    """As a game turn ends."""
    plot = Plot.of(battle)
    holds = [each for each in plot.script.objectives if each.kind == "hold"]
    if not holds or plot.counted_to == battle.turn:
        return
    yield Event(RULE, "", changes=(change(plot, counted_to=battle.turn),))
    for objective in holds:
        if holder(battle, objective.area) == objective.side:
            turns = plot.held.get(objective.id, 0) + 1
            tally = str(turns) if objective.each or turns > int(objective.turns) else f"{turns} of {objective.turns}"
            text = f"{battle.side_name(objective.side)} held {plot.areas[objective.area].zone.name}: {tally}."
            yield Event(RULE, text, changes=(change(plot, held=plot.held | {objective.id: turns}),), tone="good")


def note_exit(battle: Battle, unit: Unit, side: str, by: Sequence[Edge] = EDGES) -> Event:
    """By the nearest of these edges."""
    plot = Plot.of(battle)
    gone = Exit(unit.id, side, nearest_edge(battle.table, unit.pos, by))
    return Event(RULE, "", changes=(change(plot, exits=(*plot.exits, gone)),))


def note_achievements(battle: Battle) -> Steps[None]:
    plot = Plot.of(battle)
    for objective in plot.script.objectives:
        if objective.id not in plot.achieved and objective.kind not in AS_IT_STANDS and is_achieved(battle, objective):
            yield achieve(battle, objective)


def achieve(battle: Battle, objective: ObjectiveEntry) -> Event:
    """One that scores for each has no moment of its own."""
    plot = Plot.of(battle)
    done = (change(plot, achieved=(*plot.achieved, objective.id)),)
    if objective.each:
        return Event(RULE, "", changes=done)
    text = f"Achieved by {battle.side_name(objective.side)}: {aim_of(battle, objective)}."
    return Event(RULE, text, changes=done, cue=Cue("heading", "alert"), tone="good")
