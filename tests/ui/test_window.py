import pygame
import pytest

from game.storage.settings import Settings, load_settings, settings_path
from game.ui.kit import theme
from game.ui.launch import WIRING
from game.ui.settings_screen import SettingsScreen
from game.ui.window import Screen, Window
from tests.drivers.window.driver import Driver


class Blank(Screen):
    closed = 0

    def frame(self, ui):
        pass

    def closing(self):
        self.closed += 1


@pytest.fixture
def open_window():
    windows = []

    def opened(size=(1280, 720)):
        window = Window(WIRING, size)
        windows.append(window)
        window.push(Blank())
        return window, Driver(window)

    yield opened
    for window in windows:
        window.native.destroy()


def test_closing_tells_every_screen_once(open_window):
    window, driver = open_window()
    window.push(Blank())
    screens = list(window.screens)
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    driver.settle()
    assert [screen.closed for screen in screens] == [1, 1]
    assert not window.running


def test_a_failure_while_closing_is_shown_before_the_window_goes(open_window):
    window, driver = open_window()
    window.screen.closing = lambda: window.tell("Not saved", "The disk is full.")
    driver.post(pygame.QUIT)
    driver.settle()
    assert window.running
    driver.click("tell.OK")
    assert not window.running


def test_a_toast_comes_and_goes(open_window):
    window, driver = open_window()
    window.toast("Saved")
    driver.step()
    rim = driver.widgets["toast"].midtop
    assert window.surface.get_at(rim)[:3] != theme.BACKDROP
    driver.step(dt=10)
    assert window.surface.get_at(rim)[:3] == theme.BACKDROP


def test_the_settings_screen_applies_and_saves_each_change(open_window):
    window, driver = open_window((1920, 1080))
    window.push(SettingsScreen(window))
    driver.settle()
    driver.click("settings.scale.2.0")
    driver.click("settings.speed.2.0")
    driver.drag("settings.volume", (0, 0))
    assert (window.ui.area.size, window.sounds.volume) == ((1280, 720), 0)
    assert load_settings() == Settings(ui_scale=2, volume=0, animation_speed=2)
    driver.click("settings.defaults")
    driver.key(pygame.K_ESCAPE)
    assert load_settings() == Settings()
    assert isinstance(window.screen, Blank)


def test_f11_switches_full_screen_and_is_remembered(open_window):
    window, driver = open_window()
    driver.key(pygame.K_F11)
    assert window.surface.size == pygame.display.get_desktop_sizes()[0]
    assert load_settings().fullscreen
    driver.key(pygame.K_F11)
    assert window.surface.size == (1280, 720)


def test_broken_settings_give_one_message_and_are_left_alone(open_window):
    settings_path().write_text("{")
    window, driver = open_window()
    assert window.settings == Settings()
    driver.click("tell.OK")
    assert "tell.OK" not in driver.widgets
    window.quit()
    assert settings_path().read_text() == "{"


def test_settings_that_cannot_be_saved_say_so_once_and_still_apply(open_window, saves):
    window, driver = open_window()
    saves.rmdir()
    saves.touch()
    window.change_settings(volume=0.2)
    driver.settle()
    driver.click("tell.OK")
    assert (window.messages, window.sounds.volume) == ([], 0.2)
