"""A broken highway, and the traffic that died on it."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import BONE, CONCRETE, GREEN, IRON, RED, RUST, SOOT, STEEL, YELLOW, name_of
from tools.terrain_art.prop import Prop
from tools.terrain_art.stencil import lettering
from tools.terrain_art.wastes import ASH
from tools.terrain_art.wilds import lump

WIDTH = 9
STRETCH = 24
_TAR: Colour = (84, 82, 86)
_GLASS: Colour = (30, 40, 46)


@cache
def stretch(name: str, shift: float = 0.0) -> Prop:
    """It ends `shift` inches further south than it starts."""
    canvas = Canvas(f"highway-{name}", STRETCH, WIDTH + 2 + shift)
    part = canvas.x / STRETCH + 0.5
    slope = 6 * part * (1 - part) * shift / STRETCH
    aside = (canvas.y - shift * (part * part * (3 - 2 * part) - 0.5)) / np.sqrt(1 + slope**2)
    # The ends are left whole, so that stretches meet.
    decay = between(abs(canvas.x), STRETCH / 2, STRETCH / 2 - 1.5)
    rot, grit = canvas.noise(2.2, 1.75), canvas.noise(0.5, 0.95)
    verge = abs(aside) - WIDTH / 2
    canvas.wash(between(verge, 0.9, 0.1) * 0.5, (116, 106, 98))
    tar = verge + decay * (0.06 * grit + 0.55 * np.maximum(rot - 0.3, 0))
    canvas.solid(np.maximum(tar, (decay * rot - 2.3) * 0.3), _TAR, 0.06, 0.04)
    canvas.shade(1 - 0.1 * between(abs(repeat(aside + 1.1, 2.2)), 0.7, 0) * coverage(tar) + 0.035 * grit)
    paint = between(grit - 0.5 * rot, -1.3, 0.2) * coverage(tar + 0.05) * 0.85
    canvas.stain(coverage(abs(abs(aside) - 0.16) - 0.08) * paint, YELLOW)
    dashes = np.maximum(abs(abs(aside) - 2.1) - 0.06, abs(repeat(canvas.x + 1.5, 3)) - 0.7)
    canvas.stain(coverage(np.minimum(dashes, abs(verge + 0.45) - 0.07)) * paint * 0.8, BONE)
    for feature, width, where in ((2.2, 0.03, between(rot, -1.2, 0)), (0.4, 0.1, between(rot, 0.6, 1.4))):
        canvas.shade(1 - 0.6 * between(abs(canvas.noise(feature, 2.1)), width, width / 4) * where * coverage(tar))
    blown = (
        canvas.noise(2.5, 1.5) + 1.5 * between(verge, -2.5, 0) + 0.22 * np.sin(canvas.x * 13 + canvas.y * 7 + 4 * rot)
    )
    canvas.stain(between(blown, 1.0, 2.8) * decay * 0.9, ASH)
    return Prop("Highway", "decal", canvas)


@cache
def collapse(width: float, depth: float) -> Prop:
    canvas = Canvas("collapse", width, depth)
    outline = lump(canvas, 9, 0.4)
    rim = canvas.polygon(outline) + 0.12 * canvas.noise(0.5, 1.9)
    canvas.wash(between(rim, 0.35, 0) * 0.4, SOOT)
    canvas.solid(rim, (92, 76, 64), -0.1, 0.02)
    canvas.stain(between(rim, -0.7, 0) * coverage(rim) * 0.7, SOOT)
    dice = canvas.dice
    for index in range(60):
        turn, part = dice.uniform(0, 6.3), dice.uniform(0, 0.62) ** 0.5
        x, y, size = np.cos(turn) * part * width / 2, np.sin(turn) * part * depth / 2, 1.75 - index * 0.025
        across, along = canvas.turned(x, y, dice.uniform(0, 180))
        slab = np.maximum.reduce(
            [rounded_box(across, along, size, size * 0.7), (across + along) * 0.7 - size * 0.3, rim]
        )
        canvas.stain(between(slab, 0.14, 0) * 0.45, SOOT)
        canvas.solid(slab, dim(_TAR if index % 3 else CONCRETE, dice.uniform(0.85, 1.35)), dice.uniform(0, 0.06))
        canvas.shade(1 + 0.4 * coverage(slab) * across / size)
        if index % 7 == 1:
            canvas.paint(np.maximum(slab, abs(along) - 0.07), YELLOW)
    canvas.stain(between(canvas.noise(1.2, 1.4), 0.6, 2) * 0.6, ASH)
    finish.mottle(canvas, 0.06)
    canvas.fade(between(canvas.whole(), 0, -0.1))
    return Prop("Collapsed road", "difficult", canvas, 0, outline)


def _wheels(canvas: Canvas, axles: tuple[float, ...]) -> None:
    for x in axles:
        tyres = rounded_box(canvas.x - x, abs(canvas.y) - canvas.size[1] / 2 + 0.2, 0.7, 0.38, 0.1)
        canvas.solid(tyres, dim(IRON, 0.55), 0.08, 0.07)


def _abandon(canvas: Canvas) -> None:
    finish.weather(canvas, 0.95)
    canvas.stain(between(canvas.noise(1, 1.3) - canvas.y, 0.9, 2.4) * 0.7, ASH)


@cache
def car(colour: Colour) -> Prop:
    canvas = Canvas(f"car-{name_of(colour)}", 3.5, 1.7)
    _wheels(canvas, (-1.05, 1.1))
    canvas.solid(canvas.box(0, 0, 3.48, 1.3, 0.12), STEEL, 0.12)
    canvas.solid(canvas.box(0, 0, 3.3, 1.52, 0.25) + 0.012 * canvas.noise(0.4, 2), colour, 0.26, 0.16)
    canvas.groove(abs(canvas.box(-1.3, 0, 0.5, 1.1, 0.08)) - 0.012)
    _abandon(canvas)
    canvas.solid(canvas.box(-0.2, 0, 1.7, 1.26, 0.28), _GLASS, 0.3, 0.05)
    pillars = np.maximum(
        abs(abs(canvas.y) - 0.62 * abs(canvas.x + 0.22) - 0.08) - 0.04, canvas.box(-0.2, 0, 1.7, 1.26, 0.2)
    )
    canvas.solid(np.minimum(pillars, canvas.box(-0.26, 0, 1.0, 1.04, 0.12)), dim(colour, 1.15), 0.42, 0.07)
    canvas.groove(canvas.box(1.12, 0, 0.72, 0.95, 0.08), 0.1, 0.8)
    finish.louvres(canvas, canvas.box(1.1, 0, 0.5, 0.5, 0.04), 0.24, RUST)
    finish.weather(canvas, 0.4)
    return Prop("Car wreck", "wall", canvas, 1.1)


@cache
def tanker() -> Prop:
    canvas = Canvas("tanker", 7, 2.4)
    _wheels(canvas, (-2.8, -2.0, 0.7, 2.6))
    canvas.solid(canvas.box(0, 0, 6.9, 1.6, 0.1), dim(IRON, 0.6), 0.1)
    tank = canvas.box(-1, 0, 4.95, 2.2, 0.55)
    canvas.solid(tank, (206, 200, 186), 1.0, 0.9)
    canvas.paint(np.maximum(tank, abs(abs(canvas.y) - 0.66) - 0.1), RED, 0.4)
    canvas.groove(np.maximum(tank, abs(repeat(canvas.x, 1.1)) - 0.025))
    for x in (-2.7, 0.55):
        canvas.solid(canvas.disc(x, 0, 0.28), IRON, 1.1, 0.06)
    canvas.solid(canvas.box(3.0, 0, 0.98, 1.6, 0.2), RED, 0.3, 0.14)
    canvas.solid(canvas.box(2.2, 0, 1.2, 2.1, 0.16), dim(RED, 1.15), 0.5, 0.12)
    _abandon(canvas)
    canvas.groove(rounded_box(canvas.x - 2.62, abs(canvas.y) - 0.46, 0.24, 0.8, 0.04), 0.08, 0.85)
    rent = canvas.box(-1.1, 0.1, 1.4, 0.8, 0.4) + 0.12 * canvas.noise(0.3, 1.9)
    canvas.stain(between(rent, 0.6, 0) * 0.7, SOOT)
    canvas.groove(rent, 0.2, 0.8)
    return Prop("Tanker wreck", "wall", canvas, 2.4)


@cache
def bus() -> Prop:
    canvas = Canvas("bus", 7, 2.4)
    _wheels(canvas, (-2.3, 2.3))
    canvas.solid(canvas.whole(0.06, 0.3), dim(YELLOW, 0.88), 0.5, 0.3)
    canvas.groove(np.maximum(canvas.box(0, 0, 6, 1.4), abs(repeat(canvas.x, 0.5)) - 0.02), 0.02, 0.3)
    canvas.paint(lettering(canvas, "HIVE 9", 1.1, 0, 0.7), SOOT, 0.5)
    _abandon(canvas)
    canvas.paint(
        np.maximum(rounded_box(repeat(canvas.x, 0.7), abs(canvas.y) - 0.95, 0.55, 0.2), abs(canvas.x) - 3.1), _GLASS
    )
    canvas.paint(canvas.box(3.24, 0, 0.2, 1.7, 0.06), _GLASS)
    hole = canvas.box(-1.9, 0, 1.8, 1.2, 0.3) + 0.1 * canvas.noise(0.4, 1.9)
    canvas.groove(hole, 0.2, 0.85)
    canvas.solid(np.maximum(hole, abs(repeat(canvas.x, 0.5)) - 0.04), RUST, 0.45)
    return Prop("Bus wreck", "wall", canvas, 2.4)


@cache
def fallen_sign(text: str) -> Prop:
    canvas = Canvas(f"road-sign-{text.lower().replace(' ', '-')}", 4, 2.5)
    canvas.solid(rounded_box(abs(canvas.x) - 1.2, canvas.y - 0.2, 0.12, 2), IRON, 0.02)
    board = canvas.box(0, -0.45, 3.8, 1.4, 0.12)
    canvas.solid(board, dim(GREEN, 0.85), 0.06)
    canvas.paint(np.minimum(abs(board + 0.12) - 0.025, lettering(canvas, text, 0, -0.45, 0.6)), BONE, 0.3)
    finish.weather(canvas, 0.4)
    canvas.fade(between(canvas.x + canvas.y + 0.3 * canvas.noise(0.6, 1.4), 2.1, 1.2))
    return Prop("Fallen sign", "decal", canvas)
