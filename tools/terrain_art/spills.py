"""Bad ground: sludge and rubble."""

import math
from functools import cache

import numpy as np

from game.core.space import Outline
from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import BONE, CONCRETE, RUST, SLUDGE
from tools.terrain_art.prop import Prop


@cache
def pool(width: float, depth: float, variant: int = 0, deep: bool = False) -> Prop:
    canvas = Canvas(f"pool-{width:g}x{depth:g}-{variant}{'-deep' * deep}", width, depth)
    outline = _blot(canvas)
    shore = canvas.polygon(outline) + 0.075 * canvas.noise(0.6, 2.2)
    canvas.wash(between(shore + 0.06 * canvas.noise(0.2), 0.55, 0.05) * 0.8, (30, 38, 26))
    canvas.fade(between(canvas.whole(), 0, -0.15))
    crust = shore - 0.1 + 0.035 * canvas.noise(0.12)
    canvas.solid(crust, (104, 108, 60), 0.05, 0.06)
    finish.mottle(canvas, 0.14)
    canvas.groove(shore, 0.05, 0)
    liquid(canvas, shore, dim(SLUDGE, 0.66) if deep else (78, 116, 76))
    return Prop("Deep sump" if deep else "Sump pool", "very-difficult" if deep else "difficult", canvas, 0, outline)


def liquid(canvas: Canvas, shore: Field, colour: Colour) -> None:
    """Marbled scum and bubbles, brightest away from the shore."""
    cover = coverage(shore)
    froth = (min(255, colour[0] * 1.3 + 40), min(255, colour[1] * 1.1 + 30), colour[2] + 70)
    swirl = canvas.noise(1.6, 2.6)
    depth = between(-shore + 0.22 * swirl, -0.2, 1.3)
    canvas.wash(cover, (colour[0] * 0.25, colour[1] * 0.4, colour[2] * 0.7))
    canvas.stain(cover * depth, colour)
    veins = between(abs(np.sin(swirl * 2.6 + shore * 3)), 0.3, 0) * between(canvas.noise(1, 2), -1, 1)
    canvas.stain(cover * veins * 0.6, froth)
    canvas.stain(cover * between(canvas.noise(0.5, 1.5), 1.2, 1.5) * 0.4, dim(colour, 0.35))
    canvas.stain(cover * between(shore + 0.03 * canvas.noise(0.15), -0.11, -0.03) * 0.45, froth)
    open_water = np.argwhere(shore < -0.3)
    for row, column in canvas.dice.choice(open_water, len(open_water) // 7000 + 5):
        bubble = canvas.disc(canvas.x[row, column], canvas.y[row, column], canvas.dice.uniform(0.04, 0.13))
        canvas.stain(coverage(bubble) * (0.15 + 0.65 * between(bubble, -0.05, 0)), froth)


@cache
def rubble(variant: int) -> Prop:
    canvas = Canvas(f"rubble-{variant}", 4.5, 3.5)
    dice = canvas.dice
    outline = _blot(canvas)
    edge = canvas.polygon(outline)
    canvas.wash(between(edge + 0.1 * canvas.noise(0.2, 0.9), 0.3, -0.1) * 0.9, (84, 74, 66))
    heap = np.argwhere(edge < 0.03)
    for index, (row, column) in enumerate(dice.choice(heap, 190)):
        x, y = canvas.x[row, column], canvas.y[row, column]
        size = 0.1 + (index / 190) ** 2 * min(0.42, 0.15 - float(edge[row, column]))
        turn = dice.uniform(0, 180)
        if index % 24 == 23:
            canvas.solid(canvas.box(x * 0.7, y * 0.7, 1.2, 0.08, 0, turn), dim(RUST, 1.3), 0.25, 0.03)
            continue
        stone = np.maximum(canvas.box(x, y, size * 1.4, size, 0, turn), canvas.box(x, y, size * 1.3, 9, 0, turn + 40))
        colour = (CONCRETE, BONE, CONCRETE, (176, 122, 90))[index % 4]
        canvas.solid(stone, dim(colour, dice.uniform(0.62, 0.98)), 0.04 + size * 0.25, 0.04)
    finish.mottle(canvas, 0.08)
    return Prop("Rubble", "difficult", canvas, 0, outline)


def _blot(canvas: Canvas) -> Outline:
    reach_x, reach_y = (length / 2 - 0.45 for length in canvas.size)
    spokes = ((math.tau * index / 12, canvas.dice.uniform(0.8, 1.03)) for index in range(12))
    return tuple((reach_x * part * math.cos(angle), reach_y * part * math.sin(angle)) for angle, part in spokes)
