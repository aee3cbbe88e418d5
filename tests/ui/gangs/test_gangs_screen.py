import threading
import webbrowser
from queue import SimpleQueue

import pygame
import pytest

from game.gangs.finding import find_gang, offered
from game.storage.rosters.classic import load_roster
from game.storage.rosters.gang_files import gang_files, gangs_folder, load_gang, save_gang
from game.ui.gang_editor.garage.screen import GarageScreen
from game.ui.gangs.screen import GangsScreen
from game.ui.launch import WIRING
from game.ui.window import Window
from tests.drivers.window.driver import Driver

VETERANS = """name = "<b>Bob</b>'s Boys"
house = "orlock"
fighters = [
    { name = "<i>Al</i>", role = "leader", kit = ["sword"], experience = 77, skills = ["dodge"] },
    { name = "Bo", role = "ganger", injuries = ["old-wound"] },
    { name = "Cy", role = "ganger" },
]
"""


class Recruiter(Driver):
    def __init__(self):
        window = Window(WIRING, (1280, 720))
        self.played = []
        window.open_battle = self.played.append
        self.home = GangsScreen(window)
        window.push(self.home)
        super().__init__(window)

    def start(self, kind):
        self.click("gangs.new")
        self.click(f"gangs.kind.{kind}")

    def clicks(self, ids):
        for each in ids.split():
            self.click(f"recruit.{each}")

    @property
    def gang(self):
        return self.window.screen.editing.editor.gang


@pytest.fixture
def player():
    player = Recruiter()
    yield player
    player.window.native.destroy()


def test_a_house_gang_is_recruited_named_armed_and_coloured(player):
    player.start("escher")
    player.clicks("name")
    player.type("Wire  Wasps")
    player.clicks("colour colour.#ff8c30 ware.bolt-pistol.buy shelf.melee ware.sword.buy")
    player.clicks("hire.ganger shelf.basic ware.lasgun.buy copy fighter-name.2")
    player.type("Zoë")
    player.clicks("save back")
    gang = load_roster(gangs_folder() / "wire-wasps-1.toml")
    assert (gang.name, gang.house, gang.colour) == ("Wire Wasps", "escher", "#ff8c30")
    assert [each.kit for each in gang.fighters] == [("bolt-pistol", "sword"), ("lasgun",), ("lasgun",)]
    assert (gang.fighters[2].name, gang.cost) == ("Zoë", 120 + 20 + 10 + 2 * (50 + 25))
    assert player.home.shown.gang == gang
    assert gang in offered("classic").values()


def test_what_a_fighter_may_not_have_is_refused(player):
    player.start("orlock")
    player.clicks("hire.leader hire.heavy hire.heavy hire.heavy hire.juve shelf.basic ware.lasgun.buy")
    assert [(each.role, each.kit) for each in player.gang.fighters] == [
        (role, ()) for role in ("leader", "heavy", "heavy", "juve")
    ]


def test_ammunition_comes_and_goes_with_its_launcher(player):
    player.start("goliath")
    player.clicks("hire.heavy shelf.heavy")
    player.wheel(-3, "recruit.tab:kit:heavy")
    player.clicks("ware.missile-launcher.buy")
    assert player.gang.fighters[1].kit == ("missile-launcher", "frag-missiles")
    player.clicks("kit.0.remove")
    assert player.gang.fighters[1].kit == ()


def test_bikers_keep_their_partners_and_seats_when_another_is_dismissed(player):
    player.start("biker")
    player.clicks("hire.spud hire.rider shelf.grenade ware.frag-grenades.buy")
    player.clicks("tab.bike bike.trike gun.1 gun.1.autogun.swivel-mount ware.dropper.buy")
    player.clicks("hire.mamma partner partner.2 lift lift.2 fighter.1 dismiss save")
    (gang,) = gang_files().values()
    _, rider, mamma = gang.fighters
    assert (rider.bike.cost, mamma.partner, mamma.rides_with) == (60 + 2 * 20 + 20, 1, 1)
    player.clicks("fighter.1 bike.trike")
    assert player.gang.fighters[2].rides_with is None
    player.clicks("undo")
    assert player.gang == gang


@pytest.mark.parametrize(("kind", "role"), [("squat", "squat-ganger"), ("kommando", "kommando")])
def test_squats_and_kommandos_are_recruited(player, kind, role):
    player.start(kind)
    player.clicks(f"hire.{role} hire.{role} save")
    assert load_roster(gangs_folder() / "new-gang-1.toml").house == kind


def test_a_road_war_gang_is_built_in_the_garage(player):
    player.start("roadwar")
    assert isinstance(player.window.screen, GarageScreen)


def test_a_ready_made_gang_is_edited_as_a_copy_and_taken_into_battle(player):
    player.click("gangs.edit")
    player.clicks("fighter.3 dismiss take")
    player.click("setup.start")
    battle = player.played[0].game.state
    assert (battle.side_name("blue"), len(battle.gang("blue"))) == ("Bilge Dogs II", 9)


