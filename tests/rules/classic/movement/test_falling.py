"""Jumps and falls."""

import pytest

from tests.drivers.arena import HOUSE_RULES, blue, box, red
from tests.drivers.classic.yard import (
    DOWN,
    FLESH,
    HIT,
    LADDER,
    NO_WOUND,
    OUT,
    PLATFORM,
    WOUND,
    order,
    refusal,
    without,
    yard,
)

jump = pytest.mark.rule("classic.jump")
fall = pytest.mark.rule("classic.fall")
OVER_THE_GAP = [(29.5, 15, 3), (33, 15, 3)]
FAR_SIDE = box("floor", 32.5, 10, 40, 20, base=3)


def jump_down(height, dice, **state):
    arena = yard(blue("Ann", (29.5, 15, height), **state), terrain=[box("floor", 20, 10, 30, 20, base=height)])
    arena.do("jump", "Ann", path=[(30.6, 15, 0), (32, 15, 0)], dice=dice)
    assert arena.events("classic.jump")
    return arena


@jump
@fall
@pytest.mark.parametrize(("height", "needs"), [(2, 5), (3, 4), (4, 3), (6, 2)])
def test_a_fall_is_one_hit_with_a_strength_of_its_inches(height, needs):
    arena = jump_down(height, [NO_WOUND])
    assert [event.needs for event in arena.events("classic.to-wound")] == [needs]
    assert (arena["Ann"].pos, arena["Ann"].status) == ((32, 15, 0), "standing")


@jump
@fall
def test_a_fall_of_3_inches_does_one_wound_which_ends_the_move():
    arena = jump_down(3, [WOUND, FLESH])
    assert (arena["Ann"].pos, arena["Ann"].status, arena["Ann"].flesh_wounds) == ((30.6, 15, 0), "pinned", 1)


@fall
@pytest.mark.parametrize("height", [3.5, 12])
def test_a_longer_fall_does_d6_wounds(height):
    assert jump_down(height, [WOUND, 3], stats={"w": 5})["Ann"].wounds_lost == 3


@fall
def test_a_fall_of_over_12_inches_is_out_of_action_without_a_roll():
    arena = yard(blue("Ann", (29.5, 15, 12.5)), terrain=[box("floor", 20, 10, 30, 20, base=12.5)])
    leap = order(arena, "jump", "Ann", (30.6, 15, 0))
    assert arena.game.preview(leap).chance("out") == 1
    arena.give(leap)
    assert arena["Ann"].status == "out"
    assert arena.events("classic.fall")


@jump
def test_a_gap_is_cleared_by_a_d6_of_at_least_its_width():
    arena = yard(blue("Ann", (29, 15, 3)), terrain=[PLATFORM, FAR_SIDE])
    assert arena.game.preview(order(arena, "jump", "Ann", *OVER_THE_GAP)).chance("clear") * 6 == 4
    arena.do("jump", "Ann", path=OVER_THE_GAP, dice=[3])
    assert arena["Ann"].pos == (33, 15, 3)
    assert arena.events("classic.jump")[-1].passed


@jump
@fall
def test_a_short_jump_falls_into_the_gap():
    arena = yard(blue("Ann", (28, 15, 3)), terrain=[PLATFORM, FAR_SIDE])
    arena.do("jump", "Ann", path=[(33, 15, 3)], dice=[2, NO_WOUND])
    assert (arena["Ann"].pos, arena["Ann"].status) == ((31.25, 15, 0), "pinned")
    assert arena.events("classic.fall")[0].text == 'Ann falls 3".'


@jump
def test_a_jump_starts_at_the_edge_and_is_never_part_of_a_plain_move():
    arena = yard(blue("Ann", (26, 15, 3)), terrain=[PLATFORM, FAR_SIDE])
    assert refusal(arena, "jump", "Ann", (33, 15, 3))
    assert refusal(arena, "move", "Ann", *OVER_THE_GAP) == "That takes a jump."
    assert not refusal(arena, "jump", "Ann", *OVER_THE_GAP)


@jump
def test_nobody_jumps_onto_a_friend_on_purpose():
    arena = yard(blue("Ann", (29.5, 15, 3)), blue("Bo", (30.6, 15)), terrain=[PLATFORM])
    assert refusal(arena, "jump", "Ann", (30.6, 15, 0), (33, 15, 0)) == "Bo is in the way."
    assert not arena.question.refusal(arena.option("jump", "Ann").plan([(33.0, 15.0, 0.0)]))


