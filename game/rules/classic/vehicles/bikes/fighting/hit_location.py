"""Shooting at those on a bike: whether a hit falls on them or on the machine."""

from collections.abc import Iterator

from game.core.checks import Check, attempt
from game.core.events import Event, Modifier
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.shooting.caught_vehicles import VEHICLES, CaughtVehicle
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.shooting.targeting import hit_of
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import bike_wound_check, hit_bike
from game.rules.classic.vehicles.bikes.seats import bike_of, crew, rider_of, side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike

RULE = "bike.hit-location"
_TALL = 1.0


class _CaughtBike(CaughtVehicle):
    def __init__(self, battle: ClassicBattle, bike: Bike) -> None:
        super().__init__(bike, bike.outline, _TALL)
        self._battle, self._bike = battle, bike

    def is_friend_of(self, side: str) -> bool:
        return side_of(self._battle, self._bike) == side

    def can_be_harmed(self, shot: Shot) -> bool:
        return bike_wound_check(self._bike, hit_of(shot)) is not None

    def take(self, shot: Shot) -> Steps[None]:
        yield from hit_bike(self._battle, self._bike, hit_of(shot), shot.shooter)


@VEHICLES.attach(RULES)
def bikes_in_the_open(battle: ClassicBattle) -> list[CaughtVehicle]:
    return [_CaughtBike(battle, bike) for bike in battle.bikes.values() if bike.on_table and bike.condition != "out"]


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
    bike = bike_of(battle, shot.target)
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
