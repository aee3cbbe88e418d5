import pytest

from game.rules.classic.nerve.bottle import bottle_check
from game.rules.classic.nerve.nerve_tests import leadership_check
from game.rules.classic.vehicles.bikes.riding.jumps import landing_hit
from game.rules.classic.vehicles.bikes.riding.track import Station
from tests.drivers.arena import blue, red
from tests.drivers.classic.pack import Pack, bike
from tests.drivers.classic.skirmish import ann
from tests.drivers.classic.track_day import COMBAT, FAST, SLOW, TrackDay, biker, machine

pytestmark = pytest.mark.rule("bike.serious-damage")


def test_a_weak_frame_and_a_weak_engine_add_up():
    worn = machine(faults=("structural-damage", "engine-trouble", "engine-trouble"))
    assert (worn.toughness, worn.movement) == (4, 4)


@pytest.mark.parametrize(("face", "band", "open_bands"), [(2, SLOW, []), (1, COMBAT, [2, 3, 4])])
def test_brakes_fail_on_a_1(face, band, open_bands):
    day = TrackDay(band=COMBAT, speed=8.0, faults=("brake-failure",))
    assert [check.needs for check in day.preview(SLOW, (9, 24)).checks] == [2]
    day.ride(SLOW, (9, 24), dice=[face])
    assert (day.bike.band, day.open_bands()) == (band, open_bands)


def test_a_bike_with_no_orders_tests_its_brakes_too():
    day = TrackDay(band=COMBAT, speed=8.0, faults=("brake-failure",))
    day.end_phase(dice=[1])
    assert (day.bike.band, day.bike.pos[0]) == (COMBAT, 11)


@pytest.mark.parametrize(
    ("band", "x", "face", "goes"),
    [(COMBAT, 13, 1, False), (COMBAT, 13, 2, True), (FAST, 19, 2, False), (FAST, 19, 3, True)],
)
def test_the_fuel_pump_fails_on_a_1_or_for_two_bands_a_2(band, x, face, goes):
    day = TrackDay(band=SLOW, speed=4.0, faults=("damaged-fuel-pump",))
    day.ride(band, (x, 24), dice=[face])
    assert (day.bike.band, day.open_bands()) == ((band, []) if goes else (SLOW, [0, 1]))


def test_steering_damage_spoils_a_skid_turn():
    days = [TrackDay(band=FAST, speed=14.0, faults=faults) for faults in ((), ("steering-damage",))]
    assert [day.preview(FAST, (12, 24), (12, 31)).checks[0].needs for day in days] == [3, 2]


def test_suspension_damage_hardens_a_landing():
    drop = Station(3.0, (0, 0, 0), 0.0, "drop", size=3.0)
    assert [landing_hit(machine(faults=faults), drop).strength for faults in ((), ("suspension-damage",))] == [3, 4]


@pytest.mark.parametrize(("own", "faults", "needs"), [(7, (), 7), (7, ("survivor",), 8), (9, ("survivor",), 9)])
def test_a_survivor_gives_leadership_up_to_9(own, faults, needs):
    day = TrackDay(biker(stats={"ld": own}), faults=faults)
    assert leadership_check(day.state, day["Ann"], "Nerve").needs == needs


@pytest.mark.rule("bike.territory.underground-garage")
@pytest.mark.parametrize(("territories", "ending"), [((), "down"), (("underground-garage",), "running")])
def test_a_garage_undoes_the_first_disabling_hit(territories, ending):
    bob = red("Bob", (0, 0), territories=territories)
    arena = Pack(ann("boltgun"), bob, bike((10, 10), bob, wounds_lost=1))
    arena.fire(5, 6, 6, 1, 6, 3)
    assert (arena.bike().ending, arena.bike().wounds, arena["Bob"].territories) == (ending, ending == "running", ())


@pytest.mark.rule("bike.lord", "bike.serious-damage")
@pytest.mark.parametrize(("faults", "needs"), [((), 8), (("survivor",), 9), (("survivor",) * 2, 9)])
def test_a_lord_on_a_survivor_lends_its_bonus_and_bottles_on_it(faults, needs):
    others = [blue("Cy", (5, 28)), blue("Di", (5, 20), stats={"ld": 8})]
    day = TrackDay(biker(role="lord"), others=others, faults=faults)
    assert [leadership_check(day.state, day[name], "Nerve").needs for name in ("Cy", "Di", "Pal")] == [needs, needs, 7]
    assert bottle_check(day.state, "blue").needs == needs