def shot_at(pos, dice, *others, terrain=(PLATFORM,), in_play=HOUSE_RULES, gun=(38, 15, 3)):
    """Ann, at Rex's height, hits Rex with a lasgun."""
    ann = blue("Ann", gun, "lasgun", facing=180.0 if gun[0] > pos[0] else 0.0)
    arena = yard(
        ann,
        blue("Bo", (40, 30), "lasgun", facing=90.0),
        red("Rex", pos),
        *others,
        red("Sid", (40, 40)),
        terrain=[*terrain, FAR_SIDE],
        phase="shooting",
        in_play=in_play,
    )
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[HIT, *dice])
    return arena


@fall
@pytest.mark.parametrize(
    ("x", "dice", "height"),
    [
        (28.6, [NO_WOUND, 3], 3),
        (28.6, [NO_WOUND, 4, NO_WOUND], 0),
        (28.6, [WOUND, DOWN, 4, NO_WOUND], 0),
        (28.4, [NO_WOUND], 3),
        (28.6, [WOUND, OUT], 3),
    ],
)
def test_pinned_or_downed_within_an_inch_of_an_edge_falls_on_more_than_initiative(x, dice, height):
    assert shot_at((x, 15, 3), dice)["Rex"].pos[2] == height


@fall
def test_a_parapet_guards_an_edge():
    arena = shot_at((29, 15, 3), [NO_WOUND], terrain=[PLATFORM, box("wall", 29.8, 10, 30, 20, base=3, tall=0.4)])
    assert arena["Rex"].status == "pinned"
    assert not arena.events("classic.fall")


@fall
@pytest.mark.parametrize(("dice", "status"), [([3], "standing"), ([4, 4], "pinned"), ([4, 5, DOWN, 3, 3], "down")])
def test_someone_landed_on_dodges_on_initiative_or_takes_half_the_strength(dice, status):
    arena = shot_at((29.4, 15, 3), [NO_WOUND, 4, NO_WOUND, *dice], red("Tam", (30.6, 15)))
    (x, y, _), tam = arena["Rex"].pos, arena["Tam"]
    assert tam.status == status
    assert (x - 30.6) ** 2 + (y - 15) ** 2 >= 0.99


@fall
def test_someone_landed_on_at_an_edge_may_fall_in_turn():
    floors = [box("floor", 20, 10, 30, 20, base=6), box("floor", 20, 10, 31.2, 20, base=3)]
    floors.append(box("floor", 35, 10, 40, 20, base=6))
    dice = [NO_WOUND, 4, NO_WOUND, 4, NO_WOUND, 4, NO_WOUND]
    arena = shot_at((29.4, 15, 6), dice, red("Tam", (30.6, 15, 3)), terrain=floors, gun=(38, 15, 6))
    assert (arena["Rex"].pos[2], arena["Tam"].pos[2]) == (3, 0)


@fall
def test_the_loser_of_a_fight_at_an_edge_always_falls_on_a_6():
    ann, rex = blue("Ann", (28.4, 15, 3), foes=("Rex",)), red("Rex", (29.4, 15, 3), foes=("Ann",), stats={"i": 6})
    arena = yard(ann, rex, terrain=[PLATFORM])
    arena.end_phase(dice=[3, 4, NO_WOUND, 6, NO_WOUND])
    assert (arena["Rex"].pos[2], arena["Rex"].foes) == (0, ())


@pytest.mark.rule("house.ladder")
def test_a_fighter_pinned_on_a_ladder_falls_with_no_test():
    setting = {"terrain": [PLATFORM, LADDER], "gun": (10, 15, 0)}
    arena = shot_at((19.5, 15, 2), [NO_WOUND, NO_WOUND], **setting)
    assert arena["Rex"].pos == (19.5, 15, 0)
    assert arena.events("house.ladder")
    assert shot_at((19.5, 15, 2), [NO_WOUND, 3], in_play=without("house.ladder"), **setting)["Rex"].pos[2] == 2


@fall
def test_half_the_strength_is_rounded_up():
    arena = shot_at((29.4, 15, 3), [NO_WOUND, 4, NO_WOUND, 4, NO_WOUND], red("Tam", (30.6, 15)))
    assert arena.events("classic.to-wound")[-1].needs == 5
