import pytest

from game.core.orders import Order
from game.rules.classic.roster.profile import Profile
from game.rules.classic.vehicles.boats.state import River
from tests.drivers.arena import blue, red
from tests.drivers.classic.riverside import EAST, NORTH, STILL, WEST, Riverside, boat, hand, onlookers, spider, thrown

S1 = "spider-1"


def turn_starts(*units, dice, **setting):
    return Riverside(*units, *onlookers(), phase="start", dice=dice, **setting)


def fighting(fighter, *friends, at=(9.45, 22.48)):
    fighter.foes = (S1,)
    return (*boat(10, 24, fighter, *friends), spider(*at, foes=(fighter.id,)), *onlookers())


@pytest.mark.rule("bridge.spider-move")
def test_a_spider_is_a_wolf_spider():
    assert spider(0, 0).profile == Profile(m=6, ws=3, bs=0, s=3, t=3, w=1, i=1, a=1, ld=5)


@pytest.mark.rule("bridge.spider-move")
@pytest.mark.parametrize("active", ["blue", "red"])
@pytest.mark.parametrize(
    ("dice", "end"),
    [
        (thrown(6, EAST), (12, 24)),
        (thrown("misfire", EAST), (6, 24)),
        (thrown(10, NORTH), (6, 19.5)),
        (thrown(10, WEST), (0.5, 24)),
        (thrown(4, EAST, hit=True), (10, 24)),  # no boat to charge
    ],
)
def test_it_swims_at_the_start_of_each_players_turn_and_stays_in_the_river(active, dice, end):
    river = turn_starts(spider(6, 24), dice=dice, active=active)
    assert river[S1].pos[:2] == pytest.approx(end, abs=0.02)
    assert len(river.events("bridge.spider-move")) == 1


@pytest.mark.rule("bridge.spider-charge")
@pytest.mark.parametrize(("y", "foes"), [(21.55, ("Ann",)), (21.45, ())])
def test_it_charges_the_nearest_fighter_when_it_passes_within_an_inch(y, foes):
    river = turn_starts(*boat(10, 24, hand("Ann"), hand("Bea"), hand("Cy")), spider(5, y), dice=thrown(10, EAST))
    assert river[S1].foes == foes
    assert ("charges Ann" in river.said("bridge.spider-charge")) == bool(foes)


@pytest.mark.rule("bridge.spider-charge")
def test_it_ignores_an_empty_boat():
    river = turn_starts(*boat(10, 24), spider(5, 22), dice=thrown(10, EAST, hit=True))
    assert river[S1].pos == (15, 22, 0)


@pytest.mark.rule("bridge.spider-charge")
@pytest.mark.parametrize(("face", "foes"), [(8, ("Ann",)), (4, ())])
def test_on_a_hit_it_charges_an_occupied_boat_as_far_as_the_die(face, foes):
    river = turn_starts(*boat(14, 24, hand("Ann")), spider(4, 24), dice=thrown(face, WEST, hit=True))
    assert river[S1].foes == foes
    assert foes or river[S1].pos == (8, 24, 0)
    assert "A hit" in river.said("bridge.spider-charge")


@pytest.mark.rule("bridge.spider-charge")
@pytest.mark.parametrize(("face", "victim"), [(1, "Ann"), (2, "Tam")])
def test_it_picks_between_two_boats_at_random(face, victim):
    boats = (*boat(4, 24, hand("Ann")), *boat(18, 24, red("Tam", (0, 0)), name="other"))
    assert turn_starts(*boats, spider(10, 24), dice=[*thrown(8, hit=True), face])[S1].foes == (victim,)


@pytest.mark.rule("bridge.spider-charge")
def test_a_boat_that_passes_within_an_inch_is_charged():
    river = Riverside(*boat(6, 24, hand("Ann"), hand("Bea")), spider(9.5, 26.4), *onlookers())
    river.do("row", "boat", dice=STILL)
    order = Order("steer", "boat", path=((12.0, 24.0, 0.0),))
    assert [pin.label for pin in river.game.preview(order).pins] == ["Spider 1 charges"]
    river.give(order)
    assert river[S1].foes == ("Bea",)
    assert river["boat"].gap_to(river[S1].pos) < 0.1


