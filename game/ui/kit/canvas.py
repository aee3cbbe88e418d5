"""Drawing: laid out in logical units, drawn at real pixels."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, overload

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.core.views import Tone
from game.ui.kit import fonts, shapes, theme
from game.ui.kit.flood import flood
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.theme import Colour, StyleName

Area = Rect | FRect | tuple[float, float, float, float]
Point = Vector2 | tuple[float, float]
Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

_LEADING = 1.35
_SYMBOLS = {"flesh": "wound", "serious": "down", "out": "out", "misfire": "warning"}  # too long to read on a small die
_SMALLEST_TYPE, _MOST_SHRUNK = 11, 0.7


class Canvas:
    def __init__(self) -> None:
        self.surface = Surface((0, 0))
        self.scale = 1.0  # real pixels to a logical unit
        self._cache = SurfaceCache(megabytes=48)
        self._written: list[Rect] = []  # the visible part of each line in this frame, in real pixels

    @property
    def area(self) -> Rect:
        """The whole window, in logical units."""
        return Rect(0, 0, round(self.surface.width / self.scale), round(self.surface.height / self.scale))

    @overload
    def px(self, logical: float) -> int: ...
    @overload
    def px(self, logical: Point) -> tuple[int, int]: ...
    @overload
    def px(self, logical: Area) -> Rect: ...
    def px(self, logical: Any) -> int | tuple[int, int] | Rect:
        """A length, point or rect in real pixels. Rects that touch still touch."""
        scale = self.scale
        if isinstance(logical, (int, float)):
            return round(logical * scale)
        if len(logical) == 2:
            return round(logical[0] * scale), round(logical[1] * scale)
        return _in_pixels(*logical, scale).copy()

    @contextmanager
    def clip(self, rect: Area) -> Iterator[None]:
        """Confines drawing, and the widgets drawn, to a rect."""
        before = self.surface.get_clip()
        self.surface.set_clip(self.px(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def box(
        self,
        rect: Area,
        fill: Colour | None = theme.RAISED,
        border: Colour | None = None,
        *,
        radius: float = theme.RADIUS,
        thickness: float = 1,
    ) -> None:
        """A rounded box. Colours may carry alpha. Unlike `panel`, it lets the pointer through."""
        real = self.px(rect)
        if fill and len(fill) == 3 and not (border or radius):
            flood(self.surface, fill, real)  # much faster than a blit with alpha
        elif real.width > 0 and real.height > 0:
            line = max(1, int(thickness * self.scale + 0.25))
            self.surface.blit(self._cache.drawn(shapes.box, real.size, fill, border, self.px(radius), line), real)

    def text(
        self,
        text: str,
        at: Point,
        style: StyleName = "body",
        colour: Colour | None = None,
        *,
        anchor: Anchor = "topleft",
        width: float | None = None,
        size: float | None = None,
    ) -> Rect:
        """One literal line, and its rect. To fit `width` it is made a little smaller, and only then cut short."""
        scale = self.scale
        line = self._cache.drawn(_line, text, style, colour, width, size, scale)
        real = line.get_rect()
        setattr(real, anchor, (round(at[0] * scale), round(at[1] * scale)))
        self._written.append(self.surface.blit(line, real))
        return Rect(round(real.x / scale), round(real.y / scale), math.ceil(real.w / scale), round(real.h / scale))

    def written(self) -> list[Rect]:
        """Where this frame has text so far, for whatever must not cover any."""
        return [Rect([edge / self.scale for edge in real]) for real in self._written if real]

    def text_size(self, text: str, style: StyleName = "body", *, size: float | None = None) -> tuple[int, int]:
        text, family, real_size = _styled(text, style, size, self.scale)
        width = fonts.width_of(text, family, real_size)
        return math.ceil(width / self.scale), round(fonts.line_height(real_size) / self.scale)

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        style: StyleName = "body",
        colour: Colour | None = None,
        *,
        size: float | None = None,
        most_lines: int = 0,
    ) -> int:
        """Wrapped text from its top left corner, cut with an ellipsis at any `most_lines`. Returns its height."""
        lines, pitch = self._lines(text, width, style, size)
        cut = None
        if 0 < most_lines < len(lines):
            lines, cut = (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])), width
        visible = self.surface.get_clip()
        for number, line in enumerate(lines):
            y = at[1] + number * pitch
            if visible.top <= (y + pitch) * self.scale and y * self.scale <= visible.bottom:
                self.text(line, (at[0], y + pitch / 2), style, colour, anchor="midleft", width=cut, size=size)
        return len(lines) * pitch

    def paragraph_size(
        self, text: str, width: float, style: StyleName = "body", *, size: float | None = None
    ) -> tuple[int, int]:
        """The width of the longest line, and the height."""
        lines, pitch = self._lines(text, width, style, size)
        return max(self.text_size(line, style, size=size)[0] for line in lines), len(lines) * pitch

    def icon(self, name: str, rect: Area, colour: Colour = theme.TEXT) -> None:
        """One of `assets/art/icons`, centred in the rect."""
        real = self.px(rect)
        self._centre(self._cache.drawn(shapes.icon, name, max(1, min(real.size)), colour), real)

    def picture(self, picture: Surface, rect: Area, *, cover: bool = False, radius: float = 0) -> None:
        """Fits a picture inside the rect, or crops it to cover the rect.

        The scaled copy is cached by the surface's identity: keep the surface, and do not draw on it again.
        """
        real = self.px(rect)
        if real.width > 0 and real.height > 0:
            self._centre(self._cache.drawn(_fitted, picture, real.size, cover, self.px(radius)), real)

    def bar(self, rect: Area, share: float, colour: Colour = theme.ACCENT, track: Colour | None = theme.HOVER) -> None:
        """A bar filled from the left; `share` runs from 0 to 1."""
        x, y, width, height = rect
        radius = min(height / 2, 3)
        self.box(rect, track, radius=radius)
        self.box((x, y, width * min(share, 1), height), colour, radius=radius)

    def die(self, rect: Area, face: int | str, tone: Tone = "plain", heading: float | None = None) -> None:
        """Pips for 1 to 6, and a label for any other face. An "arrow" points along `heading`, or else every way."""
        real = self.px(rect)
        side = max(1, min(real.size))
        pips = face if isinstance(face, int) and 1 <= face <= 6 else 0
        self._centre(self._cache.drawn(shapes.die, side, pips, theme.mix(theme.TONES[tone], theme.BRIGHT, 0.2)), real)
        if face == "arrow":
            self._centre(self._cache.drawn(shapes.arrow, side, None if heading is None else round(heading)), real)
        elif face in _SYMBOLS and side < 40 * self.scale:
            self.icon(_SYMBOLS[str(face)], FRect(rect).scale_by(0.7), theme.INK)
        elif not pips:
            label, logical_side = str(face), side / self.scale
            size = logical_side * min(0.7, 1.5 / max(1, len(label)))
            x, y = FRect(rect).center
            self.text(label, (x, y - logical_side * 0.03), "number", theme.INK, anchor="center", size=size)

    def _centre(self, image: Surface, real: Rect) -> None:
        self.surface.blit(image, image.get_rect(center=real.center))

    def _lines(self, text: str, width: float, style: StyleName, size: float | None) -> tuple[tuple[str, ...], int]:
        lines = fonts.wrapped(*_styled(text, style, size, self.scale), self.px(width))
        return lines, round((size or theme.STYLES[style].size) * _LEADING)


@lru_cache(maxsize=2048)  # most rects are where they were a frame ago
def _in_pixels(x: float, y: float, width: float, height: float, scale: float) -> Rect:
    left, top = round(x * scale), round(y * scale)
    return Rect(left, top, round((x + width) * scale) - left, round((y + height) * scale) - top)


@lru_cache(maxsize=2048)
def _styled(text: str, style: StyleName, size: float | None, scale: float) -> tuple[str, theme.Family, int]:
    family, usual_size, _, capitals = theme.STYLES[style]
    return text.upper() if capitals else text, family, max(1, round((size or usual_size) * scale))


def _line(
    text: str, style: StyleName, colour: Colour | None, width: float | None, size: float | None, scale: float
) -> Surface:
    text, family, real_size = _styled(text, style, size, scale)
    if width is not None:
        least = min(real_size, round(max(_SMALLEST_TYPE * scale, real_size * _MOST_SHRUNK)))
        text, real_size = fonts.fitted(text, family, range(real_size, least - 1, -1), round(width * scale))
    return fonts.render(text, family, real_size, colour or theme.STYLES[style].colour)


def _fitted(picture: Surface, size: tuple[int, int], cover: bool, radius: int) -> Surface:
    frame = Rect((0, 0), size)
    if cover:
        picture = picture.subsurface(frame.fit(picture.get_rect()))
    else:
        size = picture.get_rect().fit(frame).size
    # An opaque picture is copied, where one with alpha is blended: for a backdrop, 2 ms of every frame.
    is_opaque = not (radius or picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey())
    scaled = pygame.transform.smoothscale(picture.convert() if is_opaque else picture.convert_alpha(), size)
    if radius:
        mask = shapes.box(size, (255, 255, 255), None, radius, 0)
        scaled.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return scaled
