"""Objectives on the table: their ground, the units that they name, and what lights up when one is pointed at."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Rect, Vector2

from game.core.space import Outline, Point, Pos
from game.core.views import Goal, Model, Site
from game.ui.art import paint
from game.ui.art.lean import FLAT, leaned
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour
from game.ui.battle.table import areas, models_view
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_PITCH = 3.0  # inches between an edge's arrows
_ARROW = 0.3
_HIGHEST = 16.0  # inches that an area may lean out of its place on the ground
_LONGEST_LABEL = 30
_LABEL_ROOM = (300, 30)  # the furthest that one reaches from its place


def colour_of(playback: Playback, site: Site) -> Colour:
    """Ground to hold has its holder's."""
    if site.kind == "hold" and len(site.sides) != 1:
        return theme.BRIGHT if site.sides else theme.ACCENT
    return side_colour(playback, site.sides[0])


def paint_sites(ui: Ui, camera: Camera, playback: Playback) -> None:
    """Into the backdrop, so only what lies in the clip."""
    if not playback.briefing.sites:
        return
    clip, zoom = ui.surface.get_clip(), camera.zoom
    view = FRect(camera.inches(clip.topleft), (clip.width / zoom, clip.height / zoom))
    around = view.inflate(2 * ui.px(_LABEL_ROOM[0]) / zoom + 2, 2 * ui.px(_LABEL_ROOM[1]) / zoom + 2)
    sites = playback.briefing.sites
    for site in (
        each for each in sites if _reach(each.outline, camera.lean if each.kind == "hold" else FLAT).colliderect(view)
    ):
        colour = colour_of(playback, site)
        if site.heading is not None:
            _paint_edge(ui, camera, site, [side_colour(playback, side) for side in site.sides])
        elif site.kind == "hold":
            areas.lay(ui, camera, site.outline, colour, 0.22 if site.sides else 0.1, 2.4)
        else:
            paint.dashes(ui, camera.pixels((*site.outline, site.outline[0])), colour, 1.5)
    for site in (each for each in sites if around.collidepoint(each.at)):
        _label(ui, camera, site, colour_of(playback, site))


@lru_cache(maxsize=64)
def _reach(outline: Outline, lean: Point) -> FRect:
    """In the picture, in inches."""
    xs, ys = zip(*(leaned((x, y, z), lean) for x, y in outline for z in (0.0, _HIGHEST)), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(1.5, 1.5)


def _paint_edge(ui: Ui, camera: Camera, site: Site, colours: Sequence[Colour]) -> None:
    """Arrows the way that one goes, in each side's colour by turns. Those of a way in stand between those out."""
    if site.kind == "exit":
        paint.tint(ui, camera.pixels(site.outline), colours[0], 0.3)
    low, high = Vector2(site.outline[0]), Vector2(site.outline[2])
    way = Vector2(1, 0).rotate(site.heading or 0.0)
    along, length = Vector2(abs(way.y), abs(way.x)), max(high - low)
    first = (low + high) / 2 - along * (length / 2 - _PITCH * (0.5 if site.kind == "exit" else 1.0))
    size, clip = (
        max(_ARROW, 4 * ui.scale / camera.zoom),
        ui.surface.get_clip().inflate(camera.zoom * 2, camera.zoom * 2),
    )
    for number in range(int(length / _PITCH - 0.5 * (site.kind != "exit"))):
        at = first + along * _PITCH * number
        if clip.collidepoint(camera.pixel((at.x, at.y))):
            corners = (at + (along - way * 0.5) * size, at + way * size * 0.5, at - (along + way * 0.5) * size)
            arrow, colour = camera.pixels([(x, y) for x, y in corners]), colours[number % len(colours)]
            paint.stroke(ui, arrow, theme.INK, 4)
            paint.stroke(ui, arrow, theme.mix(colour, theme.BRIGHT, 0.3), 2)


def _label(ui: Ui, camera: Camera, site: Site, colour: Colour) -> None:
    """It keeps within the table's edges."""
    text = site.label if len(site.label) <= _LONGEST_LABEL else f"{site.label[: _LONGEST_LABEL - 1]}…"
    plate = ui.px(Rect((0, 0), ui.text_size(text, size=12)).inflate(14, 6)).move_to(center=camera.pixel(site.at))
    table = Rect(camera.origin, [side * camera.zoom for side in camera.solids.table.size])
    plate = plate.clamp(table.inflate(-2 * camera.zoom, -2 * camera.zoom))
    if plate.colliderect(ui.surface.get_clip()):
        exact = FRect([edge / ui.scale for edge in plate])  # or the strips of a pan would not line up
        ui.box(exact, theme.faded(theme.WELL, 0.88), radius=4)
        middle = (plate.centerx / ui.scale, plate.centery / ui.scale)
        ui.text(text, middle, "body", theme.mix(colour, theme.BRIGHT, 0.35), anchor="center", size=12)


def draw_marks(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    """On each unit that an objective singles out: its sign, in the colour of the side that has it."""
    marked = {unit: goal for goal in reversed(playback.briefing.goals) for unit in goal.marked}
    for model in models if marked else ():
        if (goal := marked.get(model.id)) and model.pos and model.pose != "out":
            (x, y), reach = camera.pixel(model.pos), models_view.foot_of(ui, camera, model)
            aside = 0.0 if model.chassis else 0.8 * reach
            plate = Rect(0, 0, 18, 18).move_to(center=((x - aside) / ui.scale, (y - reach) / ui.scale - 3))
            ui.box(plate, side_colour(playback, goal.side), theme.INK, radius=9)
            ui.icon(goal.icon, plate.inflate(-5, -5), theme.INK)


def draw_lit(ui: Ui, camera: Camera, playback: Playback, goal: Goal, models: Sequence[Model]) -> None:
    colour = theme.mix(side_colour(playback, goal.side), theme.BRIGHT, 0.5 + 0.4 * math.sin(ui.seconds * 6))
    for site in (each for each in playback.briefing.sites if each.id in goal.sites):
        areas.lay(ui, camera, site.outline, colour, 0.3, 3)
    for model in (each for each in models if each.id in goal.units and each.pos):
        models_view.draw_ring(ui, camera, model, colour, 4)
    for spot in camera.pixels(goal.spots):
        paint.ring(ui, spot, max(camera.zoom, 16 * ui.scale), colour, 4)


def places_of(playback: Playback, goal: Goal) -> list[Pos | Point]:
    """What the camera should show of it: its units and loot, or else its ground."""
    carriers = {model.carrier for model in playback.models if model.id in goal.units}
    units = [model.pos for model in playback.models if model.pos and model.id in (*goal.units, *carriers)]
    ground = [corner for site in playback.briefing.sites if site.id in goal.sites for corner in site.outline]
    return [*units, *goal.spots] or [*ground]
