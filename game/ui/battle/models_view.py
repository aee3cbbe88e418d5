"""The units on the table, with their states, and the shots and words that play over them."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Vector2

from game.core.space import inches
from game.core.views import Model
from game.table.ground import ground
from game.ui import effects
from game.ui.battle import paint
from game.ui.battle.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.figures import SIDE_COLOURS, draw_figure
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_UNDER_A_FLOOR = 140  # alpha
_WATCH_ARC = 3.5  # inches drawn
_MOST_BADGES = 3


def side_number(playback: Playback, side: str) -> int:
    return next((n for n, each in enumerate(playback.state.sides) if each.id == side), 0)


def side_colour(playback: Playback, side: str) -> Colour:
    return SIDE_COLOURS[side_number(playback, side) % len(SIDE_COLOURS)] if side else theme.MUTED


def ring_radius(ui: Ui, camera: Camera, model: Model) -> float:
    return max(model.radius * camera.zoom + 0.18 * camera.zoom, 12 * ui.scale) + 1


def placed_models(playback: Playback) -> list[Model]:
    """Those on the table where they are this instant, lowest first."""
    stride = playback.stride
    models = [
        replace(model, pos=stride.pos, facing=model.facing if stride.facing is None else stride.facing)
        if stride and model.id == stride.unit
        else model
        for model in playback.models
        if model.pos
    ]
    return sorted(models, key=lambda model: (model.pose != "out", model.pos and model.pos[2], model.pose != "down"))


def draw_marks_on_the_ground(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    for seed, cue in enumerate(playback.scorches):
        effects.draw_scorch(ui.surface, camera.pixel(cue.path[0]), cue.radius * camera.zoom * 0.7, seed % 6)
    where = {model.id: model.pos for model in models}
    for model in models:
        assert model.pos
        centre = camera.pixel(model.pos)
        if model.arc:
            colour = side_colour(playback, model.side)
            paint.arc(ui, centre, _WATCH_ARC * camera.zoom, model.facing, model.arc, colour, 0.2)
        for foe in model.foes:
            if (other := where.get(foe)) and foe > model.id:
                paint.stroke(ui, [centre, camera.pixel(other)], theme.WARNING, 5)


def draw_models(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model], storey: float) -> None:
    terrain, stride = ground(playback.state.table), playback.stride
    visible = camera.view.inflate(camera.zoom * 4, camera.zoom * 4)
    for model in models:
        assert model.pos
        centre = camera.pixel(model.pos)
        if visible.collidepoint(centre):
            moving = stride if stride and stride.unit == model.id else None
            x, y, z = model.pos
            covered = storey > z + 1 and terrain.floor_below(x, y, storey) > z + 1
            zoom = camera.zoom * (1 + 0.3 * moving.lift if moving else 1)
            side, alpha = side_number(playback, model.side), _UNDER_A_FLOOR if covered else 255
            pose = "standing" if moving and model.pose == "hidden" else model.pose
            draw_figure(
                ui.surface, centre, zoom, model.look, side, model.facing, pose, alpha, moving.phase if moving else 0
            )
            if any(badge.icon == "burning" for badge in model.badges):
                effects.draw_burning(ui.surface, centre, camera.zoom, ui.seconds)


def draw_badges(ui: Ui, camera: Camera, models: Sequence[Model]) -> None:
    for model in models:
        if model.pos and model.pose != "out" and camera.view.collidepoint(centre := camera.pixel(model.pos)):
            reach = ring_radius(ui, camera, model) / ui.scale
            x, y = centre[0] / ui.scale, centre[1] / ui.scale
            size = 14 if camera.zoom < 22 * ui.scale else 18
            for number, badge in enumerate([badge for badge in model.badges if badge.icon][:_MOST_BADGES]):
                angle = math.radians(-50 + 48 * number)
                plate = Rect(0, 0, size, size).move_to(
                    center=(x + (reach + 3) * math.cos(angle), y + (reach + 3) * math.sin(angle))
                )
                ui.box(plate, theme.WELL, theme.TONES[badge.tone], radius=size)
                ui.icon(badge.icon, plate.inflate(-5, -5), theme.TONES[badge.tone])
            if model.pos[2] >= 0.3:
                paint.tag(
                    ui,
                    (centre[0] - reach * ui.scale * 0.9, centre[1] + reach * ui.scale),
                    inches(model.pos[2]),
                    size=11,
                )


def draw_effects(ui: Ui, camera: Camera, playback: Playback) -> None:
    zoom = camera.zoom
    for effect in playback.effects:
        cue = effect.event.cue
        assert cue
        if cue.kind == "shot":
            start, end = map(Vector2, camera.pixels(cue.path[:2]))
            muzzle = start.move_towards(end, 0.7 * zoom)
            effects.draw_shot(
                ui.surface, cue.style, (muzzle.x, muzzle.y), (end.x, end.y), effect.progress, zoom, effect.seed
            )
        elif cue.kind == "impact":
            centre, radius = camera.pixel(cue.path[0]), (cue.radius or 0.6) * zoom
            effects.draw_impact(ui.surface, cue.style, centre, radius, effect.progress, zoom, effect.seed)


def draw_flashes(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    """Words that rise over a unit; a newer one pushes the older up."""
    by_id, stacked = {model.id: model for model in models}, dict[str, int]()
    for flash in reversed(playback.flashes):
        event = flash.event
        model = by_id.get(event.target or event.actor)
        if model and model.pos:
            place = stacked[model.id] = stacked.get(model.id, -1) + 1
            x, y = camera.pixel(model.pos)
            rise = ring_radius(ui, camera, model) + ui.scale * (12 + 10 * min(1, flash.age * 4) + 25 * place)
            colour = theme.BRIGHT if event.tone == "plain" else theme.TONES[event.tone]
            paint.tag(ui, (x, y - rise), event.flash, colour, size=17)
