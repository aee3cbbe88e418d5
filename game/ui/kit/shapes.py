"""Draws anti-aliased boxes, icons and dice on surfaces of their own, in real pixels."""

import io

import numpy as np
import pygame
from pygame import Surface

from game.folders import ASSETS
from game.ui.kit.theme import INK, Colour, mix

ICONS = ASSETS / "art" / "icons"

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def box(size: tuple[int, int], fill: Colour | None, border: Colour | None, radius: int, thickness: int) -> Surface:
    """A rounded box, made by stretching the middle row and column of the smallest one like it."""
    width, height = size
    corner = min(max(radius, thickness), width // 2, height // 2)
    seed = _seed_box(corner, min(radius, corner), fill, border, thickness if border else 0)
    surface = Surface(size, pygame.SRCALPHA)
    for source_x, source_width, x, part_width in _thirds(corner, width):
        for source_y, source_height, y, part_height in _thirds(corner, height):
            if part_width and part_height:  # stretched in place: blending each part in is many times slower
                part = seed.subsurface(source_x, source_y, source_width, source_height)
                place = surface.subsurface(x, y, part_width, part_height)
                pygame.transform.scale(part, place.size, place)
    # Run-length coding copies the opaque middle and skips an empty one, where blending would visit every pixel.
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def _thirds(corner: int, length: int) -> tuple[tuple[int, int, int, int], ...]:
    return (
        (0, corner, 0, corner),
        (corner, 1, corner, length - 2 * corner),
        (corner + 1, corner, length - corner, corner),
    )


def _seed_box(corner: int, radius: int, fill: Colour | None, border: Colour | None, thickness: int) -> Surface:
    beyond = np.abs(np.arange(-corner, corner + 1)) - (corner + 0.5 - radius)
    x, y = np.meshgrid(beyond, beyond)
    depth = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    outer = np.clip(depth + 0.5, 0, 1)[..., None]
    inner = np.clip(depth + 0.5 - thickness, 0, 1)[..., None]
    fill_rgba, border_rgba = (np.array(tuple(pygame.Color(each or (0, 0, 0, 0)))) for each in (fill, border))
    fill_share, border_share = inner * fill_rgba[3], (outer - inner) * border_rgba[3]
    alpha = fill_share + border_share
    rgb = (fill_share * fill_rgba[:3] + border_share * border_rgba[:3]) / np.maximum(alpha, 1e-6)
    pixels = np.concatenate([rgb, alpha], axis=2).round().astype(np.uint8)
    seed = Surface((2 * corner + 1, 2 * corner + 1), pygame.SRCALPHA)  # in the box's own pixel format
    seed.blit(pygame.image.frombytes(pixels.tobytes(), seed.size, "RGBA"))
    return seed


def icon(name: str, size: int, colour: Colour) -> Surface:
    surface = pygame.image.load_sized_svg(ICONS / f"{name}.svg", (size, size)).convert_alpha()
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def die(size: int, pips: int, colour: Colour) -> Surface:
    """A die with one to six pips; any other number leaves it blank."""
    face, edge, ink = (bytes(each[:3]).hex() for each in (colour, mix(colour, INK, 0.4), INK))
    dots = "".join(
        f'<circle cx="{50 + 24 * x}" cy="{47 + 23 * y}" r="9.5" fill="#{ink}"/>' for x, y in _PIPS.get(pips, ())
    )
    svg = (
        f'<svg width="100" height="100"><rect width="100" height="100" rx="20" fill="#{edge}"/>'
        f'<rect width="100" height="93" rx="20" fill="#{face}"/>{dots}</svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size)).convert_alpha()


def arrow(size: int, heading: int | None) -> Surface:
    """For the face of a direction die. With no heading it has four small heads, and so claims none."""
    one, every = "M12 43H54V26L90 50L54 74V57H12Z", "M50 46H70V36L90 50L70 64V54H50Z"
    ways = [(every, turn) for turn in range(0, 360, 90)] if heading is None else [(one, heading)]
    paths = "".join(
        f'<path d="{path}" transform="translate(0 -3) rotate({turn} 50 50)" fill="#{bytes(INK[:3]).hex()}"/>'
        for path, turn in ways
    )
    svg = f'<svg width="100" height="100">{paths}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size)).convert_alpha()
