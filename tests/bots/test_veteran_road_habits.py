"""What `veteran` does at the wheel, in small Road War positions."""

from random import Random

import pytest

from game.bots import veteran
from game.bots.position import Position
from game.core.orders import Order
from game.rules.roadwar.state import Crate
from game.rules.roadwar.vehicles.movement.ramming import Ram
from tests.bots.test_road_habits import road
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import person, vehicle


def choice(table):
    return veteran.choose(Position(table.game.question, table.state, table.game.fork, Random(0)))


@pytest.mark.parametrize(("kit", "evades"), [((), True), (("boltgun",), False)])
def test_it_evades_with_a_spare_action_unless_a_passenger_has_a_shot(kit, evades):
    crew = person("Ann", "blue", actions=1), person("Bea", "blue", (0, 0), *kit)
    pen = [
        box("wall", *corners, tall=0.3)
        for corners in ((17, 18, 23, 18.7), (17, 21.3, 23, 22), (17, 18, 17.9, 22), (22.1, 18, 23, 22))
    ]
    table = road(
        vehicle("Buggy", "blue", (20, 20), *crew),
        person("Foe", "red", (30, 20), "lasgun"),
        terrain=pen,
        acting="Ann",
        group=("Ann", "Bea"),
    )
    assert (choice(table).action == "evade") == evades


@pytest.mark.parametrize(("ready", "gets_off"), [(True, False), (False, True)])
def test_in_the_last_round_it_leaves_its_rig_for_a_crate_only_if_nobody_can_steal_it(ready, gets_off):
    thief, crate = person("Foe", "red", (12, 20), ready=ready), Crate("crate", (25.0, 24.0, 0.0))
    table = road(vehicle("Buggy", "blue", (20, 20), "Ann"), thief, loot=(crate,), turn=8)
    assert (choice(table).action == "dismount") == gets_off


def test_the_crew_shoot_before_a_pinned_driver_gets_up_and_drives():
    crew = person("Ann", "blue", status="pinned"), person("Bea", "blue", (0, 0), "lasgun")
    table = road(vehicle("Buggy", "blue", (20, 20), *crew), person("Foe", "red", (34, 20), "lasgun"))
    assert (choice(table).unit, choice(table).action) == ("Bea", "aim")


def test_a_walker_gets_out_from_in_front_of_a_rig():
    table = road(person("Ann", "blue", (28, 24)), vehicle("Van", "red", (20, 20), "Foe"))
    order = choice(table)
    assert order.action == "move"
    table.game.answer(order)
    table.game.answer(choice(table))
    assert Ram(table.state, table["Foe"]).refusal(Order("ram", "Foe", "Ann"))


def test_it_throws_smoke_between_itself_and_a_gun_that_it_cannot_answer():
    ann = person("Ann", "blue", (10, 20), "smoke-grenade", actions=1)
    order = choice(road(ann, person("Foe", "red", (28, 20), "heavy-bolter")))
    assert order.action.startswith("lob:")
    assert 10 < order.path[0][0] < 28
