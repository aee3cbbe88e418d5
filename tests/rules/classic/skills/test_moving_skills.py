"""Skills, gear and drugs that change moving, hiding, falling and tests."""

import pytest

from game.core.orders import Order
from game.rules.classic.nerve import bottle
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.yard import PLATFORM, refusal, yard

pytestmark = [pytest.mark.rule("classic.skills"), pytest.mark.rule("classic.gear")]
WALL = box("wall", 12, 0, 12.3, 40, tall=1.0)


def ann(*kit, at=(10, 10), **more):
    return blue("Ann", at, *kit, **more)


def test_a_sprinter_runs_three_moves():
    assert [bool(refusal(yard(ann(skills=s)), "move", "Ann", (22, 10))) for s in ((), ("sprint",))] == [True, False]


def test_a_leap_adds_a_d6_over_a_wall_once_a_turn():
    arena = yard(ann(at=(7, 10), skills=("leap",)), terrain=[WALL])
    arena.do("move", "Ann", path=[(11, 10)])
    arena.do("leap", "Ann", dice=[3])
    assert refusal(arena, "land", "Ann", (14.5, 10))
    arena.do("land", "Ann", path=[(14, 10)])
    assert (arena["Ann"].pos, arena["Ann"].move, bool(arena.option("leap", "Ann").barred)) == (
        (14, 10, 0),
        "walk",
        True,
    )


def test_a_leap_completes_a_charge():
    arena = yard(ann(skills=("leap",)), red("Bob", (20.5, 10)))
    arena.do("charge", "Ann", "Bob")
    arena.do("leap", "Ann", dice=[2])
    arena.give(arena.option("land", "Ann").plan(arena["Bob"].pos))
    assert (arena["Ann"].foes, arena["Ann"].charged) == (("Bob",), "direct")


@pytest.mark.parametrize(("skill", "state"), [("dive", {"move": "run"}), ("ambush", {"gave_up_turn": True})])
def test_hiding_that_only_a_skill_allows(skill, state):
    arenas = [yard(ann(at=(11.4, 10), skills=s, **state), red("Bob", (30, 10)), terrain=[WALL]) for s in ((), (skill,))]
    assert [bool(arena.option("hide", "Ann").barred) for arena in arenas] == [True, False]


@pytest.mark.parametrize(("skills", "hidden"), [((), False), (("ambush",), True)])
def test_an_ambusher_stays_hidden_on_overwatch(skills, hidden):
    arena = yard(ann("lasgun", at=(11.4, 10), skills=skills, hidden=True), red("Bob", (30, 10)), terrain=[WALL])
    arena.do("overwatch", "Ann", facing=0.0)
    assert (arena["Ann"].overwatch, arena["Ann"].hidden) == (True, hidden)


@pytest.mark.parametrize(("kit", "spots_at"), [((), 3), (("infra-goggles",), 6), (("bio-scanner", "infra-goggles"), 9)])
def test_spotting_distance(kit, spots_at):
    arenas = [yard(ann(at=(11.4, 10)), red("Bob", (12.3 + spots_at + n, 10), *kit), terrain=[WALL]) for n in (0, 0.2)]
    assert [bool(arena.option("hide", "Ann").barred) for arena in arenas] == [True, False]


@pytest.mark.parametrize(
    ("kit", "skills", "needed"), [((), (), [4]), ((), ("catfall",), [6]), (("grav-chute",), (), [])]
)
def test_a_jump_of_three_inches(kit, skills, needed):
    arena = yard(ann(*kit, at=(20.5, 15, 3), skills=skills), terrain=[PLATFORM])
    events = arena.do("jump", "Ann", path=[(19.4, 15, 0)], dice=[1] * len(needed))
    assert ([event.needs for event in events if event.roll], arena["Ann"].pos[2]) == (needed, 0)


@pytest.mark.parametrize(("move", "dice", "height"), [("", (), 3), ("walk", (1,), 0)])
def test_a_harness_holds_someone_who_stood_still(move, dice, height):
    bob = red("Bob", (20.5, 15, 3), "clip-harness", move=move)
    arena = yard(ann("lasgun", at=(10, 15)), bob, terrain=[PLATFORM], phase="shooting")
    arena.do("fire:0.0.0", "Ann", "Bob", dice=(5, 1, 6, *dice))
    assert (arena["Bob"].pos[2], "dangling" in arena["Bob"].conditions) == (height, bool(height))


