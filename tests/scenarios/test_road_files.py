"""Each part of a scenario file, under the Road War rules."""

import msgspec
import pytest

from game.core.errors import BadInput
from game.gangs.finding import rig_designs
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.vehicles.legality import design_faults
from game.scenarios.checks.parts import vehicle_faults
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.objectives import score
from game.scenarios.roadwar.checks import faults
from game.storage.battles.save_format import Save, pack, unpack
from tests.drivers.roadwar.scripted import Scripted, group, script_of

FAR = group("far", "red", "at = [[46, 34]]")
HOME = group("home", "blue", "at = [[2, 34]]")


def road(*groups, seed=1, set_up=True, **keys):
    lists = "".join(f"{key} = {value}\n" for key, value in keys.items())
    return Scripted(f"groups = [{', '.join(groups)}]\n{lists}", seed, set_up)


def objective(kind, more, side="blue", id="aim"):
    return f'{{ id = "{id}", kind = "{kind}", side = "{side}", {more} }}'


def reloaded(battle):
    return unpack(msgspec.json.decode(msgspec.json.encode(pack(battle.match, 1.0)), type=Save)).game.state


def alarmed(battle):
    return Sentries.of(battle.state).alarmed


def test_four_sides_take_a_zone_each_and_activate_round_the_table():
    ids = ("rats", "raiders", "vultures", "watch")
    sides = ", ".join(f'{{ id = "{id}", deploy = "{"random" * (id == "watch")}" }}' for id in ids)
    battle = road(*(group(f"{id}-men", id, "count = 2") for id in ids), sides=f"[{sides}]")
    assert sorted(number for _, number in battle.state.zones) == [0, 1, 2, 3]
    assert battle.state.zones[-1][0] == "rats"
    order = []
    for number in (1, 1, 1, 1, 2, 2, 2, 2):
        order.append(side := battle.game.question.side)
        battle.game.answer(battle.game.question.option("face", f"{side}-men-{number}").order(facing=0.0))
    assert (tuple(order), battle.state.turn) == (ids * 2, 2)
    assert [len(event.dice) for event in battle.game.log if event.roll == "Priority"] == [4]


def test_gangs_whose_sides_start_alike_keep_all_their_fighters():
    gangs = (("rats", "anvil-choir"), ("raiders", "anvil-choir"), ("vultures", "anvil-choir"))
    sides = ", ".join(f'{{ id = "{id}", gang = "{gang}" }}' for id, gang in gangs)
    battle = road(sides=f"[{sides}]", first='"roll-off"', set_up=False)
    assert (len(battle.state.fighters), len({unit.id for unit in battle.state.units()})) == (15, 21)


def test_hold():
    battle = road(
        group("ann", "blue", "at = [[10, 10]]"),
        FAR,
        areas="{ well = { circle = [10, 10, 3] } }",
        objectives=f"""[{objective("hold", 'area = "well", turns = 2, wins = true')}]""",
    )
    battle.to_round(9)
    assert (battle.winner, battle.state.turn) == ("blue", 2)


@pytest.mark.rule("road.getting-away")
def test_a_rig_leaves_with_its_crew_by_an_edge_that_counts_and_the_battle_goes_on():
    battle = road(
        group("crew", "blue", "count = 2"),
        HOME,
        FAR,
        vehicles='[{ id = "car", design = "buggy", at = [20, 6], facing = 270, crew = "crew" }]',
        objectives=f"""[{objective("exit", 'who = "crew", edges = ["north"], points = 2, each = true')}]""",
    )
    shown = battle.preview("drive", "crew-1", to=(20, 0))
    assert "+4 points" in shown.facts[1] and not (shown.warning or shown.loss)
    battle.do("drive", "crew-1", to=(20, 0))
    assert not any(battle[unit].on_table for unit in ("car", "crew-1", "crew-2"))
    assert (battle.winner, score(battle.state, "blue")) == (None, 4)
    assert {battle.endings()[unit] for unit in ("car", "crew-1", "crew-2")} == {"Got away"}
    battle.to_round(2)
    assert reloaded(battle) == battle.state


