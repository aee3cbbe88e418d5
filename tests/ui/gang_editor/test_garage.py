from pathlib import Path

import pygame
import pytest

from game.gangs.editing.roadwar import wares
from game.gangs.gang_summary import gang_summary
from game.storage.rosters.gang_files import gang_files, gangs_folder
from game.storage.rosters.road_rosters import ready_made
from game.ui.gang_editor.garage.screen import GarageScreen
from game.ui.launch import WIRING
from game.ui.title.screen import TitleScreen
from game.ui.window import Window
from tests.drivers.window.driver import Driver


class Mechanic(Driver):
    def __init__(self):
        self.played = []
        window = Window(WIRING, (1280, 720))
        window.open_battle = self.played.append
        window.push(TitleScreen(window))
        super().__init__(window)
        for id in ("title.gangs", "gangs.new", "gangs.kind.roadwar", "garage.open"):
            self.click(id)
        self.garage = window.screen

    @property
    def gang(self):
        return self.garage.editing.gang

    def clicks(self, *ids):
        for each in ids:
            self.click(f"garage.{each}")

    def buy(self, item):
        for _ in range(20):
            if f"garage.ware.{item}.buy" in self.widgets:
                break
            self.wheel(-6, (1050, 500))
        self.clicks(f"ware.{item}.buy")


@pytest.fixture
def mechanic():
    mechanic = Mechanic()
    yield mechanic
    mechanic.window.native.destroy()


@pytest.mark.rule("road.shoot-from")
def test_a_gun_that_a_driver_cannot_fire_says_so_until_the_seat_changes(mechanic):
    mechanic.clicks("start.new", "first-rig", "recruit")
    boss = mechanic.gang.fighters[0]
    warning = f"As a driver, {boss.name} can fire only a Sidearm, not the autogun."
    assert [wares.caution(mechanic.gang, boss, [item]) for item in ("autogun", "autopistol", "axe")] == [
        warning,
        "",
        "",
    ]
    mechanic.buy("autogun")
    assert (gang_summary(mechanic.gang).caution, gang_summary(mechanic.gang).faults) == (warning, ())
    mechanic.drag("garage.fighter.0", "garage.place.seat.1")
    assert not gang_summary(mechanic.gang).caution


def test_a_rig_is_built_from_nothing_and_taken_into_battle(mechanic):
    mechanic.clicks("start.new", "first-rig", "drive.tracks", "rig-name.0")
    mechanic.type("Big  Ada")
    mechanic.clicks("tab.mounts", "ware.pintle-mounted.buy", "weapon", "weapon.shotgun", "tab.upgrades", "shelf.weapon")
    mechanic.buy("ramming-prow")
    mechanic.clicks("take")
    assert mechanic.window.screen is mechanic.garage, "a gang with no leader is illegal"
    mechanic.clicks("recruit", "ware.autogun.buy", "recruit")
    deck = mechanic.widgets["garage.deck"]
    mechanic.drag("garage.place.seat.2", (deck.left + 10, deck.centery))
    mechanic.drag("garage.fighter.0", "garage.place.seat.1")
    assert mechanic.gang.cost == 200 + 150 + 50 + 30 + 100 + 120 + 15 + 55
    assert mechanic.gang.rigs[0].seat_place(2) == pytest.approx((-1.9, 0), abs=0.15)
    mechanic.clicks("take")
    assert list(gang_files().values()) == [mechanic.gang]
    mechanic.click("setup.start")
    battle = mechanic.played[0].game.state
    (rig,) = (each for each in battle.rigs.values() if each.side == "blue")
    assert (rig.name, rig.build.drive.id, rig.build.guns[0].weapon.id) == ("Big Ada", "tracks", "shotgun")
    assert [(each.role, each.seat) for each in battle.gang("blue")] == [("leader", "seat-2"), ("ganger", "driver")]


def test_what_is_illegal_cannot_be_bought_or_says_why_and_is_undone(mechanic):
    mechanic.clicks("start.anvil-choir", "tab.upgrades", "shelf.weapon")
    mechanic.buy("ramming-prow")
    assert mechanic.gang == ready_made()["anvil-choir"]
    mechanic.drag("garage.place.seat.0", "garage.place.seat.1")
    assert mechanic.gang.faults() == ["Seats 1 and 2 are too close together."]
    assert "garage.faults" in mechanic.widgets
    mechanic.clicks("copy", "scrap", "scrap", "scrap", "dismiss")
    for _ in range(6):
        mechanic.key(pygame.K_z, ctrl=True)
    assert mechanic.gang == ready_made()["anvil-choir"]


def test_no_work_is_lost_by_leaving_by_a_failed_write_or_by_closing_the_window(mechanic):
    mechanic.clicks("start.dune-whalers", "hull.large")
    gangs_folder().parent.mkdir(parents=True, exist_ok=True)
    gangs_folder().write_text("in the way")
    mechanic.clicks("back", "unsaved.Cancel", "back", "unsaved.Save")
    assert mechanic.window.messages[0][0] == "Gang not saved"
    mechanic.click("tell.OK")
    assert mechanic.window.screen is mechanic.garage
    gangs_folder().unlink()
    mechanic.window.quit()
    assert [gang.rigs[0].hull for gang in gang_files().values()] == ["large"]


def test_a_side_opens_in_the_garage_and_is_then_offered_what_was_saved(mechanic):
    mechanic.clicks("start.anvil-choir", "take")
    mechanic.click("setup.red.garage")
    assert isinstance(mechanic.window.screen, GarageScreen)
    mechanic.clicks("name")
    mechanic.type("Mine")
    mechanic.clicks("save", "save", "back")
    (path,) = gang_files()
    mechanic.click("setup.red.gang")
    mechanic.click(f"setup.red.gang.{path}")
    mechanic.click("setup.start")
    assert mechanic.played[0].game.state.side_name("red") == "Mine"


def test_the_card_keeps_a_name_as_text_and_says_where_it_is(mechanic, opened_pages):
    mechanic.clicks("start.dune-whalers", "fighter.0", "fighter-name.0")
    mechanic.type("<b>Bob</b>")
    mechanic.clicks("export")
    page = Path(mechanic.window.messages[0][1].splitlines()[-1]).read_text("utf-8")
    assert "/cards/" in opened_pages.get(timeout=30)
    assert "&lt;b&gt;Bob&lt;/b&gt;, leader" in page
    assert "<b>" not in page
    assert "<td>Wheels</td><td>4</td><td>4</td><td>2</td><td>6+</td>" in page
    assert all(text in page for text in ("Chain Winch", "Enhanced Drag Claws", "data:image/png;base64,"))
