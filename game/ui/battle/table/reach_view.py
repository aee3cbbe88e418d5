"""Draws where a unit can go. The picture is kept for as long as the camera is still."""

from itertools import pairwise

import numpy as np
import pygame
import shapely
from pygame import Rect

from game.table.surfaces import Floats, Shape
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.solids import Solids
from game.ui.battle.table import areas
from game.ui.battle.table.preview_view import BAND_COLOURS
from game.ui.battle.table.reach_outline import Patch, ReachOutline
from game.ui.kit import Ui, theme

_SEAM = 0.03


class ReachView:
    def __init__(self, reach: ReachOutline) -> None:
        self.reach = reach
        self._laid: dict[tuple[Solids, int], areas.Patch] = {}
        self._look: tuple[object, ...] = ()
        self._picture, self._box = pygame.Surface((0, 0)), Rect()

    def draw(self, ui: Ui, camera: Camera) -> None:
        bands = sorted({patch.band for patch in self.reach.patches}, reverse=True)
        look = (camera.solids, tuple(bands), tuple(camera.origin), camera.zoom, ui.scale, ui.surface.get_clip())
        if look != self._look:
            self._look = look
            self._laid = {
                key: self._laid.get(key) or _joined(key[0], [p for p in self.reach.patches if p.band == key[1]])
                for key in ((camera.solids, band) for band in bands)
            }
            self._paint(ui, camera)
        ui.surface.blit(self._picture, self._box)

    def _paint(self, ui: Ui, camera: Camera) -> None:
        lines = [line for patch in self._laid.values() for line in (*patch.rims, *patch.hidden_rims)]
        if not lines:
            self._picture = pygame.Surface((0, 0))
            return
        corners = np.concatenate(lines) * camera.zoom + tuple(camera.origin)
        box = Rect(*corners.min(axis=0), *np.ptp(corners, axis=0)).inflate(12, 12).clip(ui.surface.get_clip())
        self._box, self._picture = box, pygame.Surface(box.size, pygame.SRCALPHA)

        def pixels(points: Floats) -> list[list[float]]:
            return list((points * camera.zoom + tuple(camera.origin) - box.topleft).tolist())

        def stroke(line: Floats, colour: theme.Colour, width: float) -> None:
            for a, b in pairwise(pixels(line)):
                pygame.draw.aaline(self._picture, colour, a, b, max(1, round(width * ui.scale)))

        fills = [(band, rings) for (_, band), patch in self._laid.items() for rings in patch.fills]
        # The largest first, as one may lie in another's hole.
        for band, (outline, *holes) in sorted(fills, key=lambda fill: -shapely.Polygon(fill[1][0]).area):
            colour = theme.faded(BAND_COLOURS[band % len(BAND_COLOURS)], 0.24 if band else 0.3)
            pygame.draw.polygon(self._picture, colour, pixels(outline))
            for hole in holes:
                pygame.draw.polygon(self._picture, (0, 0, 0, 0), pixels(hole))
        for (_, band), patch in self._laid.items():
            colour = BAND_COLOURS[band % len(BAND_COLOURS)]
            for line in patch.hidden_rims:
                for dash in _dashes(line):
                    stroke(dash, colour, 1.6)
            for shade, width in ((theme.INK, 4), (colour, 2)):
                for line in patch.rims:
                    stroke(line, shade, width)


def _joined(solids: Solids, patches: list[Patch]) -> areas.Patch:
    """One band's patches as one, with no rim where a ramp runs on to a floor."""
    laid = [areas.on_surface.__wrapped__(solids, patch.shape, patch.surface) for patch in patches]
    if len(laid) == 1:
        return laid[0]
    seen = shapely.union_all([shapely.Polygon(rim, holes).buffer(0) for each in laid for rim, *holes in each.fills])
    inside = seen.buffer(-_SEAM, join_style="mitre")
    parts = (part for part in shapely.get_parts(seen) if part.area)
    fills = tuple(tuple(map(shapely.get_coordinates, shapely.get_rings(part))) for part in parts)
    rims = shapely.MultiLineString([line for each in laid for line in each.rims if len(line) > 1]).difference(inside)
    return areas.Patch(fills, _lines(rims), tuple(line for each in laid for line in each.hidden_rims))


def _lines(shape: Shape) -> tuple[Floats, ...]:
    return tuple(shapely.get_coordinates(line) for line in shapely.get_parts(shape) if line.length)


def _dashes(line: Floats) -> Floats:
    """What is hidden is dotted, as on a draughtsman's plan."""
    path = shapely.LineString(line) if len(line) > 1 else shapely.LineString()
    starts = np.arange(0, path.length - 0.15, 0.35)
    ends = shapely.line_interpolate_point(path, np.column_stack([starts, starts + 0.15]).ravel())
    dashes: Floats = shapely.get_coordinates(ends).reshape(-1, 2, 2)
    return dashes
