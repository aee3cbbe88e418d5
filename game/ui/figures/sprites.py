"""A fighter turned to his facing and sized for the zoom, as a miniature or as a token."""

import numpy as np
import pygame

from game.core.views import Look, Pose
from game.ui.figures import rig
from game.ui.figures.cache import SurfaceCache
from game.ui.figures.palette import SIDE_COLOURS, tints
from game.ui.figures.parts import PIXELS_PER_INCH, Piece, assemble, multiplied

# Figures are put together at these few zooms only, so that turning the wheel seldom assembles one again.
_LEVELS = (64, 96, PIXELS_PER_INCH)
_SUPERSAMPLED_BELOW = 40
_SHADOW_FALL = (0.06, 0.08)
_STAIN_ALPHA = 110
_SMALLEST_TOKEN = 14
_GLYPH_COLOURS = {
    "standing": (10, 12, 18),
    "pinned": (255, 214, 90),
    "down": (226, 216, 212),
    "hidden": (190, 198, 214),
}

_assembled = SurfaceCache(megabytes=24)


def _sharpened(picture: pygame.Surface) -> pygame.Surface:
    """Shrinking blends paint and ink into mud; this wins back the contrast and the light."""
    colours = pygame.surfarray.pixels3d(picture).T
    values = colours.astype(np.int16, order="C")
    around = values[:, :-2, 1:-1] + values[:, 2:, 1:-1] + values[:, 1:-1, :-2] + values[:, 1:-1, 2:]
    colours[:, 1:-1, 1:-1] = np.clip((values[:, 1:-1, 1:-1] * 25 - around * 2) >> 4, 0, 255)
    return picture


def _turned(picture: pygame.Surface, level: int, zoom: float, facing: float) -> pygame.Surface:
    # At exactly no turn rotozoom takes another route, which centres the picture differently.
    angle = -facing or 0.01
    if zoom >= _SUPERSAMPLED_BELOW:
        return pygame.transform.rotozoom(picture, angle, zoom / level)
    large = pygame.transform.rotozoom(picture, angle, 2 * zoom / level)
    large = large.subsurface(large.get_rect().inflate(-(large.width % 4), -(large.height % 4)))
    return _sharpened(pygame.transform.smoothscale(large, (large.width // 2, large.height // 2)))


def _with_shadow(picture: pygame.Surface, zoom: float) -> pygame.Surface:
    """The shadow is added after turning, so that it always falls the same way."""
    dx, dy = (max(1, round(share * zoom)) for share in _SHADOW_FALL)
    whole = pygame.Surface((picture.width + 2 * dx, picture.height + 2 * dy), pygame.SRCALPHA)
    shadow = multiplied(picture, (0, 0, 0), 70)
    whole.fblits([(shadow, (2 * dx, 2 * dy)), (shadow, (dx + dx // 2, dy + dy // 2)), (picture, (dx, dy))])
    return whole


def miniature(look: Look, side: int, pose: Pose, zoom: float, facing: float, stride: float = 0.0) -> pygame.Surface:
    level = next((level for level in _LEVELS if level >= zoom * 1.6), PIXELS_PER_INCH)
    whole = _assembled.get(
        (look, side, pose, stride, level),
        lambda: assemble(
            rig.base_pieces(look, side, pose) + rig.body_pieces(look, pose, stride, level == _LEVELS[0]),
            tints(look, side),
            level,
        ),
    )
    picture = _turned(whole, level, zoom, facing)
    return multiplied(picture, (255, 255, 255), _STAIN_ALPHA) if pose == "out" else _with_shadow(picture, zoom)


def token(look: Look, side: int, pose: Pose, zoom: float, facing: float) -> pygame.Surface:
    """The shape turns with the fighter and the glyph stays upright."""
    level = _LEVELS[0]
    size = max(_SMALLEST_TOKEN, zoom * 1.15) * (0.88 if look.role == "juve" else 1.0)
    shape = _assembled.get((side, pose), lambda: assemble(rig.token_pieces(side, pose), [SIDE_COLOURS[side]], level))
    picture = _turned(shape, level, size, facing)
    piece = Piece(rig.token_glyph(look, pose), shade=_GLYPH_COLOURS[pose])
    glyph = _assembled.get((piece, round(size)), lambda: assemble([piece], [], round(size)))
    picture.blit(glyph, glyph.get_rect(center=picture.get_rect().center))
    return _with_shadow(picture, size)
