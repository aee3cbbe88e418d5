"""Which friend a wild shot could hit."""

import math

from game.core.checks import Check
from game.core.space import between, flat_distance
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.terrain import BASE_RADIUS, HEADROOM

STRAY_CHECK = Check("classic.stray-shot", "Stray shot", 2, "After a 1 to hit, another 1 hits a friend near the line")
_NEAR_THE_LINE = 0.5


def in_line_of_fire(battle: ClassicBattle, shot: Shot) -> Fighter | None:
    """The nearest friend within half an inch of the line."""
    start, end = shot.shooter.pos, shot.at
    line_x, line_y = end[0] - start[0], end[1] - start[1]
    squared = line_x * line_x + line_y * line_y or math.inf
    for friend in sorted(battle.friends(shot.shooter), key=lambda friend: math.dist(friend.pos, start)):
        share = ((friend.pos[0] - start[0]) * line_x + (friend.pos[1] - start[1]) * line_y) / squared
        if 0 < share < 1:
            nearest = between(start, end, share)
            level = abs(nearest[2] - friend.pos[2]) <= HEADROOM
            if level and flat_distance(nearest, friend.pos) <= BASE_RADIUS + _NEAR_THE_LINE:
                return friend
    return None
