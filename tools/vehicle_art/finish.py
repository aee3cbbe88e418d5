"""Paints a sculpted vehicle as a modeller would: camouflage, wash, drybrush, chips, rust and dust."""

from collections.abc import Sequence

import numpy as np
import pygame
from scipy import ndimage

from game.ui.art.vehicles.layers import PIXELS_PER_INCH
from tools.figure_art.render import SUPERSAMPLE, Relief, to_surface
from tools.figure_art.sculpt import Field, Solid
from tools.vehicle_art.design import Livery

# Fairly high, because the light turns with the vehicle.
LIGHT = np.array([0.26, -0.42, 0.87])
COOL_SHADOW = np.array([0.24, 0.26, 0.35])
WARM_LIGHT = np.array([0.92, 0.89, 0.78])
CHIP, RUST, DUST, ASH = (0.2, 0.17, 0.16), (0.55, 0.28, 0.13), (0.5, 0.42, 0.32), (0.5, 0.48, 0.46)


def _mixed(colour: Field, other: Sequence[float] | Field, share: Field) -> Field:
    return np.asarray(colour + (np.asarray(other) - colour) * np.clip(share, 0, 1)[..., None])


class Model:
    """A sculpture on the painting table."""

    def __init__(self, solids: Sequence[Solid], livery: Livery) -> None:
        self.paints = [solid.paint for solid in solids]
        self.livery = livery
        self.relief = Relief(solids, PIXELS_PER_INCH)
        self.x, self.y = np.meshgrid(self.relief.xs, self.relief.ys, indexing="ij")

    def noise(self, size: float, seed: int, stretch: float = 1.0, slant: float = 0.0) -> Field:
        """Blobs about `size` across, with a deviation near 1."""
        grid = np.random.default_rng([self.livery.seed, seed]).normal(size=(128, 128))
        across = [(self.x + self.y * slant) / size, (self.y - self.x * slant) / size / stretch]
        smooth = ndimage.zoom(grid, 4, order=2, mode="grid-wrap", grid_mode=True)
        return np.asarray(ndimage.map_coordinates(smooth, np.array(across) * 4 % 511, order=1) * 1.2)

    def above_neighbours(self, radius: float) -> Field:
        height, size = self.relief.height, max(3, round(radius * 2 * self.relief.scale) | 1)
        return np.asarray(height - ndimage.uniform_filter(ndimage.uniform_filter(height, size), size))

    def camouflage(self) -> Field:
        livery = self.livery
        colour = np.broadcast_to(np.array(livery.ground) / 255, (*self.x.shape, 3))
        ragged = 0.12 * self.noise(16, 1)
        for index, patch in enumerate(livery.patches):
            blobs = self.noise(livery.patch_size, 10 + index, livery.stretch, 0.5) + ragged
            colour = _mixed(colour, np.array(patch) / 255, (blobs - 0.35 - 0.45 * index) * 14)
        return colour

    def weathered(self) -> Field:
        at = self.relief.painted_by
        colour = np.array([paint.colour for paint in self.paints])[at] / 255
        liveried = np.array([paint.tint == "livery" for paint in self.paints])[at]
        colour = np.where(liveried[..., None], colour * self.camouflage(), colour)
        edges, hollows = np.clip(self.above_neighbours(2.5) / 2.2, 0, 1), np.clip(-self.above_neighbours(9) / 9, 0, 1)
        grit, blotches, streaks = self.noise(3.2, 2), self.noise(34, 3), self.noise(5, 4, 9)
        colour = colour * (1 + 0.035 * grit + 0.045 * blotches + 0.035 * streaks)[..., None]
        colour = _mixed(colour, colour * 1.3 + 0.16, edges * 0.8)
        colour = _mixed(colour, RUST, np.clip((blotches * 0.6 + grit * 0.3 + hollows * 1.3 - 1.05) * 1.3, 0, 0.7))
        chips = self.noise(6, 5) * 0.7 + grit * 0.3 + edges * 0.9 + blotches * 0.3
        colour = _mixed(colour, CHIP, np.clip((chips - 1.75) * 5, 0, 0.8))
        return _mixed(colour, DUST, np.clip(self.noise(60, 6) * 0.1 + grit * 0.03 + 0.04, 0, 0.3))

    def lit(self, colour: Field, burnt: bool = False) -> Field:
        relief = self.relief
        normal = np.dstack([-relief.slope, np.ones(self.x.shape)])
        facing = np.clip(normal @ LIGHT / np.linalg.norm(normal, axis=-1), 0, 1)
        shade = np.ones(self.x.shape)
        for radius, depth, strength in ((1.2, 1.4, 0.55), (6, 9, 0.36), (22, 26, 0.34)):
            shade *= 1 - strength * np.clip(-self.above_neighbours(radius) / depth, 0, 1)
        shade *= 0.8 + 0.28 * (relief.height - relief.height.min()) / np.ptp(relief.height)
        colour = colour * (COOL_SHADOW + WARM_LIGHT * facing[..., None] ** 1.3) * shade[..., None]
        gloss, glow = np.array([(paint.gloss, paint.glow) for paint in self.paints]).T[:, relief.painted_by]
        sloped = np.clip(np.linalg.norm(relief.slope, axis=-1) * 3, 0, 1)
        colour += (gloss * facing**30 * sloped * shade * (0.2 if burnt else 0.75))[..., None]
        own = np.array([paint.colour for paint in self.paints])[relief.painted_by] / 255
        return _mixed(colour, own * (0.08 if burnt else 1), glow)

    def inked(self, colour: Field, covered: Field) -> pygame.Surface:
        outline = np.clip(self.relief.blurred(covered, 1.3) * 3, 0, 0.9)
        return to_surface(colour * covered[..., None], np.maximum(covered, outline))


