"""Activations, movement, hazards, morale, loot and the scenario."""

from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.bots import random_player
from game.core.orders import Order
from game.play.setup import Setup, begin
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.roster.gang import Recruit, Roster
from game.rules.roadwar.state import Crate, Mine
from game.rules.roadwar.vehicles.design import RigDesign, Seat
from game.rules.roadwar.vehicles.state import new_rig
from tests.drivers.roadwar.wastes import Wastes, blue, box, red

rule = pytest.mark.rule
PRIORITY = [6, 1]  # blue wins the next round's


def refusal(wastes, action, *path):
    return wastes.game.preview(Order(action, "Ann", path=tuple((*map(float, p), 0.0)[:3] for p in path))).refusal


@rule("modern.priority")
def test_sides_alternate_and_a_tie_goes_to_the_side_without_priority():
    wastes = Wastes(
        blue("Ann", (10, 10)), blue("Bob", (10, 20)), blue("Cat", (10, 30)), red("Rex", (40, 10)), spares=False
    )
    wastes.do("move", "Ann", path=[(12, 10)])
    assert wastes.question.units() == ["Ann"]
    wastes.do("move", "Ann", path=[(14, 10)])
    wastes.do("face", "Rex", facing=90)
    wastes.do("face", "Bob", facing=90)
    assert wastes.question.units() == ["Cat"]
    wastes.end_phase([3, 3])
    assert (wastes.state.turn, wastes.question.side) == (2, "red")


@rule("modern.priority")
@pytest.mark.parametrize(("role", "called"), [("leader", ["Bob", "Cat"]), ("champion", ["Bob"])])
def test_group_activation(role, called):
    friends = [blue("Bob", (10, 13)), blue("Cat", (10, 7)), blue("Dan", (7, 10)), blue("Eve", (15, 10))]
    wastes = Wastes(blue("Ann", (10, 10), role=role), *friends)
    assert wastes.option("group", "Ann").targets == ("Bob", "Cat", "Dan")
    for name in called:
        wastes.do("group", "Ann", name)
    wastes.do("move", "Bob", path=[(12, 13)])
    wastes.do("move", "Ann", path=[(12, 10)])
    assert wastes.question.units() == ["Ann", *called[1:]]


@rule("modern.move")
@pytest.mark.parametrize(
    ("terrain", "furthest"),
    [([], 15), ([box("difficult", 11, 0, 12, 20)], 14), ([box("wall", 11, 0, 11.2, 20, tall=1.5)], 13.5)],
)
def test_how_far_a_move_goes(terrain, furthest):
    wastes = Wastes(blue("Ann", (10, 10)), terrain=terrain)
    assert not refusal(wastes, "move", (furthest, 10)) and "Too far" in refusal(wastes, "move", (furthest + 0.1, 10))
    assert wastes.option("move", "Ann").plan([(25.0, 10.0, 0.0)]).path[-1][0] == pytest.approx(furthest, abs=0.11)


@rule("modern.move")
def test_a_move_keeps_an_inch_from_enemies_who_are_not_seriously_injured():
    assert refusal(Wastes(blue("Ann", (10, 10)), red("Rex", (12.5, 11.5))), "move", (15, 10))
    assert not refusal(Wastes(blue("Ann", (10, 10)), red("Rex", (12.5, 11.5), status="down")), "move", (15, 10))


@rule("modern.move")
def test_pointing_at_an_enemy_moves_up_to_an_inch_away():
    move = Wastes(blue("Ann", (10, 10)), red("Rex", (15.2, 10))).option("move", "Ann")
    assert move.plan([(15.2, 10.0, 0.0)]).path == ((13, 10, 0),)


@rule("modern.move")
def test_take_cover_stand_up_and_crawl():
    wastes = Wastes(blue("Ann", (10, 10)))
    assert refusal(wastes, "take-cover", (13.1, 10))
    wastes.do("take-cover", "Ann", path=[(13, 10)])
    assert wastes["Ann"].status == "pinned" and refusal(wastes, "crawl", (14, 10)) == "It takes both actions."
    wastes.do("stand-up", "Ann")
    assert wastes["Ann"].status == "standing"
    wastes = Wastes(blue("Ann", (10, 10), status="down"))
    assert refusal(wastes, "crawl", (13.1, 10)) and not refusal(wastes, "crawl", (13, 10))


@rule("modern.fall")
@pytest.mark.parametrize(("height", "needs", "strength"), [(2, 4, 0), (3, 5, 3), (5.5, 6, 5), (8, 7, 7), (10, 8, 9)])
def test_a_failed_jump_is_a_fall(height, needs, strength):
    wastes = Wastes(blue("Ann", (9.5, 10, height)), terrain=[box("building", 5, 5, 10, 15, tall=height)])
    events = wastes.do("move", "Ann", path=[(10.7, 10)], dice=[3, *[1] * bool(strength)])
    assert [event.needs for event in events if event.roll == "Jump down"] == [needs]
    hits = [event.basis for event in events if event.roll == "To wound"]
    assert hits == [f"Strength {strength} against Toughness 3"] * bool(strength)
    assert (wastes["Ann"].status, wastes.question.side) == ("pinned", "red")


