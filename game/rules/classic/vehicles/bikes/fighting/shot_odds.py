"""The odds of a shot at someone on a bike, with the spill that may follow it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.core.orders import Odds, Preview
from game.core.space import Pos
from game.rules.classic import points
from game.rules.classic.combat.engagement import participants
from game.rules.classic.movement.fall_odds import a_fall
from game.rules.classic.movement.river import in_river, rivers
from game.rules.classic.shooting.shots import Hit, Impact, Volley
from game.rules.classic.shooting.targets import at_least_once, fire_odds
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import wounding_chance
from game.rules.classic.vehicles.bikes.fighting.hit_location import location_check, shield_of
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.riding.control_odds import gathered, thrown_by
from game.rules.classic.vehicles.bikes.riding.spills import THROWN, spill_hit, thrown_to
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.classic.wounds.wound_odds import Harm, Perils, Risk, harm_from, hits_scored, risk, threat
from game.rules.common.odds import CERTAIN, NEVER
from game.table.edges import LEAST_DROP
from game.table.surfaces import shape_of

_WAYS_THROWN = range(0, 360, 15)  # being thrown is rare enough for these to stand for every direction


class _Outlook(NamedTuple):
    """What a shot may do to someone on a bike."""

    runs: list[tuple[Fraction, Perils, bool]]  # the chance of each, and whether the shot itself hits him in it
    bike_wounded: Fraction


class _Spills:
    def __init__(self, battle: ClassicBattle, bike: Bike, target: Fighter, hit: Hit) -> None:
        self._battle, self._bike, self._target, self._hit = battle, bike, target, hit
        ground: Perils = (threat(target, spill),) if (spill := spill_hit(bike.pace)) else ()
        self.if_down = risk(CERTAIN, ground, "down")
        self.thrown = (*_over_an_edge(battle, bike, target), *ground) if target.seat == RIDER and bike.moving else ()

    def chances_thrown(self, most: int, *, wounded: bool = False) -> tuple[Fraction, ...]:
        """By each number of hits on the bike, if that could hurt him."""
        if not self.thrown:
            return (NEVER,) * (most + 1)
        bike = replace(self._bike, wounding_hits=self._bike.wounding_hits + wounded)
        return thrown_by(self._battle, bike, self._target, self._hit, most)


def _under_a_template(battle: ClassicBattle, bike: Bike, target: Fighter, hit: Hit, volley: Volley) -> _Outlook:
    """He takes his hit first. Then the bike takes its own, which may throw him if he is still up."""
    spills = _Spills(battle, bike, target, hit)
    on_him, on_it = location_check(bike).chance * volley.lands, max(volley.lands, volley.on_vehicle)
    throws = [risk(spills.chances_thrown(1, wounded=wounded)[1], spills.thrown, "up") for wounded in (False, True)]
    struck = threat(target, hit)
    wound = struck._replace(wounding=CERTAIN, once_down=CERTAIN)
    runs = [
        (on_him * struck.wounding, (wound, *spills.if_down, *throws[1]), True),
        (on_him * (1 - struck.wounding), throws[0], True),
        (on_it - on_him, throws[0], False),
    ]
    return _Outlook(runs, on_it * wounding_chance(bike, hit))


@lru_cache(maxsize=1024)
def _shared_out(
    bursts: int, shots: int, on_him: Fraction, on_it: Fraction, thrown: tuple[Fraction, ...]
) -> dict[tuple[int, bool], Fraction]:
    """The chance of each number of hits on him, with and without being thrown by those on the bike."""
    ways = []
    for hits, scored in hits_scored(bursts, shots).items():
        for his, chance in hits_scored(0, hits, on_him).items():
            others = hits_scored(0, hits - his, on_it / (1 - on_him)).items() if his < hits else ()
            off = sum((share * thrown[its] for its, share in others), NEVER)
            ways += [((his, True), scored * chance * off), ((his, False), scored * chance * (1 - off))]
    return gathered(ways)


def _under_fire(battle: ClassicBattle, bike: Bike, target: Fighter, hit: Hit, volley: Volley) -> _Outlook:
    """Hits on the bike are settled first, and may throw him."""
    spills, bursts, shots = _Spills(battle, bike, target, hit), volley.bursts, volley.shots
    fighting, aboard = participants(battle, target), location_check(bike).chance
    this_bike = Fraction(sum(each.aboard == bike.id for each in fighting), len(fighting))
    on_him, on_it = this_bike * aboard / len(crew(battle, bike)), this_bike * (1 - aboard)
    struck = (threat(target, hit),)
    thrown = spills.chances_thrown(max(hits_scored(bursts, shots)))
    ways = _shared_out(bursts, shots, on_him * volley.each, on_it * volley.each, thrown)
    runs = [
        (volley.lands * chance, spills.thrown + struck * his if off else struck * his + spills.if_down, his > 0)
        for (his, off), chance in ways.items()
        if his or off
    ]
    return _Outlook(runs, at_least_once(volley, on_it * wounding_chance(bike, hit)))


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
def odds_at_a_biker(
    battle: ClassicBattle, target: Fighter, impact: Impact, volley: Volley, odds: tuple[Odds, ...]
) -> tuple[Odds, ...]:
    if (bike := shield_of(battle, target)) is None or impact.hit.effect:
        return odds
    outlook = _under_a_template if impact.hit.template else _under_fire
    runs, bike_wounded = outlook(battle, *_caught_at(bike, target, volley.at), impact.hit, volley)
    harms = [harm_from(target, perils) for _, perils, _ in runs]
    hurt = Harm(*(sum((run[0] * each[n] for run, each in zip(runs, harms, strict=True)), NEVER) for n in range(4)))
    alight = (chance * (1 - each.out) for (chance, _, hit), each in zip(runs, harms, strict=True) if hit)
    fire = fire_odds(impact, target, sum(alight, NEVER))
    return (odds[0], *hurt.odds(), *fire, Odds("bike_wounded", "Bike wounded", bike_wounded))


@points.SHOT_PREVIEW.attach(RULES)
def preview_at_a_biker(battle: ClassicBattle, target: Fighter, hit: Hit, shown: Preview) -> Preview:
    if (bike := shield_of(battle, target)) is None or hit.effect:
        return shown
    notes = []
    if (aboard := len(crew(battle, bike))) > 1 and not hit.template:
        notes.append(f"A hit on the {aboard} aboard falls on one at random; the injury odds are {target.name}'s.")
    if spill := spill_hit(bike.pace):
        notes.append(f"Coming off at this speed is a Strength {spill.strength} hit. The odds count that.")
    first = sum(check.rule not in ("classic.to-wound", "classic.save") for check in shown.checks)
    checks = (*shown.checks[:first], location_check(bike), *shown.checks[first:])
    return replace(shown, checks=checks, notes=(*notes, *shown.notes))
