"""The roll against a tank's armour, and its exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import icepool

from game.core.checks import Attempt, Check
from game.core.events import Modifier
from game.core.orders import Odds
from game.core.steps import Steps, roll
from game.rules.classic.vehicles.tanks.state import Tank

RULE = "tank.penetration"
Result = Literal["bounces", "glances", "penetrates"]
EXPLODES_ON = 6
_LOSES_A_GUN = 4  # and on the next result it is immobilised
_RESULTS = (("hull", "Hull damaged"), ("penetrates", "Penetrated"), ("explodes", "Explodes"))
_WORDS: dict[Result, tuple[str, str]] = {  # for the log, and to flash
    "bounces": ("The hit does nothing to", "No effect"),
    "glances": ("A glancing hit on", "Glancing hit"),
    "penetrates": ("The hit penetrates", "Penetrated"),
}


class Strike(NamedTuple):
    """One hit on a tank."""

    strength: int
    face: str
    ap: int = 0
    best_of_two: bool = False
    extra_die: bool = False
    reroll: bool = False  # if it does nothing


def armour_check(tank: Tank, strike: Strike) -> Check:
    """Its number is what the dice need for a glancing hit. More penetrates."""
    armour = tank.design.armour_on(strike.face)
    basis = f"{strike.face.capitalize()} armour {armour}"
    if strike.best_of_two:
        basis += ", on the better of two dice"
    strength = (Modifier(strike.strength, "Strength", RULE),)
    return Check(RULE, "Armour", armour, basis, strength, dice=2 if strike.extra_die else 1)


def damage_modifiers(tank: Tank, strike: Strike) -> tuple[Modifier, ...]:
    modifiers = []
    if bonus := {1: 2, 2: 1}.get(strike.ap):
        modifiers.append(Modifier(bonus, f"AP{strike.ap}", "tank.damage"))
    if tank.has("open-topped"):
        modifiers.append(Modifier(1, "open-topped", "tank.damage"))
    return tuple(modifiers)


def roll_against_armour(tank: Tank, strike: Strike) -> Steps[Result]:
    result = yield from _roll_once(tank, strike, may_reroll=strike.reroll)
    if result == "bounces" and strike.reroll:
        result = yield from _roll_once(tank, strike, may_reroll=False)
    return result


def _roll_once(tank: Tank, strike: Strike, *, may_reroll: bool) -> Steps[Result]:
    check = armour_check(tank, strike)
    if strike.best_of_two:
        faces = yield from roll(check.dice + 1)
        counted, thrown = tuple(sorted(faces)[1:]), f" (rolled {' and '.join(map(str, faces))})"
    else:
        counted, thrown = (yield from roll(check.dice)), ""
    margin = sum(counted) - check.needs
    result: Result = "penetrates" if margin > 0 else "glances" if margin == 0 else "bounces"
    words, flash = _WORDS[result]
    ending = ", but rolls again." if may_reroll and result == "bounces" else "."
    text = f"{words} {tank.name}'s {strike.face} armour{thrown}{ending}"
    yield Attempt(check, counted).event(text, target=tank.id, flash=flash)
    return result


@cache
def _chances(needs: int, best_of_two: bool, dice: int, reroll: bool) -> tuple[Fraction, Fraction]:
    """Of a glancing hit, and of a penetrating one."""
    total: Any = icepool.d6.highest(dice + 1 if best_of_two else dice, dice)
    glances, penetrates = Fraction(total.probability(needs)), Fraction(total.probability(">", needs))
    rolls = 1 + (1 - glances - penetrates) if reroll else 1
    return glances * rolls, penetrates * rolls


class _Hulk(NamedTuple):
    """All about a tank that its next hit depends on."""

    hull_points: int
    guns: int
    immobilised: bool


def _damaged(hulk: _Hulk, result: int) -> _Hulk:
    """By a penetrating hit, with this result on the damage table."""
    hulk = hulk._replace(hull_points=hulk.hull_points - 1)
    if result == _LOSES_A_GUN and hulk.guns:
        return hulk._replace(guns=hulk.guns - 1)
    return _Hulk(hulk.hull_points - hulk.immobilised, hulk.guns, True) if result >= _LOSES_A_GUN else hulk


@lru_cache(maxsize=4096)
def _volley(hulk: _Hulk, blows: tuple[tuple[Fraction, Fraction, int], ...]) -> tuple[Fraction, Fraction, Fraction]:
    """Of some damage, a penetration and an explosion. Each blow may glance or penetrate, and has its bonus."""
    if not blows or hulk.hull_points <= 0:  # a wreck takes no more hits
        return Fraction(0), Fraction(0), Fraction(0)
    (glances, penetrates, bonus), later = blows[0], blows[1:]
    bounces = 1 - glances - penetrates
    unhurt, dented = _volley(hulk, later), _volley(hulk._replace(hull_points=hulk.hull_points - 1), later)
    results = range(1 + bonus, 7 + bonus)
    explodes = sum(1 if each >= EXPLODES_ON else _volley(_damaged(hulk, each), later)[2] for each in results)
    return (
        glances + penetrates + bounces * unhurt[0],
        penetrates + glances * dented[1] + bounces * unhurt[1],
        penetrates * explodes / 6 + glances * dented[2] + bounces * unhurt[2],
    )


def volley_odds(tank: Tank, attempts: Sequence[tuple[Strike, Fraction]]) -> tuple[Odds, ...]:
    """Of each result at least once, from strikes in turn that each hit with their chance."""
    blows = []
    for strike, lands in attempts:
        check = armour_check(tank, strike)
        glances, penetrates = _chances(check.needs, strike.best_of_two, check.dice, strike.reroll)
        blows.append((glances * lands, penetrates * lands, sum(each.value for each in damage_modifiers(tank, strike))))
    guns = sum(gun.id not in tank.destroyed for gun in tank.design.guns)
    chances = _volley(_Hulk(tank.hull_points, guns, bool(tank.immobilised)), tuple(blows))
    odds = tuple(Odds(key, label, chance) for (key, label), chance in zip(_RESULTS, chances, strict=True))
    return odds[:2] if tank.has("super-heavy") else odds


def strike_odds(tank: Tank, strike: Strike, lands: Fraction = Fraction(1), times: int = 1) -> tuple[Odds, ...]:
    """From some attempts, each of which hits with the chance `lands`."""
    return volley_odds(tank, [(strike, lands)] * times)
