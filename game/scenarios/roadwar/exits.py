"""A rig that gets away over an edge."""

from collections.abc import Iterator

from game.core.events import Cue, Event, change
from game.core.space import inches
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar.state import ACTIONS, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.plot.wording import edges_named
from game.scenarios.script.format import ObjectiveEntry
from game.table.motion import Course

RULE = "road.convoy"
_AT_THE_EDGE = 0.3


def runs_for_it(battle: RoadBattle) -> Iterator[tuple[Rig, ObjectiveEntry]]:
    """Each rig that some side must get off the table."""
    for objective in (each for each in Plot.of(battle).script.objectives if each.kind == "exit"):
        yield from ((unit, objective) for unit in units.members(battle, objective.who) if isinstance(unit, Rig))


def still_to_go(battle: RoadBattle, rig: Rig, objective: ObjectiveEntry) -> float:
    edges = Plot.of(battle).edges(objective)
    return min(from_edge(battle.table, edge, corner) for edge in edges for corner in rig.shape.at(rig.pose))


def could_get_away(battle: RoadBattle, rig: Rig) -> bool:
    """Flat out and unopposed, in the time that is left."""
    pace = ACTIONS * (rig.movement - rig.boost)
    this_round = max(0.0, pace - moved_this_round(battle, rig)) if battle.phase == "action" else 0.0
    reach = this_round + pace * (last_turn(battle) - battle.turn) if last_turn(battle) else sum(battle.table.size)
    ways = (still_to_go(battle, rig, objective) for each, objective in runs_for_it(battle) if each is rig)
    return pace > 0 and reach >= min(ways) - _AT_THE_EDGE


@points.AFTER_DRIVE.attach(Plot.id)
def gets_away(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    at_the_wheel = battle.acting and battle.fighters[battle.acting].aboard == rig.id
    for each, objective in runs_for_it(battle) if at_the_wheel and not rig.wrecked else ():
        if each is rig and rig.side == objective.side and still_to_go(battle, rig, objective) <= _AT_THE_EDGE:
            changes, cue = (change(rig, escaped=True),), Cue("scene", moment="getaway")
            text = f"{rig.name} breaks through."
            yield Event(RULE, text, rig.id, changes=changes, cue=cue, tone="good", flash="Escaped")
            yield objectives.note_exit(battle, rig, rig.side, Plot.of(battle).edges(objective))
            return


@points.BADGES.attach(Plot.id)
def marked_out(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    for objective in [objective for each, objective in runs_for_it(battle) if each is rig][:1]:
        way = edges_named(Plot.of(battle).edges(objective))
        yield Badge("The prize", f"It must get off {way}.", RULE, "trophy", "good")


def standing(battle: RoadBattle, side: str) -> Badge | None:
    """How far the first such rig has to go; or, for its enemies, how long they must hold it."""
    rig, objective = next(runs_for_it(battle), (None, None))
    if rig is None or objective is None:
        return None
    if side == objective.side:
        far = inches(still_to_go(battle, rig, objective)) if rig.on_table else "-"
        return Badge(far if rig.side == side else "Stolen", f"How far {rig.name} has still to go.", RULE, "drive")
    left = last_turn(battle) - max(1, battle.turn) + 1
    return Badge(str(left), f"Rounds to hold {rig.name} for, counting this one.", RULE, "hold") if left > 0 else None