def painted(solids: Sequence[Solid], livery: Livery) -> pygame.Surface:
    model = Model(solids, livery)
    return model.inked(model.lit(model.weathered()), model.relief.covered.astype(float))


def coloured(solids: Sequence[Solid], livery: Livery, soot: float = 0) -> tuple[pygame.Surface, pygame.Surface]:
    """The model in primer, and the panels that take the side's colour, to be tinted and laid over it."""
    model = Model(solids, livery)
    relief = model.relief
    panels = np.array([paint.tint == "team" for paint in model.paints])[relief.painted_by] & relief.covered
    colour = model.lit(model.weathered(), burnt=soot > 0)
    colour = _mixed(colour, (0.09, 0.08, 0.08), np.minimum(soot * (0.7 + 0.7 * model.noise(26, 21)), 0.8))
    primed = np.where(panels[..., None], colour * 0.55, colour)
    return model.inked(primed, relief.covered.astype(float)), to_surface(colour * 1.12, panels.astype(float))


def wrecked(solids: Sequence[Solid], livery: Livery, reach: float = np.inf) -> pygame.Surface:
    """Burnt out, holed and torn at the edges. Whatever is further forward than `reach` is blown off."""
    model = Model(solids, livery)
    relief, jagged = model.relief, model.noise(9, 20)
    paint = model.weathered()
    colour = _mixed(paint * 0.65, (0.19, 0.18, 0.18), model.noise(70, 21) * 0.4 + jagged * 0.08 + 0.75)
    colour = _mixed(colour, (0.42, 0.21, 0.11), np.clip(model.noise(40, 22) * 0.7 + jagged * 0.2 - 0.35, 0, 0.8))
    colour = _mixed(colour, ASH, np.clip(model.above_neighbours(2.5) / 2.5, 0, 0.8))
    damage = model.noise(62, 23) + 0.3 * model.noise(20, 24) + 0.13 * jagged
    damage -= np.quantile(damage[relief.covered], 0.87)
    colour = _mixed(model.lit(colour, burnt=True), ASH, (1 - np.abs(damage + 0.07) * 13) * 0.7)
    colour = _mixed(colour, (0.02, 0.018, 0.02), damage * 30)
    colour = _mixed(colour, (0.9, 0.32, 0.06), np.minimum(damage - 0.25, 0.7) * np.clip(jagged - 0.3, 0, 1.5))
    near_edge = relief.blurred(relief.covered.astype(float), 12) < 0.9
    torn = (near_edge & (damage > 0)) | (model.x + jagged * 6 > reach)
    return model.inked(colour, (relief.covered & ~torn).astype(float))


def blueprint(solids: Sequence[Solid]) -> pygame.Surface:
    relief = Relief(solids, PIXELS_PER_INCH)
    # Lines are as heavy on a large vehicle as on a small one, once each is fitted to the card.
    weight = max(3, len(relief.xs) // (130 * SUPERSAMPLE) | 1)
    steps = ndimage.morphological_gradient(relief.height, 3) > 5.5
    lines = ndimage.maximum_filter(steps, weight) * 0.55
    rim = ndimage.morphological_gradient(relief.covered.astype(float), weight + 4)
    ink = np.maximum(lines, rim)
    body = np.broadcast_to(np.array([0.075, 0.12, 0.18]), (*ink.shape, 3))
    return to_surface(_mixed(body, (0.3, 0.45, 0.58), ink), np.maximum(relief.covered, ink))


def compacted(picture: pygame.Surface) -> pygame.Surface:
    """With fewer levels of colour, and none where it is clear, so that its file is small."""
    colours = pygame.surfarray.pixels3d(picture)
    colours &= 0xFC
    colours[~ndimage.maximum_filter(pygame.surfarray.array_alpha(picture) > 0, 7)] = 0
    return picture


def changes(plain: pygame.Surface, changed: pygame.Surface) -> pygame.Surface:
    """Only what differs, to be laid over the plain picture."""
    differs = np.abs(pygame.surfarray.array3d(plain).astype(int) - pygame.surfarray.array3d(changed)).max(axis=-1) > 5
    overlay = changed.copy()
    pygame.surfarray.pixels_alpha(overlay)[~differs] = 0
    # Shrinking blends in the colour of clear pixels, so those next to the change keep theirs.
    pygame.surfarray.pixels3d(overlay)[~ndimage.maximum_filter(differs, 13)] = 0
    return overlay
