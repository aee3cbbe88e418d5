"""Every roll of every table, against the sources."""

import pytest

from game.campaign.classic.tables import underhive
from game.campaign.state import VehicleFate
from game.core.orders import Order
from game.rules.classic.roster.armoury import armoury
from tests.drivers.club import Club, biker_gang, by_d66, house_gang, road_gang

# Each with the dice that follow, and what it leaves: changes to the profile, and anything else to be seen.
SERIOUS_INJURIES = {
    "11-16": ((), {}, "Dead"),
    "21": ((1, 2, 2), {"t": -1}, "chest-wound"),
    "22": ((), {"t": -1}, "chest-wound"),
    "23": ((), {"m": -1}, "leg-wound"),
    "24": ((4,), {}, "arm-wound-right"),
    "25": ((), {}, "head-wound"),
    "26": ((1,), {"bs": -1}, "blinded-left"),
    "31": ((), {}, "deafened"),
    "32": ((), {"i": -1}, "shell-shock"),
    "33": ((1, 2), {"ws": -1}, "hand-injury-left"),
    "34-36": ((), {}, "old-wound"),
    "41-55": ((), {}, ""),
    "56": ((1,), {}, "fighter:B One"),
    "61-63": ((), {}, "g2"),
    "64": ((), {}, "horrible-scars"),
    "65": ((), {"ld": 1}, "impressive-scars"),
    "66": ((4,), {}, "4 experience"),
}


@pytest.mark.rule("campaign.serious-injury")
@pytest.mark.parametrize(("dice", "row"), by_d66(SERIOUS_INJURIES))
def test_serious_injuries(dice, row):
    more, changes, mark = row
    club = Club()
    before = club["A One"].recruit
    club.fell("A One", by="B One")
    after = club.play("goes-out injury", (*dice, *more), subject="A One")["A One"]
    learnt = after.recruit.experience - before.experience
    marks = (
        after.end,
        after.captor,
        *after.recruit.injuries,
        *after.recruit.hates,
        f"{learnt} experience" * bool(learnt),
    )
    assert after.recruit.stats == before.stats.changed(changes)
    assert "".join(marks) == mark


SERIOUS_DAMAGE = {
    "11-16": ((), "scrapped for 10"),
    "21": ((2, 2, 3, 1, 1), "engine-trouble"),
    "22": ((), "structural-damage"),
    "23": ((), "engine-trouble"),
    "24": ((), "brake-failure"),
    "25-26": ((), "damaged-fuel-pump"),
    "31": ((), "steering-damage"),
    "32": ((), "suspension-damage"),
    "33": ((), "stripped for 2"),
    "34-36": ((), "ignition-trouble"),
    "41-56": ((), ""),
    "61-63": ((), "g2"),
    "64-65": ((), "survivor"),
    "66": ((), ""),
}


@pytest.mark.rule("bike.serious-damage")
@pytest.mark.parametrize(("dice", "row"), by_d66(SERIOUS_DAMAGE))
def test_serious_damage(dice, row):
    club = Club(biker_gang("A"), house_gang("B"))
    key = club["A One's motorcycle"].id
    club.result(vehicles=(VehicleFate(vehicle=key, state="out"),))
    bike = club.play("bike", (*dice, *row[0]), subject="A One's motorcycle").state.vehicles.get(key)
    gain = club.a.credits - 100
    if bike is None or not bike.spec.customisations:
        assert f"{'stripped' if bike else 'scrapped'} for {gain}" == row[1]
    else:
        assert (bike.captor + "".join(bike.spec.faults), gain, bike.in_repair) == (row[1], 0, True)


