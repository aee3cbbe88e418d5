import shutil
from pathlib import Path

import pygame
import pytest

from game.bots import decide
from game.core.errors import BadInput
from game.folders import MAPS
from game.play.setup import Setup, begin
from game.rules.rulebook import rulebook
from game.scenarios.plot.state import Plot
from game.storage.battles.saves import autosave_path, list_saves, load, path_for, save
from game.storage.files import HeldFile
from game.storage.rosters.classic import GANGS, ready_made
from game.ui.launch import WIRING
from game.ui.menus.file_chooser import FileChooser
from game.ui.results.screen import ResultsScreen
from game.ui.rulebook.screen import RulebookScreen
from game.ui.saves.save import SaveScreen
from game.ui.setup.draft import offers
from game.ui.setup.screen import SetupScreen
from game.ui.title.screen import TitleScreen
from game.ui.window import Window
from tests.drivers.window.driver import Driver

QUICK = Setup("gang-fight", options={"gangs": "quick"})


class Player(Driver):
    """At the title screen, with a record of the battles that the menus start."""

    def __init__(self, size):
        self.played = []
        window = Window(WIRING, size)
        window.open_battle = self.played.append
        window.push(TitleScreen(window))
        super().__init__(window)

    def show(self, screen, *arguments):
        self.window.push(screen(self.window, *arguments))
        self.settle()

    def start(self):
        self.click("setup.start")
        return self.played[-1]

    def dismiss(self):
        """The text of the one message that is waiting."""
        ((_, message),) = self.window.messages
        self.click("tell.OK")
        assert not self.window.messages
        return message


@pytest.fixture
def player(request):
    player = Player(getattr(request, "param", (1280, 720)))
    yield player
    player.window.native.destroy()


@pytest.fixture
def setting_up(player):
    player.click("title.play")
    return player


@pytest.fixture(scope="module")
def finished():
    match = begin(Setup("gang-fight", options={"gangs": "quick"}, players={"red": "rookie"}), 1)
    while match.game.question:
        match.game.answer(decide(match, "rookie"))
    return match


@pytest.fixture
def roster(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text((GANGS / "cold-circuit.toml").read_text().replace("Cold Circuit", "My Own"))
    return path


def names(match):
    return [side.name for side in match.game.state.sides]


@pytest.mark.parametrize("player", [(1280, 720), (1920, 1080)], indirect=True)
def test_two_clicks_begin_a_battle_for_two_people(player):
    player.click("title.play")
    match = player.start()
    assert match.scenario.id == "gang-fight"
    assert match.players == {"blue": "human", "red": "human"}
    assert "house.ladder" in match.game.state.in_play


def test_enter_twice_does_the_same(player):
    player.key(pygame.K_RETURN)
    player.key(pygame.K_RETURN)
    assert len(player.played) == 1


@pytest.mark.parametrize("item", ["play", "load", "rules", "settings"])
def test_escape_comes_back_to_the_title(player, item):
    player.click(f"title.{item}")
    assert len(player.window.screens) == 2
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.window.screen, TitleScreen)


def test_the_arrows_reach_quit(player):
    player.key(pygame.K_UP)
    player.key(pygame.K_RETURN)
    assert not player.window.running


def test_continue_follows_the_autosave(player, finished):
    assert "title.continue" not in player.widgets
    save(begin(QUICK, 7), autosave_path())
    player.settle()
    player.click("title.continue")
    assert player.played[0].seed == 7
    save(finished, HeldFile.as_it_is(autosave_path()))
    player.settle()
    assert "title.continue" not in player.widgets


def test_a_broken_autosave_is_not_offered_and_is_kept(player):
    autosave_path().write_text("{")
    player.settle()
    assert "title.continue" not in player.widgets
    assert autosave_path().read_text() == "{"


@pytest.mark.parametrize("offer", offers(), ids=lambda offer: offer.id)
def test_every_card_starts_its_scenario(setting_up, offer):
    setting_up.click(f"setup.scenario.{offer.id}")
    assert setting_up.start().scenario.id == offer.setup.scenario


