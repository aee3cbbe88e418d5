"""What each thing on the table is worth to the scenario, in victory points or their like."""

from collections.abc import Sequence

from game.bots.rookie.road.aims import A_WIN, a_crate, open_aims, to_the_edge, way_out, worth_of
from game.core.orders import Odds
from game.core.space import flat_distance
from game.rules.common.battle import Unit
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import aboard, rigs_present
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.plot.areas import INWARD, nearest_edge
from game.scenarios.plot.state import Plot, last_turn

A_FIGHTER = 2.0
_A_DRIVER = 1.0  # on top of that
_AN_ENGINE = 1.5
_A_MOUNT = 0.8
_A_LINE = 0.5
_CAN_BE_MENDED = 0.8
_ANY_WRECK, _ANY_THEFT = 1.2, 2.0  # of a rig that no objective names
_AN_ESCORT = 0.4  # of a crew's worth, in such a rig
_ALREADY_DOWN = 0.25
_ON_FIRE = 0.25  # it costs activations, and each brings a hit


def running_worth(battle: RoadBattle, rig: Rig) -> float:
    """Of its getting away, if it is making for an edge."""
    aim = way_out(battle, rig)
    if aim is None:
        return 0.0
    load = (
        carried_by(battle, rig.id) if aim.kind == "carry-off" else [f for f in aboard(battle, rig) if f.id in aim.named]
    )
    return min(A_WIN, aim.worth * (len(load) + (rig.id in aim.named)))


def is_running(battle: RoadBattle, rig: Rig) -> bool:
    return way_out(battle, rig) is not None


def is_a_prize(battle: RoadBattle, rig: Rig) -> bool:
    """Some side must get it off the table."""
    return bool(worth_of(battle, rig, "exit")) or is_running(battle, rig)


def prize(battle: RoadBattle, side: str) -> Rig | None:
    """Of those that are crewed, an enemy's before its own, and then the nearest to getting away."""
    if not any(open_aims(battle, "exit", "free", "carry-off")):
        return None

    def urgency(rig: Rig) -> tuple[bool, float]:
        aim = way_out(battle, rig)
        return rig.side == side, to_the_edge(battle, rig, aim) if aim else 0.0

    rigs = (rig for rig in rigs_present(battle) if not rig.wrecked and is_a_prize(battle, rig))
    return min((rig for rig in rigs if aboard(battle, rig)), key=urgency, default=None)


def heading_of(battle: RoadBattle, rig: Rig) -> float:
    """The way to the nearest edge that some side wants it off."""
    named = (aim for aim in open_aims(battle, "exit") if rig.id in aim.named)
    aim = way_out(battle, rig) or next(named, None)
    return (INWARD[nearest_edge(battle.table, rig.pos, aim.edges)] + 180) % 360 if aim and aim.edges else 0.0


def is_marked(battle: RoadBattle, unit: Unit) -> bool:
    """It must be kept from the enemy, so it does not go looking for a fight."""
    named = (aim for aim in open_aims(battle, "destroy", "capture") if unit.id in aim.named and not aim.plain)
    return any(aim.kind == "capture" or aim.side != unit.side for aim in named)


def guards(battle: RoadBattle, rig: Rig, side: str) -> list[Fighter]:
    """Those of that side aboard who can still fight."""
    return [each for each in aboard(battle, rig) if each.side == side and not each.casualty]


def is_last_round(battle: RoadBattle) -> bool:
    return 0 < last_turn(battle) <= battle.turn


def enemy_rigs(battle: RoadBattle, fighter: Fighter) -> list[Rig]:
    """Nearest first."""
    rigs = (rig for rig in rigs_present(battle) if rig.side != fighter.side and not rig.wrecked)
    return sorted(rigs, key=lambda rig: flat_distance(rig.pos, fighter.pos))


def for_the_taking(battle: RoadBattle, fighter: Fighter) -> list[Rig]:
    rigs = (rig for rig in enemy_rigs(battle, fighter) if not keepers(battle, rig, fighter.side))
    marked = {
        unit for aim in open_aims(battle, "destroy") if aim.side == fighter.side and not aim.plain for unit in aim.named
    }
    return [
        rig
        for rig in rigs
        if (rig.owner == fighter.side or not rig.locked)
        and rig.id not in marked
        and (not fighter.aboard or worth_of(battle, rig, "exit", "capture") or carried_by(battle, rig.id))
    ]


