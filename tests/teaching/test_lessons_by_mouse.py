import re

import pygame
import pytest

from game.storage.battles.saves import autosave_path
from game.storage.learning import lessons_folder, load_progress
from game.teaching.lesson import read_lesson
from game.teaching.library import listings
from game.teaching.tutor import Tutor
from game.ui.learn.highlight import HIGHLIGHT
from game.ui.learn.screen import LearnScreen
from tests.drivers.window.pupil import Pupil

# What each lesson tells the player has happened.
PROMISED = {
    "moving": ["Harl walks", "Odo runs", 'up 3"', "Nobody has a shot", "Turn 2"],
    "shooting": ["Brann hits", "Nyx is down", "Odo misses", "Lark misses"],
    "injuries": ["Brann gets up", "Odo is down", "Nyx is out of action", "Lark takes a flesh wound", "Odo recovers"],
    "overwatch": ["Pip hides", "Brann, on overwatch", "Nyx is pinned"],
    "hand-to-hand": ["Nyx scores 6", "Harl scores 8", "2 hits", "put out of action", "Harl follows up"],
    "nerve": ["test is passed", "Zia sees Nyx fall, and breaks", "test is failed", "Victory: Bilge Dogs"],
    "looking": ["Brann walks", "Brann misses"],
    "groups": ["Harl walks", "Odo walks", "Pip walks", "Chimera 1 drives"],
    "bikes": ["Combat speed", "Nyx is pinned", "Fast speed", "skids", "Torque keeps control"],
    "boats": ['it may go 4"', "Bilge Rat is rowed", "The bridge turns"],
    "tanks": ["starts Chimera 1", "Alarm", "flattens a section", "glancing", "penetrat", "Chimera 1 is stolen"],
    "activations": ["Ahab stands up", "Doorknocker drives", "Ahab is Seriously Injured", "Round 2"],
    "road-planning": ["Brakk moves", "Ahab is Pinned"],
    "ramming": ["The ram wounds Minnow", "Ahab goes over the side", "Brakk hijacks Minnow"],
    "after-the-battle": ["Enoch: Chest wound", "Tobit advances", "Mercy works", "Sword bought for Mercy", "REP"],
}
_MOST_CLICKS = 40


def take(pupil, off=(0, 0)):
    """Follows the marker to the end. Returns the text of the log."""
    games = []
    for _ in range(_MOST_CLICKS):
        if pupil.finished:
            return " ".join(event.text for game in games for event in game.log)
        assert not pupil.progress.objection
        game = pupil.progress.tutor.game
        games += [game] * (game not in games)
        pupil.follow(off)
    raise AssertionError(f"stuck at {pupil.progress.tutor.step}")


def test_every_lesson_is_played_below():
    assert [listing.key for listing in listings()] == list(PROMISED)


_SLOW = ("looking", "groups", "tanks", "road-planning")


@pytest.mark.parametrize("key", [pytest.param(key, marks=[pytest.mark.soak] * (key in _SLOW)) for key in PROMISED])
def test_clicking_what_is_marked_finishes_the_lesson(key):
    pupil = Pupil()
    pupil.open(key)
    log = take(pupil, off=(5, -4))  # nobody clicks the very middle
    assert [line for line in PROMISED[key] if line not in log] == []
    assert load_progress().lessons == (key,)
    assert not autosave_path().exists()


def test_a_wrong_move_changes_nothing_and_is_answered():
    pupil = Pupil()
    pupil.open("moving")
    harl = pupil.game.state.fighters["u1"]
    pupil.click(pupil.screen.camera.pixel((14.2, 12)))
    assert "Next" in pupil.progress.objection
    for _ in range(2):
        pupil.key(pygame.K_RETURN)
    pupil.click(pupil.screen.camera.pixel((14.2, 6)))
    assert re.search(r'(6|5.9.?|6.0.)" from the ring', pupil.progress.objection)  # to the nearest pixel
    pupil.key(pygame.K_RETURN)
    assert "End movement" in pupil.progress.objection
    pupil.key(pygame.K_b)
    pupil.step(5)
    assert (harl.pos, pupil.game.log) == ((14.2, 9, 0), [])
    pupil.wait_for_the_marker()
    pupil.follow()
    assert "Turn 2" in take(pupil)


