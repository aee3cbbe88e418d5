"""Whole games told by their actions. Each result is held against the rules' own state, not the window's view of it."""

import gzip
from pathlib import Path

import pytest

from game.core.events import Cue, Event
from game.core.recording import Recording
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.play.story.actions import Action
from game.play.story.folds import fold_in
from game.play.story.melees import melee_of
from game.play.story.story import Story
from game.scenarios import SCENARIOS
from game.storage.battles.saves import load

FIXTURES = Path(__file__).parents[2] / "fixtures"
STATUS_WORDS = {
    "out": ("out of action", "dead", "fled"),
    "down": ("down", "seriously injured", "dead"),
    "pinned": ("pinned",),
}


def played(scenario, seed, turns):
    match = begin(Setup(scenario, players=dict.fromkeys(SCENARIOS[scenario].sides, "rookie")), seed)
    for _ in answers(match, turns):
        pass
    return match


def told(match):
    story = Story(match.scenario, match.game.opening)
    story.follow(match.game.log, len(match.game.log))
    return story


def check_the_story(match):
    """Gives the number of casualties that it checked."""
    log, story, folds = match.game.log, told(match), []
    for action in story.actions:
        fold_in(folds, action)
    assert [place for fold in folds for place, _ in fold.lines] == [n for n, event in enumerate(log) if event.text]
    assert all(fold.title(story.state) for fold in folds)
    tape, casualties = Recording(match.game.opening, log), 0
    for action in (each for each in story.actions if each.over and each.kind != "set-up"):
        tape.wind_to(action.start)
        before = {unit: fighter.status for unit, fighter in tape.state.fighters.items()}
        tape.wind_to(action.end)
        words = {result.unit: result.words.lower().split(", ") for result in action.results}
        for unit, fighter in tape.state.fighters.items():
            said = words.get(unit, [])
            if fighter.status != before.get(unit) and fighter.status in ("down", "out"):
                casualties += 1
                assert set(said) & set(STATUS_WORDS[fighter.status]), (action.headline.text, fighter.name, said)
            for word in ("out of action", "down", "seriously injured", "pinned"):
                assert word not in said or word in STATUS_WORDS[fighter.status], (action.headline.text, said)
            assert "still down" not in said or fighter.status == "down"
        if (melee := melee_of(action.events)) and melee.winner:
            scores = [int(event.flash.split()[1]) for event in action.events if event.flash.startswith("Score ")]
            assert [melee.first.score, melee.second.score] == scores[-2:]
    return casualties


@pytest.mark.parametrize(("scenario", "turns"), [("gang-fight", 6), ("road-war", 3)])
def test_every_result_agrees_with_the_state_and_every_line_is_in_one_group(scenario, turns):
    assert check_the_story(played(scenario, 3, turns))


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_same_over_whole_games_of_every_scenario(scenario):
    assert sum(check_the_story(played(scenario, seed, 12)) for seed in (1, 2))


def test_going_back_and_reading_on_an_event_at_a_time_tells_the_same_story():
    match = played("gang-fight", 3, 2)
    log, story = match.game.log, told(match)
    whole = [(action.start, action.results) for action in story.actions]
    for count in range(len(log) // 2, len(log) + 1):
        story.follow(log, count)
        assert story.read == count
    assert [(action.start, action.results) for action in story.actions] == whole


def test_a_released_battle_is_told_too_and_its_arrows_point_the_way_that_its_spiders_swam(tmp_path):
    (path := tmp_path / "old.json").write_bytes(gzip.decompress((FIXTURES / "save-3-toll-bridge.json.gz").read_bytes()))
    match = load(path)
    check_the_story(match)
    swims = [event for event in match.game.log if "arrow" in event.dice and event.cue]
    assert swims
    for event in swims:
        start, end = event.cue.path[0], event.cue.path[-1]
        assert start == end or (event.heading < 180) == (end[1] > start[1])


def test_a_line_says_what_was_done_and_not_what_led_up_to_it():
    def action(*events):
        made = Action(0)
        for event in events:
            made.add(event)
        return made

    here, there, folds = (0.0, 0.0, 0.0), (5.0, 0.0, 0.0), []
    pivots = Event("", "Pivots.", actor="tank", cue=Cue("move", "tracks", (here, here), facings=(0, 90)))
    drives = Event("", "Drives.", actor="tank", cue=Cue("move", "tracks", (here, there), facings=(90, 90)))
    may_flee = Event("", "May flee.", actor="Bo", roll="Flee", dice=(2, 3))
    flees = Event("", "Flees.", actor="Bo", cue=Cue("move", "flees", (here, there)))
    assert [action(*each).headline for each in ((pivots, drives), (pivots,), (may_flee, flees))] == [
        drives,
        pivots,
        flees,
    ]
    for name in ("Bo", "Cy"):
        fold_in(folds, action(Event("", f"{name} cannot rally.", actor=name, turn=1)))
    assert [fold.kind for fold in folds] == ["move", "move"]