TERRITORIES = {
    "11": ("chem-pit", "2D6"),
    "12-16": ("old-ruins", "10"),
    "21-25": ("slag", "15"),
    "26": ("mineral-outcrop", "D6x10"),
    "31-35": ("settlement", "30"),
    "36": ("mine-workings", "D6x10"),
    "41-42": ("tunnels", "10"),
    "43-44": ("vents", "10"),
    "45-46": ("holestead", "D6x10"),
    "51-52": ("water-still", "D6x10"),
    "53-54": ("drinking-hole", "D6x10"),
    "55-56": ("guilder-contact", "D6x10"),
    "61": ("friendly-doc", "D6x10"),
    "62": ("workshop", "D6x10"),
    "63": ("gambling-den", "2D6x10"),
    "64": ("spore-cave", "2D6x10"),
    "65": ("archeotech-hoard", "2D6x10"),
    "66": ("slag", "15"),  # chosen
}
BIKER_TERRITORIES = {
    "11-12": ("dirty-guilder-contact", "D6x10"),
    "13-16": ("drug-contact", "20"),
    "21-26": ("exotic-entertainment", "D6x10"),
    "31-36": ("house-of-ill-repute", "2D6x10"),
    "41-46": ("numbers-game", "2D6x10"),
    "51-56": ("outlander-trading-contact", "D6x10"),
    "61-63": ("ratskin-contact", "15"),
    "64-66": ("underground-garage", "D6x10"),
}


@pytest.mark.rule("campaign.territory")
@pytest.mark.parametrize(("dice", "row"), by_d66(TERRITORIES))
def test_territories(dice, row):
    club = Club()
    club.give(club.a, *["vents"] * 4)
    club.play("starting-territory", dice, ["slag"] * (dice == (6, 6)))
    assert (kind := club.kinds(club.a)[-1], underhive().territory(kind).income) == row


@pytest.mark.rule("bike.territory")
@pytest.mark.parametrize(("dice", "row"), by_d66(BIKER_TERRITORIES))
def test_a_biker_gang_with_none_must_roll_on_its_own_chart(dice, row):
    club = Club(biker_gang("A"), house_gang("B"))
    club.give(club.a, *["vents"] * 4)
    club.play("starting-territory", (*dice, *[4] * (row[0] == "drug-contact")))
    assert (kind := club.kinds(club.a)[-1], underhive().territory(kind).income) == row
    assert club.a.territories[-1].drug == "kalma" * (kind == "drug-contact")


PROFIT = """
0-29 15 10 5 0 0 0 0
30-49 25 20 15 5 0 0 0
50-79 35 30 25 15 5 0 0
80-119 50 45 40 30 20 5 0
120-169 65 60 55 45 35 15 0
170-229 85 80 75 65 55 35 15
230-299 105 100 95 85 75 55 35
300-379 120 115 110 100 90 65 45
380-459 135 130 125 115 105 80 55
460-559 145 140 135 125 115 90 65
560-669 155 150 145 135 125 100 70
"""


@pytest.mark.rule("campaign.income")
@pytest.mark.parametrize("row", PROFIT.strip().splitlines())
def test_profit_for_every_income_and_size(row):
    span, *profits = row.split()
    low, high = map(int, span.split("-"))
    for income in range(low, high + 1):
        assert [underhive().profit_of(income, size) for size in range(1, 22)] == [
            int(p) for p in profits for _ in range(3)
        ]


@pytest.mark.rule("campaign.advance")
def test_underdog_bonus_at_each_edge():
    gaps = (1, 50, 100, 150, 200, 250, 500, 750, 1000, 1500)
    rows = list(zip(range(1, 11), range(10), (5, 10, 15, 20, 25, 50, 100, 150, 200, 250), strict=True))
    assert [underhive().underdog_bonus(gap)[1:] for gap in gaps] == rows
    assert [underhive().underdog_bonus(gap - 1)[1:] for gap in gaps] == [(0, 0, 0), *rows[:-1]]


def by_d6(*spans):
    return [item for item, faces in spans for _ in range(faces)]