@rule("modern.fall")
def test_being_pinned_at_an_edge_risks_a_fall():
    wastes = Wastes(
        blue("Ann", (10, 10), "lasgun"), red("Rex", (20.4, 10, 3)), terrain=[box("building", 20, 5, 25, 15, tall=3)]
    )
    wastes.fire("Ann", "Rex", [6, 2, 1, 3, 1])
    assert wastes["Rex"].pos[2] == 0


@rule("modern.fire")
@pytest.mark.parametrize(("answer", "burning"), [("drop", False), ("stay", True)])
def test_a_burning_fighter_is_hit_runs_and_may_roll(answer, burning):
    wastes = Wastes(blue("Ann", (10, 10), burning=True))
    assert [option.action for option in wastes.question.options_for("Ann")] == ["burn"]
    wastes.do("burn", "Ann", dice=[3, 2, 3, 90])
    wastes.do(answer, dice=[4])
    assert (wastes["Ann"].pos, wastes["Ann"].burning) == ((10, 15, 0), burning)


def end_of_round(*fighters, dice, **setting):
    crowd = [blue(f"Extra {n}", (3 + 5 * n, 40)) for n in range(6)]  # too many for a bottle test to fail
    return Wastes(*fighters, *crowd, phase="end", dice=[*dice, *PRIORITY], **setting)


@rule("modern.recovery")
@pytest.mark.parametrize(("dice", "status"), [([2], "pinned"), ([5], "down"), ([6], "out"), ([6, 1], "pinned")])
def test_recovery_and_assisting_it(dice, status):
    helper = [blue("Bob", (12, 10))] * (len(dice) - 1)
    wastes = end_of_round(blue("Ann", (10, 10), status="down"), *helper, dice=dice)
    assert (wastes["Ann"].status, wastes["Ann"].flesh_wounds) == (status, status == "pinned")


@rule("modern.nerve")
def test_a_failed_nerve_test_breaks_and_a_friend_steadies():
    reds = [red("Rex", (21, 10)), red("Sid", (22, 13)), red("Tom", (22, 16))]
    wastes = Wastes(blue("Ann", (10, 10), "lasgun"), *reds)
    events = wastes.fire("Ann", "Rex", [3, 2, 4, 6, 2, 3, 3, 3])
    assert [(event.actor, event.needs) for event in events if event.roll == "Nerve"] == [("Sid", 6)]
    assert wastes["Sid"].broken and not wastes["Sid"].ready and wastes["Sid"].pos[0] > 27


@rule("modern.nerve")
@pytest.mark.parametrize(("dice", "broken"), [([3, 4], False), ([3, 3], True)])
def test_rallying(dice, broken):
    wastes = end_of_round(blue("Ann", (10, 10), broken=True), dice=dice)
    assert (wastes.question.options_for("Ann")[0].action == "run-for-cover") == broken


@rule("modern.bottle")
def test_a_bottled_gang_tests_to_stay_and_the_leader_covers_those_near():
    def gang():
        lost = blue("Dan", (5, 5), status="out", on_table=False)
        return (
            blue("Bob", (10, 22)),
            blue("Ann", (10, 10), role="leader"),
            blue("Cat", (10, 24)),
            lost,
            red("Rex", (60, 9)),
        )

    assert not Wastes(*gang(), spares=False, phase="end", dice=[3, *PRIORITY]).state.bottled
    wastes = Wastes(*gang(), spares=False, phase="end", dice=[4, *PRIORITY, 2, 3, 3, 3])
    assert [each.id for each in wastes.state.present("blue")] == ["Bob", "Ann"]


@rule("modern.loot")
def test_a_fighter_carries_one_crate_and_drops_it_when_injured():
    crates = (Crate("one", (11.5, 10.0, 0.0)), Crate("two", (10.0, 12.0, 0.0)))
    wastes = Wastes(blue("Ann", (10, 10)), red("Rex", (20, 10), "lasgun"), loot=crates)
    wastes.do("pick-up", "Ann")
    assert [crate.holder for crate in wastes.state.loot] == ["Ann", ""] and wastes.option("pick-up", "Ann").barred
    wastes.end_phase()
    wastes.fire("Rex", "Ann", [3, 2, 4, 3])
    assert wastes.state.loot[0] == Crate("one", (10, 10, 0))


def mine(kind, x):
    return (Mine("mine", (x, 10.0, 0.0), armoury().weapons[kind], "red"),)


@rule("road.mine")
@pytest.mark.parametrize(("dice", "left", "x"), [([1], 0, 15), ([3], 1, 15), ([4, 1], 0, 12.5)])
def test_coming_within_two_inches_of_a_mine(dice, left, x):
    wastes = Wastes(blue("Ann", (10, 10)), mines=mine("krak-mines", 15.0))
    wastes.do("move", "Ann", path=[(15, 10)], dice=dice)
    assert (len(wastes.state.mines), wastes["Ann"].pos[0]) == (left, x)


