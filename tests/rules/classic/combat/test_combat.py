"""Hand-to-hand combat. Ann rolls first. A ganger has WS 3 and Initiative 3."""

import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob, fight, locked

combat = pytest.mark.rule("classic.combat")
parry = pytest.mark.rule("classic.parry")
multiple = pytest.mark.rule("classic.multiple-combat")


def hits(arena):
    return [event.target for event in arena.rolls("To wound")]


@combat
@pytest.mark.parametrize(("dice", "struck"), [((5, 2, 1, 1, 1), ["Bob"] * 3), ((3, 4, 1), ["Ann"]), ((4, 4), [])])
def test_the_higher_score_hits_by_the_margin(dice, struck):
    arena = fight(bob(0), ann(), dice=dice)
    assert arena.scores() == [("Ann", dice[0] + 3), ("Bob", dice[1] + 3)]
    assert hits(arena) == struck
    assert arena.events("classic.combat")
    assert (arena["Ann"].status, arena["Bob"].status, arena["Ann"].foes) == ("standing", "standing", ("Bob",))


@combat
@pytest.mark.parametrize(
    ("fighter", "dice"),
    [
        (ann(), 1),
        (ann("laspistol"), 2),
        (ann("club", "frag-grenades"), 2),
        (ann("club", "laspistol", "stub-gun"), 2),
        (ann("club", stats={"a": 2}), 3),
        (ann("club", "lasgun"), 1),
        (ann("club", "flamer"), 1),
        (ann("club", "heavy-stubber", stats={"ws": 4}), 1),
        (ann("laspistol", spent=(0,)), 1),
    ],
)
def test_attack_dice(fighter, dice):
    arena = fight(bob(0), fighter, dice=[3] * (dice + 1))
    assert len(arena.rolls("Attack dice")[0].dice) == dice


@combat
@pytest.mark.parametrize(
    ("fighter", "faces", "scores"),
    [
        (ann(stats={"a": 3}), (6, 6, 6), (11, 7)),
        (ann(stats={"a": 3}), (6, 1, 1), (9, 9)),
        (ann("chain"), (5, 1), (8, 9)),
        (ann(charged="direct"), (4,), (8, 7)),
        (ann(charged="direct", over_obstacle=True), (4,), (7, 7)),
        (ann(at=(2, 10, 0.5)), (4,), (8, 7)),
        (ann("heavy-stubber"), (4,), (6, 7)),
        (ann(flesh_wounds=1), (4,), (6, 7)),
    ],
    ids=["criticals", "fumbles", "chain's fumble", "charge", "obstacle", "higher", "heavy weapon", "flesh wound"],
)
def test_the_score(fighter, faces, scores):
    arena = fight(bob(0), fighter, dice=[*faces, 4, *[1] * abs(scores[0] - scores[1])])
    assert arena.scores() == [("Ann", scores[0]), ("Bob", scores[1])]


@combat
@pytest.mark.parametrize(
    ("fighter", "struck"),
    [
        (ann(stats={"i": 4}), ["Bob"]),
        (ann(stats={"i": 2}), ["Ann"]),
        (ann("carapace-armour", stats={"i": 4}), ["Ann"]),
        (ann("carapace-armour", stats={"i": 5}), []),
        (ann("massive-weapon", stats={"i": 6}), ["Ann"]),
    ],
)
def test_a_tie_is_one_hit_for_the_higher_initiative(fighter, struck):
    assert hits(fight(bob(0), fighter, dice=[4, 4, *[1] * len(struck)])) == struck


@combat
def test_two_weapons_take_turns_and_make_no_ammo_roll():
    arena = fight(bob(0), ann("bolt-pistol"), dice=[6, 2, 3, 1, 1, 1])
    assert (arena.needed("To wound"), arena.rolls("Ammo roll")) == ([3, 4, 3], [])


@combat
def test_the_stronger_weapon_may_be_used_alone():
    arena = Skirmish(*locked(bob(0), ann("bolt-pistol")), phase="movement")
    arena.do("grip", "Ann")
    assert [option.label for option in arena.question.options] == ["Bolt pistol and knife", "Bolt pistol"]
    arena.do("hold:1")
    arena.end_phase()
    arena.end_phase(dice=[5, 3, 1, 1])
    assert arena.needed("To wound") == [3, 3]


@combat
@pytest.mark.parametrize("armed", [True, False])
def test_strength_modifies_the_save(armed):
    strong = ann(stats={"s": 4}) if armed else ann(stats={"s": 4}, weapons=())
    assert fight(bob(0, "mesh-armour"), strong, dice=[4, 3, 3, 6]).needed("Armour save") == [6]


@combat
def test_both_fight_again_in_the_other_sides_turn_without_the_first_rounds_modifiers():
    arena = fight(bob(0), ann(charged="direct"), dice=[3, 4])
    arena.end_phase(dice=[4, 4])
    assert arena.scores() == [("Ann", 7), ("Bob", 7)] * 2


@combat
def test_a_charge_at_someone_who_is_then_shot_gives_no_bonus_later():
    arena = Skirmish(ann("lasgun"), *locked(bob(10), blue("Cal", (13, 11), charged="direct", over_obstacle=True)))
    arena.fire(5, 1, 4, 6)
    arena.end_phase()
    assert (arena["Cal"].charged, arena["Cal"].over_obstacle) == ("", False)


