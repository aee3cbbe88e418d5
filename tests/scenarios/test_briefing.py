"""What the window is told of a battle's objectives."""

import pytest

from game.core.orders import Preview
from game.play.setup import Setup, begin
from game.rules.common.battle import Outcome
from game.scenarios.plot import verdict
from game.scenarios.plot.state import Plot

MIDDLE, OUTSIDE = (15.0, 15.0, 0.0), (4.0, 15.0, 0.0)


def opened(scenario, turn=1):
    match = begin(Setup(scenario), 1)
    battle = match.game.state.copy()
    battle.turn = turn
    return match.scenario, battle


def stand(battle, side, pos):
    fighter = battle.gang(side)[0]
    fighter.pos, fighter.away, fighter.on_table = pos, "", True
    return fighter


def test_ground_to_hold_names_whoever_stands_in_it():
    scenario, battle = opened("quick-fight")
    told = []
    for side in ("", "blue", "red"):
        if side:
            stand(battle, side, MIDDLE)
        briefing = scenario.briefing(battle)
        told.append((briefing.sites[0].sides, *(goal.now for goal in briefing.goals)))
    assert told == [
        ((), "Nobody is there", "Nobody is there"),
        (("blue",), "Holding it", "Held by Candle Wardens"),
        (("blue", "red"), "Contested", "Contested"),
    ]


def test_a_move_says_whether_it_holds_contests_or_leaves():
    scenario, battle = opened("quick-fight")
    mover = stand(battle, "blue", OUTSIDE)

    def notes(*path, side="blue"):
        return scenario.ground_notes(battle, side, Preview(path=path, mover=mover.id))

    assert notes(OUTSIDE, MIDDLE) == ("Ends in the crossing, and holds it.",)
    assert notes(MIDDLE, OUTSIDE) == ("Leaves the crossing.",)
    assert notes(OUTSIDE, OUTSIDE) == notes(OUTSIDE, MIDDLE, side="red") == ()
    stand(battle, "red", (16.0, 16.0, 3.0))
    assert notes(OUTSIDE, MIDDLE) == ("Contests the crossing with Grey Whispers: nobody holds it.",)


@pytest.mark.parametrize(("turn", "left"), [(0, "6 turns"), (1, "6 turns left"), (5, "2 turns left"), (6, "Last turn")])
def test_the_turns_left_count_the_one_being_played(turn, left):
    scenario, battle = opened("quick-fight", turn)
    assert scenario.briefing(battle).time_left == left


def test_every_edge_that_counts_is_an_exit_and_the_tanks_are_marked():
    scenario, battle = opened("tank-park")
    briefing = scenario.briefing(battle)
    exits = {site.id: site.sides for site in briefing.sites if site.kind == "exit"}
    assert exits == dict.fromkeys(("exit.east", "exit.south", "exit.west"), ("cult",))
    assert set(briefing.goals[0].marked) == {"hellhammer", "chimera-1", "chimera-2", "leman-russ", "hellhound"}
    assert {site.sides for site in briefing.sites if site.kind == "entry"} >= {("pdf",)}


def test_an_objective_fails_once_it_is_out_of_reach_and_the_defender_s_is_done_at_the_end():
    scenario, battle = opened("tank-park")
    for tank in battle.tanks.values():
        tank.fate = "wrecked"
    assert [goal.state for goal in scenario.briefing(battle).goals] == ["failed", "open"]
    battle.outcome = Outcome("pdf", "")
    assert [goal.state for goal in scenario.briefing(battle).goals] == ["failed", "done"]


def test_the_score_is_never_told_as_if_the_last_side_left_had_led():
    _, battle = opened("quick-fight")
    Plot.of(battle).held = {"blue-crossing": 1, "red-crossing": 3}
    assert verdict.outcome_as_it_stands(battle, ["blue", "red"], "Over.").text == "Over. The score was 3 to 1."
    behind = "Over. Candle Wardens won, though behind on points."
    assert verdict.outcome_as_it_stands(battle, ["blue"], "Over.").text == behind
