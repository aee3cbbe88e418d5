"""Moves a diagram's round marks apart, as little as will keep each one clear of the others."""

from functools import lru_cache
from itertools import combinations

from pygame import Vector2

from game.core.space import Point

_PASSES = 60


@lru_cache(maxsize=64)
def spread(marks: tuple[tuple[Point, float], ...], room: Point) -> list[Point]:
    """Each mark is a centre and a width. They stay within `room`, whose middle is the origin."""
    places = [(Vector2(centre), width / 2) for centre, width in marks]
    for _ in range(_PASSES):
        settled = True
        for (a, a_radius), (b, b_radius) in combinations(places, 2):
            if (overlap := a_radius + b_radius - a.distance_to(b)) > 0.5:
                # A little sideways, or marks in one file could never pass each other.
                push = (b - a + Vector2(0.3 if b.x >= a.x else -0.3, 0)).normalize() * overlap / 2
                a -= push
                b += push
                settled = False
        for place, radius in places:
            for axis in (0, 1):
                place[axis] = max(radius - room[axis] / 2, min(room[axis] / 2 - radius, place[axis]))
        if settled:
            break
    return [(place.x, place.y) for place, _ in places]
