"""A rig that gets away over an edge."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.space import inches
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar import points as base
from game.rules.roadwar.movement.room import free_spot_near
from game.rules.roadwar.state import ACTIONS, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import aboard, moved_this_round, rigs_present
from game.rules.roadwar.vehicles.lines import drop_lines, let_go_of
from game.rules.roadwar.vehicles.movement.progress import EDGE, named
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.plot.wording import edges_named
from game.scenarios.roadwar.leaving import RULE, get_away, served_by, ways_out, what_it_achieves
from game.scenarios.script.format import Edge, ObjectiveEntry
from game.table.motion import Course, Pose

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
    if not rig.on_table:
        return True
    pace = ACTIONS * (rig.movement - rig.boost)
    this_round = max(0.0, pace - moved_this_round(battle, rig)) if battle.phase == "action" else 0.0
    reach = this_round + pace * (last_turn(battle) - battle.turn) if last_turn(battle) else sum(battle.table.size)
    ways = (still_to_go(battle, rig, objective) for each, objective in runs_for_it(battle) if each is rig)
    return pace > 0 and reach >= min(ways) - _AT_THE_EDGE


def _edge_reached(battle: RoadBattle, rig: Rig, start: Pose, end: Pose) -> Edge | None:
    """One that counts for it or its load, and that this move has taken it up to."""

    def short(edge: Edge, pose: Pose) -> float:
        return min(from_edge(battle.table, edge, corner) for corner in rig.shape.at(pose))

    edges = ways_out(battle, [objective for objective, _ in served_by(battle, rig)])
    nearer = (e for e in edges if from_edge(battle.table, e, end[:2]) < from_edge(battle.table, e, start[:2]))
    return next((edge for edge in nearer if short(edge, end) <= _AT_THE_EDGE), None)


@points.AFTER_DRIVE.attach(Plot.id)
def gets_away(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    """It stays until the action is over: see `drive_off`."""
    at_the_wheel = battle.acting and battle.fighters[battle.acting].aboard == rig.id
    if (
        at_the_wheel
        and not (rig.wrecked or rig.escaped)
        and (edge := _edge_reached(battle, rig, course.start, rig.pose))
    ):
        changes, cue = (change(rig, escaped=True),), Cue("scene", moment="getaway")
        text = f"{rig.name} gets away by the {edge} edge."
        yield Event(RULE, text, rig.id, changes=changes, cue=cue, tone="good", flash="Escaped")


def drive_off(battle: RoadBattle) -> Steps[None]:
    """With its crew and its load. Boarders, and whoever is in its claw, are left standing at the edge."""
    for rig in [each for each in rigs_present(battle) if each.escaped]:
        edges = ways_out(battle, [objective for objective, _ in served_by(battle, rig)])
        if rig.wrecked or not edges:  # by a ram's own hits
            yield Event(RULE, "", changes=(change(rig, escaped=False),))
            continue
        clawed = [battle.fighters[unit] for _, unit in rig.grips if unit in battle.fighters]
        strangers = [each for each in aboard(battle, rig) if each.side != rig.side]
        edge = min(edges, key=lambda e: min(from_edge(battle.table, e, corner) for corner in rig.shape.at(rig.pose)))
        yield from get_away(battle, rig, edge)
        yield Event(RULE, "", changes=(change(rig, plank="", grips=(), bouts=()), *let_go_of(battle, rig)))
        for fighter in (*strangers, *clawed):
            spot = free_spot_near(battle, fighter, rig.pos)
            off = (change(fighter, aboard="", seat="", held=False, pos=spot),)
            yield Event(RULE, f"{fighter.name} drops off at the edge.", fighter.id, changes=off)
        yield from drop_lines(battle)


@base.PREVIEW.attach(Plot.id)
def tell_of_the_getaway(battle: RoadBattle, order: Order, shown: Preview) -> Preview:
    rig = battle.rigs.get(shown.mover)
    if rig is None or shown.refusal or not shown.path or rig.side != battle.active:
        return shown
    end = Pose(*shown.path[-1][:2], rig.facing if shown.facing is None else shown.facing)
    if (edge := _edge_reached(battle, rig, rig.pose, end)) is None:
        return shown
    notes = tuple(note for note in shown.notes if note != f"Stops at {named(battle, EDGE)}.")
    return replace(shown, facts=(*what_it_achieves(battle, rig, edge), *shown.facts), notes=notes)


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
        far = inches(still_to_go(battle, rig, objective)) if rig.on_table else "Away" if rig.escaped else "-"
        return Badge(
            "Stolen" if rig.owner == side != rig.side else far, f"How far {rig.name} has still to go.", RULE, "drive"
        )
    left = last_turn(battle) - max(1, battle.turn) + 1
    return Badge(str(left), f"Rounds to hold {rig.name} for, counting this one.", RULE, "hold") if left > 0 else None
