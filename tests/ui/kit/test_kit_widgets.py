import pygame
import pytest

from game.ui.kit import RIGHT
from game.ui.launch import WIRING
from game.ui.window import Screen, Window
from tests.drivers.window.driver import Driver

TABLE = (900, 400)
PANEL = (390, 700)


class Bench(Screen):
    """A table under a panel with one of each widget."""

    def __init__(self):
        self.log = []
        self.name, self.gang, self.rows = "Bob", 0, 30
        self.asking = False

    def note(self, what, happened):
        if happened:
            self.log.append(what)

    def frame(self, ui):
        self.note("press", ui.pressed())
        self.note("release", ui.released())
        self.note("right", ui.pressed(RIGHT))
        self.note(ui.wheel().y, ui.wheel())
        self.note(path := ui.dropped(), path)
        self.note("undo", ui.key(pygame.K_z, ctrl=True))
        self.note("undo again", ui.key(pygame.K_z, ctrl=True))
        self.note("w", ui.key(pygame.K_w))
        self.note("escape", ui.key(pygame.K_ESCAPE))
        ui.panel((0, 0, 400, 720))
        self.note("card", ui.hotspot("card", (0, 0, 400, 50)))
        self.note("go", ui.button("go", (10, 10, 100, 30), "Go"))
        self.note("barred", ui.button("barred", (1250, 0, 30, 30), icon="run", barred="He is pinned. " * 9))
        self.asking |= ui.button("ask", (10, 60, 100, 30), "Ask")
        self.name = ui.text_field("name", (10, 100, 200, 30), self.name, limit=8)
        self.gang = ui.dropdown("gang", (10, 140, 200, 30), {0: "Orlock", 1: "Escher"}, self.gang)
        with ui.scroll("list", (10, 180, 200, 200), follow=self.rows > 30) as area:
            for number in range(self.rows):
                self.note(f"row {number}", ui.hotspot(f"row.{number}", area.row(20)))
        if self.asking and (answer := ui.dialog("sure", "Sure?", "Really.", ["Yes", "No"])):
            self.asking = False
            self.log.append(answer)


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def driver(bench):
    window = Window(WIRING, (1280, 720))
    window.push(bench)
    yield Driver(window)
    window.native.destroy()


def test_only_the_topmost_thing_gets_a_click(driver, bench):
    for target in ["go", "card", PANEL, TABLE]:
        driver.click(target)
    driver.click(PANEL, RIGHT)
    driver.click(TABLE, RIGHT)
    assert bench.log == ["go", "card", "press", "release", "right"]


def test_clicks_and_keys_queued_in_one_frame_all_land_in_order(driver, bench):
    yes = Bench()
    yes.asking = True
    driver.window.push(yes)
    driver.settle()
    yes_pixel = driver.locate("sure.Yes")
    driver.window.pop()
    driver.settle()
    for target in ["go", "go", "ask", yes_pixel, TABLE]:
        driver.post_click(target)
    driver.type("ww")
    assert bench.log == ["go", "go", "Yes", "press", "release", "w", "w"]


def test_a_drag_belongs_to_where_it_began(driver, bench):
    driver.drag("go", TABLE)
    assert bench.log == []
    driver.press(TABLE)
    driver.move("go")
    assert driver.window.ui.held()
    driver.release()
    assert bench.log == ["press", "release"]


def test_a_key_needs_its_modifiers_and_is_consumed(driver, bench):
    driver.key(pygame.K_z)
    driver.key(pygame.K_z, ctrl=True, shift=True)
    driver.key(pygame.K_z, ctrl=True)
    driver.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LGUI)
    driver.settle()
    assert bench.log == ["undo", "undo"]


def test_a_barred_button_refuses_and_keeps_its_reason_on_screen(driver, bench):
    sounds = []
    driver.window.ui.play = sounds.append
    driver.click("barred")
    assert (bench.log, sounds) == ([], ["refuse"])
    assert driver.window.surface.get_rect().contains(driver.widgets["tooltip"])


def test_a_dialog_blocks_what_is_below_and_answers_to_enter_and_escape(driver, bench):
    driver.click("ask")
    driver.click("go")
    driver.click(TABLE)
    driver.wheel(1)
    driver.key(pygame.K_w)
    assert not driver.window.ui.pointer_free
    driver.key(pygame.K_ESCAPE)
    driver.click("ask")
    driver.key(pygame.K_KP_ENTER)
    assert bench.log == ["No", "Yes"]


def test_the_wheel_goes_to_a_list_or_the_table_but_not_both(driver, bench):
    driver.wheel(-2.5, "list")
    assert "row.5" not in driver.widgets
    assert driver.widgets["row.6"].top == 180
    driver.wheel(0.25, TABLE)
    assert bench.log == [0.25]


def test_a_list_scrolls_by_its_bar_and_clips_its_rows(driver, bench):
    driver.click((50, 400))
    driver.drag((205, 190), (600, 700))
    assert driver.widgets["row.29"].bottom == 380
    driver.click("row.29")
    assert bench.log == ["row 29"]


def test_a_following_list_stays_at_its_end_until_scrolled_away(driver, bench):
    driver.wheel(-99, "list")
    bench.rows = 40
    driver.settle()
    assert "row.39" in driver.widgets
    driver.wheel(1, "list")
    bench.rows = 50
    driver.settle()
    assert "row.39" not in driver.widgets
    assert "row.35" in driver.widgets


def test_a_dropdown_covers_what_is_below_and_closes_on_a_click_outside(driver, bench):
    driver.click("gang")
    driver.click("gang.1")
    driver.click("gang")
    driver.click(TABLE)
    assert (bench.gang, bench.log) == (1, [])
    assert "gang.0" not in driver.widgets


def test_typing_replaces_the_text_up_to_the_limit_and_fires_no_shortcut(driver, bench):
    driver.click("name")
    driver.type("wЖé😀 and more")
    driver.key(pygame.K_ESCAPE)
    assert (bench.name, bench.log) == ("wЖé😀 and", [])
    driver.type("w")
    assert (bench.name, bench.log) == ("wЖé😀 and", ["w"])


def test_a_field_is_edited_at_its_caret(driver, bench, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "a\nb\n")
    driver.click("name")
    for code in [pygame.K_END, pygame.K_LEFT, pygame.K_BACKSPACE]:
        driver.key(code)
    driver.key(pygame.K_v, ctrl=True)
    assert bench.name == "Ba bb"
    driver.click((12, 115))
    driver.key(pygame.K_RIGHT, shift=True)
    driver.key(pygame.K_DELETE)
    assert bench.name == "a bb"


def test_a_dropped_file_reaches_the_screen_once(driver, bench, tmp_path):
    driver.drop(tmp_path)
    assert bench.log == [tmp_path]
