"""What is drawn over the models during a big moment, and its caption."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.core.space import ahead
from game.core.views import Model
from game.ui.art import effects, paint
from game.ui.art.effects import staged
from game.ui.art.effects.brushes import SMALLEST_ZOOM, heading
from game.ui.battle.controls.camera import Camera
from game.ui.battle.moments import Moment
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour
from game.ui.battle.staging import CATCHES, DROP, departing
from game.ui.battle.table.models_view import draw_model
from game.ui.kit import Ui, theme

_CAPTION_WIDTH = 400
_SCENE = 4.5  # inches across, that no panel should cover
_ALARM = (255, 60, 40)


def draw_moments(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model]) -> None:
    for moment in playback.moments.showing:
        for model, solidity in departing(moment, models):
            draw_model(ui, camera, playback, model, round(254 * solidity))
        ui.placer.keep_clear(_scene(ui, camera, moment))
        if moment.places:
            _draw_at_the_place(ui, camera, moment)
        was = moment.vehicle
        if was and (now := next((model for model in models if model.id == was.id), None)):
            _draw_on_the_vehicle(ui, camera, playback, moment, now, changed_hands=now.side != was.side)


def _scene(ui: Ui, camera: Camera, moment: Moment) -> list[Rect]:
    reach = (_SCENE + (2 * moment.vehicle.radius if moment.vehicle else 0)) * camera.zoom / ui.scale
    return [Rect(0, 0, reach, reach).move_to(center=Vector2(p) / ui.scale) for p in camera.pixels(moment.places)]


def _draw_at_the_place(ui: Ui, camera: Camera, moment: Moment) -> None:
    surface, age, inch = ui.surface, moment.age - moment.flight, max(camera.zoom, SMALLEST_ZOOM * ui.scale)
    start, at = (Vector2(camera.pixel(moment.places[end])) for end in (0, -1))
    actor = moment.before.get(moment.event.actor)
    facing = actor.facing if actor else 0.0
    match moment.cue.moment:
        case "fall" | "thrown" | "plunge" if age < 0:
            paint.ring(ui, (at.x, at.y), inch * (0.5 - 0.8 * age), theme.BAD, 1.5)
        case "fall" | "thrown":
            staged.dust_ring(surface, at, inch * 1.5 + start.distance_to(at) * 0.15, age)
        case "crash" | "ram":
            staged.dust_ring(surface, at, inch * 1.8, age)
            staged.debris(surface, at, inch * 2.5, inch * 0.8, age * 1.3)
            staged.spark_shower(surface, at, inch, facing, age * 1.2)
        case "blast":
            reach = min(5.0, max(2.5, moment.cue.radius)) * inch
            for number, delay in enumerate((0.35, 0.55, 0.8)):
                x, y = at + heading(40 + 130 * number) * reach * 0.4
                effects.draw_impact(surface, "explosion", (x, y), reach * 0.35, (age - delay) / 0.9, inch, number)
            staged.debris(surface, at, reach * 1.6, inch, age, burning=True)
        case "alarm":
            staged.ripples(surface, at, inch * 5, _ALARM, age, count=4)
        case "getaway":
            staged.exhaust(surface, at + heading(facing) * camera.zoom * 2 * age, inch * 1.3, facing, age * 0.85)
        case "swing":
            staged.dust_ring(surface, at, inch * 3, age / 1.6)


def _draw_on_the_vehicle(
    ui: Ui, camera: Camera, playback: Playback, moment: Moment, vehicle: Model, *, changed_hands: bool
) -> None:
    assert vehicle.pos
    assert vehicle.chassis
    half, zoom, facing = max(x for x, _ in vehicle.chassis.outline), camera.zoom, vehicle.facing
    tail, middle, nose = (Vector2(camera.pixel(ahead(vehicle.pos, facing, way * half))) for way in (-1, 0, 1))
    if moment.cue.moment in ("start", "theft"):
        staged.exhaust(ui.surface, tail, zoom, facing, moment.age)
        staged.lamps(ui.surface, nose, vehicle.radius * 2 * zoom, zoom, facing, moment.age - CATCHES)
    if changed_hands and vehicle.side and moment.cue.moment in ("board", "theft"):
        red, green, blue = side_colour(playback, vehicle.side)[:3]
        age = (moment.age - DROP) * 2 if moment.cue.moment == "board" else moment.age - CATCHES
        staged.ripples(ui.surface, middle, (half + 1.5) * zoom, (red, green, blue), age, count=1)


def draw_caption(ui: Ui, table: Rect, camera: Camera, moment: Moment) -> None:
    """Clear of the place, and of the other panels."""
    script, colour = moment.script, theme.TONES[moment.script.tone]
    width, height = ui.paragraph_size(moment.words, _CAPTION_WIDTH)
    size = (max(width, ui.text_size(script.title, "title", size=24)[0]) + 82, height + 46)
    scene = _scene(ui, camera, moment)
    frame = ui.placer.panel("caption", size, table.inflate(-140, -40), scene * 4, anchors=("midbottom", "midtop"))
    ui.widgets["caption"] = ui.px(frame)
    opened = min(1.0, moment.progress * 12, (1 - moment.progress) * 12)
    with ui.clip(frame.inflate(0, -frame.height * (1 - opened))):
        ui.box(frame, theme.faded(theme.PANEL, 0.94), colour, radius=8)
        ui.icon(script.icon, (frame.x + 16, frame.centery - 18, 36, 36), colour)
        ui.text(script.title, (frame.x + 66, frame.y + 8), "title", colour, size=24)
        ui.paragraph(moment.words, (frame.x + 66, frame.y + 37), _CAPTION_WIDTH, "body", theme.BRIGHT)
