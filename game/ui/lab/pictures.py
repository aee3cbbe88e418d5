"""A report's pictures and colours. Nothing here needs a display."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.lab.study.design import Study, Variant
from game.storage.reports import Measure
from game.ui.art.encoding import encoded
from game.ui.art.scenery import Scenery
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.ui.menus.panels import side_colour

_LONGER_EDGE = 1100  # pixels
_COLOUR_LEFT, _LIGHT_LEFT = 0.4, 0.72  # the map is muted, so that the heat is what shows
_HULL, _HULL_EDGE = (74, 82, 70), (170, 180, 164)


def map_pictures(study: Study) -> list[bytes]:
    """One for each variant. Those that share a table share its picture."""
    firsts = {id(each.table): each for each in reversed(study.variants)}
    painted = {table: _map_picture(variant) for table, variant in firsts.items()}
    return [painted[id(each.table)] for each in study.variants]


def _map_picture(variant: Variant) -> bytes:
    """A JPEG of the table, with the vehicles that stand on it at the start. It can take seconds."""
    zoom = _LONGER_EDGE / max(variant.table.size)
    width, height = (max(1, round(length * zoom)) for length in variant.table.size)
    picture = Scenery(variant.table).thumbnail((width, height))
    pixels = pygame.surfarray.array3d(picture)
    muted = (pixels * _COLOUR_LEFT + pixels.mean(axis=2, keepdims=True) * (1 - _COLOUR_LEFT)) * _LIGHT_LEFT
    pygame.surfarray.blit_array(picture, muted.astype(np.uint8))
    match = variant.plan.start.begin(variant.plan.seed)
    for model in match.scenario.models(match.game.state):
        if model.chassis and model.pos and model.chassis.outline:
            corners = [(Vector2(each).rotate(model.facing) + model.pos[:2]) * zoom for each in model.chassis.outline]
            pygame.draw.polygon(picture, _HULL, corners)
            pygame.draw.aalines(picture, _HULL_EDGE, True, corners)
    return encoded(picture, "jpg")


def heat_layer(heat: bytes, grid: tuple[int, int], side: int) -> Surface:
    """A pixel a cell, to be stretched over the map: the side's colour, paling where it is hottest."""
    strength = np.frombuffer(heat, np.uint8).reshape(grid[1], grid[0], 1) / 255
    colour = np.array(side_colour(side)[:3])
    pixels = np.concatenate([colour + (255 - colour) * 0.25 * strength**4, 240 * strength**1.3], axis=2)
    return pygame.image.frombytes(pixels.astype(np.uint8).tobytes(), grid, "RGBA")


def colour_of(result: Measure) -> Colour:
    """A side's, or a grey for draws and a darker one for unfinished games."""
    if result.side is not None:
        return side_colour(result.side)
    return theme.MUTED if result.id.startswith("draws") else theme.FAINT
