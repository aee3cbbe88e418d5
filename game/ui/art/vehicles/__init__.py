"""Vehicles on the table and in the panels. The surfaces returned are shared: do not draw on them.

An unknown kind is drawn as a Chimera.
"""

import math
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2

from game.core.space import Point
from game.core.views import Chassis, Part, Scar
from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.surfaces import WHITE, multiplied, stamp
from game.ui.art.vehicles import rigs, scars, small, tanks
from game.ui.art.vehicles.kinds import (
    BIKES,
    FRAMES,
    KINDS,
    RIG_KINDS,
    SIDE_CAR_REACH,
    SMALL_KINDS,
    RigKind,
    SmallKind,
    known,
)
from game.ui.art.vehicles.layers import PIXELS_PER_INCH, B, Picture, load, shadow, turned
from game.ui.art.vehicles.rig_layout import RigBuild
from game.ui.kit.surface_cache import SurfaceCache

_ZOOM_STEP = 1.01
_SHADOW_FALL = Vector2(0.08, 0.11)  # inches, of a bike's
_OVERHANG = 0.4  # inches that fittings or oars add to a portrait
_RIG_REACH = 2.4  # inches beyond its corners that a rig's claw or prow may show
_BLOWN_ASKEW = 28
_PORTRAIT_FACING = -90

_sprites = SurfaceCache(megabytes=36)
_pictures = SurfaceCache(megabytes=12)


class _Shadow(NamedTuple):
    height: float  # in bikes
    alpha: int


def _draw(
    target: Surface, picture: Picture[B], build: B, outline: B, cast: _Shadow, at: Vector2, zoom: float, facing: float
) -> None:
    """`outline` is the build without what makes no difference to its shadow."""
    angle = round(facing) % 360
    stamp(
        target,
        _sprites.drawn(shadow, picture, outline, cast.alpha, zoom, angle),
        at + _SHADOW_FALL * cast.height * zoom,
    )
    stamp(target, _sprites.drawn(turned, picture, build, zoom, angle), at)


def _draw_scars(target: Surface, marks: tuple[Scar, ...], at: Vector2, zoom: float, facing: float) -> None:
    if marks:
        stamp(target, _sprites.drawn(turned, scars.marks, marks, zoom, round(facing) % 360), at)


def draw_vehicle(
    target: Surface,
    centre: Point,
    zoom: float,
    chassis: Chassis,
    facing: float,
    *,
    side: int | None = None,
    alpha: int = 255,
    travelled: float = 0.0,
) -> None:
    """`zoom` is in pixels per inch, and `travelled` in inches."""
    kind, parts, wrecked = chassis.kind, chassis.parts, chassis.wrecked
    shape = RIG_KINDS.get(kind) or SMALL_KINDS.get(kind) or KINDS[known(kind)]
    zoom = _ZOOM_STEP ** round(math.log(max(zoom, 1), _ZOOM_STEP))
    reach = round((math.hypot(shape.length, shape.width) / 2 + (_RIG_REACH if parts else 1.0)) * zoom)
    place = pygame.Rect(round(centre[0]) - reach, round(centre[1]) - reach, 2 * reach, 2 * reach).clip(
        target.get_clip()
    )
    if not place:
        return
    # Faded as one picture, or the hull would show through the turret.
    canvas = target if alpha >= 255 else Surface(place.size, pygame.SRCALPHA)
    middle = Vector2(centre) if canvas is target else Vector2(centre) - place.topleft
    crew = None if side is None else side % len(SIDE_COLOURS)
    variant = chassis.variant % shape.variants
    frame = 0 if wrecked else round(travelled / shape.cycle * FRAMES) % FRAMES
    marks = tuple(scar for scar in chassis.scars if scar.kind in scars.MARKS)
    if isinstance(shape, RigKind):
        rig, cast = RigBuild(kind, parts, wrecked, variant, crew, frame), _Shadow(1.5 * shape.scale, 180)
        _draw(canvas, rigs.whole, rig, RigBuild(kind, parts, wrecked), cast, middle, zoom, facing)
        _draw_scars(canvas, marks, middle, zoom, facing)
    elif isinstance(shape, SmallKind):
        build = small.SmallVehicle(kind, small.fitted(kind, chassis.fittings), wrecked, variant, crew, frame)
        _draw(canvas, small.whole, build, small.outline(build), _Shadow(1, 170), middle, zoom, facing)
        _draw_scars(canvas, marks, middle, zoom, facing)
        if wrecked and kind in BIKES:
            small.draw_smoke(canvas, middle, zoom)
    else:
        pivot = middle + Vector2(shape.pivot * zoom, 0).rotate(facing)
        aim = (facing if shape.walker else chassis.turret) + _BLOWN_ASKEW * wrecked
        dead = (scar.at[1] for scar in chassis.scars if scar.kind == "turret")
        guns = tuple(Scar("gun", (1.2, y) if y else (shape.gun[0] - 1, shape.gun[1])) for y in dead)
        for name, step, cast, at, angle, damage in (
            ("hull", frame, _Shadow(2, 190), middle, facing, marks),
            ("turret", 0, _Shadow(1.25, 150), pivot, aim, guns),
        ):
            part = tanks.TankPart(known(kind), name, variant, crew, wrecked, chassis.hatch_open, step)
            _draw(canvas, tanks.whole, part, tanks.TankPart(part.kind, name, wrecked=wrecked), cast, at, zoom, angle)
            _draw_scars(canvas, damage, at, zoom, angle)
    if canvas is not target:
        target.blit(multiplied(canvas, WHITE, max(alpha, 0)), place)


