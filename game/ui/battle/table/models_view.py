"""The units on the table, with their states."""

import math
from collections.abc import Collection, Iterable, Sequence

from pygame import Rect, Vector2

from game.core.views import Model, Token
from game.table.motion import Pose
from game.table.terrain import BASE_RADIUS
from game.ui.art import effects, paint
from game.ui.art.figures import TOKEN_ZOOM, draw_figure, emblem
from game.ui.art.tokens import draw_tether, draw_token
from game.ui.art.vehicles import draw_vehicle
from game.ui.art.vehicles.kinds import BIKES
from game.ui.art.vehicles.scars import draw_fumes
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour, side_number
from game.ui.battle.staging import staged
from game.ui.battle.strides import goes_with, in_stride
from game.ui.battle.table import hidden
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_PEELED = 90  # alpha, of a unit whose floor is not shown
_NEARER = 0.016  # a fighter is drawn this much larger for each inch up
_HIGHEST_ENLARGED = 9
WIDEST_WALKER = 2.5  # inches: anything wider leaves tracks
_MOST_BADGES = 3
_SEEN_ANYWAY = ("row", "boat", "speed-")  # icons that would hide the very thing that they tell of


def figure_scale(model: Model) -> float:
    """A model with less than a whole base, such as one on a deck, is drawn as much smaller."""
    return min(1.0, model.radius / BASE_RADIUS)


def ring_radius(ui: Ui, camera: Camera, model: Model) -> float:
    return max(model.radius * camera.zoom + 0.18 * camera.zoom, 12 * ui.scale * figure_scale(model)) + 1


def foot_of(ui: Ui, camera: Camera, model: Model) -> float:
    """How far below its centre a model reaches on the screen."""
    turned = Pose(0, 0, model.facing)
    corners = [turned.to_table(corner)[1] * camera.zoom for corner in model.chassis.outline] if model.chassis else []
    return max([ring_radius(ui, camera, model), *corners])


def draw_ring(ui: Ui, camera: Camera, model: Model, colour: Colour, width: float) -> None:
    """Round a base, or along a hull."""
    assert model.pos
    if model.chassis:
        pose = Pose(model.pos[0], model.pos[1], model.facing)
        outline = [
            (*pose.to_table((x + math.copysign(0.15, x), y + math.copysign(0.15, y))), model.pos[2])
            for x, y in model.chassis.outline
        ]
        paint.stroke(ui, camera.pixels(outline), colour, width, closed=True)
    else:
        paint.ring(ui, camera.pixel(model.pos), ring_radius(ui, camera, model) + width * ui.scale, colour, width)


def draw_model(ui: Ui, camera: Camera, playback: Playback, model: Model, alpha: int = 255) -> None:
    assert model.pos
    centre, side = camera.pixel(model.pos), side_number(playback, model.side)
    moving = stride if (stride := playback.stride) and stride.unit == model.id else None
    phase = moving.phase if moving else 0.0
    lift = stride.lift if stride and (moving or goes_with(model, stride)) and alpha == 255 else 0.0
    zoom = camera.zoom * (1 + 0.3 * round(lift, 1))
    if lift and model.chassis:
        paint.shade(ui, centre, camera.zoom * 1.3)
    centre = (centre[0], centre[1] - lift * camera.zoom * 0.9)
    if chassis := model.chassis:
        crew = side if model.side else None
        draw_vehicle(ui.surface, centre, zoom, chassis, model.facing, side=crew, alpha=alpha, travelled=phase)
    else:
        nearer = 0 if camera.flat or model.carrier else min(_HIGHEST_ENLARGED, round(model.pos[2]))
        level = zoom * figure_scale(model)
        zoom = level * (1 + _NEARER * nearer)
        if level < TOKEN_ZOOM:  # or he alone would be a miniature among tokens, and be lost against the floor
            zoom = min(zoom, max(level, TOKEN_ZOOM - 0.01))
        pose = "standing" if moving and model.pose == "hidden" else model.pose
        draw_figure(
            ui.surface,
            centre,
            zoom,
            model.look,
            side,
            model.facing,
            pose,
            alpha,
            phase,
            seated=_in_the_saddle(playback, model),
            true_size=figure_scale(model) < 1,
        )


def _in_the_saddle(playback: Playback, model: Model) -> bool:
    mounts = (other.chassis for other in playback.models if model.carrier and other.id == model.carrier)
    return any(chassis and chassis.kind in BIKES for chassis in mounts)


def placed_models(playback: Playback) -> list[Model]:
    """Those on the table where they are this instant, lowest first."""
    models = staged(
        [in_stride(each, playback.stride) for each in playback.models if each.pos], playback.moments.showing
    )
    return sorted(
        models,
        key=lambda model: (model.pose != "out", model.pos and model.pos[2], not model.chassis, model.pose != "down"),
    )


