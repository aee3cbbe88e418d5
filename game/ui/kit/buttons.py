"""Buttons, toggles, segmented choices and sliders."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Area
from game.ui.kit.interaction import Interaction
from game.ui.kit.theme import Colour, StyleName, mix

Value = TypeVar("Value")

_TILE_HEIGHT = 54
_KNOB = 18
_KEYS = {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE, "Space": pygame.K_SPACE}


class Buttons(Interaction):
    def button(
        self,
        id: str,
        rect: Area,
        label: str = "",
        *,
        icon: str = "",
        key_hint: str = "",
        hotkey: str = "",
        primary: bool = False,
        selected: bool = False,
        barred: str = "",
        tooltip: str = "",
        colour: Colour | None = None,
    ) -> bool:
        """Returns whether it was clicked.

        `barred` is the reason why it cannot be. A `hotkey`, such as "Ctrl+S", is drawn and counts as a click, and
        a `key_hint` is only drawn. `colour` tints it.
        A button at least 54 tall and under twice as wide puts its icon above its label.
        """
        touch = self.hotspot(id, rect, tooltip=tooltip, barred=barred)
        fill, border, ink = _colours(colour, primary, selected, bool(barred), touch.hovered, touch.held)
        self.box(rect, fill, border)
        face, key_hint = FRect(rect), hotkey or key_hint
        if icon and label and face.height >= _TILE_HEIGHT and face.width < 2 * face.height:
            self._tile_face(face, label, icon, key_hint, ink)
        else:
            self._row_face(face, label, icon, key_hint, ink, "heading" if primary else "body")
        if touch.clicked:
            self.play("click")
        return touch.clicked or (bool(hotkey) and self._pressed(hotkey) and not barred)

    def _pressed(self, hotkey: str) -> bool:
        name = hotkey.removeprefix("Ctrl+")
        return self.key(_KEYS.get(name) or ord(name.lower()), ctrl=name != hotkey)

    def _tile_face(self, face: FRect, label: str, icon: str, key_hint: str, ink: Colour) -> None:
        side = min(32, face.height - 30)
        top = face.centery - (side + 18) / 2
        self.icon(icon, (face.centerx - side / 2, top, side, side), ink)
        self.text(label, (face.centerx, top + side + 4), "small", ink, anchor="midtop", width=face.width - 6)
        if key_hint:
            self.text(key_hint, (face.right - 5, face.top + 3), "label", _hint(ink), anchor="topright", size=12)

    def _row_face(self, face: FRect, label: str, icon: str, key_hint: str, ink: Colour, style: StyleName) -> None:
        side = min(24, face.height * 0.54)
        if not label:
            if icon:
                self.icon(icon, (face.centerx - side / 2, face.centery - side / 2, side, side), ink)
            return
        size = min(24, face.height * 0.5) if style == "heading" else None
        icon_width = side + 7 if icon else 0
        hint_width = self.text_size(key_hint, "label", size=12)[0] + 16 if key_hint else 0
        room = face.width - 12 - icon_width - hint_width
        if size and (wanted := self.text_size(label, style, size=size)[0]) > room:
            size = min(size, max(15, int(size * room / wanted) - 1))  # smaller before shorter
        label_width = min(room, self.text_size(label, style, size=size)[0])
        x = face.centerx - (icon_width + label_width + hint_width) / 2
        if icon:
            self.icon(icon, (x, face.centery - side / 2, side, side), ink)
        self.text(label, (x + icon_width, face.centery), style, ink, anchor="midleft", width=room, size=size)
        if key_hint:
            cap = FRect(x + icon_width + label_width + 8, face.centery - 9, hint_width - 8, 18)
            self.box(cap, None, theme.faded(ink, 0.3), radius=3)
            self.text(key_hint, cap.center, "label", _hint(ink), anchor="center", size=12)

    def toggle(self, id: str, rect: Area, on: bool, label: str = "", *, tooltip: str = "") -> bool:
        """A switch at the left of the rect, and its label. Returns the new state."""
        touch = self.hotspot(id, rect, tooltip=tooltip)
        if touch.clicked:
            on = not on
            self.play("click")
        row = FRect(rect)
        track = FRect(row.x, row.centery - 12, 44, 24)
        self.box(track, theme.ACCENT if on else theme.WELL, theme.MUTED if touch.hovered else theme.LINE, radius=12)
        knob = (track.right - 3 - _KNOB if on else track.x + 3, track.y + 3, _KNOB, _KNOB)
        self.box(knob, theme.BRIGHT if on else theme.MUTED, radius=_KNOB)
        if label:
            self.text(label, (track.right + 10, row.centery), anchor="midleft", width=row.width - 54)
        return on

    def segmented(
        self, id: str, rect: Area, options: Mapping[Value, str], chosen: Value, *, colour: Colour | None = None
    ) -> Value:
        """Options side by side, as {value: label}; their ids are `id.value`. Returns the chosen value."""
        self.box(rect, theme.WELL, theme.LINE)
        inner = FRect(rect).inflate(-6, -6)
        width = inner.width / len(options)
        result = chosen
        for place, (value, label) in enumerate(options.items()):
            cell = FRect(inner.x + place * width, inner.y, width, inner.height)
            touch = self.hotspot(f"{id}.{value}", cell)
            fill, border, ink = _colours(colour, False, value == chosen, False, touch.hovered, touch.held)
            if value == chosen or touch.hovered:
                self.box(cell, fill, border if value == chosen else None, radius=3)
            self.text(label, cell.center, "body", ink, anchor="center", width=width - 6)
            if touch.clicked:
                result = value
                self.play("select")
        return result

    def slider(self, id: str, rect: Area, value: float) -> float:
        """Returns the new value, from 0 to 1 in twentieths."""
        touch = self.hotspot(id, rect)
        row = FRect(rect)
        track = FRect(row.x + _KNOB / 2, row.centery - 3, row.width - _KNOB, 6)
        if touch.held or touch.clicked:
            value = min(1.0, max(0.0, round((self.pointer.x - track.x) / track.width * 20) / 20))
        self.bar(track, value)
        knob = (row.x + value * track.width, row.centery - _KNOB / 2, _KNOB, _KNOB)
        self.box(knob, theme.BRIGHT if touch.hovered or touch.held else theme.TEXT, radius=_KNOB)
        return value


def _hint(ink: Colour) -> Colour:
    return theme.faded(ink, 0.7)


@lru_cache(maxsize=256)
def _colours(
    tint: Colour | None, primary: bool, selected: bool, barred: bool, hovered: bool, held: bool
) -> tuple[Colour, Colour, Colour]:
    """A button's fill, border and ink."""
    if barred:
        return mix(theme.PANEL, theme.RAISED, 0.4), theme.RAISED, theme.FAINT
    glow = -0.08 if held and hovered else 0.08 if hovered else 0
    if primary:
        fill = mix(tint or theme.ACCENT, theme.BRIGHT if glow > 0 else theme.INK, 2 * abs(glow))
        return fill, mix(fill, theme.BRIGHT, 0.25), theme.INK
    if selected:
        return mix(theme.PANEL, tint or theme.SELECTED, 0.32 + glow), tint or theme.SELECTED, theme.BRIGHT
    if hovered:
        return theme.WELL if held else theme.HOVER, tint or theme.FAINT, tint or theme.BRIGHT
    return theme.RAISED, theme.LINE, tint or theme.TEXT
