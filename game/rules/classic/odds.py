"""Exact odds of what hits and shots do, from the same checks and tables that the rolls use."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import prod
from typing import Any, NamedTuple

import icepool
from msgspec.structs import replace

from game.core.checks import Check
from game.core.orders import Odds
from game.rules.classic.armoury import Armour
from game.rules.classic.dice import SUSTAINED_FACES, dice_in
from game.rules.classic.effects import EFFECTS
from game.rules.classic.engagement import participants
from game.rules.classic.injuring import flesh_wounds_to_go_out
from game.rules.classic.injury_tables import INJURY, InjuryTable, table_for, worth_rerolling
from game.rules.classic.personal import HIT_TAKEN
from game.rules.classic.points import SHOT_ODDS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import IMPOSSIBLE, Shot, confirmations, hit_rolls, to_hit
from game.rules.classic.templates import flame_coverage, partial_check
from game.rules.classic.wounds import Hit, extra_saves, hit_avoidance, save_check, wound_check
from game.table.terrain import BASE_RADIUS

_UNHURT, _UP, _DOWN, _OUT = range(4)
# Up, down or out; wounds to spare; flesh wounds that would put him out; 1 once his first injury table is used up.
_Health = tuple[int, int, int, int]
_Tables = tuple[InjuryTable, InjuryTable]  # for his first injury roll, and for the rest


class _Threat(NamedTuple):
    wounding: Fraction
    damage: str
    tables: _Tables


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


def _after_injury(health: _Health, face: int, table: InjuryTable, may_reroll: bool) -> Any:
    state, spare, stamina, _ = health
    injury = table.result(face)
    if may_reroll and worth_rerolling(injury, down=state == _DOWN, last_flesh_wound=stamina <= 1):
        return icepool.d6.map(lambda again: _after_injury(health, again, table, False))
    if state == _OUT or injury == "out" or (injury == "flesh" and stamina <= 1):
        return (_OUT, 0, 0, 0)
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


def wounding_chance(hit: Hit, toughness: int, armour: Armour | None) -> Fraction:
    check, save = wound_check(hit.strength, toughness), save_check(armour, hit)
    wounds = Fraction(1) if "toxic" in hit.traits else check.chance if check else Fraction(0)
    if "reroll-wound" in hit.traits:
        wounds += (1 - wounds) * wounds
    return wounds * (1 - save.chance) if save else wounds


def _threat(victim: Fighter, hit: Hit, share: Fraction) -> _Threat:
    if hit.effect:
        return _Threat(Fraction(0), "1", (INJURY, INJURY))
    hit = HIT_TAKEN.amend(hit, victim)
    wounding = wounding_chance(hit, victim.profile.t, victim.armour) * share
    for check in (*hit_avoidance(victim, hit), *extra_saves(victim, hit)):
        wounding *= 1 - check.chance
    first = later = table_for(victim, INJURY, hit)
    if first.leaves:
        later = table_for(replace(victim, conditions=(*victim.conditions, first.leaves)), INJURY, hit)
    return _Threat(wounding, hit.damage, (first, later))


def _struck(health: _Health, threat: _Threat, hits: Any) -> Any:
    number, sides = dice_in(threat.damage)
    dealt = _coin(threat.wounding).if_else(number @ icepool.d(sides) if number else int(threat.damage), 0)
    return (hits @ dealt).map(lambda total: _after_damage(health, total, threat.tables))


@lru_cache(maxsize=4096)
def _harm(health: _Health, threats: tuple[_Threat, ...], bursts: int, shots: int) -> Harm:
    hits = bursts @ icepool.Die([face if isinstance(face, int) else 0 for face in SUSTAINED_FACES]) if bursts else shots
    final = _struck(health, threats[0], hits)
    for threat in threats[1:]:
        final = final.map(partial(_struck, threat=threat, hits=hits), star=False).simplify()
    left = final.map(lambda end: _UNHURT if end[0] == _UP and end[2] == health[2] else end[0], star=False)
    result = Harm(*(Fraction(left.probability(state)) for state in (_UP, _DOWN, _OUT)))
    return result._replace(down=Fraction(0)) if health[0] == _DOWN else result


def _health(victim: Fighter) -> _Health:
    spare, stamina = victim.profile.w - victim.wounds_lost - 1, flesh_wounds_to_go_out(victim) - victim.flesh_wounds
    return (_DOWN if victim.casualty else _UP, spare, stamina, 0)


def harm(victim: Fighter, hit: Hit, *, bursts: int = 0, shots: int = 1, share: Fraction = Fraction(1)) -> Harm:
    """From some hits, or from some sustained fire dice. Each hit falls on him with the chance `share`.

    For someone who is already down, only `out` is given.
    """
    return _harm(_health(victim), (_threat(victim, hit, share),), bursts, shots)


def harm_of(victim: Fighter, hits: Sequence[Hit]) -> Harm:
    """From one of each of these hits, in turn."""
    return _harm(_health(victim), tuple(_threat(victim, hit, Fraction(1)) for hit in hits), 0, 1)


def any_of_the_hits(chance: Fraction, bursts: int) -> Fraction:
    """That at least one of a shot's hits does what each does with this chance."""
    if not bursts:
        return chance
    spared = sum(((1 - chance) ** (face if isinstance(face, int) else 0) for face in SUSTAINED_FACES), Fraction(0))
    return 1 - (spared / len(SUSTAINED_FACES)) ** bursts


def shot_checks(battle: ClassicBattle, shot: Shot) -> tuple[Check, ...] | None:
    """The rolls that must pass for the target to be hit; None if he cannot be."""
    if flame := shot.attack.mode.flame:
        wholly = flame_coverage(flame, shot.distance + BASE_RADIUS, 0.0)
        return None if wholly is None else () if wholly else (partial_check("classic.flamer"),)
    check = to_hit(battle, shot)
    return (*hit_rolls(check), *confirmations(shot)) if check.needs < IMPOSSIBLE else None


def shot_odds(battle: ClassicBattle, shot: Shot) -> tuple[Odds, ...]:
    """For the target, with all hits kept on him. It leaves out a missed blast that scatters onto him, and falls."""
    checks, hit = shot_checks(battle, shot), shot.hit
    hits = Fraction(0) if checks is None else prod((check.chance for check in checks), start=Fraction(1))
    share = Fraction(1, 1 if hit.template else len(participants(battle, shot.target)))
    odds = (
        Odds("hit", "Hit", hits),
        *harm(shot.target, hit, bursts=shot.attack.bursts, share=share).scaled(hits).odds(),
    )
    if effect := EFFECTS.get(hit.effect):
        odds += (Odds("effect", effect.label, hits * share * effect.chance(battle, shot.target)),)
    for rule in SHOT_ODDS.of(battle):
        odds = rule(battle, shot, odds)
    return odds


def shot_worth(battle: ClassicBattle, shot: Shot) -> float:
    """One number to rank shots by: the chance to put the target down or out, and a little for a pin."""
    hit, flesh_wound, down, out, *other_harm = (float(odds.chance) for odds in shot_odds(battle, shot))
    if shot.attack.mode.effect:
        return sum(other_harm) / 2
    return out + down + flesh_wound / 4 + hit / 10 + sum(other_harm) / 2