def test_an_unfinished_gang_is_kept_but_not_fielded(player):
    player.start("cawdor")
    player.clicks("hire.juve take")
    player.window.quit()
    (path,) = gang_files()
    assert len(load_gang(path).fighters) == 2
    assert str(path) not in offered("classic")


def test_copy_rename_and_delete_never_touch_another_gang(player):
    player.click("gangs.copy")
    player.click("gangs.copy")
    player.click("gangs.rename")
    player.type("Bilge Dogs II")
    player.key(pygame.K_RETURN)
    assert player.window.messages == [("Gang not renamed", "Another gang is called Bilge Dogs II.")]
    player.click("tell.OK")
    player.click("gangs.rename")
    player.type("Curs")
    player.key(pygame.K_RETURN)
    assert sorted(gang.name for gang in gang_files().values()) == ["Bilge Dogs II", "Curs"]
    player.click("gangs.delete")
    player.click("gangs.deleting.Keep")
    assert len(gang_files()) == 2
    player.click("gangs.delete")
    player.click("gangs.deleting.Delete")
    assert [gang.name for gang in gang_files().values()] == ["Bilge Dogs II"]
    assert len(list((gangs_folder() / "deleted").iterdir())) == 1


def test_export_writes_only_a_new_file(player, tmp_path):
    (tmp_path / "taken.toml").write_text("mine")
    player.click("gangs.export")
    for name in ("taken", "dogs"):
        player.click("files.path")
        player.key(pygame.K_a, ctrl=True)
        player.post(pygame.TEXTINPUT, text=str(tmp_path / name))
        player.click("files.open")
        if name == "taken":
            player.click("tell.OK")
    assert (tmp_path / "taken.toml").read_text() == "mine"
    assert load_roster(tmp_path / "dogs.toml") == find_gang("bilge-dogs", "classic")


def test_a_file_that_cannot_be_read_says_why(player, tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text(VETERANS.replace("sword", "swrod"))
    player.drop(bad)
    assert "swrod" in player.window.messages[0][1]
    assert not gang_files()
    player.click("tell.OK")
    save_gang(find_gang("bilge-dogs", "classic")).write_text(bad.read_text())
    player.click("gangs.copy")
    player.click("gangs.gang.bilge-dogs-1")
    assert "swrod" in player.home.shown.problem


def test_the_sheet_holds_the_record_and_keeps_names_as_text(player, tmp_path, saves, opened_pages):
    (tmp_path / "boys.toml").write_text(VETERANS)
    player.drop(tmp_path / "boys.toml")
    player.click("gangs.sheet")
    (path,) = (saves / "sheets").iterdir()
    page = path.read_text("utf-8")
    assert opened_pages.get(timeout=30) == path.as_uri()
    assert all(words in page for words in ("&lt;b&gt;Bob", "&lt;i&gt;Al", "<td>77</td>", "Dodge", "Old ", "parries"))
    assert page.count("src=") == page.count('src="data:') == 3


def test_a_browser_that_blocks_does_not_freeze_the_window(player, monkeypatch):
    callers = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", lambda address: callers.put(threading.current_thread()))
    player.click("gangs.sheet")
    assert callers.get(timeout=30) is not threading.main_thread()


def test_a_roster_edited_outside_is_shown_as_it_is_and_never_saved_over(player, tmp_path):
    (tmp_path / "mine.toml").write_text(VETERANS)
    player.drop(tmp_path / "mine.toml")
    (path,) = gang_files()
    typed = "# Cy is Bo's cousin\n" + VETERANS.replace('"Bo"', '"Bea"')
    path.write_text(typed)
    player.click("gangs.edit")
    assert player.gang.fighters[1].name == "Bea"
    player.clicks("hire.juve save")
    assert (gangs_folder() / "originals" / path.name).read_text() == typed
    path.write_text(VETERANS)
    player.clicks("hire.juve save")
    assert [title for title, _ in player.window.messages] == ["The gang has changed elsewhere"]
    assert path.read_text() == VETERANS
    player.click("tell.OK")
    player.clicks("hire.juve save")
    assert sorted(len(gang.fighters) for gang in gang_files().values()) == [3, 6]
    assert len({gang.name for gang in gang_files().values()}) == 2


def test_an_add_on_goes_on_the_gun_that_is_picked_and_leaves_with_it(player):
    player.start("orlock")
    player.clicks("ware.laspistol.buy shelf.basic ware.lasgun.buy shelf.rare")
    for _ in range(30):
        if "recruit.ware.red-dot-sight.buy" not in player.widgets:
            player.wheel(-3, "recruit.tab:kit:rare")
    player.clicks("ware.hotshot-pack.2.buy")
    assert player.gang.fighters[0].kit == ("laspistol", "hotshot-pack", "lasgun")
    player.clicks("kit.0.remove")
    assert player.gang.fighters[0].kit == ("lasgun",)