def draw_arcs_and_fights(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    where = {model.id: model.pos for model in models}
    for model in models:
        assert model.pos
        centre = camera.pixel(model.pos)
        if model.arc:
            colour = side_colour(playback, model.side)
            paint.arc(ui, centre, model.arc_range * camera.zoom, model.facing, model.arc, colour, 0.2)
        for foe in model.foes:
            if (other := where.get(foe)) and foe > model.id:
                paint.stroke(ui, [centre, camera.pixel(other)], theme.WARNING, 5)


def draw_tethers(ui: Ui, camera: Camera, models: Sequence[Model]) -> None:
    where = {model.id: model.pos for model in models}
    for model in models:
        for end in filter(None, map(where.get, model.tethers)):
            assert model.pos
            draw_tether(ui.surface, camera.pixel(model.pos), camera.pixel(end), camera.zoom)


def draw_tokens(ui: Ui, camera: Camera, tokens: Iterable[Token]) -> None:
    for token in (each for each in tokens if each.kind != "loot"):
        draw_token(ui.surface, camera.pixel(token.pos), camera.zoom, token, ui.seconds)


def draw_loot(ui: Ui, camera: Camera, tokens: Iterable[Token], models: Sequence[Model]) -> None:
    """Over the units, and at the side of anyone who lies or stands on it."""
    for token in (each for each in tokens if each.kind == "loot"):
        centre = Vector2(camera.pixel(token.pos))
        for model in (each for each in models if each.pos and each.pose != "out" and not each.chassis):
            assert model.pos
            his, reach = Vector2(camera.pixel(model.pos)), ring_radius(ui, camera, model)
            if his.distance_to(centre) < reach:
                centre = his + ((centre - his) or Vector2(1, 1)).normalize() * reach * 1.15
        draw_token(ui.surface, (centre.x, centre.y), camera.zoom, token, ui.seconds)


def draw_models(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model], revealed: Collection[str]) -> None:
    """Those that are `revealed` have nothing in front of them, since that has faded."""
    visible, shown = camera.view.inflate(camera.zoom * 12, camera.zoom * 12), []
    for seed, model in enumerate(models):
        assert model.pos
        if visible.collidepoint(centre := camera.pixel(model.pos)):
            cover = None if model.id in revealed or model.carrier in revealed else hidden.cover_of(camera, model)
            peeled = model.pos[2] > camera.solids.ceiling and not camera.solids.holds(model.pos)
            shown.append((seed, model, centre, cover, peeled))
            if not (peeled or (cover and cover.hides) or model.chassis or model.carrier or model.pose == "out"):
                paint.shade(ui, centre, ring_radius(ui, camera, model) * 1.5)
    # After every shade, or one in a crowd is blacked out by his neighbours'.
    for seed, model, centre, cover, peeled in shown:
        with hidden.behind(ui.surface, centre, camera.zoom, cover):
            draw_model(ui, camera, playback, model, _PEELED if peeled else 255)
        if model.chassis and model.chassis.wrecked and model.radius * 2 > WIDEST_WALKER:
            effects.draw_wreck_fire(ui.surface, centre, model.radius * camera.zoom * 0.9, ui.seconds, seed % 3)
        elif any(badge.icon == "burning" for badge in model.badges):
            effects.draw_burning(ui.surface, centre, camera.zoom, ui.seconds)
    for _, model, centre, _, _ in shown:
        if model.chassis and model.chassis.scars:
            draw_fumes(ui.surface, centre, camera.zoom, model.facing, model.chassis.scars, ui.seconds)
    for _, model, _, cover, peeled in shown:
        if (peeled or (cover and cover.hides)) and model.pose != "out" and not model.carrier:
            _draw_outline(ui, camera, playback, model)


def _draw_outline(ui: Ui, camera: Camera, playback: Playback, model: Model) -> None:
    assert model.pos
    colour = side_colour(playback, model.side)
    if model.chassis:
        draw_ring(ui, camera, model, theme.INK, 4)
        draw_ring(ui, camera, model, colour, 2)
    else:
        side = side_number(playback, model.side) if model.side else None
        shape = hidden.outline(side, colour, round(max(camera.zoom * 1.05, 17 * ui.scale)))
        ui.surface.blit(shape, shape.get_rect(center=camera.pixel(model.pos)))


def draw_badges(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    for model in models:
        if model.pos and model.pose != "out" and camera.view.collidepoint(centre := camera.pixel(model.pos)):
            reach = ring_radius(ui, camera, model) / ui.scale
            x, y = centre[0] / ui.scale, centre[1] / ui.scale
            size = 14 if camera.zoom < 22 * ui.scale else 18
            badges = [badge for badge in model.badges if badge.icon and not badge.icon.startswith(_SEEN_ANYWAY)]
            for number, badge in enumerate(badges[:_MOST_BADGES]):
                angle = math.radians(-50 + 48 * number)
                plate = Rect(0, 0, size, size).move_to(
                    center=(x + (reach + 3) * math.cos(angle), y + (reach + 3) * math.sin(angle))
                )
                ui.box(plate, theme.WELL, theme.TONES[badge.tone], radius=size)
                ui.icon(badge.icon, plate.inflate(-5, -5), theme.TONES[badge.tone])
            if (
                model.chassis and model.side and not model.chassis.wrecked
            ):  # a hull has no base to show its side's shape
                shape = emblem(side_number(playback, model.side), ui.px(size - 4))
                plate = Rect(0, 0, size, size).move_to(center=(x - (reach + 3) * 0.64, y - (reach + 3) * 0.77))
                ui.box(plate, theme.WELL, radius=size)
                ui.surface.blit(shape, shape.get_rect(center=ui.px(plate).center))
