"""A prospect on the table. Over an enemy is the shot at him; under him, what he could do to the mover."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.core.orders import Preview
from game.core.prospects import Opening, Prospect
from game.core.views import Model
from game.ui.art import paint
from game.ui.battle.arithmetic import percent
from game.ui.battle.controls.camera import Camera
from game.ui.battle.prospects.wording import SHOT, Line, dangers
from game.ui.battle.table.models_view import foot_of, ring_radius
from game.ui.kit import Ui, theme

_HEIGHT = 17
_ICON = 13
_SIZE = 12
_WORDY = 4  # only so many of the nearest have their danger in words too


def draw_prospect(ui: Ui, camera: Camera, prospect: Prospect, preview: Preview, everyone: Sequence[Model]) -> None:
    models = {model.id: model for model in everyone if model.pos}
    mover = next((model for model in everyone if model.id == prospect.mover), None)
    place = preview.path[-1] if preview.path else mover and mover.pos
    if not (mover and place):
        return
    ghost, rim = Vector2(camera.pixel(place)), ring_radius(ui, camera, mover)
    centres = {unit: Vector2(camera.pixel(model.pos)) for unit, model in models.items() if model.pos}
    best = [each for each in prospect.best_by_target().values() if each.target in models]
    threats = [each for each in prospect.threats if each.enemy in models]
    for each in (each for each in best if each.hit is not None):
        _draw_line_of_fire(ui, ghost, rim, centres[each.target], ring_radius(ui, camera, models[each.target]))
    for threat in reversed(threats):
        _draw_barb(ui, ghost, rim, centres[threat.enemy], dangers(threat)[0].colour)
    view, named = ui.surface.get_clip(), len(prospect.best_by_weapon()) > 1
    for each in sorted(best, key=lambda each: each.hit is None):
        if view.collidepoint(centre := centres[each.target]):
            top = centre.y - foot_of(ui, camera, models[each.target])
            _draw_shot(ui, (centre.x / ui.scale, top / ui.scale - 1), each, named)
    for number, threat in enumerate(threats):
        if view.collidepoint(centre := centres[threat.enemy]):
            foot = centre.y + foot_of(ui, camera, models[threat.enemy])
            _draw_danger(ui, (centre.x / ui.scale, foot / ui.scale + 1), dangers(threat), number < _WORDY)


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


def _draw_shot(ui: Ui, above: tuple[float, float], opening: Opening, named: bool) -> None:
    if opening.hit is None:
        width = ui.text_size(opening.why_not, "small", size=_SIZE - 1)[0] + 8
        chip = ui.placer.label(Rect(0, 0, min(width, 170), _HEIGHT - 3).move_to(midbottom=above))
        ui.box(chip, theme.faded(theme.WELL, 0.72), radius=3)
        ui.text(opening.why_not, chip.center, "small", theme.TEXT, anchor="center", width=170, size=_SIZE - 1)
        return
    text = percent(opening.hit) + f" {opening.weapon.split(': ')[-1].split(' (')[0].lower()}" * named
    width = ui.text_size(text, "body", size=_SIZE + 1)[0] + _ICON + 12
    chip = ui.placer.label(Rect(0, 0, width, _HEIGHT + 1).move_to(midbottom=above))
    ui.box(chip, SHOT, theme.INK, radius=3)
    ui.icon("aim", (chip.x + 3, chip.y, _ICON, chip.height), theme.INK)
    ui.text(text, (chip.x + _ICON + 6, chip.centery), "body", theme.INK, anchor="midleft", size=_SIZE + 1)


def _draw_danger(ui: Ui, below: tuple[float, float], lines: Sequence[Line], wordy: bool) -> None:
    words, colour = lines[0].text * wordy, lines[0].colour
    icons = len(lines) * (_ICON + 2)
    width = icons + 8 + (ui.text_size(words, "small", size=_SIZE - 1)[0] + 4) * wordy
    chip = ui.placer.label(Rect(0, 0, width, _HEIGHT).move_to(midtop=below))
    ui.box(chip, theme.faded(theme.WELL, 0.9), colour, radius=_HEIGHT / 2)
    for number, line in enumerate(lines):
        ui.icon(line.icon, (chip.x + 5 + number * (_ICON + 2), chip.y, _ICON, _HEIGHT), line.colour)
    if wordy:
        ui.text(words, (chip.x + icons + 6, chip.centery), "small", colour, anchor="midleft", size=_SIZE - 1)
