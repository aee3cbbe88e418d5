"""A scenario's parts on the table: areas, who starts where, and objectives."""

from collections import defaultdict
from typing import NamedTuple

import pygame
import shapely
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.play.editor import posts, stock
from game.play.editor.parts import WHOLE, Part, entry_of, find, id_of, ids, parts
from game.play.editor.shapes import landmarks
from game.play.editor.wording import amount, title_of
from game.scenarios.plot.areas import by_edge, edge_length
from game.scenarios.script.format import EDGES, Script, When, names
from game.ui.art import paint
from game.ui.art.figures import draw_figure
from game.ui.art.vehicles import draw_vehicle
from game.ui.editor.desk import Desk
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus.panels import side_colour

ICONS = {"": "book", "sides": "leader", "groups": "group", "vehicles": "tank", "areas": "place"}
ICONS |= {"objectives": "trophy", "triggers": "alarm", "settings": "settings"}
HANDLE = 6
_TAG = 21
_TOKEN = 13  # logical units to an inch, below which a figure would be lost


class Tag(NamedTuple):
    part: Part
    text: str
    colour: Colour


def side_of(script: Script, part: Part) -> int | None:
    """The number of the side that it belongs to."""
    entry = entry_of(script, part)
    if part.section == "sides":
        return part.place
    if crew := find(script, getattr(entry, "crew", ""), "groups", "sides"):
        return side_of(script, crew)
    sides, own = ids(script, "sides"), getattr(entry, "side", "")
    return sides.index(own) if own in sides else None


def colour_of(script: Script, part: Part) -> Colour:
    side = side_of(script, part) if part != WHOLE else None
    return theme.TEXT if side is None else side_colour(side)


def reach_of(desk: Desk, post: posts.Post) -> float:
    """Inches from its centre that pick it."""
    if post.part.section == "groups":
        return 0.8
    chassis = desk.chassis.get(entry_of(desk.work.script, post.part).design)
    return max((abs(x) for x, _ in chassis.outline), default=1.5) if chassis else 2.0


class Marks:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.tags: list[tuple[Rect, Part]] = []  # as last drawn, in logical units
        self._stacks: list[tuple[tuple[float, float], list[Tag]]] = []
        self._stacked: object = None

    def draw(self, ui: Ui, hovered: Part | None) -> None:
        desk = self._desk
        self._areas(ui, hovered)
        self._exits(ui)
        for post in sorted(desk.laid.posts, key=lambda post: post.pos[2]):
            self._post(ui, post, hovered)
        self.tags = []
        if not desk.on_terrain:
            self._draw_tags(ui, hovered)

    def _areas(self, ui: Ui, hovered: Part | None) -> None:
        desk, script, camera = self._desk, self._desk.work.script, self._desk.camera
        homeless = (each for each in script.sides if not (each.deploy or each.enters) and script.has_gang(each))
        if any(homeless) or any("random" in (each.deploy, each.enters) for each in (*script.sides, *script.groups)):
            for zone in landmarks(desk.work.plan).zones:
                paint.dashes(ui, camera.pixels([*zone.outline, zone.outline[0]]), theme.MUTED, 1)
        for part in parts(script, "areas"):
            id = id_of(script, part)
            if not (area := desk.laid.areas.get(id)):
                continue
            users = (each for each in parts(script, "sides", "groups") if id in _homes(entry_of(script, each)))
            is_goal = any(each.area == id for each in script.objectives)
            colour = next((colour_of(script, each) for each in users), theme.ACCENT if is_goal else theme.TEXT)
            outline, is_chosen = camera.pixels(area.zone.outline), desk.part == part and not desk.on_terrain
            if not desk.on_terrain:
                paint.tint(ui, outline, colour, 0.24 if is_chosen or hovered == part else 0.13)
                paint.stroke(ui, outline, theme.INK, 5, closed=True)
            paint.stroke(ui, outline, theme.SELECTED if is_chosen else colour, 1 if desk.on_terrain else 2, closed=True)
            for handle in camera.pixels(posts.handles(desk.work, script.areas[id])) if is_chosen else ():
                pygame.draw.aacircle(ui.surface, theme.INK, handle, (HANDLE + 2) * ui.scale)
                pygame.draw.aacircle(ui.surface, theme.BRIGHT, handle, HANDLE * ui.scale)

    def _exits(self, ui: Ui) -> None:
        desk, script = self._desk, self._desk.work.script
        table = landmarks(desk.work.plan) if script.objectives else None
        for part in parts(script, "objectives"):
            entry = entry_of(script, part)
            if table and entry.kind in ("exit", "free", "carry-off"):
                named = {area.edge if (area := desk.laid.areas.get(name)) else name for name in entry.edges}
                for edge in (each for each in EDGES if each in named):
                    ends = [by_edge(table, edge, far, -0.4) for far in (0, edge_length(table, edge))]
                    paint.dashes(ui, desk.camera.pixels(ends), colour_of(script, part), 4)

    def _post(self, ui: Ui, post: posts.Post, hovered: Part | None) -> None:
        desk, script, camera = self._desk, self._desk.work.script, self._desk.camera
        entry, centre, side = entry_of(script, post.part), camera.pixel(post.pos), side_of(script, post.part)
        is_chosen = desk.part == post.part and not desk.on_terrain
        if post.part.section == "vehicles":
            if chassis := desk.chassis.get(entry.design):
                draw_vehicle(
                    ui.surface, centre, camera.zoom, replace(chassis, turret=post.facing), post.facing, side=side
                )
            else:
                ui.icon("tank", Rect(0, 0, 36, 36).move_to(center=Vector2(centre) / ui.scale), theme.BRIGHT)
        else:
            if entry.sentries or is_chosen:
                paint.arc(ui, centre, camera.zoom * 3, post.facing, 90, colour_of(script, post.part), 0.22)
            look, zoom = stock.look_of(script, entry, post.number), max(camera.zoom, _TOKEN * ui.scale)
            draw_figure(ui.surface, centre, zoom, look, side or 0, post.facing, "standing")
        if is_chosen or hovered == post.part:
            is_the_one = is_chosen and desk.member in (None, post.number)
            radius = max(reach_of(desk, post) * camera.zoom + 2, 13 * ui.scale)
            paint.ring(ui, centre, radius, theme.SELECTED if is_the_one else theme.MUTED, 2 if is_the_one else 1)

    def _draw_tags(self, ui: Ui, hovered: Part | None) -> None:
        desk, camera = self._desk, self._desk.camera
        if self._stacked is not desk.work:
            self._stacked, self._stacks = desk.work, _stacks(desk)
        view, faulty = Rect([edge / ui.scale for edge in camera.view]), {each.part for each in desk.faults}
        for point, tags in self._stacks:
            x, y = Vector2(camera.pixel(point)) / ui.scale
            for row, tag in enumerate(tags if view.inflate(40, 40).collidepoint(x, y) else ()):
                width = min(240, ui.text_size(tag.text, "small")[0]) + 32
                plate = Rect(0, 0, width, _TAG).move_to(center=(x, y + (row - (len(tags) - 1) / 2) * (_TAG + 2)))
                plate = ui.placer.label(plate.clamp(view), view)
                border = theme.SELECTED if tag.part == desk.part else theme.MUTED if tag.part == hovered else None
                ui.box(plate, theme.faded(theme.WELL, 0.9), border, radius=4)
                icon = ("warning", theme.BAD) if tag.part in faulty else (ICONS[tag.part.section], tag.colour)
                ui.icon(icon[0], (plate.x + 5, plate.y + 3, 15, 15), icon[1])
                ui.text(tag.text, (plate.x + 25, plate.centery), "small", theme.BRIGHT, anchor="midleft", width=240)
                self.tags.append((plate, tag.part))


