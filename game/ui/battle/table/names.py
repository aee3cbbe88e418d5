"""Units' names on the table."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.core.views import Model
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.sides import side_colour
from game.ui.battle.table.models_view import foot_of
from game.ui.kit import Ui, theme

_SIZE = 12
_BODY = 16  # logical units across, of a unit that no name should cover


def draw_names(ui: Ui, camera: Camera, playback: Playback, models: Sequence[Model], named: Iterable[Model]) -> None:
    """Each goes beside its unit, clear of every other unit and label. One with no room there is left out."""
    scale, view = ui.scale, Rect([edge / ui.scale for edge in camera.view])
    centres = {m.id: [value / scale for value in camera.pixel(m.pos)] for m in models if m.pos and m.pose != "out"}
    bodies = [Rect(0, 0, _BODY, _BODY).move_to(center=centre) for centre in centres.values()]
    for model in named:
        if model.id not in centres or model.carrier or not view.collidepoint(centres[model.id]):
            continue
        (x, y), reach = centres[model.id], foot_of(ui, camera, model) / scale + 1
        width, height = ui.text_size(model.name, "body", size=_SIZE)
        plate = Rect(0, 0, width + _SIZE * 0.8, height + 2)
        places = (
            plate.move_to(midtop=(x, y + reach)),
            plate.move_to(midbottom=(x, y - reach)),
            plate.move_to(midleft=(x + reach, y)),
            plate.move_to(midright=(x - reach, y)),
            plate.move_to(topleft=(x + 0.3 * reach, y + reach)),
            plate.move_to(bottomright=(x - 0.3 * reach, y - reach)),
        )
        clear = (place for place in places if view.contains(place) and place.collidelist(bodies) < 0)
        if place := next(filter(ui.placer.is_free, clear), None):
            colour = theme.mix(side_colour(playback, model.side), theme.BRIGHT, 0.55)
            paint.tag(ui, ui.px(ui.placer.label(place).center), model.name, colour, _SIZE)
