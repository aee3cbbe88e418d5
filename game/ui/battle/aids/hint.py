"""The Hint: what the veteran would do, shown on the table with its reason."""

from collections.abc import Iterator

import pygame

from game.bots import Advice, advise
from game.core.orders import Preview
from game.ui.battle.companion import Companion
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme


class Hint(Companion):
    def __init__(self) -> None:
        self.advice: Advice | None = None
        self._shows = Preview()
        self._asked = False  # the thinking starts with the next frame, as the rest of this one may still run rules

    def tools(self) -> Iterator[Tool]:
        session = self.screen.session
        if not session.barred("hint"):
            barred = "" if session.question or self.advice else "A hint is for a decision of yours."
            tip = "What the veteran bot would do now, and why"
            yield Tool("Hint", "hint", "h", tip, self._toggle, bool(self.advice), barred)

    def _toggle(self) -> None:
        if self.advice:
            self.advice = None
        else:
            self._asked = True

    def _show(self, advice: Advice) -> None:
        screen, order = self.screen, advice.order
        self.advice, self._shows = advice, screen.session.game.preview(order)
        if order.unit:
            screen.selection.keep_to(order.unit, screen.session.game_models())
        screen.camera.frame([*self._shows.path, *screen.director.places(order.target, order.unit)])

    def rewound(self) -> None:
        self.advice = None

    def holds_the_table(self) -> bool:
        return bool(self.advice)

    def preview(self) -> Preview | None:
        return self._shows if self.advice else None

    def take_input(self, ui: Ui) -> None:
        session, asked, self._asked = self.screen.session, self._asked, False
        if asked and session.question:
            session.playback.skip()
            session.think("The veteran", advise, self._show)
        if self.advice and (ui.key(pygame.K_ESCAPE) or ui.released()):
            on_the_mark = ui.released() and self._is_on_the_mark(ui, self.advice)
            if on_the_mark:
                self._accept(self.advice)
            self.advice = None

    def _is_on_the_mark(self, ui: Ui, advice: Advice) -> bool:
        """Whether the pointer is where the move would end, or on the target."""
        screen = self.screen
        marks = screen.director.places(advice.order.target) or self._shows.path[-1:]
        reach = max(screen.camera.zoom * 0.75, 14 * ui.scale)
        return any(pygame.Vector2(pixel).distance_to(ui.pointer_px) <= reach for pixel in screen.camera.pixels(marks))

    def _accept(self, advice: Advice) -> None:
        self.advice = None
        question = self.screen.session.game.question
        option = question.option(advice.order.action, advice.order.unit) if question else None
        (self.screen.dialogs.give if option and option.concedes else self.screen.session.answer)(advice.order)

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        advice, question = self.advice, self.screen.session.game.question
        if not (advice and question):
            return False
        room, upper, lower = empty_bar(ui, layout)
        option, unit = question.option(advice.order.action, advice.order.unit), advice.order.unit
        model = self.screen.pointer.model(unit)
        heading = ": ".join(filter(None, (model.name if model else "", option.label if option else "")))
        ui.icon("hint", (room.x + 4, room.y + 4, 36, 36), theme.ACCENT)
        ui.text(heading, (room.x + 52, room.y + 12), "heading", anchor="midleft", width=room.width - 52, size=20)
        with ui.scroll("hint.reason", (room.x + 52, room.y + 26, room.width - 52, room.height - 24)) as text:
            text.y += ui.paragraph(advice.reason, (text.x, text.y), text.width, "body", theme.BRIGHT)
        if ui.button("hint.close", upper, "I will choose", key_hint="Esc"):
            self.advice = None
        if ui.button("hint.accept", lower, "Do it", hotkey="Enter", primary=True):
            self._accept(advice)
        return True
