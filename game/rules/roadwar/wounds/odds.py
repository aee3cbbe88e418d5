"""Exact odds of what attacks do to one target where it stands. Previews and bots both use these."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from game.core.orders import Odds
from game.core.space import Pos
from game.rules.common.odds import CERTAIN, NEVER, mix, summed
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Target
from game.rules.roadwar.characteristics import pass_chance
from game.rules.roadwar.combat.engagement import is_active
from game.rules.roadwar.movement.falling import brink, fall_hit
from game.rules.roadwar.movement.pushing import Slide, away_from, slide
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.hits import DRAG_DIE, KNOCKBACK, KNOCKED, can_be_dragged, gas_check, strength_check
from game.rules.roadwar.wounds.wound_odds import GONE, Condition, Fall, Footing, Harm, Strike, Wound, after
from game.rules.roadwar.wounds.wounding import damage_bonuses, save_check

T = TypeVar("T")
Attack = Callable[[RoadBattle, Target, bool], Strike]  # told whether another attack follows it
Courses = tuple[tuple[tuple[Strike, ...], Fraction], ...]  # each run of strikes that there may be, with its chance
_WORTH_FOLLOWING = 0.02  # a place less likely than this counts as the nearest likelier one


def wound_of(battle: RoadBattle, target: Target, hit: Hit) -> Wound:
    save = save_check(battle, target, hit)
    return Wound(
        hit.strength,
        sum(bonus.value for bonus in points.TOUGHNESS.gather(battle, target)),
        1 - save.chance if save else CERTAIN,
        hit.damage,
        (hit.extra_damage + len(damage_bonuses(hit, 5)), hit.extra_damage + len(damage_bonuses(hit, 6))),
        hit.melts,
        target.fighter is None,
    )


def _put_at(fighter: Fighter, pos: Pos) -> Fighter:
    moved = copy.copy(fighter)
    moved.pos, moved.aboard, moved.seat = pos, "", ""
    return moved


def _fall_wound(battle: RoadBattle, landed: Fighter, height: float) -> Wound | None:
    hit = fall_hit(height)
    return wound_of(battle, Person(landed), hit) if hit else None


def _over_the_edge(battle: RoadBattle, fighter: Fighter, way: Slide, followed: bool) -> Fall | None:
    if (found := brink(battle, fighter, way.end)) is None:
        return None
    check, landing = found
    wound = _fall_wound(battle, _put_at(fighter, landing), way.end[2] - landing[2])
    return Fall(1 - pass_chance(battle, fighter, "i", check), wound, landing if followed else None, way.at_edge)


def _thrown_off(battle: RoadBattle, fighter: Fighter, followed: bool) -> Fall | None:
    for source in points.FALL_FROM_ABOARD.of(battle):
        landing, height = source(battle, fighter, followed)
        wound = _fall_wound(battle, _put_at(fighter, landing), height)
        return Fall(CERTAIN, wound, landing if followed else None, True)
    return None


def _footings(battle: RoadBattle, fighter: Fighter, hit: Hit, followed: bool) -> Iterator[tuple[Footing, Fraction]]:
    """Drag is taken to be tried."""
    knocks, pushed = "knockback" in hit.traits, NEVER
    if knocks and not hit.area:
        pushed = Fraction(hit.roll >= fighter.strength)
    elif knocks or ("drag" in hit.traits and hit.origin and can_be_dragged(fighter, hit.origin)):
        pushed = strength_check(fighter, KNOCKBACK, "").chance
    if pushed < 1:
        yield Footing(fall=_over_the_edge(battle, fighter, Slide(fighter.pos), followed)), 1 - pushed
    if pushed and fighter.aboard:
        yield Footing(fall=_thrown_off(battle, fighter, followed)), pushed
    elif pushed and knocks:
        way = slide(battle, fighter, away_from(battle, fighter, hit), KNOCKED)
        fall = _over_the_edge(battle, fighter, way, followed)
        yield Footing(way.blocked, way.end if followed else None, fall), pushed
    elif pushed and fighter.pos[2]:
        for distance in range(1, DRAG_DIE + 1):
            end = slide(battle, fighter, (away_from(battle, fighter, hit) + 180) % 360, distance).end
            fall = _over_the_edge(battle, fighter, Slide(end), followed)
            yield Footing(False, end if followed else None, fall), pushed / DRAG_DIE
    elif pushed:  # to be dragged along the ground does no harm
        yield Footing(), pushed


def merged(entries: Iterable[tuple[T, Fraction]]) -> tuple[tuple[T, Fraction], ...]:
    return tuple(summed(entries).items())


def harm_of(battle: RoadBattle, target: Target, hit: Hit, followed: bool = False) -> Harm:
    harm, fighter = Harm(wound_of(battle, target, hit), hit.traits), target.fighter
    if fighter is None:
        return harm
    if "gas" in hit.traits:
        needs = -sum(each.value for each in gas_check(battle, target).modifiers if each.value < 0)
        harm = harm._replace(gas_needs=needs)
    if "blaze" in hit.traits and fighter.aboard:
        harm = harm._replace(leap=_thrown_off(battle, fighter, followed))
    aloft = bool(fighter.pos[2]) and not fighter.aboard
    if aloft or "knockback" in hit.traits or "drag" in hit.traits:
        pins = aloft and hit.pins and "gas" not in hit.traits and is_active(battle, fighter)
        harm = harm._replace(pins=pins, footings=merged(_footings(battle, fighter, hit, followed)))
    return harm


def may_fall(battle: RoadBattle, target: Target, hit: Hit) -> bool:
    if (fighter := target.fighter) is None or not (fighter.pos[2] or fighter.aboard):
        return False
    harm = harm_of(battle, target, hit._replace(roll=6))
    falls = (harm.leap, *(footing.fall for footing, _ in harm.footings))
    return any(fall and (fall.forced or not fighter.prone) for fall in falls)


def by_roll(target: Target, hit: Hit, rolls: dict[int, Fraction]) -> list[tuple[Hit, Fraction]]:
    """The hit for each natural roll, with those that come to the same thing as one."""
    knocks = target.fighter.strength if target.fighter and "knockback" in hit.traits and not hit.area else 7
    steps = (0, knocks, 6 if "power" in hit.traits else 7)
    alike = merged((max(step for step in steps if step <= roll), chance) for roll, chance in rolls.items())
    return [(hit._replace(roll=roll), chance) for roll, chance in alike]


def strike_from(battle: RoadBattle, target: Target, hits: Iterable[tuple[Hit, Fraction]], followed: bool) -> Strike:
    return Strike(merged((harm_of(battle, target, hit, followed), chance) for hit, chance in hits if chance))


def strike_of(
    battle: RoadBattle, target: Target, hit: Hit, rolls: dict[int, Fraction], followed: bool = False
) -> Strike:
    return strike_from(battle, target, by_roll(target, hit, rolls), followed)


def _destinations(strike: Strike) -> Iterator[tuple[Pos, float]]:
    for harm, chance in strike.ways:
        for footing, share in harm.footings:
            places = (footing.place, footing.fall and footing.fall.place, harm.leap and harm.leap.place)
            yield from ((place, float(chance * share)) for place in places if place)


def in_turn(battle: RoadBattle, target: Target, attacks: Sequence[Attack]) -> tuple[Strike, ...]:
    """Each attack as it would be where the target stands, and wherever those before it may have put them."""
    strikes: list[Strike] = []
    places: dict[Pos, float] = defaultdict(float)
    for number, attack in enumerate(attacks, 1):
        followed, there = number < len(attacks), {}
        strike = attack(battle, target, followed)
        for place in [place for place, chance in places.items() if chance >= _WORTH_FOLLOWING]:
            assert target.fighter
            later, moved = copy.copy(battle), _put_at(target.fighter, place)
            later.fighters = {**battle.fighters, moved.id: moved}
            there[place] = attack(later, Person(moved), followed)
        if there:
            nearest = ((place, there[min(there, key=lambda each: math.dist(each, place))]) for place in places)
            strike = strike._replace(elsewhere=tuple(nearest))
        strikes.append(strike)
        for weight, each in [(1.0, strike), *((places[at], each) for at, each in there.items())] if followed else ():
            for place, chance in _destinations(each):
                places[place] += weight * chance
    return tuple(strikes)


def condition_of(target: Target) -> Condition:
    if (fighter := target.fighter) is None:
        return Condition(target.wounds, target.toughness)
    return Condition(target.wounds, target.toughness, fighter.status == "down", False, fighter.prone, fighter.burning)


def outcome(target: Target, strikes: Sequence[Strike], happens: Fraction = CERTAIN) -> tuple[Odds, ...]:
    return outcome_of_any(target, ((tuple(strikes), happens),))


def outcome_of_any(target: Target, courses: Courses) -> tuple[Odds, ...]:
    """`hit` and `wound` are at least that. `flesh_wound`, `down`, `out` and `on_fire` are the target's final state.

    For a machine `flesh_wound` is lost Toughness and `out` is destroyed.
    """
    return tally(condition_of(target), target.fighter is not None, courses)


@lru_cache(maxsize=20_000)
def tally(start: Condition, person: bool, courses: Courses) -> tuple[Odds, ...]:
    ends = mix(*((after(start, strikes), chance) for strikes, chance in courses))

    def odds(key: str, label: str, test: Callable[[Condition], bool]) -> Odds:
        return Odds(key, label, sum((chance for end, chance in ends.items() if test(end)), NEVER))

    fire = odds("on_fire", "On fire", lambda c: c.burning and not start.burning)
    return (
        odds("hit", "Hit", lambda c: c.hit),
        odds("wound", "Harmed", lambda c: c[:3] != start[:3]),
        odds(
            "flesh_wound",
            "Flesh Wound" if person else "Weakened",
            lambda c: 0 < c.toughness < start.toughness and c.down == start.down,
        ),
        *[odds("down", "Seriously Injured", lambda c: c.down and not start.down)] * person,
        odds("out", "Out of Action" if person else "Destroyed", lambda c: c == GONE),
        *[fire] * bool(fire.chance),
    )
