"""How the gang weighs its own skin against the enemy's, and how long it will wait for him to come."""

from game.bots.veteran.gang.chances import Standing, outlasting, standings
from game.rules.classic.state import ClassicBattle

_PATIENT_TURNS = 12
_URGENCY_A_TURN = 0.4
_RASH = 2.6
_RECKLESS = 4.0
_BOLDEST, _WARIEST = 0.6, 1.6


def urgency(battle: ClassicBattle) -> float:
    """1 at first, and growing without limit, so that no stand-off lasts."""
    patient_turns = min(_PATIENT_TURNS, battle.turn_limit // 3) if battle.turn_limit else _PATIENT_TURNS
    return 1 + _URGENCY_A_TURN * max(0, battle.turn - patient_turns)


def is_out_of_patience(battle: ClassicBattle) -> bool:
    """Then it rushes in as `rookie` does, off roofs if need be."""
    return urgency(battle) >= _RECKLESS


def caution(battle: ClassicBattle, side: str) -> float:
    """Impatience first brings it forward. Only later does it stop minding the risk."""
    return _prudence(battle, side) * min(1.0, _RASH / urgency(battle)) ** 2


def _prudence(battle: ClassicBattle, side: str) -> float:
    """How many of the enemy one of its own is worth, by what each loss does to the chance of winning."""
    sides = standings(battle)
    rivals = [each for each in sides if each != side]
    if side not in sides or not rivals:
        return 1.0
    now = outlasting(sides, side)
    cost = now - outlasting(_after_a_loss(sides, side), side)
    gain = max(outlasting(_after_a_loss(sides, rival), side) for rival in rivals) - now
    return round(min(_WARIEST, max(_BOLDEST, (cost + 0.02) / (max(gain, 0.0) + 0.02))), 2)


def _after_a_loss(sides: dict[str, Standing], side: str) -> dict[str, Standing]:
    strength, to_spare, nerve = sides[side]
    return sides | {side: Standing(max(0.0, strength - 1), to_spare - 1, nerve)}
