"""Where a Road War stands: the score, and what is likely to be added to it."""

import math

from game.bots.built_in_scenarios import CONVOY, CRATE, HIJACK, WRECK, still_to_go
from game.bots.rookie.road.stakes import prize
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import defenders
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.objectives import score
from game.scenarios.plot.state import last_turn

_A_FIGHTER = 1.4  # points that he may yet win or save, with most of the battle to come
_LONG_ENOUGH = 4  # rounds
_PINNED, _DOWN, _BOTTLED = 0.85, 0.25, 0.6
_IN_REACH = 12.0  # inches at which something unguarded is half won
_DOUBT, _DOUBT_A_ROUND = 0.8, 2.4  # points of lead that make a win 73% likely


def rounds_left(battle: RoadBattle) -> float:
    """Counting what is left of this one."""
    present = battle.present()
    return last_turn(battle) - battle.turn + sum(fighter.ready for fighter in present) / max(1, len(present))


def lead(battle: RoadBattle, side: str) -> float:
    """In victory points."""
    return _prospects(battle, side) - _prospects(battle, battle.opponent(side))


def chance(battle: RoadBattle, side: str) -> float:
    if rig := prize(battle):
        return _escape(battle, rig) if side == CONVOY else 1 - _escape(battle, rig)
    return _likely(lead(battle, side) / (_DOUBT + _DOUBT_A_ROUND * math.sqrt(max(0.0, rounds_left(battle)))))


def _likely(margin: float) -> float:
    return (1 + math.tanh(margin / 2)) / 2


def _fitness(battle: RoadBattle, fighter: Fighter) -> float:
    if not fighter.on_table:
        return float(battle.turn == 0)
    state = _DOWN if fighter.casualty else 0.5 if fighter.burning else _PINNED if fighter.prone else 1.0
    wear = (fighter.toughness + fighter.wounds) / (fighter.profile.t + fighter.profile.w)
    return state * wear * (_BOTTLED if fighter.side in battle.bottled else 1.0)


def _soundness(rig: Rig) -> float:
    hull = rig.hull
    return (hull.toughness / 2 + hull.wounds) / (hull.whole.toughness / 2 + hull.whole.wounds)


def _prospects(battle: RoadBattle, side: str) -> float:
    time = min(1.0, rounds_left(battle) / _LONG_ENOUGH)
    able = [fighter for fighter in battle.present(side) if not fighter.casualty]

    def nearness(pos: tuple[float, ...]) -> float:
        return _IN_REACH / (_IN_REACH + min((math.dist(f.pos, pos) for f in able), default=math.inf))

    points = score(battle, side) + time * _A_FIGHTER * sum(_fitness(battle, f) for f in battle.gang(side))
    points += math.sqrt(time) * CRATE * sum(nearness(crate.pos) for crate in battle.loot if not crate.holder)
    for rig in (rig for rig in battle.rigs.values() if rig.on_table and rig.side != side and not rig.wrecked):
        points += time * WRECK * (1 - _soundness(rig)) ** 2
        if not keepers(battle, rig, side):
            points += math.sqrt(time) * HIJACK * nearness(rig.pos) * 0.7
    return points


def _escape(battle: RoadBattle, rig: Rig) -> float:
    if rig.hijacked or not rig.on_table:
        return 0.03 if rig.hijacked else 0.5
    crew = sum(_fitness(battle, fighter) for fighter in defenders(battle, rig, battle.opponent(CONVOY)))
    needed = still_to_go(battle) / max(1.0, 0.85 * ACTIONS * rig.movement * min(1.0, crew + 0.2))
    raiders = sum(_fitness(battle, fighter) for fighter in battle.gang(battle.opponent(CONVOY)))
    harried = needed * raiders / 8 / (_soundness(rig) * (1 + crew))
    return _likely(2 * (rounds_left(battle) - needed)) * math.exp(-harried / 3)
