"""Measures, wraps and renders literal text. Every size here is in real pixels."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame
import pygame.freetype

from game.folders import ASSETS
from game.ui.kit.theme import Colour, Family

_FOLDER = ASSETS / "fonts"
_FILES: dict[Family, str] = {"text": "Barlow-Medium.ttf", "display": "BarlowCondensed-SemiBold.ttf"}
_FALLBACK = "FiraSansCondensed-Medium.ttf"
_BARLOW_LIFT = 0.05  # Barlow's capitals sit this far below the middle of its line, in ems
_LONGEST_LINE = 600  # characters; more than any window shows


def printable(text: str) -> str:
    """One line with nothing that SDL refuses or obeys: controls become spaces, and invisible marks go."""
    if text.isprintable():
        return text
    stand_ins = {"Cc": " ", "Zl": " ", "Zp": " ", "Cf": "", "Cs": "?"}
    return "".join(stand_ins.get(unicodedata.category(letter), letter) for letter in text)


def line_height(size: int) -> int:
    return round(size * 1.2)


@lru_cache(maxsize=8192)
def width_of(text: str, family: Family, size: int) -> int:
    text = printable(text[:_LONGEST_LINE])
    return _font(_file_for(text, family), size).size(text)[0]


def shortened(text: str, family: Family, size: int, width: int) -> str:
    """The text, cut to fit with an ellipsis if it must be."""
    if width_of(text, family, size) <= width:
        return text
    return text[: _fitting(text, "…", family, size, width)].rstrip() + "…"


def fitted(text: str, family: Family, sizes: range, width: int) -> tuple[str, int]:
    """The text in the first of these sizes at which it fits, or else shortened in the very first."""
    size = next((size for size in sizes if width_of(text, family, size) <= width), sizes[0])
    return shortened(text, family, size, width), size


@lru_cache(maxsize=2048)
def wrapped(text: str, family: Family, size: int, width: int) -> tuple[str, ...]:
    """Lines that fit. A newline starts a line, and a word too long for one is broken."""
    lines = []
    for passage in text.split("\n"):
        line = ""
        for word in printable(passage).split(" "):
            longer = f"{line} {word}" if line else word
            if width_of(longer, family, size) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, family, size) > width:
                cut = max(1, _fitting(line, "", family, size, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def render(text: str, family: Family, size: int, colour: Colour) -> pygame.Surface:
    """One line, `line_height` tall, with its capitals centred."""
    line = pygame.Surface((width_of(text, family, size), line_height(size)), pygame.SRCALPHA)
    if line.width:
        text = printable(text[:_LONGEST_LINE])
        file = _file_for(text, family)
        lift = 0 if file == _FALLBACK else round(size * _BARLOW_LIFT)
        font = _font(file, size)
        # SDL lowers the baseline to make room for a tall glyph, such as the box that stands for an emoji.
        lift += max(0, max((glyph[3] for glyph in font.metrics(text) if glyph), default=0) - font.get_ascent())
        line.blit(font.render(text, True, colour), (0, -lift))
    line.set_alpha(255, pygame.RLEACCEL)  # most of a line is empty
    return line


def _fitting(text: str, suffix: str, family: Family, size: int, width: int) -> int:
    """How many letters fit before the suffix."""
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(counts, width, key=lambda count: width_of(text[:count] + suffix, family, size))


def _file_for(text: str, family: Family) -> str:
    return _FILES[family] if text.isascii() or all(map(_barlow_has, text)) else _FALLBACK


@lru_cache(maxsize=4096)
def _barlow_has(letter: str) -> bool:
    # pygame.font reports the metrics of the empty box for a missing letter; only freetype tells.
    pygame.freetype.init()
    return pygame.freetype.Font(_FOLDER / _FILES["text"], 12).get_metrics(letter)[0] is not None


@lru_cache(maxsize=48)
def _font(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)
    return pygame.Font(_FOLDER / file, size)
