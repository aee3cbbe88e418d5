"""The window on small and dense desktops. Only the display is simulated: its size, and a surface denser than it."""

import os

import pygame
import pytest

from game.ui.desktop import scale_for
from game.ui.kit import LEFT
from game.ui.launch import WIRING
from game.ui.window import Screen, Window
from tests.drivers.window.driver import Driver


@pytest.fixture
def open_on(monkeypatch):
    windows = []

    def opened(*desktops, density=1, driver="cocoa"):
        class Dense(pygame.Window):
            maximised, pixels = False, pygame.Surface((0, 0))

            def get_surface(self):
                super().get_surface()
                size = round(self.size[0] * density), round(self.size[1] * density)
                self.pixels = self.pixels if self.pixels.size == size else pygame.Surface(size)
                return self.pixels

            def maximize(self):
                self.maximised = True

        monkeypatch.setattr(pygame, "Window", Dense)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: list(desktops))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        windows.append(Window(WIRING))
        return windows[-1]

    yield opened
    for window in windows:
        window.native.destroy()


@pytest.mark.parametrize(
    ("pixels", "chosen", "density", "scale"),
    [
        ((1280, 720), None, 1, 1),
        ((1920, 1080), None, 1, 1.25),
        ((3840, 2160), None, 1, 2),
        ((3840, 2160), 1, 1, 1),
        ((1920, 1080), 2, 1, 1.5),
        ((3440, 720), 2, 1, 1),
        ((1093, 540), None, 1, 0.75),
        ((2880, 1600), None, 2, 2),
        ((2880, 1600), 1, 2, 2),
        ((1920, 900), None, 1.5, 1.25),
    ],
)
def test_the_scale_follows_the_window_and_always_fits(pixels, chosen, density, scale):
    assert scale_for(pixels, chosen, density) == scale


@pytest.mark.parametrize(
    ("reported", "density", "driver", "points", "maximised"),
    [
        ((1920, 1080), 1.5, "windows", (1280, 720), True),
        ((1366, 768), 1.25, "windows", (1093, 614), True),
        ((1366, 768), 1, "x11", (1366, 768), True),
        ((1440, 900), 2, "cocoa", (1440, 900), False),
        ((1920, 1080), 1, "windows", (1920, 1080), False),
    ],
)
def test_it_opens_clear_of_a_taskbar_and_fills_a_small_desktop(open_on, reported, density, driver, points, maximised):
    native = open_on(reported, density=density, driver=driver).native
    assert native.maximised == maximised
    assert 0.85 * points[0] <= native.size[0] <= points[0]
    assert (points[1] - native.size[1]) / 2 >= 48  # it is centred, and Windows 11's taskbar is this tall


def test_it_can_shrink_to_fit_the_smallest_of_the_desktops(open_on):
    native = open_on((1920, 1080), (1093, 614)).native
    assert (native.size, native.minimum_size) == ((1632, 918), (1061, 470))


def test_it_asks_windows_for_real_pixels_and_lets_the_display_sleep(open_on, monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    open_on((1366, 768))
    assert os.environ["SDL_WINDOWS_DPI_SCALING"] == "1"
    assert pygame.display.get_allow_screensaver()


class Pad(Screen):
    clicks, dragged = 0, (0, 0)

    def frame(self, ui):
        self.clicks += bool(ui.button("far", (1100, 650, 100, 40), "Far"))
        if ui.held():
            self.dragged += ui.motion_px


def test_on_retina_the_mouse_is_in_points_and_the_picture_in_pixels(open_on):
    window = open_on((1440, 900), density=2)
    window.push(pad := Pad())
    driver = Driver(window)
    assert (window.ui.scale, driver.widgets["far"]) == (2, (2200, 1300, 200, 80))
    driver.click((1150, 670))
    driver.drag((100, 100), (130, 90), LEFT)
    assert (pad.clicks, pad.dragged, window.ui.pointer) == (1, (60, -20), (130, 90))
