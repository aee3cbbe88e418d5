"""A scenario's parts on the table: areas, who starts where, and objectives."""

import pygame
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.play.editor import posts, stock
from game.play.editor.parts import WHOLE, Part, entry_of, find, id_of, ids, parts
from game.play.editor.shapes import landmarks
from game.scenarios.plot.areas import by_edge, edge_length
from game.scenarios.script.format import EDGES, Script
from game.ui.art import paint
from game.ui.art.figures import draw_figure
from game.ui.art.vehicles import draw_vehicle
from game.ui.editor.desk import Desk
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus.panels import side_colour

ICONS = {"": "plan", "sides": "leader", "groups": "group", "vehicles": "tank", "areas": "place"}
ICONS |= {"objectives": "trophy", "triggers": "alarm", "settings": "settings"}
HANDLE = 6
_TOKEN = 13  # logical units to an inch, below which a figure would be lost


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

    def draw(self, ui: Ui, hovered: Part | None) -> None:
        desk = self._desk
        self._areas(ui, hovered)
        self._exits(ui)
        for post in sorted(desk.laid.posts, key=lambda post: post.pos[2]):
            self._post(ui, post, hovered)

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
            users = (each for each in parts(script, "sides", "groups") if id in homes(entry_of(script, each)))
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


def homes(force: object) -> tuple[str, str]:
    return (getattr(force, "deploy", ""), getattr(force, "enters", ""))
