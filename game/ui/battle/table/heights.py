"""How high each unit is, above all where two at different heights are drawn side by side."""

from collections.abc import Collection, Sequence

from pygame import Rect, Vector2

from game.core.space import inches
from game.core.views import Model
from game.table.terrain import BASE_RADIUS
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.picking import SAME_LEVEL
from game.ui.battle.table.hidden import cover_of
from game.ui.battle.table.models_view import ring_radius
from game.ui.kit import Ui, theme

_RAISED = 0.3  # inches
_NEIGHBOURS = 1.0  # inches between bases, in the picture
_SHARED = 40  # logical units: one tag does for those on a floor who are drawn this close
_LEFT = Vector2(-1, 0)


def draw_heights(ui: Ui, camera: Camera, models: Sequence[Model], revealed: Collection[str]) -> None:
    """Whoever is off the ground has a tag. Of two who only look close, the lower has one too, and the upper a stalk.

    One who is `revealed` through a floor has a tag, or he would seem to stand on it.
    """
    present = [
        (m, m.pos[2], Vector2(camera.drawn(m.pos))) for m in models if m.pos and m.pose != "out" and not m.carrier
    ]
    covers = ((model, cover_of(camera, model)) for model, _, _ in present if model.id in revealed)
    tags = {model.id: (model, _LEFT) for model, cover in covers if cover and cover.hides}
    for upper, height, place in (each for each in present if each[1] >= _RAISED):
        level = (beside for _, z, beside in present if z == height and beside.x < place.x)
        if not any(place.distance_to(beside) * camera.zoom < _SHARED * ui.scale for beside in level):
            tags.setdefault(upper.id, (upper, _LEFT))
        for lower, below, beside in present:
            if below < height - SAME_LEVEL and place.distance_to(beside) < upper.radius + lower.radius + _NEIGHBOURS:
                apart = ((place - beside) or _LEFT).normalize()
                tags |= {upper.id: (upper, apart), lower.id: (lower, -apart)}
                _draw_stalk(ui, camera, upper, below)
    for model, toward in tags.values():
        if toward is _LEFT:
            toward = _open_side(ui, camera, model, [place for each, _, place in present if each is not model])
        _draw_tag(ui, camera, model, toward)


def _open_side(ui: Ui, camera: Camera, model: Model, others: Sequence[Vector2]) -> Vector2:
    """The left, unless the tag would cover someone there and nobody on the right."""
    assert model.pos
    place, half = Vector2(camera.drawn(model.pos)), _SHARED / 2 * ui.scale / camera.zoom
    for side in (_LEFT, -_LEFT):
        tag = place + side * (model.radius + half)
        if all(tag.distance_to(other) > half + BASE_RADIUS for other in others):
            return side
    return _LEFT


def _draw_tag(ui: Ui, camera: Camera, model: Model, toward: Vector2) -> None:
    assert model.pos
    if not camera.view.collidepoint(centre := camera.pixel(model.pos)):
        return
    raised = model.pos[2] >= _RAISED
    words, colour = inches(model.pos[2] if raised else 0), theme.BRIGHT if raised else theme.TEXT
    plate = Rect(0, 0, ui.text_size(words, "body", size=11)[0] + 17, 15)
    hull = (
        Vector2(corner).rotate(model.facing).dot(toward) for corner in (model.chassis.outline if model.chassis else ())
    )
    reach = max(ring_radius(ui, camera, model), max(hull, default=0) * camera.zoom)
    out = Vector2(plate.size) / 2 + Vector2(reach / ui.scale - 2)
    plate = ui.placer.label(plate.move_to(center=Vector2(centre) / ui.scale + toward.elementwise() * out))
    ui.box(plate, theme.faded(theme.WELL, 0.88), radius=4)
    ui.icon("up" if raised else "down-arrow", (plate.x + 3, plate.y + 3, 9, 9), colour)
    ui.text(words, (plate.x + 13, plate.centery), "body", colour, anchor="midleft", size=11)


def _draw_stalk(ui: Ui, camera: Camera, model: Model, down_to: float) -> None:
    """To the spot straight below him."""
    assert model.pos
    top, foot = map(Vector2, camera.pixels([model.pos, (*model.pos[:2], down_to)]))
    if top.distance_to(foot) > (reach := ring_radius(ui, camera, model)):
        start = top.move_towards(foot, reach)
        paint.dashes(ui, [(start.x, start.y), (foot.x, foot.y)], theme.TEXT, 1)
        paint.ring(ui, (foot.x, foot.y), 3 * ui.scale, theme.TEXT, 1)
