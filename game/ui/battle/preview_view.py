"""A preview as it lies on the table: areas, the path and its ghost, lines of sight and marked units."""

from collections.abc import Mapping

from game.core.orders import Preview
from game.core.space import Outline, Pos, inches
from game.core.views import Model
from game.ui.battle import paint
from game.ui.battle.camera import Camera
from game.ui.battle.models_view import draw_model, draw_ring, posed, ring_radius
from game.ui.battle.playback import Playback
from game.ui.battle.reach_outline import ReachOutline
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

BAND_COLOURS: tuple[Colour, ...] = ((140, 255, 170), (255, 240, 130), theme.BAD)
_GHOST = 170  # alpha


def draw_area(ui: Ui, camera: Camera, outline: Outline, colour: Colour, opacity: float = 0.2) -> None:
    pixels = camera.pixels(outline)
    paint.tint(ui, pixels, colour, opacity)
    paint.stroke(ui, pixels, colour, 1.5, closed=True)


def draw_reach(ui: Ui, camera: Camera, reach: ReachOutline) -> None:
    for patch in reversed(reach.patches):
        colour = BAND_COLOURS[patch.band % len(BAND_COLOURS)]
        outline, holes = camera.pixels(patch.outline), [camera.pixels(hole) for hole in patch.holes]
        paint.tint(ui, outline, colour, 0.16 if patch.band else 0.24, holes)
        for points in (outline, *holes):
            paint.stroke(ui, points, theme.INK, 3.4)
            paint.stroke(ui, points, colour, 1.8)


def draw_ghost(ui: Ui, camera: Camera, playback: Playback, model: Model, pos: Pos, facing: float | None) -> None:
    draw_model(ui, camera, playback, posed(model, pos, facing), _GHOST)


def draw_preview(ui: Ui, camera: Camera, playback: Playback, preview: Preview, models: Mapping[str, Model]) -> None:
    colour = theme.BAD if preview.refusal else theme.BRIGHT
    for ray in preview.rays:
        start, end = camera.pixel(ray.start), camera.pixel(ray.end)
        if ray.cut:
            paint.dashes(ui, [camera.pixel(ray.cut), end], theme.FAINT, 1)
            paint.stroke(ui, [start, camera.pixel(ray.cut)], theme.BAD)
            paint.cross(ui, camera.pixel(ray.cut), theme.BAD)
        else:
            paint.dashes(ui, [start, end], theme.BAD if preview.refusal else theme.WARNING, crawl=ui.seconds * 40)
    mover = models.get(preview.mover)
    if preview.path[1:]:
        paint.dashes(ui, camera.pixels(preview.path), colour, crawl=ui.seconds * 18)
    if preview.path and mover:
        end = camera.pixel(preview.path[-1])
        draw_ghost(ui, camera, playback, mover, preview.path[-1], preview.facing)
        draw_ring(ui, camera, posed(mover, preview.path[-1], preview.facing), colour, 1.5)
        if preview.allowance:
            height = f", {inches(preview.path[-1][2])} up" if preview.path[-1][2] >= 0.3 else ""
            words = f"{inches(preview.cost)} of {inches(preview.allowance)}{height}"
            paint.tag(ui, (end[0], end[1] + ring_radius(ui, camera, mover) + 14 * ui.scale), words)
    for pin in preview.pins:
        x, y = camera.pixel(pin.pos)
        paint.ring(ui, (x, y), 5 * ui.scale, theme.TONES[pin.tone], 5)
        paint.tag(ui, (x, y - 16 * ui.scale), pin.label, theme.TONES[pin.tone], 12)
    for mark in preview.marks:
        if (model := models.get(mark.unit)) and model.pos:
            centre, radius = camera.pixel(model.pos), ring_radius(ui, camera, model)
            draw_ring(ui, camera, model, theme.TONES[mark.tone], 2)
            paint.tag(ui, (centre[0], centre[1] - radius - 10 * ui.scale), mark.label, theme.TONES[mark.tone], 12)