@combat
def test_down_in_single_combat_is_out():
    assert fight(bob(0), ann(), dice=[4, 3, 4, 2])["Bob"].status == "out"


@combat
def test_a_broken_fighter_has_no_weapon_skill_and_flees_even_after_winning():
    arena = fight(bob(0, broken_on=0), ann(), dice=[2, 6, 1, 3, 3], active="red")
    assert (arena.scores(), hits(arena)) == ([("Ann", 5), ("Bob", 6)], ["Ann"])
    assert (arena["Bob"].foes, len(arena.rolls("Flee"))) == ((), 1)


@combat
@pytest.mark.parametrize(("dice", "height"), [((5,), 3), ((6, 1), 0)])
def test_the_loser_tests_at_an_edge_and_a_six_always_falls(dice, height):
    roof = box("building", 5, 5, 15, 15, tall=3)
    loser = red("Bob", (14.4, 10, 3), stats={"i": 6})
    arena = fight(loser, ann(at=(13.4, 10, 3)), dice=[4, 3, 1, *dice], terrain=[roof])
    assert arena["Bob"].pos[2] == height


@parry
def test_a_sword_makes_the_foe_roll_the_best_die_again():
    arena = fight(bob(0, "club"), ann("sword", "lasgun"), dice=[4, 5, 3])
    assert (arena.question.side, arena.question.topic) == ("blue", "parry")
    arena.do("parry", dice=[2, 1])
    assert arena.scores() == [("Ann", 7), ("Bob", 6)]
    assert len(arena.events("classic.parry")) == 1


@parry
def test_a_parry_may_be_declined():
    arena = fight(bob(0), ann("sword", "lasgun"), dice=[2, 2])
    arena.do("accept")
    assert arena.scores() == [("Ann", 5), ("Bob", 5)]


@parry
def test_the_new_roll_stands_and_may_be_a_fumble():
    arena = fight(bob(0), ann("chainsword", "lasgun"), dice=[2, 6, 1, 1, 1])
    assert arena.scores() == [("Ann", 6), ("Bob", 4)]


@parry
def test_two_swords_parry_two_dice_but_no_die_twice():
    assert len(fight(bob(0, "club"), ann("sword", "sword"), dice=[3, 3, 6, 6, 3, 3]).rolls("Parry")) == 2
    assert len(fight(bob(0), ann("sword", "sword"), dice=[6, 3, 6, 6]).rolls("Parry")) == 1


@parry
def test_opposing_parries_cancel_one_for_one():
    assert not fight(bob(0, "sword"), ann("sword"), dice=[6, 2, 6, 2]).rolls("Parry")
    arena = fight(bob(0, "sword"), ann("sword", "sword"), dice=[6, 2, 6, 6, 2])
    assert [event.actor for event in arena.rolls("Parry")] == ["Ann"]


@parry
def test_a_chain_cannot_be_parried():
    assert not fight(bob(0, "chain"), ann("sword"), dice=[6, 2, 6, 2]).rolls("Parry")
    arena = fight(bob(0, "chain", "sword"), ann("sword"), dice=[6, 2, 6, 2, 6])
    assert [event.actor for event in arena.rolls("Parry")] == ["Bob"]


def cal(**more):
    return blue("Cal", (3, 11), **more)


@multiple
def test_the_larger_side_picks_the_order_and_each_later_fighter_gains():
    arena = fight(bob(0), ann(), cal(), blue("Dee", (4, 10)), active="red")
    assert (arena.question.side, arena.question.topic) == ("blue", "fight-order")
    arena.do("next:Dee", dice=[3, 3])
    arena.do("next:Ann", dice=[2, 2, 3, 2, 2, 2, 4])
    assert arena.scores() == [("Dee", 6), ("Bob", 6), ("Ann", 6), ("Bob", 6), ("Cal", 7), ("Bob", 7)]
    bonuses = [m.value for event in arena.game.log for m in event.modifiers if m.rule == "classic.multiple-combat"]
    assert bonuses == [1, 2]
    assert "+2" in arena.rolls("Attack dice")[4].basis


@multiple
def test_one_of_a_group_stays_down_while_a_friend_fights_on():
    arena = fight(bob(0), ann(), cal(), active="red")
    arena.do("next:Ann", dice=[3, 4, 4, 3, 2, 2, 3, 2, 2])
    assert (arena["Ann"].status, arena["Cal"].foes) == ("down", ("Bob",))
    (crawl,) = arena.question.options_for("Ann")
    arena.give(crawl.order(path=((2.0, 8.0, 0.0),)))
    assert arena["Bob"].foes == ("Cal",)


@multiple
def test_when_the_whole_side_is_down_all_are_out():
    arena = fight(bob(0), ann(), cal())
    arena.do("next:Ann", dice=[3, 4, 4, 3, 2, 2, 4, 4, 3])
    assert (arena["Ann"].status, arena["Cal"].status, arena.question.topic) == ("out", "out", "follow-up")


@multiple
def test_the_rest_need_not_fight_once_the_lone_fighter_is_down():
    arena = fight(bob(0), ann(), cal())
    arena.do("next:Ann", dice=[4, 3, 4, 3])
    assert (arena["Bob"].status, len(arena.scores())) == ("out", 2)
