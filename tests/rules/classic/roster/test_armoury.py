"""Every price and profile, against the printed tables."""

import pytest

from game.rules.classic.combat.grip import blow
from game.rules.classic.roster.armoury import armoury
from tests.drivers.classic.skirmish import ann

COMMON = [weapon for weapon in armoury().weapons.values() if not weapon.rare]
PRICES = {
    "melee": {"knife": 5, "club": 10, "chain": 10, "massive-weapon": 15, "sword": 10, "chainsword": 25},
    "pistol": {
        "stub-gun": 10,
        "autopistol": 15,
        "laspistol": 15,
        "bolt-pistol": 20,
        "plasma-pistol": 25,
        "hand-flamer": 20,
    },
    "basic": {"autogun": 20, "lasgun": 25, "boltgun": 35, "shotgun": 20},
    "special": {"flamer": 40, "plasma-gun": 70, "meltagun": 95, "grenade-launcher": 130},
    "heavy": {
        "heavy-stubber": 120,
        "heavy-bolter": 180,
        "missile-launcher": 185,
        "heavy-plasma-gun": 285,
        "autocannon": 300,
        "lascannon": 400,
    },
    "grenade": {"frag-grenades": 30, "krak-grenades": 50},
}

# Weapon, range, to hit, Strength, damage, save, ammo (0 is auto), sustained dice, blast radius, bought with, trait.
PROFILES = """
stub-gun          8/16   0/-1   3  1    0  4  0  0    -                    -
stub-gun          8/16   0/-1   4  1    0  4  0  0    dum-dum-bullets      -
autopistol        8/16   2/0    3  1    0  4  0  0    -                    -
laspistol         8/16   2/-1   3  1    0  2  0  0    -                    -
bolt-pistol       8/16   2/0    4  1   -1  6  0  0    -                    -
plasma-pistol     6/18   2/-1   4  1   -1  4  0  0    -                    -
plasma-pistol     6/18   2/-1   6  1   -3  4  0  0    -                    recharge
hand-flamer       0/0    0/0    4  1   -2  4  0  0    -                    -
needle-pistol     8/16   2/0    3  1   -1  6  0  0    -                    toxic,silent
autogun           12/24  1/0    3  1    0  4  0  0    -                    -
lasgun            12/24  1/0    3  1   -1  2  0  0    -                    -
boltgun           12/24  1/0    4  1   -1  6  0  0    -                    -
shotgun           4/18   0/-1   4  1    0  4  0  0    -                    knock-back
shotgun           4/18   1/-1   3  1    0  4  0  0.5  -                    ignores-cover
shotgun           4/18   0/0    4  1   -2  4  0  0    manstopper-shells    -
shotgun           4/18   0/-1   4  1    0  6  0  0    hot-shot-shells      reroll-wound
shotgun           4/24   1/0    4  1   -1  6  0  0    bolt-shells          -
flamer            0/0    0/0    4  1   -2  4  0  0    -                    -
plasma-gun        6/16   1/0    5  1   -1  4  0  0    -                    -
plasma-gun        6/24   1/0    7  1   -2  4  1  0    -                    recharge
meltagun          6/12   1/0    8  D6  -4  4  0  0    -                    -
grenade-launcher  20/60  0/-1   3  1   -1  0  0  2    frag-grenades        -
grenade-launcher  20/60  0/-1   6  D6  -3  0  0  0    krak-grenades        -
grenade-launcher  20/60  0/-1   5  1   -2  0  0  1.5  plasma-grenades      plasma-ball
needle-rifle      16/32  1/0    3  1   -1  6  0  0    -                    toxic,silent
heavy-stubber     20/40  0/0    4  1   -1  4  2  0    -                    -
heavy-bolter      20/40  0/0    5  D4  -2  6  2  0    -                    -
missile-launcher  20/72  0/0    4  1   -1  0  0  2    frag-missiles        -
missile-launcher  20/72  0/0    8  D10 -6  0  0  0    super-krak-missiles  -
heavy-plasma-gun  20/40  0/0    7  D4  -2  4  0  1.5  -                    -
heavy-plasma-gun  20/72  0/0   10  D10 -6  4  0  1.5  -                    recharge
autocannon        20/72  0/0    8  D6  -3  4  1  0    -                    -
lascannon         20/60  0/0    9  2D6 -6  4  0  0    -                    -
frag-grenades     0/0    0/0    3  1   -1  0  0  2    -                    -
krak-grenades     0/0   -1/-1   6  D6  -3  0  0  0    -                    -
plasma-grenades   0/0    0/0    5  1   -2  0  0  1.5  -                    plasma-ball
"""


