"""Positions, in inches from the table's top left corner: x to the right, y down, z up.

A facing is in degrees: 0 along +x, 90 along +y.
"""

import math

Point = tuple[float, float]
Pos = tuple[float, float, float]
Outline = tuple[Point, ...]

_STORED = 0.0005  # positions are kept to a thousandth
SLACK = 0.005  # what the rules forgive a move


def rounded(x: float, y: float, z: float) -> Pos:
    """Stored positions are rounded, so that a game repeats on another machine."""
    return (round(float(x), 3), round(float(y), 3), round(float(z), 3) if z else float(z))


def flat_distance(a: Pos | Point, b: Pos | Point) -> float:
    return math.hypot(a[0] - b[0], a[1] - b[1])


def bearing(origin: Pos | Point, target: Pos | Point) -> float:
    return round(math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0])) % 360, 1)


def angle_between(a: float, b: float) -> float:
    return abs((a - b + 180) % 360 - 180)


def ahead(origin: Pos, facing: float, distance: float) -> Pos:
    angle = math.radians(facing)
    return rounded(origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle), origin[2])


def between(a: Pos, b: Pos, share: float) -> Pos:
    return rounded(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)


def inches(length: float, *, exact: bool = False) -> str:
    """To a tenth, but never rounded onto a whole or half inch, which is where the rules' limits lie: 12.04".

    A move may miss its mark by a hair, and still counts as on it. A range may not: that is `exact`.
    """
    if abs(length - (quarter := round(4 * length) / 4)) <= (_STORED if exact else SLACK):
        return f'{quarter:g}"'
    return f'{next(shown for places in (1, 2, 3) if (shown := round(length, places)) % 0.5 or places == 3):g}"'


def out_of(length: float, limit: float) -> str:
    """A length beside a limit that it breaks, with as many figures as tell them apart."""
    pair = inches(length, exact=True), inches(limit)
    return " of ".join(pair if pair[0] != pair[1] else (f'{round(each, 3):g}"' for each in (length, limit)))
