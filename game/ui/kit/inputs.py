"""Turns pygame's events into one frame's input."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT

_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ACTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.DROPFILE)
_NOWHERE = (-1, -1)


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
        self.pixel: tuple[int, int] = _NOWHERE
        self.buttons: set[int] = set()
        self.keys: set[int] = set()
        self.modifiers = 0
        self._queue: deque[Event] = deque()
        self._acted = True
        self._start_frame()

    @property
    def busy(self) -> bool:
        """Whether input is still waiting for a frame, or for its outcome to be drawn."""
        return bool(self._queue) or self._acted

    def advance(self, events: Iterable[Event]) -> None:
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

    def _start_frame(self) -> None:
        self.press: int | None = None
        self.release: int | None = None
        self.key: Key | None = None
        self.typed = ""
        self.dropped: Path | None = None
        self.wheel = Vector2()
        self.motion = Vector2()

    def _take(self, event: Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN:
                self.pixel, self.press = event.pos, event.button
                self.motion = Vector2()  # travel before the press is no part of a drag
                self.buttons.add(event.button)
            case pygame.MOUSEBUTTONUP:
                self._move(event.pos)
                self.release = event.button
                self.buttons.discard(event.button)
            case pygame.MOUSEWHEEL:
                self.wheel += (event.precise_x, event.precise_y)
            case pygame.KEYDOWN:
                self.modifiers = mod = event.mod
                self.keys.add(event.key)
                code = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
                self.key = Key(code, bool(mod & _CTRL), bool(mod & pygame.KMOD_SHIFT), bool(mod & pygame.KMOD_ALT))
            case pygame.KEYUP:
                self.modifiers = event.mod
                self.keys.discard(event.key)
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
