"""Demo mode, for showing a battle to others: large type, a pause at each roll, and a pointer."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.core.space import Point
from game.ui.art import paint
from game.ui.battle.aids.roll_pause import RollPause
from game.ui.battle.aids.typed_dice import TypedDice
from game.ui.battle.companion import Companion
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar, skip_button
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme

_LASER: theme.Colour = (255, 64, 160)  # the colour of no side and no terrain
_MOST_STROKES = 12


class Demo(Companion):
    def __init__(self) -> None:
        self.rolls = RollPause()
        self.rolls.on = False
        self.dice = TypedDice()
        self.pointing = False
        self._strokes: list[list[Point]] = []  # in inches, so that they stay on the table as it pans

    @property
    def on(self) -> bool:
        return self.rolls.on

    def toggle(self) -> None:
        screen = self.screen
        self.rolls.on = screen.large_type = not self.on
        self.rolls.rewound()
        self.pointing, self._strokes = False, []
        if not self.on and screen.session.game.by_hand and not screen.session.match.sandbox:
            self.dice.toggle()

    def tools(self) -> Iterator[Tool]:
        if self.on:
            tip = "Point and draw on the table, and give no order. Putting it away wipes the marks."
            yield Tool("Point", "pointer", "l", tip, self._toggle_pointer, self.pointing)

    def _toggle_pointer(self) -> None:
        self.pointing, self._strokes = not self.pointing, []
        if self.screen.ruler.on:
            self.screen.ruler.toggle()

    def holds_the_table(self) -> bool:
        return self.pointing

    def take_input(self, ui: Ui) -> None:
        if ui.key(pygame.K_m) and not self.screen.session.refuses("demo"):
            self.toggle()
        if not self.pointing or self.screen.ruler.on:
            return
        here = self.screen.camera.inches(ui.pointer_px)
        if ui.key(pygame.K_ESCAPE):
            self._toggle_pointer()
        elif ui.pressed():
            self._strokes = [*self._strokes[1 - _MOST_STROKES :], [here]]
        elif ui.held() and ui.motion_px and self._strokes:
            self._strokes[-1].append(here)

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        for stroke in map(self.screen.camera.pixels, self._strokes):
            for colour, width in ((theme.INK, 8), (_LASER, 5)):
                if stroke[1:]:
                    paint.stroke(ui, stroke, colour, width)
                else:
                    paint.ring(ui, stroke[0], (26 + width / 2) * ui.scale, colour, width)
        if self.on and (model := self.screen.pointer.hovered) and model.pos:
            x, y = self.screen.camera.pixel(model.pos)
            paint.tag(ui, (x, y - 48 * ui.scale), model.name, size=26)

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Over the panels too, so that it can point at a card or a line of the log."""
        if self.pointing:
            for size, opacity in ((54, 0.18), (34, 0.35), (16, 1.0)):
                ui.box(Rect(0, 0, size, size).move_to(center=ui.pointer), theme.faded(_LASER, opacity), radius=size)

    def _yields_the_bar(self) -> bool:
        return self.screen.session.table_is_held and not self.pointing

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        """What is happening, in type that the back of the room can read."""
        session = self.screen.session
        if not self.on or session.question or session.finished or session.thought or self._yields_the_bar():
            return False
        bar = empty_bar(ui, layout)
        room = bar.room
        words = "Click to ring something, or drag to draw." if self.pointing else session.playback.latest_words
        size = 28 if ui.paragraph_size(words, room.width, size=28)[1] <= room.height else 20
        height = ui.paragraph_size(words, room.width, size=size)[1]
        with ui.clip(room):
            ui.paragraph(
                words, (room.x, max(room.y, room.centery - height / 2)), room.width, "body", theme.BRIGHT, size=size
            )
        if self.pointing and ui.button("demo.play-on", bar.lower, "Play on", key_hint="Esc", primary=True):
            self._toggle_pointer()
        elif not self.pointing and skip_button(ui, bar):
            session.skip()
        return True
