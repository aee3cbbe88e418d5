import pygame
import pytest

from game.core.events import Event
from game.play.story.melees import melee_of
from game.ui.battle.dice import dice_of
from game.ui.kit import shapes
from tests.drivers.arena import blue, red
from tests.ui.battle.test_battle_screen import skirmish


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
