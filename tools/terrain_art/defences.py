"""Walls and barricades."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, dim, repeat, rounded_box
from tools.terrain_art.palette import BONE, CONCRETE, IRON, OCHRE, RED, SOOT, STEEL, TEAL
from tools.terrain_art.prop import Prop


@cache
def bulkhead(length: float) -> Prop:
    canvas = Canvas(f"bulkhead-{length:g}", length, 0.75)
    canvas.solid(canvas.box(0, 0, length, 0.64), (138, 146, 158), 0.2, 0.08)
    channel = canvas.box(0, 0, length - 0.9, 0.28)
    canvas.groove(channel, 0.08, 0.72)
    canvas.solid(np.maximum(channel, abs(abs(repeat(canvas.x, 0.6)) - 0.15 - canvas.y) - 0.04), STEEL, 0.18, 0.02)
    posts = rounded_box(abs(canvas.x) - length / 2 + 0.27, canvas.y, 0.54, 0.75, 0.06)
    canvas.solid(posts, dim(STEEL, 0.8), 0.3, 0.06)
    finish.hazard(canvas, posts + 0.08, period=0.36)
    finish.weather(canvas, 0.15)
    return Prop("Bulkhead", "wall", canvas, 2.75)


@cache
def barricade(variant: int) -> Prop:
    """Scrap plates, lashed to a girder."""
    canvas = Canvas(f"barricade-{variant}", 2.5, 0.625)
    canvas.solid(canvas.box(0, 0, 2.5, 0.42), IRON, 0.05)
    colours = [RED, STEEL, OCHRE, TEAL, BONE]
    for index, place in enumerate(canvas.dice.permutation(5)):
        across, along = canvas.turned(
            (place - 2) * 0.43, canvas.dice.uniform(-0.04, 0.04), canvas.dice.uniform(-11, 11)
        )
        plate = rounded_box(across, along, 0.68, 0.43, 0.02)
        canvas.solid(plate, colours[index], 0.1 + index * 0.035, 0.03)
        if index % 2:
            canvas.groove(np.maximum(plate, abs(repeat(across, 0.13)) - 0.02), 0.02, 0.25)
    canvas.solid(canvas.line([(-1.15, 0.06), (1.15, -0.05)], 0.05), dim(STEEL, 0.7), 0.3)
    finish.weather(canvas, 0.35)
    return Prop("Barricade", "wall", canvas, 0.8)


@cache
def barrier() -> Prop:
    canvas = Canvas("barrier", 2.25, 0.5)
    canvas.solid(canvas.whole(0, 0.05), CONCRETE, 0.1, 0.05)
    crown = canvas.box(0, 0, 2.15, 0.27, 0.03)
    canvas.solid(crown, dim(CONCRETE, 1.3), 0.17, 0.03)
    finish.hazard(canvas, crown, RED, BONE, 0.7)
    canvas.paint(canvas.noise(0.2) * 0.05 + 0.1, SOOT, 0.6)
    finish.mottle(canvas, 0.08)
    return Prop("Road barrier", "wall", canvas, 0.75)


@cache
def sandbags() -> Prop:
    canvas = Canvas("sandbags", 3, 0.75)
    for y, count, top in ((-0.18, 5, 0.12), (0.18, 5, 0.12), (0, 4, 0.24)):
        for index in range(count):
            bag = canvas.box((index - (count - 1) / 2) * 0.59, y, 0.62, 0.36, 0.14, canvas.dice.uniform(-8, 8))
            canvas.solid(bag, dim((204, 182, 134), canvas.dice.uniform(0.8, 0.95) + top), top, 0.13)
    finish.mottle(canvas, 0.08)
    return Prop("Sandbags", "wall", canvas, 0.7)
