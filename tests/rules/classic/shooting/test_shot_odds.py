"""The odds shown for a shot are exactly those of the real procedure."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.classic.roster.armoury import Gear, armoury
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.targeting import attacks, line_up
from game.rules.classic.shooting.targets import Person
from tests.drivers.arena import battle, blue, box
from tests.drivers.classic.every_roll import chances, place_in
from tests.drivers.classic.skirmish import Skirmish, ann, bob, locked

pytestmark = pytest.mark.rule("classic.to-hit")

AMMUNITION = (
    *(item.id for item in armoury().items.values() if isinstance(item, Gear) and item.feeds),
    "frag-grenades",
    "krak-grenades",
)
ATTACKS = {
    f"{weapon.id}:{attack.key}": (weapon.id, attack)
    for weapon in armoury().weapons.values()
    for attack in attacks(ann(weapon.id, *AMMUNITION))
    if attack.slot == 0 and not attack.mode.effect
}
# Neither changes the target's state: an ammo roll can hurt only the firer.
AFTERWARDS = {"catch_fire", "ammo_roll", "explosion_roll"}


def _melee(gun):
    unwoundable = blue("Cal", (7, 11), stats={"t": 20, "w": 20})
    return battle(ann(*gun), *locked(bob(4, role="juve"), unwoundable))


SITUATIONS = {
    "open": lambda gun: battle(ann(*gun), bob(3.1)),
    "flak": lambda gun: battle(ann(*gun), bob(2, "flak-armour", role="juve")),
    "carapace and wounds": lambda gun: battle(
        ann(*gun), bob(4, "carapace-armour", role="juve", stats={"w": 3, "t": 4})
    ),
    "too tough": lambda gun: battle(ann(*gun), bob(4, role="juve", stats={"t": 7})),
    "hurt juve": lambda gun: battle(ann(*gun), bob(4, role="juve", flesh_wounds=1)),
    "down": lambda gun: battle(ann(*gun), bob(4, status="down", flesh_wounds=1)),
    "7+": lambda gun: battle(ann(*gun, stats={"bs": 0}), bob(4, role="juve", size="small", moved=10.0)),
    "melee": _melee,
}


def _shot(state, attack):
    return line_up(state.fighters["Ann"], attack, Person(state, state.fighters["Bob"]))


def _was_hit(events):
    flashes = {event.flash for event in events if event.target == "Bob"}
    names = [event.text for event in events if event.text.startswith("The blast catches")]
    landed = "Bob" in names[0] if names else "Miss" not in flashes
    return landed and "Escapes" not in flashes


def _alike(steps, state, events):
    target = state.fighters["Bob"]
    drawn = None
    if events[-1].roll == "Who is hit":
        drawn = sum(event.roll == "Who is hit" and event.target == "Bob" for event in events)
    scatter = next((event.text for event in events if event.roll == "Scatter"), "")
    if any(name == "_scatter" for name, _, _ in place_in(steps)):
        return object()  # the artillery die is not yet in any event
    return place_in(steps), _was_hit(events), scatter, drawn, target.status, target.wounds_lost, target.flesh_wounds


def _walked(opening, attack):
    before = opening.fighters["Bob"]

    def result(state, events):
        after, struck = state.fighters["Bob"], _was_hit(events)
        if before.foes and not attack.hit.template:
            struck = any(event.roll == "Who is hit" and event.target == "Bob" for event in events)
        if after.casualty:
            return struck, after.status if after.status != before.status else ""
        if after.flesh_wounds > before.flesh_wounds:
            return struck, "flesh_wound"
        return struck, "wounded" if after.wounds_lost > before.wounds_lost else ""

    shot = _shot(opening, attack)
    found = chances(
        opening,
        lambda state: shoot(
            state, shot._replace(shooter=state.fighters["Ann"], target=Person(state, state.fighters["Bob"]))
        ),
        result,
        settled=lambda steps, events: any(name in AFTERWARDS for name, _, _ in place_in(steps)),
        alike=_alike,
        one_direction=True,  # on open ground, any is as good as another for the target
    )
    assert sum(found.values()) == 1
    totals = Counter()
    for (hit, harm), chance in found.items():
        totals["hit"] += chance * hit
        totals[harm] += chance
    return {key: totals[key] for key in ("hit", "flesh_wound", "down", "out", "wounded")}


@pytest.mark.parametrize("name", ATTACKS)
def test_every_roll_of_every_weapon_gives_the_odds_shown(name):
    weapon, attack = ATTACKS[name]
    for situation, make in SITUATIONS.items():
        opening = make((weapon, *AMMUNITION))
        shown = {odds.key: odds.chance for odds in shot_odds(opening, _shot(opening, attack))}
        shown.pop("on_fire", None)
        assert {"wounded": 0} | shown == _walked(opening, attack), situation


def test_the_preview_of_a_lasgun_at_mesh_in_partial_cover():
    wall = box("wall", 12, 8, 12.3, 12, tall=0.5)
    shown = Skirmish(ann("lasgun"), bob(10, "mesh-armour"), terrain=[wall]).aim()
    wounded = Fraction(1, 2) * Fraction(1, 2) * Fraction(5, 6)
    assert [check.needs for check in shown.checks] == [4, 4, 6]
    assert [odds.chance for odds in shown.odds] == [Fraction(1, 2), wounded / 6, wounded * 4 / 6, wounded / 6]
    assert "partial cover" in shown.facts[0]
