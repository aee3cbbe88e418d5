"""Each of Tank Park's settings has its effect. The other tests hold the defaults to the source."""

import pytest

from game.core.errors import BadInput
from game.rules.classic.vehicles.tanks.guns.gunnery import Mount, ordnance_check
from game.rules.classic.vehicles.tanks.movement.control import control_check
from game.scenarios.features.spotlight import Spotlight
from game.scenarios.plot.alarm import Sentries
from tests.drivers.classic.tank_yard import (
    ASHE,
    BRULE,
    CHIMERA,
    HAMMER,
    HOUND,
    OTHER,
    PARK,
    PASS,
    RUSS,
    Yard,
    driven,
    opening,
    overlaps,
)

DAWN = 3
SURVIVAL = [2] * 15


@pytest.mark.parametrize("count", [0, 1, 6])
def test_sentries_beyond_two_stand_by_the_fence_and_the_light_needs_one(count):
    raid = opening(sentries=count)
    assert [each.pos[2] > 0 for each in raid.present()] == [True, True, False, False, False, False][:count]
    assert (len(Sentries.of(raid).sentries), overlaps(raid)) == (count, [])
    light = Spotlight.of(raid).spotlight
    assert (light and light[:2]) == (pytest.approx((37, 33), abs=1) if count else None)


def test_the_spotlight_can_be_put_out():
    assert Spotlight.of(opening(spotlight=False)).spotlight is None


def test_a_sentry_with_more_dice_sees_further():
    yard = Yard(on_foot={ASHE: (44, 30)}, options={"spotting_range": 3}, alarm_clock=None)
    assert "18" in PARK.watched_ground(yard.state).key[0][2]
    yard.pass_turns(dice=[180, 6, 5, 5, 4, DAWN])
    assert Sentries.of(yard.state).alarmed


def test_a_keen_sentry_spots_on_a_lower_roll():
    yard = Yard(on_foot={ASHE: (54, 30)}, options={"spotting_bonus": 2}, alarm_clock=None)
    yard.pass_turns(dice=[180, 6, 6, 2, DAWN])
    assert Sentries.of(yard.state).alarmed


def test_more_troopers_can_come_out_and_faster():
    yard = Yard(reinforcements=True, options={"troopers": 18, "reinforcements": 2})
    assert len({each.name for each in yard.state.gang("pdf") if each.id.startswith("barracks")}) == 36
    yard.pass_turns(dice=[6, 5, 1, 1, 1])
    assert len(yard.state.present("pdf")) == 2 + 11 + 2


@pytest.mark.parametrize(("chance", "dice", "called"), [(0, [], 0), (3, [3], 0), (3, [4, 1], 1)])
def test_the_chance_of_special_help(chance, dice, called):
    yard = Yard(reinforcements=True, options={"specials": chance})
    yard.pass_turns(dice=[1, 1, *dice])
    assert (len(yard.state.ready("pdf")), bool(yard.rolls("Special reinforcement"))) == (called, bool(chance))


@pytest.mark.parametrize(
    ("options", "gone"),
    [
        ({"hellhammer": False}, {HAMMER}),
        ({"leman_russ": False}, {RUSS}),
        ({"hellhound": False}, {HOUND}),
        ({"chimeras": 1}, {OTHER}),
        ({"chimeras": 0}, {CHIMERA, OTHER}),
        ({"tanks": "hellhammer"}, {CHIMERA, OTHER, RUSS, HOUND}),
    ],
)
def test_each_tank_can_be_left_out(options, gone):
    assert {HAMMER, RUSS, HOUND, CHIMERA, OTHER} - opening(**options).tanks.keys() == gone


@pytest.mark.parametrize(("key", "tank"), [("driving_penalty", CHIMERA), ("hellhammer_penalty", HAMMER)])
@pytest.mark.parametrize("penalty", [0, 6])
def test_the_penalty_to_drive(key, tank, penalty):
    yard = Yard({tank: (30, 24, 0)}, {ASHE: (tank, "driver")}, options={key: penalty})
    assert sum(each.value for each in control_check(yard.state, yard[tank]).modifiers) == -penalty


@pytest.mark.parametrize("penalty", [0, 6])
def test_the_penalty_to_fire_a_big_gun(penalty):
    yard = Yard({RUSS: (45, 30, 0)}, {BRULE: (RUSS, "turret")}, options={"gunnery_penalty": penalty})
    seat = yard[RUSS].design.seat("turret")
    test = ordnance_check(yard.state, Mount(yard[RUSS], seat, seat.guns[0]), yard[BRULE])
    assert sum(each.value for each in test.modifiers) == -penalty


@pytest.mark.parametrize(("exits", "fates"), [("far", ["stolen", "lost"]), ("sides", ["lost", "stolen"])])
def test_only_the_open_edges_are_a_way_out(exits, fates):
    for pose, to, fate in zip([(30, 44, 90), (4, 24, 180)], [(30, 49), (-1, 24)], fates, strict=True):
        yard = driven(at=pose, options={"exits": exits})
        yard.drive(CHIMERA, to, dice=PASS)
        assert yard[CHIMERA].fate == fate


@pytest.mark.parametrize(
    ("options", "winner", "aim"),
    [({}, "cult", "a tank"), ({"tanks_to_win": 2}, "pdf", "2 tanks"), ({"must_steal": HAMMER}, "pdf", "Hellhammer")],
)
def test_what_counts_as_a_win(options, winner, aim):
    yard = Yard(
        {CHIMERA: (30, 44, 90), HAMMER: (20, 14, 0)}, {ASHE: (CHIMERA, "driver")}, options=options, turn_limit=2
    )
    assert aim in PARK.banner(yard.state).objective
    yard.drive(CHIMERA, (30, 49), dice=PASS)
    while not yard.state.outcome:
        yard.end_phase(dice=SURVIVAL if yard.state.active == "pdf" else [])
    assert yard.state.outcome.winner == winner


def test_a_win_that_is_out_of_reach_is_refused():
    with pytest.raises(BadInput, match="takes 2 to win, and these options leave 1"):
        opening(tanks="hellhammer", tanks_to_win=2)
