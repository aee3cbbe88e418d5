"""Exact odds of what hits and shots do, from the same checks and tables that the rolls use."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import icepool

from game.core.checks import Check
from game.core.orders import Odds
from game.rules.classic.armoury import Armour
from game.rules.classic.dice import SUSTAINED_FACES, dice_in
from game.rules.classic.engagement import participants
from game.rules.classic.points import SHOT_ODDS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import IMPOSSIBLE, Shot, hit_rolls, to_hit
from game.rules.classic.templates import flame_coverage, partial_check
from game.rules.classic.wounds import INJURY, Hit, flesh_wounds_to_go_out, save_check, wound_check
from game.table.terrain import BASE_RADIUS

_UNHURT, _UP, _DOWN, _OUT = range(4)
_Health = tuple[int, int, int]  # up, down or out; wounds to spare; flesh wounds that would put him out


class Harm(NamedTuple):
    """The chances of each state that a fighter may be left in."""

    flesh_wound: Fraction
    down: Fraction
    out: Fraction

    def scaled(self, chance: Fraction) -> "Harm":
        return Harm(*(share * chance for share in self))

    def odds(self) -> tuple[Odds, ...]:
        labels = ("Flesh wound", "Down", "Out of action")
        return tuple(Odds(key, label, chance) for key, label, chance in zip(self._fields, labels, self, strict=True))


def _coin(chance: Fraction) -> Any:
    return icepool.coin(chance.numerator, chance.denominator)


def _after_injury(health: _Health, face: int) -> _Health:
    state, spare, stamina = health
    injury = INJURY.result(face)
    if state == _OUT or injury == "out" or (injury == "flesh" and stamina <= 1):
        return (_OUT, 0, 0)
    return (state, spare, stamina - 1) if injury == "flesh" else (_DOWN, spare, stamina)


@lru_cache(maxsize=4096)
def _after_damage(health: _Health, damage: int) -> Any:
    state, spare, stamina = health
    if damage == 0:
        return icepool.Die([health])
    if spare:
        return _after_damage((state, spare - 1, stamina), damage - 1)
    return icepool.d6.map(lambda face: _after_damage(_after_injury(health, face), damage - 1)).simplify()


def wounding_chance(hit: Hit, toughness: int, armour: Armour | None) -> Fraction:
    check, save = wound_check(hit.strength, toughness), save_check(armour, hit)
    wounds = check.chance if check else Fraction(0)
    if "reroll-wound" in hit.traits:
        wounds += (1 - wounds) * wounds
    return wounds * (1 - save.chance) if save else wounds


@lru_cache(maxsize=4096)
def _harm(health: _Health, wounding: Fraction, damage: str, bursts: int, shots: int) -> Harm:
    number, sides = dice_in(damage)
    dealt = _coin(wounding).if_else(number @ icepool.d(sides) if number else int(damage), 0)
    hits = bursts @ icepool.Die([face if isinstance(face, int) else 0 for face in SUSTAINED_FACES]) if bursts else shots
    final = (hits @ dealt).map(lambda total: _after_damage(health, total))
    left = final.map(lambda state, _, stamina: _UNHURT if state == _UP and stamina == health[2] else state, star=True)
    return Harm(*(Fraction(left.probability(state)) for state in (_UP, _DOWN, _OUT)))


def harm(victim: Fighter, hit: Hit, *, bursts: int = 0, shots: int = 1, share: Fraction = Fraction(1)) -> Harm:
    """From some hits, or from some sustained fire dice. Each hit falls on him with the chance `share`.

    For someone who is already down, only `out` is given.
    """
    spare, stamina = victim.profile.w - victim.wounds_lost - 1, flesh_wounds_to_go_out(victim) - victim.flesh_wounds
    health = (_DOWN if victim.casualty else _UP, spare, stamina)
    result = _harm(health, wounding_chance(hit, victim.profile.t, victim.armour) * share, hit.damage, bursts, shots)
    return result._replace(down=Fraction(0)) if victim.casualty else result


def shot_checks(battle: ClassicBattle, shot: Shot) -> tuple[Check, ...] | None:
    """The rolls that must pass for the target to be hit; None if he cannot be."""
    if flame := shot.attack.mode.flame:
        wholly = flame_coverage(flame, shot.distance + BASE_RADIUS, 0.0)
        return None if wholly is None else () if wholly else (partial_check("classic.flamer"),)
    check = to_hit(battle, shot)
    return hit_rolls(check) if check.needs < IMPOSSIBLE else None


def shot_odds(battle: ClassicBattle, shot: Shot) -> tuple[Odds, ...]:
    """For the target, with all hits kept on him. It leaves out a missed blast that scatters onto him, and falls."""
    checks, hit = shot_checks(battle, shot), shot.attack.hit
    hits = Fraction(0) if checks is None else prod((check.chance for check in checks), start=Fraction(1))
    share = Fraction(1, 1 if hit.template else len(participants(battle, shot.target)))
    odds = (
        Odds("hit", "Hit", hits),
        *harm(shot.target, hit, bursts=shot.attack.bursts, share=share).scaled(hits).odds(),
    )
    for rule in SHOT_ODDS.of(battle):
        odds = rule(battle, shot, odds)
    return odds


def shot_worth(battle: ClassicBattle, shot: Shot) -> float:
    """One number to rank shots by: the chance to put the target down or out, and a little for a pin."""
    hit, flesh_wound, down, out, *other_harm = (float(odds.chance) for odds in shot_odds(battle, shot))
    return out + down + flesh_wound / 4 + hit / 10 + sum(other_harm) / 2
