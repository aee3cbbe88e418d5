"""Containers, crates and barrels."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat, rounded_box
from tools.terrain_art.palette import (
    BLUE,
    BONE,
    GREEN,
    IRON,
    OCHRE,
    OLIVE,
    RED,
    SOOT,
    STEEL,
    TEAL,
    TIMBER,
    YELLOW,
    name_of,
)
from tools.terrain_art.prop import Prop
from tools.terrain_art.stencil import lettering

_DRUMS = [(RED, RED, OCHRE, RED), (OCHRE, IRON, YELLOW, OCHRE), (BLUE, TEAL, BLUE, STEEL)]


@cache
def container(colour: Colour) -> Prop:
    canvas = Canvas(f"container-{name_of(colour)}", 5, 2.25)
    canvas.solid(canvas.whole(0, 0.04), colour, 0.2, 0.06)
    canvas.groove(canvas.whole(0.15), 0.04, 0.14)
    ribs = np.maximum(rounded_box(repeat(canvas.x, 0.34), canvas.y, 0.2, 1.8, 0.06), canvas.whole(0.26))
    canvas.solid(ribs, dim(colour, 1.08), 0.21, 0.04)
    code = f"{canvas.dice.choice(['GLD', 'ORE', 'H2O', 'VAT', 'KRV'])}-{canvas.dice.integers(10, 99)}"
    canvas.paint(lettering(canvas, code, -0.35, 0, 0.72), BONE, 0.45)
    canvas.paint(canvas.box(1.8, 0, 0.34, 1.8), BONE, 0.6)
    canvas.solid(rounded_box(abs(canvas.x) - 2.34, abs(canvas.y) - 0.985, 0.32, 0.28, 0.03), IRON, 0.25)
    finish.weather(canvas, 0.5)
    return Prop("Cargo container", "wall", canvas, 2.5)


@cache
def crate(colour: Colour) -> Prop:
    canvas = Canvas(f"crate-{name_of(colour)}", 1.25, 1.25)
    _crate(canvas, 0, 0, 1.25, 0, colour, 0.2)
    finish.mottle(canvas, 0.08)
    return Prop("Crate", "debris", canvas, 1.25)


@cache
def crates() -> Prop:
    canvas = Canvas("crates", 2.25, 2.25)
    for (x, y), colour in zip(finish.corners(0.56, 0.56), (TIMBER, GREEN, dim(TIMBER, 0.8), TIMBER), strict=True):
        _crate(canvas, x, y, 1.1, 0, dim(colour, 0.85), 0.15)
    _crate(canvas, 0.08, -0.05, 1.15, 22, dim(TIMBER, 1.12), 0.45)
    finish.mottle(canvas, 0.08)
    return Prop("Crate stack", "wall", canvas, 1.9)


def _crate(canvas: Canvas, x: float, y: float, side: float, turn: float, colour: Colour, top: float) -> None:
    across, along = canvas.turned(x, y, turn)
    lid = rounded_box(across, along, side, side, 0.03)
    canvas.solid(lid, dim(colour, 0.8), top)
    canvas.groove(np.maximum(lid, abs(repeat(along, side / 5)) - 0.01), 0.02)
    canvas.solid(np.maximum(lid, abs(across - along) - 0.1), colour, top + 0.03, 0.02)
    canvas.solid(abs(lid + 0.075) - 0.075, colour, top + 0.05, 0.025)
    canvas.solid(np.maximum(lid, side / 2 - 0.2 - np.minimum(abs(across), abs(along))), IRON, top + 0.06, 0.02)


@cache
def barrels(variant: int) -> Prop:
    canvas = Canvas(f"barrels-{variant}", 1.75, 1.75)
    canvas.solid(canvas.whole(0, 0.04), dim(TIMBER, 0.6), 0.04)
    canvas.groove(abs(repeat(canvas.x, 0.25)) - 0.03)
    centres = finish.corners(0.42, 0.42)
    for (x, y), colour in zip(centres, _DRUMS[variant], strict=True):
        drum = canvas.disc(x, y, 0.4)
        canvas.solid(drum, colour, 0.2, 0.05)
        canvas.groove(drum + 0.075, 0.04, 0.14)
        canvas.shade(1 - 0.25 * coverage(abs(drum + 0.22) - 0.012))
        canvas.solid(canvas.disc(x + 0.17, y + canvas.dice.uniform(-0.12, 0.12), 0.06), STEEL, 0.2, 0.02)
        canvas.paint(canvas.disc(x - 0.18, y, 0.03), SOOT)
    finish.weather(canvas, 0.45)
    return Prop("Barrels", "debris", canvas, 1.3)


@cache
def ammo_box() -> Prop:
    canvas = Canvas("ammo-box", 1.8, 1)
    canvas.solid(canvas.whole(0, 0.05), OLIVE, 0.2, 0.06)
    canvas.groove(abs(canvas.whole(0.12)) - 0.012)
    canvas.solid(rounded_box(abs(canvas.x) - 0.62, canvas.y, 0.13, 1), IRON, 0.24, 0.02)
    canvas.paint(lettering(canvas, "HE", 0, 0, 0.48), YELLOW, 0.3)
    finish.weather(canvas, 0.05)
    return Prop("Shell crate", "debris", canvas, 0.8)
