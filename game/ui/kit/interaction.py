"""Decides who gets the pointer and the keys: a widget, a modal, or the table under them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.inputs import LEFT, Inputs, Key
from game.ui.kit.theme import Colour
from game.ui.kit.timing import Timing

_TABLE = "<table>"
_PANEL = "<panel>"


class Touch(NamedTuple):
    """What the pointer did to a hotspot. It is true if the hotspot was clicked."""

    hovered: bool = False
    clicked: bool = False  # pressed and released on it
    pressed: bool = False  # the button went down this frame
    held: bool = False  # and has not come up, wherever the pointer is now

    def __bool__(self) -> bool:
        return self.clicked


class Region(NamedTuple):
    id: str
    real: Rect
    scroll: str  # the scroll area that it lies in


class Tip(NamedTuple):
    id: str
    real: Rect
    text: str
    reason: str


class Interaction(Timing, Canvas):
    """What lies on top is known only once a frame is drawn, so the pointer is tested against the last frame's.

    That is why the table, which is drawn first, can ask for its input before any panel is drawn.
    """

    def __init__(self) -> None:
        super().__init__()
        self.inputs = Inputs()
        self.play: Callable[[str], object] = lambda sound: None
        self.widgets: dict[str, Rect] = {}  # the visible part of each widget in this frame, in real pixels
        self._regions: list[Region] = []
        self._under = Region(_TABLE, Rect(), "")
        self._grips: dict[int, str] = {}  # what each mouse button went down on
        self._scroll = ""
        self._modal = ""  # the one being drawn
        self._modals: list[str] = []
        self._top_modal = ""
        self._focus = ""  # the text field that has the keyboard
        self._tip: Tip | None = None

    def _route_input(self) -> None:
        inputs = self.inputs
        hits = (region for region in reversed(self._regions) if region.real.collidepoint(inputs.pixel))
        self._under = next(hits, Region(_TABLE, Rect(), ""))
        self._top_modal = self._modals[-1] if self._modals else ""
        self._grips = {
            button: id
            for button, id in self._grips.items()
            if (button in inputs.buttons or button == inputs.release) and not (id == _TABLE and self._top_modal)
        }
        if inputs.press:
            self._grips[inputs.press] = self._under.id
        if self._focus not in self.widgets or (inputs.press and self._under.id != self._focus):
            self._focus = ""
        self.widgets, self._regions, self._modals, self._tip = {}, [], [], None

    @property
    def pointer(self) -> Vector2:
        """In logical units. `pointer_px` is in real pixels."""
        return Vector2(self.inputs.pixel) / self.scale

    @property
    def pointer_px(self) -> tuple[int, int]:
        return self.inputs.pixel

    @property
    def motion_px(self) -> Vector2:
        """How far the pointer moved in this frame."""
        return self.inputs.motion

    @property
    def pointer_free(self) -> bool:
        """Whether the pointer is in the window, over no panel, widget or modal, and dragging none."""
        return self._reaches(_TABLE) and self.surface.get_rect().collidepoint(self.inputs.pixel)

    @property
    def hasty(self) -> bool:
        """Whether the latest key or click was doubled, or was the last player's. It should then answer nothing."""
        return self.inputs.hasty

    @property
    def shift(self) -> bool:
        return bool(self.inputs.modifiers & pygame.KMOD_SHIFT)

    @property
    def ctrl(self) -> bool:
        """Ctrl or Cmd is down."""
        return self.inputs.ctrl

    def pressed(self, button: int = LEFT) -> bool:
        """The button went down on the table in this frame."""
        return self.inputs.press == button and self._grips.get(button) == _TABLE

    def held(self, button: int = LEFT) -> bool:
        """The button went down on the table and is still down, even if the pointer is now over a panel."""
        return button in self.inputs.buttons and self._grips.get(button) == _TABLE

    def released(self, button: int = LEFT) -> bool:
        """A button that went down on the table came up in this frame. None comes if a modal cut the drag short."""
        return self.inputs.release == button and self._grips.get(button) == _TABLE

    def wheel(self) -> Vector2:
        """Notches turned over the table, in fractions from a trackpad; y is positive away from the player."""
        return Vector2(self.inputs.wheel) if self.pointer_free else Vector2()

    def key(self, code: int, *, ctrl: bool = False, shift: bool = False, alt: bool = False) -> bool:
        """Consumes a press with exactly these modifiers. A text field or a modal above keeps keys from the caller."""
        if self.inputs.key != Key(code, ctrl, shift, alt) or self.inputs.repeated or not self._has_keys:
            return False
        self.inputs.key = None
        return True

    def key_held(self, code: int) -> bool:
        """The key is down, and not as part of a Ctrl shortcut."""
        return code in self.inputs.keys and self._has_keys and not self.ctrl

    def dropped(self) -> Path | None:
        """Consumes a file that was dropped on the window."""
        if self._modal != self._top_modal:
            return None
        path, self.inputs.dropped = self.inputs.dropped, None
        return path

    def panel(
        self, rect: Area, fill: Colour | None = theme.PANEL, border: Colour | None = theme.LINE, *, radius: float = 8
    ) -> None:
        """A box that keeps the pointer from whatever was drawn under it."""
        self.box(rect, fill, border, radius=radius)
        self._cover(_PANEL, rect)

    def hotspot(self, id: str, rect: Area, *, tooltip: str = "", barred: str = "") -> Touch:
        """An undrawn widget, for custom rows. Of two that overlap, the later one wins. Ids are unique in a frame."""
        real = self._cover(id, rect)
        if real:
            self.widgets[id] = real
        hovered, gripped = self._reaches(id), self._grips.get(LEFT) == id
        if not hovered and not gripped:
            return Touch()
        if hovered and (tooltip or barred):
            self._tip = Tip(id, real, tooltip, barred)
        clicked = hovered and gripped and self.inputs.release == LEFT
        if barred:
            if clicked:
                self.play("refuse")
            return Touch(hovered)
        return Touch(hovered, clicked, gripped and self.inputs.press == LEFT, gripped and LEFT in self.inputs.buttons)

    @contextmanager
    def modal(self, id: str, *, dim: bool = True) -> Iterator[bool]:
        """What is drawn inside gets all the input. Yields whether the player clicked outside of it."""
        if dim:
            self.surface.fill((88, 90, 98), special_flags=pygame.BLEND_RGB_MULT)
        outer, self._modal = self._modal, id
        self._modals.append(id)
        try:
            yield self.hotspot(f"{id}.outside", self.area.inflate(2, 2)).clicked
        finally:
            self._modal = outer

    @property
    def _has_keys(self) -> bool:
        return self._modal == self._top_modal and not self._focus

    @property
    def _grips_a_widget(self) -> bool:
        return any(grip != _TABLE for grip in self._grips.values())

    def _reaches(self, id: str) -> bool:
        return self._under.id == id and all(grip == id for grip in self._grips.values())

    def _cover(self, id: str, rect: Area) -> Rect:
        real = self.px(rect).clip(self.surface.get_clip())
        self._regions.append(Region(id, real, self._scroll))
        return real
