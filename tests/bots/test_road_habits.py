"""What `rookie` does in small Road War positions."""

from random import Random

from game.bots import rookie
from game.bots.position import Position
from game.core.dice import ScriptedDice
from game.core.game import Game
from game.rules.roadwar.state import Crate
from game.rules.roadwar.vehicles.design import Mount
from game.rules.roadwar.vehicles.lines import make_fast
from game.scenarios import SCENARIOS
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle


def road(*units, **state):
    """Blue's lookout has already acted, so the choice is about the units given."""
    made = Highway(*units, **state)
    made["Blue lookout"].ready = False
    made.game = Game(SCENARIOS[made.state.scenario].step, made.state, ScriptedDice(()))
    return made


def convoy(*units, **state):
    return road(*units, scenario="convoy", in_play=("road.convoy",), **state)


def choice(table):
    game = table.game
    return rookie.choose(Position(game.question, game.state, game.fork, Random(0)))


def play(table):
    """One answer that rolls no dice."""
    order = choice(table)
    table.game.answer(order)
    return order


def test_it_aims_and_then_shoots_the_likelier_target():
    table = road(
        person("Ann", "blue", (10, 10), "lasgun"), person("Near", "red", (22, 10)), person("Far", "red", (33, 12))
    )
    assert play(table).action == "aim"
    assert choice(table).target == "Near"


def test_it_stands_up():
    assert choice(road(person("Ann", "blue", (10, 10), status="pinned"))).action == "stand-up"


def test_it_reloads():
    table = road(person("Ann", "blue", (10, 10), "lasgun"), person("Foe", "red", (25, 10)), empty=("Ann/0",))
    assert choice(table).action == "reload:Ann/0"


def test_it_finishes_the_fallen():
    table = road(person("Ann", "blue", (10, 10)), person("Foe", "red", (11.5, 10), status="down"))
    assert choice(table).action == "coup"


def test_a_fighter_with_only_a_blade_charges():
    table = road(person("Ann", "blue", (10, 10), "fighting-knife"), person("Foe", "red", (15, 10)))
    assert choice(table).action == "charge"


def test_it_walks_to_a_crate_and_picks_it_up():
    table = road(person("Ann", "blue", (10, 10)), loot=(Crate("crate", (14.0, 10.0, 0.0)),))
    assert [play(table).action, play(table).action] == ["move", "pick-up"]


def test_whoever_holds_a_crate_takes_cover():
    table = road(
        person("Ann", "blue", (10, 13), actions=1),
        person("Foe", "red", (30, 11), "lasgun"),
        loot=(Crate("crate", (10.0, 13.0, 0.0), "Ann"),),
        terrain=[box("wall", 11, 8, 12, 12, tall=1)],
    )
    order = choice(table)
    assert order.action == "take-cover"
    assert order.path[-1][0] < 11
    assert order.path[-1][1] < 12.5


def test_a_wyrd_calls_up_the_flame_when_an_enemy_is_near():
    wyrd = person("Ann", "blue", (10, 10), powers=("scouring",))
    assert choice(road(wyrd, person("Foe", "red", (18.5, 10), "fighting-knife"))).action == "power:scouring"


def test_a_passenger_steps_off_for_a_crate_before_the_vehicle_moves():
    table = road(vehicle("Car", "blue", (10, 10), "Ann", "Bob"), loot=(Crate("crate", (11.0, 15.0, 0.0)),))
    orders = [play(table), play(table)]
    assert [(order.unit, order.action) for order in orders] == [("Bob", "dismount"), ("Bob", "pick-up")]


def test_it_rams_a_fighter_in_the_road():
    order = choice(road(vehicle("Car", "blue", (10, 10), "Ann"), person("Foe", "red", (18, 10))))
    assert (order.action, order.target) == ("ram", "Foe")


def test_a_small_vehicle_does_not_ram_a_large_one():
    heavy = vehicle("Truck", "red", (20, 10), "Foe", hull="large")
    assert choice(road(vehicle("Bike", "blue", (10, 10), "Ann", hull="small"), heavy)).action != "ram"


