"""The land of the Ash Wastes: ash, dunes, crags and ledges."""

import math
from functools import cache

import numpy as np

from game.core.space import Outline
from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import BONE, SOOT
from tools.terrain_art.prop import Prop
from tools.terrain_art.wilds import lump

ASH: Colour = (166, 160, 152)
PALE_ASH: Colour = (200, 196, 190)
_STONE: Colour = (148, 104, 80)
_CAPROCK: Colour = (164, 128, 100)


def ash(key: str = "ash", width: int = 18, depth: int = 16) -> Canvas:
    canvas = Canvas(key, width, depth, tiles=True)
    canvas.solid(canvas.whole(-1), ASH)
    loose = between(canvas.noise(3, 2.0), -0.7, 0.8)
    canvas.stain((1 - loose) * 0.3, (142, 132, 122))
    canvas.shade(1 + 0.06 * loose * _ripples(canvas, 0.5))
    canvas.shade(1 - 0.2 * between(abs(canvas.noise(0.35, 2.6)), 0.1, 0.02) * between(loose, 0.2, 0))
    cinders = between(canvas.noise(0.07, 2.4) - 0.6 * loose, 2.4, 2.7)
    canvas.stain(cinders * 0.6, (88, 78, 74))
    finish.mottle(canvas, 0.02)
    return canvas


def _ripples(canvas: Canvas, pitch: float) -> Field:
    """From -1 to 1, across a wind from the north-west."""
    phase = math.tau * (canvas.x + canvas.y / 2) / pitch + 3.2 * canvas.noise(1.1, 3.0)
    return np.asarray(np.sin(phase + 0.6 * np.sin(phase)), np.float32)


@cache
def dune(width: float, depth: float) -> Prop:
    """Its lee is painted in shade, so it is never turned."""
    canvas = Canvas(f"dune-{width:g}x{depth:g}", width, depth)
    outline = lump(canvas, 9, 0.35)
    foot = canvas.polygon(outline) + 0.13 * canvas.noise(0.9, 2.6)
    canvas.wash(between(foot, 0.34, -0.05) * 0.25, (104, 98, 98))
    canvas.wash(between(foot, 0.18, -0.2), PALE_ASH)
    along, across = canvas.turned(0, 0, 52)
    sway = 0.4 * np.sin(across * 0.9 + canvas.dice.uniform(0, 6)) + 0.04 * across**2
    past_crest = repeat(along - sway + 0.07 * canvas.noise(1, 3) + 0.9, 2.9)
    body = between(foot, 0.05, -0.6)
    lee = between(past_crest, -0.02, 0.04) * between(past_crest, 1.35, 0.2) * body
    canvas.shade(1 + 0.1 * between(past_crest, -1.4, 0) * (past_crest < 0) * body)
    canvas.shade(1 + 0.085 * _ripples(canvas, 0.27) * (1 - lee) * between(foot, 0.1, -0.2))
    canvas.stain(lee * 0.78, (112, 108, 114))
    finish.mottle(canvas, 0.015)
    canvas.fade(between(canvas.whole(), 0, -0.15))
    return Prop("Ash dune", "difficult", canvas, 0, outline)


@cache
def drift(variant: int) -> Prop:
    canvas = Canvas(f"ash-drift-{variant}", 7, 3)
    heap = np.hypot(canvas.x / 3.5, canvas.y / 1.5)
    ripples = _ripples(canvas, 0.4)
    cover = between(heap + 0.13 * canvas.noise(0.8, 1.5) + 0.06 * ripples, 0.85, 0.3) * between(heap, 1, 0.8)
    canvas.wash(cover, ASH)
    canvas.shade(1 + 0.04 * ripples)
    return Prop("Blown ash", "decal", canvas)


@cache
def stain(colour: Colour) -> Prop:
    """Soft enough to be scaled up across many inches."""
    canvas = Canvas(f"stain-{round(colour[0])}", 5, 3)
    heap = np.hypot(canvas.x / 2.5, canvas.y / 1.5)
    canvas.wash(between(heap + 0.2 * canvas.noise(0.8, 1.3), 0.9, 0.1) * between(heap, 1, 0.7) * 0.42, colour)
    return Prop("Stained ash", "decal", canvas)


@cache
def scree(variant: int) -> Prop:
    canvas = Canvas(f"scree-{variant}", 3.5, 3.5)
    for _ in range(22):
        x, y = np.clip(canvas.dice.normal(0, 0.75, 2), -1.5, 1.5)
        size = canvas.dice.uniform(0.25, 0.52) ** 2
        stone = canvas.box(x, y, size * 1.3, size, size / 3, canvas.dice.uniform(0, 180))
        canvas.wash(between(stone, 0.07, 0) * 0.35, SOOT)
        canvas.solid(stone, dim(_STONE, canvas.dice.uniform(0.8, 1.2)), 0.04, 0.04)
    return Prop("Scree", "decal", canvas)


