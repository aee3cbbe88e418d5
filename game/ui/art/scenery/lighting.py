"""Lights a painted sheet: cool gloom, a slanting light from above, lamps, a river's glow and grime."""

import math
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from msgspec.structs import replace

from game.table.terrain import Piece
from game.table.tiled import MapFile, Placed
from game.ui.art.scenery.lamps import falloff, shine
from game.ui.art.scenery.relief import Field, Relief, averaged

_RUST = (0.0, 0.16, 0.32)  # what a stain takes from each colour
_BRIGHTER_PER_INCH = 0.07
_LAMP_POWER = 1.55
_HAZE = 0.03
BRIGHTEST = 3.0  # the light that a stored 255 stands for
_KNEE = 0.72
_RIVER_GLOW = (0.4, 0.38, 0.2)
_BAND = 64


class Sky(NamedTuple):
    ambient: tuple[float, float, float]
    overhead: tuple[float, float, float]
    grime: float


_GLOOM = Sky((0.31, 0.40, 0.56), (0.38, 0.39, 0.39), 1)
_DAYLIGHT = Sky((0.42, 0.43, 0.52), (0.56, 0.50, 0.34), 0.35)


def sky_of(art: MapFile | None) -> Sky:
    return _DAYLIGHT if art and art.properties.get("daylight") is True else _GLOOM


