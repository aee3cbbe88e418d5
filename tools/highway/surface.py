"""Six lanes between two verges of ash, in a picture that repeats along the road."""

import numpy as np

from tools.terrain_art import wastes
from tools.terrain_art.canvas import Canvas, Colour, coverage, repeat
from tools.terrain_art.noise import between
from tools.terrain_art.palette import BONE, YELLOW

LANE = 4
_TAR: Colour = (88, 86, 90)


def six_lanes(length: int, depth: int) -> Canvas:
    canvas = wastes.ash("six-lanes", length, depth)
    aside, rot, grit = abs(canvas.y), canvas.noise(2.2, 1.75), canvas.noise(0.5, 0.95)
    verge = aside - 3 * LANE - 0.55
    canvas.wash(between(verge, 1.1, 0.1) * 0.5, (116, 106, 98))
    tar = verge + 0.06 * grit + 0.45 * np.maximum(rot - 0.3, 0)
    canvas.solid(tar, _TAR, 0.06, 0.04)
    paved = coverage(tar)
    ruts = between(abs(abs(repeat(canvas.y + LANE / 2, LANE)) - 0.95), 0.7, 0)
    canvas.shade(1 + (0.035 * grit - 0.11 * ruts) * paved)
    paint = between(grit - 0.5 * rot, -1.5, 0.1) * coverage(tar + 0.05) * 0.85
    canvas.stain(coverage(abs(aside - 0.17) - 0.09) * paint, YELLOW)
    between_lanes = abs(abs(aside - 1.5 * LANE) - LANE / 2) - 0.08
    dashes = np.maximum(between_lanes, abs(repeat(canvas.x, 5)) - 1.2)
    canvas.stain(coverage(np.minimum(dashes, abs(aside - 3 * LANE) - 0.08)) * paint * 0.85, BONE)
    for feature, width, where in ((2.2, 0.025, between(rot, -0.8, 0.4)), (0.4, 0.1, between(rot, 1.0, 1.8))):
        canvas.shade(1 - 0.5 * between(abs(canvas.noise(feature, 2.1)), width, width / 4) * where * paved)
    blown = 0.6 * canvas.noise(2.5, 1.5) + 2 * between(verge, -2.5, 0) + 0.2 * grit
    canvas.stain(between(blown, 1.2, 3.0) * paved * 0.9, wastes.ASH)
    return canvas
