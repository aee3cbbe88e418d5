"""Small positions, each of which shows one thing that `veteran` weighs."""

from random import Random

import numpy as np
import shapely

from game.bots import rookie, veteran
from game.bots.classic.foot.exchange import Choices, best_plan
from game.bots.classic.foot.stakes import Stakes
from game.bots.lookahead import Lookahead
from game.bots.position import Position
from game.bots.reasons import reason
from game.bots.search import VETERAN
from game.core.orders import Order
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.rules.classic.nerve import bottle
from game.rules.roadwar.state import Crate
from game.rules.roadwar.vehicles.movement.ramming import Ram
from tests.bots.test_road_habits import road
from tests.bots.test_rookie_habits import choice, moved
from tests.bots.test_tank_park_habits import LEADER, Park
from tests.drivers.arena import Arena, blue, box, red
from tests.drivers.roadwar.highway import person, vehicle

BARRICADE = box("wall", 11, 20, 11.4, 28, tall=0.8)


def position(game):
    return Position(game.question, game.state, game.fork, Random(0))


def facing_three_rifles(*friends):
    enemies = (red(name, (25, y), "lasgun") for name, y in (("Bob", 21), ("Cal", 24), ("Dan", 27)))
    arena = moved(blue("Ann", (10.4, 24), "stub-gun"), *friends, *enemies, terrain=[BARRICADE], bot=veteran.choose)
    arena.end_phase()
    return arena


def test_it_lies_low_rather_than_trade_a_pistol_shot_for_three_rifles():
    arena = facing_three_rifles(*(blue(name, (1, y), status="pinned") for name, y in (("Bea", 1), ("Cat", 47))))
    assert arena["Ann"].hidden
    assert arena.question.topic != "shooting" or choice(arena, veteran.choose).action == "end-phase"


def test_a_shot_that_is_folly_for_one_pays_for_several():
    def shooters(number):
        hold_or_fire = Choices(np.zeros(2), np.array([[0, 0.6]]), np.array([[0, 0.2]]), np.array([[0, 0.3]]))
        return sum(best_plan(dict.fromkeys(range(number), hold_or_fire)).picks.values())

    assert (shooters(1), shooters(5)) == (0, 5)


def test_it_is_in_less_of_a_hurry_once_the_enemy_is_taking_bottle_tests():
    def prudence(losing):
        gangs = (
            side(f"{side.__name__}{n}", (x, 4 + 4 * n), status="down" if side is losing and n < 2 else "standing")
            for side, x in ((blue, 4), (red, 44))
            for n in range(8)
        )
        return Stakes(Arena(*gangs, in_play=[bottle.RULE]).state, "blue", VETERAN).prudence

    assert prudence(blue) == 1 < prudence(red)


def test_its_infiltrators_line_up_with_the_gang():
    setup = Setup("gang-fight", options={"blue": "sneaky-gitz"}, players={"blue": "veteran", "red": "rookie"})
    match = begin(setup, 1)
    battle = next(match.game.state for _ in answers(match, 1) if match.game.state.turn)
    home = shapely.Polygon(battle.table.zones[dict(battle.zones)["blue"]].outline)
    assert any("infiltration" in fighter.skills for fighter in battle.present("blue"))
    assert all(shapely.contains_xy(home, *fighter.pos[:2]) for fighter in battle.present("blue"))


def test_it_comes_out_of_hiding_for_a_good_shot():
    ann = blue("Ann", (10.4, 24), "boltgun", hidden=True)
    arena = Arena(ann, red("Bob", (20, 24), "stub-gun"), terrain=[BARRICADE], phase="shooting")
    assert choice(arena, veteran.choose).target == "Bob"


def test_of_two_easy_targets_it_pins_the_one_who_could_shoot_back():
    enemies = red("Bob", (20, 22)), red("Cal", (20, 26), "heavy-stubber")
    arena = Arena(blue("Ann", (10, 24), "lasgun"), *enemies, phase="shooting")
    assert choice(arena, rookie.choose).target == "Bob"
    assert choice(arena, veteran.choose).target == "Cal"


