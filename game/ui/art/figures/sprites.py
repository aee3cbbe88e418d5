"""A fighter turned to his facing and sized for the zoom, as a miniature or as a token."""

import numpy as np
import pygame

from game.core.views import Look, Pose
from game.ui.art.figures import rig
from game.ui.art.figures.palette import SIDE_COLOURS, tints
from game.ui.art.figures.parts import PIXELS_PER_INCH, FigurePiece, assemble
from game.ui.art.surfaces import multiplied, rotozoomed
from game.ui.kit.surface_cache import SurfaceCache

# Figures are put together at these few zooms only, so that turning the wheel seldom assembles one again.
_LEVELS = (64, 96, PIXELS_PER_INCH)
_SUPERSAMPLED_BELOW = 40
_SHADOW_FALL = (0.06, 0.08)
_STAIN_ALPHA = 110
_SMALLEST_TOKEN = 14
_SEATED_TOKEN = 0.58
_OUTLINE = 0.035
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
    if zoom >= _SUPERSAMPLED_BELOW:
        return rotozoomed(picture, facing, zoom / level)
    large = rotozoomed(picture, facing, 2 * zoom / level)
    large = large.subsurface(large.get_rect().inflate(-(large.width % 4), -(large.height % 4)))
    return _sharpened(pygame.transform.smoothscale(large, (large.width // 2, large.height // 2)))


def _with_shadow(picture: pygame.Surface, zoom: float) -> pygame.Surface:
    """The shadow is added after turning, so that it always falls the same way."""
    dx, dy = (max(1, round(share * zoom)) for share in _SHADOW_FALL)
    whole = pygame.Surface((picture.width + 2 * dx, picture.height + 2 * dy), pygame.SRCALPHA)
    shadow = multiplied(picture, (0, 0, 0), 70)
    whole.fblits([(shadow, (2 * dx, 2 * dy)), (shadow, (dx + dx // 2, dy + dy // 2)), (picture, (dx, dy))])
    return whole


def _outlined(picture: pygame.Surface, zoom: float) -> pygame.Surface:
    """A rider has no base to set him off from a machine of his own colour."""
    width = max(1, round(_OUTLINE * zoom))
    whole = pygame.Surface((picture.width + 2 * width, picture.height + 2 * width), pygame.SRCALPHA)
    ink = multiplied(picture, (0, 0, 0), 200)
    whole.fblits([(ink, (width + dx, width + dy)) for dx, dy in ((width, 0), (-width, 0), (0, width), (0, -width))])
    whole.blit(picture, (width, width))
    return whole


def miniature(
    look: Look, side: int, pose: Pose, zoom: float, facing: float, stride: float = 0.0, seated: bool = False
) -> pygame.Surface:
    level = next((level for level in _LEVELS if level >= zoom * 1.6), PIXELS_PER_INCH)
    whole = _assembled.get(
        (look, side, pose, stride, level, seated),
        lambda: assemble(
            ([] if seated else rig.base_pieces(look, side, pose))
            + rig.body_pieces(look, pose, stride, level == _LEVELS[0], seated),
            tints(look, side),
            level,
        ),
    )
    picture = _turned(whole, level, zoom, facing)
    if look.role == "spider" and pose in ("down", "out"):
        return picture
    if seated:
        return _outlined(picture, zoom)
    return multiplied(picture, (255, 255, 255), _STAIN_ALPHA) if pose == "out" else _with_shadow(picture, zoom)


def _spider_token(look: Look, pose: Pose, size: float, facing: float) -> pygame.Surface:
    if pose in ("down", "out"):
        return miniature(look, 0, pose, size, facing)
    level = _LEVELS[0]
    shape = _assembled.get("spider", lambda: assemble([FigurePiece("spider-token")], [], level))
    return _with_shadow(_turned(shape, level, size * 1.15, facing), size)


def token(look: Look, side: int, pose: Pose, zoom: float, facing: float, seated: bool = False) -> pygame.Surface:
    """The shape turns with the fighter and the glyph stays upright."""
    level = _LEVELS[0]
    size = max(_SMALLEST_TOKEN, zoom * 1.15) * (0.88 if look.role == "juve" else 1.0)
    if look.role == "spider":
        return _spider_token(look, pose, size, facing)
    if seated:
        size *= _SEATED_TOKEN
    # A rider's token is paler than the paint beneath it.
    red, green, blue = ((channel + 255) // 2 if seated else channel for channel in SIDE_COLOURS[side])
    shape = _assembled.get(
        (side, pose, seated), lambda: assemble(rig.token_pieces(side, pose), [(red, green, blue)], level)
    )
    picture = _turned(shape, level, size, facing)
    piece = FigurePiece(rig.token_glyph(look, pose), shade=_GLYPH_COLOURS[pose])
    glyph = _assembled.get((piece, round(size)), lambda: assemble([piece], [], round(size)))
    picture.blit(glyph, glyph.get_rect(center=picture.get_rect().center))
    return _outlined(picture, size) if seated else _with_shadow(picture, size)
