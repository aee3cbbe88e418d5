"""What is drawn above a screen: dropdown lists, dialogs, toasts and tooltips."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect

from game.ui.kit import theme
from game.ui.kit.buttons import Buttons, Value
from game.ui.kit.canvas import Area
from game.ui.kit.placer import Placer
from game.ui.kit.scrolling import Scrolling
from game.ui.kit.theme import Colour

_ROW = 32
_MOST_ROWS = 9
_TIP_DELAY = 0.35
_TIP_WIDTH = 300
_TOAST_SECONDS = 3.5
_MOST_TOASTS = 3
_TOAST_MARGIN = 116  # keeps it off the bars at the top and the foot
_TOAST_PLACES = ("midtop", "midbottom", "center", "topright", "bottomright", "topleft", "bottomleft")


@dataclass
class _Dropdown:
    id: str
    rect: Rect
    labels: dict[str, str]  # by each row's id
    chosen: str
    swatches: dict[str, Colour]
    picked: str = ""


class Overlays(Buttons, Scrolling):
    def __init__(self) -> None:
        super().__init__()
        self.placer = Placer()
        self._dropdown: _Dropdown | None = None
        self._popover: Callable[[], object] | None = None
        self._toasts: dict[str, float] = {}  # when each ends
        self._tipped = ""
        self._tipped_since = 0.0

    def dropdown(
        self,
        id: str,
        rect: Area,
        options: Mapping[Value, str],
        chosen: Value,
        *,
        swatches: Mapping[Value, Colour] | None = None,
    ) -> Value:
        """A list that opens, of {value: label}; its rows' ids are `id.value`. Returns the chosen value."""
        touch = self.hotspot(id, rect)
        face = Rect(rect)
        if touch.clicked:
            labels = {f"{id}.{value}": label for value, label in options.items()}
            colours = {f"{id}.{value}": colour for value, colour in (swatches or {}).items()}
            self._dropdown = _Dropdown(id, face, labels, f"{id}.{chosen}", colours)
            place = list(options).index(chosen) if chosen in options else 0
            self.scroll_to(f"{id}:list", _ROW * min(place - _MOST_ROWS // 2, len(options) - _MOST_ROWS))
            self.play("click")
        opened = self._dropdown if self._dropdown and self._dropdown.id == id else None
        if opened and opened.picked:
            chosen = next((value for value in options if f"{id}.{value}" == opened.picked), chosen)
            self._dropdown = opened = None
        self.box(face, theme.HOVER if touch.hovered else theme.RAISED, theme.SELECTED if opened else theme.LINE)
        label, left = options.get(chosen, ""), self._swatch(face.x + 10, face, (swatches or {}).get(chosen))
        self.text(label, (left, face.centery), "body", theme.BRIGHT, anchor="midleft", width=face.right - left - 32)
        self.icon("up" if opened else "down-arrow", (face.right - 26, face.centery - 8, 16, 16), theme.MUTED)
        return chosen

    def dialog(self, id: str, title: str, message: str, buttons: Sequence[str] = ("OK",)) -> str | None:
        """A modal question. Draw it last, each frame, until it returns the label of a button.

        The first button is the primary one, and Enter picks it. Esc picks the last. Their ids are `id.label`.
        """
        inner_width = max(440, sum(map(self._dialog_button_width, buttons)) + theme.GAP * (len(buttons) - 1))
        text_height = min(self.area.height - 260, self.paragraph_size(message, inner_width - 12)[1])
        frame = Rect(0, 0, inner_width + 56, text_height + 162).move_to(center=self.area.center)
        with self.modal(id):
            self._dialog_frame(frame, title)
            with self.scroll(f"{id}:message", (frame.x + 28, frame.y + 72, inner_width, text_height)) as body:
                body.y += self.paragraph(message, (body.x, body.y), body.width)
            return self._dialog_buttons(id, frame, buttons)

    def _dialog_frame(self, frame: Rect, title: str) -> None:
        self.panel(frame)
        self.box((frame.x + 28, frame.y, 56, 3), theme.ACCENT, radius=0)
        self.text(title, (frame.x + 28, frame.y + 24), "title", width=frame.width - 56)

    def _dialog_button_width(self, label: str) -> int:
        return max(104, self.text_size(label, "heading", size=20)[0] + 32)

    def _dialog_buttons(self, id: str, frame: Rect, buttons: Sequence[str]) -> str | None:
        answer, right = None, frame.right - 28
        for label in buttons:
            width = self._dialog_button_width(label)
            rect = (right - width, frame.bottom - 64, width, 40)
            if self.button(f"{id}.{label}", rect, label, primary=label == buttons[0]) and not self.hasty:
                answer = label
            right -= width + theme.GAP
        if self.key(pygame.K_RETURN):
            answer = buttons[0]
        return buttons[-1] if self.key(pygame.K_ESCAPE) else answer

    def popover(self, draw: Callable[[], object]) -> None:
        """Puts off `draw` until the rest of this frame is drawn, so that it lies on top."""
        self._popover = draw

    def toast(self, text: str) -> None:
        """Shows a note for a few seconds. Call it once, not each frame."""
        self._toasts[text] = self.now + _TOAST_SECONDS + len(text) / 50

    def _draw_dropdown(self) -> None:
        opened = self._dropdown
        if not opened or opened.id not in self.widgets:
            self._dropdown = None
            return
        frame = Rect(opened.rect.x, opened.rect.bottom + 4, opened.rect.width, 0)
        frame.height = min(len(opened.labels), _MOST_ROWS) * _ROW + 8
        if frame.bottom > self.area.bottom:
            frame.bottom = opened.rect.top - 4
        with self.modal(f"{opened.id}:open", dim=False) as clicked_outside:
            self.panel(frame, theme.RAISED, theme.FAINT, radius=theme.RADIUS)
            with self.scroll(f"{opened.id}:list", frame.inflate(-8, -8)) as rows:
                if len(opened.labels) <= _MOST_ROWS:
                    rows.width = rows.view.width
                for id, label in opened.labels.items():
                    if self._dropdown_row(id, rows.row(_ROW), label, id == opened.chosen, opened.swatches.get(id)):
                        opened.picked = id
                        self.play("select")
            if clicked_outside or self.key(pygame.K_ESCAPE):
                self._dropdown = None

    def _dropdown_row(self, id: str, row: Rect, label: str, chosen: bool, swatch: Colour | None) -> bool:
        touch = self.hotspot(id, row)
        if touch.hovered:
            self.box(row, theme.LINE, radius=3)
        colour = theme.ACCENT if chosen else theme.TEXT
        left = self._swatch(row.x + 6, row, swatch)
        self.text(label, (left, row.centery), "body", colour, anchor="midleft", width=row.right - left - 26)
        if chosen:
            self.icon("check", (row.right - 22, row.centery - 7, 14, 14), colour)
        return touch.clicked

    def _swatch(self, left: int, row: Rect, colour: Colour | None) -> int:
        """Returns where the label begins."""
        if not colour:
            return left
        self.box((left, row.centery - 8, 16, 16), colour, radius=8)
        return left + 24

    def _draw_popover(self) -> None:
        draw, self._popover = self._popover, None
        if draw:
            draw()

    def _draw_toasts(self) -> None:
        showing = [(text, end) for text, end in self._toasts.items() if end > self.now]
        self._toasts = dict(showing[-_MOST_TOASTS:])
        for text, end in self._toasts.items():
            self.wake_in(end - self.now)
            width, height = self.paragraph_size(text, 520)
            size, room = (width + 36, height + 20), self.area.inflate(-24, -2 * _TOAST_MARGIN)
            frame = self.placer.panel(f"toast.{text}", size, room, self.written(), anchors=_TOAST_PLACES)
            self.box(frame, theme.faded(theme.PANEL, 0.95), theme.ACCENT)
            self.paragraph(text, (frame.x + 18, frame.y + 10), 520, "body", theme.BRIGHT)
            self.widgets["toast"] = self.px(frame)

    def _draw_tooltip(self) -> None:
        tip = self._tip
        tipped = tip.id if tip else ""
        if tipped != self._tipped:
            self._tipped, self._tipped_since = tipped, self.now
        if not tip:
            return
        if not tip.reason and (left := self._tipped_since + _TIP_DELAY - self.now) > 0:
            self.wake_in(left)
            return
        parts = [(text, colour) for text, colour in ((tip.text, theme.TEXT), (tip.reason, theme.WARNING)) if text]
        sizes = [self.paragraph_size(text, _TIP_WIDTH) for text, _ in parts]
        frame = FRect(0, 0, max(width for width, _ in sizes) + 20, sum(height + 4 for _, height in sizes) + 10)
        owner = FRect([each / self.scale for each in tip.real])
        frame.midbottom = owner.centerx, owner.top - 6
        if frame.top < 4:
            frame.top = owner.bottom + 6
        frame.clamp_ip(self.area.inflate(-8, -8))
        self.box(frame, theme.WELL, theme.FAINT)
        self.widgets["tooltip"] = self.px(frame)
        y = frame.y + 7
        for text, colour in parts:
            y += self.paragraph(text, (frame.x + 10, y), _TIP_WIDTH, "body", colour) + 4
