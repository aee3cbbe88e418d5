"""Skills, gear and old wounds in hand-to-hand. Bob rolls first, and Ann second."""

import pytest

from game.core.orders import Order
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import parries, stance
from game.rules.classic.combat.fights import contest
from game.rules.classic.combat.striking import blows
from tests.drivers.arena import battle, box, red
from tests.drivers.classic.every_roll import chances
from tests.drivers.classic.skirmish import ann, bob, fight, locked

pytestmark = [pytest.mark.rule("classic.skills"), pytest.mark.rule("classic.gear")]


def stances(own, *foes):
    state = battle(*locked(own, *foes))
    return stance(state, own, foes[0]), stance(state, foes[0], own)


def hand(own, *foes):
    mine, theirs = stances(own, *(foes or [bob(0)]))
    return mine.dice, mine.bonus, parries(mine, theirs)


@pytest.mark.parametrize(
    ("skill", "kit", "state", "foe", "without", "with_it"),
    [
        ("parry", "", {}, "", (1, 3, 0), (1, 3, 1)),
        ("parry", "sword", {}, "", (2, 3, 1), (2, 3, 2)),
        ("counter-attack", "sword", {}, "sword", (2, 3, 0), (3, 3, 0)),
        ("counter-attack", "sword", {}, "", (2, 3, 1), (2, 3, 1)),
        ("berserk-charge", "sword", {"charged": "direct", "stats": {"a": 2}}, "", (3, 4, 1), (5, 4, 0)),
        ("berserk-charge", "sword", {}, "", (2, 3, 1), (2, 3, 1)),
        ("body-slam", "", {"charged": "direct"}, "", (1, 4, 0), (1, 5, 0)),
        ("body-slam", "", {"charged": "indirect"}, "", (1, 3, 0), (1, 3, 0)),
    ],
)
def test_dice_score_and_parries(skill, kit, state, foe, without, with_it):
    found = [hand(ann(*kit.split(), skills=s, **state), bob(0, *foe.split())) for s in ((), (skill,))]
    assert found == [without, with_it]


def test_a_combat_master_gains_from_each_extra_foe():
    foes = bob(0), red("Cy", (2, 11)), red("Di", (2, 9))
    assert [hand(ann(skills=s), *foes)[1] for s in ((), ("combat-master",))] == [3, 5]


def test_a_bionic_leg_adds_a_die_and_a_lost_hand_takes_one():
    assert [hand(each)[0] for each in (ann("bionic-leg"), ann("club"), ann("club", injuries=("lost-hand-left",)))] == [
        2,
        2,
        1,
    ]


@pytest.mark.parametrize(
    ("fighter", "strengths"),
    [
        (ann("club"), [3, 3]),
        (ann("club", skills=("crushing-blow",)), [4, 4]),
        (ann("club", "bionic-arm"), [4, 4]),
        (ann("club", injuries=("arm-wound-right",)), [2, 3]),
        (ann("club", injuries=("arm-wound-left",)), [3, 2]),
        (ann("massive-weapon", "lasgun", injuries=("arm-wound-left",)), [4, 4]),
        (ann("power-axe", "lasgun"), [6, 6]),
        (ann("power-axe", "chainsword"), [5, 4]),
        (ann("power-fist", "lasgun"), [8, 8]),
    ],
)
def test_the_strength_of_two_blows(fighter, strengths):
    assert [hit.strength for hit in blows(stances(fighter, bob(0))[0], 2)] == strengths


def test_a_bionic_arm_wins_a_tie():
    assert fight(ann("bionic-arm"), bob(0), dice=(3, 3, 1)).needed("To wound") == [3]


def test_an_iron_jaw_is_harder_to_wound():
    found = [fight(ann(), bob(0, skills=s), dice=(3, 4, 1)).needed("To wound") for s in ((), ("iron-jaw",))]
    assert found == [[4], [5]]


@pytest.mark.parametrize(("dice", "wound_rolls"), [((4,), 0), ((3, 1), 1)])
def test_step_aside(dice, wound_rolls):
    assert len(fight(ann(), bob(0, skills=("step-aside",)), dice=(3, 4, *dice)).rolls("To wound")) == wound_rolls


def test_disarm_destroys_a_weapon_before_the_round():
    arena = fight(ann(skills=("disarm",)), bob(0, "chainsword"), dice=(4, 3, 3))
    destroyed = [arena["Bob"].weapons[slot].id for slot in arena["Bob"].destroyed_slots]
    assert (destroyed, len(arena.rolls("Attack dice")[0].dice)) == (["chainsword"], 1)
    assert fight(ann(skills=("disarm",)), bob(0, "club"), dice=(3, 3, 3, 3))["Bob"].destroyed_slots == ()


