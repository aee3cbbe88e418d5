"""Shooting at a bike, and at those on one: whether a hit falls on them or on the machine."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Event, Modifier
from game.core.orders import Odds, Preview
from game.core.space import Pos
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.caught_vehicles import VEHICLES, VehicleTarget
from game.rules.classic.shooting.shots import Hit, Impact, Shot, Sighting, Volley
from game.rules.classic.shooting.targets import at_least_once, hit_odds
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import bike_wound_check, hit_bike, wounding_chance
from game.rules.classic.vehicles.bikes.seats import bike_of, crew, rider_of, side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.common.cover import Cover
from game.table.sight import Body

RULE = "bike.hit-location"
_WORTH = 0.1  # of a wound on a bike that runs


class BikeTarget(VehicleTarget):
    """It is aimed at only with nobody on it, and is seen as a standing fighter would be."""

    unit: Bike
    tall = 1.0

    def __init__(self, battle: ClassicBattle, bike: Bike) -> None:
        super().__init__(battle, bike, side_of(battle, bike))
        self.moved, self.manned = bike.speed, bool(crew(battle, bike))

    def is_open_to(self, side: str) -> bool:
        return not self.manned and self.side != side

    def seen_by(self, shooter: Fighter) -> Sighting:
        return sight.sighting(self.battle, shooter, sight.upright(self.unit))

    def seen_from(self, muzzle: Body) -> Sighting:
        return sight.sighting_from(self.battle, muzzle, sight.upright(self.unit))

    def proof_against(self, hit: Hit, source: Pos) -> str:
        harmless = bike_wound_check(self.unit, hit) is None
        return f"Strength {hit.strength} cannot harm Toughness {self.unit.toughness}." if harmless else ""

    def take(self, impact: Impact, times: int = 1) -> Steps[list[Fighter]]:
        for _ in range(times):
            yield from hit_bike(self.battle, self.unit, impact.hit, impact.attacker)
        return []

    def odds(self, impact: Impact, volley: Volley) -> tuple[Odds, ...]:
        wounded = at_least_once(volley, wounding_chance(self.unit, impact.hit))
        return hit_odds(volley), Odds("bike_wounded", "Bike wounded", wounded)

    def worth(self, odds: Sequence[Odds]) -> float:
        return float(odds[1].chance) * _WORTH * self.unit.running

    def aspect(self, shooter: Fighter, at: Pos, cover: Cover) -> str:
        return "with nobody on it"

    def explained(self, impact: Impact, shown: Preview) -> Preview:
        return replace(shown, checks=(*shown.checks, *filter(None, [bike_wound_check(self.unit, impact.hit)])))


@VEHICLES.attach(RULES)
def bikes_as_targets(battle: ClassicBattle) -> list[VehicleTarget]:
    return [BikeTarget(battle, bike) for bike in battle.bikes.values() if bike.on_table and bike.condition != "out"]


def shield_of(battle: ClassicBattle, fighter: Fighter) -> Bike | None:
    """The bike that may take a hit for him."""
    bike = bike_of(battle, fighter)
    return bike if bike and bike.draws_fire else None


def location_check(bike: Bike) -> Check:
    """Passed if someone aboard is hit."""
    most = bike.machine.crew_hit
    return Check(RULE, "Hit location", most, f"{bike.machine.name}: 1-{most} someone aboard, else the bike", under=True)


@points.TO_HIT.attach(RULES)
def jink(battle: ClassicBattle, shot: Shot) -> Iterator[Modifier]:
    bike = bike_of(battle, shot.target.fighter) if shot.target.fighter else None
    rider = rider_of(battle, bike) if bike and bike.moving and not bike.out_of_control else None
    if rider and "jink" in rider.skills and not rider.casualty and rider.side != shot.shooter.side:
        yield Modifier(-1, f"{rider.name} jinks", "bike.skill.jink")


@points.HIT_LOCATION.attach(RULES)
def rider_or_bike(
    battle: ClassicBattle, struck: list[Fighter], hit: Hit, shooter: Fighter | None
) -> Steps[list[Fighter]]:
    """Every location is rolled before any hit is settled. A template's one hit on the bike comes later."""
    victims, bikes = [], []
    for fighter in struck:
        if (bike := shield_of(battle, fighter)) is None:
            victims.append(fighter)
            continue
        result = yield from attempt(location_check(bike))
        if result.passed:
            aboard = [fighter] if hit.template else crew(battle, bike)
            who = aboard[0].name if len(aboard) == 1 else "someone aboard"
            yield result.event(f"The hit misses the bike, and finds {who}.", target=fighter.id)
            victims.append((yield from _one_of(aboard)))
        else:
            text = f"{bike.name} shields {fighter.name}." if hit.template else f"{bike.name} takes the hit."
            yield result.event(text, target=bike.id, flash="Bike hit")
            bikes.append(bike.id)
    for unit in () if hit.template else bikes:
        yield from hit_bike(battle, battle.bikes[unit], hit, shooter)
    return victims


def _one_of(aboard: list[Fighter]) -> Steps[Fighter]:
    if len(aboard) == 1:
        return aboard[0]
    face = yield from die(len(aboard))
    victim, basis = aboard[face - 1], ", ".join(f"{n} {fighter.name}" for n, fighter in enumerate(aboard, 1))
    yield Event(RULE, f"It is {victim.name}.", target=victim.id, roll="Who is hit", dice=(face,), basis=basis)
    return victim