def test_weapon_prices_and_kinds():
    printed = {weapon: (kind, cost) for kind, costs in PRICES.items() for weapon, cost in costs.items()}
    assert {weapon.id: (weapon.kind, weapon.cost) for weapon in COMMON} == printed


def test_ranged_profiles():
    def row(weapon, mode):
        bands = ("/".join(f"{value:g}" for value in pair) for pair in (mode.range, mode.hit))
        numbers = (mode.strength, mode.damage, mode.save, mode.ammo, mode.sustained, f"{mode.blast:g}")
        return [weapon.id, *bands, *map(str, numbers), mode.needs or "-", ",".join(mode.traits) or "-"]

    ranged = [weapon for weapon in armoury().weapons.values() if weapon.kind != "melee"]
    printed = [line.split() for line in PROFILES.strip().splitlines()]
    assert [row(weapon, mode) for weapon in ranged for mode in weapon.modes if not mode.effect] == printed


def test_flame_templates():
    flames = {w.id: mode.flame for w in armoury().weapons.values() for mode in w.modes if mode.flame}
    assert flames == {"flamer": (8.5, 2.5), "hand-flamer": (4.25, 1.25)}


@pytest.mark.rule("classic.combat")
@pytest.mark.parametrize(
    ("weapon", "wielder", "strength", "save"),
    [
        ("knife", 2, 2, 0),
        ("knife", 3, 3, 0),
        ("club", 4, 4, -1),
        ("sword", 5, 5, -2),
        ("chain", 3, 4, -1),
        ("massive-weapon", 3, 5, -2),
        ("massive-weapon", 8, 10, -6),
        ("chainsword", 2, 4, -1),
        ("power-axe", 3, 6, -3),
        ("power-fist", 3, 8, -5),
        ("power-maul", 3, 5, -3),
        ("power-sword", 3, 5, -3),
        ("bolt-pistol", 3, 4, -1),
        ("plasma-pistol", 3, 4, -1),
        ("laspistol", 4, 3, 0),
    ],
)
def test_blows(weapon, wielder, strength, save):
    hit = blow(ann(weapon, stats={"s": wielder}), 0)
    assert (hit.strength, hit.save, hit.damage) == (strength, save, "1")


def test_armour_and_ammunition():
    suits = {a.id: (a.cost, a.save, a.template_save, a.halves_initiative) for a in armoury().armour.values()}
    assert suits == {
        "flak-armour": (10, 6, 5, False),
        "mesh-armour": (25, 5, 5, False),
        "carapace-armour": (70, 4, 4, True),
        "arbites-carapace": (70, 4, 4, False),
        "garrison-armour": (0, 5, 5, False),
    }
    assert {gear.id: (gear.cost, gear.feeds) for gear in armoury().gear.values() if gear.feeds} == {
        "dum-dum-bullets": (5, "stub-gun"),
        "manstopper-shells": (5, "shotgun"),
        "hot-shot-shells": (5, "shotgun"),
        "bolt-shells": (15, "shotgun"),
        "frag-missiles": (35, "missile-launcher"),
        "super-krak-missiles": (115, "missile-launcher"),
    }
