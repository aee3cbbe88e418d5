"""A group does what it shows."""

import math

import pygame
import pytest

from game.core.dice import ScriptedDice, SeededDice
from game.core.game import Game
from game.core.orders import Order
from game.core.space import ahead
from game.rules.classic.vehicles.boats.embarking import landings
from game.rules.roadwar.movement.room import free_spot_near
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.table.ground import ground
from game.ui.battle.groups.march import March
from game.ui.battle.groups.plan import GroupPlan
from game.ui.battle.groups.summary import summary
from tests.drivers.arena import battle, blue, box, ladder, red
from tests.drivers.classic.tank_yard import ASHE, BRULE, CHIMERA, CINDER, HAMMER, LEADER, Yard
from tests.drivers.window.hands import Hands
from tests.ui.battle.test_areas_are_promises import in_play, scattered

FAR = red("Rex", (40, 40))


def match_of(game):
    return Match(SCENARIOS[game.state.scenario], game, {side.id: HUMAN for side in game.state.sides}, 0)


def skirmish(*fighters, dice=(), **setting):
    return match_of(Game(SCENARIOS["gang-fight"].step, battle(*fighters, **setting), ScriptedDice(dice)))


def models(match):
    return {model.id: model for model in match.scenario.models(match.game.state)}


def planned(match, units, goal):
    plan = GroupPlan(match, units)
    order = match.game.question.option("move", units[0]).plan([goal])
    list(plan.move(order, match.game.preview(order), ()))
    return plan


def carry_out(match, plan):
    """Returns what the player was told."""
    told = []
    march = March(match, plan.members, told.append)
    while order := march.next_order(match.game.question):
        match.game.answer(order)
        if match.game.question.routine:
            match.game.answer(match.game.question.default)
    return told


def let_them_go(hands):
    for _ in range(40):
        hands.screen.session.skip()
        hands.step()
        if hands.screen.selection.question:
            return


def check_a_group_on(scenario, seed):
    game, leader, rng = scattered(scenario, seed)
    match, start = match_of(game), game.state.fighters[leader].pos
    near = [f.id for f in game.state.on_foot() if f.side == game.question.side] if scenario == "road-war" else []
    for friend in near[1:2]:
        if not game.question.refusal(call := Order("group", leader, friend)):
            game.answer(call)
            if game.question.topic == "group":
                game.answer(game.question.default)
    units = [leader, *(unit for unit in game.question.units() if unit != leader and game.question.option("move", unit))]
    goals = (ahead(start, rng.uniform(0, 360), rng.uniform(2, 9)) for _ in range(50))
    plan = planned(
        match,
        units,
        next(g for g in goals if not game.question.refusal(game.question.option("move", leader).plan([g]))),
    )
    before = models(match)
    assert carry_out(match, plan) == []
    assert sorted(member.unit for member in plan.members) == sorted(units)
    for member in plan.members:
        pos = models(match)[member.unit].pos
        assert pos == (member.preview.path[-1] if member.order else before[member.unit].pos)
        assert bool(member.why) != bool(member.order)
        assert member.unit == leader or not ground(game.state.terrain).on_ladder(pos)
        assert plan.members[0].hurries or getattr(game.state.fighters[member.unit], "move", "") != "run"


@pytest.mark.parametrize("scenario", ["gang-fight", "road-war"])
def test_a_group_ends_where_its_ghosts_stood(scenario):
    check_a_group_on(scenario, 1)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 22))
@pytest.mark.parametrize("scenario", ["gang-fight", "toll-bridge", "road-war"])
def test_on_more_seeds(scenario, seed):
    check_a_group_on(scenario, seed)


