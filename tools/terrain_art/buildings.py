"""Solid buildings, one storey tall. Everything painted on a roof is flush, so that it can be walked on."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import BONE, CONCRETE, IRON, RUST, SOOT, STEEL, YELLOW
from tools.terrain_art.prop import Prop, ring_of
from tools.terrain_art.stencil import lettering


@cache
def blockhouse(name: str, width: float, depth: float, label: str, colour: Colour) -> Prop:
    canvas = Canvas(name.lower().replace(" ", "-"), width, depth)
    canvas.solid(canvas.whole(), colour)
    sheets = canvas.dice.uniform(0.82, 1.1, (16, 16)).astype(np.float32)
    canvas.shade(sheets[np.rint(canvas.x / 1.5).astype(int), np.rint(canvas.y / 2.6).astype(int)])
    ribs = np.cos(canvas.x * np.pi * 8)
    canvas.relief += 0.014 * ribs
    canvas.shade(1 + 0.06 * ribs)
    canvas.groove(np.minimum(abs(repeat(canvas.x + 0.75, 1.5)), abs(repeat(canvas.y + 1.3, 2.6))) - 0.018)
    canvas.paint(lettering(canvas, label, 0, 0.1, 1.15), BONE, 0.45)
    finish.weather(canvas, 0.55)
    _skylight(canvas, width * 0.14, -depth * 0.27)
    finish.louvres(canvas, canvas.box(-width * 0.24, depth * 0.27, 1.5, 0.7, 0.05), 0.14, STEEL)
    finish.hatch(canvas, width * 0.08, depth * 0.27, 0.45, 0.12, STEEL)
    _coping(canvas, canvas.whole())
    return Prop(name, "building", canvas, 3)


@cache
def cistern() -> Prop:
    canvas = Canvas("cistern", 7, 7)
    outline = ring_of(8, 3.5)
    edge = canvas.polygon(outline)
    canvas.solid(edge, (92, 116, 118))
    finish.tread(canvas, np.maximum(edge, -canvas.disc(0, 0, 2.2)))
    canvas.groove(canvas.spokes(0, 0, 16) - 0.02)
    canvas.groove(abs(canvas.disc(0, 0, 2.2)) - 0.03)
    finish.hazard(canvas, abs(canvas.disc(0, 0, 1.55)) - 0.14)
    finish.weather(canvas, 0.55)
    well = canvas.disc(0, 0, 1.3)
    canvas.solid(well, (120, 220, 130), 0.02)
    canvas.stain(coverage(well) * between(canvas.noise(0.7, 2), -1.5, 1.5) * 0.7, (24, 92, 70))
    bars = np.minimum(abs(repeat(canvas.x, 0.3)), abs(repeat(canvas.y, 0.3))) - 0.04
    canvas.solid(np.minimum(np.maximum(bars, well), abs(well) - 0.07), IRON, 0.1, 0.02)
    _coping(canvas, edge)
    return Prop("Cistern", "building", canvas, 3, outline)


def _skylight(canvas: Canvas, x: float, y: float) -> None:
    frame = canvas.box(x, y, 2.5, 0.9, 0.04)
    canvas.solid(frame, IRON, 0.15)
    panes = np.maximum(frame + 0.1, 0.04 - np.minimum(abs(repeat(canvas.x - x, 0.575)), abs(canvas.y - y)))
    canvas.solid(panes, (255, 206, 120), 0.13, 0.01)
    canvas.stain(coverage(panes) * between(canvas.noise(0.5), -0.5, 2) * 0.7, RUST)


def _coping(canvas: Canvas, edge: Field) -> None:
    band = abs(edge + 0.2) - 0.2
    canvas.solid(band, dim(CONCRETE, 0.74), 0.18, 0.05)
    joints = np.minimum(abs(repeat(canvas.x + 0.5, 1)), abs(repeat(canvas.y + 0.5, 1))) - 0.014
    canvas.groove(np.maximum(band, joints))
    canvas.paint(abs(edge + 0.12) - 0.06, YELLOW, 0.45)
    canvas.stain(between(canvas.noise(0.6), 0.4, 2.5) * 0.4, SOOT)
    finish.mottle(canvas, 0.04)
