import pytest

from game.scenarios.plot.state import Plot
from tests.drivers.classic.tank_yard import (
    ASHE,
    BRULE,
    CARVER,
    CHIMERA,
    CULTISTS,
    FAIL,
    HAMMER,
    HOUND,
    LEADER,
    LOOKOUT,
    OTHER,
    PARK,
    PASS,
    RUSS,
    Yard,
    driven,
    mud,
    opening,
    overlaps,
)

steal = pytest.mark.rule("tank.steal")
victory = pytest.mark.rule("tank.victory")
experience = pytest.mark.rule("tank.experience")
SURVIVAL = [2] * 15  # a die for each of the cult


@steal
@pytest.mark.parametrize(
    ("pose", "to", "fate"),
    [
        ((30, 44, 90), (30, 49), "stolen"),
        ((30, 47.99, 90), (30, 49), "stolen"),
        ((4, 24, 180), (-1, 24), "stolen"),
        ((68, 20, 0), (73, 20), "stolen"),
        ((30, 4, 270), (30, -1), "lost"),
        ((30, 44, 90), (30, 47.9), ""),
    ],
)
def test_its_centre_must_cross_an_edge_other_than_the_barracks(pose, to, fate):
    yard = driven(at=pose, inside={BRULE: (CHIMERA, "turret")})
    shown = yard.preview("drive", CHIMERA, path=[to])
    assert (bool(shown.facts), bool(shown.loss)) == (fate == "stolen", fate == "lost")
    yard.drive(CHIMERA, to, dice=PASS)
    assert (yard[CHIMERA].fate, yard[BRULE].away, len(yard.events("tank.steal"))) == (fate, fate and "left", bool(fate))
    assert yard[ASHE].experience == (fate == "stolen")


@steal
def test_a_tank_that_runs_off_out_of_control_is_stolen_and_its_rider_drops_off():
    yard = driven(at=(30, 46, 90), inside={CARVER: (CHIMERA, "top")})
    yard.drive(CHIMERA, (30, 47), dice=[*FAIL, 6, 3, 3])
    rider = yard[CARVER]
    assert (yard[CHIMERA].fate, rider.status, rider.aboard, rider.pos[2]) == ("stolen", "pinned", "", 0)
    assert rider.pos[1] <= 47.5
    assert overlaps(yard.state) == []


@steal
def test_troopers_never_drive_off():
    yard = driven(driver=CARVER, at=(30, 44, 90))
    yard.drive(CHIMERA, (30, 52))
    assert (yard[CHIMERA].intact, yard[CHIMERA].pos[1] < 48) == (True, True)


@victory
@pytest.mark.parametrize(
    ("stolen", "winner", "margin"),
    [
        ([], "pdf", "No tank"),
        ([CHIMERA], "cult", "A narrow"),
        ([CHIMERA, OTHER, RUSS], "cult", "A solid"),
        ([HAMMER], "cult", "A major"),
    ],
)
def test_bottling_out_keeps_only_what_is_already_stolen(stolen, winner, margin):
    yard = driven(HOUND, states={tank: {"fate": "stolen"} for tank in stolen})
    yard.do("bottle-out", dice=SURVIVAL)
    assert (yard.state.outcome.winner, yard.state.outcome.text.startswith(margin)) == (winner, True)
    assert {tank for tank, count in PARK.tallies(yard.state)["stolen"].items() if count} == set(stolen)
    assert yard.events("tank.victory")


@victory
def test_nobody_takes_bottle_tests_and_the_garrison_cannot_give_up():
    yard = Yard(states={unit: {"status": "out", "away": ""} for unit in CULTISTS[:14]})
    yard.pass_turns()
    assert yard.option("bottle-out") is None
    yard.pass_turns()
    assert (yard.question.topic, yard.events("classic.bottle")) == ("movement", [])


