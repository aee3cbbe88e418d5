"""What an army builds: a fence, tank traps, huts and a watchtower."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import BONE, CONCRETE, IRON, OLIVE, RED, SOOT, STEEL, TIMBER
from tools.terrain_art.prop import Prop
from tools.terrain_art.stencil import lettering


@cache
def fence(length: float, variant: int) -> Prop:
    """Armoured panels between posts. The picture is deeper than the piece, for the feet that brace it."""
    canvas = Canvas(f"fence-{length:.1f}-{variant}", length, 0.8)
    span = length / 3
    joints = repeat(canvas.x + length / 2, span)
    canvas.solid(rounded_box(joints, canvas.y, 0.2, 0.78, 0.04), IRON, 0.06)
    canvas.solid(canvas.box(0, 0, length, 0.42), dim(IRON, 0.6), 0.1)
    panels = rounded_box(repeat(canvas.x, span), canvas.y, span - 0.2, 0.38, 0.04)
    canvas.solid(panels, (190, 194, 164), 0.24, 0.07)
    canvas.groove(rounded_box(repeat(canvas.x, span), canvas.y - 0.1, 0.45, 0.09), 0.05, 0.7)
    finish.hazard(canvas, np.maximum(panels + 0.03, length / 2 - 0.62 - abs(canvas.x)), period=0.34)
    canvas.solid(rounded_box(joints, canvas.y, 0.28, 0.46, 0.04), STEEL, 0.3, 0.05)
    finish.weather(canvas, -0.15)
    outline = ((-length / 2, -0.2), (length / 2, -0.2), (length / 2, 0.2), (-length / 2, 0.2))
    return Prop("Fence", "fence", canvas, 1, outline)


@cache
def tank_trap(length: float) -> Prop:
    """Crossed girders, set in a concrete sill."""
    canvas = Canvas("tank-trap", length, 1.2)
    canvas.solid(canvas.whole(0, 0.06), dim(CONCRETE, 0.55), 0.03)
    finish.hazard(canvas, np.maximum(canvas.whole(0.02), 0.46 - abs(canvas.y)), RED, BONE, 0.7)
    for x in (-length / 3, 0, length / 3):
        twist = canvas.dice.uniform(-12, 12)
        for index, turn in enumerate((30, 150, 90)):
            across, along = canvas.turned(x, 0, turn + twist)
            girder = rounded_box(across, along, 1.14, 0.2)
            canvas.solid(girder, dim(STEEL, 1.1 + 0.15 * index), 0.2 + 0.08 * index, 0.02)
            canvas.groove(np.maximum(girder, abs(along) - 0.04), 0.03, 0.35)
    finish.weather(canvas, 0.15)
    return Prop("Tank traps", "tank-trap", canvas, 0.9)


@cache
def barracks(label: str) -> Prop:
    """A corrugated hut, with its porch in the middle of the bottom edge."""
    canvas = Canvas(f"barracks-{label.lower().replace(' ', '-')}", 11, 5)
    canvas.solid(canvas.whole(), OLIVE, 0.2)
    blotches = canvas.noise(1.8, 2.6)
    canvas.stain(between(blotches, 0.45, 0.5) * 0.8, (84, 94, 62))
    canvas.stain(between(blotches, -0.65, -0.7) * 0.8, (164, 146, 100))
    ribs = np.cos(canvas.x * np.pi * 7)
    canvas.relief += 0.014 * ribs
    canvas.shade((1 + 0.07 * ribs) * (1.0 - 0.035 * canvas.y**2 - 0.1 * np.sign(canvas.y)))
    canvas.groove(abs(repeat(canvas.x + 5.5, 11 / 8)) - 0.02)
    canvas.solid(abs(canvas.y) - 0.12, dim(OLIVE, 0.9), 0.3, 0.08)
    canvas.paint(lettering(canvas, label, 0, -1.2, 1.3), BONE, 0.15)
    finish.weather(canvas, -0.2)
    for x in (-4.1, -2.3, 2.3, 4.1):
        frame = canvas.box(x, 1.2, 1.1, 0.7, 0.04)
        canvas.solid(frame, IRON, 0.27)
        canvas.solid(np.maximum(frame + 0.09, 0.03 - abs(canvas.x - x)), (236, 190, 110), 0.25, 0.01)
    for x in (-4.3, 4.3):
        finish.rotor(canvas, x, -1.2, 0.42, 0.32)
    canvas.solid(abs(canvas.whole(0.08)) - 0.08, dim(IRON, 1.2), 0.28)
    finish.louvres(canvas, canvas.box(0, 1.95, 2, 1.1, 0.04), 0.34, dim(STEEL, 0.9))
    finish.hazard(canvas, canvas.box(0, 2.36, 2, 0.26), period=0.4)
    return Prop("Barracks", "building", canvas, 3)


@cache
def lookout() -> Prop:
    canvas = Canvas("lookout", 4, 4)
    canvas.solid(canvas.whole(), TIMBER)
    planks = canvas.dice.uniform(0.75, 1.05, 32).astype(np.float32)
    canvas.shade(planks[np.floor(canvas.y / 0.4).astype(int)])
    canvas.groove(abs(repeat(canvas.y, 0.4)) - 0.016)
    canvas.solid(np.hypot(repeat(canvas.x, 1.4), repeat(canvas.y + 0.2, 0.4)) - 0.03, IRON, 0.12)
    finish.hazard(canvas, canvas.box(0, -1.86, 1.5, 0.28), period=0.4)
    finish.mottle(canvas, 0.09)
    return Prop("Watchtower", "floor", canvas)


@cache
def breastwork(length: float) -> Prop:
    canvas = Canvas(f"breastwork-{length:g}", length, 0.3)
    canvas.solid(canvas.whole(0, 0.03), SOOT, 0.02)
    span = length / round(length / 0.65)
    plates = rounded_box(repeat(canvas.x + length / 2 - span / 2, span), canvas.y, span - 0.04, 0.26, 0.03)
    canvas.solid(plates, dim(OLIVE, 1.25), 0.12, 0.06)
    finish.weather(canvas, -0.1)
    return Prop("Parapet", "wall", canvas, 0.6)
