"""A move that the rules make for a fighter: as fast as he can go toward a place."""

from game.core.space import Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.classic.movement.moving import Move
from game.rules.classic.state import ClassicBattle, Fighter

_STANDS_OFF = 1.3  # between centres, since somebody is usually on the spot
_SIDES = (0, 60, -60, 120, -120, 180)


def head_for(battle: ClassicBattle, fighter: Fighter, goal: Pos) -> Steps[None]:
    """By the shortest way; straight at it, if it is too far off to find one."""
    move, apart = Move(battle, fighter), flat_distance(fighter.pos, goal)
    beside = (ahead(goal, bearing(goal, fighter.pos) + turn, _STANDS_OFF) for turn in _SIDES)
    short = (ahead(fighter.pos, bearing(fighter.pos, goal), far) for far in (16, 12, 8, 4) if far < apart)
    for wanted in (*beside, *short):
        if (order := move.plan([wanted])).path:
            yield from move.perform(order)
            return
