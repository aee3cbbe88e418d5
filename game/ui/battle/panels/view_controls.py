"""The small buttons on the table: storeys, the flat plan, names, zoom, the ruler and group moves."""

from itertools import count

import pygame
from pygame import Rect

from game.core.space import inches
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.ruler import Ruler
from game.ui.battle.controls.selection import Selection
from game.ui.kit import Ui

_SIZE = 34


def draw_view_controls(ui: Ui, table: Rect, camera: Camera, selection: Selection, ruler: Ruler, named: bool) -> bool:
    """Returns whether names are to be shown."""
    cell = Rect(table.x + 10, table.y + 10, _SIZE, _SIZE - 2)
    for storey in reversed(selection.storeys if len(selection.storeys) > 1 else ()):
        peels = f"Peel off what is over {'the floor ' + inches(storey) + ' up' if storey else 'the ground'}"
        tip = f"{'Show every storey' if storey == selection.storeys[-1] else peels} (PageUp, PageDown)"
        if ui.button(f"storey.{storey:g}", cell, inches(storey), selected=storey == selection.storey, tooltip=tip):
            selection.storey = storey
        cell = cell.move(0, _SIZE)
    for key, step in ((pygame.K_PAGEUP, 1), (pygame.K_e, 1), (pygame.K_PAGEDOWN, -1), (pygame.K_q, -1)):
        if ui.key(key):
            selection.change_storey(step)
    cells = (cell.move(0, 8 + _SIZE * n) for n in count())
    if ui.button("plan", next(cells), icon="plan", selected=camera.flat, tooltip="The flat plan (C)") or ui.key(
        pygame.K_c
    ):
        camera.flat = not camera.flat
    if ui.button("names", next(cells), icon="names", selected=named, tooltip="Names (N)") or ui.key(pygame.K_n):
        named = not named
    if ui.button("zoom-in", next(cells), icon="plus", tooltip="Zoom in (wheel, or =)"):
        camera.zoom_by(2, camera.view.center)
    if ui.button("zoom-out", next(cells), icon="minus", tooltip="Zoom out (wheel, or -)"):
        camera.zoom_by(-2, camera.view.center)
    if ui.button("fit", next(cells), icon="fit", tooltip="The whole table (F)") or ui.key(pygame.K_f):
        camera.show_all()
    if ui.button("ruler", next(cells), icon="ruler", selected=ruler.on, tooltip="Ruler (R)") or ui.key(pygame.K_r):
        ruler.toggle()
    barred = "" if selection.can_lead_a_group else "Select someone who can move."
    tip = "Move everyone as a group (G). Or drag a box round some; Ctrl+click adds or drops one."
    if ui.button(
        "group", next(cells), icon="group", selected=bool(selection.group), barred=barred, tooltip=tip
    ) or ui.key(pygame.K_g):
        selection.group_everyone()
    return named