class Lighting:
    """Light is worked out at half the sheet's resolution, to save time and memory."""

    def __init__(
        self, pieces: tuple[Piece, ...], lamps: list[Placed], size: tuple[int, int], scale: float, sky: Sky
    ) -> None:
        self._pieces, self._lamps, self._sky = pieces, lamps, sky
        self._relief = Relief(pieces, ((size[0] + 1) // 2, (size[1] + 1) // 2), scale / 2)
        self._index = shapely.STRtree([shapely.box(*piece.bounds) for piece in pieces])
        self._grime, self._rust = self._stains(1), self._stains(2)
        self._glow = self._river_glow()

    def light_map(self, shown: list[Piece]) -> pygame.Surface:
        """`shown` is the terrain on a sheet and under it."""
        relief = self._relief
        heights = relief.heights(shown)
        light = np.zeros((*heights.shape, 3), np.float32)
        for placed in self._lamps:
            if placed.lamp:
                (x, y), reach = placed.centre, placed.lamp.radius
                near = self._index.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
                shine(light, heights, relief, placed, placed.lamp, tuple(self._pieces[each] for each in near))
        if self._glow is not None:
            light += (self._glow / (1 + 0.4 * heights))[..., None] * np.array(_RIVER_GLOW, np.float32)
        raised = np.clip(heights * 2, 0, 1)
        # A lamp drowns the gloom, which would otherwise turn its colour pale.
        gloom = 1 / (1 + 0.7 * np.maximum(light[..., 0], light[..., 1]))
        overhead = 1 - relief.shadow(heights)
        lift = 1 + _BRIGHTER_PER_INCH * np.minimum(heights, 7) + 0.22 * raised
        corners = relief.hollows(heights, 0.45)
        exposure = (1 - 0.5 * relief.hollows(heights, 0.09)) * (1 - 0.3 * corners) * (1 + 0.4 * relief.bevel(heights))
        dirt = (1 - 0.45 * raised) * self._sky.grime
        exposure *= 1 - 0.26 * dirt * self._grime
        rust = dirt * np.clip(self._rust + 0.6 * corners, 0, 1)
        stored = np.empty(light.shape, np.uint8)
        for channel in range(3):
            skylight = self._sky.ambient[channel] + self._sky.overhead[channel] * overhead
            total = skylight * lift * gloom + _LAMP_POWER * light[..., channel]
            total *= exposure * (1 - _RUST[channel] * rust)
            stored[..., channel] = np.clip(total * (255 / BRIGHTEST) + 0.5, 0, 255)
        # smoothscale enlarges up to its last pixel but not across it, so it needs one spare to stay in register.
        padded = np.pad(stored, ((0, 1), (0, 1), (0, 0)), mode="edge")
        return pygame.image.frombytes(padded.tobytes(), (relief.size[0] + 1, relief.size[1] + 1), "RGB")

    def _river_glow(self) -> Field | None:
        """1 in midstream, and fading up the banks."""
        rivers = [replace(piece, base=1) for piece in self._pieces if piece.sort == "river"]
        return self._relief.blur(self._relief.heights(rivers), 1.6) if rivers else None

    def _stains(self, seed: int) -> Field:
        """Ragged patches, from 0 to 1, that run across the ground's tiles and hide their repeats."""
        dice = np.random.default_rng(seed)
        width, depth = self._relief.size
        total = np.zeros((depth, width), np.float32)
        for inches, weight in ((5, 1), (2, 0.8), (0.8, 0.5), (0.3, 0.3), (0.1, 0.2)):
            cell = max(1, round(inches * self._relief.scale))
            coarse = dice.standard_normal((depth // cell + 1, width // cell + 1), np.float32)
            total += weight * averaged(coarse.repeat(cell, 0).repeat(cell, 1)[:depth, :width], cell)
        return np.asarray(0.55 * np.clip(total * 0.4 + 0.3, 0, 1) + 0.45 * np.clip((total - 0.55) * 4, 0, 1))


def light_up(sheet: pygame.Surface, light: pygame.Surface) -> None:
    """By a light map of its own size, a band at a time to save memory."""
    colours, lights = (pygame.surfarray.pixels3d(each).transpose(1, 0, 2) for each in (sheet, light))
    alpha = pygame.surfarray.pixels_alpha(sheet).T
    for top in range(0, sheet.height, _BAND):
        rows = slice(top, top + _BAND)
        used = np.flatnonzero(alpha[rows].any(axis=0))
        if used.size:
            band = (rows, slice(used[0], used[-1] + 1))
            for channel, lit in enumerate(_lit(colours[band], lights[band])):
                colours[band][..., channel] = lit


def even_light(piece: Piece, lamps: list[Placed], sky: Sky) -> np.ndarray:
    """The red, green and blue that the bake would give a piece's top where it stands."""
    middle = np.mean(piece.outline, axis=0).tolist()
    lamplight = np.zeros(3)
    for placed in lamps:
        if (lamp := placed.lamp) and (apart := math.dist(middle, placed.centre)) < lamp.radius:
            share = falloff(np.array(apart**2), lamp.radius)
            share = share * max(0, 1 - 0.2 * abs(piece.top - placed.base))
            lamplight += share * lamp.strength * np.array(lamp.colour) / 255
    lift = (1.15 + _BRIGHTER_PER_INCH * min(piece.top, 7)) / (1 + 0.7 * lamplight[:2].max())
    return np.asarray(np.add(sky.ambient, sky.overhead) * lift + _LAMP_POWER * lamplight)


def light_alone(sheet: pygame.Surface, piece: Piece, lamps: list[Placed], sky: Sky) -> None:
    total = even_light(piece, lamps, sky)
    cover = np.pad(pygame.surfarray.array_alpha(sheet) / 255, 2)
    bevel = 1 + 0.35 * (cover[4:, 4:] - cover[:-4, :-4])
    colours = pygame.surfarray.pixels3d(sheet)
    colours[:] = np.dstack(_lit(colours, bevel[..., None] * total * (255 / BRIGHTEST)))


def _lit(colours: np.ndarray, lights: np.ndarray) -> list[Field]:
    channels = [colours[..., channel].astype(np.float32) / 255 for channel in range(3)]
    # Pictures are bright where they stand proud, so their own shading serves as a fine height map.
    grey = channels[0] + channels[1] + channels[2]
    emboss = np.ones_like(grey)
    emboss[1:-1, 1:-1] += np.clip((grey[2:, 2:] - grey[:-2, :-2]) * 0.22, -0.2, 0.2)
    lit = []
    for channel, colour in enumerate(channels):
        light = lights[..., channel].astype(np.float32) * (BRIGHTEST / 255)
        level = (colour * emboss + _HAZE) * light
        glare = np.maximum(level - _KNEE, 0)
        lit.append((level - glare + glare / (1 + glare / (1 - _KNEE))) * 255)
    return lit
