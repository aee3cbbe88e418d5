"""Exact chances, found by carrying out a real attack with every face of every die."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from game.core.checks import Attempt
from game.core.dice import Roll
from game.core.events import Event
from game.core.orders import Order
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.combat.blows import attack
from game.rules.roadwar.combat.fighting import Fight
from game.rules.roadwar.shooting.firing import take_shot
from game.rules.roadwar.targets import all_targets
from tests.drivers.classic.every_roll import place_in

FINAL = ("flesh_wound", "down", "out", "on_fire")
# Variables that have had all their effect by the time of the next roll.
_SPENT = {
    ("_scatter", "face"),
    ("_fire", "faces"),
    ("attack", "faces"),
    ("_ignite", "result"),
    ("teeter", "result"),
    ("take_shot", "result"),
    ("_impale", "result"),
    ("_stray", "result"),
    ("wound", "save"),
}


def _knocks(hit):
    """Every fighter in these tests has Strength 3."""
    return "knockback" in hit.traits and hit.roll >= 3


def _gist(value):
    """As much of a rule's variable as can bear on what follows."""
    if isinstance(value, Attempt):
        return value.passed, value.faces == (6,)
    if isinstance(value, Hit):
        value = value if "knockback" in value.traits else value._replace(origin=None)
        return value._replace(roll=value.roll if value.power_blow else _knocks(value))
    if isinstance(value, list | tuple):
        return tuple(map(_gist, value))
    return value if isinstance(value, int | float | str) else getattr(value, "id", None)


def _frames(steps):
    while steps is not None:
        yield steps.gi_code.co_name, steps.gi_frame.f_locals
        steps = steps.gi_yieldfrom


def _is_unstable(variables):
    return "mode" in variables and "unstable" in variables["mode"].traits


def _situation(steps, battle, struck):
    """Rolls that are made in the same situation share one future."""
    frames = list(_frames(steps))
    held = tuple(
        bool(value) and "impale" in variables["hit"].traits if name == "unsaved" else _gist(value)
        for rule, variables in frames
        for name, value in variables.items()
        if (rule, name) not in _SPENT
        and name not in ("centre", "area")
        and not (name == "natural" and "hit" in variables)
    )
    fighters = tuple(
        (f.pos, f.status, f.wounds, f.flesh_wounds, f.burning, f.aboard, f.on_table) for f in battle.fighters.values()
    )
    parts = tuple(rig.components for rig in battle.rigs.values())
    ammo = tuple(1 in variables.get("faces", ()) for _, variables in frames if _is_unstable(variables))
    return place_in(steps), held, fighters, parts, ammo, frozenset(struck)


@cache
def _throws(roll, stride):
    """Each throw with its chance. Marked dice, such as Injury dice, are read by their marks and in any order."""
    faces = range(1, roll.sides + 1, stride if roll.sides == 360 else 1)
    throws = product(faces, repeat=roll.number)
    if roll.marks:
        throws = (tuple(sorted(roll.marks.index(roll.marks[face - 1]) + 1 for face in throw)) for throw in throws)
    return [(throw, Fraction(ways, len(faces) ** roll.number)) for throw, ways in Counter(throws).items()]


def walk(opening, rule, report, *, stride=1):
    """The chance of each thing in `report(battle, struck)`, where `struck` has the id of every target that is hit.

    A question gets its default answer. Only every `stride` degrees of a direction are tried.
    """
    futures = {}

    def run(script):
        battle, throws, reply, struck = opening.copy(), iter(script), None, set()
        steps = rule(battle)
        while True:
            try:
                request = steps.send(reply)
            except StopIteration:
                return dict.fromkeys(report(battle, struck), 1)
            if isinstance(request, Roll):
                struck.update(each["target"].id for name, each in _frames(steps) if name == "resolve_hit")
            if isinstance(request, Event):
                battle.apply(request)
                reply = None
            elif not isinstance(request, Roll):
                reply = request.default
            elif (reply := next(throws, None)) is None:
                break
        if (key := _situation(steps, battle, struck)) not in futures:
            futures[key] = total = Counter()
            for throw, share in _throws(request, stride):
                for fact, chance in run((*script, throw)).items():
                    total[fact] += chance * share
        return futures[key]

    return Counter(run(()))


def sample(opening, rule, report, runs):
    """The same from seeded dice, where there are too many rolls to walk."""
    dice, seen = Random(1), Counter()
    for _ in range(runs):
        battle, reply = opening.copy(), None
        steps = rule(battle)
        with suppress(StopIteration):
            while True:
                request, reply = steps.send(reply), None
                if isinstance(request, Event):
                    battle.apply(request)
                elif isinstance(request, Roll):
                    reply = tuple(dice.randint(1, request.sides) for _ in range(request.number))
                else:
                    reply = request.default
        seen.update(report(battle, set()))
    return Counter({fact: count / runs for fact, count in seen.items()})


def fate_of(name):
    """A report in the keys of a preview's odds."""

    def report(battle, struck):
        yield from (f"friend:{each}" for each in struck if each != name)
        if name in struck:
            yield "hit"
        if fighter := battle.fighters.get(name):
            if fighter.casualty or fighter.flesh_wounds:
                yield fighter.status if fighter.casualty else "flesh_wound"
            if fighter.burning:
                yield "on_fire"

    return report


def shown_and_walked(table, action, unit, target, *, stride=1, runs=0):
    """The odds that a shot or a Fight previews, and those of carrying it out."""
    option, order = table.option(action, unit), Order(action, unit, target)
    shown = table.game.preview(order)
    assert not shown.refusal, shown.refusal
    planned = option.bouts()[target] if isinstance(option, Fight) else option.shots(order)

    def rule(battle):
        fighter, victim = battle.fighters[unit], next(each for each in all_targets(battle) if each.id == target)
        if isinstance(option, Fight):
            return attack(battle, planned._replace(attacker=fighter, target=victim))
        return take_shot(battle, [shot._replace(shooter=fighter, target=victim) for shot in planned])

    state, report = table.state, fate_of(target)
    found = sample(state, rule, report, runs) if runs else walk(state, rule, report, stride=stride)
    return {odds.key: odds.chance for odds in shown.odds}, found
