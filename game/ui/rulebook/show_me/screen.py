"""The "Show me" screen: the rule's text, the table, the caption or the roll, and the log."""

from concurrent.futures import Future

import pygame
from pygame import Rect

from game.core.errors import BadInput
from game.play.setup import new_seed
from game.rules.rulebook import rulebook
from game.teaching.show_me.rehearsal import first_showing, with_other_dice
from game.teaching.show_me.script import Show
from game.ui.art.scenery import Scenery
from game.ui.battle.aids.roll_card import ROLL_CARD_HEIGHT, draw_roll_card
from game.ui.battle.panels.log_panel import LogPanel
from game.ui.battle.panels.preview_panel import PREVIEW_WIDTH, draw_linked_preview
from game.ui.battle.preparing import prepare_soon
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme
from game.ui.menus import panels
from game.ui.menus.prose import draw_entry
from game.ui.rulebook.show_me.caption import draw_caption, draw_outcome
from game.ui.rulebook.show_me.performance_view import PerformanceView
from game.ui.window import Screen, Window

_TOP = 46
_LEAST_LOG = 110


class ShowMeScreen(Screen):
    """It plays a recording, so it has nothing to save."""

    def __init__(self, window: Window, show: Show) -> None:
        self._window, self._show = window, show
        self._entry = rulebook()[show.rule]
        self.scenery: Future[Scenery] | None = None
        self.view: PerformanceView | None = None
        self._log: LogPanel | None = None
        self._by_itself = False
        window.ui.scroll_to("show.rule")

    def frame(self, ui: Ui) -> None:
        whole, side = ui.area, PREVIEW_WIDTH + 16
        left = Rect(0, _TOP, min(460, max(340, whole.width * 0.26)), whole.height - _TOP)
        foot = Rect(whole.right - side, 0, side, ROLL_CARD_HEIGHT + 16).move_to(bottom=whole.bottom)
        table = Rect(left.right, _TOP, foot.x - left.right, foot.y - _TOP)
        rule = ""
        ui.panel(left, border=None, radius=0)
        if view := self._view(table, ui):
            view.update(ui.dt, by_itself=self._by_itself)
            view.draw(ui, table)
            rule = self._draw_right(ui, Rect(foot.x, _TOP, side, table.height), view)
            rule = self._draw_bottom(ui, foot.move_to(x=table.x, width=table.width), view) or rule
            self._draw_controls(ui, foot, view)
            left, on_the_card = view.draw_card(ui, left)
            rule = on_the_card or rule
        with ui.scroll("show.rule", left.inflate(-22, -24).move(5, 0)) as body:
            rule = draw_entry(ui, body, self._entry) or rule
        self._draw_top(ui, whole.move_to(height=_TOP))
        if rule:
            self._window.open_rulebook(rule)

    def _view(self, table: Rect, ui: Ui) -> PerformanceView | None:
        """None until the table is lit."""
        if self.view:
            return self.view
        ui.text("Lighting the table", table.center, "heading", theme.FAINT, anchor="center")
        try:
            self.scenery = self.scenery or prepare_soon(self._show.opening().table)
            if self.scenery.done():
                self._put_on(PerformanceView(self._window, first_showing(self._show), self.scenery.result()))
        except BadInput as error:
            self._window.tell("This rule cannot be shown", str(error))
            self._window.pop()
        return self.view

    def _put_on(self, view: PerformanceView) -> None:
        self.view, self._log = view, LogPanel(view.session)

    def _draw_top(self, ui: Ui, bar: Rect) -> None:
        ui.panel(bar, border=None, radius=0)
        ui.box((bar.x, bar.bottom - 1, bar.width, 1), theme.LINE, radius=0)
        label = ui.text("Show me", (16, bar.centery + 1), "heading", anchor="midleft")
        title = ui.text(self._entry.title, (label.right + 14, bar.centery), "title", anchor="midleft", size=26)
        close = Rect(bar.right - 200, 7, 192, 32)
        if self.view and (state := self.view.session.playback.state).turn:
            banner = self.view.session.match.scenario.banner(state)
            where = f"{banner.turn_name} {state.turn}  ·  {state.side_name(state.active)}  ·  {banner.phase}"
            colour, room = side_colour(self.view.session.playback, state.active), close.x - title.right - 40
            ui.text(where, (close.x - 20, bar.centery), "heading", colour, anchor="midright", width=room)
        if panels.back(ui, "show.close", close, "Back to the rules"):
            self._window.pop()

    def _draw_right(self, ui: Ui, column: Rect, view: PerformanceView) -> str:
        """The odds of the order that is about to be given go above the log."""
        assert self._log
        ui.panel(column, border=None, radius=0)
        height, rule, preview = 0, "", view.preview
        if preview and (preview.facts or preview.checks or preview.odds or preview.notes):
            room = column.inflate(-16, -16).move_to(height=column.height - _LEAST_LOG)
            height, rule = draw_linked_preview(ui, room, preview)
            height += 16
        self._log.draw(ui, Rect(column.x, column.y + height, column.width, column.height - height))
        view.marked = self._log.pointed_at
        return rule or self._log.rule

    def _draw_bottom(self, ui: Ui, bar: Rect, view: PerformanceView) -> str:
        ui.panel(bar, border=None, radius=0)
        card = bar.inflate(-16, -16)
        if roll := view.roll:
            landed = view.stop.kind == "landed" and not view.moving
            return draw_roll_card(ui, card, roll, view.session.playback.models, landed=landed)
        if view.ended:
            draw_outcome(ui, card, view.performance)
        else:
            draw_caption(ui, card, view.performance, view.beat)
        return ""

    def _draw_controls(self, ui: Ui, foot: Rect, view: PerformanceView) -> None:
        ui.panel(foot, border=None, radius=0)
        room = foot.inflate(-16, -16)
        back = room.move_to(width=room.width // 2 - 4, height=40)
        barred = "This is the first step." * view.at_the_start
        if ui.button("show.back", back, "Back", icon="left", barred=barred) or ui.key(pygame.K_BACKSPACE):
            self._by_itself = False
            view.go_back()
        play, tip = back.move_to(right=room.right), "Go through the steps without waiting for Next (P)."
        if ui.button("show.play", play, "Auto", icon="play", selected=self._by_itself, tooltip=tip) or ui.key(
            pygame.K_p
        ):
            self._by_itself = not self._by_itself
        self._offer_other_dice(ui, room.move_to(height=40, y=room.y + 48), view)
        forward = room.move_to(height=room.height - 96, bottom=room.bottom)
        rolls = view.stop.kind == "roll" and not view.moving
        label, icon = ("Again", "restart") if view.ended else ("Roll", "dice") if rolls else ("Next", "right")
        pressed = ui.button("show.next", forward, label, icon=icon, hotkey="Space", primary=not view.ended)
        if pressed or ui.key(pygame.K_RETURN):
            if view.ended:
                view.begin_again()
            else:
                view.go_on()

    def _offer_other_dice(self, ui: Ui, rect: Rect, view: PerformanceView) -> None:
        assert self.scenery
        barred = "" if view.performance.has_dice else "No dice are rolled here."
        primary = view.ended and not barred
        if ui.button("show.dice", rect, "Other dice", icon="dice", hotkey="R", primary=primary, barred=barred):
            self._put_on(
                PerformanceView(self._window, with_other_dice(view.performance, new_seed()), self.scenery.result())
            )
