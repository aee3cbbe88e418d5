"""Pipes, vats and engines."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import BONE, COPPER, IRON, OCHRE, SLUDGE, SOOT, STEEL, TEAL, name_of
from tools.terrain_art.prop import Prop, ring_of
from tools.terrain_art.spills import liquid
from tools.terrain_art.stencil import lettering


@cache
def pipes(length: float) -> Prop:
    canvas = Canvas(f"pipes-{length:g}", length, 0.875)
    joints = repeat(canvas.x + length / 2 - 0.13, (length - 0.26) / round(length / 1.5))
    canvas.solid(rounded_box(joints, canvas.y, 0.26, 0.875), IRON, 0.05)
    for y, radius, colour in ((-0.17, 0.23, TEAL), (0.25, 0.15, COPPER)):
        canvas.solid(abs(canvas.y - y) - radius, colour, 2 * radius, radius)
        canvas.solid(rounded_box(joints, canvas.y - y, 0.15, 2 * radius + 0.07), STEEL, 2 * radius + 0.04, 0.05)
        canvas.stain(between(abs(canvas.y - y), radius * 0.45, 0) * 0.3, BONE)
    finish.weather(canvas, 0.2)
    finish.valve(canvas, length * 0.12, -0.14, 0.27, 0.6)
    return Prop("Pipes", "wall", canvas, 0.7)


@cache
def vat(brew: Colour) -> Prop:
    canvas = Canvas(f"vat-{name_of(brew)}", 3.25, 3.25)
    rim = canvas.disc(0, 0, 1.6)
    canvas.solid(rim, STEEL, 0.3, 0.1)
    canvas.solid(np.maximum(abs(rim + 0.16) - 0.17, canvas.spokes(0, 0, 12) - 0.07), IRON, 0.34)
    finish.weather(canvas, 0.6)
    canvas.solid(rim + 0.32, brew, 0.1, 0.01)
    liquid(canvas, rim + 0.32, brew)
    arm = canvas.box(0, 0, 2.9, 0.26, 0.03)
    canvas.solid(arm, IRON, 0.4)
    finish.hazard(canvas, arm + 0.05, period=0.4)
    finish.hatch(canvas, 0, 0, 0.38, 0.45, STEEL)
    return Prop("Vat", "wall", canvas, 2.75, ring_of(12, 1.56))


@cache
def tank(colour: Colour) -> Prop:
    canvas = Canvas(f"tank-{name_of(colour)}", 3.25, 3.25)
    rim = canvas.disc(0, 0, 1.6)
    canvas.solid(rim, IRON, 0.05)
    canvas.solid(rim + 0.1, colour, 1.0, 0.9)
    canvas.shade(1.12 - 0.1 * canvas.disc(0, 0, 0) ** 2)
    canvas.groove(np.minimum(canvas.spokes(0, 0, 8), abs(rim + 0.55)) - 0.016, 0.03)
    canvas.paint(np.maximum(abs(rim + 0.42) - 0.03, canvas.spokes(0, 0, 40) - 0.03), SOOT)
    finish.weather(canvas, 0.5)
    canvas.solid(canvas.line([(0.3, 0.3), (1.03, 1.03)], 0.12), COPPER, 1.15, 0.12)
    finish.hatch(canvas, 0, 0, 0.55, 1.1, STEEL)
    return Prop("Storage tank", "wall", canvas, 2.75, ring_of(12, 1.56))


@cache
def generator() -> Prop:
    canvas = Canvas("generator", 3, 1.75)
    canvas.solid(canvas.whole(0, 0.08), IRON, 0.1)
    finish.hazard(canvas, canvas.whole(0.03), period=0.4)
    canvas.solid(canvas.box(-0.55, 0, 1.6, 1.45, 0.12), OCHRE, 0.4, 0.12)
    canvas.solid(canvas.box(0.8, 0, 1.15, 1.45, 0.05), dim(STEEL, 0.7), 0.3, 0.06)
    coils = rounded_box(repeat(canvas.x, 0.17), canvas.y + 0.2, 0.14, 0.85, 0.06)
    canvas.solid(np.maximum(coils, abs(canvas.x - 0.77) - 0.51), COPPER, 0.42, 0.07)
    finish.weather(canvas, 0.25)
    finish.rotor(canvas, -0.55, 0, 0.56, 0.42)
    canvas.solid(canvas.box(0.8, 0.47, 0.85, 0.3), SOOT, 0.34, 0.02)
    for x, colour in ((0.55, SLUDGE), (0.8, (120, 230, 255)), (1.05, (255, 90, 60))):
        canvas.paint(canvas.disc(x, 0.47, 0.07), colour)
    return Prop("Generator", "wall", canvas, 1.8)


@cache
def boiler() -> Prop:
    canvas = Canvas("boiler", 4.5, 2)
    canvas.solid(canvas.whole(0, 0.1), dim(IRON, 0.9), 0.05)
    finish.bolts(canvas, finish.corners(2.08, 0.83), 0.05, 0.07)
    drum = canvas.whole(0.06, 0.75)
    canvas.solid(drum, (178, 104, 66), 0.95, 0.9)
    canvas.stain(coverage(drum) * between(abs(canvas.y), 0.5, 0) * 0.22, BONE)
    straps = np.maximum(drum, abs(abs(canvas.x) - 1.25) - 0.09)
    canvas.paint(straps, STEEL)
    canvas.relief += coverage(straps) * 0.04
    canvas.paint(lettering(canvas, "B7", -0.55, 0, 0.6), BONE, 0.4)
    finish.weather(canvas, 0.35)
    canvas.solid(canvas.disc(0.55, 0, 0.46), IRON, 1.2, 0.08)
    canvas.solid(canvas.disc(0.55, 0, 0.31), (255, 130, 40), 1.15, 0.01)
    canvas.paint(np.maximum(canvas.disc(0.55, 0, 0.32), abs(repeat(canvas.x, 0.14)) - 0.025), SOOT)
    finish.valve(canvas, -1.7, 0, 0.25, 1.0)
    return Prop("Boiler", "wall", canvas, 2.4)


@cache
def fan() -> Prop:
    canvas = Canvas("fan", 1.5, 1.5)
    canvas.solid(canvas.whole(0, 0.08), STEEL, 0.2, 0.08)
    finish.bolts(canvas, finish.corners(0.58, 0.58), 0.2)
    finish.weather(canvas, 0.3)
    finish.rotor(canvas, 0, 0, 0.6, 0.2)
    return Prop("Extractor fan", "wall", canvas, 0.9)
