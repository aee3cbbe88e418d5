"""A tank's hull or turret, put together from its layers."""

from typing import NamedTuple

from pygame import Surface

from game.ui.art.figures import SIDE_COLOURS
from game.ui.art.surfaces import multiplied
from game.ui.art.vehicles.kinds import KINDS, model_name
from game.ui.art.vehicles.layers import add_badge, scaled
from game.ui.kit.surface_cache import SurfaceCache

_assembled = SurfaceCache(megabytes=16)


class TankPart(NamedTuple):
    kind: str
    name: str  # hull or turret
    variant: int = 0
    side: int | None = None
    wrecked: bool = False
    hatch_open: bool = False
    frame: int = 0


def _assemble(part: TankPart, level: int) -> Surface:
    stem = f"{model_name(part.kind, part.variant)}-{part.name}"
    if part.wrecked:
        return scaled(f"{stem}-wrecked", level)
    picture = scaled(stem, level).copy()
    if part.frame:
        picture.blit(scaled(f"{stem}-{part.frame}", level), (0, 0))
    if part.side is not None:
        picture.blit(multiplied(scaled(f"{stem}-marks", level), SIDE_COLOURS[part.side]), (0, 0))
        if part.name == "turret":
            kind = KINDS[part.kind]
            add_badge(picture, kind.badge, kind.badge_size, part.side, level)
    if part.hatch_open:
        picture.blit(scaled(f"{stem}-open", level), (0, 0))
    return picture


def whole(part: TankPart, level: int) -> Surface:
    return _assembled.drawn(_assemble, part, level)
