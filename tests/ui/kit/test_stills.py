import pygame
import pytest

from game.ui.launch import WIRING
from game.ui.window import Screen, Window
from tests.drivers.window.driver import Driver

TABLE = (900, 400)


class Bench(Screen):
    def __init__(self):
        self.label, self.drawn, self.pressed, self.patience = "Go", 0, 0, 0

    def frame(self, ui):
        ui.still("panel", pygame.Rect(0, 0, 400, 720), self.label, lambda: self.draw(ui), self.patience)

    def draw(self, ui):
        self.drawn += 1
        ui.panel((0, 0, 400, 720), radius=0)
        self.pressed += ui.button("go", (10, 10, 100, 30), self.label, hotkey="G")
        with ui.scroll("list", (10, 180, 200, 200)) as area:
            for number in range(30):
                ui.hotspot(f"row.{number}", area.row(20))


@pytest.fixture
def driver():
    window = Window(WIRING, (1280, 720))
    window.push(Bench())
    yield Driver(window)
    window.native.destroy()


def shown(driver):
    return pygame.image.tobytes(driver.window.surface, "RGB"), driver.widgets, driver.window.ui.written()


def test_a_panel_is_drawn_again_only_when_its_look_changes(driver):
    bench = driver.window.screen
    bench.label, bench.drawn = "Stop", 0
    driver.step()
    drawn = shown(driver)
    driver.step(3)
    assert bench.drawn == 1
    assert shown(driver) == drawn


def test_a_patient_panel_is_at_most_so_many_frames_behind(driver):
    bench = driver.window.screen
    bench.label, bench.drawn, bench.patience = "Stop", 0, 2
    driver.step(2)
    assert bench.drawn == 0
    driver.step()
    assert bench.drawn == 1


def test_a_kept_panel_hears_clicks_and_keys_and_keeps_no_highlight(driver):
    plain = shown(driver)
    driver.click("go")
    driver.move(TABLE)
    driver.key(pygame.K_g)
    assert driver.window.screen.pressed == 2
    assert shown(driver) == plain


def test_a_kept_panel_follows_a_scroll_from_outside_it(driver):
    driver.window.ui.scroll_to("list", 400)
    driver.step()
    assert "row.29" in driver.widgets and "row.0" not in driver.widgets
