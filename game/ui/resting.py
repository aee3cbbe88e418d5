"""When the next frame is due. The window draws at full rate only while something happens.

It is *lively* for a few seconds after any input, finished thread or `ui.stir()`. Then whatever moves only for show
runs down, and each frame is compared with the last. While they differ the rate stays full. Once they are alike it
*rests*: it draws only for `ui.wake_in`, and now and then to let the screens' own timers run.
"""

import math
import time
from typing import cast

import pygame
from pygame import Event, Surface

from game.ui import background

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # so that an animation does not leap after a stall
_LIVELY_SECONDS = 5.0
_RUNNING_DOWN = 1.0  # the last of those seconds
_STILL_SECONDS = 0.1  # of frames that are alike, before it rests
_SHORTEST_REST, _LONGEST_REST = 0.25, 2.0
_LATENESS = 0.025  # a rest is this share of the time that nothing has changed
_CORE_SHARE = 0.02  # or longer, if frames are so slow that they would take more than this
_UNSEEN_FRAME = 0.1  # when minimised: seconds between frames while a game goes on, and between looks for events
_UNSEEN_LIVELY_SECONDS = 0.5
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
# Not WINDOWMAXIMIZED, which X11 sends again just after a maximised window has been minimised.
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


class Pace:
    def __init__(self) -> None:
        self.minimised = False
        self._calm = 0.0  # seconds since it was stirred
        self._still = 0.0  # and since the picture changed, once it is no longer lively
        self._alarm = math.inf  # seconds from the last frame to the one that it asked for
        self._picture = bytearray()
        self._events: list[Event] = []  # those that ended a rest
        self._clock = pygame.Clock()
        self._woke = time.perf_counter()

    @property
    def liveliness(self) -> float:
        """The speed, from 1 down to 0, of whatever moves only for show."""
        return 0.0 if self.minimised else min(1.0, max(0.0, (_LIVELY_SECONDS - self._calm) / _RUNNING_DOWN))

    def stir(self) -> None:
        self._calm = self._still = 0.0
        self._picture.clear()

    def begin(self) -> list[Event]:
        """At the start of a frame. Returns its events."""
        events, self._events = self._events + pygame.event.get(), []
        for event in events:
            if event.type in _HIDING + _SHOWING:
                self.minimised = event.type in _HIDING
        if events or background.finished.is_set() or (background.under_way and not self.minimised):
            background.finished.clear()
            self.stir()
        return events

    def end(self, surface: Surface, dt: float, alarm: float) -> bool:
        """At the end of a frame, which wants another within `alarm` seconds. Returns whether to show it."""
        lively = self._calm < (_UNSEEN_LIVELY_SECONDS if self.minimised else _LIVELY_SECONDS)
        pixels = cast(bytes, surface.get_buffer())  # it compares as bytes do, with no copy
        changed = lively or self._picture != pixels
        if changed and not lively:
            self._picture = bytearray(pixels)
        foretold = dt >= self._alarm and not lively  # such as a caret's blink, which is not the start of anything
        self._still = 0.0 if changed and not foretold else self._still + dt
        self._calm, self._alarm = self._calm + dt, alarm
        return changed and not self.minimised

    def rest(self, frame_seconds: float = 0.0) -> float:
        """How long the next frame can wait, after one that took so long."""
        if self._still < _STILL_SECONDS:
            return _UNSEEN_FRAME if self.minimised else 0.0
        if self.minimised:
            return max(_SHORTEST_REST, self._still)  # each rest doubles the last
        wanted = max(_SHORTEST_REST, self._still * _LATENESS, frame_seconds / _CORE_SHARE)
        return min(wanted, _LONGEST_REST, self._alarm)

    def wait(self) -> float:
        """Until the next frame is due. Returns the seconds that it is to cover."""
        rest = self.rest(time.perf_counter() - self._woke)
        rested = self._sleep(rest)
        elapsed = self._clock.tick(_FRAMES_A_SECOND) / 1000
        self._woke = time.perf_counter()
        if not rested:  # a key that has just gone down must not pan for the whole of the rest
            return min(elapsed, 1 / _FRAMES_A_SECOND)
        return min(max(elapsed, rest), rest + _LONGEST_FRAME)

    def _sleep(self, seconds: float) -> bool:
        """Whether nothing cut it short. `pygame.event.wait` would look for events a thousand times a second."""
        end, look = time.perf_counter() + seconds, _UNSEEN_FRAME if self.minimised else 1 / _FRAMES_A_SECOND
        while (left := end - time.perf_counter()) > 0:
            self._events += pygame.event.get()
            if self._events or background.finished.wait(min(left, look)):
                return False
        return True
