"""Single-line text fields."""

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Area
from game.ui.kit.interaction import Interaction, Touch
from game.ui.kit.text_line import TextLine

_INSET = 10
_CARET_LIT = 0.6  # of each second


class Fields(Interaction):
    def __init__(self) -> None:
        super().__init__()
        self._editor = TextLine()
        self._editing = ""  # the field that the editor was made for
        self._shifted = 0.0  # how far the text is slid left to keep the caret in view
        self._sweeping = False

    def focus(self, id: str) -> None:
        """Gives a text field the keyboard, with all its text selected. Call it just before the field is drawn."""
        self._focus, self._editing = id, ""

    def text_field(self, id: str, rect: Area, text: str, *, limit: int = 40, placeholder: str = "") -> str:
        """Returns the text as edited. Enter, Esc and Tab leave the field; in a modal, the modal gets them too."""
        touch = self.hotspot(id, rect)
        if touch.pressed and self._focus != id:
            self.focus(id)
        inner = FRect(rect).inflate(-2 * _INSET, -4)
        if self._focus == id and self._modal == self._top_modal:
            text = self._edit(id, text, limit, touch, inner)
        focused = self._focus == self._editing == id
        self.box(rect, theme.WELL, theme.SELECTED if focused else theme.FAINT if touch.hovered else theme.LINE)
        if focused:
            self._draw_editor(inner)
        else:
            colour = theme.BRIGHT if text else theme.FAINT
            self.text(text or placeholder, inner.midleft, "body", colour, anchor="midleft", width=inner.width)
        return text

    def _edit(self, id: str, text: str, limit: int, touch: Touch, inner: FRect) -> str:
        if self._editing != id or self._editor.text != text:
            self._editor, self._editing, self._shifted, self._sweeping = TextLine(text, limit), id, 0, False
            self._editor.select_all()
            return text  # the click or key that gave the focus is not an edit
        editor, inputs = self._editor, self.inputs
        self._sweeping = touch.pressed or (self._sweeping and touch.held)
        if self._sweeping:
            x = self.pointer.x - inner.x + self._shifted
            nearest = min(range(len(text) + 1), key=lambda place: abs(self._reach(place) - x))
            editor.move(nearest, selecting=self.shift or not touch.pressed)
        if key := inputs.key:
            leaving = key.code in (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB)
            if leaving:
                self._focus = ""
            else:
                editor.press(key)
            if not (leaving and self._modal):
                inputs.key = None
        if inputs.typed:
            editor.insert(inputs.typed)
        return editor.text

    def _draw_editor(self, inner: FRect) -> None:
        editor = self._editor
        caret = self._reach(editor.caret)
        overflow = max(0, self._reach(len(editor.text)) - inner.width)
        self._shifted = min(caret, overflow, max(self._shifted, caret - inner.width))
        x, top = inner.x - self._shifted, inner.centery - 10
        start, end = map(self._reach, editor.selection)
        with self.clip(inner.inflate(4, 0)):
            self.box((x + start, top, end - start, 20), theme.faded(theme.SELECTED, 0.4), radius=2)
            self.text(editor.text, (x, inner.centery), "body", theme.BRIGHT, anchor="midleft")
            phase = self.now % 1
            self.wake_in((_CARET_LIT if phase < _CARET_LIT else 1) - phase)
            if phase < _CARET_LIT or self.inputs.keys:
                self.box((x + caret - 0.5, top, 1.5, 20), theme.BRIGHT, radius=0)

    def _reach(self, place: int) -> int:
        return self.text_size(self._editor.text[:place])[0]