def _framing(kind: str, fittings: tuple[str, ...], parts: tuple[Part, ...]) -> tuple[float, Vector2]:
    """The inches that a portrait spans, and where the vehicle's centre lies from the middle of it."""
    if kind in RIG_KINDS:
        return rigs.framing(RigBuild(kind, parts))
    if kind in SMALL_KINDS:
        span = SMALL_KINDS[kind].length + _OVERHANG * (bool(fittings) or kind == "boat")
        return span, Vector2(-0.45 * ("side-car" in fittings), 0)
    shape = KINDS[known(kind)]
    back, front = shape.length / 2, max(shape.length / 2, shape.pivot + shape.gun[0])
    return back + front, Vector2(0, (front - back) / 2)


def vehicle_portrait(chassis: Chassis, size: int, side: int | None = None) -> Surface:
    """The vehicle in a square, front up."""
    posed = replace(chassis, outline=(), turret=_PORTRAIT_FACING, hatch_open=False, scars=())

    def make() -> Surface:
        span, offset = _framing(posed.kind, small.fitted(posed.kind, posed.fittings), posed.parts)
        zoom = 2 * size * 0.92 / span
        large = Surface((2 * size, 2 * size), pygame.SRCALPHA)
        draw_vehicle(large, (size + offset.x * zoom, size + offset.y * zoom), zoom, posed, _PORTRAIT_FACING, side=side)
        return pygame.transform.smoothscale(large, (size, size))

    return _pictures.get(("portrait", posed, size, side), make)


def vehicle_plan(
    kind: str, size: tuple[int, int], fittings: tuple[str, ...] = (), parts: tuple[Part, ...] = ()
) -> Surface:
    """A dim blueprint, front up, about the vehicle's own centre. With sponsons or side car it just fits `size`."""
    if kind in RIG_KINDS:
        return _pictures.get(("plan", kind, size, parts), lambda: rigs.plan(RigBuild(kind, parts), size))
    kind = kind if kind in SMALL_KINDS else known(kind)
    side_car = "side-car" in small.fitted(kind, fittings)

    def make() -> Surface:
        shape = SMALL_KINDS.get(kind) or KINDS[kind]
        zoom = min(size[0] / (2 * SIDE_CAR_REACH if side_car else shape.width), size[1] / shape.length)
        upright = pygame.transform.rotate(load(f"{kind}-side-car-plan" if side_car else f"{kind}-plan"), 90)
        plan = Surface(size, pygame.SRCALPHA)
        stamp(plan, pygame.transform.smoothscale_by(upright, zoom / PIXELS_PER_INCH), Vector2(size) / 2)
        return plan

    return _pictures.get(("plan", kind, size, side_car), make)
