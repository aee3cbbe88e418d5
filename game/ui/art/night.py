"""Night and dawn over the table: the scenery is multiplied by a map of the light that falls on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.core.space import Point, Pos
from game.ui.art.lean import FLAT, leaned
from game.ui.art.scenery import Pool
from game.ui.art.scenery.beams import Beams, Shape
from game.ui.art.surfaces import Colour
from game.ui.kit import theme

# Darkness, and the sky's light at the west and east edges: dawn comes from the east.
_SKIES = (
    (0.0, (255, 255, 255), (255, 255, 255)),
    (0.2, (246, 208, 184), (255, 226, 168)),
    (0.42, (184, 142, 176), (255, 172, 144)),
    (0.68, (106, 108, 174), (164, 122, 168)),
    (1.0, (78, 106, 172), (84, 110, 176)),
)
_LAMP_REACH = 0.85  # beyond this a baked pool is too faint to keep
_SHAFT = ((1.0, 0.06), (0.92, 0.11), (0.8, 0.16), (0.6, 0.2))  # a searchlight's beam, as widths and strengths
_STRIP = 32


class Light(NamedTuple):
    """Lengths are in inches. Headlights stand at a vehicle's nose, and reach `radius` along `facing`."""

    pos: Point | Pos
    radius: float
    colour: Colour = (255, 246, 220)
    kind: Literal["spot", "glow", "headlights"] = "glow"
    facing: float = 0.0


class NightArt:
    def __init__(self, size: Point, lamps: Iterable[Pool], overhang: Point = (0, 0)) -> None:
        """`size` is the table's, in inches, and `overhang` how far its scenery can lean out to the left and above."""
        self._size, self._overhang = size, overhang
        self._lamps = [Light(pos, radius * _LAMP_REACH, _paler(colour, 0.55)) for pos, radius, colour in lamps]
        self._beams = Beams()
        self._map = pygame.Surface((0, 0), depth=32)

    def draw(
        self,
        target: pygame.Surface,
        origin: Point,
        zoom: float,
        darkness: float,
        lights: Sequence[Light] = (),
        lean: Point = FLAT,
    ) -> None:
        """`origin` and `zoom` are the scenery's. Darkness runs from 0, which is day, to 1."""
        table = pygame.Rect([round(each) for each in (*origin, self._size[0] * zoom, self._size[1] * zoom)])
        left, top = (0, 0) if lean == FLAT else (round(each * zoom) for each in self._overhang)
        seen = table.union(table.move(-left, -top)).clip(target.get_clip())
        if darkness <= 0 or not seen:
            return
        if self._map.width < seen.width or self._map.height < seen.height:
            self._map = pygame.Surface(target.get_clip().size, depth=32)
        view, light_map = target.subsurface(seen), self._map.subsurface((0, 0), seen.size)
        table.move_ip(-seen.x, -seen.y)
        strength = min(1, darkness / 0.6)
        self._beams.dim(strength)

        def shine(surface: pygame.Surface, shape: Shape, light: Light, share: float = 1) -> None:
            centre = Vector2(leaned(light.pos, lean)) * zoom + table.topleft
            radius = light.radius * zoom * share
            if fitted := self._beams.fit(shape, light.colour, centre, radius, light.facing, surface.get_rect()):
                surface.blit(*fitted)

        sky = _fill_with_sky(light_map, table, darkness)
        spots = [light for light in lights if light.kind == "spot"]
        pools = [(Vector2(leaned(spot.pos, lean)) * zoom + table.topleft, spot.radius * zoom) for spot in spots]
        for centre, radius in pools:
            _draw_shaft(light_map, Vector2(table.midtop), centre, radius, sky, strength)
        for lamp in self._lamps:
            shine(light_map, "lamp", lamp)
        for light in sorted(lights, key=lambda light: light.kind == "spot"):
            shine(light_map, light.kind, light)
        view.blit(light_map, special_flags=pygame.BLEND_RGB_MULT)
        # Beyond the table night falls only on what leans out, and not on the backdrop, which is darker than any of it.
        for beyond in ((0, 0, seen.width, table.top), (0, 0, table.left, seen.height)):
            if min(beyond[2:]) > 0:
                light_map.fill(theme.BACKDROP, beyond)
                view.blit(light_map, (0, 0), beyond, pygame.BLEND_RGB_MAX)
        # Multiplying can only give daylight back, and these are brighter than that.
        for light in lights:
            if light.kind == "glow":
                shine(view, "flare", light, 0.6)
        for spot, (centre, radius) in zip(spots, pools, strict=True):
            if fitted := self._beams.fit("spot", spot.colour, centre, radius, 0, view.get_rect()):
                _dazzle(view, *fitted)
            shine(view, "flare", spot, 1.7)


def _paler(colour: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(colour).lerp("white", share)
    return red, green, blue


@lru_cache(maxsize=1)
def _sky_at(darkness: float) -> np.ndarray:
    """The colours at the west and east edges."""
    levels, skies = [sky[0] for sky in _SKIES], np.array([(*west, *east) for _, west, east in _SKIES])
    return np.reshape([np.interp(darkness, levels, channel) for channel in skies.T], (2, 3))


def _fill_with_sky(light_map: pygame.Surface, table: pygame.Rect, darkness: float) -> pygame.Color:
    """Returns the colour at the table's middle."""
    west, east = _sky_at(darkness)
    across = np.maximum(0, np.arange(light_map.width)[:, None, None] - table.x) / table.width
    row = pygame.Surface((light_map.width, 1), depth=32)
    pygame.surfarray.blit_array(row, np.rint(west + (east - west) * across).astype(np.uint8))
    strip = pygame.transform.scale(row, (light_map.width, _STRIP))
    light_map.fblits([(strip, (0, top)) for top in range(0, light_map.height, _STRIP)])
    return pygame.Color(np.rint((west + east) / 2).astype(int).tolist())


def _draw_shaft(
    light_map: pygame.Surface, source: Vector2, centre: Vector2, radius: float, sky: pygame.Color, strength: float
) -> None:
    if source.distance_to(centre) <= radius:
        return
    side = (centre - source).normalize().rotate(90) * radius
    for width, share in _SHAFT:
        corners = (source, centre + side * width, centre - side * width)
        pygame.draw.polygon(light_map, sky.lerp("white", share * strength), [corner // 1 for corner in corners])


def _dazzle(view: pygame.Surface, pool: pygame.Surface, box: pygame.Rect) -> None:
    """Adds the ground to itself, which brightens it and keeps its detail."""
    part = box.clip(view.get_rect())
    extra = pygame.Surface(part.size, depth=32)
    extra.blit(pool, (box.x - part.x, box.y - part.y))
    extra.blit(view, (0, 0), part, pygame.BLEND_RGB_MULT)
    view.blit(extra, part, special_flags=pygame.BLEND_RGB_ADD)
