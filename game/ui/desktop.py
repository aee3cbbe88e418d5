"""Opens a window that fits the desktop. Sizes are in the desktop's points; the window's surface is in real pixels."""

import os

import pygame

from game.core.errors import BadInput
from game.ui.kit import shapes, theme

Size = tuple[int, int]

TITLE = "Sump & Ash"
SMALLEST = (1280, 720)  # in logical units: every screen is laid out to fit it

_ROOMY = (1536, 864)  # the logical size that the automatic scale aims for
_DESKTOP_SHARE = 0.85
_MARGINS = (16, 72)  # on each side. pygame cannot tell where the taskbar, the Dock or the title bar will be


def density_of(native: pygame.Window) -> float:
    """Real pixels to a point: 2 on Retina, and 1.5 on Windows at 150%."""
    return native.get_surface().width / native.size[0]


def scale_for(pixels: Size, chosen: float | None, density: float = 1.0) -> float:
    """Real pixels to a logical unit: the chosen scale or one that follows the window, and less if that cannot fit."""
    width, height = pixels
    automatic = min(2, max(1, round(20 * min(width / _ROOMY[0], height / _ROOMY[1]) / density) / 20))
    return min((chosen or automatic) * density, width / SMALLEST[0], height / SMALLEST[1])


def open_native(size: Size | None) -> pygame.Window:
    """With no `size`, it takes most of the desktop, or all of a small one."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches, and so blurs, the picture
    pygame.display.init()
    if pygame.display.get_driver() == "offscreen":  # what SDL falls back to when it finds no display
        raise BadInput("There is no display to open a window on.")
    pygame.display.set_allow_screensaver(True)
    pygame.event.clear()
    native = pygame.Window(TITLE, size or SMALLEST, resizable=True, allow_high_dpi=True, hidden=True)
    native.get_surface()  # gives `convert` its pixel format
    native.set_icon(_badge())
    sizes = [size] if size else [_opening_size(desktop) for desktop in _desktops(native)]
    native.minimum_size = _least(SMALLEST, *sizes)  # it may be dragged to any of the desktops
    native.size, native.position = sizes[0], pygame.WINDOWPOS_CENTERED
    native.show()
    if not size and _least(SMALLEST, sizes[0]) != SMALLEST:
        native.maximize()  # the system knows just how much room there is
    return native


def _desktops(native: pygame.Window) -> list[Size]:
    """The main one first. On Windows alone, SDL measures desktops in pixels though it measures windows in points."""
    density = density_of(native) if pygame.display.get_driver() == "windows" else 1
    return [(round(width / density), round(height / density)) for width, height in pygame.display.get_desktop_sizes()]


def _opening_size(desktop: Size) -> Size:
    width, height = (
        min(max(round(side * _DESKTOP_SHARE), least), side - 2 * margin)
        for side, least, margin in zip(desktop, SMALLEST, _MARGINS, strict=True)
    )
    return width, height


def _least(*sizes: Size) -> Size:
    return min(width for width, _ in sizes), min(height for _, height in sizes)


def _badge() -> pygame.Surface:
    badge = pygame.Surface((64, 64), pygame.SRCALPHA)
    badge.blit(shapes.box((64, 64), theme.ACCENT, None, 12, 0))
    badge.blit(shapes.icon("out", 48, theme.INK), (8, 8))
    return badge