def test_the_quick_fight_is_four_a_side(setting_up):
    setting_up.click("setup.scenario.quick-fight")
    assert len(setting_up.start().game.state.fighters) == 8


def test_every_choice_reaches_the_battle_and_survives_a_look_at_another_card(setting_up):
    for widget in ("red.player", "red.player.rookie", "blue.gang", "blue.gang.furnace-kings", "option.ladder"):
        setting_up.click(f"setup.{widget}")
    setting_up.click("setup.red.name")
    setting_up.type("Крысы {0} [b]")
    setting_up.click("setup.scenario.quick-fight")
    setting_up.click("setup.scenario.gang-fight")
    match = setting_up.start()
    assert match.players == {"blue": "human", "red": "rookie"}
    assert names(match) == ["Furnace Kings", "Крысы {0} [b]"]
    assert "house.ladder" not in match.game.state.in_play


def test_a_blank_name_is_the_gangs_own(setting_up):
    setting_up.click("setup.blue.name")
    setting_up.type("  ")
    assert names(setting_up.start())[0] == "Bilge Dogs"


def test_a_random_gang_leaves_the_other_side_alone(setting_up):
    setting_up.click("setup.blue.roll")
    blue, red = names(setting_up.start())
    assert blue not in [gang.name for gang in ready_made().values()]
    assert red == "Brass Vipers"


def test_a_dropped_roster_goes_to_the_side_chosen(setting_up, roster):
    setting_up.drop(roster)
    setting_up.click("setup.drop.Red")
    assert names(setting_up.start()) == ["Bilge Dogs", "My Own"]


def test_the_chooser_stays_open_until_a_roster_loads(setting_up, roster):
    roster.with_name("broken.toml").write_text("name = ")
    setting_up.click("setup.blue.file")
    setting_up.click("files.path")
    setting_up.type(str(roster.parent))
    setting_up.key(pygame.K_RETURN)
    setting_up.click("files.list.broken.toml")
    assert "broken.toml" in setting_up.dismiss()
    assert isinstance(setting_up.window.screen, FileChooser)
    setting_up.click("files.list.mine.toml")
    assert names(setting_up.start())[0] == "My Own"


