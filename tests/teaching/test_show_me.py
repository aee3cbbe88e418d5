from functools import cache
from itertools import accumulate

import msgspec
import pytest

from game.core.errors import BadInput
from game.rules.rulebook import rulebook
from game.table.tiled import load_table
from game.teaching import staging
from game.teaching.show_me.rehearsal import first_showing, with_other_dice
from game.teaching.show_me.script import shows

read_once = cache(load_table)


@pytest.fixture(autouse=True)
def _maps_read_once(monkeypatch):
    monkeypatch.setattr(staging, "load_table", read_once)


def rules_in(performance):
    return {rule for event in performance.events for rule in (event.rule, *(m.rule for m in event.modifiers))}


def test_every_battle_event_rule_has_a_show_me():
    events = {entry.id for entry in rulebook().values() if entry.event}
    assert len(events) >= 154
    assert events <= shows().keys() <= rulebook().keys()


@pytest.mark.parametrize("rule", shows())
def test_a_show_me_plays_every_step_and_finds_its_rule_and_so_do_other_dice(rule):
    first = first_showing(shows()[rule])
    assert first.show.logged_as in rules_in(first)
    assert len(first.beats) == len(first.show.steps)
    assert list(first.places())
    assert rules_in(first) <= rulebook().keys()
    if first.has_dice:
        other = with_other_dice(first, 1)
        assert first.show.logged_as in rules_in(other)
        assert other.story != first.story


def test_other_dice_reach_every_outcome_of_the_rule():
    first = first_showing(shows()["classic.injury"])
    runs = accumulate(range(12), with_other_dice, initial=first)
    injuries = {event.dice[0] for run in runs for event in run.events if event.roll == "Injury"}
    assert {1, 6} < injuries  # a flesh wound, out of action, and down


def test_it_ends_early_when_the_dice_rule_out_a_later_step():
    first = first_showing(shows()["tank.start"])
    failed = next(run for seed in range(20) if len((run := with_other_dice(first, seed)).beats) == 1)
    assert [event.passed for event in failed.events if event.roll == "Start"] == [False]


def test_it_stops_before_each_step_and_before_and_after_a_roll():
    performance = first_showing(shows()["house.point-blank"])
    stops = list(performance.stops())
    assert [stop.kind for stop in (*stops[:3], stops[-1])] == ["step", "roll", "landed", "end"]
    assert (performance.events[stops[1].shown].roll, stops[2].shown) == ("To hit", stops[1].shown + 1)


def test_a_position_that_misses_its_rule_says_so():
    astray = msgspec.structs.replace(shows()["classic.walk"], rule="classic.parry")
    with pytest.raises(BadInput, match="does not lead to the rule"):
        first_showing(astray)