def test_the_first_launch_offers_the_first_lesson_once():
    pupil = Pupil()
    pupil.click("offer.yes")
    pupil.wait_for_the_marker()
    assert pupil.progress.tutor.scene.place.endswith("01-moving.toml: scene 1")
    pupil.key(pygame.K_ESCAPE)
    pupil.click("menu.title")
    pupil.settle()
    assert isinstance(pupil.window.screen, LearnScreen)
    assert load_progress().lessons == ()
    pupil.key(pygame.K_ESCAPE)
    assert "title.learn" in pupil.widgets
    assert "offer.yes" not in pupil.widgets
    assert "offer.yes" not in Pupil().widgets


def test_start_again_goes_back_to_the_first_step():
    pupil = Pupil()
    pupil.open("hand-to-hand")
    pupil.follow()
    assert pupil.progress.tutor.place == 1
    pupil.click("lesson.again")
    pupil.wait_for_the_marker()
    assert (pupil.progress.tutor.place, len(pupil.window.screens)) == (0, 4)


def test_back_shows_the_step_before_as_it_was():
    pupil = Pupil()
    pupil.open("hand-to-hand")
    tutor, playback = pupil.progress.tutor, pupil.screen.session.playback
    seen = {}
    while tutor.place < 4:
        seen[tutor.place] = (playback.shown, playback.state.copy())
        pupil.follow()
    for place in (3, 2, 1, 0, 0):
        pupil.click("lesson.back")
        assert (tutor.place, playback.shown, playback.state) == (place, *seen[place])


@pytest.mark.soak
@pytest.mark.parametrize("key", ["groups", "boats", "road-planning", "after-the-battle"])
def test_back_leads_from_the_recap_to_the_first_step_and_the_lesson_plays_again(key):
    pupil = Pupil()
    pupil.open(key)
    first, steps = pupil.progress.step, []
    take(pupil)
    pupil.settle()
    while first not in steps:
        pupil.click("lesson.back")
        pupil.wait_for_the_marker()
        steps.append(pupil.progress.step)
    lesson = read_lesson(next(each.cover.path for each in listings() if each.key == key))
    assert steps[::-1] == [step for scene in lesson.scenes for step in scene.steps if step.spoken]
    log = take(pupil)
    assert [line for line in PROMISED[key] if line not in log] == []


@pytest.mark.soak
def test_a_group_goes_where_its_ghosts_stood_and_one_fighter_is_no_group():
    pupil = Pupil()
    pupil.open("groups")
    pupil.click(pupil.screen.camera.pixel((19.4, 23.8)))
    assert "as one group" in pupil.progress.objection
    pupil.click("group")
    pupil.move(pupil.screen.camera.pixel((19, 23.2)))
    pupil.screen.session.spare_time.settle(pupil.step)
    ghosts = {each.unit: each.preview.path[-1] for each in pupil.screen.pointer.group.plan.members}
    pupil.click(pupil.pixel)
    pupil.wait_for_the_marker()
    assert len(ghosts) == 3
    assert {unit: pupil.game.state.unit(unit).pos for unit in ghosts} == ghosts


@pytest.mark.parametrize(
    ("key", "said"),
    [("looking", [("open", False), ("full", False)]), ("road-planning", [("open", True), ("partial", False)])],
)
def test_the_ghost_shows_what_a_planning_lesson_says_that_it_does(key, said):
    tutor = Tutor(read_lesson(next(each.cover.path for each in listings() if each.key == key)).scenes[0])
    game, seen = tutor.game, []
    while len(seen) < 2:
        step = tutor.step
        order = step.in_hand.option(game.question).plan([step.point_to]) if step.point_to else tutor.wanted
        if order:
            *_, prospect = tutor.match().scenario.prospects(game, order, game.preview(order))
            assert prospect.best_by_target
            seen += [(threat.cover, threat.charges) for threat in prospect.threats]
        tutor.go_on(game.answer)
    assert seen == said


def test_a_clubs_broken_lesson_is_listed_and_says_what_is_wrong():
    lessons_folder().mkdir()
    (lessons_folder() / "ours.toml").write_text('title = "Ours"\ngaol = "Win"\nscenes = []')
    pupil = Pupil()
    pupil.open("club/ours")
    assert 'unknown key "gaol". Did you mean "goal"?' in pupil.window.messages[0][1]
    assert HIGHLIGHT not in pupil.widgets