def test_nobody_is_sent_off_the_table_into_a_building_or_onto_a_ladder():
    terrain = [box("building", 12, 5, 16, 9, tall=3)]
    match = skirmish(blue("Ann", (10, 4)), blue("Bo", (10, 1)), blue("Cy", (10, 9)), FAR, terrain=terrain)
    ends = [member.preview.path[-1] for member in planned(match, ["Ann", "Bo", "Cy"], (13, 2, 0)).members]
    assert all(y >= 0.5 and z == 0 for _, y, z in ends) and len(ends) == 3

    terrain = [box("floor", 12, 8, 18, 14, base=3), ladder(11.4, 10)]
    match = skirmish(blue("Ann", (11, 10.1)), blue("Bo", (5, 10)), FAR, terrain=terrain)
    assert [member.preview.path[-1][2] for member in planned(match, ["Ann", "Bo"], (15, 10, 3)).members] == [3, 0]


def test_whoever_stays_is_named_and_a_follower_is_warned_of_overwatch():
    watcher = red("Rex", (30, 24), "lasgun", facing=180, overwatch=True)
    terrain = [box("wall", 15, 0, 16, 14, tall=4)]
    match = skirmish(
        blue("Ann", (10, 5)), blue("Bo", (10, 24)), blue("Cy", (5, 5), status="pinned"), watcher, terrain=terrain
    )
    plan = planned(match, ["Ann", "Bo", "Cy"], (12, 5, 0))
    stays, watched = summary(plan, models(match), plan.members[0].preview, "").warning.split("\n")
    assert stays.startswith("Cy") and "pinned" in stays.lower()
    assert watched.startswith("Bo: ") and "Rex" in watched


def test_the_rest_wait_and_the_player_is_told_when_one_is_shot():
    watcher = red("Rex", (20, 10), "lasgun", facing=180, overwatch=True, standing_order="fire")
    match = skirmish(blue("Ann", (10, 10)), blue("Bo", (8, 13)), watcher, dice=[5, 1, 1, 1])
    assert carry_out(match, planned(match, ["Ann", "Bo"], (10, 7, 0))) == ["Ann was stopped. Still waiting: Bo."]
    assert match.game.state.fighters["Bo"].pos == (8, 13, 0)


@pytest.mark.soak
def test_a_box_picks_a_group_one_undo_takes_it_back_and_it_is_picked_again_next_turn():
    hands = Hands(
        skirmish(blue("Ann", (10, 10)), blue("Bo", (10, 12)), blue("Cy", (10, 14)), blue("Di", (20, 20)), FAR)
    )
    selection, fighters = hands.screen.selection, lambda: hands.game.state.fighters
    hands.drag(hands.pixel_of((8, 8.5)), hands.screen.camera.pixel((12, 15)))
    assert (selection.unit, selection.group, hands.game.has_history) == ("Ann", ["Bo", "Cy"], False)
    for undo in (True, False):
        hands.click(hands.pixel_of((13, 10)))
        let_them_go(hands)
        assert math.dist(fighters()["Cy"].pos, (13, 14, 0)) < 0.1 and selection.group == []
        if undo:
            hands.key(pygame.K_z, ctrl=True)
            assert (fighters()["Cy"].pos, hands.game.has_history, selection.group) == ((10, 14, 0), False, ["Bo", "Cy"])
    turn = hands.game.state.turn
    while (hands.game.state.turn, hands.game.question.side) != (turn + 1, "blue"):
        hands.screen.session.answer(Order("end-phase"))
        let_them_go(hands)
    assert (selection.unit, selection.group) == ("Ann", ["Bo", "Cy"])


def test_the_pointer_sticks_at_the_end_of_a_walk_only_on_its_way_out():
    hands = Hands(skirmish(blue("Ann", (10, 10)), FAR))
    hands.pixel_of((14, 10))

    def pace_at(x):
        hands.move(hands.screen.camera.pixel((x, 10)))
        return hands.screen.pointer.preview.title

    assert [pace_at(x) for x in (13.8, 14.25, 14.7, 14.25)] == ["Walk", "Walk", "Run", "Run"]