def theft(battle: RoadBattle, rig: Rig) -> float:
    return (worth_of(battle, rig, "exit", "capture") or _ANY_THEFT) + a_crate(battle) * len(carried_by(battle, rig.id))


def _is_wanted_whole(battle: RoadBattle, rig: Rig) -> bool:
    """By the side that is to act: it would lose by the wreck."""
    for aim in (each for each in open_aims(battle, "exit", "capture", "destroy") if rig.id in each.named):
        ours = aim.side == battle.active
        if (aim.kind == "exit" and ours) or (not aim.plain and ours == (aim.kind == "capture") and aim.kind != "exit"):
            return not any(a.side == battle.active and rig.id in a.named for a in open_aims(battle, "destroy"))
    return False


def value(battle: RoadBattle, target: Target) -> float:
    """Of putting it out of the battle."""
    if target.fighter:
        return _of_a_fighter(battle, target.fighter)
    if not isinstance(target, PartTarget):
        return 0.0
    rig = target.rig
    if _is_wanted_whole(battle, rig):
        return 0.0
    stopping = max(running_worth(battle, rig) * _CAN_BE_MENDED, _AN_ENGINE * bool(rig.side))
    match target.kind:
        case "hull":
            return wrecking(battle, rig)
        case "engine" if rig.movement:
            return stopping / sum(not part.destroyed for part in rig.parts("engine"))
        case "drive" if rig.movement:
            return stopping / sum(not part.destroyed for part in rig.parts("drive"))
        case "mount":
            return _A_MOUNT
        case "line":
            hooked = (battle.rigs[line.target] for line in rig.lines if line.id == target.key)
            return max([_A_LINE, *(running_worth(battle, each) / 2 for each in hooked)])
    return 0.0


def wrecking(battle: RoadBattle, rig: Rig) -> float:
    if vital := max(worth_of(battle, rig, "exit"), running_worth(battle, rig)):
        return vital
    crewed, points = bool(guards(battle, rig, rig.side)), worth_of(battle, rig, "destroy")
    if not crewed and not is_last_round(battle) and points < theft(battle, rig):
        return 0.0  # better stolen
    load = len(carried_by(battle, rig.id)) * a_crate(battle)
    return load + (points + A_FIGHTER * crewed if points else _ANY_WRECK + _AN_ESCORT * A_FIGHTER * crewed)


def _of_a_fighter(battle: RoadBattle, fighter: Fighter) -> float:
    marked = worth_of(battle, fighter, "destroy")
    if fighter.casualty:
        return A_FIGHTER * _ALREADY_DOWN + marked / 2
    worth = A_FIGHTER + marked + worth_of(battle, fighter, "exit", "free")
    worth += a_crate(battle) * len(carried_by(battle, fighter.id))
    areas = Plot.of(battle).areas
    worth += max(
        (a.worth / 2 for a in open_aims(battle, "hold") if areas[a.objective.area].holds(fighter.pos)), default=0
    )
    if rig := battle.rigs.get(fighter.aboard):
        crew = guards(battle, rig, fighter.side)
        worth += theft(battle, rig) / (2 * max(1, len(crew))) + _A_DRIVER * (fighter.seat == DRIVER_SEAT)
    return worth


def harm(target: Target, odds: Sequence[Odds], prefix: str = "") -> float:
    """The share of its value that an attack may be expected to take."""
    chances = {each.key.removeprefix(prefix): float(each.chance) for each in odds if each.key.startswith(prefix)}
    hit, wound, weakened, down, out = (chances.get(key, 0.0) for key in ("hit", "wound", "flesh_wound", "down", "out"))
    dented = max(0.0, wound - weakened - down - out) / (target.wounds + 2)
    if target.fighter:
        return out + 0.8 * down + 0.2 * weakened + dented + 0.08 * hit + _ON_FIRE * chances.get("on_fire", 0.0)
    return out + 0.4 * weakened + dented


def gain(battle: RoadBattle, target: Target, odds: Sequence[Odds]) -> float:
    return value(battle, target) * harm(target, odds)