def test_it_charges_a_fight_that_it_should_win_but_not_into_a_watchers_flamer():
    def first_order(*others):
        ann = blue("Ann", (10, 24), "sword", "chainsword", stats={"ws": 5})
        return choice(Arena(ann, red("Bob", (17, 24)), *others), veteran.choose).action

    watchers = (
        red(name, (19, y), "flamer", overwatch=True, facing=f) for name, y, f in (("Cal", 29, 240), ("Dan", 19, 120))
    )
    assert first_order() == "charge"
    assert first_order(*watchers) != "charge"


def test_futures_differ_only_where_dice_come_into_it():
    arena = Arena(blue("Ann", (10, 24), "lasgun"), red("Bob", (20, 24)), phase="shooting")
    ahead = Lookahead(position(arena.game), lambda game: True, 1)
    shot = Order("fire:0.0.0", "Ann", "Bob")
    assert {state.fighters["Bob"].status for state in ahead.futures(shot, 30)} >= {"standing", "down"}
    assert len(list(ahead.futures(Order("end-phase"), 30))) == 1
    assert arena["Bob"].status == "standing"


def test_on_foot_it_gets_out_of_the_way_of_a_ram():
    table = road(person("Ann", "blue", (30, 20)), vehicle("Buggy", "red", (20, 20), person("Foe", "red")))
    while table.game.question.side == "blue":
        table.game.answer(veteran.choose(position(table.game)))
    assert Ram(table.state, table["Foe"]).refusal(Order("ram", "Foe", "Ann"))


def test_it_parks_between_two_crates_for_its_two_passengers():
    crew = (person(name, "blue") for name in ("Ann", "Bea", "Cat"))
    crates = (Crate("north", (36.0, 16.0, 0.0)), Crate("south", (36.0, 28.0, 0.0)))
    table = road(vehicle("Buggy", "blue", (16, 22), *crew), loot=crates)
    while table.game.question.side == "blue":
        table.game.answer(veteran.choose(position(table.game)))
    rig = table["Buggy"]
    assert all(rig.shape.distance(rig.pose, crate.pos[:2]) <= 7.5 for crate in crates)


def test_the_garrison_does_not_waste_grenades_on_a_tank_that_is_as_good_as_stopped():
    park = Park(active="pdf").seat(LEADER, "hellhound", "driver").seat("survivors-1", "chimera-1", "driver")
    for number in range(1, 7):
        park.stand(f"barracks-1-{number}", 16 + 1.2 * number, 13)
    park.play(veteran.choose)
    assert {order.target for order in park.orders if order.action == "jump-on"} == {"hellhound", "chimera-1"}


def test_the_cult_holds_its_engines_for_a_crew_that_is_still_on_its_way():
    def starts(bot):
        park = Park(turn=8, alarm_clock=None).seat(LEADER, "hellhound", "driver").stand("survivors-1", 60, 46)
        return "start" in park.play(bot)

    assert starts(rookie.choose)
    assert not starts(veteran.choose)


def test_a_hint_gives_the_odds_of_the_shot():
    arena = Arena(blue("Ann", (10, 24), "lasgun"), red("Bob", (20, 24)), phase="shooting")
    # 3+ to hit, 4+ to wound, and 2+ for an injury that puts him down or out.
    told = reason(position(arena.game), choice(arena, veteran.choose))
    assert told == 'Lasgun at Bob, 9" away, in the open: 67% to hit, and 28% to put down.'


def test_a_hint_for_a_move_says_what_can_be_shot_from_there_and_who_can_shoot_back():
    arena = Arena(blue("Ann", (8, 24), "lasgun"), red("Bob", (21, 24), "lasgun"), red("Cal", (40, 40), "stub-gun"))
    told = reason(position(arena.game), Order("move", "Ann", path=((11.0, 24.0, 0.0),)))
    assert told == 'From there Ann can shoot Bob, 9" away: 28% to put down. One enemy has that spot in range and sight.'
