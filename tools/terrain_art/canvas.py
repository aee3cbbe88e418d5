"""Paints colour and relief together. Lengths are inches from the picture's centre, and y runs down.

A shape is a field of signed distances, negative inside, so `np.minimum` joins two and `abs(shape) - w` outlines one.
Relief is lit from straight above, so that a picture can be turned any way; the game adds the light's direction.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from scipy import ndimage

from game.core.space import Point
from tools.terrain_art.noise import Field, between, clouds, dice_for

PIXELS_PER_INCH = 48
_OVERSAMPLE = 2
_FINE = PIXELS_PER_INCH * _OVERSAMPLE

Colour = tuple[float, float, float]


def dim(colour: Colour, factor: float) -> Colour:
    return (colour[0] * factor, colour[1] * factor, colour[2] * factor)


class Canvas:
    def __init__(self, key: str, width: float, depth: float, *, tiles: bool = False) -> None:
        self.key = key
        self.tiles = tiles
        self.dice = dice_for(key)
        self.pixels = (round(width * PIXELS_PER_INCH), round(depth * PIXELS_PER_INCH))
        self.size = (width, depth)
        columns, rows = (count * _OVERSAMPLE for count in self.pixels)
        self.x, self.y = np.meshgrid(_centres(columns, width), _centres(rows, depth))
        self.colour = np.zeros((rows, columns, 3), np.float32)  # premultiplied by alpha
        self.alpha = np.zeros((rows, columns), np.float32)
        self.relief = np.zeros((rows, columns), np.float32)

    def whole(self, inset: float = 0.0, corner: float = 0.0) -> Field:
        return self.box(0, 0, self.size[0] - 2 * inset, self.size[1] - 2 * inset, corner)

    def box(self, x: float, y: float, width: float, depth: float, corner: float = 0.0, turn: float = 0.0) -> Field:
        across, along = self.turned(x, y, turn)
        return rounded_box(across, along, width, depth, corner)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return np.asarray(np.hypot(self.x - x, self.y - y) - radius, np.float32)

    def line(self, points: Sequence[Point], radius: float) -> Field:
        nearest = np.full_like(self.x, np.inf)
        for (x, y), (end_x, end_y) in pairwise(points):
            run, rise = float(end_x - x), float(end_y - y)
            across, down = self.x - float(x), self.y - float(y)
            part = np.clip((across * run + down * rise) / max(run * run + rise * rise, 1e-9), 0, 1)
            nearest = np.minimum(nearest, np.hypot(across - part * run, down - part * rise))
        return nearest - radius

    def polygon(self, corners: Sequence[Point]) -> Field:
        sides = [*corners, corners[0]]
        inside = np.zeros(self.x.shape, bool)
        for (x, y), (end_x, end_y) in pairwise(sides):
            if y != end_y:
                inside ^= ((y > self.y) != (end_y > self.y)) & (self.x < x + (self.y - y) * (end_x - x) / (end_y - y))
        distance = self.line(sides, 0)
        return np.where(inside, -distance, distance)

    def turned(self, x: float, y: float, degrees: float) -> tuple[Field, Field]:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        across, down = self.x - float(x), self.y - float(y)
        return across * cos + down * sin, down * cos - across * sin

    def spokes(self, x: float, y: float, count: int, twist: float = 0.0) -> Field:
        """The distance to the nearest of `count` rays from a point."""
        reach = self.disc(x, y, 0)
        return reach * abs(repeat(np.arctan2(self.y - y, self.x - x) + twist * reach, math.tau / count))

    def noise(self, feature: float, roughness: float = 1.3) -> Field:
        return clouds(self.dice, self.x.shape, feature * _FINE, roughness)

    def solid(self, shape: Field, colour: Colour, top: float = 0.1, bevel: float = 0.04) -> None:
        """A part whose edges round off over `bevel`, with its top at the level `top`."""
        cover = coverage(shape)
        self.wash(cover, colour)
        edge = 1 - np.clip(-shape / bevel, 0, 1)
        self.relief += cover * (top - bevel * (1 - np.sqrt(1 - edge * edge)) - self.relief)

    def wash(self, cover: Field, colour: Colour) -> None:
        """Flat colour, even where nothing has been painted."""
        self.colour += cover[..., None] * (np.array(colour, np.float32) / 255 - self.colour)
        self.alpha += cover * (1 - self.alpha)

    def stain(self, cover: Field, colour: Colour) -> None:
        """Flat colour on what is already there."""
        self.colour += cover[..., None] * (np.array(colour, np.float32) / 255 * self.alpha[..., None] - self.colour)

    def paint(self, shape: Field, colour: Colour, wear: float = 0.0) -> None:
        cover = coverage(shape)
        self.stain(cover * (1 - wear * between(self.noise(0.5, 1.0), -0.3, 1.2)) if wear else cover, colour)

    def shade(self, factor: Field) -> None:
        self.colour *= factor[..., None]

    def groove(self, shape: Field, depth: float = 0.04, darkness: float = 0.45) -> None:
        cover = coverage(shape)
        self.relief -= cover * depth
        self.shade(1 - darkness * cover)

    def fade(self, keep: Field) -> None:
        self.shade(keep)
        self.alpha *= keep

    def picture(self) -> pygame.Surface:
        mode = "wrap" if self.tiles else "nearest"
        slope_y, slope_x = np.gradient(ndimage.gaussian_filter(self.relief, 0.7, mode=mode), 1 / _FINE)
        facing = 1 / np.sqrt(1 + slope_x**2 + slope_y**2)
        hollow = ndimage.gaussian_filter(self.relief, 0.07 * _FINE, mode=mode) - self.relief
        light = (0.42 + 0.58 * facing**1.5) * (1 - np.clip(hollow * 6, -0.22, 0.55))
        fine = np.dstack([self.colour * light[..., None], self.alpha])
        columns, rows = self.pixels
        pixels = fine.reshape(rows, _OVERSAMPLE, columns, _OVERSAMPLE, 4).mean(axis=(1, 3))
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
        levels = np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8)
        levels[levels[..., 3] == 0] = 0
        return pygame.image.frombytes(levels.tobytes(), self.pixels, "RGBA")


def coverage(shape: Field) -> Field:
    return np.asarray(np.clip(0.5 - shape * _FINE, 0, 1))


def repeat(coordinate: Field, period: float) -> Field:
    """The signed distance to the nearest multiple of `period`."""
    return np.asarray((coordinate + period / 2) % period - period / 2, np.float32)


def rounded_box(across: Field, along: Field, width: float, depth: float, corner: float = 0.0) -> Field:
    out_x, out_y = abs(across) - float(width / 2 - corner), abs(along) - float(depth / 2 - corner)
    outside = np.hypot(np.maximum(out_x, 0), np.maximum(out_y, 0))
    return np.asarray(outside + np.minimum(np.maximum(out_x, out_y), 0) - corner, np.float32)


def _centres(count: int, length: float) -> Field:
    return np.asarray(((np.arange(count) + 0.5) / count - 0.5) * length, np.float32)
