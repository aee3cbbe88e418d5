"""Flat marks and light fittings. None of them has any effect on the rules."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import BONE, CONCRETE, IRON, RUST, SOOT, STEEL, YELLOW, name_of
from tools.terrain_art.prop import Prop
from tools.terrain_art.stencil import lettering, width_of


@cache
def sign(text: str, tall: float, colour: Colour = BONE) -> Prop:
    canvas = Canvas(f"sign-{text.lower().replace(' ', '-')}", np.ceil(width_of(text, tall)), np.ceil(tall + 0.1))
    return _worn_paint(canvas, "Stencil", lettering(canvas, text, 0, 0, tall), colour)


@cache
def road_line(length: float, dashed: bool = False) -> Prop:
    canvas = Canvas(f"line-{length:g}{'-dashed' * dashed}", length, 0.25)
    line = abs(canvas.y) - 0.08
    if dashed:
        return _worn_paint(canvas, "Road line", np.maximum(line, abs(repeat(canvas.x, 2.4)) - 0.65), BONE)
    return _worn_paint(canvas, "Road line", line, YELLOW)


@cache
def stripes(width: float, depth: float) -> Prop:
    canvas = Canvas(f"stripes-{width:g}x{depth:g}", width, depth)
    return _worn_paint(canvas, "Hazard stripes", abs(repeat(canvas.x + canvas.y, 0.9)) - 0.23, YELLOW)


@cache
def bay(width: float, depth: float) -> Prop:
    canvas = Canvas(f"bay-{width:g}x{depth:g}", width, depth)
    return _worn_paint(canvas, "Loading bay", abs(canvas.whole(0.1)) - 0.06, YELLOW)


@cache
def parking(width: float, depth: float) -> Prop:
    """A darkened bay, open at the top edge, with a stop line along the bottom."""
    canvas = Canvas(f"parking-{width:g}x{depth:g}", width, depth)
    canvas.wash(coverage(canvas.whole()) * 0.17, SOOT)
    lines = np.minimum(width / 2 - 0.22 - abs(canvas.x), depth / 2 - 0.45 - canvas.y)
    canvas.wash(coverage(lines), (255, 214, 72))
    finish.hazard(canvas, depth / 2 - 0.45 - canvas.y, (255, 214, 72), period=0.8)
    canvas.fade(0.35 + 0.6 * between(canvas.noise(0.6, 0.95), -1.8, -0.3))
    return Prop("Parking bay", "decal", canvas)


@cache
def arrow() -> Prop:
    canvas = Canvas("arrow", 2.5, 1.25)
    head = canvas.polygon([(0.2, -0.55), (1.2, 0), (0.2, 0.55)])
    return _worn_paint(canvas, "Arrow", np.minimum(head, canvas.box(-0.45, 0, 1.5, 0.32)), BONE)


@cache
def skull(colour: Colour) -> Prop:
    canvas = Canvas(f"skull-{name_of(colour)}", 2.5, 2.5)
    mirror = abs(canvas.x)
    head = np.minimum(canvas.disc(0, -0.15, 0.62), canvas.box(0, 0.45, 0.7, 0.55, 0.1))
    eyes = np.hypot(mirror - 0.26, canvas.y + 0.05) - 0.18
    teeth = np.maximum(abs(repeat(canvas.x, 0.2)) - 0.025, 0.48 - canvas.y)
    holes = np.minimum.reduce([eyes, teeth, canvas.polygon([(0, 0.13), (0.1, 0.34), (-0.1, 0.34)])])
    ring = abs(canvas.disc(0, 0, 1.1)) - 0.07
    return _worn_paint(canvas, "Gang mark", np.minimum(np.maximum(head, -holes), ring), colour)


def _worn_paint(canvas: Canvas, name: str, shape: Field, colour: Colour) -> Prop:
    canvas.wash(coverage(shape) * (0.12 + 0.62 * between(canvas.noise(0.6, 0.95), -1.4, 0.1)), colour)
    return Prop(name, "decal", canvas)


@cache
def oil(variant: int) -> Prop:
    canvas = Canvas(f"oil-{variant}", 3, 3)
    puddle = canvas.disc(0, 0, 0.7) + 0.26 * canvas.noise(0.7, 1.9)
    canvas.wash(between(puddle, 0.5, -0.1) * 0.3, dim(RUST, 0.5))
    canvas.wash(between(puddle, 0.03, -0.05) * 0.55, (20, 24, 34))
    canvas.stain(between(abs(puddle + 0.22), 0.1, 0) * 0.22, (84, 120, 150))
    canvas.fade(between(canvas.disc(0, 0, 1.5), 0, -0.3))
    return Prop("Oil stain", "decal", canvas)


@cache
def skid() -> Prop:
    canvas = Canvas("skid", 9, 2)
    bend = canvas.y + 0.5 - canvas.x**2 * 0.05
    marks = coverage(abs(abs(bend) - 0.3) - 0.1) * between(abs(canvas.x), 4.5, 1.5)
    canvas.wash(marks * (0.2 + 0.3 * between(canvas.noise(0.4, 0.9), -1, 1)), SOOT)
    return Prop("Tyre marks", "decal", canvas)


@cache
def tracks(length: float, gauge: float, bend: float = 0.0, *, tyres: bool = False) -> Prop:
    """Two ruts along x, whose ends swing `bend` inches toward +y."""
    name = "tyres" if tyres else "tracks"
    canvas = Canvas(f"{name}-{length:g}-{gauge:g}-{bend:g}", length, np.ceil(gauge * 1.2 + bend + 1.2))
    curve = bend / (length / 2) ** 2
    slope = 2 * curve * canvas.x
    aside = (canvas.y + bend / 2 - curve * canvas.x**2) / np.sqrt(1 + slope**2)
    rut, half = abs(abs(aside) - gauge / 2), 0.13 if tyres else gauge * 0.09
    along = canvas.x + aside * slope
    links = abs(repeat(along + rut * 0.5, 0.14 if tyres else 0.27)) - (0.04 if tyres else 0.075)
    canvas.wash(between(rut, half + 0.1, half - 0.05) * 0.2, (62, 48, 34))
    canvas.wash(coverage(np.maximum(rut - half, links)) * 0.42, (44, 34, 26))
    canvas.fade(between(abs(canvas.x), length / 2, length / 4) * between(canvas.noise(1.5, 1.4), -2.2, 0.6))
    return Prop("Tyre marks" if tyres else "Track marks", "decal", canvas)


@cache
def litter(variant: int) -> Prop:
    canvas = Canvas(f"litter-{variant}", 3, 3)
    dice = canvas.dice
    for index in range(26):
        x, y = np.clip(dice.normal(0, 0.6, 2), -1.3, 1.3)
        scrap = canvas.box(x, y, dice.uniform(0.06, 0.24), dice.uniform(0.05, 0.12), 0.01, dice.uniform(0, 180))
        canvas.wash(between(scrap, 0.06, 0) * 0.4, SOOT)
        canvas.solid(scrap, dim((CONCRETE, RUST, STEEL, CONCRETE)[index % 4], dice.uniform(0.8, 1.15)), 0.02, 0.015)
    return Prop("Litter", "decal", canvas)


@cache
def cables(variant: int) -> Prop:
    canvas = Canvas(f"cables-{variant}", 6, 1.5)
    for colour in ((44, 46, 52), (150, 66, 44), (52, 58, 62)):
        pace, phase = canvas.dice.uniform(0.9, 1.9), canvas.dice.uniform(0, 6)
        path = np.sin(canvas.x * pace + phase) * 0.5 * np.cos(canvas.x * np.pi / 6)
        canvas.solid(np.maximum(abs(canvas.y - path) - 0.05, abs(canvas.x) - 2.8), colour, 0.04, 0.03)
    canvas.solid(np.minimum(canvas.box(-2.8, 0, 0.3, 0.36), canvas.box(2.8, 0, 0.3, 0.36)), IRON, 0.06)
    return Prop("Cables", "decal", canvas)


@cache
def manhole() -> Prop:
    canvas = Canvas("manhole", 1.5, 1.5)
    cover = canvas.disc(0, 0, 0.7)
    canvas.solid(cover, (100, 98, 96), 0.03, 0.02)
    canvas.groove(abs(cover + 0.1) - 0.02, 0.02, 0.7)
    finish.grating(canvas, cover + 0.2, 0.17)
    finish.weather(canvas, 0.6)
    return Prop("Manhole", "decal", canvas)


@cache
def lamp(colour: Colour) -> Prop:
    """A caged strip light, set flush in the floor."""
    canvas = Canvas(f"lamp-{name_of(colour)}", 0.75, 0.375)
    canvas.solid(canvas.whole(0, 0.08), dim(IRON, 0.7), 0.05)
    tube = canvas.box(0, 0, 0.58, 0.2, 0.08)
    canvas.paint(tube, colour)
    canvas.paint(tube + 0.05, (255, 252, 240))
    canvas.paint(np.maximum(tube, abs(repeat(canvas.x + 0.1, 0.2)) - 0.012), IRON)
    return Prop("Lamp", "lamp", canvas, properties={"colour": hex_of(colour), "radius": 6.5, "strength": 1.0})


def hex_of(colour: Colour) -> str:
    return "#ff" + "".join(f"{round(level):02x}" for level in colour)
