"""Scatter, fire, falls and the press of a fight are all in the odds."""

from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.core.orders import Order
from game.core.space import ahead
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import odds_for_friends, shot_odds
from game.rules.classic.shooting.targeting import attacks, line_up
from game.rules.classic.shooting.targets import Person
from game.rules.classic.shooting.templates import under_blast
from game.rules.classic.skills.muscle import hurl_opponent
from game.table.ground import ground
from tests.drivers.arena import battle, blue, box, ladder, red
from tests.drivers.classic.every_roll import chances, place_in
from tests.drivers.classic.skirmish import Skirmish, ann, bob, locked
from tests.drivers.classic.trials import state_of

FRAG = ("missile-launcher", "frag-missiles")
GANTRY = box("floor", 10, 5, 14, 15, base=4.0)
RIVER = replace(box("difficult", 0, 15, 48, 25), sort="river")


def shot_at_bob(state):
    shooter = state.fighters["Ann"]
    return line_up(shooter, attacks(shooter)[0], Person(state, state.fighters["Bob"]))


def shown(state):
    shot = shot_at_bob(state)
    return {odds.key: odds.chance for odds in (*shot_odds(state, shot), *odds_for_friends(state, shot))}


def walked(opening, rule, result):
    def settled(steps, events):
        return any(name == "ammo_roll" for name, _, _ in place_in(steps))

    def alike(steps, state, events):
        drawn = sorted(event.target for event in events if event.rule in ("classic.stray-shot", "classic.to-wound"))
        thrown = tuple(event.dice for event in events if event.roll == "Hurl")
        return place_in(steps), repr(state.fighters["Bob"]), tuple(drawn), thrown

    totals = Counter()
    for keys, chance in chances(opening, rule, result, settled=settled, alike=alike).items():
        totals.update(dict.fromkeys(keys, chance))
    return totals


def fire(state):
    return shoot(state, shot_at_bob(state))


@pytest.mark.rule("classic.blast")
@pytest.mark.parametrize(
    ("kit", "inches", "hit"),
    [
        (FRAG, 8, Fraction(13, 24)),  # a miss that goes 2" covers him partly
        (FRAG, 4, Fraction(1, 2) + Fraction(1, 2) * Fraction(5, 6) / 2),  # none goes further than 2"
        (FRAG, 3, Fraction(1, 2) + Fraction(1, 2) * Fraction(5, 6)),
        (("frag-grenades",), 6, Fraction(1, 2) + Fraction(1, 2) * Fraction(1, 6) * Fraction(3, 2)),  # 1" and 2"
    ],
)
def test_a_miss_may_scatter_onto_the_target(kit, inches, hit):
    assert shown(battle(ann(*kit, role="heavy"), bob(inches)))["hit"] == hit


@pytest.mark.rule("classic.blast")
@pytest.mark.parametrize(
    "terrain",
    [
        [],
        [box("wall", 11.7, 6, 12, 14, tall=3.0)],
        [box("building", 9, 10.8, 15, 14, tall=3.0), box("wall", 12.5, 9, 13, 9.6, tall=2.0)],
        [box("ramp", 10, 6, 16, 9, tall=3.0, uphill=(1.0, 0.0))],
    ],
    ids=["open", "wall", "roof", "ramp"],
)
def test_every_direction_of_scatter_gives_the_odds_shown(terrain):
    state = battle(ann(*FRAG, role="heavy"), bob(8), blue("Cal", (13.5, 8)), blue("Dee", (8, 6)), terrain=terrain)
    at, hits = state.fighters["Bob"].pos, Counter()
    misses = ((drift, way, Fraction(faces, 12 * 360)) for drift, faces in ((2, 1), (4, 4)) for way in range(360))
    for drift, way, chance in ((0, 0, Fraction(1, 2)), *misses):
        x, y, z = ahead(at, way, drift)
        for fighter, wholly in under_blast(state, ground(state.terrain).pointed_at(x, y, z + 0.5), 2):
            hits["hit" if fighter.id == "Bob" else f"friend:{fighter.id}"] += chance if wholly else chance / 2
    odds = shown(state)
    for key in ("hit", "friend:Cal", "friend:Dee"):
        assert float(odds.get(key, 0)) == pytest.approx(float(hits[key]), abs=0.005), key


