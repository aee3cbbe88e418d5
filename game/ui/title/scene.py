"""The title screen's picture: two gangs on the underhive's poster, under falling ash."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from game.core.views import Look
from game.ui.art.figures import draw_figure
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops

_POSTER_WIDTH = 1280  # the fighters' places are pixels of a poster this wide
_FIGURE_ZOOM = 50
_FIGHTERS = (
    ((708, 470), 0, 8, Look("leader", "orlock", "bolt-pistol", "chainsword")),
    ((668, 545), 0, -4, Look("ganger", "orlock", "shotgun", variant=1)),
    ((790, 212), 0, 22, Look("heavy", "orlock", "heavy-stubber", variant=2)),
    ((1066, 262), 1, 188, Look("ganger", "escher", "lasgun", variant=1)),
    ((1010, 482), 1, 182, Look("leader", "escher", "plasma-pistol", "sword")),
    ((1130, 530), 1, 188, Look("juve", "escher", "autopistol", "knife", 2)),
    ((930, 644), 1, 212, Look("ganger", "escher", "autogun", variant=4)),
)
_SHADE = (0.95, 0.94, 0.9, 0.8, 0.42, 0.12, 0.04, 0.08, 0.3)
_FLAKES = 60


def draw_scene(ui: Ui) -> None:
    ui.surface.blit(_still(ui.surface.size))
    rng = Random(0)
    for _ in range(_FLAKES):
        across, down, nearness = rng.random(), rng.random(), rng.choice((1, 1, 2, 3))
        x = (across + ui.seconds * nearness / 300) % 1 * ui.area.width + 12 * math.sin(ui.seconds / 2 + 40 * down)
        y = (down + ui.seconds * nearness / 90) % 1 * ui.area.height
        ui.box((x, y, nearness + 1, nearness + 1), theme.faded(theme.TEXT, 0.12 + 0.08 * nearness))


@lru_cache(maxsize=1)
def _still(size: tuple[int, int]) -> Surface:
    poster = backdrops.poster(backdrops.TITLE_MAP)
    crop = Rect((0, 0), size).fit(poster.get_rect())
    still = pygame.transform.smoothscale(poster.subsurface(crop).convert(), size)
    enlarged = size[0] / crop.width
    scale = enlarged * poster.width / _POSTER_WIDTH
    for (x, y), side, facing, look in _FIGHTERS:
        centre = (x * scale - crop.x * enlarged, y * scale - crop.y * enlarged)
        draw_figure(still, centre, _FIGURE_ZOOM * scale, look, side, facing, "standing")
    still.blit(pygame.transform.smoothscale(backdrops.fade(theme.BACKDROP, _SHADE), size))
    return still
