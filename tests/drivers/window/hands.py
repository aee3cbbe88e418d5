"""Plays a battle as a person does: every order goes in as mouse and key events."""

import gc

import pygame
from msgspec.structs import replace

from game.bots import decide
from game.core.questions import Aim, Face
from game.core.space import ahead
from game.ui.battle.loading import LoadingScreen
from game.ui.battle.screen import BattleScreen
from game.ui.launch import open_title
from tests.drivers.window.driver import Driver


class Hands(Driver):
    def __init__(self, match=None, size=(1280, 720), coach=False):
        gc.collect()  # an earlier test's window would post its last events into this one
        window = open_title(size)
        window.settings = window._saved = replace(window.settings, coach=coach)  # and no file is written
        super().__init__(window)
        if match:
            window.open_battle(match)
            self.wait_for_the_table()

    def wait_for_the_table(self):
        self.step()
        if isinstance(self.window.screen, LoadingScreen):
            self.window.screen.scenery.result()
        self.settle()

    @property
    def screen(self):
        return next(screen for screen in self.window.screens if isinstance(screen, BattleScreen))

    @property
    def game(self):
        return self.screen.session.game

    def model(self, unit):
        return self.screen.pointer.model(unit)

    def pixel_of(self, pos):
        """Looks there first, as a player pans to what he wants to click."""
        camera = self.screen.camera
        camera.look_at(pos)
        camera.arrive()
        return camera.pixel(pos)

    def catch_up(self):
        while self.screen.session.playback.busy and self.window.screen is self.screen:
            self.key(pygame.K_SPACE)

    def select(self, unit):
        if self.screen.selection.unit == unit:
            return
        self.wheel(100, "roster")
        for _ in range(30):
            if f"roster.{unit}" in self.widgets and self.widgets[f"roster.{unit}"].height > 10:
                break
            self.wheel(-3, "roster")
        self.click(f"roster.{unit}")

    def give(self, order):
        """As nearly as the mouse can: a path is asked for by its end, and the screen finds the way."""
        question = self.game.question
        option = question.option(order.action, order.unit)
        if option.forfeits:
            self.click("forward")
        elif option.ends_phase:
            self.key(pygame.K_RETURN)
        else:
            if order.unit in question.units():
                self.select(order.unit)
            self.click(f"action.{order.action}" if option.listed else f"berth.{order.action}")
            self._point(option, order)
        if "confirm.Yes" in self.widgets:
            self.click("confirm.Yes")
        self.catch_up()

    def _point(self, option, order):
        if isinstance(option, Aim):
            self.click(self.pixel_of(self.model(order.target).pos))
        elif isinstance(option, Face):
            pos = self.model(order.unit).pos or self.model(self.model(order.unit).carrier).pos
            self.click(self.pixel_of(ahead(pos, order.facing, 3)))
        elif order.path:
            end = order.path[-1]
            self.press(self.point_at_floor(end))
            if order.facing is not None:
                self.move(self.screen.camera.pixel(ahead(end, order.facing, 2)))
            self.release()

    def point_at_floor(self, pos):
        """Returns the pixel. If another floor is meant there, peels the storeys down to this one."""
        self.move(pixel := self.pixel_of(pos))
        selection, aimed = self.screen.selection, self.screen.pointer.picker.aimed
        storey = max(storey for storey in selection.storeys if storey <= pos[2] + 0.05)
        if aimed and abs(aimed[2] - pos[2]) > 0.5 and storey != selection.storey:
            self.click(f"storey.{storey:g}")
        return pixel

    def play_out(self, most_orders):
        """The bot says what it would do and the hands do it. Returns how many orders went in by hand."""
        given = 0
        while (question := self.game.question) and given < most_orders:
            self.give(decide(self.screen.session.match, "rookie"))
            if self.game.question is question:  # the pointer could not say just that, so take the way on
                self.key(pygame.K_RETURN)
                if "confirm.Yes" in self.widgets:
                    self.click("confirm.Yes")
                self.catch_up()
                assert self.game.question is not question
            given += 1
        return given