@cache
def bones() -> Prop:
    canvas = Canvas("bones", 4, 2)
    ribs = abs(repeat(canvas.x + 0.5 * canvas.y**2, 0.3)) - 0.05
    cage = np.maximum(ribs, (np.hypot((canvas.x + 0.1) / 1.15, canvas.y / 0.75) - 1) * 0.7)
    spine = canvas.line([(-1.85, 0.45), (-1.3, 0.05), (0, 0), (1.2, 0)], 0.06)
    skull = canvas.polygon([(1.15, -0.27), (1.45, -0.27), (1.85, -0.08), (1.85, 0.08), (1.45, 0.27), (1.15, 0.27)])
    whole = np.minimum.reduce([cage, spine, skull - 0.04])
    canvas.wash(between(whole, 0.1, 0) * 0.45, SOOT)
    canvas.solid(whole, dim(BONE, 1.12), 0.04, 0.03)
    canvas.paint(np.hypot(canvas.x - 1.42, abs(canvas.y) - 0.15) - 0.075, SOOT)
    return Prop("Bones", "decal", canvas)


@cache
def crag(width: float, depth: float, tall: float) -> Prop:
    canvas = Canvas(f"crag-{width:g}x{depth:g}", width, depth)
    outline = lump(canvas, 6, 0.06)
    edge = canvas.polygon(outline) + 0.025 * canvas.noise(0.3, 2) - 0.04
    canvas.solid(edge, _CAPROCK, 0.1)
    _cliff(canvas, edge, min(width, depth) * 0.3)
    finish.mottle(canvas, 0.06)
    return Prop("Rock", "wall", canvas, tall, outline)


@cache
def ledge(width: float, depth: float, tall: float) -> Prop:
    """The middle of each side is straight, for a ramp or a ladder to meet."""
    canvas = Canvas(f"ledge-{width:g}x{depth:g}", width + 1, depth + 1)
    outline = _chamfered(canvas, width / 2, depth / 2)
    sheer = canvas.polygon(outline)
    edge = sheer + 0.17 * np.tanh(canvas.noise(0.8, 2.2)) - 0.1
    talus = sheer + 0.12 * canvas.noise(0.25, 1.6)
    canvas.wash(between(talus, 0.42, 0.15) * between(sheer, 0.5, 0.35) * 0.8, dim(_STONE, 0.85))
    canvas.solid(edge, _CAPROCK, 0.1)
    top = between(edge, -0.5, -1.0)
    beds = canvas.noise(2.2, 2.3)
    canvas.shade(1 + 0.05 * np.floor(beds * 1.3) * top)
    canvas.relief += 0.03 * np.floor(beds * 1.3) * top
    canvas.shade(1 - 0.35 * between(abs(canvas.noise(1.2, 2.2)), 0.05, 0.01) * between(beds, 0.6, -0.4))
    canvas.stain(between(canvas.noise(1.6, 1.6) + 0.25 * _ripples(canvas, 0.3), 0.4, 1.8) * top * 0.6, PALE_ASH)
    _cliff(canvas, edge, 0.75)
    finish.mottle(canvas, 0.04)
    return Prop("Rock ledge", "building", canvas, tall, outline)


def _chamfered(canvas: Canvas, reach_x: float, reach_y: float) -> Outline:
    corners = []
    for east, south in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        cut_x, cut_y = canvas.dice.uniform((1.3, 0.8), (2.6, 1.4))
        pair = [(east * (reach_x - cut_x), south * reach_y), (east * reach_x, south * (reach_y - cut_y))]
        corners += pair if east != south else pair[::-1]
    return tuple(corners)


def _cliff(canvas: Canvas, edge: Field, reach: float) -> None:
    """Strata that step up, and pale, from the edge inward."""
    for step in range(3):
        lip = edge + reach * (step + 1) / 3 + 0.16 * reach * canvas.noise(0.5, 2.2)
        below = 1 - coverage(lip)
        canvas.stain(below * 0.36, dim(_STONE, 0.72))
        canvas.relief += 0.07 * between(lip, 0.04, -0.04)


@cache
def slope(width: float, length: float, tall: float) -> Prop:
    """Packed rubble and planks, rising toward the picture's top."""
    canvas = Canvas(f"slope-{width:g}x{length:g}", width, length)
    edge = canvas.whole(0.04) + 0.03 * canvas.noise(0.3, 2)
    canvas.solid(edge, _CAPROCK, 0.1, 0.1)
    canvas.stain(between(canvas.y, -length / 2, length / 2) * 0.85, ASH)
    sleepers = np.maximum(abs(repeat(canvas.y, 0.55)) - 0.09, abs(canvas.x) - width / 2 + 0.4)
    canvas.solid(sleepers + 0.012 * canvas.noise(0.3, 2), (112, 84, 60), 0.14, 0.03)
    canvas.stain(between(abs(canvas.x), width / 2 - 0.4, width / 2 - 0.15) * 0.8, dim(_STONE, 0.75))
    finish.mottle(canvas, 0.07)
    return Prop("Slope", "ramp", canvas, tall)
