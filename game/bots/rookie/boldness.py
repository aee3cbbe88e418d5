"""How bold the gang is: it presses harder each turn, so that no stand-off lasts."""

from game.bots import aims
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.state import Plot

_PATIENT_TURNS = 4
_URGENCY_A_TURN = 0.3
_PRUDENCE_WHEN_AHEAD = 2.5
_CLOSING_TURNS = 3
_HOPELESSLY_OUTNUMBERED = 4
_LEADER_VALUE = 1.3
_HEAVY_VALUE = 1.2
_JUVE_VALUE = 0.85
_BROKEN_VALUE = 0.8
_SPIDER_VALUE = 0.25
_DOWN_VALUE = 0.3  # he already counts toward the bottle test


def urgency(battle: ClassicBattle) -> float:
    """1 at first, and growing without limit."""
    return 1 + _URGENCY_A_TURN * max(0, battle.turn - aims.patience(battle, _PATIENT_TURNS, 0.5))


def prudence(battle: ClassicBattle, side: str) -> float:
    """How much more than usual a loss matters. Time wins for a side that leads, or whose enemy alone must test."""
    rivals = [each.id for each in battle.sides if each.id != side]
    ahead = not _is_testing(battle, side) and all(_is_testing(battle, rival) for rival in rivals)
    sits_it_out = aims.turns_left(battle) < _CLOSING_TURNS and aims.is_ahead(battle, side)
    return _PRUDENCE_WHEN_AHEAD if ahead or sits_it_out else 1.0


def _is_testing(battle: ClassicBattle, side: str) -> bool:
    return bottle.RULE in battle.in_play and bottle.casualties(battle, side) >= bottle.threshold(battle, side)


def value(fighter: Fighter) -> float:
    """What it is worth to put him out, a ganger being 1."""
    if fighter.wild:
        return _SPIDER_VALUE
    if not fighter.steady:
        return _DOWN_VALUE if fighter.casualty else _BROKEN_VALUE
    return {"leader": _LEADER_VALUE, "heavy": _HEAVY_VALUE, "juve": _JUVE_VALUE}.get(fighter.role, 1.0)


def stand_or_bottle(battle: ClassicBattle, question: Question) -> Order | None:
    """There is hope while an enemy is within one loss of testing too, since one failed roll ends the battle."""
    if aims.is_ahead(battle, question.side) or _is_under_way(battle, question.side):
        return None
    rivals = [side.id for side in battle.sides if side.id != question.side and side.id not in battle.bottled]
    if any(bottle.casualties(battle, side) + 1 >= bottle.threshold(battle, side) for side in rivals):
        return None
    ours = _strength(battle, question.side)
    theirs = max(_strength(battle, side) for side in rivals)
    if theirs < ours * _HOPELESSLY_OUTNUMBERED:
        return None
    return next((option.order() for option in question.options if option.concedes), None)


def _is_under_way(battle: ClassicBattle, side: str) -> bool:
    """Somebody who would score is making for an edge, or stands on ground that counts."""
    able = [fighter for fighter in battle.fielded(side) if fighter.steady]
    ground = [Plot.of(battle).areas[each.area] for each in aims.aims_of(battle, side, "hold")]
    movers: list[Fighter | Tank] = [
        *battle.fielded(side),
        *(battle.tanks[f.aboard] for f in able if f.aboard in battle.tanks),
    ]
    return any(aims.errands_off(battle, each) for each in movers) or any(a.holds(f.pos) for a in ground for f in able)


def _strength(battle: ClassicBattle, side: str) -> int:
    return sum(fighter.steady and (fighter.on_table or fighter.away == "ready") for fighter in battle.gang(side))
