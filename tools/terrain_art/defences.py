"""Walls and barricades."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, dim, repeat, rounded_box
from tools.terrain_art.palette import BONE, CONCRETE, IRON, OCHRE, RED, SOOT, STEEL
from tools.terrain_art.prop import Prop


@cache
def bulkhead(length: float) -> Prop:
    canvas = Canvas(f"bulkhead-{length:g}", length, 0.75)
    canvas.solid(canvas.whole(0, 0.05), dim(IRON, 0.8), 0.1)
    span = (length - 0.8) / round(length / 1.3)
    plates = rounded_box(repeat(canvas.x + length / 2 - 0.4 - span / 2, span), canvas.y, span - 0.03, 0.68, 0.03)
    canvas.solid(plates, (158, 156, 148), 0.3, 0.1)
    canvas.paint(abs(canvas.y) - 0.09, dim(RED, 0.85), 0.35)
    canvas.solid(np.hypot(repeat(canvas.x, 0.27), abs(canvas.y) - 0.2) - 0.032, IRON, 0.33, 0.03)
    posts = rounded_box(abs(canvas.x) - length / 2 + 0.21, canvas.y, 0.42, 0.75, 0.05)
    canvas.solid(posts, dim(STEEL, 0.72), 0.4, 0.07)
    finish.bolts(canvas, finish.corners(length / 2 - 0.21, 0.18), 0.4, 0.06)
    finish.weather(canvas, 0.15)
    return Prop("Bulkhead", "wall", canvas, 2.75)


@cache
def barricade(variant: int) -> Prop:
    """Scrap plates, lashed to a girder."""
    canvas = Canvas(f"barricade-{variant}", 2.5, 0.75)
    dice = canvas.dice
    canvas.solid(canvas.whole(0, 0.08), dim(IRON, 0.6), 0.05)
    for index, (place, colour) in enumerate(zip(dice.permutation(4), (STEEL, RED, BONE, OCHRE), strict=True)):
        across, along = canvas.turned((place - 1.5) * 0.56, 0, dice.uniform(5, 11) * (-1) ** place)
        plate = rounded_box(across, along, 0.72, 0.6, 0.02)
        canvas.solid(plate, dim(colour, 1.1), 0.1 + index * 0.045, 0.03)
        if colour == OCHRE:
            finish.hazard(canvas, plate + 0.04, period=0.4)
        else:
            canvas.groove(np.maximum(plate, abs(repeat(across, 0.16)) - 0.025), 0.02, 0.25)
    finish.weather(canvas, 0.35)
    return Prop("Barricade", "wall", canvas, 0.8)


@cache
def barrier() -> Prop:
    canvas = Canvas("barrier", 2.25, 0.5)
    canvas.solid(canvas.whole(0, 0.05), CONCRETE, 0.1, 0.05)
    crown = canvas.box(0, 0, 2.15, 0.27, 0.03)
    canvas.solid(crown, dim(CONCRETE, 1.3), 0.17, 0.03)
    finish.hazard(canvas, crown, RED, dim(BONE, 0.9), 0.7)
    canvas.paint(canvas.noise(0.2) * 0.05 + 0.1, SOOT, 0.6)
    finish.mottle(canvas, 0.08)
    return Prop("Road barrier", "wall", canvas, 0.75)


@cache
def sandbags() -> Prop:
    canvas = Canvas("sandbags", 3, 0.75)
    canvas.solid(canvas.whole(0, 0.12), (70, 60, 46), 0.0)
    for y, count, top in ((-0.18, 5, 0.12), (0.18, 5, 0.12), (0, 4, 0.24)):
        for index in range(count):
            bag = canvas.box((index - (count - 1) / 2) * 0.59, y, 0.62, 0.36, 0.14, canvas.dice.uniform(-8, 8))
            canvas.solid(bag, dim((176, 150, 104), canvas.dice.uniform(0.8, 0.95) + top), top, 0.13)
    finish.mottle(canvas, 0.08)
    return Prop("Sandbags", "wall", canvas, 0.7)
