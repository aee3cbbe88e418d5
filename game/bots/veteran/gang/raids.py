"""How near the raiders are to getting away with what they came for, in Rescue and in Loot and Pillage."""

import math

from game.bots.built_in_scenarios import ATTACKER, DEFENDER
from game.bots.veteran.gang.chances import standings, strength
from game.rules.classic.state import ClassicBattle
from game.scenarios.plot.prizes import Prize, Prizes

_IN_HAND, _STILL_TO_FETCH = 0.75, 0.35  # how much of the job is done, before the way out is counted
_AN_INCH = 0.008
_A_RESERVE = 0.6
_TURNS_TO_FINISH = 5  # from nothing done


def raiders_chance(battle: ClassicBattle) -> float:
    raid = Prizes.of(battle)
    sides = standings(battle)
    if ATTACKER not in sides or DEFENDER not in sides:
        return float(ATTACKER in sides)
    done = sum(_progress(battle, prize) for prize in raid.prizes) / len(raid.prizes)
    raiders = sides[ATTACKER]
    guards = sum(strength(f) * (1.0 if f.on_table else _A_RESERVE) for f in battle.gang(DEFENDER))
    upper_hand = raiders.strength / max(raiders.strength + guards, 0.01)
    tests = max(0.0, (1 - done) * _TURNS_TO_FINISH - 1.5 * max(0, raiders.to_spare))
    return float((done + (1 - done) * upper_hand**2) * raiders.nerve**tests)


def _progress(battle: ClassicBattle, prize: Prize) -> float:
    if prize.fate == "taken":
        return 1.0
    pos = prize.where(battle)
    if prize.fate in ("held", "loose"):
        to_the_edge = min(*pos[:2], battle.table.size[0] - pos[0], battle.table.size[1] - pos[1])
        return _IN_HAND + 0.2 - to_the_edge * _AN_INCH
    able = (fighter for fighter in battle.present(ATTACKER) if fighter.steady)
    apart = min((math.dist(fighter.pos, pos) for fighter in able), default=_STILL_TO_FETCH / _AN_INCH / 2)
    return max(0.0, _STILL_TO_FETCH + 0.1 - apart * _AN_INCH)