@victory
def test_it_ends_when_the_whole_cult_is_down_out_or_gone():
    out = {unit: {"status": "out", "away": ""} for unit in CULTISTS[2:14]}
    states = out | {LEADER: {"away": "left"}, LOOKOUT: {"status": "down"}}
    yard = driven(at=(30, 44, 90), states=states)
    yard.drive(CHIMERA, (30, 49), dice=[*PASS, *SURVIVAL])
    assert yard.state.outcome.winner == "cult"


@victory
def test_the_cult_may_wait_in_reserve_but_three_empty_turns_in_a_row_end_it():
    yard = Yard(raid=opening(prisoners_freed=0))
    for count in (1, 2):
        shown = yard.preview("end-phase")
        assert not shown.warning and f"turn {count} of the 3" in shown.notes[0]
        yard.pass_turns(dice=[270, 1, 1] * 3)
    assert (yard.state.turn, yard.state.outcome) == (3, None)
    assert "ends the battle" in yard.preview("end-phase").warning
    yard.end_phase(dice=SURVIVAL)
    assert yard.state.outcome.winner == "pdf"


@victory
def test_a_turn_with_someone_on_the_table_starts_the_count_again():
    yard = Yard(empty_turns={"cult": 2})
    yard.pass_turns()
    assert (Plot.of(yard.state).empty_turns["cult"], yard.state.outcome) == (0, None)
    assert "ends the battle" not in driven(on_foot={LOOKOUT: None}).preview("end-phase").warning


@victory
def test_it_ends_when_no_tank_can_ever_move():
    yard = driven(HOUND, terrain=[mud(25, 26)])
    yard.drive(HOUND, (30, 24), dice=[*PASS, 1, *SURVIVAL])
    assert yard.state.outcome.winner == "pdf"
    assert not driven(HOUND, states={HOUND: {"immobilised": "fence"}}).state.over


@experience
@pytest.mark.parametrize("steals", [True, False])
def test_survivors_the_leader_and_the_thief(steals):
    yard = driven(at=(30, 44, 90))
    yard.drive(CHIMERA, (30, 49 if steals else 45), dice=PASS)
    yard.do("bottle-out", dice=[4, 3, *SURVIVAL[2:]])
    earned = [yard[unit].experience for unit in (LEADER, ASHE, "elders-1", "prisoners-1", "sentries-1")]
    assert earned == ([14, 4, 2, 0, 0] if steals else [4, 3, 2, 0, 0])
    assert len(yard.events("tank.experience")) == (17 if steals else 15)


@experience
def test_five_for_a_wounding_hit():
    yard = Yard(on_foot={"gunmen-1": (52, 30)}, phase="shooting")
    gun = next(option for option in yard.question.options_for("gunmen-1") if option.weapon == "autogun")
    yard.do(gun.action, "gunmen-1", "sentries-1", dice=[5, 6, 1, 6])
    assert yard["gunmen-1"].experience == 5


@pytest.mark.rule("tank.carry-over")
def test_shells_and_damage_are_written_down():
    worn = {"hull_lost": 1, "shells": (("turret/battle-cannon", 5),), "destroyed": ("hull/heavy-bolter",)}
    states = {RUSS: worn | {"spent": ("left/heavy-bolter",)}, HOUND: {"hull_lost": 2}}
    yard = driven(RUSS, at=(30, 44, 90), states=states)
    yard.drive(RUSS, (30, 49), dice=PASS)
    yard.do("bottle-out", dice=SURVIVAL)
    (record,) = PARK.spoils(yard.state)
    assert (record.design, record.hull_points, record.shells) == ("leman-russ", 2, {"turret/battle-cannon": 5})
    assert (record.destroyed_guns, record.empty_guns) == (("hull/heavy-bolter",), ("left/heavy-bolter",))
    russ, hellhound = (event.text for event in yard.events("tank.carry-over"))
    assert "2 of 3 hull points, 5 shots for the battle cannon" in russ
    assert "1 of 3 hull points" in hellhound
