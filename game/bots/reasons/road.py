"""Reasons for Road War's drives and errands."""

from game.bots.reasons.wording import counted, sentences, serving
from game.bots.road.aims import open_aims
from game.bots.road.errands import errands, share_of
from game.bots.road.stakes import Stakes
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import flat_distance, inches
from game.rules.roadwar.loot import REACH, PickUp, carried_by
from game.rules.roadwar.movement.moving import Walk
from game.rules.roadwar.shooting.fire_options import TakeAim
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.crews.leaving import Dismount
from game.rules.roadwar.vehicles.crews.seating import MountVehicle
from game.rules.roadwar.vehicles.movement.driving import Drive, speed_steps
from game.rules.roadwar.vehicles.points import DRIFT
from game.table.bases import gap


def purpose(battle: RoadBattle, side: str, order: Order) -> str:
    """The objective that it serves; empty if it is only part of the fight."""
    if order.unit not in (*battle.fighters, *battle.rigs) or not battle.turn or order.action == "arrive":
        return ""
    unit, target = battle.unit(order.unit), order.target.partition("/")[0]
    mover = battle.rigs.get(getattr(unit, "aboard", "")) or unit
    stakes = Stakes(battle, side)
    aim = next((each for each in stakes.aims if target in each.named and not each.plain), None)
    if not aim and (order.path or order.action in ("leave", "cut-free", "pick-up")):
        own = (each for each in share_of(stakes, mover, errands(stakes)) if each.aim and each.aim.kind != "keep")
        errand = max(own, key=lambda each: each.worth / (1 + flat_distance(each.place, mover.pos)), default=None)
        aim = stakes.way_out(mover) or (errand.aim if errand else None)
    return serving(battle, side, aim.objective) if aim else ""


def _scores(battle: RoadBattle, kind: str, unit: str = "") -> int:
    """For each, to the side that is acting."""
    aims = (aim for aim in open_aims(battle) if (aim.kind, aim.side) == (kind, battle.active) and aim.objective.each)
    return sum(int(aim.objective.points) for aim in aims if not unit or unit in aim.named)


def reason(battle: RoadBattle, option: Option, order: Order, shown: Preview) -> str:
    """Empty if the preview says it best."""
    if isinstance(option, Drive):
        return _drive(battle, option, order)
    if isinstance(option, Walk | Dismount):
        return _on_foot(battle, option, shown)
    if isinstance(option, PickUp):
        points = _scores(battle, "keep")
        return sentences(f"Each crate held at the end scores {points}") if points else ""
    if isinstance(option, TakeAim):
        return sentences(f"{option.fighter.name} has an action to spare, and aiming gives +1 to hit")
    if isinstance(option, MountVehicle):
        rig = battle.rigs[order.target]
        if rig.side != option.fighter.side:
            points = _scores(battle, "capture", rig.id)
            scores = f"A hijack scores {points}" * bool(points)
            return sentences(f"{rig.name} has no crew to keep it", scores)
        if carried_by(battle, order.unit):
            return sentences(f"Stowed aboard {rig.name}, the crate is not dropped if {option.fighter.name} is hurt")
    return ""


def _drive(battle: RoadBattle, drive: Drive, order: Order) -> str:
    rig, run = drive.rig, drive.as_driven(order)
    moved = moved_this_round(battle, rig) + run.course.length
    steps = speed_steps(moved)
    pace = f"After {inches(moved)}, shots at {rig.name} are at -{steps}" if steps else "It is slow enough to step off"
    if drift := DRIFT.first(battle):
        margin = min(x for x, _ in rig.shape.at(run.course.end)) - drift.pace
        keeps_up = f"It keeps up, with {inches(margin)} to spare after the roll" if margin >= 0 else "It gains road"
        return sentences(keeps_up, pace * bool(steps))
    reach = drive.fighter.movement + 1 + REACH
    crates = sum(rig.shape.distance(run.course.end, crate.pos[:2]) <= reach for crate in carried_by(battle, ""))
    if crates:
        return sentences(f"It ends with {counted(crates, 'crate', 'crates')} within a step of the hull", pace)
    enemies = (enemy for enemy in battle.enemies(drive.fighter) if not enemy.casualty)
    apart = min((flat_distance(enemy.pos, run.end) for enemy in enemies), default=0.0)
    return sentences(pace, f"It ends {inches(apart, exact=True)} from the nearest enemy" * bool(apart))


def _on_foot(battle: RoadBattle, option: Walk | Dismount, shown: Preview) -> str:
    fighter, end = option.fighter, shown.path[-1]
    loose = [] if carried_by(battle, fighter.id) else carried_by(battle, "")
    if any(gap(crate.pos, end) <= REACH for crate in loose):
        points = _scores(battle, "keep")
        return sentences(f"From there {fighter.name} can pick up a crate" + f", which scores {points}" * bool(points))
    places = [("a crate", crate.pos) for crate in loose]
    places += [(rig.name, rig.pos) for rig in battle.rigs.values() if rig.on_table and rig.id != fighter.aboard]
    places += [(enemy.name, enemy.pos) for enemy in battle.enemies(fighter) if not enemy.aboard]
    name, pos = min(places, key=lambda place: flat_distance(place[1], end), default=("", end))
    return sentences(f"{option.label}: {fighter.name} ends {inches(flat_distance(pos, end))} from {name}" * bool(name))
