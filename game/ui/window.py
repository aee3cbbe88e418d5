"""The window: a stack of screens, the settings, and the frame loop."""

import gc
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import pygame

from game.core.errors import BadInput
from game.play.setup import Setup
from game.scenarios.match import Match
from game.storage.files import WriteFailed
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.crash_notice import mishap
from game.ui.desktop import density_of, open_native, scale_for
from game.ui.kit import Ui, theme
from game.ui.kit.flood import flood
from game.ui.kit.inputs import Key
from game.ui.resting import Pace
from game.ui.sound import Sounds


class Screen:
    """Only the top screen of the stack is drawn."""

    large_type = False  # it is drawn at the largest scale that fits, whatever the settings say
    clears_itself = False  # it paints every pixel, so the window need not
    survives_errors = True  # or else an unexpected error in its frame closes it
    keeps_its_place = False  # a battle opens over it, and returns to it, as the title does

    def frame(self, ui: Ui) -> None:
        """Draws the screen on a cleared window, and acts on the frame's input."""
        raise NotImplementedError

    def uncovered(self) -> None:
        """The screens over it have closed, and may have changed the files that it lists."""

    def closing(self) -> None:
        """The window is closing, or a battle is taking the place of this screen: the last chance to save."""

    def rescue(self) -> Path | None:
        """An unexpected error has happened: saves what the player would lose, and says where. May raise."""
        return None


class Wiring(NamedTuple):
    """Makes the screens that any other may open. They lead on to most of the others, so none imports them."""

    battle: Callable[["Window", Match], Screen]
    rulebook: Callable[["Window", str], Screen]
    editor: Callable[["Window", Setup | Match], Screen]


