from random import Random

import pytest
from scipy.stats import fisher_exact

from game.lab.factors import NEVER, Factor, factors_of, names_in
from game.lab.sim import PlayedGame
from game.lab.study import wording
from game.lab.study.splits import Splits
from game.play.setup import Setup, begin
from tests.drivers.classic.tank_yard import PARK, Yard, opening

ALARM, PRISONERS = Factor("alarm", "turn"), Factor("group", "prisoners")
NAMES = {"cult": "The Cult", "pdf": "The Garrison", "objectives.gate": "Hold the gate"}


def telling(games):
    splits = Splits(("cult", "pdf"))
    for won, factors in games:
        splits.add(PlayedGame(0, 0, "cult" if won else "pdf", factors=factors, names=NAMES))
    return splits.telling()


def test_a_late_alarm_is_found_and_worded():
    late = [(True, {ALARM: 6 + game % 2}) for game in range(15)]
    [split] = telling(late + [(game < 2, {ALARM: 5}) for game in range(5)])
    assert wording.split(split) == "The Cult won 15 of 15 with the alarm in turn 6 or later, and 2 of 5 otherwise."
    assert fisher_exact([[15, 0], [2, 3]]).pvalue <= split.luck * 1.0001 < 0.05


@pytest.mark.parametrize(
    ("factor", "winning", "losing", "words"),
    [
        (ALARM, {ALARM: NEVER}, {ALARM: 3}, "when the alarm was never raised"),
        (ALARM, {ALARM: 2}, {ALARM: 3}, "with the alarm by turn 2"),
        (PRISONERS, {PRISONERS: 9}, {PRISONERS: 4}, "with 9 or more prisoners"),
        (Factor("tanks", "wrecked"), 0, 1, "with no tanks wrecked"),
        (Factor("first", "pdf"), True, None, "when The Garrison went first"),
        (Factor("zone", "cult", "north"), True, None, "when The Cult started in the north zone"),
        (Factor("objectives", "gate"), True, False, "when “Hold the gate” was achieved"),
    ],
)
def test_each_kind_is_put_as_a_player_would(factor, winning, losing, words):
    good, bad = (x if isinstance(x, dict) else {} if x is None else {factor: x} for x in (winning, losing))
    [split] = telling([(game < 18, good) for game in range(20)] + [(game < 4, bad) for game in range(20)])
    assert wording.split(split) == f"The Cult won 18 of 20 {words}, and 4 of 20 otherwise."


def test_a_tally_that_is_the_result_again_is_no_finding():
    assert telling([(game < 20, {Factor("flags", "taken"): game < 20}) for game in range(40)]) == ()


@pytest.mark.parametrize(("studies", "most"), [(10, 1), pytest.param(400, 20, marks=pytest.mark.soak)])
def test_noise_is_seldom_a_finding(studies, most):
    rng = Random(1)

    def game():
        return rng.random() < 0.6, {Factor("group", name): rng.randint(2, 12) for name in "abcd"}

    assert sum(bool(telling(game() for _ in range(50))) for _ in range(studies)) <= most


def test_tank_parks_factors_leave_out_the_thefts():
    state = Yard(raid=opening(), dice=[2, 5]).state
    found = factors_of(state, [], PARK.tallies(state))
    assert (found[PRISONERS], found[ALARM], found[Factor("tanks", "wrecked")]) == (7, NEVER, 0)
    assert not [each for each in found if "stolen" in each or each.kind == "objectives"]


def test_a_gang_fights_factors_have_the_zones():
    state = begin(Setup("gang-fight", options={"gangs": "quick"}), 1).game.state
    state.zones, state.order = (("red", 0),), ("red", "blue")
    assert factors_of(state, [], {}) == {Factor("first", "red"): 1, Factor("zone", "red", state.table.zones[0].name): 1}


def test_objectives_with_the_same_words_are_told_apart_by_their_sides():
    battle = begin(Setup("quick-fight"), 1).game.state
    names = names_in(battle)
    assert names["objectives.red-crossing"] == f"Hold the crossing ({battle.side_name('red')})"