@pytest.mark.parametrize(
    ("kind", "dice", "statuses"),
    [
        pytest.param("frag-mines", [1, 1, 1, 1], ["pinned", "pinned"], marks=rule("road.weapon.frag-mines")),
        pytest.param("krak-mines", [2, 3, 3], ["down", "standing"], marks=rule("road.weapon.krak-mines")),
        pytest.param("melta-mines", [2, 2], ["out", "out"], marks=rule("road.weapon.melta-mines")),
    ],
)
def test_what_each_mine_does(kind, dice, statuses):
    wastes = Wastes(blue("Ann", (10, 10)), red("Rex", (17.5, 10)), mines=mine(kind, 15.0))
    wastes.do("move", "Ann", path=[(13, 10)], dice=[4, *dice])
    assert [wastes["Ann"].status, wastes["Rex"].status] == statuses


def buggy(side, x, y=10.0, **state):
    return replace(new_rig(f"{side}-{x}", side, RigDesign("Buggy", "medium")), pos=(x, y, 0.0), on_table=True, **state)


@rule("road.mine")
def test_a_vehicle_that_drives_past_a_mine_is_hit():
    driver = blue("Ann", (10, 13), aboard="blue-10.0", seat="driver")
    wastes = Wastes(driver, rigs=[buggy("blue", 10.0, 13.0)], mines=mine("krak-mines", 15.0))
    wastes.do("drive", "Ann", path=[(20, 13)], dice=[4, 4, 1])
    assert wastes["blue-10.0"].hull.wounds == 2


@rule("road.mine")
@rule("modern.trait.single-shot")
def test_a_mine_is_laid_once_and_walking_away_is_safe():
    wastes = Wastes(blue("Ann", (10, 10), "frag-mines"))
    wastes.do("mine:Ann/0", "Ann")
    wastes.do("move", "Ann", path=[(15, 10)])
    wastes.end_phase()
    wastes.end_phase(PRIORITY)
    assert len(wastes.state.mines) == 1 and wastes.option("mine:Ann/0", "Ann").barred == "None left."


def gang(*recruits, hull="medium"):
    seats = tuple(Seat(recruit.name) for recruit in recruits)
    return Roster("Gang", fighters=recruits, rigs=(RigDesign("Rig", hull, seats=seats),))


@rule("modern.gang")
def test_what_a_gang_costs_and_what_makes_it_illegal():
    boss = Recruit("Ann", "leader", ("boltgun", "axe", "stub-gun", "frag-grenade"))
    legal = gang(boss, Recruit("Bob", "ganger", skills=("mechanic",)))
    assert (legal.cost, legal.faults()) == (120 + 55 + 10 + 5 + 30 + 55 + 20 + 200, [])
    assert replace(legal, rigs=()).faults() == ["Ann has no seat.", "Bob has no seat."]
    assert "three weapons" in gang(replace(boss, kit=("lascannon", "axe", "stub-gun"))).faults()[0]
    champions = [Recruit(name, "champion", ("lascannon",)) for name in "XYZ"]
    assert gang(boss, *champions, hull="superheavy").faults() == ["The gang costs 1,720 credits, and has only 1,500."]


@rule("road.scenario")
def test_the_score_after_round_eight():
    wreck, stolen = buggy("red", 30.0), replace(buggy("blue", 50.0), side="red")
    wreck.components = (replace(wreck.hull, toughness=0), *wreck.components[1:])
    crates = tuple(Crate(name, (1.0, 1.0, 0.0), name) for name in ("Ann", "Bob"))

    def after(number):
        fighters = blue("Ann", (10, 10)), blue("Bob", (10, 20)), red("Cy", stolen.pos, aboard=stolen.id, seat="driver")
        return Wastes(
            *fighters, rigs=[wreck, stolen], loot=crates, turn=number, phase="end", dice=PRIORITY * (number < 8)
        )

    assert not after(7).state.over
    assert (after(8).state.outcome.winner, after(8).state.outcome.text) == (
        "blue",
        "Time ran out after round 8. The score was 7 to 5.",
    )


@rule("road.scenario")
def test_a_gang_left_alone_wins():
    wastes = Wastes(blue("Ann", (10, 10)), red("Rex", (11.5, 10), status="down"), spares=False)
    wastes.do("coup", "Ann", "Rex")
    assert wastes.state.outcome.winner == "blue"


@rule("road.scenario")
def test_a_whole_game_from_deployment():
    match, rng = begin(Setup("road-war", options={"blackout": True}), 1), Random(1)
    scenario, game = match.scenario, match.game
    while game.question.setup:
        game.answer(game.question.default)
    state = game.state
    assert all(each.pos[0] <= 12 for each in state.present("blue")) and all(
        each.pos[0] >= 60 for each in state.present("red")
    )
    assert [round(crate.pos[0] / 12) for crate in state.loot] == [3] * 5 and scenario.atmosphere(state).darkness == 1
    while game.question:
        game.answer(random_player.choose(SimpleNamespace(question=game.question, rng=rng)))
    assert game.state.turn <= 8
