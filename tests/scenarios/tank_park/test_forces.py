import math
from collections import Counter

import pytest

from game.rules.classic.state import Cloud
from game.scenarios.features.spotlight import Spotlight
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from tests.drivers.classic.tank_yard import ASHE, CARVER, DUNN, HAMMER, LEADER, PARK, Yard, opening, overlaps

forces = pytest.mark.rule("tank.forces")
reserves = pytest.mark.rule("tank.reserves")
barracks = pytest.mark.rule("tank.barracks")
special = pytest.mark.rule("tank.special-reinforcement")


def kit(fighter):
    return " ".join(sorted(item.id for item in (*fighter.weapons, *fighter.gear) if item.id != "knife"))


@forces
@pytest.mark.parametrize(("survivors", "dice"), [(4, [2, 5]), (0, []), (10, [6] * 6)])
def test_the_cult(survivors, dice):
    yard = Yard(raid=opening(survivors=survivors, prisoners_freed=len(dice)), dice=dice)
    ready = yard.state.ready("cult")
    assert Counter((f.role, kit(f)) for f in ready if f.house == "cultist") == Counter(
        {
            ("leader", "autopistol club"): 1,
            ("ganger", "autopistol club"): survivors,
            ("leader", "club shotgun"): 1,
            ("ganger", "autogun"): 8,
            ("heavy", "heavy-stubber"): 1,
        }
    )
    prisoners = [f for f in ready if f.house == "prisoner"]
    assert len(prisoners) == sum(dice)
    assert all(f.role == "ganger" and {w.kind for w in f.weapons} <= {"pistol", "melee"} for f in prisoners)
    assert (yard.question.side, [face for each in yard.events("tank.forces") for face in each.dice]) == ("cult", dice)


@forces
@pytest.mark.rule("classic.kit.garrison-armour")
def test_the_garrison_and_the_table():
    raid = opening()
    garrison = raid.gang("pdf")
    assert [(f.id, f.pos[2] > 0) for f in raid.present()] == [("sentries-1", True), ("sentries-2", True)]
    assert [kit(f) for f in garrison if not f.id.startswith(("specials", "pilot"))] == ["krak-grenades lasgun"] * 20
    assert {(f.armour.save, f.armour.template_save) for f in garrison} == {(5, 5)}
    tanks = sorted(tank.design.id for tank in raid.intact_tanks())
    assert tanks == ["chimera", "chimera", "hellhammer", "hellhound", "leman-russ"]
    assert (Spotlight.of(raid).spotlight[:2], overlaps(raid)) == (
        pytest.approx(raid.fighters["sentries-1"].pos[:2], abs=1),
        [],
    )


@forces
def test_starting_aboard():
    yard = Yard(raid=opening(start="aboard"), dice=[1, 1, *[3] * 8])
    raid = yard.state
    assert (len(raid.occupants(yard[HAMMER])), raid.in_seat(yard[HAMMER], "driver").id) == (7, LEADER)
    assert (raid.ready("cult"), Sentries.of(raid).alarmed) == ([], False)
    assert not any(yard.barred("start", tank.id) for tank in raid.intact_tanks())


@reserves
def test_the_cult_moves_on_from_the_edge_outside_the_fence_when_it_likes():
    yard = Yard(raid=opening(), dice=[1, 1])
    assert yard.preview("move-on", ASHE, path=[(30, 0.51)]).refusal
    assert yard.preview("move-on", ASHE, path=[(30, 47.49), (30, 40.4)]).refusal  # the base would be over 8" in
    assert yard.preview("move-on", ASHE, path=[(30, 47.49), (30, 44.5)]).title == "Walk"
    assert yard.preview("move-on", ASHE, path=[(30, 47.49), (30, 44.4)]).title == "Run"
    yard.do("move-on", ASHE, path=[(30, 47.49), (30, 40.5)])
    assert (yard[ASHE].pos, yard[ASHE].move) == ((30, 40.5, 0), "run")
    yard.pass_turns(dice=[270, 1, 1] * 3)
    assert (yard.state.turn, yard.barred("move-on", LEADER)) == (2, "")
    assert yard.events("tank.reserves")


@reserves
@pytest.mark.parametrize(("pos", "may"), [((30, 42), True), ((5, 24), True), ((71.49, 20), True), ((30, 2), False)])
def test_a_cultist_leaves_for_good_by_any_edge_but_the_barracks(pos, may):
    yard = Yard(on_foot={ASHE: pos})
    if may:
        yard.do("leave", ASHE)
        yard.pass_turns(2)
    assert yard.option("leave", ASHE) is None
    assert (yard[ASHE].away, yard.option("move-on", ASHE)) == ("left" if may else "", None)


