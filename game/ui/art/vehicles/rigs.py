"""A rig put together from the pictures of its parts."""

from functools import cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.surfaces import multiplied
from game.ui.art.vehicles.kinds import RIG_KINDS
from game.ui.art.vehicles.layers import FOLDER, add_badge, scaled, turned
from game.ui.art.vehicles.rig_layout import DRIVE, RigBuild, Sticker, stickers
from game.ui.kit.surface_cache import SurfaceCache

_COARSEST = 42  # pixels per inch; any coarser and small parts would not line up
_UNCLAIMED = (214, 150, 76)
_CHAR = (104, 88, 80)
_CONTACT_ALPHA = 95
_CONTACT_FALL = 0.035
_PLAN_INKS = np.linspace((15, 25, 39), (92, 134, 170), 3 * 255 + 1).astype(np.uint8)  # by the sum of the channels

_assembled = SurfaceCache(megabytes=36)


@cache
def _has_marks(name: str) -> bool:
    return (FOLDER / f"{name}-marks.png").exists()


def _picture(sticker: Sticker, side: int | None, level: int) -> Surface:
    size = round(level * sticker.scale)
    picture = scaled(sticker.name, size)
    if _has_marks(sticker.name):
        picture = picture.copy()
        colour = _UNCLAIMED if side is None else SIDE_COLOURS[side]
        picture.blit(multiplied(scaled(f"{sticker.name}-marks", size), colour))
    if sticker.burnt:
        picture = multiplied(picture, _CHAR)
    if sticker.mirrored:
        picture = pygame.transform.flip(picture, False, True)
    if sticker.turn % 90:
        return pygame.transform.rotozoom(picture, -sticker.turn, 1)
    return pygame.transform.rotate(picture, -sticker.turn) if sticker.turn else picture


def _assemble(rig: RigBuild, level: int) -> Surface:
    if level < _COARSEST:
        fine = whole(rig, _COARSEST)
        return pygame.transform.smoothscale(fine, [2 * round(length * level / _COARSEST / 2) for length in fine.size])
    layers = [(sticker, _picture(sticker, rig.side, level)) for sticker in stickers(rig)]
    places = [each.get_rect(center=[round(inches * level) for inches in sticker.at]) for sticker, each in layers]
    used = [each.get_bounding_rect(8).move(place.topleft) for (_, each), place in zip(layers, places, strict=True)]
    bounds, fall = used[0].unionall(used[1:]), round(_CONTACT_FALL * level)
    half = (max(-bounds.left, bounds.right) + fall + 2, max(-bounds.top, bounds.bottom) + fall + 2)
    sheet = Surface((2 * half[0], 2 * half[1]), pygame.SRCALPHA)
    for (sticker, picture), place in zip(layers, places, strict=True):
        if sticker.layer >= DRIVE:
            sheet.blit(multiplied(picture, (0, 0, 0), _CONTACT_ALPHA), place.move(half).move(-fall, fall))
        sheet.blit(picture, place.move(half))
    if rig.side is not None and not rig.wrecked:
        hull = RIG_KINDS[rig.kind]
        add_badge(sheet, (0.1 - hull.length / 2, 0), 0.42 * hull.scale, rig.side, level)
    return sheet


def whole(rig: RigBuild, level: int) -> Surface:
    return _assembled.drawn(_assemble, rig, level)


def framing(rig: RigBuild) -> tuple[float, Vector2]:
    """The inches that it spans, and where its centre lies from the middle of that span when its front is up."""
    sheet = whole(rig, _COARSEST)
    used = sheet.get_bounding_rect(128)
    offset = (Vector2(sheet.size) / 2 - used.center) / _COARSEST
    return max(used.size) / _COARSEST, offset.rotate(-90)


def plan(rig: RigBuild, size: tuple[int, int]) -> Surface:
    """A dim blueprint, front up, whose bare hull just fits `size`."""
    hull = RIG_KINDS[rig.kind]
    picture = turned(whole, rig, min(size[0] / hull.width, size[1] / hull.length), -90)
    colours = pygame.surfarray.pixels3d(picture)
    colours[:] = _PLAN_INKS[colours[..., 0].astype(np.intp) + colours[..., 1] + colours[..., 2]]
    del colours  # it locks the surface
    sheet = Surface(size, pygame.SRCALPHA)
    sheet.blit(picture, picture.get_rect(center=sheet.get_rect().center))
    return sheet
