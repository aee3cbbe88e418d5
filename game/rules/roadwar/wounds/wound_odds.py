"""The arithmetic of hits on one target. It is given only numbers, so every answer can be kept."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import NamedTuple

from game.core.space import Pos
from game.rules.common.odds import CERTAIN, NEVER, mix
from game.rules.roadwar.attacks import INJURY_FACES, TOUGHNESS_LOST, Injury
from game.rules.roadwar.roster.armoury import Mode
from game.rules.roadwar.shooting.ammo import hits_scored
from game.rules.roadwar.wounds.hits import BLAZE_CHECK, RAD_CHECK
from game.rules.roadwar.wounds.wounding import injury_count, wound_needs

_SIXTH = Fraction(1, 6)


class Condition(NamedTuple):
    wounds: int
    toughness: int
    down: bool = False
    hit: bool = False
    prone: bool = False
    burning: bool = False
    place: Pos | None = None  # where it has been moved to, if a later attack must know


GONE = Condition(0, 0, hit=True)
Chances = dict[Condition, Fraction]


class Wound(NamedTuple):
    """What decides a wound roll, the save and the Injury dice."""

    strength: int
    toughness_bonus: int
    unsaved: Fraction
    damage: str
    extra: tuple[int, int]  # Damage added on a wound roll below 6, and on a 6
    melts: bool
    machine: bool


class Fall(NamedTuple):
    chance: Fraction
    wound: Wound | None
    place: Pos | None
    forced: bool  # or else it threatens only someone who has just gone Prone


class Footing(NamedTuple):
    """One way in which a hit may leave a fighter placed."""

    slammed: bool = False  # knocked into something, for 1 more Damage
    place: Pos | None = None
    fall: Fall | None = None


class Harm(NamedTuple):
    """A hit, reduced to the numbers that decide what it does to one target."""

    wound: Wound
    traits: tuple[str, ...] = ()
    gas_needs: int = 0  # beyond the target's Toughness
    pins: bool = False
    footings: tuple[tuple[Footing, Fraction], ...] = ((Footing(), CERTAIN),)
    leap: Fall | None = None  # of someone who is set alight


class Strike(NamedTuple):
    """One roll to hit: each way that it can hit with its chance, and the dice that multiply the hit."""

    ways: tuple[tuple[Harm, Fraction], ...]
    rapid: int = 0
    hit_die: int = 0
    share: Fraction = CERTAIN  # the chance that each of those hits is this target's
    elsewhere: tuple[tuple[Pos, "Strike"], ...] = ()  # in its place, where an earlier one has moved the target


def _certain(condition: Condition) -> Chances:
    return {condition: CERTAIN}


def _after_injury(state: Condition, result: Injury, machine: bool) -> Condition:
    toughness = state.toughness - (TOUGHNESS_LOST[result] if machine else result == "flesh")
    if toughness <= 0 or (result == "out" and not machine):
        return GONE
    felled = result == "serious" and not machine
    return state._replace(toughness=toughness, down=state.down or felled, prone=state.prone or felled)


@cache
def _injured(state: Condition, dice: int, melts: bool, machine: bool) -> Chances:
    if not dice or state == GONE:
        return _certain(state)
    faces: tuple[Injury, ...] = ("out",) if melts else INJURY_FACES
    after = (_injured(_after_injury(state, face, machine), dice - 1, melts, machine) for face in faces)
    return mix(*((chances, Fraction(1, len(faces))) for chances in after))


def unsaved_chance(wound: Wound, toughness: int) -> Fraction:
    return (7 - wound_needs(wound.strength, toughness + wound.toughness_bonus)) * _SIXTH * wound.unsaved


@lru_cache(maxsize=20_000)
def _wounded(state: Condition, wound: Wound, rolls: int = 1, slam: int = 0) -> Chances:
    if not rolls or state == GONE:
        return _certain(state)
    needs = wound_needs(wound.strength, state.toughness + wound.toughness_bonus)
    amounts = [int(wound.damage)] if wound.damage.isdigit() else range(1, int(wound.damage[1:]) + 1)
    parts = [(_certain(state), 1 - unsaved_chance(wound, state.toughness))]
    for amount, (extra, faces) in product(amounts, zip(wound.extra, (6 - needs, 1), strict=True)):
        damage = amount + extra + slam
        hurt = state._replace(wounds=max(0, state.wounds - damage))
        after = _injured(hurt, injury_count(damage, state.wounds), wound.melts, wound.machine)
        parts.append((after, faces * _SIXTH * wound.unsaved / len(amounts)))
    return mix(*((_wounded(each, wound, rolls - 1, slam), chance) for each, chance in mix(*parts).items()))


@lru_cache(maxsize=20_000)
def _hurt(state: Condition, wound: Wound, traits: tuple[str, ...], gas_needs: int, slam: int) -> Chances:
    if "gas" in traits:
        works = NEVER if wound.machine else (7 - min(6, state.toughness + gas_needs)) * _SIXTH
        after = mix((_injured(state, 1, False, False), works), (_certain(state), 1 - works))
    else:
        counts = range(1, 7) if "scattershot" in traits else [1]
        after = mix(*((_wounded(state, wound, n, slam), Fraction(1, len(counts))) for n in counts))
    if "rad-phage" in traits and not wound.machine:
        sick = mix(*((_certain(_after_injury(each, "flesh", False)), chance) for each, chance in after.items()))
        after = mix((sick, RAD_CHECK.chance), (after, 1 - RAD_CHECK.chance))
    return after


def _put(chances: Chances, place: Pos | None) -> Chances:
    """Those who have not moved since are at `place`."""
    if place is None:
        return chances
    return mix(*((_certain(c if c == GONE or c.place else c._replace(place=place)), p) for c, p in chances.items()))


def _fallen(state: Condition, fall: Fall | None, stood: bool) -> Chances:
    if fall is None or state == GONE or not (fall.forced or (stood and state.prone)):
        return _certain(state)
    landed = state._replace(prone=True, place=None)
    hurt = _put(_wounded(landed, fall.wound) if fall.wound else _certain(landed), fall.place)
    return mix((hurt, fall.chance), (_certain(state), 1 - fall.chance))


def _ignited(state: Condition, leap: Fall | None) -> Chances:
    if state == GONE or state.burning:
        return _certain(state)
    alight = _fallen(state._replace(burning=True), leap, False)
    return mix((alight, BLAZE_CHECK.chance), (_certain(state), 1 - BLAZE_CHECK.chance))


@lru_cache(maxsize=20_000)
def _struck(state: Condition, harm: Harm, hits: int) -> Chances:
    """It follows `hits.resolve_hit`."""
    if not hits or state == GONE:
        return _certain(state)
    if hits > 1:
        return mix(*((_struck(each, harm, 1), chance) for each, chance in _struck(state, harm, hits - 1).items()))
    pinned, parts = state._replace(hit=True, prone=state.prone or harm.pins), []
    for (slammed, place, fall), chance in harm.footings:
        after = _hurt(pinned, harm.wound, harm.traits, harm.gas_needs, slammed)
        if fall:
            after = mix(*((_fallen(each, fall, not state.prone), p) for each, p in after.items()))
        parts.append((_put(after, place), chance))
    after = mix(*parts)
    if "blaze" in harm.traits and not harm.wound.machine:
        after = mix(*((_ignited(each, harm.leap), chance) for each, chance in after.items()))
    return after


@cache
def hit_counts(rapid: int, hit_die: int = 0, share: Fraction = CERTAIN) -> dict[int, Fraction]:
    counts: dict[int, Fraction] = defaultdict(Fraction)
    if share < 1:
        for number, chance in hit_counts(rapid, hit_die).items():
            for kept in range(number + 1):
                counts[kept] += chance * comb(number, kept) * share**kept * (1 - share) ** (number - kept)
    elif hit_die:
        counts.update(dict.fromkeys(range(1, hit_die + 1), Fraction(1, hit_die)))
    else:
        for faces in product(range(1, 7), repeat=rapid):
            counts[hits_scored(Mode(rapid=rapid), faces)] += _SIXTH**rapid
    return counts


@lru_cache(maxsize=20_000)
def _once(state: Condition, strike: Strike) -> Chances:
    counts = hit_counts(strike.rapid, strike.hit_die, strike.share).items()
    parts = [(_struck(state, harm, n), p * q) for harm, p in strike.ways for n, q in counts]
    return mix((_certain(state), 1 - sum((p for _, p in strike.ways), NEVER)), *parts)


@lru_cache(maxsize=20_000)
def after(start: Condition, strikes: tuple[Strike, ...]) -> Chances:
    if not strikes:
        return _certain(start)
    last = strikes[-1]._replace(elsewhere=())
    at: dict[Pos | None, Strike] = dict(strikes[-1].elsewhere)
    return mix(
        *(
            (_put(_once(state._replace(place=None), at.get(state.place, last)), state.place), chance)
            for state, chance in after(start, strikes[:-1]).items()
        )
    )
