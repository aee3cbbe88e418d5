"""Each kind of objective and trigger, in a classic battle."""

import pytest

from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.objectives import score
from game.scenarios.plot.state import Plot
from tests.drivers.scripts import Scripted

objectives = pytest.mark.rule("scenario.objectives")
triggers = pytest.mark.rule("scenario.triggers")
AREAS = """
[areas]
hill = { circle = [24, 24, 4] }
east = { edge = "east" }
yard = { rect = [30, 30, 40, 40] }
"""


def written(*, blue="[[10, 24]]", red="[[40, 10]]", top="", more="", groups="", kit="[]", **setting):
    forces = f"""groups = [
        {{ id = "ann", side = "blue", fighter = {{ kit = {kit} }}, count = {blue.count("[") - 1}, at = {blue} }},
        {{ id = "rex", side = "red", fighter = {{}}, count = {red.count("[") - 1}, at = {red} }},
        {groups}
    ]"""
    return Scripted(f"{top}\n{forces}\n{more}\n{AREAS}", **setting)


def aim(keys, id="aim", side="blue"):
    return f'{{ id = "{id}", side = "{side}", {keys} }}'


def aims(*each):
    return f"objectives = [{', '.join(each)}]"


HOLD = aim('kind = "hold", area = "hill", turns = 2, wins = true')


@objectives
def test_hold_counts_game_turns_that_end_with_only_that_side_in_the_area():
    game = written(blue="[[24, 22]]", more=aims(HOLD))
    game.pass_turns(3)
    assert (Plot.of(game.state).held, game.winner) == ({"aim": 1}, None)
    game.pass_turns()
    assert (game.winner, game.state.turn) == ("blue", 2)
    assert game.scenario.tallies(game.state)["objectives"] == {"aim": 1}


@objectives
@pytest.mark.parametrize(("blue", "red"), [("[[24, 22]]", "[[24, 26]]"), ("[[24, 27.8]]", "[[40, 10]]")])
def test_nobody_holds_contested_ground_or_with_part_of_a_base(blue, red):
    game = written(blue=blue, red=red, more=aims(HOLD))
    game.pass_turns(2)
    assert not Plot.of(game.state).held


@objectives
def test_at_the_turn_limit_the_most_points_win_and_a_tie_goes_to_whoever_is_named():
    held = aim('kind = "hold", area = "hill", points = 2, each = true')
    for blue, top, winner in (
        ("[[24, 22]]", "", "blue"),
        ("[[5, 5]]", "", ""),
        ("[[5, 5]]", 'otherwise = "red"', "red"),
    ):
        game = written(blue=blue, top=f"turn_limit = 2\n{top}", more=aims(held))
        game.pass_turns(4)
        assert (game.winner, score(game.state, "blue")) == (winner, 4 * (winner == "blue"))


@objectives
def test_exit_is_only_by_its_edges_and_needs_its_count():
    leave = aim('kind = "exit", who = "ann", edges = ["east"], count = 2, wins = true')
    game = written(blue="[[45, 20], [45, 30], [2, 24]]", more=aims(leave))
    assert game.option("leave", "ann-3") is None
    game.do("leave", "ann-1")
    assert game.winner is None
    game.do("leave", "ann-2")
    assert game.winner == "blue"


@objectives
def test_a_side_that_scores_by_leaving_is_not_beaten_for_having_left():
    game = written(blue="[[45, 20]]", more=aims(aim('kind = "exit", who = "blue", points = 1')))
    game.do("leave", "ann-1")
    assert game.winner == "blue"


TANK = 'vehicles = [{ id = "car", design = "chimera", at = [40, 24], crew = "ann" }]\n'


@objectives
@pytest.mark.parametrize(("edge", "winner"), [("east", "blue"), ("west", None)])
def test_a_trained_crew_drives_off_only_by_an_edge_that_counts(edge, winner):
    game = written(more=TANK + aims(aim(f'kind = "exit", who = "car", edges = ["{edge}"], wins = true')))
    game.do("drive", "car", path=[(51, 24)])
    assert (game.winner, game["car"].on_table) == (winner, not winner)


@objectives
def test_an_untrained_group_must_start_its_tank_though_its_comrades_need_not():
    learners = '{ id = "lad", side = "blue", fighter = {}, at = [[5, 5]], untrained = true }'
    tanks = TANK.replace("]\n", ', { id = "bus", design = "chimera", at = [20, 40], crew = "lad" }]\n')
    game = written(groups=learners, more=tanks)
    assert not game.option("drive", "car").barred
    assert game.option("drive", "bus").barred and game.option("start", "bus")


@objectives
def test_destroy_counts_those_out_of_action_and_not_the_down():
    kill = aim('kind = "destroy", what = "rex", wins = true')
    for injury, winner in ((3, None), (6, "blue")):
        game = written(red="[[16, 24], [40, 10]]", kit='["lasgun"]', more=aims(kill))
        game.end_phase()
        game.do("fire:0.0.0", "ann-1", "rex-1", dice=[5, 6, injury])
        assert game.winner == winner


@objectives
@pytest.mark.parametrize(
    ("keys", "allowed"), [('kind = "destroy", what = "car"', True), ('kind = "exit", who = "car"', False)]
)
def test_an_empty_tank_is_a_target_only_for_those_who_came_to_wreck_it(keys, allowed):
    game = written(more=TANK.replace(', crew = "ann"', "") + aims(aim(f"{keys}, wins = true")))
    assert game.state.may_attack("blue", game["car"]) == allowed


