"""The roll to wound, saves, damage and injuries."""

import pytest

from tests.drivers.arena import box, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob

to_wound = pytest.mark.rule("classic.to-wound")
save = pytest.mark.rule("classic.save")
injury = pytest.mark.rule("classic.injury")


@to_wound
@pytest.mark.parametrize(("toughness", "needs"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 6)])
@pytest.mark.parametrize("wounds", [True, False])
def test_strength_four_against_each_toughness(toughness, needs, wounds):
    arena = Skirmish(ann("boltgun"), bob(6, stats={"t": toughness}))
    arena.fire(5, *((needs, 3) if wounds else (needs - 1,)))
    assert [event.needs for event in arena.events("classic.to-wound")] == [needs]
    assert arena["Bob"].status == ("down" if wounds else "pinned")


@to_wound
def test_four_below_toughness_cannot_wound_but_pins():
    arena = Skirmish(ann("boltgun"), bob(6, stats={"t": 8}))
    arena.fire(5)
    assert arena["Bob"].status == "pinned"


@to_wound
@pytest.mark.parametrize(("dice", "status"), [((2, 3, 3), "down"), ((2, 2), "pinned"), ((3, 3), "down")])
def test_hot_shot_rolls_again_once(dice, status):
    arena = Skirmish(ann("shotgun", "hot-shot-shells"), bob(4))
    arena.fire(5, *dice, using="0.2.0")
    assert arena["Bob"].status == status


@save
@pytest.mark.parametrize(
    ("weapon", "armour", "needs"),
    [
        ("autogun", "flak", 6),
        ("autogun", "mesh", 5),
        ("autogun", "carapace", 4),
        ("lasgun", "mesh", 6),
        ("lasgun", "carapace", 5),
    ],
)
@pytest.mark.parametrize("saved", [True, False])
def test_saves(weapon, armour, needs, saved):
    arena = Skirmish(ann(weapon), bob(6, f"{armour}-armour"))
    arena.fire(5, 4, *((needs,) if saved else (needs - 1, 3)))
    assert [event.needs for event in arena.events("classic.save")] == [needs]
    assert arena["Bob"].status == ("pinned" if saved else "down")


@save
def test_a_save_past_six_is_not_rolled():
    arena = Skirmish(ann("lasgun"), bob(6, "flak-armour"))
    arena.fire(5, 4, 3)
    assert arena["Bob"].status == "down"


@save
def test_flak_is_a_point_better_against_a_template():
    arena = Skirmish(ann("shotgun"), bob(4, "flak-armour"))
    arena.fire(5, 4, 5, using="0.1.0")
    assert (arena.needed("Armour save"), arena["Bob"].status) == ([5], "pinned")


@save
def test_one_save_comes_before_the_damage():
    arena = Skirmish(ann("heavy-bolter"), bob(6, "carapace-armour"))
    arena.fire(5, 2, 6)
    assert (arena.needed("Armour save"), arena.rolls("Damage")) == ([6], [])


@injury
@pytest.mark.parametrize(("face", "status"), list(enumerate(["pinned", "down", "down", "down", "down", "out"], 1)))
def test_the_injury_table(face, status):
    arena = Skirmish(ann("lasgun"), bob(6))
    arena.fire(5, 4, face)
    victim = arena["Bob"]
    assert (victim.status, victim.on_table) == (status, status != "out")
    assert (victim.ws, victim.bs) == ((2, 2) if face == 1 else (3, 3))
    assert [event.dice for event in arena.events("classic.injury")] == [(face,)]


@injury
def test_only_the_last_wound_rolls_for_injury():
    arena = Skirmish(ann("lasgun"), bob(6, stats={"w": 2}))
    arena.fire(5, 4)
    assert (arena["Bob"].wounds_lost, arena["Bob"].status) == (1, "pinned")
    assert arena.events("classic.injury")[0].text == "Bob loses 1 wound, and has 1 left."


@injury
def test_one_roll_for_the_last_wound_and_one_for_each_beyond():
    arena = Skirmish(ann("meltagun"), bob(6, stats={"w": 2}))
    arena.fire(5, 2, 4, 1, 3, 1)
    assert (arena["Bob"].status, arena["Bob"].flesh_wounds) == ("down", 2)


@injury
def test_nothing_more_is_rolled_for_someone_who_is_out():
    arena = Skirmish(ann("lascannon"), bob(6))
    arena.fire(5, 2, 6, 6, 6)
    assert arena["Bob"].status == "out"


@injury
def test_a_flesh_wound_leaves_one_wound():
    arena = Skirmish(ann("heavy-stubber"), bob(6, stats={"w": 2}))
    arena.fire(5, 5, 3, 3, 1, 3, 2, using="0.0.1")
    assert (arena["Bob"].status, arena["Bob"].flesh_wounds) == ("down", 1)


@injury
@pytest.mark.parametrize(("stats", "status"), [({}, "out"), ({"ws": 3}, "pinned"), ({"bs": 3}, "pinned")])
def test_no_weapon_skill_and_no_ballistic_skill_is_out(stats, status):
    arena = Skirmish(ann("lasgun"), bob(6, role="juve", flesh_wounds=1, stats=stats))
    arena.fire(5, 4, 1)
    assert arena["Bob"].status == status


@injury
@pytest.mark.parametrize(("face", "after"), [(1, ("down", 1)), (4, ("down", 0)), (6, ("out", 0))])
def test_wounding_someone_who_is_down(face, after):
    arena = Skirmish(ann("lasgun"), bob(6, status="down"))
    arena.fire(5, 4, face)
    assert (arena["Bob"].status, arena["Bob"].flesh_wounds) == after


@injury
def test_someone_who_is_down_crawls_two_inches_and_rolls_again_in_recovery():
    arena = Skirmish(ann("lasgun"), bob(6))
    arena.fire(5, 4, 3)
    arena.end_phase()
    (crawl,) = arena.question.options_for("Bob")
    assert arena.game.preview(crawl.order(path=((11.2, 10.0, 0.0),))).refusal
    arena.give(crawl.order(path=((11.0, 10.0, 0.0),)))
    arena.end_phase(dice=[1])
    assert (arena["Bob"].pos[0], arena["Bob"].status, arena["Bob"].flesh_wounds) == (11, "pinned", 1)


@pytest.mark.rule("classic.fall")
@pytest.mark.parametrize(("weapon", "needs"), [("autogun", 3), ("shotgun", 2)])
def test_a_slug_makes_the_test_at_an_edge_harder(weapon, needs):
    arena = Skirmish(ann(weapon), red("Bob", (12.6, 10, 3)), terrain=[box("building", 12, 5, 20, 15, tall=3)])
    arena.fire(5, 1, 2)
    assert arena.needed("Keep footing") == [needs]
