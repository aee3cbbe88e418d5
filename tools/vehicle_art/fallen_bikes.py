"""A crashed bike lies on its side, so from above it is seen in profile."""

from tools.figure_art.paints import Paint
from tools.figure_art.sculpt import Solid, ball, cord, limb, polar, slab, stud
from tools.vehicle_art import cycle_parts as part
from tools.vehicle_art.cycle_parts import CHROME, COLOURS, HIDE, RUBBER
from tools.vehicle_art.fittings import GUNMETAL, METAL
from tools.vehicle_art.shapes import disc, panel, placed

_OIL = Paint((16, 15, 20), glow=True)


def _wheel(x: float, y: float, radius: float, thickness: float, z: float) -> list[Solid]:
    def ring(at: float) -> list[tuple[float, float]]:
        return [polar(at, angle, (x, y)) for angle in range(0, 361, 15)]

    rim = radius - 2 * thickness
    return [
        *(limb((x, y), polar(rim, angle, (x, y)), 2, 1.6, z, METAL) for angle in range(0, 360, 40)),
        cord(ring(radius - thickness), thickness, z, RUBBER),
        *(stud(*at, 3.4, z, RUBBER) for at in ring(radius - 1)),
        cord(ring(rim), 2.6, z + 4, CHROME),
        stud(x, y, 7, z + 4, CHROME),
    ]


def _guard(x: float, radius: float, first: int, last: int) -> Solid:
    return cord([polar(radius, angle, (x, 14)) for angle in range(first, last + 1, 10)], 7, 30, COLOURS)


def fallen(kind: str) -> list[Solid]:
    back, front = {"motorcycle": (7, 6), "trike": (12, 6), "atv": (12, 12)}[kind]
    # The wheels that it lies on show beneath those in the air.
    beneath = {"motorcycle": (), "trike": (-84,), "atv": (-84, 80)}[kind]
    shell = [slab([(-116, -34), (-30, -30), (50, -40), (60, -8), (-30, 4), (-50, -18)], 24, COLOURS, 8)]
    bike = [
        *(ball(x, y, rx, ry, -40, _OIL) for x, y, rx, ry in ((0, 40, 44, 22), (24, 56, 22, 14), (-34, 62, 8, 6))),
        *(solid for x in beneath for solid in _wheel(x + 8, 48, 42, 12, -16)),
        *_wheel(-80, 14, 31 + back, back, 10),
        *_wheel(84, 16, 30 + front, front, 10),
        cord([(-80, 14), (-36, -22), (48, -34), (26, 30), (-30, 30), (-80, 14)], 4, 22, GUNMETAL),
        *shell * bool(beneath),
        disc(-6, 18, 18, 34, METAL),
        *(panel(-24, y, 26, y + 3.5, 36, CHROME, 1) for y in range(-14, 6, 6)),
        *part.pipe([(22, 0), (26, 30), (-20, 38), (-100, 32)]),
        _guard(-80, 40 + back / 2, 190, 310),
        _guard(84, 38 + front / 2, 220, 310),
        limb((-78, -36), (-16, -26), 8, 9, 36, HIDE),
        ball(16, -32, 34, 18, 34, COLOURS),
        cord([(84, 16), (66, -14), (50, -48), (34, -60)], 4, 40, CHROME),
        ball(66, -38, 10, 8, 40, CHROME),
    ]
    return placed(bike, (0, 0), -8)