@objectives
def test_tokens_serve_any_side_that_came_for_them_and_count_for_whoever_has_them():
    fetch = aim('kind = "carry-off", tokens = 1, area = "east", edges = ["east"], wins = true', side="red")
    game = written(blue="[[44, 20]]", top="turn_limit = 1", more=aims(fetch, aim('kind = "keep", points = 1', "keep")))
    game.do("fetch", "ann-1")
    game.pass_turns(2)
    assert game.winner == "blue"


@objectives
def test_carrying_off_and_denying_it():
    fetch = aim('kind = "carry-off", tokens = 2, area = "east", points = 2')
    deny = aim('kind = "deny", what = "aim", points = 1', "deny", "red")
    game = written(blue="[[44, 20], [5, 5]]", more=aims(fetch, deny))
    game.do("fetch", "ann-1")
    assert (score(game.state, "blue"), score(game.state, "red")) == (0, 1)
    game.pass_turns(2)
    game.do("leave", "ann-1")
    assert (score(game.state, "blue"), score(game.state, "red")) == (2, 0)


@objectives
def test_each_captive_is_cut_free_and_must_then_leave():
    captives = '{ id = "held", side = "blue", fighter = {}, count = 2, at = [[45, 20], [45, 26]] }'
    game = written(blue="[[42, 20]]", groups=captives, more=aims(aim('kind = "free", who = "held", wins = true')))
    game.do("fetch", "ann-1")
    game.pass_turns(3 - game.state.clock)
    assert (game["held-1"].on_table, game["held-2"].on_table, game.winner) == (True, False, None)
    game.do("leave", "held-1")
    assert game.winner == "blue"


@objectives
def test_capture_counts_a_vehicle_that_the_side_is_in_at_the_end():
    theirs = TANK.replace('crew = "ann"', 'side = "red"')
    game = written(blue="[[34, 24]]", more=theirs + aims(aim('kind = "capture", what = "red.vehicles", points = 5')))
    assert score(game.state, "blue") == 0
    game.do("board", "ann-1", "car")
    game.accept()
    assert score(game.state, "blue") == 5


RELIEF = '{ id = "relief", side = "red", fighter = {}, count = 3, enters = "yard" }'


def on_table(game):
    return [game[f"relief-{n}"].on_table for n in (1, 2, 3)].count(True)


@triggers
def test_reserves_come_in_their_turn_and_only_once():
    game = written(groups=RELIEF, more='triggers = [{ when = { turn = 2 }, arrive = { group = "relief", count = 2 } }]')
    game.pass_turns(2)
    assert on_table(game) == 0
    game.pass_turns(2)
    assert on_table(game) == 2
    assert all(Plot.of(game.state).areas["yard"].holds(game[f"relief-{n}"].pos) for n in (1, 2))
    game.pass_turns(2)
    assert on_table(game) == 2


@triggers
def test_entering_an_area_raises_the_alarm_which_brings_dice_of_them_each_turn():
    listed = """triggers = [
        { when = { enters = "hill", side = "blue" }, alarm = true, say = "A tripwire! <b>{0}</b>" },
        { when = "alarm", each_turn = true, arrive = { group = "relief", count = "D3" }, alarm = true },
    ]"""
    game = written(blue="[[18, 24]]", red="[[24, 27]]", groups=RELIEF, more=listed)
    assert not Sentries.of(game.state).alarmed
    game.do("move", "ann-1", path=[(21.5, 23)])
    assert [event.text for event in game.events("scenario.triggers") if event.text] == ["A tripwire! <b>{0}</b>"]
    game.pass_turns(2, dice=[2])
    assert on_table(game) == 1
    game.pass_turns(2, dice=[3])
    assert on_table(game) == 3


@triggers
def test_an_achievement_brings_the_dawn():
    held = aim('kind = "hold", area = "hill", points = 1')
    dawn = 'triggers = [{ when = { achieved = "aim" }, dawn = true }]\n'
    game = written(blue="[[24, 22]]", top="night = true", more=dawn + aims(held))
    game.pass_turns()
    assert game.state.vision == 24
    game.pass_turns()
    assert game.state.vision is None


@triggers
def test_the_start_seats_a_group_if_a_setting_says_so():
    seat = 'triggers = [{ when = "start", seat = { who = "ann", vehicles = "car" }, only_if = { aboard = true } }]\n'
    more = TANK.replace(', crew = "ann"', "") + seat + "settings = { aboard = { default = false } }"
    assert [written(more=more, aboard=aboard)["ann-1"].seat for aboard in (False, True)] == ["", "driver"]


@triggers
@pytest.mark.parametrize("edge", ["north", "east", "south", "west"])
def test_a_tank_and_those_on_foot_move_on_from_any_edge(edge):
    game = Scripted(f"""
        areas = {{ gate = {{ edge = "{edge}" }} }}
        vehicles = [{{ id = "car", design = "chimera", crew = "crew" }}]
        groups = [
            {{ id = "crew", side = "blue", fighter = {{}}, count = 2, enters = "gate" }},
            {{ id = "foot", side = "blue", fighter = {{}}, enters = "gate" }},
            {{ id = "rex", side = "red", fighter = {{}}, at = [[24, 24]] }},
        ]""")
    game.give(game.option("move-on", "crew-1").plan((10, 10, 0)))
    game.give(game.option("move-on", "foot-1").plan((38, 38, 0)))
    gate = Plot.of(game.state).areas["gate"]
    assert gate.holds(game["car"].pos) and len(game.state.occupants(game["car"])) == 2
    assert game["foot-1"].on_table