def _homes(force: object) -> tuple[str, str]:
    return (getattr(force, "deploy", ""), getattr(force, "enters", ""))


def _stacks(desk: Desk) -> list[tuple[tuple[float, float], list[Tag]]]:
    """Each area and each group that is posted has its name, and under that whatever concerns it."""
    script, laid = desk.work.script, desk.laid
    points: dict[Part, tuple[float, float]] = {}
    for part in parts(script, "areas"):
        if area := laid.areas.get(id_of(script, part)):
            middle = shapely.make_valid(shapely.Polygon(area.zone.outline)).representative_point()
            top = min(y for _, y in area.zone.outline)
            is_clear = (
                area.edge
                or top < 4
                or not (script.areas[id_of(script, part)].circle or script.areas[id_of(script, part)].rect)
            )
            points[part] = (middle.x, middle.y if is_clear else top - 0.5)
    for part in dict.fromkeys(post.part for post in laid.posts):
        own = [post for post in laid.posts if post.part == part]
        near = [desk.camera.drawn(post.pos) for post in own if Vector2(post.pos[:2]).distance_to(own[0].pos[:2]) < 6]
        points[part] = (sum(x for x, _ in near) / len(near), max(y for _, y in near) + reach_of(desk, own[0]) + 1.4)
    stacks: dict[Part, list[Tag]] = defaultdict(list)
    for part in parts(script, "areas", "sides", "groups", "vehicles", "objectives", "triggers"):
        entry, text = entry_of(script, part), title_of(script, part)
        hosts = [part, *(find(script, name, "areas") for name in (*_homes(entry), getattr(entry, "area", "")))]
        if part.section == "groups" and not entry.at:
            text = f"{text} ({stock.size_of(script, entry) if entry.count is None else amount(script, entry.count)})"
            side = find(script, entry.side, "sides")
            hosts += [find(script, name, "areas") for name in _homes(side and entry_of(script, side))]
        elif part.section == "objectives":
            hosts += [find(script, name, "groups", "vehicles") for name in (*names(entry.who), *names(entry.what))]
        elif part.section == "triggers" and isinstance(entry.when, When):
            hosts += [find(script, entry.when.enters, "areas")]
        if host := next((each for each in hosts if each and each in points), None):
            enters = part.section in ("sides", "groups") and entry.enters and not entry.deploy
            stacks[host].append(Tag(part, text + " enter" * bool(enters), colour_of(script, part)))
    return [(points[host], tags) for host, tags in stacks.items()]
