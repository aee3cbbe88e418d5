"""Fighters as they are drawn on the table and in the panels. The surfaces returned are shared: do not draw on them."""

import math

import pygame

from game.core.views import Look, Pose
from game.ui.art.figures.palette import SIDE_COLOURS
from game.ui.art.figures.parts import PIXELS_PER_INCH, FigurePiece, assemble, load
from game.ui.art.figures.rig import MOUNTED_WEAPONS, weapon_name
from game.ui.art.figures.sprites import miniature, token
from game.ui.art.surfaces import WHITE, multiplied, stamp
from game.ui.kit.surface_cache import SurfaceCache

__all__ = ["SIDE_COLOURS", "TOKEN_ZOOM", "draw_figure", "emblem", "portrait", "weapon_picture"]

TOKEN_ZOOM = 20  # pixels per inch below which a fighter is drawn as a token
_ANGLE_STEP = 5
_ZOOM_STEP = 1.03
# Of eight steps of the walk cycle, those that look alike share a picture.
_STRIDES = (0.0, 0.125, 0.25, 0.125, 0.0, 0.625, 0.75, 0.625)

_sprites = SurfaceCache(megabytes=48)
_pictures = SurfaceCache(megabytes=12)


def _oversize(zoom: float) -> float:
    """A small figure is drawn a little large: by 15% where tokens end, and not at all from twice that zoom."""
    return zoom + 0.15 * min(zoom, max(0, 2 * TOKEN_ZOOM - zoom))


def draw_figure(
    target: pygame.Surface,
    centre: tuple[float, float],
    zoom: float,
    look: Look,
    side: int,
    facing: float,
    pose: Pose,
    alpha: int = 255,
    stride: float = 0.0,
    seated: bool = False,
    true_size: bool = False,
) -> None:
    """`zoom` is in pixels per inch; `stride` is the phase of the walk cycle, 0 at rest. A rider is `seated`.

    From far off a figure is enlarged, and then shown as a token, unless it must keep its `true_size`.
    """
    spider = look.role == "spider"
    side = 0 if spider else side % len(SIDE_COLOURS)
    seated = seated and pose != "out"
    angle = round(facing / _ANGLE_STEP) * _ANGLE_STEP % 360
    size = _ZOOM_STEP ** round(math.log(max(zoom, 2), _ZOOM_STEP))
    if zoom < TOKEN_ZOOM and not true_size and (spider or pose != "out"):
        sprite = _sprites.get(
            (look, side, pose, size, angle, seated), lambda: token(look, side, pose, size, angle, seated)
        )
    else:
        step = 0.0 if seated else _STRIDES[round(stride * len(_STRIDES)) % len(_STRIDES)]
        key = (look, side, pose, size, angle, seated, step, true_size)
        drawn = size if true_size else _oversize(size)
        sprite = _sprites.get(key, lambda: miniature(look, side, pose, drawn, angle, step, seated))
    if alpha < 255:
        sprite = multiplied(sprite, WHITE, max(alpha, 0))
    stamp(target, sprite, centre)


def portrait(look: Look, side: int, size: int, pose: Pose = "standing") -> pygame.Surface:
    """The detailed figure in a square, with his weapon towards a corner, where there is room for it."""

    def make() -> pygame.Surface:
        scale, (x, y) = (0.6, (0.5, 0.5)) if look.role == "spider" else (0.7, (0.46, 0.54))
        figure = miniature(look, side % len(SIDE_COLOURS), pose, size * scale, -55)
        square = pygame.Surface((size, size), pygame.SRCALPHA)
        square.blit(figure, figure.get_rect(center=(round(size * x), round(size * y))))
        return square

    return _pictures.get(("portrait", look, side, size, pose), make)


def _fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    scale = min(size[0] / picture.width, size[1] / picture.height)
    scaled = pygame.transform.smoothscale(picture, [max(1, round(length * scale)) for length in picture.size])
    frame = pygame.Surface(size, pygame.SRCALPHA)
    frame.blit(scaled, scaled.get_rect(center=frame.get_rect().center))
    return frame


def emblem(side: int, size: int) -> pygame.Surface:
    """The side's shape in its colour."""
    side %= len(SIDE_COLOURS)

    def make() -> pygame.Surface:
        shape = assemble([FigurePiece(f"token-{side}", turn=-90)], [SIDE_COLOURS[side]], PIXELS_PER_INCH)
        return _fitted(shape.subsurface(shape.get_bounding_rect(128)), (size, size))

    return _pictures.get(("emblem", side, size), make)


def weapon_picture(weapon: str, size: tuple[int, int]) -> pygame.Surface:
    """The weapon from the side, pale, centred on a surface of exactly this size."""
    name = weapon if weapon in MOUNTED_WEAPONS else weapon_name(weapon)
    return _pictures.get(("weapon", name, size), lambda: _fitted(load(f"picture-{name}"), size))
