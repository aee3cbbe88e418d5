"""A line of text with a caret and a selection, and what keys do to it."""

from dataclasses import dataclass

import pygame

from game.ui.kit.fonts import printable
from game.ui.kit.inputs import Key


@dataclass
class TextLine:
    text: str = ""
    limit: int = 0
    caret: int = 0
    anchor: int = 0  # the other end of the selection

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move(self, place: int, *, selecting: bool = False) -> None:
        self.caret = min(len(self.text), max(0, place))
        if not selecting:
            self.anchor = self.caret

    def insert(self, text: str) -> None:
        """Replaces the selection with as much of the text as the limit allows."""
        start, end = self.selection
        text = printable(text)[: max(0, self.limit - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self.move(start + len(text))

    def press(self, key: Key) -> None:
        start, end = self.selection
        match key.code:
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    self.move(self.caret + (1 if key.code == pygame.K_DELETE else -1), selecting=True)
                self.insert("")
            case pygame.K_LEFT:
                self.move(self.caret - 1 if key.shift or start == end else start, selecting=key.shift)
            case pygame.K_RIGHT:
                self.move(self.caret + 1 if key.shift or start == end else end, selecting=key.shift)
            case pygame.K_HOME:
                self.move(0, selecting=key.shift)
            case pygame.K_END:
                self.move(len(self.text), selecting=key.shift)
            case _ if key.ctrl and not key.alt:  # Windows reports AltGr, which types letters, as Ctrl and Alt
                self._shortcut(key.code)

    def _shortcut(self, code: int) -> None:
        start, end = self.selection
        if code == pygame.K_a:
            self.select_all()
        elif code == pygame.K_v:
            self.insert(pygame.scrap.get_text().strip())
        elif code in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if code == pygame.K_x:
                self.insert("")