def test_a_folder_that_cannot_be_read_is_reported(setting_up, monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied")

    setting_up.click("setup.map")
    monkeypatch.setattr(Path, "iterdir", refuse)
    setting_up.click("files.up")
    assert "permission denied" in setting_up.dismiss()
    assert "files.list.underhive.tmx" in setting_up.widgets


@pytest.mark.parametrize("file", ["cut.tmx", "notes.txt"])
def test_a_bad_drop_is_reported_once_and_changes_nothing(setting_up, tmp_path, file):
    (tmp_path / file).write_bytes((MAPS / "underhive.tmx").read_bytes()[:900])
    setting_up.click("setup.option.ladder")
    setting_up.drop(tmp_path / file)
    assert file in setting_up.dismiss()
    state = setting_up.start().game.state
    assert state.table.source == "maps/underhive.tmx"
    assert "house.ladder" not in state.in_play


def test_a_dropped_map_is_played_until_it_is_put_back(setting_up, tmp_path):
    shutil.copytree(MAPS / "underhive", tmp_path / "underhive")
    setting_up.drop(shutil.copy(MAPS / "underhive.tmx", tmp_path / "mine.tmx"))
    assert setting_up.start().game.state.table.source.endswith("mine.tmx")
    setting_up.click("setup.own-map")
    assert setting_up.start().game.state.table.source == "maps/underhive.tmx"


def test_a_scenario_may_have_choices_and_no_gangs(player):
    player.click("title.play")
    for widget in ("scenario.tank-park", "all-options", "option.troopers", "option.troopers.8"):
        player.click(f"setup.{widget}")
    assert "setup.pdf.gang" not in player.widgets
    assert len(Plot.of(player.start().game.state).groups["barracks-1"]) == 8


def test_set_up_opens_even_if_the_first_scenario_cannot_be_read(player, monkeypatch):
    def refuse(setup):
        raise BadInput("underhive.tmx is damaged.")

    monkeypatch.setattr("game.ui.setup.draft.prepare", refuse)
    player.click("title.play")
    assert player.dismiss() == "underhive.tmx is damaged."
    player.key(pygame.K_RETURN)
    assert not player.played


def test_a_house_rule_links_to_its_page(setting_up):
    setting_up.click("setup.option.point_blank.rule")
    assert setting_up.window.screen.entry.id == "house.point-blank"
    setting_up.key(pygame.K_ESCAPE)
    assert isinstance(setting_up.window.screen, SetupScreen)


def test_searching_the_rules_opens_the_best_match(player):
    player.show(RulebookScreen, "no.such-rule")
    player.key(pygame.K_f, ctrl=True)
    player.type("PARRIES")
    assert player.window.screen.entry.id == "classic.parry"
    assert "rules.entry.classic.walk" not in player.widgets
    player.type(" zzz")
    assert not [widget for widget in player.widgets if widget.startswith("rules.entry")]


def test_a_page_scrolls_to_its_first_match_unless_its_title_has_it(player):
    player.show(RulebookScreen)
    player.key(pygame.K_f, ctrl=True)
    player.type("armour lascannons")
    player.click("rules.entry.tank.penetration")
    player.settle()
    assert "link.tank.damage" not in player.widgets  # it is just above the ruling, which has "lascannons"
    player.key(pygame.K_f, ctrl=True)
    player.type("lascannons")
    player.click("rules.entry.tank.penetration")
    player.settle()
    assert "link.tank.damage" in player.widgets


def test_the_down_arrow_reads_the_whole_rulebook(player):
    player.show(RulebookScreen)
    for rule in rulebook():
        assert player.window.screen.entry.id == rule
        assert f"rules.entry.{rule}" in player.widgets
        player.key(pygame.K_DOWN)


def test_enter_saves_under_a_name_that_is_free(player):
    for _ in range(2):
        player.show(SaveScreen, begin(QUICK, 1))
        player.key(pygame.K_RETURN)
    assert isinstance(player.window.screen, TitleScreen)
    assert len(list_saves()) == 2


def test_saving_asks_before_it_replaces(player):
    save(begin(QUICK, 1), path_for("evening"))
    player.show(SaveScreen, begin(QUICK, 2))
    player.type("evening")
    player.key(pygame.K_RETURN)
    player.key(pygame.K_ESCAPE)
    assert load(path_for("evening")).seed == 1
    player.click("save.save")
    player.click("save.replace.Replace")
    assert load(path_for("evening")).seed == 2


def test_a_failed_save_says_so_and_stays_open(player, saves, monkeypatch):
    (saves / "file").touch()
    monkeypatch.setenv("SUMP_SAVES", str(saves / "file"))
    player.show(SaveScreen, begin(QUICK, 1))
    player.click("save.save")
    assert "Cannot write" in player.dismiss()
    assert isinstance(player.window.screen, SaveScreen)


def test_loading_reports_a_broken_save_and_plays_a_sound_one(player):
    save(begin(QUICK, 5), path_for("sound"))
    path_for("cut").write_bytes(path_for("sound").read_bytes()[:500])
    player.click("title.load")
    player.click("load.list.cut")
    player.key(pygame.K_RETURN)
    assert "cut.json" in player.dismiss()
    player.click("load.list.sound")
    player.click("load.list.sound")
    assert [match.seed for match in player.played] == [5]


def test_a_save_may_be_dropped(player, tmp_path):
    save(begin(QUICK, 9), tmp_path / "sent.json")
    player.click("title.load")
    player.drop(tmp_path / "sent.json")
    assert player.played[0].seed == 9


def test_results_offer_a_rematch_and_a_swap(player, finished):
    player.show(ResultsScreen, finished)
    player.click("results.rematch")
    player.click("results.swap")
    again, swapped = player.played
    assert not again.game.state.over
    assert (again.players["red"], swapped.players["blue"]) == ("rookie", "rookie")


@pytest.mark.parametrize(("button", "left"), [("table", 2), ("title", 1)])
def test_results_lead_back(player, finished, button, left):
    player.show(RulebookScreen)  # stands in for the battle
    player.show(ResultsScreen, finished)
    player.click(f"results.{button}")
    assert len(player.window.screens) == left
