"""The one object that a screen draws with."""

from collections.abc import Iterable

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import Area
from game.ui.kit.fields import Fields
from game.ui.kit.overlays import Overlays
from game.ui.kit.stills import Stills


class Ui(Overlays, Fields, Stills):
    """A screen draws all of itself each frame, back to front, and each widget returns what happened to it.

        if ui.pressed():  # only when no panel or widget is under the pointer
            select(ui.pointer_px)
        ui.panel((0, 0, 300, ui.area.height))
        if ui.button("undo", (16, 16, 120, 36), "Undo", icon="undo") or ui.key(pygame.K_z, ctrl=True):
            undo()

    Drawing is in `Canvas`, input in `Interaction`, and widgets in `Buttons`, `Scrolling`, `Fields` and `Overlays`.
    `Stills` saves drawing a panel that has not changed, and `Timing` has the clocks.
    """

    def begin(
        self,
        surface: pygame.Surface,
        scale: float,
        dt: float,
        events: Iterable[pygame.Event],
        density: float = 1.0,
        liveliness: float = 1.0,
    ) -> None:
        self.surface, self.scale, self.inputs.density = surface, scale, density
        self._tick(dt, liveliness)
        self.inputs.advance(events, dt)
        self._route_input()
        self.placer.begin()
        self._written.clear()

    def prompt(self, id: str, title: str, text: str, limit: int, warning: str = "") -> tuple[str, str | None]:
        """A modal question with a field, `id.text`. Returns the text as edited, and "OK" or "Cancel" once it is."""
        frame = pygame.Rect(0, 0, 496, 214).move_to(center=self.area.center)
        with self.modal(id):
            self._dialog_frame(frame, title)
            if self._top_modal != id:
                self.focus(f"{id}.text")
            text = self.text_field(f"{id}.text", (frame.x + 28, frame.y + 76, frame.width - 56, 40), text, limit=limit)
            self.text(warning, (frame.x + 28, frame.y + 122), "small", theme.WARNING, width=frame.width - 56)
            return text, self._dialog_buttons(id, frame, ("OK", "Cancel"))

    def tumbling_die(self, rect: Area, number: int) -> None:
        """One that has not landed yet. `number` sets it apart from those beside it."""
        spin = int(self.seconds * 22) + number * 2
        self.die(pygame.FRect(rect).move(spin * 7 % 5 - 2, spin * 3 % 7 - 3), spin * 5 % 6 + 1)

    def end(self) -> None:
        self._draw_popover()
        self._draw_dropdown()
        self._draw_toasts()
        self._draw_tooltip()
        # Only a field takes repeats. One may still come after it has lost the keyboard, which `key` passes over.
        delay, interval = (400, 40) if self._focus else (0, 0)
        pygame.key.set_repeat(delay, interval)
