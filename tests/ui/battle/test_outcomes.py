from types import SimpleNamespace

import pygame
import pytest

from game.core.events import Event
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.play.story.melees import melee_of
from game.play.story.story import Story
from game.ui.battle.dice import dice_of
from game.ui.battle.outcome.rolls_panel import rows_of
from game.ui.battle.panels.log_panel import LogPanel
from game.ui.kit import shapes
from game.ui.kit.placer import Placer
from tests.drivers.arena import blue, red
from tests.ui.battle.test_battle_screen import Hands, skirmish


def test_a_shot_ends_with_one_result_and_its_dice_beside_it_and_is_one_line_of_the_log():
    gangs = blue("Ann", (10, 10), "lasgun"), blue("Bo", (10, 14), "lasgun"), red("Rex", (20, 10)), red("Tam", (30, 14))
    hands = skirmish(*gangs, phase="shooting", dice=[4, 4, 3])
    hands.click(hands.pixel_of((20, 10)))
    hands.catch_up()
    hands.step()
    screen = hands.screen
    assert [result.text for result, _ in screen.session.playback.results.values()] == ["1 hit, 1 wound: Down"]
    assert [(row.label, row.dice[0].face) for row in screen.outcome.rows] == [
        ("To hit", 4),
        ("To wound", 4),
        ("Injury", 3),
    ]
    for panel in ("dice", "result.Rex"):
        assert not any(hands.widgets[panel].collidepoint(screen.camera.pixel((x, 10, 0))) for x in (10, 20))
    (line,) = [widget for widget in hands.widgets if widget.startswith("log.action.")]
    hands.move(line)
    assert screen.log.pointed_at == ["Ann", "Rex"]


def test_the_fight_panel_has_both_scores_before_a_parry_is_asked_and_old_events_give_the_same_end():
    ann, rex = blue("Ann", (20, 20), "sword", "laspistol", foes=("Rex",)), red("Rex", (21, 20), "club", "autopistol")
    rex.foes = ("Ann",)
    hands = skirmish(ann, rex, phase="hand-to-hand", dice=[5, 1, 6, 6, 4, 1, 1, 1, 1, *[1] * 4])
    hands.step()
    assert hands.game.question.topic == "parry"
    assert "melee" in hands.widgets
    melee = hands.screen.outcome.melee
    assert (melee.first.score, melee.second.score) == (5 + 3, 6 + 3 + 1 + 1)  # a second 6, and the foe's fumble
    assert [die.note for die in (*melee.first.dice, *melee.second.dice)] == ["best", "fumble", "best", "critical"]
    events = hands.game.answer(hands.game.question.option("parry").order())
    log = hands.game.log[: hands.game.log.index(next(event for event in events if event.flash == "4 hits")) + 1]
    ended = melee_of(log)
    assert (ended.first.score, ended.winner, ended.first.dice[0].parried) == (7, "Ann", True)
    for event in log:
        event.melee = None
    old = melee_of(log)
    assert (old.first.score, old.second.terms, old.verdict) == (7, ended.second.terms, ended.verdict)


@pytest.mark.parametrize(("heading", "way"), [(0, (1, 0)), (90, (0, 1)), (225, (-1, -1))])
def test_a_direction_die_points_the_way_that_it_fell(heading, way):
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    *_, die = dice_of(Event("", "", dice=(3, 4), heading=heading))
    assert die.face == "arrow"
    x, y = pygame.mask.from_surface(shapes.arrow(100, die.heading)).centroid()  # its head is its heavy end
    assert tuple((offset > 1) - (offset < -1) for offset in (x - 49.5, y - 46.5)) == way


def test_a_result_keeps_off_a_neighbour_and_a_roll_names_its_fighter_once():
    placer, body, neighbour = Placer(), pygame.Rect(288, 288, 24, 24), (300, 266)
    placer.spare([body.center, neighbour])
    plate = placer.label_by(pygame.Rect(0, 0, 200, 28), body, pygame.Rect(0, 0, 600, 600))
    assert plate.midtop == (300, 320)
    (row,) = rows_of([Event("", "", actor="Bo", roll="Bo dives clear", dice=(2,))], None, "tank", str)
    assert row.label == "Bo dives clear"


def test_the_log_follows_again_after_an_order_and_the_downed_are_picked_last():
    gangs = blue("Ann", (10, 10), status="down"), blue("Bo", (10, 14)), blue("Cy", (10, 18)), red("Rex", (40, 40))
    hands = skirmish(*gangs)
    hands.game.log.extend(Event("game.note", f"Note {number}.", turn=1, at_rest=True) for number in range(60))
    hands.screen.session.rewind()
    hands.catch_up()
    hands.step(3)

    def last_line():
        return max(int(each.rpartition(".")[2]) for each in hands.widgets if each.startswith("log.action."))

    latest = last_line()
    hands.wheel(9, f"log.action.{latest}")
    hands.step(3)
    assert (hands.screen.selection.unit, last_line() < latest) == ("Bo", True)
    hands.click(hands.pixel_of((13, 14)))
    hands.catch_up()
    hands.step(3)
    assert (hands.screen.selection.unit, last_line() > latest) == ("Cy", True)


def test_a_briefing_with_only_a_turn_limit_shuts():
    hands = Hands(begin(Setup("toll-bridge", options={"turn_limit": 6, "gangs": "quick"}), 3))
    hands.click("objectives.head")
    hands.step(2)
    assert not hands.screen.objectives.is_open


def test_the_log_has_the_same_lines_at_a_place_however_it_was_reached():
    match = begin(Setup("quick-fight"), 1)
    match.players = dict.fromkeys(match.players, "random")
    list(answers(match, 3))
    log, story = match.game.log, Story(match.scenario, match.game.opening)
    session = SimpleNamespace(playback=SimpleNamespace(story=story))

    def lines(panel):
        panel._keep_up()
        return [(fold.kind, fold.actions) for fold in panel._folds]

    wound = LogPanel(session)
    for place in (*range(len(log), 0, -3), len(log) // 2, 0, len(log)):
        story.follow(log, place)
        assert lines(wound) == lines(LogPanel(session))
