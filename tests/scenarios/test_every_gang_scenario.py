"""Infiltration, tunnels and vents, and the scenario table's twists."""

import pytest

from game.core.orders import Order
from game.rules.classic.nerve import bottle
from game.scenarios.classic.twists import DOUBLED, ROOF
from tests.drivers.arena import battle, blue, box, red
from tests.drivers.classic.stage import Stage, gang, opening

WALL, WALKWAY = box("wall", 10, 30, 38, 31, tall=3), box("floor", 10, 18, 38, 22, base=3)


def deploying(blues):
    """Blue has the north zone, and is asked first."""
    stage = Stage(opening("gang-fight", blues, gang("R"), pieces=(WALL, WALKWAY)), dice=[1, 6])
    stage.do("zone:0")
    return stage


def refusal(stage, *pos):
    (option,) = stage.question.options
    return stage.question.refusal(option.order(path=(tuple(map(float, pos)),)))


@pytest.mark.rule("classic.skill.infiltration")
def test_an_infiltrator_is_placed_after_the_enemy_anywhere_unseen():
    stage = deploying(gang("B", skills=("infiltration",)))
    stage.end_phase()
    assert (stage.question.side, stage["u3"].on_table) == ("red", False)
    stage.end_phase()
    assert "could see" in refusal(stage, 24, 34, 0)
    stage.do("infiltrate", "u3", path=[(24, 29)], dice=[6, 1])
    assert (stage["u3"].pos, stage.state.turn) == ((24, 29, 0), 1)


@pytest.mark.rule("campaign.tunnels-and-vents")
@pytest.mark.parametrize(("way", "height", "wrong_height"), [("tunnels", 0, 3), ("vents", 3, 0)])
def test_up_to_three_come_out_at_the_end_of_the_first_turn(way, height, wrong_height):
    stage = deploying(gang("B", 5, territories=(way,)))
    for unit in ("u2", "u3", "u4"):
        stage.do("hold-back", unit)
    assert stage.option("hold-back", "u5").barred
    stage.do("deploy", "u4", path=[(3, 3)])
    stage.end_phase()
    stage.end_phase(dice=[6, 1])
    stage["u6"].pos = (36.0, 20.0, float(height))
    assert len(stage.state.present("blue")) == 3
    stage.end_phase()
    assert "ground" in refusal(stage, 12, 20, wrong_height)
    assert (refusal(stage, 27.1, 20, height), refusal(stage, 27, 20, height)) == ('R0 is within 8".', "")
    stage.accept()
    stage.accept()
    assert (stage.state.active, stage["u2"].pos[2], stage["u3"].pos[2]) == ("red", height, height)


def test_a_gang_with_neither_territory_holds_nobody_back():
    assert deploying(gang("B")).question.refusal(Order("hold-back", "u2"))


def under_the_roof(weapon):
    fighters = (
        blue("Ann", (2, 10), weapon, role="heavy"),
        blue("Bea", (2, 20), "lasgun"),
        red("Bob", (12, 14), "flak-armour"),
    )
    return Stage(battle(*fighters, phase="shooting", in_play=[ROOF]))


@pytest.mark.rule("campaign.roof-collapse")
def test_a_heavy_weapon_brings_the_roof_down_on_4_for_a_draw_and_strength_4_hits():
    stage = under_the_roof("lascannon")
    stage.do("fire:0.0.0", "Ann", "Bob", dice=[2, 4, 3, 3, 4, 3, 2, 1, 1, 1])
    assert [event.passed for event in stage.rolls("Dodge the rubble")] == [True, True, False]
    assert [event.needs for event in stage.rolls("To wound")] == [3]
    assert (stage["Bob"].status, stage.ending.draw) == ("down", True)


@pytest.mark.rule("campaign.roof-collapse")
@pytest.mark.parametrize(("weapon", "dice"), [("lascannon", [2, 3]), ("lasgun", [2])])
def test_the_roof_holds_on_a_3_and_ignores_small_arms(weapon, dice):
    stage = under_the_roof(weapon)
    stage.do("fire:0.0.0", "Ann", "Bob", dice=dice)
    assert not stage.state.over


@pytest.mark.rule("campaign.doubled-experience")
def test_all_experience_is_doubled():
    fighters = (
        blue("Ann", (2, 2)),
        blue("Bea", (9, 2), status="down"),
        red("Bob", (40, 40), role="leader", experience=5),
    )
    stage = Stage(battle(*fighters, phase="start", in_play=[bottle.RULE, DOUBLED]))
    stage.do("bottle-out", dice=[1, 2, 3])
    assert [stage[name].experience for name in ("Ann", "Bea", "Bob")] == [2, 4, 2 * (5 + 3 + 10)]
    assert stage.ending.order == ("red", "blue")


@pytest.mark.parametrize("scenario", ["gang-fight", "free-for-all", "rescue", "loot-and-pillage"])
def test_the_twists_are_off_unless_asked_for(scenario):
    gangs = [gang(name) for name in "ABC"[: 2 + (scenario == "free-for-all")]]
    assert not {ROOF, DOUBLED} & set(opening(scenario, *gangs).in_play)
    assert {ROOF, DOUBLED} <= set(opening(scenario, *gangs, roof_collapse=True, double_experience=True).in_play)
