"""What each fighter's fall would mean, how hard a gang presses, and when it gives up."""

from collections.abc import Iterator

from game.bots import aims, evaluation
from game.bots.position import Position
from game.bots.search import Candidate, Style
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.state import Plot

_ROLES = {"leader": 1.4, "heavy": 1.2, "juve": 0.85}
_BROKEN, _DOWN, _WILD = 0.8, 0.3, 0.25  # one who is down already counts toward the bottle test
_AT_A_TANK = 2.5  # times his usual value
_PATIENT_TURNS = 4
_WARY_PATIENT_TURNS = 7
_URGENCY_A_TURN = 0.3
_A_WAITING_ENEMY = 2.0  # turns of patience that it costs, for each one played
_RASH = 2.0  # the urgency from which a wary gang minds its losses less
_BOLDEST, _WARIEST = 0.4, 2.0
_CLOSING_TURNS = 3
_HOPELESSLY_OUTNUMBERED = 4


def value(fighter: Fighter) -> float:
    """What it is worth to put him out, a ganger being 1."""
    if fighter.wild:
        return _WILD
    if not fighter.steady:
        return _DOWN if fighter.casualty else _BROKEN
    return _ROLES.get(fighter.role, 1.0) * (_AT_A_TANK if fighter.seat == ON_TOP else 1.0)


class Stakes:
    """To one side, now. An enemy ganger is 1."""

    def __init__(self, battle: ClassicBattle, side: str, style: Style) -> None:
        self._battle, self.side, self._has_aims = battle, side, bool(aims.at_stake(battle))
        turn, patience = float(battle.turn), aims.patience(battle, _PATIENT_TURNS, 1 / 2)
        if style.foresees:
            turn *= _A_WAITING_ENEMY if _enemy_waits(battle, side) else 1
            patience = aims.patience(battle, _WARY_PATIENT_TURNS, 1 / 3)
        # 1 at first, and growing without limit, so that no stand-off lasts.
        self.urgency = 1 + _URGENCY_A_TURN * max(0.0, turn - patience)
        # How much more than usual its own losses matter.
        self.prudence = _by_the_odds(battle, side) if style.foresees else _by_rule_of_thumb(battle, side)
        self.caution = self.prudence * min(1.0, (_RASH if style.foresees else 1.0) / self.urgency)

    def of(self, fighter: Fighter) -> float:
        stake = value(fighter) * (aims.bounty(self._battle, self.side, fighter) if self._has_aims else 1.0)
        return stake * self.caution if fighter.side == self.side else stake


def _enemy_waits(battle: ClassicBattle, side: str) -> bool:
    """None of them moved in his last turn, so there is no ambush to be laid."""
    enemies = [each for each in battle.present() if each.side not in ("", side) and each.steady]
    return battle.clock > 1 and not any(each.move for each in enemies)


def _by_the_odds(battle: ClassicBattle, side: str) -> float:
    """It is rounded, so that a gang's plan holds while it moves."""
    gang = {each.side == side: each for each in battle.present() if each.steady and not each.wild}
    if len(gang) < 2:
        return 1.0
    own, enemy = (evaluation.worth(battle, side, gang[ours]) + 0.1 for ours in (True, False))
    return min(_WARIEST, max(_BOLDEST, round(own / enemy * 4) / 4))


def _by_rule_of_thumb(battle: ClassicBattle, side: str) -> float:
    """Time wins for a side that leads, or whose enemy alone must test."""
    ahead = all(wavers(battle, each.id) != (each.id == side) for each in battle.sides)
    return _WARIEST if ahead or (aims.turns_left(battle) < _CLOSING_TURNS and aims.is_ahead(battle, side)) else 1.0


def wavers(battle: ClassicBattle, side: str, after: int = 0) -> bool:
    """Whether it takes bottle tests, or would after so many more losses."""
    return bottle.RULE in battle.in_play and bottle.casualties(battle, side) + after >= bottle.threshold(battle, side)


def bottling_out(position: Position, style: Style) -> Iterator[Candidate]:
    """There is hope while an enemy is within one loss of testing too, since one failed roll ends the battle."""
    battle, side = position.state, position.question.side
    rivals = [each.id for each in battle.sides if each.id != side and each.id not in battle.bottled]
    if aims.is_ahead(battle, side) or _is_under_way(battle, side) or any(wavers(battle, each, 1) for each in rivals):
        return
    if max(_strength(battle, each) for each in rivals) >= (ours := _strength(battle, side)) * _HOPELESSLY_OUTNUMBERED:
        yield from (Candidate(ours + 1, option.order()) for option in position.question.options if option.concedes)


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
