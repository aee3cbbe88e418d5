"""Pinning, recovery and the medi-pack."""

import pytest

from tests.drivers.arena import HOUSE_RULES, blue, box, red
from tests.drivers.classic.yard import HIT, MISS, NO_WOUND, fire_at, without, yard

pinning = pytest.mark.rule("classic.pinning")
recovery = pytest.mark.rule("classic.recovery")
medi_pack = pytest.mark.rule("house.medi-pack")


@pinning
@recovery
def test_a_hit_that_does_not_wound_costs_the_next_turn_and_no_more():
    arena = yard(blue("Ann", (10, 15), "lasgun"), red("Rex", (20, 15)), red("Sid", (40, 40)), phase="shooting")
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[HIT, NO_WOUND])
    assert (arena.question.side, arena.question.actors) == ("red", ("Sid",))
    assert arena.events("classic.pinning")
    arena.end_phase()
    assert arena["Rex"].status == "standing"
    assert arena.events("classic.recovery")


@pinning
@pytest.mark.parametrize(("face", "status"), [(3, "standing"), (4, "pinned")])
def test_a_friend_within_2_inches_allows_an_initiative_test(face, status):
    arena = yard(blue("Ann", (10, 15), status="pinned"), blue("Bo", (13, 15)), phase="start", dice=[face])
    assert arena["Ann"].status == status
    assert ("Ann" in arena.question.actors) == (status == "standing")


@pinning
@pytest.mark.parametrize(
    "friend",
    [blue("Bo", (13.1, 15)), blue("Bo", (12, 15), role="juve"), blue("Bo", (12, 15), status="down")],
    ids=["too far", "juve", "down"],
)
def test_other_friends_allow_no_test(friend):
    assert yard(blue("Ann", (10, 15), status="pinned"), friend, phase="start")["Ann"].status == "pinned"


@pinning
def test_a_broken_friend_allows_no_test():
    fighters = blue("Ann", (10, 15), status="pinned"), blue("Bo", (12, 15), broken_on=0)
    assert yard(*fighters, phase="start", terrain=[box("wall", 20, 0, 21, 48, tall=3)])["Ann"].status == "pinned"


@pinning
def test_a_leader_needs_no_friend():
    assert (
        yard(blue("Ann", (10, 15), role="leader", status="pinned"), phase="start", dice=[4])["Ann"].status == "standing"
    )


@pinning
def test_nobody_in_hand_to_hand_is_pinned():
    fight = blue("Bo", (20, 16), foes=("Rex",)), red("Rex", (20, 15), foes=("Bo",))
    arena = yard(blue("Ann", (10, 15), "lasgun"), blue("Cy", (10, 13), "lasgun"), *fight, phase="shooting")
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[HIT, 1, NO_WOUND])
    assert arena["Rex"].status == "standing"


@pinning
def test_a_fighter_pinned_during_a_turn_does_not_get_up_at_its_end():
    arena = yard(blue("Ann", (10, 15)), red("Rex", (22, 15), "lasgun", overwatch=True))
    arena.do("move", "Ann", path=[(14, 15)])
    fire_at(arena, (12, 15), [HIT, NO_WOUND])
    arena.end_phase()
    assert (arena.state.active, arena["Ann"].status) == ("red", "pinned")


@recovery
@pytest.mark.parametrize(("face", "status"), [(1, "pinned"), (2, "down"), (5, "down"), (6, "out")])
def test_each_of_the_sides_own_down_fighters_rolls_again(face, status):
    arena = yard(blue("Ann", (10, 15), status="down"), red("Rex", (30, 15), status="down"), red("Sid", (40, 40)))
    arena.end_phase(dice=[face])
    assert (arena["Ann"].status, arena["Ann"].flesh_wounds) == (status, face == 1)
    assert [event.target for event in arena.events("classic.recovery")] == ["Ann"]


def ward(at=(11, 15), *others, in_play=HOUSE_RULES):
    doc = blue("Doc", at, "medi-pack", "laspistol")
    return yard(blue("Ann", (10, 15), status="down"), doc, *others, in_play=in_play)


@medi_pack
@pytest.mark.parametrize(
    ("dice", "status", "experience"), [([1], "pinned", 3), ([4], "pinned", 3), ([5], "down", 0), ([6, 3, 3], "out", 0)]
)
def test_a_medi_pack_recovers_on_1_to_4_and_earns_3_experience(dice, status, experience):
    arena = ward()
    arena.end_phase(dice=dice)
    assert (arena["Ann"].status, arena["Doc"].experience) == (status, experience)
    assert arena.events("house.medi-pack")


@medi_pack
def test_without_the_house_rule_it_heals_but_earns_nothing():
    arena = ward(in_play=without("house.medi-pack"))
    arena.end_phase(dice=[4])
    assert (arena["Ann"].status, arena["Doc"].experience) == ("pinned", 0)


@medi_pack
def test_it_needs_contact_which_the_bearer_may_move_into():
    apart = ward((14, 15))
    apart.end_phase(dice=[4])
    assert apart["Ann"].status == "down"
    arena = ward((14, 15))
    arena.do("assist", "Doc", "Ann")
    arena.end_phase(dice=[4])
    assert arena["Ann"].status == "pinned"


@medi_pack
def test_a_bearer_who_shoots_heals_nobody():
    arena = ward((11, 15), red("Rex", (18, 15)))
    arena.end_phase()
    arena.do(arena.question.options_for("Doc")[0].action, "Doc", "Rex", dice=[MISS - 1, 4])
    assert arena["Ann"].status == "down"


@medi_pack
def test_it_serves_one_patient_a_turn_and_never_the_bearer():
    arena = ward((11, 15), blue("Bo", (12.05, 15), "medi-pack", status="down"))
    arena.end_phase(dice=[4, 4])
    assert (arena["Ann"].status, arena["Bo"].status) == ("pinned", "down")


@medi_pack
def test_it_works_on_a_ramp():
    ramp = box("ramp", 10, 13, 16, 17, tall=3, uphill=(1.0, 0.0))
    arena = yard(blue("Ann", (13, 15, 1.5), status="down"), blue("Doc", (12, 15, 1), "medi-pack"), terrain=[ramp])
    arena.end_phase(dice=[4])
    assert arena["Ann"].status == "pinned"
