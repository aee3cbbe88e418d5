"""Open country: dirt, mud, scrub, rocks and what was left to rust."""

import math
from functools import cache

import numpy as np

from game.core.space import Outline
from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, coverage, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import DIRT, IRON, OLIVE, SOOT
from tools.terrain_art.prop import Prop


def dirt() -> Canvas:
    canvas = Canvas("dirt", 16, 16, tiles=True)
    canvas.solid(canvas.whole(-1), DIRT)
    canvas.stain(between(canvas.noise(2, 1.3), -0.5, 2) * 0.4, (152, 120, 88))
    dried = between(abs(canvas.noise(0.35, 2.6)), 0.1, 0.02) * between(canvas.noise(2, 1.8), 0.6, 1.4)
    canvas.shade(1 - 0.25 * dried)
    gravel = between(canvas.noise(0.07, 2.4) + 0.35 * canvas.noise(1.5, 2), 2.4, 2.7)
    canvas.stain(gravel * 0.7, (226, 214, 192))
    canvas.relief += 0.025 * gravel + 0.006 * canvas.noise(0.3, 1.6)
    finish.mottle(canvas, 0.04)
    return canvas


@cache
def drift(variant: int) -> Prop:
    """Dirt that has blown over the edge of the concrete."""
    canvas = Canvas(f"drift-{variant}", 7, 3)
    heap = np.hypot(canvas.x / 3.5, canvas.y / 1.5)
    canvas.wash(between(heap + 0.17 * canvas.noise(0.7, 1.1), 0.8, 0.35) * between(heap, 1, 0.8), dim(DIRT, 0.95))
    finish.mottle(canvas, 0.05)
    return Prop("Dirt", "decal", canvas)


@cache
def scrub(variant: int) -> Prop:
    canvas = Canvas(f"scrub-{variant}", 4, 4)
    dice = canvas.dice
    bed = canvas.disc(0, 0, 0)
    canvas.wash(between(bed + 0.4 * canvas.noise(0.5, 1.0), 1.7, 0.2) * between(bed, 2, 1.5) * 0.55, (104, 104, 58))
    for _ in range(9):
        x, y = np.clip(dice.normal(0, 0.75, 2), -1.45, 1.45)
        size, reach = dice.uniform(0.16, 0.44), canvas.disc(x, y, 0)
        canvas.wash(between(reach, size * 1.15, 0) * 0.7, (44, 44, 26))
        angle = np.arctan2(canvas.y - y, canvas.x - x) + reach * dice.uniform(-1.5, 1.5)
        lengths = dice.uniform(0.35, 1, 40)[np.rint(angle / (math.tau / 19)).astype(int) % 19] * size
        blades = np.maximum(reach * abs(repeat(angle, math.tau / 19)) - 0.016, reach - lengths)
        colour = ((150, 156, 78), (196, 180, 104), (116, 134, 70))[dice.integers(3)]
        canvas.wash(coverage(blades) * between(reach, -0.05, size * 0.5), colour)
    return Prop("Scrub", "decal", canvas)


@cache
def mud(width: float, depth: float) -> Prop:
    canvas = Canvas(f"mud-{width:g}x{depth:g}", width, depth)
    outline = lump(canvas, 8, 0.4)
    shore = canvas.polygon(outline) + 0.09 * canvas.noise(0.6, 1.8)
    canvas.wash(between(shore, 0.45, 0) * 0.55, (104, 76, 50))
    canvas.wash(between(shore, 0.06, -0.06), (112, 84, 58))
    churn = canvas.noise(0.5, 2.1)
    canvas.relief += 0.03 * churn * between(shore, 0.1, -0.2)
    finish.mottle(canvas, 0.09)
    water = canvas.noise(1.3, 2.4) * 0.3 + 0.05 * churn + np.maximum(shore, -0.7) * 0.8 + 0.58
    canvas.solid(water, (146, 144, 132), -0.02, 0.01)
    canvas.stain(coverage(water) * between(water, -0.3, 0) * 0.7, (62, 54, 44))
    canvas.fade(between(canvas.whole(), 0, -0.2))
    return Prop("Mud", "difficult", canvas, 0, outline)


@cache
def rock(width: float, depth: float, tall: float) -> Prop:
    canvas = Canvas(f"rock-{width:g}x{depth:g}", width, depth)
    outline = lump(canvas, 7, 0.03)
    edge = canvas.polygon(outline) + 0.02 * canvas.noise(0.3, 2) - 0.02
    canvas.solid(edge, (184, 160, 130), 0.1)
    # The lowest of a few tilted planes makes flat faces.
    planes = [canvas.turned(0, 0, turn)[0] * canvas.dice.uniform(0.3, 1.3) for turn in range(10, 360, 62)]
    faces = np.minimum.reduce([-edge * 1.7, *(0.45 + plane * 0.6 for plane in planes)])
    canvas.relief += np.maximum(faces, 0) * 1.1 + 0.014 * canvas.noise(0.3, 1.7)
    canvas.shade(1 - 0.4 * between(abs(canvas.noise(1.2, 2.2)), 0.06, 0.01))
    canvas.stain(between(canvas.noise(0.5, 1.1), 0.9, 1.5) * 0.5, (132, 134, 78))
    finish.mottle(canvas, 0.08)
    return Prop("Rock", "wall", canvas, tall, outline)


@cache
def wreck(variant: int) -> Prop:
    """A lorry, stripped long ago."""
    canvas = Canvas(f"wreck-{variant}", 4, 2)
    canvas.solid(canvas.box(0, 0, 3.9, 1.5, 0.1), SOOT, 0.02)
    for x in (-1.45, -0.6, 1.3):
        canvas.solid(rounded_box(canvas.x - x, abs(canvas.y) - 0.8, 0.75, 0.4, 0.1), dim(IRON, 0.6), 0.1, 0.08)
    bed = canvas.box(-0.8, 0, 2.35, 1.66, 0.04)
    canvas.solid(bed, dim(OLIVE, 0.8), 0.16)
    canvas.groove(np.maximum(bed, abs(repeat(canvas.y, 0.24)) - 0.02))
    canvas.solid(abs(bed + 0.06) - 0.06, OLIVE, 0.3)
    canvas.solid(canvas.box(1.55, 0, 0.9, 1.3, 0.15), OLIVE, 0.25, 0.1)
    canvas.solid(canvas.box(0.9, 0, 0.9, 1.7, 0.14), dim(OLIVE, 1.15), 0.4, 0.1)
    finish.weather(canvas, 1.0)
    canvas.groove(rounded_box(canvas.x - 1.2, abs(canvas.y) - 0.36, 0.2, 0.62, 0.04), 0.08, 0.85)
    canvas.groove(canvas.disc(-1, 0.3 - 0.5 * variant, 0.4) + 0.1 * canvas.noise(0.3, 1.8), 0.1, 0.8)
    return Prop("Old wreck", "wall", canvas, 1.5)


def lump(canvas: Canvas, corners: int, margin: float) -> Outline:
    reach_x, reach_y = (length / 2 - margin for length in canvas.size)
    angles = math.tau * (np.arange(corners) + canvas.dice.uniform(-0.2, 0.2, corners)) / corners
    spokes = zip(angles, canvas.dice.uniform(0.86, 1, corners), strict=True)
    return tuple((reach_x * part * math.cos(angle), reach_y * part * math.sin(angle)) for angle, part in spokes)
