import gzip
import time
from random import Random

import pygame
import pytest

from game.core.recording import Recording
from game.folders import ROOT
from game.storage.battles import saves
from game.storage.battles.frozen import thaw
from game.storage.reports import list_reports, load_report
from game.ui.lab.progress_screen import ProgressScreen
from game.ui.lab.report_screen import ReportScreen
from game.ui.lab.screen import LabScreen
from game.ui.lab.study_screen import StudyScreen
from tests.drivers.window.hands import Hands

FIXTURES = ROOT / "tests/fixtures"
YARD = ROOT / "tests/table/tiled_maps/yard.tmx"


@pytest.fixture
def hands():
    made = Hands()
    made.click("title.lab")
    yield made
    made.window.quit()


@pytest.fixture
def stored(tmp_path):
    path = tmp_path / "stored.html"
    path.write_bytes(gzip.decompress((FIXTURES / "study-1.html.gz").read_bytes()))
    return path


def wait_for_the_end(hands):
    if isinstance(hands.window.screen, ProgressScreen):
        hands.window.screen.job.report.result()
    hands.settle()


def test_a_comparison_is_set_up_run_stopped_and_kept(hands, tmp_path):
    (tmp_path / "brief.toml").write_text('scenario = "gang-fight"\nturn_limit = 1\n[forces]\ngangs = "quick"')
    hands.drop(tmp_path / "brief.toml")
    hands.drop(YARD)
    hands.click("lab.compare.turn_limit")
    hands.click("lab.value.turn_limit.0")
    hands.click("lab.value.turn_limit.2")
    hands.click("lab.usual.1000")
    hands.click("lab.run")
    job = hands.window.screen.job
    while job.played < 2 and not job.report.done():
        time.sleep(0.05)
    hands.click("progress.stop")
    wait_for_the_end(hands)
    assert isinstance(hands.window.screen, ReportScreen)
    [path] = list_reports()
    report = load_report(path)
    assert [variant.label for variant in report.variants] == ["Turn limit: 1", "Turn limit: 2"]
    assert 2 <= report.played == len(path.with_suffix(".csv").read_text().splitlines()) - 1 < report.wanted
    hands.click("report.back")
    hands.click("lab.reports.0")
    assert isinstance(hands.window.screen, ReportScreen)


def test_a_fair_fight_is_searched_for_stopped_and_its_value_used(hands, tmp_path):
    (tmp_path / "brief.toml").write_text(f"scenario = 'gang-fight'\nmap = '{YARD}'\n[forces]\ngangs = 'quick'")
    hands.drop(tmp_path / "brief.toml")
    hands.click("lab.compare.turn_limit")
    hands.click("lab.fair")
    screen = hands.window.screen
    hands.click("fair.start")
    job = screen.job
    hands.click("fair.stop")
    job.result()
    hands.settle()
    assert (screen.hunt.search.result, "fair.use" in hands.widgets) == ("searching", False)
    for game in range(300):
        screen.hunt.search.add(screen.hunt.search.trials[1], game % 2 == 0)
    hands.settle()
    hands.click("fair.use")
    assert hands.window.screen.form.options["turn_limit"] == 2


def test_the_map_and_a_player_can_be_compared(hands):
    hands.click("lab.compare.map")
    hands.drop(YARD)
    hands.click("lab.player.red")
    hands.click("lab.player.red.compare")
    form = hands.window.screen.form
    assert (form.variants, form.compared["map"][-1], "rookie" in form.compared["red_player"]) == (6, str(YARD), True)


def test_a_position_is_studied_and_kept_beside_its_report(hands):
    match = saves.load(FIXTURES / "save-1.json")
    hands.window.push(StudyScreen(hands.window, match))
    hands.settle()
    hands.click("lab.games")
    hands.type("1")
    hands.click("lab.run")
    wait_for_the_end(hands)
    [path] = list_reports()
    report, kept = load_report(path), path.with_suffix(".json")
    assert (report.played, report.first_event) == (1, len(match.game.log))
    assert saves.load(kept).game.log == match.game.log
    assert str(kept) in report.variants[0].notables[0].command


def test_a_stored_report_is_one_click_from_each_replay_and_comes_back(hands, stored):
    hands.drop(stored)
    hands.click("report.tab.games")
    hands.click("report.variant.1")
    hands.click("report.games.0")
    hands.wait_for_the_table()
    assert isinstance(hands.game, Recording)
    assert list(hands.game.events) == thaw(load_report(stored).variants[1].notables[0].replay).game.log
    assert isinstance(hands.window.screens[-2], ReportScreen)


def test_a_name_is_drawn_as_it_was_typed_and_a_side_can_be_hidden(hands, stored, monkeypatch):
    written, ui = [], hands.window.ui
    text = ui.text
    monkeypatch.setattr(ui, "text", lambda line, *more, **named: written.append(line) or text(line, *more, **named))
    hands.drop(stored)
    assert {"<b>Bob</b>", "=1+1"} <= set(written)
    hands.click("report.tab.maps")
    maps = pygame.Rect(0, 230, 1280, 350)
    both = pygame.transform.average_color(hands.window.surface, maps)
    hands.click("report.side.1")
    assert pygame.transform.average_color(hands.window.surface, maps)[0] < both[0]


def test_the_sandbox_opens_on_the_chosen_scenario_file(hands, tmp_path):
    (tmp_path / "yard.toml").write_text(
        f"scenario = 'gang-fight'\nmap = '{YARD}'\nturn_limit = 3\n[forces]\ngangs = 'quick'"
    )
    hands.drop(tmp_path / "yard.toml")
    hands.click("lab.sandbox")
    hands.wait_for_the_table()
    assert (hands.screen.session.match.sandbox, hands.game.state.turn_limit) == (True, 3)


@pytest.mark.parametrize(
    ("name", "title"), [("a.toml", "Not loaded"), ("a.html", "Report not opened"), ("a.txt", "File not used")]
)
def test_a_file_that_cannot_be_used_is_explained(hands, tmp_path, name, title):
    (tmp_path / name).write_text("nonsense")
    hands.drop(tmp_path / name)
    assert [message[0] for message in hands.window.messages] == [title]
    assert hands.window.screen.form.title == "Gang Fight"


def test_a_study_that_cannot_be_run_does_not_start(hands):
    hands.wheel(-20, "lab.subjects")
    hands.click("lab.subject.one-prisoner.toml")
    hands.click("lab.games")
    hands.type("x")
    hands.click("lab.run")
    assert isinstance(hands.window.screen, LabScreen)
    hands.click("lab.usual.20")
    hands.window.screen.form.options["cult"] = "slag-hogs"
    hands.click("lab.run")
    wait_for_the_end(hands)
    assert ([message[0] for message in hands.window.messages], list_reports()) == (["Study not run"], {})


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_and_keys_break_nothing(hands, stored, seed):
    rng, lab = Random(seed), hands.window.screen
    for _ in range(400):
        if not type(hands.window.screen).__module__.startswith("game.ui.lab"):
            hands.window.screens[1:] = [lab]
            hands.settle()
        rng.choices(
            [
                lambda: hands.click(rng.choice(sorted(hands.widgets))),
                lambda: hands.key(rng.choice([pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_UP, pygame.K_TAB])),
                lambda: hands.type(rng.choice("07 x²")),
                lambda: hands.wheel(rng.randint(-5, 5)),
                lambda: hands.drop(rng.choice([stored, YARD, FIXTURES / "save-1.json"])),
            ],
            (20, 3, 2, 3, 1),
        )[0]()
    assert hands.window.running