def test_a_feint_swaps_the_parry_for_a_die():
    arena = fight(ann("sword", skills=("feint",)), bob(0))
    arena.do("feint", dice=(6, 6, 2, 2))
    assert (arena.rolls("Parry"), arena["Ann"].conditions) == ([], ())


def test_a_head_butt_merges_three_hits_into_one_of_strength_5():
    arena = fight(ann(skills=("head-butt",)), bob(0), dice=(2, 5))
    arena.do("head-butt", dice=[1])
    assert arena.needed("To wound") == [2]


def test_a_kick_is_two_stronger_and_does_d3_damage():
    arena = fight(ann("bionic-leg"), bob(0, stats={"w": 4}), dice=(3, 4, 2))
    arena.do("kick", dice=(2, 3))
    assert arena["Bob"].wounds_lost == 3


def test_a_hurled_foe_strikes_a_friend_at_half_the_roll():
    arena = fight(ann(skills=("hurl-opponent",)), bob(0), beside=[red("Cy", (7, 10))], dice=(3, 4))
    arena.do("hurl", "Ann", facing=0.0, dice=(6, 1, 1, 6))
    assert (arena["Bob"].pos[0], arena["Bob"].foes, arena["Cy"].status) == (6, (), "pinned")
    assert arena.needed("To wound") == [4, 4]


def test_a_foe_is_hurled_off_a_ledge():
    pair = ann(at=(20, 10, 3), skills=("hurl-opponent",)), red("Bob", (21, 10, 3))
    arena = fight(*pair, terrain=[box("floor", 15, 5, 23, 15, base=3)], dice=(3, 4))
    arena.do("hurl", "Ann", facing=0.0, dice=(6, 1, 1))
    assert arena["Bob"].pos[2] == 0


@pytest.mark.parametrize(("face", "gets_away"), [(2, True), (3, False)])
def test_jump_back_must_beat_initiative(face, gets_away):
    arena = fight(ann(at=(10, 10), skills=("jump-back",)), bob(8))
    arena.do("leave", dice=(face,) if gets_away else (face, 3, 3))
    if gets_away:
        arena.give(arena.question.default)
    assert (arena["Ann"].foes == (), arena["Ann"].pos[0]) == (
        gets_away,
        pytest.approx(8 if gets_away else 10, abs=0.02),
    )


def test_a_leap_out_of_a_fight_comes_after_its_round():
    arena = fight(ann(at=(10, 10), skills=("leap",)), bob(8), dice=(3, 3))
    arena.do("leave", dice=[5])
    arena.do("spring", "Ann", path=[(5, 10)])
    assert (arena["Ann"].pos, arena["Bob"].foes) == ((5, 10, 0), ())


@pytest.mark.parametrize(("skills", "allowed"), [((), False), (("impetuous",), True)])
def test_the_impetuous_follow_up_4_inches(skills, allowed):
    arena = fight(ann(skills=skills), bob(0), dice=(3, 4, 4, 6))
    assert (not arena.question.refusal(Order("follow-up", "Ann", path=((6, 10, 0),)))) == allowed
    assert (arena["Bob"].felled_by, arena["Bob"].felled_in_melee) == ("Ann", True)


def test_a_power_maul_stuns():
    arena = fight(ann("power-maul", "lasgun"), bob(0), dice=(3, 4, 2, 2))
    assert (arena["Bob"].status, arena["Bob"].stunned) == ("out", True)


@pytest.mark.rule("classic.hatred")
@pytest.mark.parametrize(
    ("own", "foe"),
    [
        (ann("club", hates=("gang:Reds",)), bob(0, "sword", "lasgun")),
        (
            ann("sword", "lasgun", "bionic-arm", skills=("counter-attack",)),
            bob(0, skills=("parry",), hates=("fighter:Ann",)),
        ),
    ],
)
def test_the_odds_of_a_round_are_those_of_every_roll(own, foe):
    state = battle(*locked(own, foe))

    def a_round(now):
        a, b = now.fighters["Ann"], now.fighters["Bob"]
        return contest(stance(now, a, b), stance(now, b, a))

    found = chances(
        state, a_round, lambda _, events: events[-1].actor * (" wins " in events[-1].text), settled=lambda *_: False
    )
    assert [odds.chance for odds in round_odds(*stances(own, foe))] == [found["Ann"], found["Bob"]]
