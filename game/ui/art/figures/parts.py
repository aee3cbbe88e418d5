"""The painted parts that figures are put together from.

A part's file is a column of panels, each centred on its origin: the fixed colours, then each tint's shading.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.core.space import Point
from game.folders import ASSETS
from game.ui.art.surfaces import WHITE, Colour, load_picture, multiplied

FOLDER = ASSETS / "art" / "figures"
PIXELS_PER_INCH = 144
TINTS = ("team", "skin", "hair")


class FigurePiece(NamedTuple):
    """A part in its place, in inches from the centre of a figure that faces +x."""

    part: str
    at: Point = (0.0, 0.0)
    scale: float = 1.0
    turn: float = 0.0
    mirrored: bool = False
    shade: Colour = WHITE
    paint: Colour | None = None  # in place of the team's tint


@cache
def load(name: str) -> pygame.Surface:
    return load_picture(FOLDER / f"{name}.png")


@cache
def _panels(part: str) -> dict[int, pygame.Surface]:
    """By place in the file, leaving out the tints that the part does not use."""
    sheet = load(part)
    height = sheet.height // (len(TINTS) + 1)
    panels = [sheet.subsurface(0, top, sheet.width, height) for top in range(0, sheet.height, height)]
    return {place: panel for place, panel in enumerate(panels) if not place or pygame.surfarray.pixels_red(panel).any()}


@lru_cache(maxsize=400)
def _scaled_panels(part: str, zoom: float) -> dict[int, pygame.Surface]:
    panels = _panels(part)
    # Even sizes keep the origin on a pixel's corner.
    size = [2 * max(1, round(length * zoom / PIXELS_PER_INCH / 2)) for length in panels[0].size]
    return {place: pygame.transform.smoothscale(panel, size) for place, panel in panels.items()}


def _painted(piece: FigurePiece, tints: Sequence[Colour], zoom: float) -> pygame.Surface:
    panels = _scaled_panels(piece.part, zoom * piece.scale)
    picture = panels[0].copy()
    for place, tint in enumerate((piece.paint, *tints[1:]) if piece.paint else tints, start=1):
        if place in panels:
            picture.blit(multiplied(panels[place], tint), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    if piece.shade != WHITE:
        picture = multiplied(picture, piece.shade)
    if piece.mirrored:
        picture = pygame.transform.flip(picture, False, True)
    return pygame.transform.rotozoom(picture, -piece.turn, 1) if piece.turn else picture


def assemble(pieces: Sequence[FigurePiece], tints: Sequence[Colour], zoom: float) -> pygame.Surface:
    """The pieces, first lowest, on a surface centred on the figure."""
    pictures = [_painted(piece, tints, zoom) for piece in pieces]
    corners = [
        (round(piece.at[0] * zoom) - picture.width // 2, round(piece.at[1] * zoom) - picture.height // 2)
        for piece, picture in zip(pieces, pictures, strict=True)
    ]
    used = [picture.get_bounding_rect(8).move(at) for picture, at in zip(pictures, corners, strict=True)]
    bounds = used[0].unionall(used[1:])
    half_width, half_height = max(-bounds.left, bounds.right) + 2, max(-bounds.top, bounds.bottom) + 2
    whole = pygame.Surface((2 * half_width, 2 * half_height), pygame.SRCALPHA)
    for picture, (left, top) in zip(pictures, corners, strict=True):
        whole.blit(picture, (left + half_width, top + half_height))
    return whole
