"""The odds of a shot at someone on a bike, with the spill that may follow it."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb, prod

import shapely
from msgspec.structs import replace

from game.core.orders import Odds, Preview
from game.core.space import Pos
from game.rules.classic import points
from game.rules.classic.bikes.control_odds import gathered, thrown_by
from game.rules.classic.bikes.damage import wounding_chance
from game.rules.classic.bikes.hit_location import location_check, shield_of
from game.rules.classic.bikes.machines import RIDER
from game.rules.classic.bikes.seats import crew
from game.rules.classic.bikes.spills import THROWN, spill_hit, thrown_to
from game.rules.classic.bikes.state import RULES, Bike
from game.rules.classic.engagement import participants
from game.rules.classic.fall_odds import a_fall
from game.rules.classic.harm import CERTAIN, NEVER, Perils, Risk, harm_from, hits_scored, risk, threat
from game.rules.classic.odds import fire_odds, on_target
from game.rules.classic.river import in_river, rivers
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import Shot
from game.rules.classic.template_odds import hits_by_lie
from game.table.edges import LEAST_DROP
from game.table.surfaces import shape_of

_Shared = dict[tuple[int, int], Fraction]  # the chance of each number of hits on the target, and on the bike
_WAYS_THROWN = range(0, 360, 15)  # being thrown is rare enough for these to stand for every direction


def _template_shared(battle: ClassicBattle, shot: Shot, bike: Bike) -> Iterator[tuple[tuple[int, int], Fraction]]:
    aboard, others = location_check(bike).chance, [each for each in crew(battle, bike) if each is not shot.target]
    for chance, (own, *rest) in hits_by_lie(battle, shot, on_target(battle, shot), [shot.target, *others]):
        spared = prod((1 - each * (1 - aboard) for each in rest), start=CERTAIN)
        yield (1, 0), chance * own * aboard * spared
        yield (1, 1), chance * own * aboard * (1 - spared)
        yield (0, 1), chance * (own * (1 - aboard) + (1 - own) * (1 - spared))


@lru_cache(maxsize=1024)
def _hits_shared(lands: Fraction, bursts: int, on_him: Fraction, on_the_bike: Fraction) -> _Shared:
    elsewhere = 1 - on_him - on_the_bike
    return gathered(
        (
            (his, its),
            lands
            * chance
            * comb(n, his)
            * comb(n - his, its)
            * on_him**his
            * on_the_bike**its
            * elsewhere ** (n - his - its),
        )
        for n, chance in hits_scored(bursts).items()
        for his in range(n + 1)
        for its in range(n - his + 1)
    )


def _shared(battle: ClassicBattle, shot: Shot, bike: Bike) -> _Shared:
    if shot.hit.template:
        return gathered(_template_shared(battle, shot, bike))
    fighting, aboard = participants(battle, shot.target), location_check(bike).chance
    this_bike = Fraction(sum(each.aboard == bike.id for each in fighting), len(fighting))
    on_him = this_bike * aboard / len(crew(battle, bike))
    return _hits_shared(on_target(battle, shot), shot.attack.bursts, on_him, this_bike * (1 - aboard))


def _over_an_edge(battle: ClassicBattle, bike: Bike, rider: Fighter) -> Perils:
    """What else may come of being thrown."""
    reach, spot = THROWN + bike.hull.length, shapely.Point(bike.pos[:2])
    if bike.pos[2] < LEAST_DROP and not any(shape_of(river).dwithin(spot, reach) for river in rivers(battle.table)):
        return ()
    ends = (thrown_to(battle.terrain, bike.hull, bike.pose, rider.pos, way) for way in _WAYS_THROWN)
    drops = (each for each in ends if in_river(battle, each[1]) or each[0][2] - each[1][2] >= LEAST_DROP)
    falls = Counter(a_fall(battle, rider, *each) for each in drops)
    return (Risk(tuple((Fraction(n, len(_WAYS_THROWN)), fall) for fall, n in falls.items())),) if falls else ()


def _caught_at(bike: Bike, fighter: Fighter, at: Pos) -> tuple[Bike, Fighter]:
    """Where a shot on overwatch finds them."""
    x, y, z = (own + there - here for own, there, here in zip(bike.pos, at, fighter.pos, strict=True))
    return (bike, fighter) if at == fighter.pos else (replace(bike, pos=(x, y, z)), replace(fighter, pos=at))


@points.SHOT_ODDS.attach(RULES)
def odds_at_a_biker(battle: ClassicBattle, shot: Shot, odds: tuple[Odds, ...]) -> tuple[Odds, ...]:
    """Hits on the bike are settled first, and may throw its rider. Anyone who is then put down falls off."""
    hit = shot.hit
    if (bike := shield_of(battle, shot.target)) is None or hit.effect:
        return odds
    shared = _shared(battle, shot, bike)
    bike, target = _caught_at(bike, shot.target, shot.at)
    spill: Perils = (threat(target, ground),) if (ground := spill_hit(bike.pace)) else ()
    throw = (*_over_an_edge(battle, bike, target), *spill) if target.seat == RIDER and bike.moving else ()
    most = max((its for _, its in shared), default=0)
    thrown = thrown_by(battle, bike, target, hit, most) if throw else (NEVER,) * (most + 1)
    ways = gathered(
        ((his, off), chance * (thrown[its] if off else 1 - thrown[its]))
        for (his, its), chance in shared.items()
        for off in ((False, True) if thrown[its] else (False,))
    )
    each, falls_off = (threat(target, hit),), risk(CERTAIN, spill, "down")
    runs = {(his, off): throw + each * his if off else each * his + falls_off for his, off in ways if his or off}
    hurt = harm_from(target, (Risk(tuple((ways[way], run) for way, run in runs.items())),))
    unharmed = 1 - wounding_chance(bike, hit)
    wounded = sum((chance * (1 - unharmed**its) for (_, its), chance in shared.items() if its), NEVER)
    alight = (ways[way] * (1 - harm_from(target, run).out) for way, run in runs.items() if way[0])
    fire = fire_odds(shot, sum(alight, NEVER)) if shot.attack.mode.flame else ()
    return (odds[0], *hurt.odds(), *fire, Odds("bike_wounded", "Bike wounded", wounded))


@points.SHOT_PREVIEW.attach(RULES)
def preview_at_a_biker(battle: ClassicBattle, shot: Shot, shown: Preview) -> Preview:
    if (bike := shield_of(battle, shot.target)) is None or shot.attack.mode.effect:
        return shown
    notes = []
    if (aboard := len(crew(battle, bike))) > 1 and not shot.hit.template:
        notes.append(f"A hit on the {aboard} aboard falls on one at random; the injury odds are {shot.target.name}'s.")
    if spill := spill_hit(bike.pace):
        notes.append(f"Coming off at this speed is a Strength {spill.strength} hit. The odds count that.")
    first = sum(check.rule not in ("classic.to-wound", "classic.save") for check in shown.checks)
    checks = (*shown.checks[:first], location_check(bike), *shown.checks[first:])
    return replace(shown, checks=checks, notes=(*notes, *shown.notes))
