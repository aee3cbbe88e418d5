"""Exact odds of what attacks do to one target. Previews and bots both use these."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from game.core.orders import Odds
from game.rules.roadwar.aiming import hit_checks, hit_of, hit_rolls
from game.rules.roadwar.ammo import hits_scored
from game.rules.roadwar.areas import under
from game.rules.roadwar.armoury import Mode
from game.rules.roadwar.attacks import INJURY_FACES, TOUGHNESS_LOST, Cover, Hit, Injury, Shot, Target
from game.rules.roadwar.hits import KNOCKBACK, RAD_CHECK, gas_check, is_backed_up, strength_check
from game.rules.roadwar.shooting import area_of
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.wounds import damage_bonuses, injury_count, save_check, toughness_bonuses, wound_needs

_SIXTH = Fraction(1, 6)


class Condition(NamedTuple):
    wounds: int
    toughness: int
    down: bool = False
    hit: bool = False


_GONE = Condition(0, 0, hit=True)
Chances = dict[Condition, Fraction]


class Harm(NamedTuple):
    """A hit, reduced to the numbers that decide what it does to one target."""

    strength: int
    toughness_bonus: int
    unsaved: Fraction
    damage: str
    extra: tuple[int, int]  # Damage added on a wound roll below 6, and on a 6
    slam: Fraction  # the chance of 1 more for being knocked into something
    traits: tuple[str, ...]
    melts: bool
    gas_needs: int  # beyond the target's Toughness
    machine: bool


class Strike(NamedTuple):
    """One roll to hit: each way that it can hit with its chance, and its Firepower dice if they multiply the hit."""

    ways: tuple[tuple[Harm, Fraction], ...]
    rapid: int = 0
    hit_die: int = 0


def harm_of(battle: RoadBattle, target: Target, hit: Hit) -> Harm:
    save, fighter, slam = save_check(battle, target, hit), target.fighter, Fraction(0)
    if fighter and "knockback" in hit.traits and is_backed_up(battle, fighter, hit):
        slam = strength_check(fighter, KNOCKBACK, "").chance if hit.area else Fraction(hit.roll >= fighter.strength)
    gas = (
        -sum(each.value for each in gas_check(battle, target).modifiers if each.value < 0) if "gas" in hit.traits else 0
    )
    return Harm(
        hit.strength,
        sum(bonus.value for bonus in toughness_bonuses(battle, target)),
        1 - save.chance if save else Fraction(1),
        hit.damage,
        (hit.extra_damage + len(damage_bonuses(hit, 5)), hit.extra_damage + len(damage_bonuses(hit, 6))),
        slam,
        hit.traits,
        hit.melts,
        gas,
        fighter is None,
    )


def strike_of(battle: RoadBattle, target: Target, hit: Hit, rolls: dict[int, Fraction], rapid: int = 0) -> Strike:
    ways: dict[Harm, Fraction] = defaultdict(Fraction)
    by_roll = not {"knockback", "power"}.isdisjoint(hit.traits)
    for roll, chance in rolls.items() if by_roll else [(0, sum(rolls.values(), Fraction(0)))]:
        ways[harm_of(battle, target, hit._replace(roll=roll))] += chance
    return Strike(tuple(ways.items()), rapid)


def _mix(*parts: tuple[Chances, Fraction]) -> Chances:
    total: Chances = defaultdict(Fraction)
    for chances, weight in parts:
        for condition, chance in chances.items() if weight else ():
            total[condition] += chance * weight
    return dict(total)


def _certain(condition: Condition) -> Chances:
    return {condition: Fraction(1)}


def _after_injury(state: Condition, result: Injury, machine: bool) -> Condition:
    toughness = state.toughness - (TOUGHNESS_LOST[result] if machine else result == "flesh")
    if toughness <= 0 or (result == "out" and not machine):
        return _GONE
    return state._replace(toughness=toughness, down=state.down or (result == "serious" and not machine))


@cache
def _injured(state: Condition, dice: int, melts: bool, machine: bool) -> Chances:
    if not dice or state == _GONE:
        return _certain(state)
    faces: tuple[Injury, ...] = ("out",) if melts else INJURY_FACES
    after = (_injured(_after_injury(state, face, machine), dice - 1, melts, machine) for face in faces)
    return _mix(*((chances, Fraction(1, len(faces))) for chances in after))


@lru_cache(maxsize=20_000)
def _wounded(state: Condition, harm: Harm, rolls: int, slam: int) -> Chances:
    if not rolls or state == _GONE:
        return _certain(state)
    needs = wound_needs(harm.strength, state.toughness + harm.toughness_bonus)
    amounts = [int(harm.damage)] if harm.damage.isdigit() else range(1, int(harm.damage[1:]) + 1)
    parts = [(_certain(state), 1 - (7 - needs) * _SIXTH * harm.unsaved)]
    for amount, (extra, faces) in product(amounts, zip(harm.extra, (6 - needs, 1), strict=True)):
        damage = amount + extra + slam
        hurt = state._replace(wounds=max(0, state.wounds - damage))
        after = _injured(hurt, injury_count(damage, state.wounds), harm.melts, harm.machine)
        parts.append((after, faces * _SIXTH * harm.unsaved / len(amounts)))
    return _mix(*((_wounded(each, harm, rolls - 1, slam), chance) for each, chance in _mix(*parts).items()))


@lru_cache(maxsize=20_000)
def _struck(state: Condition, harm: Harm, hits: int) -> Chances:
    if not hits or state == _GONE:
        return _certain(state)
    state = state._replace(hit=True)
    if "gas" in harm.traits:
        works = Fraction(0) if harm.machine else (7 - min(6, state.toughness + harm.gas_needs)) * _SIXTH
        after = _mix((_injured(state, 1, False, False), works), (_certain(state), 1 - works))
    else:
        counts = range(1, 7) if "scattershot" in harm.traits else [1]
        slams = ((1, harm.slam), (0, 1 - harm.slam))
        after = _mix(*((_wounded(state, harm, n, slam), p / len(counts)) for n in counts for slam, p in slams if p))
    if "rad-phage" in harm.traits and not harm.machine:
        sick = _mix(*((_certain(_after_injury(each, "flesh", False)), chance) for each, chance in after.items()))
        after = _mix((sick, RAD_CHECK.chance), (after, 1 - RAD_CHECK.chance))
    return _mix(*((_struck(each, harm, hits - 1), chance) for each, chance in after.items()))


@cache
def _hit_counts(rapid: int, hit_die: int) -> dict[int, Fraction]:
    if hit_die:
        return dict.fromkeys(range(1, hit_die + 1), Fraction(1, hit_die))
    counts: dict[int, Fraction] = defaultdict(Fraction)
    for faces in product(range(1, 7), repeat=rapid):
        counts[hits_scored(Mode(rapid=rapid), faces)] += _SIXTH**rapid
    return counts


@lru_cache(maxsize=20_000)
def _after(state: Condition, strikes: tuple[Strike, ...]) -> Chances:
    if not strikes:
        return _certain(state)
    ways, rapid, hit_die = strikes[0]
    parts = [(_struck(state, harm, n), p * q) for harm, p in ways for n, q in _hit_counts(rapid, hit_die).items()]
    first = _mix((_certain(state), 1 - sum((p for _, p in ways), Fraction(0))), *parts)
    return _mix(*((_after(each, strikes[1:]), chance) for each, chance in first.items()))


def outcome(target: Target, strikes: Sequence[Strike], happens: Fraction = Fraction(1)) -> tuple[Odds, ...]:
    """`hit` and `wound` are at least that. `flesh_wound`, `down` and `out` are the target's final state.

    For a machine `flesh_wound` is lost Toughness and `out` is destroyed.
    """
    start = Condition(target.wounds, target.toughness, bool(target.fighter and target.fighter.status == "down"))
    ends = _after(start, tuple(strikes))
    tests = {
        "hit": ("Hit", lambda c: c.hit),
        "wound": ("Harmed", lambda c: c[:3] != start[:3]),
        "flesh_wound": (
            "Flesh Wound" if target.fighter else "Weakened",
            lambda c: 0 < c.toughness < start.toughness and c.down == start.down,
        ),
        "down": ("Seriously Injured", lambda c: c.down and not start.down),
        "out": ("Out of Action" if target.fighter else "Destroyed", lambda c: c == _GONE),
    }
    return tuple(
        Odds(key, label, happens * sum((p for end, p in ends.items() if test(end)), Fraction(0)))  # type: ignore[no-untyped-call]
        for key, (label, test) in tests.items()
        if target.fighter or key != "down"
    )


def landed_hit(battle: RoadBattle, shot: Shot) -> Hit:
    """As it would reach the shot's target."""
    hit = hit_of(shot)
    if not shot.mode.covers_area or shot.target is None:
        return hit
    area = area_of(shot)
    cover: Cover = next((cover for each, cover in under(battle, area) if each.id == shot.target.id), "unseen")
    return hit._replace(cover=cover, origin=area.origin)


def shot_odds(battle: RoadBattle, shots: Sequence[Shot], happens: Fraction = Fraction(1)) -> tuple[Odds, ...]:
    """Of shots at one target. They leave out scatter, strays, fire and falls."""
    target, strikes = shots[0].target, []
    if target is None:
        return (Odds("hit", "On target", sum(hit_rolls(hit_checks(battle, shots[0])).values(), Fraction(0))),)
    for shot in shots:
        hit = landed_hit(battle, shot)
        rolls = {} if hit.cover == "unseen" else hit_rolls(hit_checks(battle, shot))
        strikes.append(strike_of(battle, target, hit, rolls, shot.mode.rapid)._replace(hit_die=shot.mode.hit_die))
    return outcome(target, strikes, happens)


def worth(odds: Sequence[Odds]) -> float:
    """One number to rank attacks by: 1 is a sure kill."""
    weights = {"hit": 0.1, "wound": 0.2, "down": 0.5, "out": 0.7}
    return sum(weights.get(each.key, 0.0) * float(each.chance) for each in odds)
