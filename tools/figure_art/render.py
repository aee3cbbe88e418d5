"""Lights a sculpture as a painter would: bright from above, washed in the recesses, lined in ink."""

import math
from collections.abc import Sequence

import numpy as np
import pygame
from scipy import ndimage

from game.ui.art.figures.parts import PIXELS_PER_INCH, TINTS
from tools.figure_art.sculpt import Field, Solid

SUPERSAMPLE = 2
MARGIN = 7
# Nearly overhead, because the light turns with the figure.
LIGHT = np.array([0.28, -0.30, 0.91])
COOL_SHADOW = np.array([0.30, 0.31, 0.40])
WARM_LIGHT = np.array([0.86, 0.83, 0.72])


class Relief:
    """The top surface of a sculpture, on a grid centred on its origin."""

    def __init__(self, solids: Sequence[Solid], pixels_per_inch: float) -> None:
        self.scale = pixels_per_inch * SUPERSAMPLE / 100
        reach = np.abs([solid.bounds for solid in solids]).max(axis=0) + MARGIN
        halves = [math.ceil(max(reach[axis::2]) * self.scale / SUPERSAMPLE) * SUPERSAMPLE for axis in (0, 1)]
        self.xs, self.ys = ((np.arange(-half, half) + 0.5) / self.scale for half in halves)
        shape = (len(self.xs), len(self.ys))
        self.height = np.full(shape, -np.inf)
        self.slope = np.zeros((*shape, 2))
        self.painted_by = np.zeros(shape, dtype=int)
        for index, solid in enumerate(solids):
            self._add(index, solid)
        self.covered = np.isfinite(self.height)
        self.height[~self.covered] = self.height[self.covered].min()

    def _add(self, index: int, solid: Solid) -> None:
        left, top, right, bottom = solid.bounds
        window = (
            slice(*np.searchsorted(self.xs, (left - 1, right + 1))),
            slice(*np.searchsorted(self.ys, (top - 1, bottom + 1))),
        )
        x, y = np.meshgrid(self.xs[window[0]], self.ys[window[1]], indexing="ij")
        inside, rise = solid.form(x, y)
        shown = inside > 0
        if not solid.decal:
            shown &= rise + solid.floor >= self.height[window]
            self.height[window][shown] = rise[shown] + solid.floor
            self.slope[window][shown] = np.dstack([*np.gradient(rise, 1 / self.scale)])[shown]
        self.painted_by[window][shown] = index

    def blurred(self, field: Field, radius: float) -> Field:
        return np.asarray(ndimage.gaussian_filter(field, radius * self.scale, mode="constant"))

    def recesses(self) -> Field:
        """How much light reaches each point past its higher neighbours."""
        height = self.height - self.height.min()
        wash = np.clip((self.blurred(height, 2.6) - height) / 5, 0, 1)
        ink = np.clip((self.blurred(height, 0.6) - height) / 0.9, 0, 1)
        return np.asarray((1 - 0.3 * wash) * (1 - 0.55 * ink))


def _panels(solids: Sequence[Solid], relief: Relief) -> list[Field]:
    """The colours that never change, then how much of each tint to add."""
    paints = [solid.paint for solid in solids]
    colour = np.array([paint.colour for paint in paints])[relief.painted_by] / 255
    gloss, grain, glow = np.array([(p.gloss, p.grain, p.glow) for p in paints]).T[:, relief.painted_by]
    normal = np.dstack([-relief.slope, np.ones(relief.height.shape)])
    lit = np.clip(normal @ LIGHT / np.linalg.norm(normal, axis=-1), 0, 1)
    noise = relief.blurred(np.random.default_rng(1).normal(size=lit.shape), 0.9)
    wear = 1 + grain * 0.6 * noise / noise.std()
    open_to_light = relief.recesses()
    light = (COOL_SHADOW + WARM_LIGHT * lit[..., None] ** 1.1) * (open_to_light * wear)[..., None]
    shaded = colour * np.where(glow[..., None] > 0, 1, light) * relief.covered[..., None]
    # Flat faces would all shine at once, so only slopes do.
    sloped = np.clip(np.linalg.norm(relief.slope, axis=-1) * 3, 0, 1)
    shine = gloss * lit**26 * sloped * open_to_light * relief.covered
    tint = np.array([paint.tint for paint in paints])[relief.painted_by][..., None]
    return [shaded * (tint == "") + shine[..., None], *(shaded * (tint == name) for name in TINTS)]


def to_surface(colour: Field, alpha: Field) -> pygame.Surface:
    width, height = alpha.shape[0] // SUPERSAMPLE, alpha.shape[1] // SUPERSAMPLE
    samples = np.dstack([colour, alpha]).reshape(width, SUPERSAMPLE, height, SUPERSAMPLE, 4)
    pixels = np.clip(samples.mean(axis=(1, 3)) * 255, 0, 255).round().astype(np.uint8)
    return pygame.image.frombytes(pixels.swapaxes(0, 1).tobytes(), (width, height), "RGBA")


def render_part(solids: Sequence[Solid], outlined: bool = True) -> pygame.Surface:
    """A part's panels, one below the other, each with the part's origin at its centre."""
    relief = Relief(solids, PIXELS_PER_INCH)
    alpha = relief.covered.astype(float)
    if outlined:
        alpha = np.maximum.reduce(
            [alpha, np.clip(relief.blurred(alpha, 0.7) * 3, 0, 0.85), 0.8 * relief.blurred(alpha, 2.4)]
        )
    panels = _panels(solids, relief)
    return to_surface(np.concatenate(panels, axis=1), np.concatenate([alpha] * len(panels), axis=1))


def render_picture(solids: Sequence[Solid], pixels_per_inch: float) -> pygame.Surface:
    """A pale, cropped picture that shows on a dark button."""
    relief = Relief(solids, pixels_per_inch)
    colour = np.clip(_panels(solids, relief)[0], 0, 1)
    muted = 0.75 * colour + 0.25 * colour.mean(axis=-1, keepdims=True)
    pale = np.where(relief.covered[..., None], 0.2 + 0.84 * muted**0.78, 0.7)
    picture = to_surface(pale, relief.covered.astype(float))
    return picture.subsurface(picture.get_bounding_rect()).copy()
