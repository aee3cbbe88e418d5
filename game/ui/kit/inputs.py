"""Turns pygame's events into one frame's input."""

import math
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

from game.ui.kit.keyboard import key_code, typed_sign

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT

_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ACTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.DROPFILE)
_NOWHERE = (-1, -1)
_DOUBLE_SECONDS = 0.45  # a second press this soon was meant for what the first answered
_DOUBLE_POINTS = 6
_HANDOVER_SECONDS = 0.8
_GESTURE_SECONDS = 2.0


class Key(NamedTuple):
    code: int
    ctrl: bool = False
    shift: bool = False
    alt: bool = False


class Inputs:
    """Deals out at most one press, release or key a frame, and keeps the rest for later frames.

    A quiet frame follows each, so that the next lands on the layout that this one brought about.
    """

    def __init__(self) -> None:
        self.density = 1.0  # real pixels to one of the points in which the mouse is reported
        self.pixel: tuple[int, int] = _NOWHERE
        self.buttons: set[int] = set()
        self.keys: set[int] = set()
        self.modifiers = 0
        self.clock = 0.0
        self.hasty = False  # the latest press came too soon to be meant for what is now asked
        self._heeded: tuple[int | Vector2, float] = (0, -math.inf)  # the last key or pixel that was not, and when
        self._wary_until = -math.inf
        self.trackpad = False  # the latest scrolling was by two fingers, not by a wheel
        self._swiped = -math.inf
        self._queue: deque[Event] = deque()
        self._acted = True
        self._start_frame()

    @property
    def busy(self) -> bool:
        """Whether input is still waiting for a frame, or for its outcome to be drawn."""
        return bool(self._queue) or self._acted

    def hand_over(self, seconds: float = _HANDOVER_SECONDS) -> None:
        """Something new is now asked. Presses are hasty for a moment, and until any drumming has stopped."""
        self._wary_until = max(self._wary_until, self.clock + seconds)

    def advance(self, events: Iterable[Event], seconds: float) -> None:
        self.clock += seconds
        self._queue.extend(event for event in events if not _is_wheel_button(event))
        self._start_frame()
        quiet, self._acted = self._acted, False
        while self._queue and not self._acted:
            if self._queue[0].type in _ACTS:
                if quiet:
                    return
                self._acted = True
            self._take(self._queue.popleft())
        # A letter arrives as a key and then as text; they are one act.
        while (self.key or self.typed) and self._queue and self._queue[0].type == pygame.TEXTINPUT:
            self._take(self._queue.popleft())
        self._heed_a_typed_sign()

    def _start_frame(self) -> None:
        self.press: int | None = None
        self.release: int | None = None
        self.key: Key | None = None
        self.repeated = False  # the key is only being held down
        self.typed = ""
        self.dropped: Path | None = None
        self.wheel = Vector2()
        self.motion = Vector2()

    def _heed_a_typed_sign(self) -> None:
        if self.key and (sign := typed_sign(self.key.code, self.typed)):
            self.key = Key(sign)

    def _take(self, event: Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(self._pixel_of(event))
            case pygame.MOUSEBUTTONDOWN:
                self.pixel, self.press = self._pixel_of(event), event.button
                self.motion = Vector2()  # travel before the press is no part of a drag
                self.buttons.add(event.button)
                self._judge(Vector2(self.pixel))
            case pygame.MOUSEBUTTONUP:
                self._move(self._pixel_of(event))
                self.release = event.button
                self.buttons.discard(event.button)
            case pygame.MOUSEWHEEL:
                self._scroll(event.precise_x, event.precise_y)
            case pygame.KEYDOWN:
                self._press_key(event)
            case pygame.KEYUP:
                self.modifiers = event.mod
                self.keys.discard(key_code(event))
            case pygame.TEXTINPUT:
                self.typed += event.text
            case pygame.DROPFILE:
                self.dropped = Path(event.file)
            case pygame.WINDOWLEAVE if not self.buttons:
                self.pixel = _NOWHERE
            case pygame.WINDOWFOCUSLOST:
                self.keys.clear()
                self.buttons.clear()
                self.modifiers = 0

    def _pixel_of(self, event: Event) -> tuple[int, int]:
        return round(event.pos[0] * self.density), round(event.pos[1] * self.density)

    def _scroll(self, across: float, along: float) -> None:
        """Only fingers scroll both ways at once, and only a wheel begins with a whole notch."""
        self.wheel += (across, along)
        if across and along:
            self.trackpad = True
        elif along and along == round(along) and self.clock - self._swiped > _GESTURE_SECONDS:
            self.trackpad = False
        self._swiped = self.clock

    def _press_key(self, event: Event) -> None:
        self.modifiers = mod = event.mod
        self.repeated = key_code(event) in self.keys
        self.keys.add(key_code(event))
        code = key_code(event, shortcut=self.ctrl)
        if not self.repeated:
            self._judge(code)
        if code != pygame.K_RETURN or not (self.repeated or self.hasty):  # Enter always answers something
            self.key = Key(code, bool(mod & _CTRL), bool(mod & pygame.KMOD_SHIFT), bool(mod & pygame.KMOD_ALT))

    def _judge(self, press: int | Vector2) -> None:
        last, when = self._heeded
        if isinstance(press, Vector2) and isinstance(last, Vector2):
            again = press.distance_to(last) <= _DOUBLE_POINTS * self.density
        else:
            again = press == last
        wary = self.clock < self._wary_until
        self.hasty = wary or (again and self.clock - when < _DOUBLE_SECONDS)
        if wary and (again or press == pygame.K_RETURN):
            self._wary_until = max(self._wary_until, self.clock + _DOUBLE_SECONDS)
        if not self.hasty:
            self._heeded = (press, self.clock)

    def _move(self, pixel: tuple[int, int]) -> None:
        if self.pixel != _NOWHERE:
            self.motion += Vector2(pixel) - self.pixel
        self.pixel = pixel

    @property
    def ctrl(self) -> bool:
        return bool(self.modifiers & _CTRL)


def _is_wheel_button(event: Event) -> bool:
    """pygame reports each notch of the wheel a second time, as a click of button 4 or 5."""
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button > RIGHT
