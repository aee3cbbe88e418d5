"""A preview as it lies on the table: areas, the path and its ghost, lines of sight and marked units."""

from collections.abc import Mapping

from pygame import Rect

from game.core.orders import Preview
from game.core.space import Pos, ahead, inches
from game.core.views import Model
from game.table.motion import Pose
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.playback import Playback
from game.ui.battle.strides import posed, taken_along
from game.ui.battle.table.course_view import draw_course
from game.ui.battle.table.models_view import draw_model, draw_ring, foot_of, ring_radius
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

BAND_COLOURS: tuple[Colour, ...] = ((140, 255, 170), (255, 240, 130), theme.BAD)
_GHOST = 170  # alpha


def draw_limits(ui: Ui, camera: Camera, model: Model, least: float, most: float) -> None:
    """The least and the most of a pace, as arcs ahead. They show even where no straight way is clear."""
    assert model.pos
    for word, distance in (("least", least), ("most", most)):
        rim = camera.pixels([ahead(model.pos, model.facing + turn, distance) for turn in range(-60, 61, 4)])
        paint.dashes(ui, rim, BAND_COLOURS[0], 2)
        room = camera.view.inflate(-150 * ui.scale, -40 * ui.scale)
        if spot := next((point for point in rim if room.collidepoint(point)), None):
            paint.tag(ui, spot, f"{word} {inches(distance)}", BAND_COLOURS[0], 12)


def draw_ghost(ui: Ui, camera: Camera, playback: Playback, model: Model, pos: Pos, facing: float | None) -> None:
    ghost = posed(model, pos, facing)
    draw_model(ui, camera, playback, ghost, _GHOST)
    if model.pos:
        before, after = Pose(*model.pos[:2], model.facing), Pose(*pos[:2], ghost.facing)
        for rider in (each for each in playback.models if each.carrier == model.id and each.pos):
            draw_model(ui, camera, playback, taken_along(rider, before, after, 0.0), _GHOST)


def _clearest(ui: Ui, camera: Camera, ghost: Model, words: str, models: Mapping[str, Model]) -> tuple[float, float]:
    """For the ghost's label: under it, or on whichever side hides the fewest units."""
    assert ghost.pos
    (x, y), foot = camera.pixel(ghost.pos), foot_of(ui, camera, ghost)
    width = (ui.text_size(words, "small")[0] + 10) * ui.scale
    down, across = foot + 14 * ui.scale, foot + width / 2 + 4 * ui.scale
    units = camera.pixels([model.pos for model in models.values() if model.pos and model.pose != "out"])
    plate = Rect(0, 0, width + 16 * ui.scale, 34 * ui.scale)

    def hidden(spot: tuple[float, float]) -> float:
        covered = plate.move_to(center=spot)
        return sum(covered.collidepoint(unit) for unit in units) + 9 * (not camera.view.collidepoint(spot))

    return min(((x, y + down), (x + across, y), (x - across, y), (x, y - down)), key=hidden)


def draw_preview(ui: Ui, camera: Camera, playback: Playback, preview: Preview, models: Mapping[str, Model]) -> None:
    bad = preview.refusal or preview.loss or preview.ends_badly or any(pin.tone == "bad" for pin in preview.pins)
    colour = theme.BAD if bad else theme.BRIGHT
    for ray in preview.rays:
        start, end = camera.pixel(ray.start), camera.pixel(ray.end)
        if ray.cut:
            paint.dashes(ui, [camera.pixel(ray.cut), end], theme.FAINT, 1)
            paint.stroke(ui, [start, camera.pixel(ray.cut)], theme.BAD)
            paint.cross(ui, camera.pixel(ray.cut), theme.BAD)
        else:
            paint.dashes(ui, [start, end], theme.BAD if preview.refusal else theme.WARNING, crawl=ui.seconds * 40)
    mover = models.get(preview.mover)
    labels = draw_course(ui, camera, preview, colour)
    if preview.path[1:]:
        paint.dashes(ui, camera.pixels(preview.path), colour, crawl=ui.seconds * 18)
    if preview.path and mover:
        draw_ghost(ui, camera, playback, mover, preview.path[-1], preview.facing)
        ghost = posed(mover, preview.path[-1], preview.facing)
        draw_ring(ui, camera, ghost, colour, 1.5)
        if preview.allowance:
            height = f", {inches(preview.path[-1][2])} up" if preview.path[-1][2] >= 0.3 else ""
            words = f"{inches(preview.cost)} of {inches(preview.allowance)}{height}"
            labels.append(paint.Label(_clearest(ui, camera, ghost, words, models), words, "plain"))
    for pin in preview.pins:
        x, y = camera.pixel(pin.pos)
        paint.ring(ui, (x, y), 5 * ui.scale, theme.TONES[pin.tone], 5)
        labels.append(paint.Label((x, y - 16 * ui.scale), pin.label, pin.tone))
    for mark in preview.marks:
        if (model := models.get(mark.unit)) and model.pos:
            centre, radius = camera.pixel(model.pos), ring_radius(ui, camera, model)
            draw_ring(ui, camera, model, theme.TONES[mark.tone], 2)
            labels.append(paint.Label((centre[0], centre[1] - radius - 10 * ui.scale), mark.label, mark.tone))
    paint.stacked_tags(ui, labels)