def test_a_group_boards_driver_first_then_the_best_guns_and_the_rest_run_up():
    yard = Yard({HAMMER: (30, 24, 0)}, {}, {LEADER: (23, 24), ASHE: (24, 22), BRULE: (22.5, 26), CINDER: (15, 24)})
    yard.game.dice = ScriptedDice([3] * 4)
    hands = Hands(match_of(yard.game))
    hands.select(LEADER)
    hands.drag(hands.pixel_of((13, 19)), hands.screen.camera.pixel((25, 28)))
    hands.move(hands.pixel_of((30, 24)))
    hands.screen.session.spare_time.finish()
    shown = {member.unit: member.seat for member in hands.screen.pointer.group.plan.members}
    assert shown == {LEADER: "Driver", ASHE: "Turret", BRULE: "Demolisher", CINDER: ""}
    hands.click(hands.pixel)
    let_them_go(hands)
    fighters = hands.game.state.fighters
    assert [fighters[unit].seat for unit in shown] == ["driver", "turret", "demolisher", ""]
    assert (fighters[CINDER].move, round(fighters[CINDER].pos[0])) == ("run", 23)


def test_one_click_puts_one_fighter_in_the_best_seat():
    yard = Yard({CHIMERA: (18, 24, 0)}, {BRULE: (CHIMERA, "driver")}, {ASHE: (14, 24)})
    hands = Hands(match_of(yard.game))
    hands.select(ASHE)
    hands.click(hands.pixel_of((18, 24)))
    assert (hands.game.state.fighters[ASHE].seat, hands.game.question.topic) == ("turret", "movement")
    hands.key(pygame.K_z, ctrl=True)
    assert not hands.game.has_history


def test_a_click_on_one_who_has_just_boarded_puts_the_next_in_beside_him():
    state = in_play("toll-bridge", 1).state.copy()
    boat, pair = next(each for each in state.boats.values() if each.side == state.active), state.gang(state.active)[:2]
    for fighter in pair:
        fighter.pos = landings(state, boat, fighter)[0]
    hands = Hands(match_of(Game(SCENARIOS["toll-bridge"].step, state, SeededDice(1))))
    hands.select(pair[0].id)
    hands.click(hands.pixel_of(boat.pos))
    hands.catch_up()
    hands.select(pair[1].id)
    hands.click(hands.pixel_of(hands.screen.pointer.model(pair[0].id).pos))
    assert len(hands.game.state.crew(boat)) == 2


def test_a_boat_takes_its_rowers_first_and_names_whoever_is_left_on_the_bank():
    game = in_play("toll-bridge", 1)
    state = game.state.copy()
    boat, gang = next(each for each in state.boats.values() if each.side == state.active), state.gang(state.active)[:5]
    for fighter in gang:
        fighter.pos = landings(state, boat, fighter)[0]
    match = match_of(Game(SCENARIOS["toll-bridge"].step, state, SeededDice(1)))
    plan = GroupPlan(match, [fighter.id for fighter in gang])
    list(plan.board(boat.id))
    assert [member.seat for member in plan.members[:2]] == ["Left oar", "Right oar"]
    assert [member.why for member in plan.members] == ["", "", "", "", f"{boat.name} has no seat left."]
    assert carry_out(match, plan) == []
    assert len(match.game.state.crew(boat)) == 4


def test_a_called_group_mounts_a_rig_and_one_who_was_not_called_is_named():
    state = in_play("road-war", 1).state.copy()
    rig = max((each for each in state.rigs.values() if each.side == state.active), key=lambda r: len(r.build.seats))
    crew = [fighter for fighter in state.gang(state.active) if fighter.aboard == rig.id][:3]
    for fighter in crew:
        fighter.aboard = fighter.seat = ""
        fighter.pos = free_spot_near(state, fighter, rig.pos)
    state.group = (crew[0].id, crew[1].id)
    match = match_of(Game(SCENARIOS["road-war"].step, state, SeededDice(1)))
    plan = GroupPlan(match, [fighter.id for fighter in crew])
    list(plan.board(rig.id))
    assert plan.members[0].seat == "Driver" and plan.members[1].seat and plan.members[0].cut_short
    assert plan.members[2].why == "Only a group activation moves together."
    assert carry_out(match, plan) == []
    assert [match.game.state.fighters[fighter.id].aboard for fighter in crew] == [rig.id, rig.id, ""]
