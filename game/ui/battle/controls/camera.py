"""What part of the table is in view, and where on the screen a point of it is drawn."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.core.space import Point, Pos
from game.table.terrain import Table
from game.ui.art.lean import FLAT, LEAN, leaned
from game.ui.battle.controls.solids import Solids
from game.ui.kit import RIGHT, Ui

_ZOOM_STEP = 1.12  # zoom takes fixed steps, so that scaled art can be cached
_NEAREST = 140.0
_KEY_PAN = 900  # pixels a second
_SCROLL_PAN = 40  # logical units a notch
_GLIDE = 7.0
_MARGIN = 3.5  # inches kept in view around whatever is shown
_CLEAR = 2.0  # inches of that, at least, that no button covers
_BEYOND = 4.0  # inches past the edge that can be seen, and so driven to
_RIM = 3.0  # inches of that, both sides together, when the whole table shows
_PAN_KEYS = {
    (-1, 0): (pygame.K_a, pygame.K_LEFT),
    (1, 0): (pygame.K_d, pygame.K_RIGHT),
    (0, -1): (pygame.K_w, pygame.K_UP),
    (0, 1): (pygame.K_s, pygame.K_DOWN),
}


@lru_cache(maxsize=8)
def _zoom(table: Point, view: tuple[int, int], steps: int) -> float:
    """Pixels to an inch, this many steps in from the whole table."""
    whole = max(4.0, min(view[0] / (table[0] + _RIM), view[1] / (table[1] + _RIM)))
    return round(whole * _ZOOM_STEP ** max(0, steps), 2)


class Camera:
    def __init__(self, size: Point) -> None:
        self._size = size
        self.view = Rect(0, 0, 1, 1)  # real pixels
        self.covered = 0  # real pixels in from its sides, where buttons lie over the table
        self.centre = Vector2(size) / 2
        self._level = 0.0  # zoom steps in from the whole table
        self._backed_off = 0  # steps out from that, for as long as something needs the room
        self._goal: Vector2 | None = None
        self.steered = 0  # how often the player has moved it himself
        self.flat = False  # the plan, in which nothing leans
        self.solids = Solids(Table("", size), LEAN, 0)  # the terrain in view, which the picker keeps up to date

    @property
    def lean(self) -> Point:
        return FLAT if self.flat else LEAN

    @property
    def _whole_table_zoom(self) -> float:
        return _zoom(self._size, self.view.size, 0)

    @property
    def zoom(self) -> float:
        """Pixels to an inch."""
        return _zoom(self._size, self.view.size, round(self._level) - self._backed_off)

    @property
    def _margin(self) -> float:
        return max(_MARGIN, self.covered / self.zoom + _CLEAR)

    @property
    def origin(self) -> tuple[int, int]:
        zoom = self.zoom
        return round(self.view.centerx - self.centre.x * zoom), round(self.view.centery - self.centre.y * zoom)

    def drawn(self, pos: Pos | Point) -> Point:
        """Its place in the picture, in inches. A point with no height is on the ground."""
        return leaned(pos, self.lean)

    def at_height(self, point: Point, z: float) -> Point:
        """The point of the table, this high up, that is drawn at a place in the picture."""
        return self.drawn((*point, -z))

    def pixel(self, pos: Pos | Point) -> tuple[float, float]:
        return self.pixels((pos,))[0]

    def pixels(self, points: Sequence[Pos | Point]) -> list[tuple[float, float]]:
        (x, y), zoom, (across, down) = self.origin, self.zoom, self.lean
        return [
            (x + (p[0] + across * p[2]) * zoom, y + (p[1] + down * p[2]) * zoom)
            if len(p) == 3
            else (x + p[0] * zoom, y + p[1] * zoom)
            for p in points
        ]

    def inches(self, pixel: tuple[float, float]) -> Point:
        """The place in the picture, which is also the point of the ground that is drawn there."""
        (x, y), zoom = self.origin, self.zoom
        return ((pixel[0] - x) / zoom, (pixel[1] - y) / zoom)

    def show_all(self) -> None:
        self.steered += 1
        self._level, self._goal, self.centre = 0.0, None, Vector2(self._size) / 2

    def set_zoom(self, zoom: float) -> None:
        self._level = max(0, math.ceil(math.log(zoom / self._whole_table_zoom, _ZOOM_STEP)))

    def look_at(self, point: Pos | Point) -> None:
        self._goal = self._clamped(Vector2(self.drawn(point)))

    def bring_into_view(self, points: Sequence[Pos | Point]) -> None:
        """Glides as little as will show them; if they do not all fit, the last one counts."""
        half = Vector2(self.view.size) / self.zoom / 2
        half -= Vector2(min(self._margin, half.x / 3), min(self._margin, half.y / 3))
        goal = Vector2(self._goal or self.centre)
        for x, y in map(self.drawn, points):
            goal.update(min(max(goal.x, x - half.x), x + half.x), min(max(goal.y, y - half.y), y + half.y))
        if goal != (self._goal or self.centre):
            self._goal = self._clamped(goal)

    def frame(self, points: Sequence[Pos | Point]) -> None:
        """Brings them into view, and zooms out until the next call if that is what it takes."""
        self._backed_off = 0
        spans = [max(axis) - min(axis) for axis in zip(*map(self.drawn, points), strict=True)]
        while self._backed_off < self._level and any(
            (s + 2 * self._margin) * self.zoom > room for s, room in zip(spans, self.view.size, strict=False)
        ):
            self._backed_off += 1
        self.bring_into_view(points)

    @property
    def resting_place(self) -> Point:
        """Its centre, once any glide is over."""
        x, y = self._goal or self.centre
        return (x, y)

    def halt(self) -> None:
        self._goal = None

    def arrive(self) -> None:
        self.centre, self._goal = self._goal or self.centre, None

    def zoom_by(self, steps: float, around: tuple[float, float]) -> None:
        held = Vector2(self.inches(around))
        self._level, self._backed_off = max(0.0, self._level - self._backed_off), 0
        self._level = min(math.log(_NEAREST / self._whole_table_zoom, _ZOOM_STEP), max(0.0, self._level + steps))
        self.pan((held - self.inches(around)) * self.zoom)

    def pan(self, pixels: Vector2) -> None:
        self.steered += 1
        self.centre, self._goal = self._clamped(self.centre + pixels / self.zoom), None

    def update(self, ui: Ui) -> None:
        wheel = ui.wheel()
        if wheel.y and (ui.ctrl or not (ui.inputs.trackpad or ui.shift)):
            self.zoom_by(wheel.y * 1.5, ui.pointer_px)
            wheel.y = 0
        for key, steps in ((pygame.K_EQUALS, 2), (pygame.K_MINUS, -2)):
            if ui.key(key) or ui.key(key, shift=True):
                self.zoom_by(steps, self.view.center)
        travel = Vector2(wheel.x, -wheel.y) * _SCROLL_PAN * ui.scale
        if ui.held(RIGHT) or ui.held(pygame.BUTTON_MIDDLE):
            travel -= ui.motion_px
        for direction, keys in _PAN_KEYS.items():
            if any(ui.key_held(key) for key in keys):
                travel += Vector2(direction) * _KEY_PAN * ui.scale * ui.dt
        if travel:
            self.pan(travel)
        if self._goal is not None:
            self.centre = self.centre.lerp(self._goal, min(1.0, _GLIDE * ui.dt))
            if self.centre.distance_to(self._goal) * self.zoom < 1:
                self.arrive()

    def _clamped(self, centre: Vector2) -> Vector2:
        """A little of the floor around the table may show, and no more."""
        for axis in (0, 1):
            margin = min(self._size[axis] / 2, max(0.0, self.view.size[axis] / self.zoom / 2 - _BEYOND))
            centre[axis] = min(self._size[axis] - margin, max(margin, centre[axis]))
        return centre
