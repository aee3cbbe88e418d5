"""What the pointer does on the table: selecting, dragging and putting down."""

import math
from collections.abc import Callable
from functools import partial

import pygame
import shapely
from pygame import Vector2

from game.core.space import Point, Pos
from game.play.editor import adding, posts, terrain
from game.play.editor.parts import WHOLE, Part, entry_of, id_of, parts, with_entry
from game.play.editor.shapes import footprints, shapes_of, top_of
from game.play.editor.terrain import Held
from game.play.editor.work import Work
from game.scenarios.script.format import AreaEntry
from game.table.predicates import intersects_xy
from game.table.tiled import Placed
from game.ui.art import paint
from game.ui.art.lean import LEAN
from game.ui.editor.desk import Desk, Placing
from game.ui.editor.marks import HANDLE, reach_of
from game.ui.editor.picture import TablePicture
from game.ui.editor.tags import Tags
from game.ui.kit import RIGHT, Ui, theme
from game.ui.kit.theme import Colour

Drag = Callable[[Point], object]
_STILL = 4  # logical units that a click may slip


class TablePointer:
    def __init__(self, desk: Desk, tags: Tags) -> None:
        self._desk, self._tags = desk, tags
        self.hovered: Part | None = None
        self._thing: int | None = None
        self._ghost: list[Placed] = []
        self._looked: object = None
        self._drag: Drag | None = None
        self._pressed = self._right_pressed = Vector2()
        self._dragged_to: Point | None = None
        self._ceiling = math.inf
        self._held: Held | None = None

    def update(self, ui: Ui) -> None:
        desk, pixel = self._desk, Vector2(ui.pointer_px)
        point = desk.camera.inches(ui.pointer_px)
        self._ceiling = 0 if ui.inputs.modifiers & pygame.KMOD_ALT else math.inf
        if ui.pressed(RIGHT):
            self._right_pressed = pixel
        if ui.released(RIGHT) and pixel.distance_to(self._right_pressed) < _STILL * ui.scale:
            self.let_go()
        if ui.pressed():
            self._pressed, self._dragged_to = pixel, None
            self._drag = self._press(ui, point, gesture=object())
        elif self._drag and (ui.held() or ui.released()):
            is_moving = self._dragged_to or pixel.distance_to(self._pressed) > _STILL * ui.scale
            if is_moving and point != self._dragged_to:
                self._dragged_to = point
                self._drag(point)
        else:
            self._drag = None
        look = (point, desk.work, desk.placing, desk.on_terrain, self._ceiling, ui.pointer_free and not ui.held())
        if look != self._looked:
            self._looked, self.hovered, self._thing, self._ghost = look, None, None, []
            if look[-1]:
                self._look(ui, point)

    def let_go(self) -> bool:
        """Of what is being put down, or else of the selection. False if there was neither."""
        desk, had = self._desk, self._desk.has_selection
        if desk.placing:
            desk.placing = None
            return True
        desk.part, desk.thing = WHOLE, None
        return had

    def _surface(self, work: Work, point: Point, but: frozenset[int] = frozenset()) -> Pos:
        return shapes_of(work.plan).surface_at(point, LEAN, but, self._ceiling)

    def _look(self, ui: Ui, point: Point) -> None:
        desk = self._desk
        if desk.placing and desk.placing.prop:
            work, _ = terrain.added(desk.work, desk.placing.prop, self._foot_of(desk.placing, point), desk.placing.turn)
            self._ghost = [each for id, each in work.plan.objects.items() if id >= desk.work.plan.next_id]
        elif desk.on_terrain:
            self._thing = shapes_of(desk.work.plan).thing_at(point, LEAN, self._ceiling)
        elif not desk.placing:
            self.hovered = self._part_at(ui, point)[0]

    def _foot_of(self, placing: Placing, point: Point) -> Pos:
        """A ladder that is pointed at a roof's rim goes up to it, not up from it."""
        assert placing.prop
        pos = self._surface(self._desk.work, point)
        return self._ladder_foot(self._desk.work, pos) if placing.prop.kind == "ladder" else pos

    def _ladder_foot(self, work: Work, pos: Pos) -> Pos:
        higher = (each for each in work.plan.objects.values() if each.kind in ("floor", "building"))
        rims = (line for each in higher if top_of(each) > pos[2] + 0.05 for line in each.outlines)
        if not pos[2] or any(shapely.dwithin(shapely.Polygon(line), shapely.Point(pos[:2]), 2) for line in rims):
            return pos
        return shapes_of(work.plan).surface_at(pos[:2], (0, 0), ceiling=pos[2] - 0.5)

    def _part_at(self, ui: Ui, point: Point) -> tuple[Part | None, posts.Post | None]:
        desk, script = self._desk, self._desk.work.script
        if tagged := self._tags.at(ui.pointer):
            return tagged, None
        gaps = {post: math.dist(desk.camera.drawn(post.pos), point) for post in desk.laid.posts}
        near = [post for post, gap in gaps.items() if gap < max(reach_of(desk, post), 11 * ui.scale / desk.camera.zoom)]
        if near:
            post = min(near, key=gaps.__getitem__)
            return post.part, post
        laid = ((part, desk.laid.areas.get(id_of(script, part))) for part in parts(script, "areas"))
        shapes = {part: shapely.Polygon(area.zone.outline) for part, area in laid if area}
        inside = [part for part, shape in shapes.items() if intersects_xy(shape, *point)]
        return min(inside, key=lambda part: shapes[part].area, default=None), None

    def _press(self, ui: Ui, point: Point, gesture: object) -> Drag | None:
        desk, work = self._desk, self._desk.work
        if desk.placing:
            return self._put_down(desk.placing, point, gesture, again=ui.shift)
        if desk.on_terrain:
            desk.thing = shapes_of(work.plan).thing_at(point, LEAN, self._ceiling)
            return None if desk.thing is None else self._carry(Held.of(work, desk.thing), point, gesture)
        if desk.part.section == "areas":
            area = entry_of(work.script, desk.part)
            for number, handle in enumerate(desk.camera.pixels(posts.handles(work, area))):
                if math.dist(handle, ui.pointer_px) < (HANDLE + 5) * ui.scale:
                    return self._reshape(partial(posts.stretched, work, area, number), gesture)
        part, post = self._part_at(ui, point)
        desk.select(part or WHOLE, post.number if post else None)
        if part and part.section == "areas":
            area = entry_of(work.script, part)
            return self._reshape(lambda to: posts.shifted(area, (to[0] - point[0], to[1] - point[1])), gesture)
        if not (first := post or next((each for each in desk.laid.posts if each.part == part), None)):
            return None
        grip = Vector2(desk.camera.drawn(first.pos)) - point

        def move(to: Point) -> Work:
            pos = self._surface(work, (to[0] + grip.x, to[1] + grip.y))
            return posts.put(work, post, pos, post.facing) if post else posts.put_all(work, first.part, pos)

        return lambda to: desk.edit(partial(move, to), gesture)

    def _reshape(self, shape: Callable[[Point], AreaEntry], gesture: object) -> Drag:
        desk, work, part = self._desk, self._desk.work, self._desk.part
        return lambda to: desk.edit(lambda: work.with_script(with_entry(work.script, part, shape(to))), gesture)

    def _carry(self, held: Held, start: Point, gesture: object) -> Drag:
        camera, climbs, foot = self._desk.camera, held.climbs, held.foot
        grip, is_ladder = Vector2(camera.drawn(foot)) - start, held.work.plan.placed(held.number).kind == "ladder"

        def carry(to: Point) -> None:
            point = (to[0] + grip.x, to[1] + grip.y)
            pos = (*camera.at_height(point, foot[2]), foot[2])
            if climbs or is_ladder:
                pos = self._surface(held.work, point, held.ids)
            self._desk.build(partial(held.moved, self._ladder_foot(held.work, pos) if is_ladder else pos), gesture)

        return carry

    def _put_down(self, placing: Placing, point: Point, gesture: object, *, again: bool) -> Drag | None:
        desk, work = self._desk, self._desk.work
        desk.window.ui.play("select")
        if prop := placing.prop:
            desk.build(partial(terrain.added, work, prop, self._foot_of(placing, point), placing.turn))
            desk.placing = placing if again else None
            return None
        if placing.what in ("group", "vehicle"):
            add = adding.group if placing.what == "group" else adding.vehicle
            desk.add(partial(add, work, self._surface(work, point) if placing.what == "group" else (*point, 0.0)))
            return None

        def draw(to: Point) -> None:
            desk.add(partial(adding.area, work, posts.dragged_area(work, placing.what, point, to)), gesture)

        draw(point)
        return draw

    def draw(self, ui: Ui, picture: TablePicture) -> None:
        desk, things = self._desk, self._desk.work.plan.objects
        if not desk.on_terrain:
            if desk.placing and ui.pointer_free:
                paint.ring(ui, ui.pointer_px, 1.5 * desk.camera.zoom, theme.ACCENT, 2)
            return
        for each in (each for each in things.values() if each.kind == "marker"):
            paint.cross(ui, desk.camera.pixel((*each.centre, each.base)), theme.GOOD)
        picture.draw_over(ui, desk.camera, self._ghost)
        for each in self._ghost[:1]:
            self._outline(ui, each, theme.ACCENT, 2)
        for fault in (each for each in desk.faults if each.thing in things):
            self._outline(ui, things[fault.thing or 0], theme.BAD, 3)
        if self._thing in things and self._thing != desk.thing:
            self._outline(ui, things[self._thing], theme.BRIGHT, 1)
        if desk.thing is not None:
            if not self._drag and not (self._held and self._held[:2] == (desk.work, desk.thing)):
                self._held = Held.of(desk.work, desk.thing)
            for id in self._held.ids if self._held and not self._drag else ():
                self._outline(ui, things[id], theme.SELECTED, 1)
            self._outline(ui, things[desk.thing], theme.SELECTED, 3)

    def _outline(self, ui: Ui, placed: Placed, colour: Colour, width: float) -> None:
        for outline in footprints(placed):
            corners = self._desk.camera.pixels([(x, y, top_of(placed)) for x, y in outline])
            paint.stroke(ui, corners, colour, width, closed=True)