@pytest.mark.parametrize(("face", "dangles"), [(3, False), (4, True)])
def test_climbing_back_takes_an_initiative_test(face, dangles):
    arena = yard(ann(conditions=("dangling",)), phase="start", dice=[face])
    assert bool(arena.option("move", "Ann").barred) == dangles


def test_a_grapnel_reaches_a_platform_in_two_turns():
    arena = yard(ann("grapnel", at=(10, 15)), terrain=[PLATFORM], phase="shooting")
    arena.do("grapnel", "Ann", path=[(20.6, 15, 3)], dice=[4])
    arena.end_phase()
    arena.do("winch", "Ann")
    assert (arena["Ann"].pos, arena["Ann"].move) == ((20.6, 15, 3), "walk")


@pytest.mark.parametrize(
    ("kit", "skills", "dice", "status"),
    [
        ((), (), [5], "pinned"),
        ((), ("nerves-of-steel",), [5, 4], "standing"),
        (("skull-chip",), (), [5, 4], "standing"),
    ],
)
def test_a_failed_pinning_test_is_rolled_again(kit, skills, dice, status):
    arena = yard(ann(*kit, role="leader", skills=skills, status="pinned"), phase="start", dice=dice)
    assert arena["Ann"].status == status


@pytest.mark.parametrize(("skills", "dice", "bottled"), [((), (6, 6), ("blue",)), (("iron-will",), (6, 6, 2, 2), ())])
def test_iron_will_rolls_a_bottle_test_again(skills, dice, bottled):
    gang = ann(role="leader", skills=skills, earns_experience=False), blue("Cy", (5, 5), status="down")
    arena = yard(*gang, phase="start", in_play=[bottle.RULE])
    arena.do("test", dice=(*dice, *[1] * 3 * len(bottled)))
    assert arena.state.bottled == bottled


@pytest.mark.parametrize(
    ("drug", "dice", "m_ws_bs_t_i"),
    [
        ("spur", (1,), (4, 3, 3, 3, 3)),
        ("spur", (3, 2), (6, 3, 3, 3, 5)),
        ("spur", (4,), (7, 3, 3, 2, 6)),
        ("spur", (6, 1, 4), (5, 7, 4, 3, 7)),
        ("slaught", (2,), (4, 5, 3, 3, 5)),
        ("kalma", (), (4, 3, 3, 3, 1)),
    ],
)
def test_what_a_dose_does(drug, dice, m_ws_bs_t_i):
    arena = yard(ann(drug))
    arena.do(f"take:{drug}", "Ann", dice=dice)
    profile = arena["Ann"].profile
    assert ((profile.m, profile.ws, profile.bs, profile.t, profile.i), arena["Ann"].used_up) == (m_ws_bs_t_i, (drug,))
    assert arena.question.refusal(Order(f"take:{drug}", "Ann"))


@pytest.mark.parametrize(
    ("drug", "dose", "duration", "status", "initiative", "addicted"),
    [
        ("slaught", (2,), (4, 5), "standing", 5, False),
        ("slaught", (2,), (5, 5), "pinned", 3, False),
        ("slaught", (2,), (1, 1), "standing", 5, True),
        ("spur", (3, 2), (5, 5), "standing", 3, False),
        ("spur", (6, 1, 4), (5, 5), "down", 3, False),
    ],
)
def test_a_drug_wears_off_over_12(drug, dose, duration, status, initiative, addicted):
    arena = yard(ann(drug))
    arena.do(f"take:{drug}", "Ann", dice=dose)
    arena.end_phase(duration)
    assert (arena["Ann"].status, arena["Ann"].initiative, arena["Ann"].addicted) == (status, initiative, addicted)


@pytest.mark.parametrize(("duration", "status"), [((2, 2), "pinned"), ((6, 6), "out")])
def test_kalma_gets_a_fighter_up_until_it_wears_off(duration, status):
    arena = yard(ann("kalma", status="down"))
    arena.do("take:kalma", "Ann")
    arena.end_phase((3, *duration))
    assert arena["Ann"].status == status
