"""Works a Window as a player does, through pygame's event queue."""

import pygame

from game.ui.battle import thinking
from game.ui.kit import LEFT

FRAME = 1 / 60
PAUSE = 2  # seconds that a player takes over each key or click
thinking.patience = None  # a bot answers within its frame, however busy the machine is


class Driver:
    """A target is a widget's id or a real pixel. Each act returns once its outcome has been drawn."""

    def __init__(self, window):
        self.window = window
        self.pixel = (0, 0)
        self.settle()

    @property
    def widgets(self):
        return self.window.ui.widgets

    def step(self, frames=1, dt=FRAME):
        for _ in range(frames):
            self.window.step(dt)

    def settle(self):
        self.step()
        while self.window.ui.inputs.busy:
            self.step()
        self.step()

    def post(self, event_type, **attributes):
        """Queues an event without running a frame."""
        pygame.event.post(pygame.Event(event_type, attributes))

    def pause(self):
        """So that the next press is not taken for a double."""
        self.window.ui.inputs.clock += PAUSE

    def locate(self, target):
        if isinstance(target, str):
            assert target in self.widgets, f"no {target!r} on screen, only {sorted(self.widgets)}"
            return self.widgets[target].center
        return round(target[0]), round(target[1])

    def move(self, target):
        self._post_motion(target)
        self.settle()

    def point(self, target):
        """Rests on it for long enough for its tooltip."""
        self._post_motion(target)
        self.step()
        self.step(dt=0.5)

    def press(self, target, button=LEFT):
        self.pause()
        self._post_button(pygame.MOUSEBUTTONDOWN, target, button)
        self.settle()

    def release(self, button=LEFT):
        self._post_button(pygame.MOUSEBUTTONUP, self.pixel, button)
        self.settle()

    def post_click(self, target, button=LEFT):
        self._post_button(pygame.MOUSEBUTTONDOWN, target, button)
        self._post_button(pygame.MOUSEBUTTONUP, target, button)

    def click(self, target, button=LEFT, *, shift=False):
        """Presses and releases within one frame, as a tap on a trackpad does."""
        self.pause()
        if shift:
            self.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
        self.post_click(target, button)
        if shift:
            self.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
        self.settle()

    def drag(self, start, end, button=LEFT):
        self.press(start, button)
        self.move(end)
        self.release(button)

    def wheel(self, notches, target=None):
        """Positive is away from the player."""
        self._post_motion(target or self.pixel)
        self.post(pygame.MOUSEWHEEL, x=0, y=int(notches), precise_x=0.0, precise_y=float(notches))
        self.settle()

    def key(self, code, *, ctrl=False, shift=False, alt=False):
        self.pause()
        mod = ctrl * pygame.KMOD_LCTRL | shift * pygame.KMOD_LSHIFT | alt * pygame.KMOD_LALT
        self.post(pygame.KEYDOWN, key=code, mod=mod)
        self.post(pygame.KEYUP, key=code, mod=0)
        self.settle()

    def type(self, text):
        for letter in text:
            code = ord(letter.lower()) if letter.isascii() else pygame.K_UNKNOWN
            self.post(pygame.KEYDOWN, key=code, mod=0)
            self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=code, mod=0)
        self.settle()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def _post_motion(self, target):
        self.pixel = self.locate(target)
        self.post(pygame.MOUSEMOTION, pos=self.pixel)

    def _post_button(self, event_type, target, button):
        self._post_motion(target)
        self.post(event_type, pos=self.pixel, button=button)
