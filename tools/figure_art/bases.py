"""Bases, rings, blood, and the glyphs of the tokens that stand for far-off figures."""

import math
import random
from collections.abc import Callable

from game.core.space import Point
from tools.figure_art.paints import BLACK, BLOOD, DECK, GOLD, TEAM_GLOW, WHITE
from tools.figure_art.sculpt import Solid, box, cord, decal, limb, paired, polar, slab, stud

RING_WIDTH = 7


def _traced(radius_at: Callable[[int], float]) -> list[Point]:
    return [polar(radius_at(angle), angle) for angle in range(0, 360, 3)]


def _polygon(corners: int, apothem: float, limit: float, turn: float = 0) -> list[Point]:
    sector = 360 / corners
    return _traced(lambda angle: min(limit, apothem / math.cos(math.radians((angle + turn) % sector - sector / 2))))


# By side: circle, toothed, hexagon, square, petals, triangle.
OUTLINES = (
    _traced(lambda angle: 52),
    _traced(lambda angle: 58 if (angle + 9) % 36 < 18 else 48),
    _polygon(6, 48, 56),
    _polygon(4, 46, 61, 45),
    _traced(lambda angle: 43 + 12 * abs(math.cos(math.radians(angle * 2.5)))),
    _traced(lambda angle: 42 + 22 * (1 - abs(math.sin(math.radians(angle * 1.5)))) ** 1.3),
)


def _base(side: int, dashed: bool) -> list[Solid]:
    outline = OUTLINES[side]
    inner = [polar(43 if side == 1 else math.hypot(*at) - RING_WIDTH, 3 * index) for index, at in enumerate(outline)]
    gaps = [decal(slab([(0, 0), polar(70, a - 8), polar(70, a + 8)], 0, DECK)) for a in range(18, 360, 36) if dashed]
    return [slab(outline, 0, TEAM_GLOW), *gaps, decal(slab(inner, 0, DECK))]


def _star(radius: float, centre: Point = (0, 0), turn: float = -90) -> list[Point]:
    return [polar(radius * (0.46 if i % 2 else 1), turn + 36 * i, centre) for i in range(10)]


def _pool() -> list[Solid]:
    dice = random.Random(5)
    blots = [stud(*polar(dice.uniform(0, 22), dice.uniform(0, 360)), dice.uniform(9, 16), 0, BLOOD) for _ in range(12)]
    drops = [stud(*polar(dice.uniform(32, 50), dice.uniform(0, 360)), dice.uniform(1, 4), 0, BLOOD) for _ in range(16)]
    edge = _traced(lambda angle: 32 + 5 * math.sin(angle / 19.1) + 3 * math.sin(angle / 8.18))
    return [slab(edge, 20, BLOOD, 3), *blots, *drops]


def glyphs() -> dict[str, list[Solid]]:
    """Few, fat strokes: a glyph is about ten pixels across."""
    return {
        "leader": [slab(_star(36, (0, 2)), 0, WHITE)],
        "heavy": [
            slab([(x - 7, 24), (x - 7, -12), (x, -27), (x + 7, -12), (x + 7, 24)], 0, WHITE) for x in (-21, 0, 21)
        ],
        "rifle": [limb((-20, 20), (23, -23), 8, 4.5, 0, WHITE), limb((-1, 1), (13, 15), 5.5, 5.5, 0, WHITE)],
        "pistol": [box(-22, -19, 26, -4, 0, WHITE), slab([(-19, -6), (-1, -6), (-7, 23), (-24, 23)], 0, WHITE)],
        "blade": [
            slab([(-7, 10), (-7, -20), (0, -33), (7, -20), (7, 10)], 0, WHITE),
            box(-19, 7, 19, 16, 0, WHITE),
            box(-5, 10, 5, 31, 0, WHITE),
        ],
        "special": [slab([(11, -33), (-22, 7), (-3, 7), (-11, 33), (22, -8), (3, -8)], 0, WHITE)],
        "grenade": [stud(0, 7, 20, 0, WHITE), box(-7, -27, 14, -17, 0, WHITE), box(-7, -20, 5, 0, 0, WHITE)],
        "pinned": [cord([(-18, -17), (0, 1), (18, -17)], 6.5, 0, WHITE), box(-23, 13, 23, 24, 0, WHITE)],
        "down": paired(limb((-18, -18), (18, 18), 7, 7, 0, WHITE)),
    }


def bases() -> dict[str, list[Solid]]:
    parts = {
        "point": [slab([(49, -13), (68, 0), (49, 13), (52, 0)], 0, WHITE)],
        "token-point": [slab([(38, -28), (82, 0), (38, 28)], 0, WHITE)],
        "rank": paired(stud(*polar(48, 100), 8, 0, BLACK), slab(_star(12, polar(48, 100), 100), 9, GOLD, 2)),
        "blood": _pool(),
    }
    for side, outline in enumerate(OUTLINES):
        parts[f"base-{side}"] = _base(side, dashed=False)
        parts[f"base-{side}-dashed"] = _base(side, dashed=True)
        parts[f"token-{side}"] = [slab(outline, 0, TEAM_GLOW)]
    return parts
