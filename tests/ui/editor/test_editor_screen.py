"""The editor, by mouse."""

import pygame
import pytest

from game.play.editor import saving, starting
from game.play.scenario_files import load_scenario_file, scenario_folder
from game.ui.battle.loading import LoadingScreen
from game.ui.editor import picture
from game.ui.editor.screen import EditorScreen
from game.ui.editor.start import EditorStartScreen
from game.ui.lab.screen import LabScreen
from game.ui.launch import open_title
from tests.drivers.window.driver import Driver


class Author(Driver):
    @property
    def desk(self):
        return self.window.screen.desk

    def at(self, *pos):
        return self.desk.camera.pixel(pos)

    def choose(self, key, value):
        self.click(f"editor.field.{key}")
        self.click(f"editor.field.{key}.{value}")

    def check(self):
        self.desk.checking.wait_for(self.desk.work)
        self.step()


@pytest.fixture
def author(request, monkeypatch):
    if not request.node.get_closest_marker("soak"):  # lighting the table is the slow part
        monkeypatch.setattr(picture, "_light", lambda wanted: None)
    window = open_title((1280, 720))
    window.push(EditorScreen(window, starting.new_work("classic", starting.bare_plan("underhive", (36, 36)))))
    yield Author(window)
    window.native.destroy()


def test_a_fight_to_hold_a_yard_is_made_saved_and_sent_to_the_lab(author):
    author.click("editor.field.title")
    author.type("Yard")
    author.click("editor.add.rect")
    author.drag(author.at(10, 12), author.at(20, 22))
    author.click("editor.add.objective")
    author.click("editor.add.group")
    author.click(author.at(28, 18))
    author.choose("sentries", "posted")
    author.click("editor.field.count:setting")
    author.check()
    author.click("editor.lab")
    author.key(pygame.K_RETURN)
    assert isinstance(author.window.screen, LabScreen)
    script = load_scenario_file(scenario_folder() / "yard.toml").script
    assert script.areas[script.objectives[0].area].rect == (10, 12, 20, 22)
    assert (script.groups[0].sentries, script.settings[script.groups[0].count].default) == ("posted", 4)


def test_unsaved_work_is_asked_about_and_outlives_the_window(author):
    author.click("editor.add.side")
    author.click("editor.back")
    author.click("editor.leave.Cancel")
    author.window.quit()
    author.window.push(EditorStartScreen(author.window))
    author.settle()
    author.click("editor.draft.0")
    assert len(author.desk.work.script.sides) == 3
    author.click("editor.back")
    author.click("editor.leave.Throw away")
    assert isinstance(author.window.screen, EditorStartScreen) and not saving.drafts()


def test_a_battle_and_its_rematch_open_over_the_editor(author):
    window, editor = author.window, author.window.screen
    for seed in (1, 2):
        window.open_battle(editor.desk.work.begin({}, seed))
        assert window.screens[-2] is editor and isinstance(window.screen, LoadingScreen)


@pytest.mark.soak
def test_a_building_is_put_down_dragged_and_taken_back(author):
    def roof():
        return author.window.surface.get_at([round(each) for each in author.at(24, 20, 3)])

    author.click("editor.tab.terrain")
    author.click("editor.prop.underhive/pump-house")
    author.click(author.at(10, 18))
    screen = author.window.screen
    screen.picture.lighting.wait_for(screen.picture.wanted(author.desk.work.plan))
    author.step()
    bare = roof()
    author.press(author.at(10, 18, 3))
    author.move(author.at(24, 20, 3))
    assert roof() != bare
    author.release()
    assert author.desk.work.plan.placed(author.desk.thing).centre == (24, 20)
    author.key(pygame.K_z, ctrl=True)
    assert author.desk.work.plan.placed(author.desk.thing).centre == (10, 18)


def test_the_trigger_that_a_button_makes_is_selected(author):
    author.click("editor.add.group")
    author.click(author.at(28, 18))
    author.choose("starts", "enters")
    author.click("editor.field.call")
    assert author.desk.part == ("triggers", 0)
