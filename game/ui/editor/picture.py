"""The table as it is being edited: the last lit picture, with whatever has changed since drawn over it at once."""

import math
from typing import NamedTuple

import pygame
import shapely
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.errors import BadInput
from game.play.editor.faults import terrain_fault
from game.play.editor.shapes import silhouette
from game.table.plan import Plan
from game.table.tiled import ObjectLayer, Placed
from game.table.tiled.reader import read_drawing
from game.ui.art.lean import LEAN
from game.ui.art.scenery.bake import sketch
from game.ui.art.scenery.canvas import frame_of
from game.ui.art.scenery.pictures import Painter
from game.ui.art.scenery.solid.block import polygons
from game.ui.art.scenery.storeys import Storeys
from game.ui.battle.controls.camera import Camera
from game.ui.battle.preparing import give_back_memory
from game.ui.editor.latest import Latest
from game.ui.editor.sprites import draw_things, mean_colour
from game.ui.kit import Ui, theme
from game.ui.kit.flood import flood

_COARSE, _FINE = 1000, 1900  # pixels along the table
_FRINGE = 0.2  # inches round a piece that are painted out with it
_MOST_LEFT_OUT = 20


class _Lit(NamedTuple):
    plan: Plan
    picture: Surface
    ground: Surface  # bare, and about as bright
    scale: int
    margin: tuple[int, int]
    light: int


def _light(wanted: tuple[Plan, int]) -> _Lit | None:
    """Without any piece that cannot be played, such as a ladder to nowhere."""
    plan, pixels = wanted
    for _ in range(_MOST_LEFT_OUT):
        try:
            table = plan.table()
            art = read_drawing(table)
            break
        except BadInput as error:
            if (thing := terrain_fault(error).thing) is None:
                return None
            plan = plan.removed([thing])
    else:
        return None
    storeys, picture = Storeys(table), sketch(table, art, pixels)
    frame = frame_of(table, storeys, max(2, int(pixels / max(table.size))))
    floor = replace(art, layers=tuple(each for each in art.layers if not isinstance(each, ObjectLayer)))
    ground = Surface(frame.table, pygame.SRCALPHA)
    Painter(table, floor, storeys, frame.scale).paint(ground, 0)
    lit, plain = mean_colour(picture), mean_colour(ground)
    tint = [min(255, round(245 * a / max(1, b))) for a, b in zip(lit, plain, strict=True)]
    ground.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    give_back_memory()
    return _Lit(plan, picture, ground, frame.scale, frame.margin, min(255, sum(tint) // 3 + 45))


class TablePicture:
    def __init__(self) -> None:
        self.lighting = Latest(_light)
        self._lit: _Lit | None = None
        self._gone: frozenset[int] | None = None
        self._patched = self._scaled = Surface((0, 0))
        self._scaled_for: object = None
        self._corner = (0, 0)
        self._pixels = _COARSE

    def wanted(self, plan: Plan) -> tuple[Plan, int]:
        return (plan, self._pixels)

    def draw(self, ui: Ui, camera: Camera, plan: Plan, *, resting: bool) -> None:
        """It is lit again only while the player is `resting`."""
        self._pixels = _FINE if self._lit and camera.zoom * max(plan.size) > 1.25 * _COARSE else _COARSE
        self.lighting.want(self.wanted(plan), start=resting)
        if self.lighting.made and self.lighting.made is not self._lit:
            self._lit, self._gone = self.lighting.made, None
        flood(ui.surface, theme.BACKDROP, camera.view)
        lit, things = self._lit, plan.objects
        if lit and lit.plan.layers[0].squares is plan.layers[0].squares and lit.plan.size == plan.size:
            before = lit.plan.objects
            gone = frozenset(id for id, each in before.items() if things.get(id) is not each)
            if gone != self._gone:
                self._gone, self._patched, self._scaled_for = gone, _without(lit, gone), None
            self._show(ui, camera, lit)
            self.draw_over(ui, camera, [each for id, each in things.items() if before.get(id) is not each])
        else:
            flood(ui.surface, theme.HOVER, Rect(camera.origin, [side * camera.zoom for side in plan.size]))
            self.draw_over(ui, camera, [each for each in things.values() if each.kind != "decal"])

    def draw_over(self, ui: Ui, camera: Camera, things: list[Placed]) -> None:
        draw_things(ui.surface, things, camera.origin, camera.zoom, self._lit.light if self._lit else 200)

    def _show(self, ui: Ui, camera: Camera, lit: _Lit) -> None:
        if self._scaled_for != (look := (camera.origin, camera.zoom, tuple(camera.view))):
            ratio, view = camera.zoom / lit.scale, camera.view
            left, top = (at - margin * ratio for at, margin in zip(camera.origin, lit.margin, strict=True))
            seen = Rect(
                (view.x - left) / ratio, (view.y - top) / ratio, view.width / ratio + 3, view.height / ratio + 3
            )
            seen = seen.clip(self._patched.get_rect())
            size = (round(seen.width * ratio), round(seen.height * ratio))
            self._scaled = (
                pygame.transform.smoothscale(self._patched.subsurface(seen), size) if seen else Surface((0, 0))
            )
            self._scaled_for, self._corner = look, (round(left + seen.x * ratio), round(top + seen.y * ratio))
        ui.surface.blit(self._scaled, self._corner)


def _without(lit: _Lit, gone: frozenset[int]) -> Surface:
    """The lit picture, with these painted out."""
    whole = Surface(lit.picture.size)
    whole.fill(theme.BACKDROP)
    whole.blit(lit.picture)
    things = lit.plan.objects
    shapes = [silhouette(things[id], LEAN) for id in gone if things[id].kind not in ("zone", "marker")]
    for shape in polygons(shapely.union_all(shapes).buffer(_FRINGE, join_style="mitre")):
        left, top, right, bottom = (math.floor(edge * lit.scale) for edge in shape.bounds)
        box = Rect(left, top, right - left + 1, bottom - top + 1).clip(whole.get_rect().move(*(-m for m in lit.margin)))
        patch, mask = Surface(box.size, pygame.SRCALPHA), Surface(box.size, pygame.SRCALPHA)
        patch.fill(theme.BACKDROP)
        patch.blit(lit.ground, (-box.x, -box.y))
        x, y, reach = shape.centroid.x, shape.centroid.y, math.hypot(*box.size) / lit.scale
        near = (
            each
            for id, each in things.items()
            if id not in gone and math.dist(each.centre, (x, y)) < reach / 2 + max(each.size) + each.base + each.tall
        )
        draw_things(patch, near, (-box.x, -box.y), lit.scale, lit.light)
        pygame.draw.polygon(mask, "white", (shapely.get_coordinates(shape.exterior) * lit.scale - box.topleft).tolist())
        patch.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        whole.blit(patch, box.move(lit.margin))
    return whole