GAS = by_d6(("choke-grenades", 3), ("scare-grenades", 2), ("hallucinogen-grenades", 1))
GRENADES = by_d6(("melta-bombs", 1), ("flash-grenades", 2), ("plasma-grenades", 1), ("smoke-grenades", 2))
SIGHTS = by_d6(("red-dot-sight", 2), ("mono-sight", 1), ("telescopic-sight", 2), ("infra-red-sight", 1))
ARMOUR = by_d6(("flak-armour", 4), ("carapace-armour", 1), ("mesh-armour", 1))
RARE_CHART = {
    "11-13": by_d6(("power-axe", 2), ("power-fist", 1), ("power-maul", 1), ("power-sword", 2)),
    "14": by_d6(("needle-rifle", 1), ("needle-pistol", 2), ("web-pistol", 2), ("one-in-a-million-autopistol", 1)),
    "15-16": GAS,
    "21-22": GRENADES,
    "23": "hotshot-pack",
    "24-26": SIGHTS,
    "31-34": ARMOUR,
    "35": by_d6(("bionic-arm", 2), ("bionic-eye", 2), ("bionic-leg", 2)),
    "36": "auto-repairer",
    "41": "bio-booster",
    "42": "bio-scanner",
    "43": "blindsnake-pouch",
    "44": "concealed-blade",
    "45": "grav-chute",
    "46": "grapnel",
    "51": "infra-goggles",
    "52": "fuel-rod",
    "53": "medi-pack",
    "54": "mung-vase",
    "55": "ratskin-map",
    "56-61": "screamers",
    "62": "skull-chip",
    "63": "silencer",
    "64": "stummers",
    "65-66": "reload-autopistol",
}
OUTLAW_CHART = {
    "11-16": "",
    "21": GAS,
    "22": GRENADES,
    "23": "hotshot-pack",
    "24": SIGHTS,
    "25": ARMOUR,
    "26": by_d6(("", 3), ("mung-vase", 3)),
    "31": "concealed-blade",
    "32": "",
    "33": "blindsnake-pouch",
    "34": "",
    "35": "infra-goggles",
    "36-41": "",
    "42": "ratskin-map",
    "43": "",
    "44": "grapnel",
    "45": "photo-visor",
    "46": "respirator",
    "51-53": by_d6(("silencer", 2), ("screamers", 2), ("stummers", 2)),
    "54-56": by_d6(("kalma", 3), ("slaught", 2), ("spur", 1)),
    "61-66": "",
}


@pytest.mark.rule("campaign.trade")
@pytest.mark.parametrize(("outlaw", "chart"), [(False, RARE_CHART), (True, OUTLAW_CHART)])
def test_rare_charts_and_that_what_is_not_built_is_rolled_again(outlaw, chart):
    for dice, row in by_d66(chart):
        for face, listed in enumerate(row, 1) if isinstance(row, list) else [(0, row)]:
            club = Club()
            club.a.outlaw = outlaw
            item = armoury().items[listed or ("grapnel" if outlaw else "concealed-blade")]
            price_dice = int(item.dice.partition("D")[0] or 1) if item.dice else 0
            faces = (1, *dice, *[face] * bool(face), *(4, 4) * (not listed), *[2] * price_dice)
            club.play("rare-goods", faces, [item.id] * item.id.endswith("autopistol"))
            assert [(find.item, find.price) for find in club.a.finds] == [
                (item.id, item.cost + 2 * price_dice * item.times)
            ]


LASTING_INJURIES = {
    "11": ((2,), True, {}),
    "12-26": ((), False, {}),
    "31-45": ((), True, {}),
    "46": ((), True, {"ld": 7, "cl": 8}),
    "51": ((), True, {"wil": 8, "intelligence": 8}),
    "52": ((), True, {"bs": 5}),
    "53": ((), True, {"ws": 5}),
    "54": ((), True, {"m": 4}),
    "55": ((), True, {"s": 2}),
    "56": ((), True, {"t": 2}),
    "61-65": ((1, 1, 6), True, {}),
    "66": ((), False, {}),
}


@pytest.mark.rule("modern.lasting-injury")
@pytest.mark.parametrize(("dice", "row"), by_d66(LASTING_INJURIES))
def test_lasting_injuries(dice, row):
    more, recovering, changed = row
    club = Club(road_gang("A"), road_gang("B"))
    before, critical = club["A One"].recruit.profile, len(more) == 3
    club.fell("A One", by="B One")
    steps = "injury doctor" if critical else "injury"
    after = club.play(steps, (*dice, *more), [Order("pay")] * critical, subject="A One")["A One"]
    profile = after.recruit.profile
    assert {
        stat: getattr(profile, stat)
        for stat in profile.__struct_fields__
        if getattr(profile, stat) != getattr(before, stat)
    } == changed
    assert (after.recovering, after.end, club.a.credits) == (recovering, "Dead" * (dice == (6, 6)), 100 - 20 * critical)
    assert (after.recruit.experience, club["B One"].recruit.experience) == (2 * (dice == (1, 1)), dice == (6, 6))
