"""What a preview and a badge say of the next roll."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.orders import Order, Preview, Stroke
from game.core.space import Pos, flat_distance, inches
from game.core.views import Badge
from game.rules.roadwar import points as base
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.activation import may_act
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.movement.progress import named
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.features.rolling_road.state import (
    CRASH,
    CRASH_DIE,
    CRASH_STRENGTH,
    LEFT_BEHIND,
    RollingRoad,
    crash_ahead,
    rig_margin,
    walker_margin,
)
from game.table.motion import Pose

_HITS = f"D{CRASH_DIE} Strength {CRASH_STRENGTH} hits"
_FALLING_BEHIND = Badge("Falling behind", "The next roll takes it off the table.", LEFT_BEHIND, "leave", "bad")


@base.PREVIEW.attach(RollingRoad.id)
def after_the_roll(battle: RoadBattle, order: Order, shown: Preview) -> Preview:
    if order.action == "end-phase":
        return _warned(shown, *filter(None, (_if_it_stays(battle, fighter) for fighter in may_act(battle))))
    if shown.refusal or not (shown.path and shown.mover):
        return shown
    if rig := battle.rigs.get(shown.mover):
        return _of_a_run(battle, rig, shown)
    fighter = battle.fighters[shown.mover]
    return _slid_back(battle, fighter, shown, walker_margin(battle, shown.path[-1]))


def _warned(shown: Preview, *warnings: str) -> Preview:
    return replace(shown, warning=" ".join(filter(None, (*warnings, shown.warning))))


def _if_it_stays(battle: RoadBattle, fighter: Fighter) -> str:
    """Only what he could still prevent."""
    rig = battle.rigs.get(fighter.aboard)
    if fighter.casualty or not fighter.actions or (rig and not (fighter.seat == DRIVER_SEAT and rig.movement)):
        return ""
    if (rig_margin(battle, rig, rig.pose) if rig else walker_margin(battle, fighter.pos)) < 0:
        return f"{(rig or fighter).name} will be left behind."
    if rig and (contact := crash_ahead(battle, rig, rig.pose, moved_this_round(battle, rig))):
        return f"{rig.name} will hit {named(battle, contact.thing)}."
    return ""


def _slid_back(battle: RoadBattle, unit: Rig | Fighter, shown: Preview, margin: float) -> Preview:
    end, pace = shown.path[-1], RollingRoad.of(battle).pace
    after: Pos = (max(0.0, end[0] - pace), end[1], end[2])
    if margin < 0:
        stroke = Stroke((end, after), "Left behind", "bad", "next")
        warning = f"If the round ends with {unit.name} here, the roll takes it off the table: {inches(-margin)} short."
        return _warned(replace(shown, strokes=(*shown.strokes, stroke)), warning)
    stroke = Stroke((end, after), "After the roll", "warning" if margin < pace else "plain", "next")
    note = f"After the roll it is {inches(margin)} from the back edge{', and must keep moving' * (margin < pace)}."
    return replace(shown, strokes=(*shown.strokes, stroke), notes=(*shown.notes, note))


def _of_a_run(battle: RoadBattle, rig: Rig, shown: Preview) -> Preview:
    end, pace = shown.path[-1], RollingRoad.of(battle).pace
    pose = Pose(end[0], end[1], rig.facing if shown.facing is None else shown.facing)
    margin = rig_margin(battle, rig, pose)
    shown = _slid_back(battle, rig, shown, margin)
    if margin < 0:
        return shown
    shown = replace(shown, areas=(*shown.areas, rig.shape.at(pose._replace(x=pose.x - pace))))
    driven = flat_distance(rig.pos, end) if rig.side == battle.active else 0.0  # or else it is dragged
    if not (contact := crash_ahead(battle, rig, pose, round(moved_this_round(battle, rig) + driven, 2))):
        return shown
    stroke = Stroke((end, (*contact.point[:2], end[2])), "Crash", "bad", "next")
    hazard = battle.terrain.pieces[int(contact.thing[1:])].outline
    shown = replace(shown, strokes=(*shown.strokes, stroke), dangers=(*shown.dangers, hazard))
    return _warned(shown, f"If the round ends with {rig.name} here, it hits {named(battle, contact.thing)}: {_HITS}.")


@points.BADGES.attach(RollingRoad.id)
def in_peril(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if rig_margin(battle, rig, rig.pose) < 0:
        yield _FALLING_BEHIND
    elif battle.phase == "action" and (contact := crash_ahead(battle, rig, rig.pose, moved_this_round(battle, rig))):
        detail = f"As the round ends it hits {named(battle, contact.thing)}: {_HITS}."
        yield Badge("No room to brake", detail, CRASH, "skid", "bad")


@base.BADGES.attach(RollingRoad.id)
def straggling(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    if not (fighter.aboard or fighter.held) and walker_margin(battle, fighter.pos) < 0:
        yield _FALLING_BEHIND