@pytest.mark.rule("classic.skill.dodge")
def test_a_dodger_may_dive_clear_of_a_scatter_but_not_of_a_direct_hit():
    state = battle(ann(*FRAG, role="heavy"), bob(8, skills=("dodge",)))
    assert shown(state)["hit"] == Fraction(1, 2) + Fraction(1, 24) * Fraction(5, 6)


def on_high(height, *kit, at=(10.6, 10), **more):
    return red("Bob", (*at, height), *kit, **more)


FALLS = {
    "an edge": ("lasgun", on_high(4), [GANTRY]),
    "a slug": ("shotgun", on_high(4), [GANTRY]),
    "armour and wounds": ("boltgun", on_high(4, "mesh-armour", stats={"w": 2}), [GANTRY]),
    "catfall": ("lasgun", on_high(4, skills=("catfall",)), [GANTRY]),
    "a harness": ("lasgun", on_high(4, "clip-harness"), [GANTRY]),
    "down already": ("lasgun", on_high(4, status="down"), [GANTRY]),
    "a ladder": ("lasgun", on_high(2, at=(9.5, 10)), [GANTRY, ladder(9.5, 10, tall=4.0)]),
    "too high": ("lasgun", on_high(13), [box("floor", 10, 5, 14, 15, base=13.0)]),
    "a river": ("lasgun", on_high(4, at=(12, 14.5)), [GANTRY, RIVER]),
    "flames": ("flamer", on_high(3, at=(7, 10)), [box("floor", 6.5, 5, 14, 15, base=3.0)]),
}


@pytest.mark.rule("classic.fall")
@pytest.mark.parametrize("name", FALLS)
def test_every_roll_of_a_hit_and_its_fall_gives_the_odds_shown(name):
    weapon, target, terrain = FALLS[name]
    opening = battle(ann(weapon), target, terrain=terrain)

    def result(state, events):
        after = state.fighters["Bob"]
        return state_of(target, after), "on_fire" * after.burning, "fell" * (after.pos != target.pos)

    found, odds = walked(opening, fire, result), shown(opening)
    del odds["hit"]
    assert odds == {key: found[key] for key in odds}
    assert bool(found["fell"]) == (name not in ("a harness", "down already"))
    assert ("on_fire" in odds) == (weapon == "flamer")


@pytest.mark.rule("classic.stray-shot")
@pytest.mark.parametrize("weapon", ["lasgun", "plasma-gun"])
def test_a_shot_into_a_fight_gives_the_chance_for_the_target_and_each_friend(weapon):
    fight = locked(bob(6, stats={"t": 9}), blue("Cal", (8, 10), stats={"t": 9}), blue("Dee", (9, 11), stats={"t": 9}))
    opening = battle(ann(weapon), *fight)

    def result(state, events):
        struck = {event.target for event in events if event.rule == "classic.to-wound"}
        return frozenset("hit" if unit == "Bob" else f"friend:{unit}" for unit in struck)

    odds = shown(opening)
    assert {key: odds[key] for key in ("hit", "friend:Cal", "friend:Dee")} == walked(opening, fire, result)
    assert odds["friend:Cal"] == odds["friend:Dee"] + Fraction(1, 36)  # Cal is in the line of fire as well


@pytest.mark.rule("classic.stray-shot")
def test_the_preview_names_whom_a_shot_into_a_fight_may_hit():
    preview = Skirmish(ann("lasgun"), *locked(bob(6), blue("Cal", (9, 11)))).aim()
    hits = {odds.label: odds.chance for odds in preview.odds if odds.label.startswith("Hit")}
    assert hits == {"Hits Bob": Fraction(1, 3), "Hits Cal": Fraction(1, 3)}


@pytest.mark.rule("classic.skill.hurl-opponent")
def test_every_roll_of_a_hurl_over_an_edge_gives_the_odds_shown():
    target = on_high(4, at=(12, 10))
    opening = battle(*locked(blue("Ann", (11, 10, 4), skills=("hurl-opponent",)), target), terrain=[GANTRY])

    def hurl(state):
        hurler, loser = state.fighters["Ann"], state.fighters["Bob"]
        return next(hurl_opponent(state, stance(state, hurler, loser), loser, 1))

    order = Order("hurl", "Ann", facing=0.0)
    found = walked(
        opening, lambda state: hurl(state).make(order), lambda state, _: (state_of(target, state.fighters["Bob"]),)
    )
    preview = hurl(opening).option.preview(order)
    assert "over the edge" in preview.notes[0]
    assert {odds.key: odds.chance for odds in preview.odds} == {k: found[k] for k in ("flesh_wound", "down", "out")}
