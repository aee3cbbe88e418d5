"""Sheets of ground tiles, and ways to lay them without a visible repeat."""

import numpy as np
from numpy.typing import NDArray

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, repeat, rounded_box
from tools.terrain_art.noise import Field, between, dice_for
from tools.terrain_art.palette import IRON, SOOT, STEEL

Tiles = NDArray[np.int64]
Cells = tuple[int, int, int, int]  # left, top, right, bottom


def lay(layer: Tiles, sheet: Tiles, area: Cells, block: int) -> None:
    """Fills an area with square blocks cut from the sheet, dealt like cards so that like ones fall far apart."""
    left, top, right, bottom = area
    dice = dice_for(str(area))
    rows, columns = sheet.shape
    blocks = [sheet[y : y + block, x : x + block] for y in range(0, rows, block) for x in range(0, columns, block)]
    deck: list[int] = []
    for y in range(top, bottom, block):
        for x in range(left, right, block):
            deck = deck or dice.permutation(len(blocks)).tolist()
            place = layer[y : min(y + block, bottom), x : min(x + block, right)]
            place[:] = blocks[deck.pop()][: place.shape[0], : place.shape[1]]


def concrete() -> Canvas:
    """Slabs three inches square."""
    canvas = _sheet("concrete", 15, (130, 128, 126), 3, 0.05)
    seams = _seams(canvas, 3)
    canvas.shade(1 - 0.14 * between(seams + 0.1 * canvas.noise(0.4), 0.4, -0.1))
    canvas.groove(seams - 0.022 - 0.012 * canvas.noise(0.15), 0.03, 0.4)
    canvas.groove(np.hypot(*(abs(repeat(axis + 7.5, 3)) - 0.3 for axis in (canvas.x, canvas.y))) - 0.045, 0.02, 0.3)
    _crack(canvas)
    finish.mottle(canvas, 0.05)
    return canvas


def hardstanding() -> Canvas:
    """Pale brushed slabs six inches square, with tarred joints."""
    canvas = _sheet("hardstanding", 18, (208, 194, 170), 6, 0.04)
    seams = _seams(canvas, 6)
    brushed = np.where(_per_block(canvas, 6) > 0, canvas.x, canvas.y)
    canvas.shade(1 + 0.014 * np.sin(brushed * 34 + canvas.noise(1.5, 2)))
    canvas.stain(between(seams + 0.16 * canvas.noise(0.5), 0.5, -0.2) * 0.4, (134, 112, 82))
    canvas.groove(_seams(canvas, 3) - 0.01, 0.01, 0.16)
    canvas.groove(seams - 0.035 - 0.014 * canvas.noise(0.2), 0.02, 0.6)
    canvas.stain(between(canvas.noise(0.3, 1.0) - seams * 12, 0.3, 0.9) * 0.8, (104, 120, 56))
    _crack(canvas)
    finish.mottle(canvas, 0.04)
    return canvas


def asphalt() -> Canvas:
    canvas = _sheet("asphalt", 12, (90, 91, 96), 12, 0)
    canvas.shade(1 + 0.06 * canvas.noise(0.03, 0.3))
    _crack(canvas)
    finish.mottle(canvas, 0.05)
    return canvas


def plating() -> Canvas:
    """Plates two inches square."""
    canvas = _sheet("plating", 10, (116, 104, 96), 2, 0.08)
    seams = _seams(canvas, 2)
    finish.tread(canvas, np.maximum(0.2 - seams, _per_block(canvas, 2)))
    canvas.groove(seams - 0.022, 0.04, 0.5)
    studs = np.hypot(*(abs(repeat(axis + 0.25, 0.5)) for axis in (canvas.x + 0.12, canvas.y + 0.12)))
    canvas.solid(np.maximum(studs - 0.035, seams - 0.18), (140, 136, 130), 0.13, 0.03)
    canvas.stain(between(canvas.noise(0.8, 1.1) - seams, 0.2, 1.6) * 0.5, (122, 72, 42))
    finish.mottle(canvas)
    return canvas


def paving() -> Canvas:
    """Small glazed tiles, some of them gone."""
    canvas = _sheet("paving", 8, (116, 130, 122), 0.5, 0.05)
    canvas.groove(_seams(canvas, 0.5) - 0.014, 0.02, 0.3)
    canvas.stain(between(_per_block(canvas, 0.5), 1.8, 1.81) * 0.7, (76, 74, 68))
    finish.mottle(canvas)
    return canvas


def drain() -> Canvas:
    """Gratings an inch square, over sludge."""
    canvas = _sheet("drain", 4, IRON, 1, 0.08)
    across, along = repeat(canvas.x + 0.5, 1), repeat(canvas.y + 0.5, 1)
    canvas.solid(rounded_box(across, along, 0.94, 0.94, 0.04), (104, 108, 112), 0.13, 0.03)
    slots = rounded_box(across, along, 0.72, 0.72)
    holes = np.maximum(slots, rounded_box(repeat(across, 0.25), repeat(along, 0.25), 0.17, 0.17))
    canvas.paint(holes, SOOT)
    canvas.stain(coverage(holes) * between(canvas.noise(1, 2), -1, 1.5), (74, 130, 52))
    canvas.stain(between(canvas.noise(0.3), 1, 2.5) * 0.3, STEEL)
    finish.mottle(canvas)
    return canvas


def _sheet(key: str, side: int, colour: Colour, block: float, variety: float) -> Canvas:
    canvas = Canvas(key, side, side, tiles=True)
    canvas.solid(canvas.whole(-1), colour)
    canvas.shade(1 + variety * _per_block(canvas, block))
    return canvas


def _per_block(canvas: Canvas, block: float) -> Field:
    side = canvas.size[0]
    values = canvas.dice.standard_normal((round(side / block),) * 2, np.float32)
    rows, columns = (((axis + side / 2) // block).astype(int) for axis in (canvas.y, canvas.x))
    return np.asarray(values[rows, columns])


def _seams(canvas: Canvas, block: float) -> Field:
    half = canvas.size[0] / 2
    return np.asarray(np.minimum(abs(repeat(canvas.x + half, block)), abs(repeat(canvas.y + half, block))))


def _crack(canvas: Canvas) -> None:
    lines = between(abs(canvas.noise(2.5, 1.9)), 0.035, 0.01) * between(canvas.noise(2, 2), 0.5, 1.1)
    canvas.shade(1 - 0.45 * lines)