def test_it_hijacks_an_empty_vehicle():
    order = choice(road(person("Ann", "blue", (10, 10), "lasgun"), vehicle("Car", "red", (15, 10))))
    assert (order.action, order.target) == ("mount", "Car")


def test_a_passenger_boards_a_vehicle_that_has_only_its_driver():
    own = vehicle("Car", "blue", (10, 10), "Ann", person("Bob", "blue", (0, 0), "fighting-knife"))
    order = choice(road(own, vehicle("Van", "red", (10, 13.5), "Foe")))
    assert (order.unit, order.action) == ("Bob", "board")


def test_a_mechanic_repairs_a_dead_engine():
    mechanic = person("Bob", "blue", skills=("mechanic",))
    order = choice(road(vehicle("Car", "blue", (10, 10), "Ann", mechanic, hurt={"engine": (0, 0)})))
    assert (order.action, order.target) == ("repair", "Car/engine")


def test_it_fits_a_spare_for_a_lost_wheel():
    car = vehicle("Car", "blue", (10, 10), "Ann", "Bob", gear=("spare-tires",), hurt={"wheel-1": (0, 0)})
    order = choice(road(car))
    assert (order.action, order.target) == ("install-spare", "Car/wheel-1")


def test_the_convoy_drives_round_a_wall():
    table = convoy(vehicle("Car", "blue", (10, 20), "Ann"), terrain=[box("wall", 19, 16, 21, 24, tall=3)])
    play(table)
    play(table)
    assert table["Car"].pos[0] > 23


def test_a_raider_shoots_at_the_prizes_failing_engine():
    truck = vehicle("Truck", "blue", (20, 20), "Ann", "Bob", "Cy", hull="large", hurt={"engine": (1, 0)})
    table = convoy(truck, person("Foe", "red", (34, 20), "lasgun"), active="red")
    play(table)
    assert choice(table).target == "Truck/engine"


def test_a_raider_drags_the_prize_back():
    truck = vehicle("Truck", "blue", (30, 20), "Ann", hull="large")
    tug = vehicle("Tug", "red", (15, 20), "Foe", mounts=[Mount("harpoon-cannon")])
    table = convoy(truck, tug, active="red")
    for event in make_fast(table["Tug"], table["Tug"].build.guns[0], table["Truck"]):
        table.state.apply(event)
    assert choice(table).action == "drag"


def test_it_gets_off_to_finish_the_last_of_a_crew_who_keeps_a_rig():
    van = vehicle("Van", "red", (10, 17), person("Foe", "red", status="down"))
    table = road(vehicle("Car", "blue", (10, 10), "Ann", "Bob"), van)
    assert [play(table).action, choice(table).action] == ["dismount", "coup"]


def test_a_lone_ganger_does_not_board_a_full_crew():
    own = vehicle("Car", "blue", (10, 10), "Ann", person("Bob", "blue", (0, 0), "fighting-knife"))
    crew = (person(name, "red", (0, 0), "axe", "stub-gun") for name in ("Cy", "Di", "Ed", "Flo"))
    assert choice(road(own, vehicle("Van", "red", (10, 13.5), *crew))).action != "board"


def test_a_rig_drives_along_a_wall_that_it_is_touching():
    table = convoy(vehicle("Car", "blue", (10, 20), "Ann"), terrain=[box("wall", 4, 21.253, 16, 23, tall=3)])
    play(table)
    assert table["Car"].pos[0] > 19


def test_a_plank_that_is_down_is_not_moved_to_and_fro():
    boarder = person("Bob", "blue", (0, 0), "chainsword")
    own = vehicle("Car", "blue", (10, 10), "Ann", boarder, gear=["boarding-plank"])
    table = road(own, vehicle("Van", "red", (10, 13.5), "Foe"), vehicle("Cab", "red", (10, 6.5), "Cy"))
    assert [play(table).action, choice(table).action] == ["drop-plank", "board"]
