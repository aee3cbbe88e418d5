import pygame
import pytest

from game.play.setup import Setup, begin
from game.ui.rulebook.screen import RulebookScreen
from game.ui.rulebook.show_me.screen import ShowMeScreen
from tests.drivers.window.hands import Hands


@pytest.fixture
def hands():
    return Hands()


def wait_for_the_stage(hands):
    hands.step()
    hands.window.screen.scenery.result()
    hands.settle()
    return hands.window.screen.view


def watch_to_the_end(hands):
    """Returns the rolls that it stopped to explain."""
    view, explained = hands.window.screen.view, []
    for _ in range(60):
        if view.ended:
            return explained
        if view.stop.kind == "roll" and "roll-card" in hands.widgets:
            explained.append(view.roll.roll)
        hands.click("show.next")
    raise AssertionError("it never ended")


def test_three_clicks_from_the_title_show_a_rule_and_other_dice_go_differently(hands):
    for widget in ("title.rules", "rules.chapter.Wounds", "rules.show.classic.injury"):
        hands.click(widget)
    first = wait_for_the_stage(hands)
    assert all(first.camera.view.collidepoint(first.camera.pixel(pos)) for pos in first.performance.places())
    assert watch_to_the_end(hands) == ["To hit", "To wound", "Injury"]
    assert "down" in [model.pose for model in first.session.playback.models]
    hands.click("show.back")
    assert (first.roll.roll, "down" in [model.pose for model in first.session.playback.models]) == ("Injury", False)
    hands.click("show.dice")
    other = hands.window.screen.view
    assert other.at_the_start
    assert other.performance.story != first.performance.story
    hands.click("show.play")
    for _ in range(80):
        hands.step(dt=0.5)
    assert other.ended


def test_a_show_me_in_mid_battle_leaves_the_battle_and_its_autosave_alone(saves):
    hands = Hands(begin(Setup("gang-fight"), 1))
    hands.click("quick-start")
    hands.catch_up()
    hands.click("stat.BS")
    logged, saved = len(hands.game.log), {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}
    hands.key(pygame.K_f, ctrl=True)
    hands.type("bottle test")
    hands.click("rules.show")
    wait_for_the_stage(hands)
    watch_to_the_end(hands)
    hands.key(pygame.K_ESCAPE)
    assert hands.window.screen.entry.id == "classic.bottle"
    hands.click("rules.close")
    assert (hands.window.screen, len(hands.game.log)) == (hands.screen, logged)
    assert saved
    assert saved == {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}


def test_a_modifier_in_a_show_me_opens_its_rule_over_it(hands):
    hands.window.push(RulebookScreen(hands.window, "house.point-blank"))
    hands.settle()
    hands.key(pygame.K_RETURN)
    wait_for_the_stage(hands)
    hands.click(max(widget for widget in hands.widgets if widget.startswith("preview.")))
    assert hands.window.screen.entry.id == "classic.to-wound"
    hands.key(pygame.K_ESCAPE)
    assert isinstance(hands.window.screen, ShowMeScreen)


def test_links_lead_between_entries_and_back_retraces_them(hands):
    book = RulebookScreen(hands.window, "classic.to-hit")
    hands.window.push(book)
    hands.settle()
    hands.click("link.classic.ammo")
    hands.click("link.classic.explode")
    assert book.entry.id == "classic.explode"
    hands.click("rules.back")
    assert book.entry.id == "classic.ammo"
    hands.key(pygame.K_LEFT, alt=True)
    assert book.entry.id == "classic.to-hit"


def test_the_export_button_writes_the_page_among_the_saves(hands, saves, opened_pages):
    hands.click("title.rules")
    hands.click("rules.export")
    (page,) = saves.rglob("*.html")
    assert 'id="classic.to-hit"' in page.read_text("utf-8")
    assert str(page) in hands.window.messages[0][1]
    assert opened_pages.get(timeout=30) == page.as_uri()


def test_a_search_for_cover_shows_its_diagram_and_its_show_me_shades_what_the_shooter_sees(hands):
    hands.click("title.rules")
    hands.key(pygame.K_f, ctrl=True)
    hands.type("cover")
    assert "diagram.cover" in hands.widgets
    hands.click("rules.show")
    view = wait_for_the_stage(hands)
    view.session.spare_time.settle(hands.step)
    assert {"legend", "cutaway"} <= hands.widgets.keys()
    assert [beat.cutaway.cover for beat in view.performance.beats] == ["partial", "partial", "open"]
    hands.click("show.next")
    assert not {"legend", "cutaway"} & hands.widgets.keys()
