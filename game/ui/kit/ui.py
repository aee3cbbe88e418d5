"""The one object that a screen draws with."""

from collections.abc import Iterable

import pygame

from game.ui.kit.fields import Fields
from game.ui.kit.overlays import Overlays


class Ui(Overlays, Fields):
    """A screen draws all of itself each frame, back to front, and each widget returns what happened to it.

        if ui.pressed():  # only when no panel or widget is under the pointer
            select(ui.pointer_px)
        ui.panel((0, 0, 300, ui.area.height))
        if ui.button("undo", (16, 16, 120, 36), "Undo", icon="undo") or ui.key(pygame.K_z, ctrl=True):
            undo()

    Drawing is in `Canvas`, input in `Interaction`, and widgets in `Buttons`, `Scrolling`, `Fields` and `Overlays`.
    """

    def begin(self, surface: pygame.Surface, scale: float, dt: float, events: Iterable[pygame.Event]) -> None:
        self.surface, self.scale, self.dt = surface, scale, dt
        self.seconds += dt
        self.inputs.advance(events)
        self._route_input()

    def end(self) -> None:
        self._draw_dropdown()
        self._draw_toasts()
        self._draw_tooltip()
        # Keys repeat only in a field: a held Enter must not end one phase after another.
        delay, interval = (400, 40) if self._focus else (0, 0)
        pygame.key.set_repeat(delay, interval)
