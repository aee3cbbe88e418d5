"""The window rests while it waits for a player. Time is the frames' own: each is as long as the window asks."""

import threading
from concurrent.futures import Future

import pygame
import pytest

from game.play.setup import Setup, begin
from game.ui import background
from game.ui.launch import WIRING
from game.ui.window import Screen, Window
from tests.drivers.window.driver import FRAME, Driver
from tests.drivers.window.hands import Hands

BRISK = 0.05  # a frame at full rate: longer than a real one, to save time


class Page(Screen):
    clears_itself = True
    slides = False
    has_a_field = False
    left = 0.0  # seconds until a mark goes

    def frame(self, ui):
        ui.box(ui.area, radius=0)
        self.left -= ui.dt
        ui.box((ui.seconds * 100 % 300, 0, 40, 40), (255, 0, 0))
        ui.box((self.slides * ui.now * 100 % 300, 50, 40, 40), (255, 255, 255 * (self.left > 0)))
        if self.has_a_field:
            ui.text_field("name", (0, 200, 600, 80), "")


@pytest.fixture(autouse=True)
def no_earlier_work(monkeypatch):
    monkeypatch.setattr(background, "under_way", set())
    monkeypatch.setattr(background, "finished", threading.Event())


@pytest.fixture
def driver():
    window = Window(WIRING, (320, 180))
    window.push(Page())
    yield Driver(window)
    window.native.destroy()


def next_frame(window):
    return max(window.pace.rest() or BRISK, FRAME)


def frames_in(driver, seconds):
    window, frames = driver.window, 0
    end = window.ui.now + seconds
    while window.ui.now < end:
        window.step(min(next_frame(window), end - window.ui.now + 1e-6))
        frames += 1
    return frames


def test_decoration_runs_down_and_the_window_rests_until_input(driver):
    frames_in(driver, 10)
    stopped_at = driver.window.ui.seconds
    assert frames_in(driver, 10) <= 40
    assert driver.window.ui.seconds == stopped_at
    driver.post(pygame.MOUSEMOTION, pos=(5, 5))
    assert driver.window.pace.wait() <= 1 / 60  # the rest is cut short, and does not count as one long frame
    driver.step()
    assert not driver.window.pace.rest()
    assert driver.window.ui.seconds > stopped_at


def test_it_does_not_rest_while_anything_really_moves(driver):
    driver.window.screen.slides = True
    assert frames_in(driver, 10) >= 10 / BRISK


def test_slow_frames_rest_for_longer(driver):
    frames_in(driver, 10)
    assert 0.03 / driver.window.pace.rest(0.03) < 0.05


def test_a_screens_own_timer_runs_on_at_rest(driver):
    driver.window.screen.left = 12
    frames_in(driver, 11.9)
    assert driver.window.surface.get_at((5, 17)).b == 255
    frames_in(driver, 0.2)
    assert driver.window.surface.get_at((5, 17)).b == 0


def test_a_toast_goes_on_time(driver):
    frames_in(driver, 10)
    driver.window.toast("Saved")
    ends = driver.window.ui.now + 3.6
    driver.step()
    while "toast" in driver.widgets:
        driver.step(dt=next_frame(driver.window))
    assert driver.window.ui.now == pytest.approx(ends, abs=FRAME)


def test_a_caret_blinks_on_time_at_rest(driver):
    window, blinks = driver.window, []
    window.screen.has_a_field = True
    driver.step()
    driver.click("name")
    frames_in(driver, 10)
    for _ in range(12):
        before = window.surface.get_buffer().raw
        assert window.pace.rest()
        driver.step(dt=window.pace.rest() + 1e-6)
        if window.surface.get_buffer().raw != before:
            blinks.append(round(window.ui.now % 1, 2))
    assert set(blinks) == {0.0, 0.6}


@pytest.mark.parametrize("lengthy", [False, True])
def test_the_end_of_a_thread_wakes_it(driver, lengthy):
    work = background.watched(Future(), lengthy=lengthy)
    frames_in(driver, 10)
    assert bool(driver.window.pace.rest()) == lengthy
    work.set_result(None)
    assert driver.window.pace.wait() <= 0.1
    driver.step()
    assert not driver.window.pace.rest()


def test_minimised_it_all_but_stops_drawing(driver):
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED):  # as X11 tells of a maximised window
        driver.post(kind)
    frames_in(driver, 10)
    assert frames_in(driver, 3600) <= 10
    driver.post(pygame.WINDOWRESTORED)
    driver.step()
    assert not driver.window.pace.rest()


@pytest.mark.soak
def test_bots_play_on_while_minimised_and_the_battle_rests_once_a_person_is_asked():
    match = begin(Setup("quick-fight"), 1)
    match.players = dict.fromkeys(match.players, "rookie")
    hands = Hands(match, size=(640, 360))
    hands.post(pygame.WINDOWMINIMIZED)
    hands.step()
    while match.game.state.turn < 3:
        assert hands.window.ui.now < 300
        assert 0 < hands.window.pace.rest() <= 0.25
        hands.step(dt=hands.window.pace.rest())
    match.players = dict.fromkeys(match.players, "human")
    hands.post(pygame.WINDOWRESTORED)
    hands.catch_up()
    hands.screen.session.spare_time.settle(hands.step)
    frames_in(hands, 10)
    assert frames_in(hands, 10) <= 60
