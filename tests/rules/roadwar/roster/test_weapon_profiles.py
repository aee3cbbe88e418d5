"""Each weapon's numbers as the sources print them, and its previewed odds against every roll of the real procedure."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.play.odds.road_shot import chances, find_attack
from game.rules.roadwar.roster.armoury import armoury
from game.rules.rulebook import rulebook
from tests.drivers.roadwar.every_roll import FINAL, shown_and_walked
from tests.drivers.roadwar.wastes import Wastes, blue, red

# Range (or the multiple of Strength), accuracy, S, AP, D, ammo, cost and traits.
ASH_WASTES = """
road.weapon.rockatansky-special-sawn-off-shotgun 4/8 2/0 4 0 1 6 15 plentiful scattershot sidearm
road.weapon.blunderbuss 8/12 3/-1 3 0 1 6 10 plentiful scattershot
road.weapon.wasteland-crossbow 8/24 1/-1 4 0 1 2 10 plentiful silent
road.weapon.wasteland-crossbow-explosive-bolt 8/24 0/-1 5 -1 2 6 20 knockback limited
road.weapon.wasteland-crossbow-incendiary-bolt 8/24 0/-1 4 0 1 6 15 blaze limited
road.weapon.wasteland-crossbow-pistol 4/12 1/-1 4 0 1 2 5 plentiful silent sidearm
road.weapon.wasteland-crossbow-pistol-explosive-bolt 4/12 0/-1 5 -1 2 6 20 knockback limited
road.weapon.wasteland-crossbow-pistol-incendiary-bolt 4/12 0/-1 4 0 1 6 15 blaze limited
road.weapon.wasteland-bow 18/36 1/0 3 0 1 2 10 plentiful silent
road.weapon.wasteland-bow-explosive-arrow 18/36 0/0 4 -1 2 6 20 knockback limited
road.weapon.wasteland-bow-incendiary-arrow 18/36 0/0 3 0 1 6 15 blaze limited
road.weapon.wasteland-long-bow 24/40 1/0 3 0 1 2 15 plentiful silent
road.weapon.wasteland-long-bow-explosive-arrow 24/40 0/0 4 -1 2 6 20 knockback limited
road.weapon.wasteland-long-bow-incendiary-arrow 24/40 0/0 3 0 1 6 15 blaze limited
road.weapon.scatter-cannon 8/16 3/-1 4 -1 1 6 50 scattershot knockback
road.weapon.spear-gun 12/24 1/0 6 -3 D3 6 50 impale plentiful knockback
road.weapon.grab-hook 0/2 0/0 3 0 1 - 20 disarm melee versatile
road.weapon.man-catcher 0/2 0/0 4 -1 1 - 25 melee versatile drag
road.weapon.buzzard-bull 0/3 0/-1 5 -1 3 - 30 melee versatile disarm
road.weapon.double-bladed-knife 0/0 0/0 3 -1 1 - 15 backstab melee parry
road.weapon.boom-sticks 0/12 0/1 4 -1 2 - 35 grenade
road.weapon.thunder-sticks 0/12 0/0 5 -1 3 - 40 grenade
road.weapon.burner-sticks 0/12 0/0 4 0 1 - 40 grenade blaze
road.weapon.tox-bomb 0/9 0/0 4 0 1 - 20 grenade gas
road.weapon.discus-throwing-axes 0/9 0/0 3 0 1 - 10 grenade
road.weapon.frag-mines 0/0 0/0 3 0 1 - 20 knockback single-shot
road.weapon.krak-mines 0/0 0/0 6 -2 2 - 40 single-shot
road.weapon.melta-mines 0/0 0/0 8 -4 3 - 50 melta single-shot
"""
ROWS = [line.removeprefix("road.weapon.").split() for line in ASH_WASTES.strip().splitlines()]


def rows(wanted):
    chosen = [row for row in ROWS if wanted(armoury().weapons[row[0]].kind)]
    return [pytest.param(row, id=row[0], marks=pytest.mark.rule(f"road.weapon.{row[0]}")) for row in chosen]


def pair(text):
    return [int(each) for each in text.split("/")]


def kit_for(item):
    feeds = armoury().weapons[item].feeds
    return ((feeds, item), 1) if feeds else ((item,), 0)


@pytest.mark.parametrize("row", rows(lambda kind: True))
def test_each_ash_waste_weapon_has_its_printed_numbers(row):
    item, _, _, strength, ap, damage, ammo, cost, *traits = row
    mode = armoury().weapons[item].modes[0]
    assert (mode.strength or 3 + mode.bonus, mode.ap, mode.damage) == (int(strength), int(ap), damage)
    assert (str(mode.ammo or "-"), set(mode.traits)) == (ammo, set(traits))
    assert rulebook()[f"road.weapon.{item}"].cost == int(cost)


@pytest.mark.parametrize("row", rows(lambda kind: kind not in ("melee", "mine")))
def test_each_shoots_with_its_range_accuracy_and_strength(row):
    (kit, mode), (short, long), accuracy = kit_for(row[0]), pair(row[1]), pair(row[2])

    def preview(distance):
        target = red("Rex", (11 + distance, 10), "light-carapace")
        return Wastes(blue("Ann", (10, 10), *kit), target).aim("Ann", "Rex", mode=mode)

    assert preview(long + 0.1).refusal
    assert preview(long).checks[0].needs == 4 - accuracy[1]
    assert not short or preview(short).checks[0].needs == max(2, 4 - accuracy[0])
    if "gas" not in row:
        assert preview(long).checks[1].basis == f"Strength {row[3]} against Toughness 3"
        assert [check.needs for check in preview(long).checks[2:]] == [n for n in [4 - int(row[4])] if n < 7]


@pytest.mark.parametrize("row", rows(lambda kind: kind == "melee"))
def test_each_melee_weapon_strikes_with_its_strength_and_reach(row):
    def preview(distance):
        wastes = Wastes(blue("Ann", (10, 10), row[0], grip=(0,)), red("Rex", (11 + distance, 10), "light-carapace"))
        return wastes.game.preview(Order("fight", "Ann", "Rex"))

    reach = pair(row[1])[1]
    hit, wound, save = preview(reach).checks
    assert (hit.needs, save.needs) == (4 - pair(row[2])[1], 4 - int(row[4]))
    assert wound.basis == f"Strength {row[3]} against Toughness 3"
    assert preview(reach + 0.2).refusal


SHOTS = [
    pytest.param(weapon.id, number, id=f"{weapon.id}-{number}")
    for weapon in armoury().weapons.values()
    if weapon.kind not in ("melee", "mine") and "smoke" not in weapon.traits
    for number in range(len(weapon.modes))
]


@pytest.mark.parametrize(("item", "number"), SHOTS)
def test_the_previewed_odds_are_those_of_the_real_rolls(item, number):
    kit, mode = kit_for(item)
    # Someone stands right behind the target, so that Knockback has its extra Damage. Impale would go on into them.
    area = armoury().weapons[item].modes[number].covers_area
    behind = [] if item == "spear-gun" or area else [blue("Sid", (16.2, 10), status="down")]
    rex = red("Rex", (15, 10), "mesh-armour", stats={"t": 4, "w": 2}, wounds_lost=item in ("rad-grenade", "lasgun"))
    wastes = Wastes(blue("Ann", (10, 10), *kit), rex, *behind)
    # On open ground every direction is alike.
    shown, walked = shown_and_walked(wastes, f"fire:Ann/0:{mode + number}", "Ann", "Rex", stride=120)
    assert shown["hit"] > 0
    assert {key: shown.get(key, 0) for key in ("hit", *FINAL)} == {key: walked[key] for key in ("hit", *FINAL)}


def test_the_odds_command_gives_a_lasguns_chances():
    shot = chances(find_attack("lasgun", None), bs=4, distance=20, cover="partial", toughness=3, save=5)
    harm = Fraction(1, 3) * Fraction(1, 2) * Fraction(2, 3)
    assert shot.odds == {"hit": Fraction(1, 3), "flesh_wound": harm / 3, "down": harm / 2, "out": harm / 6}


def test_the_odds_command_has_room_for_knockback():
    shot = chances(find_attack("spear-gun", None), bs=3, distance=18, cover="open", toughness=3, save=4)
    assert [round(float(shot.odds[key]), 4) for key in ("flesh_wound", "down", "out")] == [0.0823, 0.3009, 0.1723]


def test_the_odds_command_counts_scatter_and_fire():
    frag, flamer = (
        chances(find_attack(name, None), bs=4, distance=7, cover="open", toughness=3).odds
        for name in ("grenade-launcher", "flamer")
    )
    # Only a scatter of 1" still covers the base, and a Hit on the Scatter die makes that a misfire.
    assert frag["hit"] == Fraction(1, 2) + Fraction(1, 2) * Fraction(1, 6) * Fraction(4, 6)
    assert flamer["on_fire"] == (1 - flamer["out"]) / 2


def test_the_odds_command_gives_smoke_no_harm():
    odds = chances(find_attack("smoke-grenade", None), bs=3, distance=4, cover="open", toughness=3).odds
    assert [key for key, chance in odds.items() if chance] == ["hit"]
