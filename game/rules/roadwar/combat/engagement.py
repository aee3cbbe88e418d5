"""Who is in reach of whom, and who is Engaged."""

import math

from game.core.space import Pos
from game.rules.roadwar import points
from game.rules.roadwar.movement.walls import walled_off
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.bases import gap, touches
from game.table.terrain import BASE_RADIUS

ARMS_REACH = 1.0  # between someone aboard a vehicle and someone beside it
_STOREY_APART = 2.0  # nobody reaches further than this up or down


def in_reach(battle: RoadBattle, a: Pos, b: Pos) -> bool:
    """Between a deck and the ground."""
    near = math.hypot(a[0] - b[0], a[1] - b[1]) <= ARMS_REACH + 2 * BASE_RADIUS and abs(a[2] - b[2]) < _STOREY_APART
    return near and not walled_off(battle.terrain, a, b)


def foes(battle: RoadBattle, fighter: Fighter) -> list[Fighter]:
    """The enemies that a fighter is Engaged with. The Seriously Injured engage nobody."""
    if fighter.casualty or fighter.held or not fighter.on_table:
        return []
    near = (
        [] if fighter.aboard else [e for e in battle.enemies(fighter) if not e.aboard and touches(fighter.pos, e.pos)]
    )
    near += points.ENGAGED_WITH.gather(battle, fighter)
    return [foe for foe in near if not foe.casualty and not foe.held]


def is_active(battle: RoadBattle, fighter: Fighter) -> bool:
    return fighter.on_table and fighter.status == "standing" and not fighter.held and not foes(battle, fighter)


def friends_within(battle: RoadBattle, fighter: Fighter, distance: float) -> list[Fighter]:
    return [friend for friend in battle.friends(fighter) if gap(friend.pos, fighter.pos) <= distance]


def helpers(battle: RoadBattle, fighter: Fighter) -> list[Fighter]:
    """Active friends within 1", or in the same vehicle."""
    return [
        friend
        for friend in battle.friends(fighter)
        if (gap(friend.pos, fighter.pos) <= 1 or (fighter.aboard and friend.aboard == fighter.aboard))
        and is_active(battle, friend)
    ]
