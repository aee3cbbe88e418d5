"""The bottom bar, with the question and the selected unit's options, and the button that moves the game on."""

import pygame
from pygame import Rect

from game.core.orders import Order
from game.core.questions import Option, Place, Question
from game.ui.battle.controls.action_keys import SHIFT, keys_for
from game.ui.battle.controls.selection import Selection, needs_pointer
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import Bar, empty_bar, skip_button
from game.ui.battle.panels.option_buttons import LEAST_TILE_HEIGHT, lay_out, option_button
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme

_LEAST_HINT_WIDTH = 100
_DELEGATING = {
    False: ("Let the bot do the rest", "The bot acts for everyone who has not yet. You still end the phase."),
    True: ("Let the bot take this one", "The bot plays this activation, or what is left of it."),
}


def _forward_order(question: Question, default: Order | None) -> tuple[Order, str] | None:
    """What Enter does, with its label: end the phase, or else take the default."""
    if ender := next((option for option in question.options if option.ends_phase), None):
        return ender.order(), ender.label
    option = question.option(default.action, default.unit) if default else None
    if default is None or option is None:
        return None
    if needs_pointer(option) and option.weapon:
        return default, "Take the best shot"
    return default, "Place it for me" if question.setup and isinstance(option, Place) else option.label


class ActionBar:
    """After `draw`, `chosen` is an order that the player gave, `considered` one that he is pointing at, and `rule`
    one that he asked to read.
    """

    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.chosen: Order | None = None
        self.considered: Order | None = None
        self.rule = ""
        self.entered = False  # `chosen` came from Enter
        self.pointed_at: Option | None = None  # barred or not

    def draw(self, ui: Ui, layout: Layout, hint: str) -> None:
        self.chosen = self.considered = self.pointed_at = None
        self.rule, self.entered = "", False
        session, selection = self._session, self._selection
        asked = (selection.question, selection.unit, selection.tool, selection.preselected, hint)
        look = (layout, session.playback.look, asked, session.playback.latest_words, session.finished)
        ui.still("actions", layout.bottom.union(layout.foot), look, lambda: self._draw(ui, layout, hint))

    def _draw(self, ui: Ui, layout: Layout, hint: str) -> None:
        bar, places = layout.bottom, empty_bar(ui, layout)
        question, selection = self._selection.question, self._selection
        if question is None:
            self._draw_waiting(ui, places)
            return
        prompt = ui.text(
            question.prompt, (bar.x + 8, bar.y + 16), "body", theme.BRIGHT, anchor="midleft", width=bar.width - 16
        )
        hint = hint or (selection.tool.hint if selection.tool and not selection.tool.barred else "")
        if not _draw_hint(ui, Rect(prompt.right + 16, bar.y + 2, bar.right - prompt.right - 24, 29), hint):
            ui.hotspot("prompt", (bar.x, bar.y + 2, bar.width, 28), tooltip=f"{question.prompt}\n{hint}".strip())
        options = [option for option in selection.options if not option.concedes]
        for option in (option for option in selection.options if option.concedes):
            bar = bar.move_to(width=bar.width - 92)
            self._draw_option(ui, Rect(bar.right, bar.y + 32, 84, bar.height - 40), option, "")
        rects = lay_out(ui, Rect(bar.x + 8, bar.y + 32, bar.width - 16, bar.height - 40), options)
        for option, rect, key in zip(options, rects, keys_for(question, options), strict=True):
            self._draw_option(ui, rect, option, key)
        self._draw_foot(ui, places.upper, places.lower, question)

    def _draw_option(self, ui: Ui, rect: Rect, option: Option, key: str) -> None:
        clicked = option_button(ui, rect, option, key, selected=option is self._selection.tool and not option.barred)
        if rect.collidepoint(ui.pointer):
            self.pointed_at = option
        if option.barred:
            self._draw_link(ui, rect, option)
        if key and ui.key(ord(key[-1].lower()), shift=key.startswith(SHIFT)):
            clicked = not option.barred
            if option.barred:
                ui.toast(option.barred)
        if clicked and needs_pointer(option):
            self._selection.use(option)
        elif clicked and not ui.hasty:
            self.chosen = option.order()
        elif option is self.pointed_at and not needs_pointer(option) and not option.barred:
            self.considered = option.order()

    def _draw_link(self, ui: Ui, button: Rect, option: Option) -> None:
        """In a corner that the button's face leaves free."""
        small = button.height < LEAST_TILE_HEIGHT
        corner = Rect(0, 0, 18, 18).move_to(
            **{"bottomright": button.bottomright} if small else {"topleft": button.topleft}
        )
        touch = ui.hotspot(f"rule.{option.action}", corner, tooltip=f"{option.barred}\nClick for the rule.".strip())
        ui.icon("book", corner.inflate(-6, -6), theme.BRIGHT if touch.hovered else theme.SELECTED)
        self.rule = option.rule if touch.clicked else self.rule

    def _draw_foot(self, ui: Ui, upper: Rect, lower: Rect, question: Question) -> None:
        colour = side_colour(self._session.playback, question.side)
        # Whoever has begun to deploy by hand wants to finish it, not to skip the other player's.
        offers_skip = question.setup and not question.units()
        if question.setup:
            tip = "Take the default edges and deployment for every side, and begin."
            skip, lower = (lower, upper) if offers_skip else (upper, lower)
            if ui.button("quick-start", skip, "Quick start", icon="play", primary=offers_skip, tooltip=tip):
                self._session.skip_set_up()
        elif question.actors and any(option.ends_phase for option in question.options):
            label, tip = _DELEGATING[question.alternates]
            pressed = ui.button("delegate", upper, label, icon="bot", hotkey="B", tooltip=tip)
            if pressed and not ui.hasty:
                self._session.delegate()
        if rash := next((option for option in question.options if option.forfeits), None):
            pressed = ui.button("forward", lower, rash.label, tooltip="Give up every activation that is left.")
            if pressed and not ui.hasty:
                self.chosen = rash.order()
            if ui.key(pygame.K_RETURN):
                ui.toast(f"Give a ringed unit an action, or click {rash.label}.")
        elif forward := _forward_order(question, self._selection.preselected):
            order, label = forward
            pressed = ui.button("forward", lower, label, key_hint="Enter", primary=not offers_skip, colour=colour)
            self.entered = ui.key(pygame.K_RETURN)
            if self.entered or (pressed and not ui.hasty):
                self.chosen = order

    def _draw_waiting(self, ui: Ui, bar: Bar) -> None:
        session = self._session
        if session.finished:
            ui.text("The battle is over.", bar.room.center, "heading", anchor="center")
            return
        latest = session.playback.latest_words
        ui.text(latest, bar.room.center, "body", theme.BRIGHT, anchor="center", width=bar.room.width - 8, size=19)
        if skip_button(ui, bar):
            session.skip()


def _draw_hint(ui: Ui, room: Rect, hint: str) -> bool:
    """Whether it fits on one line. If not, it takes two small ones, and may still be cut short."""
    if fits := ui.text_size(hint, "small")[0] <= room.width:
        ui.text(hint, room.midright, "small", anchor="midright")
    elif room.width > _LEAST_HINT_WIDTH:
        width, height = ui.paragraph_size(hint, room.width, "small", size=12)
        at = (room.right - width - 1, room.centery - min(height, room.height + 2) / 2)
        ui.paragraph(hint, at, room.width, "small", size=12, most_lines=2)
    return fits