def test_any_other_edge_stops_a_rig():
    battle = road(
        group("crew", "blue", "count = 1"),
        FAR,
        vehicles='[{ id = "car", design = "buggy", at = [20, 6], facing = 270, crew = "crew" }]',
        objectives=f"""[{objective("exit", 'who = "car", edges = ["west"], wins = true')}]""",
    )
    battle.do("drive", "crew-1", to=(20, 0))
    assert battle["car"].on_table and battle.winner is None


def test_a_fighter_carries_a_crate_off():
    battle = road(
        group("ann", "blue", "at = [[4, 10]]"),
        HOME,
        FAR,
        areas="{ dump = { circle = [3, 10, 1] } }",
        objectives=f"""[{objective("carry-off", 'tokens = 1, area = "dump", edges = ["west"], wins = true')}]""",
    )
    battle.do("pick-up", "ann-1")
    assert battle.preview("leave", "ann-1").facts == ("Leaves the table, which wins the battle",)
    battle.do("leave", "ann-1")
    assert battle.winner == "blue"


def test_keep_and_deny_count_at_the_end_and_a_side_places_the_crates():
    keep = objective("keep", 'tokens = 2, area = "dump", placed_by = "red", points = 2, each = true')
    deny = objective("deny", 'what = "aim", points = 1', "red", "guard")
    ann, areas = group("ann", "blue", "at = [[4, 10]]"), "{ dump = { circle = [8, 10, 6] } }"
    for takes, winner in ((True, "blue"), (False, "red")):
        battle = road(ann, FAR, areas=areas, objectives=f"[{keep}, {deny}]", turn_limit=1, set_up=False)
        assert battle.game.question.side == "red" and battle.preview("place-prize", to=(30, 10)).refusal
        battle.do("place-prize", to=(5.5, 10))
        battle.to_round(1)
        if takes:
            battle.do("pick-up", "ann-1")
        battle.to_round(2)
        assert battle.winner == winner


@pytest.mark.rule("road.captives")
def test_a_captive_is_cut_free_and_must_then_get_away():
    battle = road(
        group("ann", "blue", "at = [[5, 10]]"),
        group("held", "blue", "at = [[3.5, 10]]"),
        FAR,
        objectives=f"""[{objective("free", 'who = "held", edges = ["west"], wins = true')}]""",
    )
    assert "held-1" not in battle.game.question.units() and battle.endings()["held-1"] == "Still held"
    assert reloaded(battle) == battle.state
    battle.do("cut-free", "ann-1")
    battle.do("end-phase")
    battle.to_round(1, "blue")
    assert battle.winner is None
    battle.do("leave", "held-1")
    assert battle.winner == "blue"


def test_an_empty_rig_is_anyones_to_capture():
    battle = road(
        group("ann", "blue", "at = [[16, 10]]"),
        FAR,
        vehicles='[{ id = "car", design = "grey-widow", at = [20, 10], speed = 14 }]',
        objectives=f"""[{objective("capture", 'what = "car", points = 5')}]""",
    )
    assert (battle["car"].movement, score(battle.state, "blue")) == (14, 0)
    assert reloaded(battle) == battle.state
    battle.do("mount", "ann-1", "car")
    battle.game.answer(battle.game.question.default)
    assert (score(battle.state, "blue"), battle.endings()["car"]) == (5, "Taken")


def test_destroy_needs_him_out_of_action():
    def rammed(seed):
        battle = road(
            group("crew", "blue", "count = 1"),
            group("mark", "red", "at = [[17, 10]]"),
            FAR,
            seed=seed,
            vehicles='[{ id = "car", design = "gun-truck", at = [8, 10], crew = "crew" }]',
            objectives=f"""[{objective("destroy", 'what = "mark", wins = true')}]""",
        )
        battle.do("ram", "crew-1", "mark-1")
        return battle["mark-1"].status == "out", battle.winner

    assert set(map(rammed, range(1, 7))) == {(True, "blue"), (False, None)}


