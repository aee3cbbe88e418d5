"""Charges and close combat. Every attack die is rolled before any roll to wound."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from tests.drivers.roadwar.wastes import Wastes, blue, red

rule = pytest.mark.rule


def melee(*kit, rex=(), others=(), distance=0, ann=None, state=None):
    """Each holds only the first weapon given, or else the knife."""
    attacker = blue("Ann", (10, 10), *kit, **{"grip": (0,), **(ann or {})})
    return Wastes(attacker, red("Rex", (11 + distance, 10), *rex, **{"grip": (0,), **(state or {})}), *others)


def rolls(events, what):
    return [event for event in events if event.roll.startswith(what)]


@rule("modern.charge")
def test_a_charge_stands_a_pinned_target_up_and_has_an_extra_attack():
    wastes = melee(distance=7, state={"status": "pinned"})
    assert wastes.game.preview(Order("charge", "Ann", "Rex")).chance("reach") == Fraction(2, 3)
    events = wastes.do("charge", "Ann", "Rex", dice=[2, 1, 1, 1])
    assert [event.actor for event in rolls(events, "To hit")] == ["Ann", "Ann", "Rex"]
    assert wastes["Rex"].status == "standing"


@rule("modern.charge")
def test_a_short_charge_stops_an_inch_away():
    wastes = melee(distance=6.5)
    wastes.do("charge", "Ann", "Rex", dice=[1])
    assert wastes["Ann"].pos[0] == pytest.approx(15.5, abs=0.11) and wastes["Ann"].pos[0] <= 15.5
    assert melee(distance=8.5).option("charge", "Ann").barred


@rule("modern.charge")
def test_coup_de_grace():
    wastes = melee(distance=1, state={"status": "down"})
    wastes.do("coup", "Ann", "Rex")
    assert wastes["Rex"].status == "out"
    assert melee(distance=1.2, state={"status": "down"}).option("coup", "Ann") is None


@rule("modern.charge")
def test_retreat():
    wastes = melee()
    wastes.do("retreat", "Ann", dice=[3])
    assert wastes["Ann"].pos[0] == 10
    wastes = melee()
    events = wastes.do("retreat", "Ann", dice=[4, 4, 1, 3])
    wastes.give(wastes.question.default)
    assert [event.actor for event in rolls(events, "To hit")] == ["Rex"] and wastes["Ann"].pos[0] == 7


@rule("modern.fight")
def test_the_victor_may_finish_off_the_loser_who_makes_no_reply():
    wastes = melee()
    wastes.do("fight", "Ann", "Rex", dice=[4, 4, 3])
    assert [option.action for option in wastes.question.options] == ["coup:Rex", "step", "stay"]
    wastes.give(wastes.question.default)
    assert wastes["Rex"].status == "out"


@rule("modern.fight")
@pytest.mark.parametrize(("other", "needs"), [(blue("Bob", (12, 10)), 3), (red("Sid", (9, 10)), 5)])
def test_assists_and_interference(other, needs):
    assert melee(others=[other]).game.preview(Order("fight", "Ann", "Rex")).checks[0].needs == needs


@rule("modern.fight")
@rule("modern.trait.backstab")
@pytest.mark.parametrize(("facing", "strength", "reply"), [(0, 4, 5), (180, 3, 4)])
def test_a_knife_from_behind_and_turning_to_reply(facing, strength, reply):
    events = melee(state={"facing": facing}).do("fight", "Ann", "Rex", dice=[4, 1, 1])
    assert rolls(events, "To wound")[0].basis == f"Strength {strength} against Toughness 3"
    assert rolls(events, "To hit")[1].needs == reply


@rule("modern.fight")
@rule("modern.trait.sidearm")
def test_two_weapons_add_a_die_and_a_sidearm_takes_only_one():
    wastes = melee("stub-gun", ann={"role": "leader", "grip": ()})
    events = wastes.do("fight", "Ann", "Rex", dice=[1, 1, 1, 2, 1])
    swings = [(event.roll, event.needs) for event in rolls(events, "To hit")[:3]]
    assert swings == [("To hit: Fighting knife", 3), ("To hit: Fighting knife", 3), ("To hit: Stub gun", 3)]


@rule("modern.trait.parry")
@rule("modern.trait.power")
@pytest.mark.parametrize(
    ("mine", "theirs", "parried"),
    [
        ("axe", "sword", True),
        ("axe", "axe", False),
        ("power-sword", "sword", False),
        ("power-sword", "power-sword", True),
    ],
)
def test_a_parry_rerolls_a_hit(mine, theirs, parried):
    events = melee(mine, rex=[theirs]).do("fight", "Ann", "Rex", dice=[5, 1, 1])
    assert (not rolls(events, "To wound")) == parried


@rule("modern.trait.power")
@rule("modern.trait.rending")
@pytest.mark.parametrize(
    ("weapon", "dice", "lost"),
    [("power-sword", [6, 3], 2), ("power-sword", [5, 3, 1], 1), ("chainsword", [5, 6, 1], 2), ("sword", [5, 6, 1], 1)],
)
def test_sixes_add_damage(weapon, dice, lost):
    wastes = melee(weapon, rex=["light-carapace"], state={"stats": {"w": 5}})
    wastes.do("fight", "Ann", "Rex", dice=[*dice, 1])
    assert wastes["Rex"].wounds_lost == lost


@rule("modern.trait.disarm")
@pytest.mark.parametrize(("face", "reply"), [(6, "Fists"), (5, "Axe")])
def test_disarm(face, reply):
    events = melee("axe", rex=["axe"]).do("fight", "Ann", "Rex", dice=[face, 1, 1])
    assert rolls(events, "To hit")[1].roll == f"To hit: {reply}"


@rule("modern.trait.versatile")
@pytest.mark.parametrize(("theirs", "attackers"), [("axe", ["Ann"]), ("grab-hook", ["Ann", "Rex"])])
def test_only_a_versatile_weapon_replies_from_afar(theirs, attackers):
    events = melee("grab-hook", rex=[theirs], distance=2).do("fight", "Ann", "Rex", dice=[1] * len(attackers))
    assert [event.actor for event in rolls(events, "To hit")] == attackers
    assert melee("axe", distance=2).option("fight", "Ann") is None


@rule("modern.trait.drag")
@pytest.mark.parametrize(("dice", "x"), [([3, 1], 12), ([2], 13)])
def test_drag(dice, x):
    wastes = melee("man-catcher", distance=2)
    wastes.do("fight", "Ann", "Rex", dice=[4, 1])
    wastes.do("drag", dice=dice)
    assert wastes["Rex"].pos[0] == x


@rule("modern.fight")
def test_the_preview_gives_each_weapons_roll_to_wound():
    wastes = Wastes(blue("Ann", (10, 20), "bolt-pistol"), red("Cy", (11.02, 20)))
    shown = wastes.game.preview(Order("fight", "Ann", "Cy"))
    wounds = {check.label: check.needs for check in shown.checks if check.label.startswith("To wound")}
    assert wounds == {"To wound: Fighting knife": 4, "To wound: Bolt pistol": 3}
