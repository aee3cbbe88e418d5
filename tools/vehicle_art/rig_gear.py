"""What drives a rig: wheels, legs, tracks and engines. Each is centred on its own place, on the rig's right side."""

import math

import numpy as np

from game.ui.art.vehicles.kinds import FRAMES
from tools.figure_art.paints import BLACK, COPPER, GOLD, HAZARD, RED, STEEL
from tools.figure_art.sculpt import Field, Solid, ball, box, cord, decal, limb, paired, polar, stud, tube
from tools.vehicle_art.cycle_parts import CHROME, COLOURS, RUBBER, tyre
from tools.vehicle_art.fittings import BRASS, GUNMETAL, METAL, RUST, TREAD, VOID
from tools.vehicle_art.rig_hulls import Hull, spaced
from tools.vehicle_art.shapes import disc, enlarged, panel, placed, plate


def running_gear() -> dict[str, list[Solid]]:
    arch = panel(-55, -24, 55, 12, -30, VOID)
    wheels = {
        f"wheel-{frame}": [arch, tube(-11, 11, 28, 9, 0, METAL), tyre(0, 3, 50, 28, frame / FRAMES)]
        for frame in range(FRAMES)
    }
    shreds = [cord([(x, -14), (x * 1.3, 2), (x * 0.9, 16)], 5, 4, RUBBER) for x in (-34, 30)]
    hip = [disc(0, -4, 25, 30, GUNMETAL, 7), stud(0, -4, 11, 30, BRASS)]
    toes = [limb((0, 78), polar(32, turn, (0, 78)), 10, 2, 0, METAL) for turn in (10, 90, 170)]
    return wheels | {
        "wheel-wrecked": [
            arch,
            *shreds,
            limb((0, -20), (6, 14), 6, 6, 4, METAL),
            *placed([panel(-22, -5, 22, 5, 14, RUST)], (7, 17), -24),
        ],
        "leg": [
            *toes,
            disc(0, 76, 19, 10, GUNMETAL, 6),
            *paired(limb((17, 4), (15, 70), 4, 3, 14, CHROME), limb((17, 4), (16, 34), 6, 6, 16, COPPER)),
            plate([(-14, 8), (14, 8), (17, 48), (9, 76), (-9, 76), (-17, 48)], 36, COLOURS, 8),
            limb((-17, 50), (17, 50), 7, 7, 34, GUNMETAL),
            *hip,
        ],
        "leg-wrecked": [
            disc(0, -4, 25, 30, BLACK, 7),
            plate([(-13, 8), (13, 8), (15, 32), (5, 24), (-2, 40), (-14, 26)], 26, RUST),
            cord([(8, 14), (22, 36), (16, 54)], 2.4, 8, COPPER),
            cord([(-8, 14), (-18, 38), (-30, 44)], 2.4, 8, RED),
        ],
        "scythe": [
            plate([(9, 30), (13, 52), (0, 72), (-30, 84), (-10, 62), (-9, 30)], 10, STEEL, 8),
            limb((0, 32), (0, 40), 11, 8, 10, GUNMETAL),
        ],
    }


def _links(back: float, front: float, half_width: float, phase: float) -> Solid:
    pitch = half_width * 0.85

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        along = (x - phase * pitch + np.minimum(np.abs(y), half_width * 0.55) * 0.4) % pitch
        link = np.minimum(np.minimum(along, pitch * 0.8 - along), half_width - np.abs(y))
        to_end = np.minimum(x - back, front - x)
        cleat = np.clip(np.sin(along / pitch * math.tau * 0.62) * 6 - 3, 0, 3) * (np.abs(y) > 4)
        return np.minimum(link, to_end), np.minimum(link, 3) + cleat - np.maximum(40 - to_end, 0) ** 2 / 110

    return Solid(form, (back, -half_width, front, half_width), 20, TREAD)


def track(hull: Hull, phase: float) -> list[Solid]:
    end, half = hull.nose * 0.92, 27 * hull.scale
    guards = [panel(x - half, -half - 2, x + half, half + 2, 34, COLOURS, 6) for x in (-end * 0.5, end * 0.5)]
    return [panel(3 - end, 2 - half, end - 3, half - 2, -10, VOID), _links(-end, end, half, phase), *guards]


def thrown_track(hull: Hull) -> list[Solid]:
    end, half = hull.nose * 0.92, 27 * hull.scale
    rollers = [
        panel(x - half * 0.6, -half * 0.5, x + half * 0.6, half * 0.5, 8, RUST, 8)
        for x in spaced(half - end, end - half, half * 1.7)
    ]
    return [
        panel(3 - end, 4 - half, end - 3, half * 0.4, -10, VOID),
        *rollers,
        *placed([_links(-end * 0.4, 0, half, 0)], (-end * 0.6, half * 0.3), -14),
        *placed([_links(0, end * 0.25, half, 0)], (end * 0.7, 0), 20),
    ]


def engines() -> dict[str, list[Solid]]:
    headers = [cord([(x, 26), (x - 3, 40), (x - 13, 49)], 4.4, 16, CHROME) for x in (-20, -4, 12, 28)]
    mouths = [decal(stud(x - 14, 50, 2.8, 0, VOID)) for x in (-20, -4, 12, 28)]
    block = [
        panel(-38, -30, 38, 30, 14, GUNMETAL),
        *paired(
            *headers,
            *mouths,
            box(-33, 13, 33, 31, 24, METAL, 7),
            *(decal(box(-28, y, 28, y + 1.4, 0, BLACK)) for y in (18, 22, 26)),
        ),
        panel(36, -20, 44, 20, 20, BLACK),
        disc(0, 0, 14, 36, RUST),
        stud(0, 0, 4, 36, BRASS),
    ]
    snail = [
        ball(0, 0, 13, 13, 0, COPPER),
        disc(0, 0, 6, 16, CHROME),
        cord([(0, -10), (-18, -14), (-26, -26)], 4.6, 2, CHROME),
    ]
    stacks = [solid for x in (-34, -16) for solid in (disc(x, 40, 10, 30, CHROME), decal(disc(x, 40, 6, 0, VOID)))]
    return {
        "engine": block,
        "engine-wrecked": block,
        "upgraded-engine": paired(
            box(-33, 13, 33, 31, 0, RED, 7), *(stud(x, 22, 3, 7, GOLD) for x in (-22, -7, 8, 23))
        ),
        "supercharger": [
            box(-26, -14, 18, 14, 0, CHROME, 6),
            *(decal(box(x, -12, x + 1.5, 12, 0, BLACK)) for x in range(-20, 6, 5)),
            plate([(4, -13), (32, -19), (32, 19), (4, 13)], 14, CHROME, 5),
            *(ball(29, y, 5, 5.4, 14, RED) for y in (-12, 0, 12)),
        ],
        "turbocharger": paired(*placed(enlarged(snail, 1.1), (28, 36))),
        "war-rig-engine": paired(*stacks, panel(-48, 0, -36, 34, 10, HAZARD), panel(40, 0, 52, 36, 10, BRASS)),
    }