@pytest.mark.rule("road.reserves")
def test_reserves_drive_on_in_the_round_that_a_trigger_names_and_their_side_waits_for_them():
    battle = road(
        HOME,
        group("relief", "red", 'count = 3, enters = "gate"'),
        areas='{ gate = { edge = "east", depth = 3 } }',
        vehicles='[{ id = "lorry", design = "truck", crew = "relief" }]',
        triggers='[{ when = { turn = 3 }, arrive = { group = "relief" }, say = "Dust!" }]',
    )
    battle.idle_until(lambda: battle.game.question.topic == "arrive")
    assert (battle.state.turn, reloaded(battle)) == (3, battle.state)
    assert battle.preview("arrive", "lorry", to=(20, 10)).refusal
    battle.game.answer(battle.game.question.default)
    assert [(each.aboard, each.ready) for each in battle.state.present("red")] == [("lorry", True)] * 3
    assert battle["lorry"].facing == 180 and sum(event.text == "Dust!" for event in battle.game.log) == 1


def test_guards_stand_and_the_rest_come_so_many_a_round():
    battle = road(
        HOME,
        group("watch", "red", 'count = 5, on_guard = 2, enters = "random"'),
        triggers='[{ when = { turn = 2 }, each_turn = true, arrive = { group = "watch", count = 2 } }]',
    )
    counts = []
    for number in (1, 2, 3):
        battle.idle_until(lambda n=number: battle.state.turn == n and battle.game.question.topic == "activation")
        counts.append(len(battle.state.present("red")))
    assert counts == [2, 4, 5]


def test_dice_give_a_groups_size():
    battle = road(HOME, group("mob", "red", 'count = "D6+2"'), seed=3)
    (face,) = next(event.dice for event in battle.game.log if event.roll == "Mob")
    assert len(battle.state.present("red")) == len(battle.state.gang("red")) == face + 2 < 8


def test_a_group_that_is_a_gang_brings_its_rigs():
    battle = road(HOME, '{ id = "choir", side = "red", gang = "anvil-choir" }')
    assert [rig.on_table for rig in battle.state.rigs.values()] == [True, True]
    assert all(each.aboard for each in battle.state.present("red"))


def test_entering_an_area_raises_the_alarm_which_seats_a_crew_and_brings_the_dawn():
    battle = road(
        group("ann", "blue", "at = [[5, 10]]"),
        FAR,
        night="true",
        areas="{ yard = { rect = [7, 5, 15, 15] } }",
        vehicles='[{ id = "car", design = "bike", at = [40, 30] }]',
        triggers="""[
            { when = "alarm", seat = { who = "far", vehicles = "car" }, dawn = 2 },
            { when = { enters = "yard", side = "blue" }, alarm = true },
        ]""",
    )
    assert not alarmed(battle)
    battle.do("move", "ann-1", to=(9, 10))
    assert (alarmed(battle), battle["far-1"].aboard, battle["car"].side) == (True, "car", "red")
    battle.to_round(2)
    assert BLACKOUT in battle.state.in_play
    battle.to_round(3)
    assert BLACKOUT not in battle.state.in_play


def test_triggers_at_the_start_and_on_an_achievement():
    battle = road(
        HOME,
        FAR,
        areas="{ camp = { circle = [2, 34, 2] } }",
        objectives=f"""[{objective("hold", 'area = "camp", points = 1')}]""",
        triggers='[{ when = "start", say = "Go" }, { when = { achieved = "aim" }, say = "Held" }]',
    )
    battle.to_round(3)
    assert [(event.turn, event.text) for event in battle.game.log if event.text in ("Go", "Held")] == [
        (0, "Go"),
        (1, "Held"),
    ]


