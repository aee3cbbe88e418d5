"""A bike or a boat put together from its layers. Every file is centred on the vehicle."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art.effects.brushes import puff
from game.ui.art.effects.colours import SMOKE
from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.surfaces import multiplied
from game.ui.art.vehicles.kinds import BIKES, FITTINGS
from game.ui.art.vehicles.layers import scaled
from game.ui.kit.surface_cache import SurfaceCache

_BENEATH = ("spikes", "side-car")
_PUFFS = 6
_HEADLIGHT = "halogen-headlight"

_assembled = SurfaceCache(megabytes=24)


class SmallVehicle(NamedTuple):
    kind: str
    fittings: tuple[str, ...] = ()
    wrecked: bool = False
    variant: int = 0
    side: int | None = None
    frame: int = 0


def fitted(kind: str, fittings: tuple[str, ...]) -> tuple[str, ...]:
    """Those that this kind can show, lowest first."""
    if kind not in BIKES:
        return ()
    return tuple(name for name in FITTINGS if name in fittings and (name != "side-car" or kind == "motorcycle"))


def _layers(build: SmallVehicle) -> list[tuple[str, bool]]:
    """Lowest first, and whether each has marks in the side's colour."""
    if build.wrecked:
        return [("side-car-wrecked", False)] * ("side-car" in build.fittings) + [("wrecked", build.kind != "boat")]
    body, gear = (f"body-{build.variant}", True), (f"gear-{build.frame}", False)
    if build.kind == "boat":
        return [body, gear]
    beneath = [(name, name == "side-car") for name in build.fittings if name in _BENEATH]
    return [*beneath, gear, body, *((name, False) for name in build.fittings if name not in _BENEATH)]


def _assemble(build: SmallVehicle, level: int) -> Surface:
    lit = _HEADLIGHT in build.fittings and not build.wrecked
    pictures = [scaled(f"{build.kind}-beam", level)] if lit else []
    for name, marked in _layers(build):
        pictures.append(scaled(f"{build.kind}-{name}", level))
        if marked and build.side is not None:
            pictures.append(multiplied(scaled(f"{build.kind}-{name}-marks", level), SIDE_COLOURS[build.side]))
    picture = Surface((max(each.width for each in pictures), max(each.height for each in pictures)), pygame.SRCALPHA)
    picture.fblits([(each, each.get_rect(center=picture.get_rect().center)) for each in pictures])
    return picture


def whole(build: SmallVehicle, level: int) -> Surface:
    return _assembled.drawn(_assemble, build, level)


def outline(build: SmallVehicle) -> SmallVehicle:
    """What casts its shadow, which a headlight's beam does not."""
    return SmallVehicle(build.kind, tuple(name for name in build.fittings if name != _HEADLIGHT), build.wrecked)


def draw_smoke(target: Surface, centre: Vector2, zoom: float) -> None:
    """A wisp from the engine, which drifts the same way as a burning wreck's."""
    for index in range(_PUFFS):
        age = index / _PUFFS
        at = centre + Vector2(0.75 * age**1.4, -0.1 - 1.1 * age) * zoom
        puff(target, at, zoom * (0.2 + 0.32 * age), SMOKE, 0.75 - 0.4 * age, index)
