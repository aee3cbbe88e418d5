import pickle

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Cue, Event, change
from game.folders import ROOT
from game.lab.position import StudyPosition
from game.lab.sim import PlayedGame, play_game
from game.lab.study import wording
from game.lab.study.design import study_position, study_scenario
from game.lab.study.gathering import Gathering
from game.lab.study.workers import Switch, play_apart, play_here
from game.lab.trace import Grid, Trace, trace
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.storage.battles import saves
from game.storage.battles.frozen import freeze, thaw
from game.storage.reports import as_element, load_report

RANDOM = {"blue": "random", "red": "random"}
QUICK = Setup("gang-fight", options={"gangs": "quick"}, players=RANDOM)
FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture(scope="module")
def study():
    return study_scenario(QUICK, {"ladder": [True, False]}, games=3, seed=1, max_turns=2)


def game(number, winner, turns=5, variant=0, **tallies):
    traced = Trace({"blue": "Owls", "red": "Rats"}, {}, "Over.", {"blue": [5], "red": []}, [], b"replay")
    return PlayedGame(
        number, 100 + number, winner, tallies={"alarm": tallies}, variant=variant, turns=turns, trace=traced
    )


def gathered(study, games):
    gathering = Gathering(study)
    for each in games:
        gathering.add(each)
    return gathering


def findings(study, games):
    return gathered(study, games).report([b""] * len(study.variants)).variants


def test_results_are_shares_of_the_games_that_did_not_fail(study):
    games = [game(0, "blue"), game(1, "blue"), game(2, "red"), game(3, None), PlayedGame(4, 104, error="Oops")]
    first, unplayed = findings(study, games)
    assert [(each.label, each.estimate.value) for each in first.results] == [
        ("Owls", 0.5),
        ("Rats", 0.25),
        ("Unfinished", 0.25),
    ]
    assert (first.games, first.errors, first.lengths, unplayed.games) == (4, 1, {5: (2, 1, 1)}, 0)
    assert (first.notables[0].why, first.notables[0].seed, first.notables[0].replay) == ("First error", 104, b"")


def test_a_measure_is_taken_over_the_games_that_it_applies_to(study):
    games = [game(0, "red", raised=False), game(1, "red", raised=True, turn=1), game(2, "red", raised=True, turn=1)]
    raised, turn, *_ = (
        line.cells[0] for line in wording.lines(gathered(study, games).report([b""] * len(study.variants)))
    )
    assert (raised.label, wording.value(raised)) == ("Alarm raised", "67%")
    assert (turn.label, wording.value(turn), wording.interval(turn, 3)) == ("Alarm turn", "1.00", "± 0.00 in 2 games")


def test_variants_are_compared_only_on_seeds_that_both_played(study):
    games = [game(0, "red"), game(0, "blue", variant=1), game(1, "blue", variant=1), game(2, "red")]
    first, second = findings(study, games)
    assert first.results[0].change is None
    assert (second.results[0].change.value, second.results[0].change.games) == (1, 1)
    assert not wording.is_clear(second.results[0].change)


def test_the_notable_games_are_the_median_and_the_extremes(study):
    lengths = (9, 2, 6, 20, 5)
    games = [game(number, "blue", turns) for number, turns in enumerate(lengths)] + [game(5, "red", 7, raised=True)]
    assert {each.why: each.seed for each in findings(study, games)[0].notables} == {
        "Typical win for Owls": 102,
        "Typical win for Rats · Alarm raised": 105,
        "Shortest": 101,
        "Longest": 103,
    }


def test_what_is_gathered_does_not_grow_with_the_games(study):
    def kept(count):
        games = (game(number, ("blue", "red")[number % 2], 3 + number % 9, turn=number % 4) for number in range(count))
        return len(pickle.dumps(gathered(study, games)))

    assert kept(1000) - kept(100) < 300


def test_a_trace_has_the_ground_covered_and_the_place_of_each_fall():
    match = begin(QUICK, 1)
    start = match.game.state.copy()
    walker, victim, lucky = start.gang("blue")[0], *start.gang("red")[:2]
    events = [
        Event("", "", changes=(change(start, turn=1), change(victim, pos=(10.1, 20.1, 0), on_table=True))),
        Event("", "", walker.id, cue=Cue("move", path=((0.1, 0.1, 0), (0.2, 0.1, 0), (1.9, 0.1, 0)))),
        Event("", "", changes=(change(victim, status="down"), change(lucky, status="down"))),
        Event("", "", changes=(change(victim, pos=(30, 30, 0), status="out"), change(lucky, status="standing"))),
    ]
    for event in events:
        match.game.state.apply(event)
    traced = trace(match, start, events)
    assert Grid.over(start.table.size) == Grid(0.4, 120, 120)
    assert traced.steps == {"blue": [0, 1, 2, 3, 4], "red": []}
    assert [(fall.name, fall.cell) for fall in traced.falls] == [(victim.name, 50 * 120 + 25)]


def test_other_processes_play_the_same_games_and_a_cancel_keeps_those_finished(study):
    here = [(each.variant, each.number, each.digest) for each in play_here(study, Switch())]
    assert [each[:2] for each in here] == [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)]
    cancel, apart = Switch(), []
    for each in play_apart(replace(study, games=10_000), cancel, jobs=2):
        apart.append((each.variant, each.number, each.digest))
        if len(apart) == len(here):
            cancel.throw()
    assert apart[: len(here)] == here
    assert len(apart) < 30


def test_games_from_a_position_share_its_past_and_differ_in_their_dice():
    match = saves.load(FIXTURES / "save-1.json")
    match.players = RANDOM
    before = freeze(match)
    plan = study_position(StudyPosition.of(match), 2, seed=1, max_turns=6).keeping(keeps_trace=True).variants[0].plan
    games = [play_game(plan, number) for number in range(2)]
    assert games[0].digest != games[1].digest
    for each in games:
        log = thaw(each.trace.replay).game.log
        assert log[: len(match.game.log)] == match.game.log
        assert sum(each.rules_fired.values()) == sum(1 + len(event.modifiers) for event in log[len(match.game.log) :])
    assert freeze(match) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":2', "newer release"),
        ("</script>", "", "not the whole report"),
        ('"grid":[120,120]', '"grid":[120,60]', "do not fit together"),
    ],
)
def test_a_report_that_cannot_be_shown_is_refused(study, tmp_path, old, new, message):
    path, report = tmp_path / "report.html", gathered(study, [game(0, "red")]).report([b""] * len(study.variants))
    path.write_text(as_element(report), "utf-8")
    assert load_report(path) == report
    path.write_text(as_element(report).replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=message):
        load_report(path)


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_every_scenario_can_be_studied(scenario):
    setup = Setup(scenario.id, players=dict.fromkeys(scenario.sides, "rookie"))
    study = study_scenario(setup, {}, games=1, seed=1).keeping(keeps_trace=True)
    [found] = findings(study, play_here(study, Switch()))
    assert (found.games, [any(layer) for layer in found.movement].count(False)) == (1, 0)
    assert any(map(any, found.deaths))
    assert thaw(found.notables[0].replay).game.state.over
