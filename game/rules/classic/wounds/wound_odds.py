"""Exact odds of the state that hits and falls leave one fighter in, from the checks and tables that the rolls use."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import prod
from typing import Any, Literal, NamedTuple

import icepool
from msgspec.structs import replace

from game.core.orders import Odds
from game.rules.classic.dice import SUSTAINED_FACES, dice_in
from game.rules.classic.personal import HIT_TAKEN
from game.rules.classic.roster.armoury import Armour
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.injuring import flesh_wounds_to_go_out, table_for
from game.rules.classic.wounds.injury_tables import INJURY, InjuryTable, worth_rerolling
from game.rules.classic.wounds.wounding import extra_saves, hit_avoidance, save_check, wound_check
from game.rules.common.odds import CERTAIN, NEVER, mix, summed

_UP, _DOWN, _OUT = range(3)
# Up, down or out; wounds to spare; flesh wounds that would put him out; 1 once his first injury table is used up.
_Health = tuple[int, int, int, int]
_GONE: _Health = (_OUT, 0, 0, 0)
_Tables = tuple[InjuryTable, InjuryTable]  # for his first injury roll, and for the rest


class Threat(NamedTuple):
    """One hit, as it bears on one fighter."""

    wounding: Fraction
    once_down: Fraction  # the same, when he can no longer dodge
    damage: str
    tables: _Tables


class Risk(NamedTuple):
    """At most one of these runs of perils befalls him, each with its chance."""

    ways: "tuple[tuple[Fraction, Perils], ...]"
    only: Literal["", "up", "down"] = ""  # how he must be at the time


Peril = Threat | Risk | Literal["fatal"]
Perils = tuple[Peril, ...]  # in the order that they come


def risk(chance: Fraction, perils: Perils, only: Literal["", "up", "down"] = "") -> Perils:
    return (Risk(((chance, perils),), only),) if chance and perils else ()


class Harm(NamedTuple):
    """The chances of each state that a fighter may be left in."""

    flesh_wound: Fraction
    down: Fraction
    out: Fraction
    wounded: Fraction = NEVER  # has lost Wounds that he could spare, and no more

    def scaled(self, chance: Fraction) -> "Harm":
        return Harm(*(share * chance for share in self))

    def odds(self) -> tuple[Odds, ...]:
        *injuries, wounded = map(Odds, self._fields, ("Flesh wound", "Down", "Out of action", "Loses a Wound"), self)
        return (*injuries, *[wounded] * bool(self.wounded))


def wounding_chance(hit: Hit, toughness: int, armour: Armour | None) -> Fraction:
    check, save = wound_check(hit.strength, toughness), save_check(armour, hit)
    wounds = CERTAIN if "toxic" in hit.traits else check.chance if check else NEVER
    if "reroll-wound" in hit.traits:
        wounds += (1 - wounds) * wounds
    return wounds * (1 - save.chance) if save else wounds


def threat(victim: Fighter, hit: Hit) -> Threat:
    if hit.effect:
        return Threat(NEVER, NEVER, "1", (INJURY, INJURY))
    hit = HIT_TAKEN.amend(hit, victim)
    wounding = once_down = wounding_chance(hit, victim.profile.t, victim.armour)
    if (unavoided := _unavoided(victim, hit)) != 1:
        wounding, once_down = wounding * unavoided, wounding * _unavoided(replace(victim, status="down"), hit)
    first = later = table_for(victim, INJURY, hit)
    if first.leaves:
        later = table_for(replace(victim, conditions=(*victim.conditions, first.leaves)), INJURY, hit)
    return Threat(wounding, once_down, hit.damage, (first, later))


def _unavoided(victim: Fighter, hit: Hit) -> Fraction:
    return prod((1 - check.chance for check in (*hit_avoidance(victim, hit), *extra_saves(victim, hit))), start=CERTAIN)


def _after_injury(health: _Health, face: int, table: InjuryTable, may_reroll: bool) -> Any:
    state, spare, stamina, _ = health
    injury = table.result(face)
    if may_reroll and worth_rerolling(injury, down=state == _DOWN, last_flesh_wound=stamina <= 1):
        return icepool.d6.map(lambda again: _after_injury(health, again, table, False))
    if state == _OUT or injury == "out" or (injury == "flesh" and stamina <= 1):
        return _GONE
    rolled = int(bool(table.leaves)) or health[3]
    return (_DOWN if injury in ("down", "coma") else state, spare, stamina - (injury == "flesh"), rolled)


@lru_cache(maxsize=4096)
def _after_damage(health: _Health, damage: int, tables: _Tables) -> Any:
    state, spare, stamina, rolled = health
    if damage == 0:
        return icepool.Die([health])
    if spare:
        return _after_damage((state, spare - 1, stamina, rolled), damage - 1, tables)
    injured = icepool.d6.map(lambda face: _after_injury(health, face, tables[rolled], tables[rolled].reroll))
    return injured.map(lambda after: _after_damage(after, damage - 1, tables), star=False).simplify()


_Chances = dict[_Health, Fraction]


def _chances(die: Any) -> dict[Any, Fraction]:
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


@lru_cache(maxsize=4096)
def _once_wounded(health: _Health, damage: str, tables: _Tables) -> _Chances:
    number, sides = dice_in(damage)
    dealt = number @ icepool.d(sides) if number else icepool.Die([int(damage)])
    return _chances(dealt.map(lambda total: _after_damage(health, total, tables)))


@lru_cache(maxsize=8192)
def _after(health: _Health, perils: Perils) -> _Chances:
    if not perils or health == _GONE:
        return {health: CERTAIN}
    if len(perils) > 1:
        return mix(*((_after(then, perils[-1:]), chance) for then, chance in _after(health, perils[:-1]).items()))
    (peril,), down = perils, health[0] == _DOWN
    if isinstance(peril, Threat):
        ways = [(_once_wounded(health, peril.damage, peril.tables), peril.once_down if down else peril.wounding)]
    elif isinstance(peril, Risk):
        spared = peril.only == ("up" if down else "down")
        ways = [] if spared else [(_after(health, run), chance) for chance, run in peril.ways]
    else:
        return {_GONE: CERTAIN}
    return mix(*ways, ({health: CERTAIN}, CERTAIN - sum(chance for _, chance in ways)))


def _health(victim: Fighter) -> _Health:
    spare, stamina = victim.profile.w - victim.wounds_lost - 1, flesh_wounds_to_go_out(victim) - victim.flesh_wounds
    return (_DOWN if victim.casualty else _UP, spare, stamina, 0)


def _summed_up(health: _Health, perils: Perils) -> Harm:
    chances = [NEVER] * len(Harm._fields)
    for (state, spare, stamina, _), chance in _after(health, perils).items():
        if state != health[0] or (state == _UP and stamina < health[2]):
            chances[state] += chance
        elif state == _UP and spare < health[1]:
            chances[-1] += chance
    return Harm(*chances)


@cache
def hits_scored(bursts: int, shots: int = 1, share: Fraction = CERTAIN) -> dict[int, Fraction]:
    """The chance of each number of hits, from sustained fire dice or else `shots`, if each counts with this `share`."""
    hits = bursts @ icepool.Die([face if isinstance(face, int) else 0 for face in SUSTAINED_FACES]) if bursts else shots
    return _chances(hits @ icepool.coin(share.numerator, share.denominator).if_else(1, 0))


@lru_cache(maxsize=4096)
def _harm(health: _Health, each: Threat, bursts: int, shots: int, share: Fraction, then: Perils) -> Harm:
    ways = ((chance, (each,) * hits + then) for hits, chance in hits_scored(bursts, shots, share).items() if hits)
    return _summed_up(health, (Risk(tuple(ways)),))


def harm(
    victim: Fighter, hit: Hit, *, bursts: int = 0, shots: int = 1, share: Fraction = CERTAIN, then: Perils = ()
) -> Harm:
    """From some hits or some sustained fire dice, and `then` what follows if any falls on him, as each does by `share`.

    For someone who is already down, only `out` is given.
    """
    return _harm(_health(victim), threat(victim, hit), bursts, shots, share, then)


def harm_from(victim: Fighter, perils: Perils) -> Harm:
    return _summed_up(_health(victim), perils)


def harm_of(victim: Fighter, hits: Sequence[Hit], then: Perils = ()) -> Harm:
    """From one of each of these hits, in turn."""
    return harm_from(victim, (*(threat(victim, hit) for hit in hits), *then))


def left_standing(victim: Fighter, perils: Perils) -> dict[int, Fraction]:
    """The chance that he is still up, by the number of flesh wounds that he then has."""
    ends, limit = _after(_health(victim), perils).items(), flesh_wounds_to_go_out(victim)
    return summed((limit - stamina, chance) for (state, _, stamina, _), chance in ends if state == _UP)


def any_of_the_hits(chance: Fraction, bursts: int) -> Fraction:
    """That at least one of a shot's hits does what each does with this chance."""
    if not bursts:
        return chance
    spared = sum(((1 - chance) ** (face if isinstance(face, int) else 0) for face in SUSTAINED_FACES), NEVER)
    return 1 - (spared / len(SUSTAINED_FACES)) ** bursts
