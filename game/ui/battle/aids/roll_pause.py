"""Stops before each roll to say what it needs and why, and then shows how it fell."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.events import Event
from game.ui.battle.aids.roll_card import ROLL_CARD_HEIGHT, draw_roll_card
from game.ui.battle.companion import Companion
from game.ui.battle.dice import Die
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar
from game.ui.battle.table.models_view import draw_ring
from game.ui.kit import Ui, theme

_READING_SECONDS = 2.2
_BAR_HEIGHT = 96


class RollCompanion(Companion):
    """What companions that put a roll on a card have in common."""

    lift = 0  # of the card above the bar's foot, in logical units

    def _card(self, layout: Layout) -> Rect:
        foot = layout.bottom.inflate(-16, -16)
        return foot.move_to(height=ROLL_CARD_HEIGHT, bottom=foot.bottom - self.lift)

    def look_at(self, event: Event, covered: float) -> None:
        """Those in the roll are kept clear of a card that covers this many logical units of the table's foot."""
        screen = self.screen
        places = screen.director.places(event.actor, event.target, models=screen.session.playback.models)
        if unit := event.actor or event.target:
            screen.selection.pick(unit, screen.session.playback.models)
        for _ in range(2):  # the first may zoom out, and then the card covers more inches
            inches = screen.window.ui.px(covered) / screen.camera.zoom
            screen.camera.frame([*places, *((x, y + inches) for x, y, _ in places)])

    def set_the_table(self, ui: Ui, layout: Layout, event: Event) -> None:
        """Rings those in the roll, and has the fight's panel and the earlier dice keep off the card."""
        ui.placer.take(self._card(layout))
        for unit, colour in ((event.actor, theme.BRIGHT), (event.target, theme.WARNING)):
            if (model := self.screen.pointer.model(unit)) and model.pos:
                draw_ring(ui, self.screen.camera, model, colour, 4)

    def draw_card(
        self, ui: Ui, layout: Layout, event: Event, *, landed: bool = False, typed: Sequence[Die] = ()
    ) -> None:
        models = self.screen.session.playback.models
        if rule := draw_roll_card(ui, self._card(layout), event, models, landed=landed, typed=typed):
            self.screen.dialogs.read(rule)


class RollPause(RollCompanion):
    def __init__(self) -> None:
        self.on = True
        self.roll: Event | None = None  # the one on the card
        self.by_itself = False  # or else the card waits for the presenter
        self._thrown = self.landed = False
        self._read = 0.0  # seconds for which the card has been as it is
        self._space_is_ours = False  # the press that throws the dice must not skip them too

    def pauses(self, coming: Event | None) -> bool:
        if not self.on:
            return False
        if coming and coming.dice and not self.roll and not self.screen.session.game.by_hand:
            self.roll, self._thrown = coming, False
            self.look_at(coming, ROLL_CARD_HEIGHT - _BAR_HEIGHT)
        return self.landed or bool(self.roll and not self._thrown)

    def see(self, event: Event) -> None:
        if self.on and event.dice:
            self.roll, self._thrown, self.landed, self._read = event, True, True, 0.0

    def rewound(self) -> None:
        self.roll, self.landed, self._read = None, False, 0.0

    def holds_the_table(self) -> bool:
        return self.on and bool(self.roll)

    def lets_skip(self) -> bool:
        return not self._space_is_ours

    def take_input(self, ui: Ui) -> None:
        self._space_is_ours = self.holds_the_table() or (self._space_is_ours and ui.key_held(pygame.K_SPACE))
        if not self.holds_the_table():
            return
        if ui.key(pygame.K_SPACE) or ui.key(pygame.K_RETURN):
            self.go_on()
        elif self.by_itself and not self.screen.dialogs.showing:
            self._read += ui.dt
            if self._read > _READING_SECONDS:
                self.go_on()

    def go_on(self) -> None:
        if self.landed:
            self.rewound()
        self._thrown = True

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        if self.on and self.roll:
            self.set_the_table(ui, layout, self.roll)

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        if not (self.on and self.roll):
            return False
        bar = empty_bar(ui, layout)
        self.draw_card(ui, layout, self.roll, landed=self.landed)
        label, icon = ("Go on", "right") if self._thrown else ("Roll", "dice")
        if ui.button("roll", bar.lower, label, icon=icon, key_hint="Space", primary=True):
            self.go_on()
        return True
