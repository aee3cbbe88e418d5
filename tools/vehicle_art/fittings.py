"""The paints, hatches, guns and stowage that the vehicles share. A fitting's `z` is the deck that it stands on."""

import math

import numpy as np

from game.core.space import Point
from game.ui.art.vehicles.kinds import KINDS
from tools.figure_art.paints import BLACK, COPPER, HAZARD, WOOD, Paint
from tools.figure_art.sculpt import Field, Solid, box, cord, decal, limb, paired, polar, stud, tube
from tools.vehicle_art.shapes import disc, panel, placed, plate, stripes

# The livery is painted over these three; their colour is only how light it is.
ARMOUR = Paint((236, 236, 236), gloss=0.12, tint="livery")
RAISED = Paint((255, 255, 255), gloss=0.16, tint="livery")
SUNKEN = Paint((176, 176, 176), tint="livery")
GUNMETAL = Paint((92, 97, 108), gloss=0.55)
METAL = Paint((158, 162, 168), gloss=0.5)
TREAD = Paint((112, 104, 98), gloss=0.5)
RUST = Paint((142, 82, 50), gloss=0.1)
BRASS = Paint((200, 156, 74), gloss=0.6)
CANVAS = Paint((168, 152, 112), gloss=0)
DRAB = Paint((96, 110, 76), gloss=0.2)
OXIDE = Paint((168, 62, 44), gloss=0.25)
STENCIL = Paint((238, 232, 212))
MARK = Paint((255, 255, 255))
VOID = Paint((12, 12, 15), glow=True)
LAMP = Paint((255, 240, 186), glow=True)
GLASS = Paint((120, 214, 226), glow=True)
CABIN = Paint((128, 78, 36), glow=True)

LINK = KINDS["chimera"].cycle * 100


def tracks(half_length: float, inner: float, outer: float, z: float, phase: float) -> list[Solid]:
    middle, half_width = (inner + outer) / 2, (outer - inner) / 2

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        across = np.abs(y - middle)
        along = (x - phase * LINK + np.minimum(across, half_width * 0.55) * 0.4) % LINK
        link = np.minimum(np.minimum(along, LINK - 6 - along), half_width - across)
        cleat = np.clip(5 - np.abs(along - 11), 0, 3) * (across > 5)
        wrap = np.maximum(np.abs(x) - half_length + 60, 0) ** 2 / 110
        return np.minimum(link, half_length - np.abs(x)), np.minimum(link, 3) + cleat - wrap

    bed = panel(4 - half_length, inner + 3, half_length - 4, outer - 3, z - 40, VOID)
    return paired(bed, Solid(form, (-half_length, inner, half_length, outer), z, TREAD))


def rivets(a: Point, b: Point, z: float, gap: float = 24) -> list[Solid]:
    count = max(2, round(math.dist(a, b) / gap) + 1)
    return [stud(x, y, 3.4, z, RAISED) for x, y in np.linspace(a, b, count)]


def riveted(left: float, top: float, right: float, bottom: float, z: float, paint: Paint = ARMOUR) -> list[Solid]:
    rows = [rivet for y in (top + 11, bottom - 11) for rivet in rivets((left + 11, y), (right - 11, y), z)]
    return [panel(left, top, right, bottom, z, paint, 5), *rows]


def guards(joints: tuple[int, ...], inner: float, outer: float, z: float) -> list[Solid]:
    """Plates over the right-hand track."""
    return [solid for i in range(len(joints) - 1) for solid in riveted(joints[i], inner, joints[i + 1] - 1, outer, z)]


def grille(left: float, top: float, right: float, bottom: float, z: float) -> list[Solid]:
    slats = [
        panel(x, top + 7, x + 8, bottom - 7, z + 10, GUNMETAL, 3) for x in range(int(left) + 10, int(right) - 13, 14)
    ]
    pit = decal(box(left + 7, top + 7, right - 7, bottom - 7, 0, VOID))
    return [panel(left, top, right, bottom, z + 7, RAISED), pit, *slats]


def fan(x: float, y: float, radius: float, z: float) -> list[Solid]:
    blades = [
        plate([polar(6, a, (x, y)), polar(radius - 10, a, (x, y)), polar(radius - 10, a + 26, (x, y))], z + 14, METAL)
        for a in range(0, 360, 45)
    ]
    pit = decal(disc(x, y, radius - 8, 0, VOID))
    return [disc(x, y, radius, z + 9, RAISED), pit, *blades, stud(x, y, radius * 0.24, z + 12, BRASS)]


def hatch(x: float, y: float, radius: float, z: float) -> list[Solid]:
    ring = [polar(radius * 0.3, a, (x, y)) for a in range(0, 361, 30)]
    return [
        disc(x, y, radius, z + 8, SUNKEN),
        disc(x, y, radius * 0.78, z + 17, RAISED, 7),
        cord(ring, 2.4, z + 18, METAL),
        panel(x - radius, y - radius * 0.3, x - radius * 0.55, y + radius * 0.3, z + 20, GUNMETAL),
    ]