@barracks
def test_d6_troopers_leave_each_barracks_each_turn_until_it_is_empty():
    yard = Yard(reinforcements=True, on_foot={ASHE: (14, 14)})
    yard.pass_turns(dice=[6, 2, 1])
    assert (len(yard.state.present("pdf")), overlaps(yard.state)) == (2 + 8, [])
    assert (yard.barred("move", CARVER), bool(yard.barred("charge", CARVER))) == ("", True)
    yard.pass_turns(2, dice=[6, 1, 1])
    assert (len(yard.state.present("pdf")), yard.barred("charge", CARVER)) == (2 + 9 + 3, "")
    yard.pass_turns(2, dice=[1, 1])
    assert len(yard.rolls("Reinforcements")) == len([e for e in yard.events("tank.barracks") if e.dice]) == 5


@barracks
def test_a_troopers_first_move_is_measured_from_the_door():
    yard = Yard(reinforcements=True, on_foot={ASHE: (40, 40)})
    door = Plot.of(yard.state).areas["door-1"].door
    yard.pass_turns(dice=[2, 1, 1])
    out = math.dist(yard[DUNN].pos, door)
    assert out >= 1
    walks = [yard.option("move", unit).paces()[0].allowance for unit in (CARVER, DUNN)]
    assert walks == [3, pytest.approx(3 - out, abs=0.001)]
    yard.pass_turns(2, dice=[1, 1, 1])
    assert yard.option("move", DUNN).paces()[0].allowance == 4


@barracks
@pytest.mark.parametrize(
    ("setting", "dice"),
    [
        ({"turn": 1, "clock": 1}, []),
        ({"alarm_clock": None}, [360, 1, 1] * 2),
        ({"alarm_clock": None}, [180, 6, 6, 6, 1]),
    ],
    ids=["turn 1", "no alarm", "alarm this turn"],
)
def test_nobody_comes_too_early(setting, dice):
    yard = Yard(reinforcements=True, on_foot={ASHE: (54, 30)}, **setting)
    yard.pass_turns(dice=dice)
    assert len(yard.state.present("pdf")) == 2


def called(dice, **more):
    yard = Yard(reinforcements=True, **more)
    yard.pass_turns(dice=[1, 1, *dice])
    return yard


@special
@pytest.mark.parametrize(
    ("dice", "leadership", "carries"),
    [
        ([1], 7, "flamer krak-grenades"),
        ([2], 7, "frag-grenades grenade-launcher krak-grenades"),
        ([3], 7, "krak-grenades laspistol medi-pack"),
        ([4], 8, "krak-grenades laspistol sword"),
        ([5], 8, "bolt-pistol chainsword krak-grenades"),
        ([6, 4], 9, "krak-grenades plasma-pistol power-sword"),
    ],
)
def test_the_chart(dice, leadership, carries):
    yard = called([6, *dice])
    (fighter,) = yard.state.ready("pdf")
    assert (fighter.profile.ld, kit(fighter)) == (leadership, carries)
    assert yard.preview("move-on", fighter.id, path=[(30, 47.49)]).refusal
    yard.do("move-on", fighter.id, path=[(30, 0.51), (30, 4)])
    assert yard[fighter.id].pos == (30, 4, 0)
    assert yard.events("tank.special-reinforcement")


@pytest.mark.rule("classic.kit.power-sword")
def test_the_lieutenants_power_sword():
    sword = opening().fighters["specials-6"].weapons[2]
    assert (sword.modes[0].strength, sword.modes[0].save, sword.traits) == (5, -3, ("parry",))


@special
def test_a_six_and_a_five_bring_the_sentinel():
    yard = called([6, 6, 5])
    yard.give(yard.option("move-on", "pilot-1").plan((30.0, 0.0, 0.0)))
    assert (yard["sentinel"].pos, yard["pilot-1"].aboard) == ((30, 1.2, 0), "sentinel")
    assert not yard.barred("drive", "sentinel")
    yard.give(yard.option("drive", "sentinel").plan([(30.0, 20.0, 0.0)]))
    assert yard["sentinel"].pos[1] + 1.2 == pytest.approx(6, abs=0.01)  # its front has come 6" from the edge


@special
def test_it_takes_a_six_and_each_comes_once():
    assert called([5]).state.ready("pdf") == []
    assert [f.id for f in called([6, 1, 1, 3], states={"specials-1": {"away": "left"}}).state.ready("pdf")] == [
        "specials-3"
    ]
    all_gone = {unit: {"away": "left"} for unit in ("pilot-1", *(f"specials-{number}" for number in range(1, 7)))}
    assert called([], states=all_gone).events("tank.special-reinforcement") == []


def test_a_guest_gangs_smoke_is_shown():
    raid = Yard(clouds=(Cloud("smoke", (15.0, 20.0, 0.0), 2.0, "cult"),)).state
    assert [token.pos for token in PARK.atmosphere(raid).tokens] == [(15, 20, 0)]
