"""What each thing on the table is worth to the scenario, in victory points or their like."""

from collections.abc import Sequence

from game.bots import built_in_scenarios
from game.bots.built_in_scenarios import CRATE, HIJACK, WRECK
from game.core.orders import Odds
from game.core.space import flat_distance
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import defenders, rigs_present
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.plot.state import last_turn

A_FIGHTER = 2.0
_A_DRIVER = 1.0  # on top of that
_THE_PRIZE = 14.0
_AN_ENGINE = 1.5
_A_MOUNT = 0.8
_A_LINE = 0.5
_CAN_BE_MENDED = 0.8
_AN_ESCORT = 0.4  # of what it would be worth if there were a score
_ALREADY_DOWN = 0.25
_ON_FIRE = 0.25  # it costs activations, and each brings a hit


def prize(battle: RoadBattle) -> Rig | None:
    return built_in_scenarios.prize(battle) if built_in_scenarios.is_a_convoy(battle) else None


def is_running(battle: RoadBattle, rig: Rig) -> bool:
    return rig is prize(battle) and not rig.hijacked


def is_last_round(battle: RoadBattle) -> bool:
    return battle.turn >= last_turn(battle)


def enemy_rigs(battle: RoadBattle, fighter: Fighter) -> list[Rig]:
    """Nearest first."""
    rigs = (rig for rig in rigs_present(battle) if rig.side != fighter.side and not rig.wrecked)
    return sorted(rigs, key=lambda rig: flat_distance(rig.pos, fighter.pos))


def for_the_taking(battle: RoadBattle, fighter: Fighter) -> list[Rig]:
    rigs = (rig for rig in enemy_rigs(battle, fighter) if not keepers(battle, rig, fighter.side))
    scores = prize(battle) is None
    return [
        rig
        for rig in rigs
        if (rig.owner == fighter.side or not rig.locked) and (scores or rig is prize(battle) or not fighter.aboard)
    ]


def theft(battle: RoadBattle, rig: Rig) -> float:
    if prize(battle):
        return _THE_PRIZE if rig is prize(battle) else HIJACK * _AN_ESCORT
    return HIJACK + CRATE * len(carried_by(battle, rig.id))


def value(battle: RoadBattle, target: Target) -> float:
    """Of putting it out of the battle."""
    if target.fighter:
        return _of_a_fighter(battle, target.fighter)
    if not isinstance(target, PartTarget):
        return 0.0
    rig = target.rig
    if rig is prize(battle) and rig.hijacked:
        return 0.0
    stopping = _THE_PRIZE * _CAN_BE_MENDED if is_running(battle, rig) else _AN_ENGINE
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
            return _THE_PRIZE / 2 if any(is_running(battle, each) for each in hooked) else _A_LINE
    return 0.0


def wrecking(battle: RoadBattle, rig: Rig) -> float:
    if rig is prize(battle):
        return _THE_PRIZE
    crewed = bool(defenders(battle, rig, battle.opponent(rig.side)))
    if not crewed and not is_last_round(battle):
        return 0.0  # better stolen
    points = WRECK + len(carried_by(battle, rig.id)) * CRATE + A_FIGHTER * crewed
    return points * (_AN_ESCORT if prize(battle) else 1.0)


def _of_a_fighter(battle: RoadBattle, fighter: Fighter) -> float:
    if fighter.casualty:
        return A_FIGHTER * _ALREADY_DOWN
    worth = A_FIGHTER + CRATE * len(carried_by(battle, fighter.id))
    if rig := battle.rigs.get(fighter.aboard):
        crew = defenders(battle, rig, battle.opponent(fighter.side))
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