def cupola(x: float, y: float, radius: float, z: float) -> list[Solid]:
    block = [
        panel(radius - 11, -8, radius + 2, 8, z + 14, GUNMETAL, 2),
        decal(box(radius - 5, -6, radius, 6, 0, GLASS)),
    ]
    blocks = [solid for turn in range(-120, 121, 40) for solid in placed(block, (x, y), turn)]
    return [disc(x, y, radius, z + 10, ARMOUR), *blocks, *hatch(x, y, radius - 12, z + 10)]


def open_hatch(x: float, y: float, radius: float, z: float, swing: float = 180) -> list[Solid]:
    """A lit cabin, and the lid thrown back to show its pale inside."""
    lid = polar(radius * 1.6, swing, (x, y))
    return [
        disc(x, y, radius * 0.9, z + 34, METAL),
        decal(disc(x, y, radius * 0.76, 0, VOID)),
        decal(disc(x + radius * 0.1, y, radius * 0.52, 0, CABIN)),
        disc(*lid, radius * 0.76, z + 40, STENCIL, 6),
        stud(*lid, radius * 0.2, z + 40, OXIDE),
    ]


def drum(at: Point, length: float, radius: float, z: float, paint: Paint, turn: float = 90) -> list[Solid]:
    hoops = [tube(x - 3, x + 3, 0, radius + 1.5, z + 1, GUNMETAL) for x in (-length * 0.27, length * 0.27)]
    return placed([tube(-length / 2, length / 2, 0, radius, z, paint), *hoops], at, turn)


def bedroll(a: Point, b: Point, radius: float, z: float) -> list[Solid]:
    length, turn = math.dist(a, b), math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
    straps = [decal(box(length * at - 3, -radius, length * at + 3, radius, 0, RUST)) for at in (0.2, 0.8)]
    return placed([limb((0, 0), (length, 0), radius, radius * 0.92, z, CANVAS), *straps], a, turn)


def crate(left: float, top: float, right: float, bottom: float, z: float, paint: Paint = DRAB) -> list[Solid]:
    bands = [panel(x - 3, top, x + 3, bottom, z + 21, GUNMETAL, 2) for x in (left + 13, right - 13)]
    return [panel(left, top, right, bottom, z + 18, paint), *bands]


def shovel(x: float, y: float, z: float) -> list[Solid]:
    blade = plate([(x + 70, y - 11), (x + 94, y - 11), (x + 104, y), (x + 94, y + 11), (x + 70, y + 11)], z + 9, METAL)
    return [limb((x, y), (x + 72, y), 4, 3.5, z + 4, WOOD), blade]


def exhaust(x: float, y: float, radius: float, z: float) -> list[Solid]:
    return [disc(x, y, radius, z + 30, RUST, 5), decal(disc(x, y, radius * 0.6, 0, VOID))]


def headlamp(x: float, y: float, z: float) -> list[Solid]:
    return [panel(x - 18, y - 13, x + 4, y + 13, z + 12, GUNMETAL), decal(box(x - 5, y - 9, x + 3, y + 9, 0, LAMP))]


def smoke_launchers(at: Point, turn: float, z: float) -> list[Solid]:
    return placed([tube(0, 30, y, 6, z, GUNMETAL) for y in (-13, 0, 13)], at, turn)


def hazard(left: float, top: float, right: float, bottom: float) -> list[Solid]:
    return [decal(box(left, top, right, bottom, 0, HAZARD)), stripes(left, top, right, bottom, BLACK, 44)]


def band(left: float, top: float, right: float, bottom: float) -> list[Solid]:
    """The crew's colour, edged in black so that it shows on any livery."""
    return [decal(box(left - 6, top, right + 6, bottom, 0, BLACK)), decal(box(left, top, right, bottom, 0, MARK))]


def muzzle(tip: float, length: float, radius: float, z: float, y: float = 0) -> list[Solid]:
    ports = [
        decal(box(x - length * 0.08, y - radius * 0.6, x + length * 0.08, y + radius * 0.6, 0, VOID))
        for x in (tip - length * 0.68, tip - length * 0.34)
    ]
    return [tube(tip - length, tip, y, radius, z, GUNMETAL), *ports]


def heavy_bolter(x: float, y: float, z: float) -> list[Solid]:
    return [
        panel(x, y - 14, x + 40, y + 14, z + 14, GUNMETAL),
        tube(x + 40, x + 70, y, 7.5, z, METAL),
        *muzzle(x + 88, 22, 11, z, y),
    ]


def flamer(x: float, y: float, z: float) -> list[Solid]:
    holes = [decal(stud(x + along, y, 3, 0, VOID)) for along in (46, 57, 68)]
    return [tube(x, x + 40, y, 7, z, GUNMETAL), tube(x + 38, x + 76, y, 11, z, COPPER), *holes]


def multi_laser(root: float, tip: float, y: float, z: float) -> list[Solid]:
    barrels = [tube(root + 30, tip, y + aside, 5.5, z + 6 - abs(aside) / 2, METAL) for aside in (-10, 10, 0)]
    collars = [tube(x, x + 9, y, 18, z, GUNMETAL) for x in (tip - 22, tip - 56)]
    coil = decal(box(root + 10, y - 4, root + 40, y + 4, 0, Paint((255, 96, 70), glow=True)))
    return [*barrels, *collars, panel(root, y - 20, root + 50, y + 20, z + 22, GUNMETAL, 6), coil]