@pytest.mark.rule("road.sentries")
@pytest.mark.parametrize(("facing", "spotted"), [(180, True), (0, False)])
def test_a_sentry_spots_within_12_inches_ahead_and_only_then_acts(facing, spotted):
    sentry = group("eye", "red", f'at = [[20, 10, 0, {facing}]], sentries = "posted"')
    battle = road(group("ann", "blue", "at = [[5, 10]]"), sentry)
    assert not battle["eye-1"].ready and battle.scenario.watched_ground(battle.state).shades
    assert any("alarm" in fact for fact in battle.preview("move", "ann-1", to=(9, 10)).facts) == spotted
    battle.do("move", "ann-1", to=(9, 10))
    assert alarmed(battle) == battle["eye-1"].ready == spotted


@pytest.mark.parametrize(("x", "heard"), [(11, False), (13, True)])
def test_a_sentry_hears_an_engine_within_18_inches(x, heard):
    battle = road(
        group("crew", "blue", "count = 1"),
        group("eye", "red", 'at = [[30, 10]], sentries = "posted"'),
        vehicles='[{ id = "car", design = "buggy", at = [5, 10], crew = "crew" }]',
    )
    battle.do("drive", "crew-1", to=(x, 10))
    assert alarmed(battle) == heard


def test_a_sentry_wanders_and_a_shot_rouses_him():
    eye, mark = group("eye", "red", "at = [[40, 10]], sentries = true"), group("mark", "red", "at = [[8, 34]]")
    battle = road(HOME, eye, mark)
    assert battle["eye-1"].pos != (40, 10, 0) and not alarmed(battle)
    battle.do("fire:home-1/0:0", "home-1", "mark-1")
    assert alarmed(battle)


@pytest.mark.parametrize(
    ("bottles", "tests", "may"), [("true", 1, True), ('"by-choice"', 0, True), ("false", 0, False)]
)
def test_whether_a_side_bottles(bottles, tests, may):
    sides = f'[{{ id = "blue" }}, {{ id = "red", bottles = {bottles} }}]'
    battle = road(HOME, FAR, group("lost", "red", "at = [[40, 30]]"), sides=sides)
    battle["lost-1"].status, battle["lost-1"].on_table = "out", False
    battle.to_round(1, "red")
    assert bool(battle.game.question.option("bottle")) == may
    battle.to_round(2)
    assert sum(event.roll == "Bottle" for event in battle.game.log) == tests


def test_a_rig_with_no_room_is_refused():
    with pytest.raises(BadInput, match="room for Truck at 1, 1, where it is on top of the table's edge"):
        road(HOME, FAR, vehicles='[{ id = "car", design = "truck", at = [1, 1] }]')


def test_every_design_is_legal():
    assert {"buggy", "truck", "grey-widow"} <= rig_designs().keys()
    assert not [fault for design in rig_designs().values() for fault in design_faults(design)]


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (f"""groups = [{group("a", "red", "untrained = true")}]""", ("groups", 0, "untrained")),
        (f"""groups = [{group("a", "red", 'house = "orlock"')}]""", ("groups", 0, "house")),
        ('sides = [{ id = "a" }, { id = "b", bikers = true }]', ("sides", 1, "bikers")),
        ('vehicles = [{ id = "car", design = "buggy" }]', ("vehicles", 0, "at")),
        ('vehicles = [{ id = "car", design = "buggy", at = [9, 9], hull_points = 2 }]', ("vehicles", 0, "hull_points")),
        (f"""objectives = [{objective("free", 'who = "blue.vehicles"')}]""", ("objectives", 0, "who")),
        (f"""objectives = [{objective("capture", 'what = "red"')}]""", ("objectives", 0, "what")),
    ],
)
def test_what_cannot_apply_is_refused(text, path):
    script = script_of(text)
    assert [found for found, _ in (*faults(script), *vehicle_faults(script))] == [path]
