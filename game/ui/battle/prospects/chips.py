"""A prospect on the table. Over an enemy is the shot at him; under him, what he could do to the mover."""

from collections.abc import Iterable, Mapping, Sequence

import pygame
from pygame import Rect, Vector2

from game.core.orders import Preview
from game.core.prospects import Opening, Prospect
from game.core.views import Model
from game.ui.art import paint
from game.ui.battle.arithmetic import percent
from game.ui.battle.controls.camera import Camera
from game.ui.battle.prospects.wording import SHOT, Line, dangers
from game.ui.battle.table.models_view import foot_of
from game.ui.kit import Ui, theme

_HEIGHT = 17
_ICON = 13
_SIZE = 11
_WIDEST = 170
_WORDY = 4  # only so many of the nearest have their danger in words too
_HUDDLE = (56, 20)  # enemies with no more room than this between them share their chips, which would bury them


def draw_prospect(ui: Ui, camera: Camera, prospect: Prospect, preview: Preview, everyone: Sequence[Model]) -> None:
    mover = next((model for model in everyone if model.id == prospect.mover), None)
    place = preview.path[-1] if preview.path else mover and mover.pos
    if not (mover and place):
        return
    shots, threats = prospect.best_by_target, {each.enemy: each for each in prospect.threats}
    models = {model.id: model for model in everyone}
    boxes = {unit: _box(ui, camera, models[unit]) for unit in (*threats, *shots) if unit in models and models[unit].pos}
    ghost, rim = Vector2(camera.pixel(place)), foot_of(ui, camera, mover)
    for unit, box in reversed(boxes.items()):
        centre = Vector2(box.center) * ui.scale
        if unit in shots and shots[unit].hit is not None:
            _draw_line_of_fire(ui, ghost, rim, centre, box.width / 2 * ui.scale)
        if unit in threats:
            _draw_barb(ui, ghost, rim, centre, dangers([threats[unit]])[0].colour)
    view, named = Rect([edge / ui.scale for edge in ui.surface.get_clip()]), len(prospect.best_by_weapon) > 1
    for number, (box, units) in enumerate(
        _huddles({unit: box for unit, box in boxes.items() if view.colliderect(box)})
    ):
        if openings := [shots[unit] for unit in units if unit in shots]:
            _draw_shot(ui, view, box.midtop, openings, named)
        if lines := dangers([threats[unit] for unit in units if unit in threats]):
            _draw_danger(ui, view, box.midbottom, lines, number < _WORDY)


def _box(ui: Ui, camera: Camera, model: Model) -> Rect:
    """In logical units."""
    assert model.pos
    side = 2 * foot_of(ui, camera, model) / ui.scale + 2
    return Rect(0, 0, side, side).move_to(center=Vector2(camera.pixel(model.pos)) / ui.scale)


def _huddles(boxes: Mapping[str, Rect]) -> Iterable[tuple[Rect, list[str]]]:
    huddles: list[tuple[Rect, list[str]]] = []
    for unit, box in boxes.items():
        room = box.inflate(_HUDDLE)
        if huddle := next((each for each in huddles if room.colliderect(boxes[each[1][0]])), None):
            huddle[0].union_ip(box)
            huddle[1].append(unit)
        else:
            huddles.append((box.copy(), [unit]))
    return huddles


def _draw_line_of_fire(ui: Ui, start: Vector2, rim: float, end: Vector2, far_rim: float) -> None:
    if start.distance_to(end) > rim + far_rim:
        ends = [start.move_towards(end, rim), end.move_towards(start, far_rim)]
        paint.stroke(ui, [(each.x, each.y) for each in ends], SHOT, 1)


def _draw_barb(ui: Ui, ghost: Vector2, rim: float, enemy: Vector2, colour: theme.Colour) -> None:
    """An arrowhead at the ghost, from the way that the danger comes."""
    if ghost != enemy:
        out = (enemy - ghost).normalize() * ui.scale
        tip = ghost + out * (rim / ui.scale + 3)
        corners = [tip, tip + out.rotate(22) * 12, tip + out.rotate(-22) * 12]
        pygame.draw.polygon(ui.surface, colour, corners)
        pygame.draw.aalines(ui.surface, theme.INK, True, corners)


def _draw_shot(ui: Ui, view: Rect, above: tuple[int, int], openings: Sequence[Opening], named: bool) -> None:
    """Of a huddle, the best. The lines of fire show which of them could be shot."""
    best = max(openings, key=lambda each: each.merit) if len(openings) > 1 else openings[0]
    if best.hit is None:
        text, size, fill, colour = best.why_not, _SIZE, theme.faded(theme.WELL, 0.72), theme.TEXT
    else:
        text = f"hit {percent(best.hit)}" + f", {best.weapon.partition(' (')[0].lower()}" * named
        size, fill, colour = _SIZE + 2, SHOT, theme.INK
    width = min(ui.text_size(text, "body", size=size)[0], _WIDEST) + 10
    chip = ui.placer.label(Rect(0, 0, width, size + 5).move_to(midbottom=above), view)
    ui.box(chip, fill, radius=3)
    ui.text(text, chip.center, "body", colour, anchor="center", width=_WIDEST, size=size)


def _draw_danger(ui: Ui, view: Rect, below: tuple[int, int], lines: Sequence[Line], wordy: bool) -> None:
    words, colour = lines[0].text * wordy, lines[0].colour
    icons = len(lines) * (_ICON + 2)
    width = icons + 8 + (ui.text_size(words, "small", size=_SIZE)[0] + 4) * wordy
    chip = ui.placer.label(Rect(0, 0, width, _HEIGHT).move_to(midtop=below), view)
    ui.box(chip, theme.faded(theme.WELL, 0.9), colour, radius=_HEIGHT / 2)
    for number, line in enumerate(lines):
        ui.icon(line.icon, (chip.x + 5 + number * (_ICON + 2), chip.y, _ICON, _HEIGHT), line.colour)
    if wordy:
        ui.text(words, (chip.x + icons + 6, chip.centery), "small", colour, anchor="midleft", size=_SIZE)
