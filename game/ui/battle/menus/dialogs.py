"""What interrupts a battle: the menu, the screens that it leads to, and questions about the player's intent."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol, get_args

import pygame

from game.core.dice import SeededDice
from game.core.orders import Order
from game.core.questions import Question
from game.play.sandbox import last_edit, restarted, sandbox_of
from game.play.setup import new_seed
from game.teaching.rule_search import front_page
from game.ui.battle.hooks import Control
from game.ui.battle.menus.menu import draw_keys, draw_menu
from game.ui.battle.menus.players import draw_players
from game.ui.battle.session import Session
from game.ui.battle.tool import Tool
from game.ui.kit import Ui
from game.ui.saves.load import LoadScreen
from game.ui.saves.save import SaveScreen
from game.ui.settings_screen import SettingsScreen
from game.ui.window import Window

_MOST_NAMED = 6


class DemoMode(Protocol):
    pointing: bool

    @property
    def on(self) -> bool: ...

    def toggle(self) -> None: ...

    def go_on(self) -> None: ...


class Dialogs:
    def __init__(self, window: Window, session: Session, demo: DemoMode, way_out: str) -> None:
        self._window, self._session, self._demo, self._way_out = window, session, demo, way_out
        self.showing = ""
        self.doubted: tuple[Order, str, str] | None = None  # with its label and the warning about it
        self._final = False  # it would end the battle
        self._rule = ""

    def give(self, order: Order, *, stray: bool = False) -> None:
        """A loss is confirmed first. So is ending a phase or giving up, if warned against or the key may be `stray`."""
        question = self._session.game.question
        assert question
        option, shown = question.option(order.action, order.unit), question.preview(order)
        warning = shown.warning if option and (option.ends_phase or option.concedes) else shown.loss
        if option and option.ends_phase:
            warning = f"{self._left_out(question, warning)} {warning}".strip()
        if stray and option and option.ends_phase and not question.setup:
            name = self._session.game.state.side_name(question.side)
            warning = f"This is for {name} to decide. The last decision was another player's. {warning}".strip()
        if option and warning:
            self.showing, self.doubted = "confirm", (order, option.label, warning)
            trial = self._session.game.fork(SeededDice(0))
            trial.answer(order)
            self._final = option.concedes or trial.question is None
        else:
            self._session.give(order)

    def _left_out(self, question: Question, warning: str) -> str:
        """Who could still act, of those that the rules' own warning does not name. In an activation it names all."""
        if question.setup or question.alternates:
            return ""
        acting = [model for model in self._session.game_models() if model.id in question.actors]
        names = [model.name for model in acting if model.carrier not in question.actors and model.name not in warning]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
        listed = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
        return listed and f"{listed} could still act."

    def undo(self) -> None:
        if self._session.refuses("undo"):
            return
        if not self._session.undo_barred():
            self._session.undo()
        elif self._session.game.has_history:
            self.showing = "undo"

    def tools(self) -> Iterator[Tool]:
        if not self._session.barred("players"):
            tip = "Hand any side to a bot, or take it back"
            yield Tool("Players", "bot", "p", tip, partial(setattr, self, "showing", "players"))

    def read(self, rule: str) -> None:
        self.showing, self._rule = "rules", rule

    def draw(self, ui: Ui) -> None:
        """Last in the frame, so that a screen opened here can keep a picture of the battle behind it."""
        session, showing = self._session, self.showing
        if showing == "menu":
            barred = {each: session.barred(each) for each in get_args(Control)}
            chosen = draw_menu(ui, self._way_out, barred, demo=self._demo.on)
            self.showing = "" if chosen == "resume" else chosen or showing
        elif showing == "keys":
            self.showing = "" if draw_keys(ui) else showing
        elif showing == "players":
            note, sides = "A bot plays on from here, and can be relieved at any time.", session.game.state.sides
            if draw_players(
                ui, "Who plays", note, sides, session.match.players, {"done": "Done"}, session.playback.paints
            ):
                self.showing = ""
        elif showing in ("confirm", "undo", "restart"):
            self._ask(ui)
        elif showing:
            self.showing = ""
            self._go_to(showing)
        elif ui.key(pygame.K_F1):
            self.showing = "keys"
        elif ui.key(pygame.K_s, ctrl=True) and not session.refuses("save"):
            self.showing = "save"

    def _go_to(self, item: str) -> None:
        window, session = self._window, self._session
        if item in ("title", "load", "replay", "sandbox"):  # the battle may not be returned to
            session.autosaver.save()
        match item:
            case "demo":
                self._demo.toggle()
            case "rules":
                scenario = session.match.scenario
                window.open_rulebook(self._rule or front_page(scenario.title, scenario.rules))
            case "save":
                window.push(SaveScreen(window, session.match))
            case "settings":
                window.push(SettingsScreen(window))
            case "load":
                window.push(LoadScreen(window))
            case "replay":
                window.open_replay(session.match)
            case "sandbox":
                window.open_battle(sandbox_of(session.match, new_seed()))
            case "title":
                window.pop()

    def _ask(self, ui: Ui) -> None:
        session, answer = self._session, None
        if self.showing == "confirm" and self.doubted:
            order, label, warning = self.doubted
            if self._final:
                with ui.modal("confirm", dim=False):
                    if ui.key(pygame.K_RETURN):
                        ui.toast("This ends the battle: click Yes if you mean it.")
            if (answer := ui.dialog("confirm", f"{label}?", warning, ("Yes", "Go back"))) == "Yes":
                session.give(order)
        elif self.showing == "undo":
            message = f"{session.undo_barred()} The players may agree to go back anyway."
            message += " The log records it, and the dice will be new."
            if (answer := ui.dialog("agree", "Undo past that?", message, ("We agree", "Cancel"))) == "We agree":
                session.undo(agreed=True)
        else:
            start = "where it was last edited" if last_edit(session.match) else "its set-up"
            message = f"The battle begins again from {start}. With the same dice, they fall in the order they did."
            answer = ui.dialog("restart", "Restart?", message, ("New dice", "Same dice", "Cancel"))
            if answer in ("New dice", "Same dice"):
                self._window.open_battle(
                    restarted(session.match, new_seed() if answer == "New dice" else session.match.seed)
                )
        if answer:
            self.showing = ""