class Window:
    def __init__(self, wiring: Wiring, size: tuple[int, int] | None = None) -> None:
        """Opens the window. An explicit `size` overrides a saved choice of full screen."""
        self._wiring = wiring
        self.screens: list[Screen] = []
        self.messages: list[tuple[str, str]] = []  # the title and text of each dialog not yet dismissed
        self.running = True
        self._stumbled: Screen | None = None  # the screen that raised an error in the last frame
        self._covered: list[Screen] = []  # in the last frame
        self._later: Callable[[], object] | None = None
        self.settings = self._saved = self._load_settings()
        if size:
            self.settings = self._saved = msgspec.structs.replace(self.settings, fullscreen=False)
        self._written = self.settings  # `_saved` moves on after a failed write too
        self.native = open_native(size)
        self.pace = Pace()
        self._fullscreen = False
        self._follow_fullscreen()
        self.sounds = Sounds(self.settings.volume)
        self.ui = Ui()
        self.ui.play = self.sounds.play

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        """Goes back a screen. A frame that ends with no screen left closes the window."""
        self.screens.pop()

    def replace(self, screen: Screen) -> None:
        self.screens[-1:] = [screen]

    @property
    def home(self) -> int:
        """The place in the stack of the screen that battles open over: the title, or the editor."""
        return max((place for place, screen in enumerate(self.screens) if screen.keeps_its_place), default=0)

    def open_battle(self, match: Match) -> None:
        """In place of every screen above `home`."""
        for screen in self.screens[: self.home : -1]:
            screen.closing()
        self.screens[self.home + 1 :] = [self._wiring.battle(self, match)]

    def open_editor(self, subject: Setup | Match) -> None:
        """On a copy of a scenario, or on a position."""
        self.attempt("The editor cannot open it", lambda: self.push(self._wiring.editor(self, subject)))

    def open_replay(self, match: Match, at: int = 0) -> None:
        """Over the present screen, which leaving returns to. With `at`, it waits before that event of the log."""
        self.push(self._wiring.battle(self, match.replay(at)))

    def open_rulebook(self, rule: str = "") -> None:
        self.push(self._wiring.rulebook(self, rule))

    def later(self, act: Callable[[], object]) -> None:
        """Once the screen has finished its frame, for a screen that opens as an overlay copies what has been drawn."""
        self._later = act

    def push_later(self, make: Callable[[], Screen]) -> None:
        self.later(lambda: self.push(make()))

    def quit(self) -> None:
        """Tells every screen, top first, and ends `run`. If one of them `tell`s of a failure, that is shown first."""
        self.messages.clear()
        for screen in self.screens[::-1]:
            screen.closing()
        self.screens.clear()
        self._save_settings()
        self.running = bool(self.messages)

    def tell(self, title: str, message: str) -> None:
        """Shows a dialog over any screen, after those already waiting. Its button's id is `tell.OK`."""
        if (title, message) not in self.messages:
            self.messages.append((title, message))

    def attempt(self, failure: str, act: Callable[[], object]) -> bool:
        """Whether a player's file, choice or disk allowed it. If not, a dialog titled `failure` says why."""
        try:
            act()
        except (BadInput, WriteFailed) as error:
            self.tell(failure, str(error))
            return False
        return True

    def toast(self, text: str) -> None:
        self.ui.toast(text)

    def change_settings(self, **changes: Any) -> None:
        """Applies the changes at once. They are saved when no mouse button is down, so a slider saves once."""
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self.sounds.volume = self.settings.volume

    def step(self, dt: float) -> None:
        """Runs exactly one frame from pygame's event queue."""
        events = self.pace.begin()
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.quit()
        ui, surface, density, shown = self.ui, self.surface, density_of(self.native), self.screens[-1:]
        if not (self.screens and self.screen.clears_itself):
            flood(surface, theme.BACKDROP, surface.get_rect())
        chosen = math.inf if self.screens and self.screen.large_type else self.settings.ui_scale
        ui.begin(surface, scale_for(surface.size, chosen, density), dt, events, density, self.pace.liveliness)
        if ui.inputs.key == Key(pygame.K_F11) and not ui.inputs.repeated:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        if self.screens:
            self._draw_screen(ui)
        if self.messages and ui.dialog("tell", *self.messages[0]):
            del self.messages[0]
        ui.end()
        if ui.stirred or ui.inputs.busy or shown != self.screens[-1:]:
            self.pace.stir()
        if self.pace.end(surface, dt, ui.alarm):
            self.native.flip()
        self._follow_fullscreen()
        if not ui.inputs.buttons:
            self._save_settings()
        self.running = bool(self.screens or self.messages)

    def _draw_screen(self, ui: Ui) -> None:
        uncovered, self._covered = self.screen in self._covered, self.screens[:-1]
        if uncovered:
            self.screen.uncovered()
        self.screen.frame(ui)
        act, self._later = self._later, None
        if act:
            act()

    def guarded_step(self, dt: float) -> None:
        """A frame that survives an unexpected error: the player is told, and what he was doing is saved."""
        at_fault = self.screens[-1:]
        try:
            self.step(dt)
        except Exception as error:
            if not at_fault:  # not even the message can be shown
                raise
            self._survive(error, at_fault[0])
        else:
            self._stumbled = None

    def _survive(self, error: Exception, screen: Screen) -> None:
        """A screen is given one more frame, unless it is not sound after an error."""
        if screen is not self._stumbled:
            self.tell("Something went wrong", mishap(error, type(screen).__name__, [s.rescue for s in self.screens]))
        if screen in self.screens and (screen is self._stumbled or not screen.survives_errors):
            self.screens.remove(screen)
        self._stumbled = screen
        self.pace.stir()

    def run(self) -> None:
        """Runs until the window is closed, then destroys it."""
        gc.freeze()  # the code and its data are here to stay, and a collection that went through them would stall
        try:
            while self.running:
                self.guarded_step(self.pace.wait())
        except KeyboardInterrupt:
            self.quit()
        finally:
            self.native.destroy()

    def _follow_fullscreen(self) -> None:
        # Between frames, because a change of mode replaces the surface that a frame draws on.
        if self._fullscreen != self.settings.fullscreen:
            self._fullscreen = self.settings.fullscreen
            if self._fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def _load_settings(self) -> Settings:
        try:
            return load_settings()
        except BadInput as error:
            outcome = "The defaults are in use. If you change a setting, the old file is kept beside the new one."
            self.tell("Settings not loaded", f"{error}\n\n{outcome}")
            return Settings()

    def _save_settings(self) -> None:
        if self.settings == self._saved:
            return
        self._saved = self.settings
        if self.attempt("Settings not saved", lambda: save_settings(self.settings, self._written)):
            self._written = self.settings
