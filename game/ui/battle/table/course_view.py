"""What a vehicle's preview adds on the table: the lane that its hull sweeps, gaps, and next turn's move."""

from pygame import Vector2

from game.core.orders import Preview, Stroke
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_TICK = 6  # logical units


def draw_course(ui: Ui, camera: Camera, preview: Preview, colour: Colour) -> list[paint.Label]:
    """Returns its labels, to be placed with the rest."""
    if preview.lane:
        rim = camera.pixels(preview.lane)
        paint.tint(ui, rim, colour, 0.13)
        paint.stroke(ui, rim, colour, 1, closed=True)
    return [_draw_stroke(ui, camera, stroke) for stroke in preview.strokes]


def _draw_stroke(ui: Ui, camera: Camera, stroke: Stroke) -> paint.Label:
    points = camera.pixels(stroke.points)
    colour = theme.MUTED if stroke.tone == "plain" else theme.TONES[stroke.tone]
    start, end = Vector2(points[0]), Vector2(points[-1])
    along = (end - start).normalize() * _TICK * ui.scale if start != end else Vector2()
    across = along.rotate(90)
    if stroke.kind == "gap":
        lines = [[start, end], [start - across, start + across], [end - across, end + across]]
        at = start.lerp(end, 0.5)
    else:
        head = [] if stroke.tone == "bad" else [[end - 1.5 * along + across, end, end - 1.5 * along - across]]
        lines, at = [list(map(Vector2, points)), *head], end + 3 * along
    for shade, width in ((theme.INK, 4.5), (colour, 2.5)):
        for line in lines:
            paint.stroke(ui, [(x, y) for x, y in line], shade, width)
    if stroke.kind == "next" and stroke.tone == "bad":
        paint.cross(ui, points[-1], colour)
    return paint.Label((at.x, at.y - 16 * ui.scale), stroke.label, stroke.tone)