@pytest.mark.rule("bridge.spider-charge")
def test_the_fight_is_fought_in_the_other_gangs_turn_with_the_charge_bonus():
    river = turn_starts(*boat(10, 24, hand("Ann"), hand("Bea")), spider(6, 22), dice=thrown(4), active="red")
    # Ann 2 + WS 3 against 2 + WS 3 + 1: one hit, which wounds, and she is out. Bea holds, and the spider turns on her.
    river.end_phase(dice=[2, 2, 4, 6, 1, 1])
    assert river["Ann"].out
    assert {event.side for event in river.events("classic.combat")} == {"red"}
    assert river[S1].foes == ("Bea",)


@pytest.mark.rule("bridge.spider-charge")
def test_the_others_may_row_but_the_spider_pursues():
    river = Riverside(*fighting(hand("Ann"), hand("Bea", s=4)))
    river.do("row", "boat", dice=STILL)
    assert river.option("steer", "boat").allowance == 4
    river.do("steer", "boat", path=[(14, 24)])
    assert river[S1].pos[:2] == pytest.approx((13.45, 22.48), abs=0.11)
    assert river[S1].foes == ("Ann",)
    assert "pursues Ann" in river.said("bridge.spider-charge")


@pytest.mark.rule("bridge.spider-charge")
def test_a_shipmate_may_join_the_fight():
    river = Riverside(*fighting(hand("Ann"), hand("Bea")))
    river.do("charge", "Bea", S1)
    assert river[S1].foes == ("Ann", "Bea")


@pytest.mark.rule("bridge.spider-eyes")
@pytest.mark.rule("bridge.experience")
def test_killing_a_spider_by_hand_earns_its_eyes_and_10_experience():
    river = Riverside(*fighting(hand("Ann")), phase="hand-to-hand", dice=[3, 4, 4, 3])  # down is dead
    assert (river[S1].out, River.of(river.state).eyes) == (True, ((S1, "Ann"),))
    assert river["Ann"].experience == 5 + 10
    assert "10 experience" in river.said("bridge.experience")
    assert "eyes" in river.said("bridge.spider-eyes")


@pytest.mark.rule("bridge.spider-move")
def test_a_spider_is_not_pinned_and_need_not_be_shot_first():
    units = blue("Ann", (10, 17), "lasgun", facing=90), spider(9, 22), red("Tam", (12, 31))
    river = Riverside(*units, *onlookers(), phase="shooting")
    assert set(river.option("fire:0.0.0", "Ann").targets) == {S1, "Tam"}
    river.do("fire:0.0.0", "Ann", S1, dice=[5, 1, *STILL])
    assert river[S1].status == "standing"


@pytest.mark.rule("bridge.spider-eyes")
def test_a_spider_that_is_shot_floats_until_someone_moves_within_an_inch():
    units = blue("Ann", (10, 15), "lasgun", facing=90), spider(10, 20.4), spider(12, 21, 2)
    river = Riverside(*units, *onlookers(), phase="shooting")
    river.do("fire:0.0.0", "Ann", S1, dice=[5, 4, 3, *STILL])  # the other takes no nerve test
    assert (river[S1].out, river[S1].pos, River.of(river.state).eyes) == (True, (10, 20.4, 0), ())
    assert river["Ann"].experience == 5
    river.end_phase(dice=STILL)
    river.do("move", "Ann", path=[(10, 18.45)])
    assert River.of(river.state).eyes == ((S1, "Ann"),)
    assert "Ann cuts out" in river.said("bridge.spider-eyes")


@pytest.mark.rule("bridge.spider-eyes")
@pytest.mark.parametrize(("x", "eyes"), [(13.1, 1), (12.9, 0)])
def test_a_boat_collects_eyes_within_an_inch_of_its_side(x, eyes):
    dead = spider(16, 24, status="out")
    dead.on_table = False
    river = Riverside(*boat(10, 24, hand("Ann"), hand("Bea")), dead, *onlookers(), crossing={"carcasses": (S1,)})
    river.do("row", "boat", dice=STILL)
    river.do("steer", "boat", path=[(x, 24)])
    assert len(River.of(river.state).eyes) == eyes


@pytest.mark.rule("bridge.experience")
def test_a_hired_gun_takes_the_eyes_but_no_experience():
    scum = hand("Ann", earns_experience=False)
    river = Riverside(*fighting(scum), phase="hand-to-hand", dice=[3, 4, 4, 3])
    assert (River.of(river.state).eyes, river["Ann"].experience) == (((S1, "Ann"),), 0)
