"""What each fighter's fall would mean, how hard a gang presses, and when it gives up."""

from collections.abc import Iterator

from game.bots import aims
from game.bots.position import Position
from game.bots.search import Candidate, Style
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.state import Plot

_ROLES = {"leader": 1.8, "heavy": 1.35, "juve": 0.8}
_BROKEN, _DOWN, _WILD = 0.8, 0.3, 0.25  # one who is down already counts toward the bottle test
_A_MARKED_MAN = 2.0  # times his usual value
_AT_A_TANK = 2.5
_PATIENCE, _WARY_PATIENCE = (4, 1 / 2), (8, 1 / 3)  # in turns, and at most this share of a turn limit
_PATIENCE_WITH_A_SITTER = 1
_SITS_IT_OUT = 6  # more turns, while only the enemy takes bottle tests
_URGENCY_A_TURN = 0.3
_ON_A_MISSION = 0.55  # of its caution: losses decide less where there are objectives
_RASH = 2.0  # the urgency from which a wary gang minds its losses less
_WITH_TIME_ON_ITS_SIDE = 2.0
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
        self._battle, self.side, self.has_aims = battle, side, bool(aims.at_stake(battle))
        patience = aims.patience(battle, *(_WARY_PATIENCE if style.foresees else _PATIENCE))
        # With none of the enemy on the move, there is no ambush to be laid.
        comes = any(f.move in ("walk", "run", "charge") for f in battle.present() if f.side not in ("", side))
        self.enemy_waits = style.foresees and battle.clock > 1 and not comes
        if self.enemy_waits:
            patience = min(patience, _PATIENCE_WITH_A_SITTER)
        # How much less of a hurry it is in.
        self.prudence = _WITH_TIME_ON_ITS_SIDE if _time_wins(battle, side) else 1.0
        if style.foresees and self.prudence > 1 and not self.has_aims:
            patience += _SITS_IT_OUT
        # It has nothing to do yet but pick its ground and let the enemy come.
        self.lies_in_wait = style.foresees and not (self.enemy_waits or self.has_aims) and battle.turn <= 2 * patience
        # 1 at first, and growing without limit, so that no stand-off lasts.
        self.urgency = 1 + _URGENCY_A_TURN * max(0, battle.turn - patience)
        # How much more than usual its own losses matter.
        self.caution = self.prudence / self.urgency
        if style.foresees:
            self.caution = min(1.0, (1.0 if self.enemy_waits else _RASH) / self.urgency)
            self.caution *= _ON_A_MISSION if self.has_aims else 1.0

    def of(self, fighter: Fighter) -> float:
        """Ground that counts is a reason to shoot whoever is on it, and no reason to be shy of standing there."""
        if fighter.wild and not any(each.aboard in self._battle.boats for each in self._battle.present(self.side)):
            return 0.0  # it is no danger to those ashore
        ours, mark = fighter.side == self.side, self.has_aims and aims.marked_by(self._battle, self.side, fighter)
        stake = value(fighter) * (_A_MARKED_MAN if mark and not (ours and mark.kind == "hold") else 1.0)
        return stake * self.caution if ours else stake


def _time_wins(battle: ClassicBattle, side: str) -> bool:
    """It does for a side that leads near the end, or whose enemy alone must take bottle tests."""
    outlasts = all(wavers(battle, each.id) != (each.id == side) for each in battle.sides)
    return outlasts or (aims.turns_left(battle) < _CLOSING_TURNS and aims.is_ahead(battle, side))


def wavers(battle: ClassicBattle, side: str, after: int = 0) -> bool:
    """Whether it takes bottle tests, or would after so many more losses."""
    return bottle.RULE in battle.in_play and bottle.casualties(battle, side) + after >= bottle.threshold(battle, side)


def bottling_out(position: Position) -> Iterator[Candidate]:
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
    tanks = (battle.tanks[each.aboard] for each in able if each.aboard in battle.tanks)
    movers: list[Fighter | Tank] = [*battle.fielded(side), *tanks]
    return any(aims.errands_off(battle, each) for each in movers) or any(a.holds(f.pos) for a in ground for f in able)


def _strength(battle: ClassicBattle, side: str) -> int:
    return sum(fighter.steady and (fighter.on_table or fighter.away == "ready") for fighter in battle.gang(side))
