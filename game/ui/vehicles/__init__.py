"""Vehicles on the table and in the panels. The surfaces returned are shared: do not draw on them.

An unknown kind is drawn as a Chimera.
"""

import math

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.ui.figures import SIDE_COLOURS
from game.ui.figures.cache import SurfaceCache
from game.ui.figures.parts import WHITE, multiplied
from game.ui.vehicles.kinds import FRAMES, KINDS, known
from game.ui.vehicles.layers import PIXELS_PER_INCH, Part, load, shadow, turned
from game.ui.vehicles.tracks import draw_skid, draw_tracks

__all__ = ["KINDS", "draw_skid", "draw_tracks", "draw_vehicle", "muzzle_offset", "vehicle_plan", "vehicle_portrait"]

_ZOOM_STEP = 1.01
_SHADOW_FALL = {"hull": Vector2(0.16, 0.22), "turret": Vector2(0.1, 0.14)}
_BLOWN_ASKEW = 28
_PORTRAIT_FACING = -90

_sprites = SurfaceCache(megabytes=64)
_pictures = SurfaceCache(megabytes=12)


def _stamp(target: Surface, picture: Surface, at: Vector2) -> None:
    target.blit(picture, (round(at.x - picture.width / 2), round(at.y - picture.height / 2)))


def _draw_part(target: Surface, part: Part, at: Vector2, zoom: float, facing: float) -> None:
    angle = round(facing) % 360
    outline = Part(part.kind, part.name, wrecked=part.wrecked)
    shade = _sprites.get(("shadow", outline, zoom, angle), lambda: shadow(outline, zoom, angle))
    _stamp(target, shade, at + _SHADOW_FALL[part.name] * zoom)
    _stamp(target, _sprites.get((part, zoom, angle), lambda: turned(part, zoom, angle)), at)


def draw_vehicle(
    target: Surface,
    centre: Point,
    zoom: float,
    kind: str,
    facing: float,
    turret: float,
    *,
    variant: int = 0,
    side: int | None = None,
    wrecked: bool = False,
    hatch_open: bool = False,
    alpha: int = 255,
    travelled: float = 0.0,
    fittings: tuple[str, ...] = (),
) -> None:
    """`zoom` is in pixels per inch, `turret` in degrees on the table, and `travelled` in inches."""
    kind = known(kind)
    shape = KINDS[kind]
    zoom = _ZOOM_STEP ** round(math.log(max(zoom, 1), _ZOOM_STEP))
    reach = round((math.hypot(shape.length, shape.width) / 2 + 0.7) * zoom)
    place = pygame.Rect(round(centre[0]) - reach, round(centre[1]) - reach, 2 * reach, 2 * reach).clip(
        target.get_clip()
    )
    if not place:
        return
    # Faded as one picture, or the hull would show through the turret.
    canvas = target if alpha >= 255 else Surface(place.size, pygame.SRCALPHA)
    middle = Vector2(centre) if canvas is target else Vector2(centre) - place.topleft
    crew = None if side is None else side % len(SIDE_COLOURS)
    hull = Part(kind, "hull", variant % shape.variants, crew, wrecked, hatch_open)
    frame = 0 if wrecked else round(travelled / shape.cycle * FRAMES) % FRAMES
    aim = (facing if shape.walker else turret) + _BLOWN_ASKEW * wrecked
    _draw_part(canvas, hull._replace(frame=frame), middle, zoom, facing)
    _draw_part(canvas, hull._replace(name="turret"), middle + Vector2(shape.pivot * zoom, 0).rotate(facing), zoom, aim)
    if canvas is not target:
        target.blit(multiplied(canvas, WHITE, max(alpha, 0)), place)


def muzzle_offset(kind: str, facing: float, turret: float) -> Point:
    """From the vehicle's centre to the tip of its main gun, in inches on the table."""
    shape = KINDS[known(kind)]
    tip = Vector2(shape.pivot, 0).rotate(facing) + Vector2(shape.gun).rotate(facing if shape.walker else turret)
    return (tip.x, tip.y)


def vehicle_portrait(
    kind: str,
    size: int,
    *,
    variant: int = 0,
    side: int | None = None,
    wrecked: bool = False,
    fittings: tuple[str, ...] = (),
) -> Surface:
    """The vehicle in a square, front up."""

    def make() -> Surface:
        shape = KINDS[known(kind)]
        back, front = shape.length / 2, max(shape.length / 2, shape.pivot + shape.gun[0])
        zoom = 2 * size * 0.92 / (back + front)
        large = Surface((2 * size, 2 * size), pygame.SRCALPHA)
        centre, facing = (size, size + (front - back) / 2 * zoom), _PORTRAIT_FACING
        draw_vehicle(large, centre, zoom, kind, facing, facing, variant=variant, side=side, wrecked=wrecked)
        return pygame.transform.smoothscale(large, (size, size))

    return _pictures.get(("portrait", kind, size, variant, side, wrecked), make)


def vehicle_plan(kind: str, size: tuple[int, int], fittings: tuple[str, ...] = ()) -> Surface:
    """A dim blueprint, front up. The footprint, sponsons included, is centred and just fits `size`."""

    def make() -> Surface:
        shape = KINDS[known(kind)]
        zoom = min(size[0] / shape.width, size[1] / shape.length)
        upright = pygame.transform.rotate(load(f"{known(kind)}-plan"), 90)
        plan = Surface(size, pygame.SRCALPHA)
        _stamp(plan, pygame.transform.smoothscale_by(upright, zoom / PIXELS_PER_INCH), Vector2(size) / 2)
        return plan

    return _pictures.get(("plan", kind, size), make)
