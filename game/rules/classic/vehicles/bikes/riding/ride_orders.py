"""The orders that move a bike: one for each speed band, and one for a bike that nobody can steer."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Band, Face, Option
from game.core.space import Pos, ahead, bearing, inches, out_of
from game.core.steps import Steps
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.attacks import any_attack, quarry, with_the_attack
from game.rules.classic.vehicles.bikes.riding.bands import ANY_NUMBER, band_barred, limits, safe_turns, slowed
from game.rules.classic.vehicles.bikes.riding.barred_places import protector_on, will_not_ride
from game.rules.classic.vehicles.bikes.riding.ground import can_cross, decks
from game.rules.classic.vehicles.bikes.riding.pilot import BikePilot
from game.rules.classic.vehicles.bikes.riding.ride import WILD, make_ride, unsteered
from game.rules.classic.vehicles.bikes.riding.ride_preview import preview_ride
from game.rules.classic.vehicles.bikes.riding.steering import fitted, legs_through, steer
from game.rules.classic.vehicles.bikes.riding.track import GONE, Leg, Ride, Station, lay
from game.rules.classic.vehicles.bikes.seats import crew, rider_of, side_of
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, RULES, SLOW, STOPPED, Bike
from game.rules.common.piloting import Piloted

_TOLERANCE = 0.01
_MOST_WAYPOINTS = 64
_ENDINGS = {"exit": ", heading off the table", "river": ", heading into the river"}


def steering_barred(battle: ClassicBattle, bike: Bike) -> str:
    rider = rider_of(battle, bike)
    if bike.has_moved:
        return f"{bike.name} has had its move."
    if rider is None:
        return f"{bike.name} has no rider."
    if bike.out_of_control or bike.condition == "out":
        return f"{bike.name} is out of {'control' if bike.out_of_control else 'action'}."
    if rider.gave_up_turn:
        return f"{rider.name} gave up this turn for overwatch."
    fighting = (f"{each.name} is in hand-to-hand combat." for each in crew(battle, bike) if each.foes)
    return unable(rider) or next(fighting, "")


def yet_to_move(battle: ClassicBattle) -> list[Bike]:
    bikes = battle.bikes.values()
    return [b for b in bikes if b.on_table and b.moving and not b.has_moved and side_of(battle, b) == battle.active]


class RideAt(Piloted):
    """A ride in one speed band. The length of its path is the bike's speed."""

    rule = RULES

    def __init__(self, battle: ClassicBattle, bike: Bike, band: int, unit: str) -> None:
        self.battle, self.bike, self.band, self.unit = battle, bike, band, unit
        self.action, self.label, self.icon = f"ride:{band}", BAND_NAMES[band], f"speed-{band}"
        self.usual = band == bike.band
        self.least, self.most = limits(bike, band)
        self._laid: tuple[Ride, list[Station]] | None = None
        self._slowest = max(SLOW, slowed(bike))
        self._protector = protector_on(battle, bike)
        if self._protector and band > SLOW:
            self.most = self.least
        safe = safe_turns(bike, band)
        turns = "any number of turns" if safe == ANY_NUMBER else f"{safe or 'no'} safe 45° turn{'s' * (safe != 1)}"
        self.hint = f"{inches(self.least)} to {inches(self.most)}, {turns}. Click a place or an enemy; Shift steers."

    def why_barred(self) -> str:
        bike = self.bike
        if reason := steering_barred(self.battle, bike) or band_barred(bike, self.band):
            return reason
        if (mamma := self._protector) and self.band > self._slowest:
            partner = self.battle.fighters[mamma.partner]
            return f"{mamma.name} is protecting {partner.name}: no faster than {BAND_NAMES[self._slowest]}."
        going = decks(self.battle.terrain).at(bike.pos).going(bike.pos)
        stuck = not bike.moving and not can_cross(bike, self.band, going)
        return f"{bike.name} cannot cross this ground at {self.label} speed." if stuck else ""

    def bands(self) -> Sequence[Band]:
        return [Band(self.label, self.most, self.pilot, self.least)]

    @cached_property
    def pilot(self) -> BikePilot:
        return BikePilot(self)

    def route(self, waypoints: Sequence[Pos], target: str = "") -> Iterator[Order | None]:
        enemy = quarry(self.battle, target) if len(waypoints) == 1 else None
        yield from self.pilot.route(waypoints) if enemy is None else self._at(enemy)

    def _at(self, enemy: Fighter) -> Iterator[Order | None]:
        """With no attack to make, it goes toward him."""
        yield self.plan([enemy.pos])
        found = False
        for order in any_attack(self.battle, self.bike, self.pilot, enemy):
            found = found or order is not None
            yield order
        if not found:
            yield from self.pilot.route([enemy.pos])

    def ride_of(self, legs: Sequence[Leg]) -> Ride:
        speed = min(self.most, max(self.least, round(sum(leg.length for leg in legs), 2)))
        return Ride(self.band, speed, tuple(legs), free_start=not self.bike.moving)

    def lay(self, legs: Sequence[Leg]) -> list[Station]:
        """The last is kept, as one ride is checked, weighed and shown in turn."""
        ride = self.ride_of(legs)
        if self._laid is None or self._laid[0] != ride:
            self._laid = (ride, lay(self.battle, self.bike, ride))
        return self._laid[1]

    def legs(self, order: Order) -> list[Leg]:
        """A facing at the end is a turn like any other."""
        last = [] if order.facing is None else [Leg(order.facing, 0.0)]
        return [*legs_through(self.bike.pos, order.path), *last]

    def order_for(self, legs: Sequence[Leg]) -> Order:
        path, pos, floors = [], self.bike.pos, decks(self.battle.terrain)
        track, along = self.lay(legs), 0.0
        for leg in legs:
            along += leg.length
            x, y, _ = pos = ahead(pos, leg.heading, leg.length)
            height = next((each for each in track if each.along >= along - _TOLERANCE), track[-1]).pos[2]
            path.append((x, y, round(floors.below(x, y, height + _TOLERANCE)[0], 3)))
        return self.order(path=tuple(path))

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        if not waypoints:
            return self.order()
        leaving = not all(0 <= at <= side for at, side in zip(waypoints[-1], self.battle.table.size, strict=False))
        legs = steer(self.bike, self.band, (self.least, self.most), waypoints, self.lay, leaving=leaving)
        return self.order_for(legs)

    def refusal(self, order: Order) -> str:
        if len(order.path) > _MOST_WAYPOINTS:
            return "That is too many waypoints."
        legs = self.legs(order)
        length = sum(leg.length for leg in legs)
        if length < self.least - _TOLERANCE:
            return f"Too short: {self.label} speed is at least {inches(self.least)}."
        if length > self.most + _TOLERANCE:
            return f"Too far: {out_of(length, self.most)}."
        track = self.lay(legs)
        take_off = max((each.along for each in track if each.kind in ("ramp", "edge")), default=0.0)
        # A drop that the band's least distance forces on it cannot be refused.
        if track[-1].along > self.most + _TOLERANCE and take_off > self.least + 0.3:
            return f"Too far: with the drop it is {out_of(track[-1].along, self.most)}."
        cannot_be_helped = self.band == self._slowest and length <= self.least + _TOLERANCE
        return "" if cannot_be_helped else will_not_ride(self.battle, self.bike, track[-1])

    def describe(self, order: Order) -> Preview:
        shown = preview_ride(self.battle, self.bike, self.ride_of(self.legs(order)), f"{self.label} speed")
        return with_the_attack(self.battle, self.bike, self.pilot, order, self.band, shown) if order.target else shown

    def sample(self, rng: Random) -> Order | None:
        bike, enemies = self.bike, [f for f in self.battle.present() if f.side != self.battle.active]
        for _ in range(3):
            leans = enemies and rng.random() < 0.4
            heading = bearing(bike.pos, rng.choice(enemies).pos) if leans else rng.gauss(bike.facing, 50)
            points = [ahead(bike.pos, heading, rng.uniform(0.2, self.most))]
            if rng.random() < 0.3:
                points.append(ahead(points[0], rng.gauss(heading, 50), rng.uniform(1, 8)))
            careless = rng.random() < 0.3
            legs = fitted(legs_through(bike.pos, points), self.least, self.most)
            order = self.order_for(legs) if careless else self.plan(points)
            if not self.refusal(order) and not self.may_be_gone(self.legs(order)):
                return order
        return self._last_resort()

    def may_be_gone(self, legs: Sequence[Leg]) -> bool:
        """Whether it leads off the table, or into or over a river."""
        return any(station.kind in GONE or station.over_river for station in self.lay(legs))

    def shortest_ways(self) -> list[Order]:
        """The band's least distance, all round, with the least turn first."""
        turns = sorted(range(-135, 181, 45), key=abs)
        return [self.order_for([Leg(self.bike.facing + turn, self.least)] * bool(self.least)) for turn in turns]

    def _last_resort(self) -> Order | None:
        """For a bike that must move, and can go no slower."""
        ways = self.shortest_ways() if SLOW < self.band == self._slowest else ()
        return next((way for way in ways if not self.refusal(way) and not self.may_be_gone(self.legs(way))), None)

    def perform(self, order: Order) -> Steps[None]:
        yield from make_ride(self.battle, self.bike, self.ride_of(self.legs(order)))


class Stop(Face):
    """The Stopped band. Without a facing, the bike stays as it points."""

    action, rule, icon = f"ride:{STOPPED}", RULES, f"speed-{STOPPED}"
    hint = "A stopped bike may face any way. Click the way to face."

    def __init__(self, battle: ClassicBattle, bike: Bike, unit: str) -> None:
        self.unit, self._battle, self._bike = unit, battle, bike
        self.label = "Stop" if bike.moving else "Stay stopped"

    def why_barred(self) -> str:
        return steering_barred(self._battle, self._bike) or band_barred(self._bike, STOPPED)

    def refusal(self, order: Order) -> str:
        return ""

    def preview(self, order: Order) -> Preview:
        bike, facts = self._bike, ("Stopped, and free to set off in any direction",)
        facing = bike.facing if order.facing is None else order.facing
        return Preview(title=self.label, facts=facts, path=(bike.pos,), mover=bike.id, facing=facing)

    def perform(self, order: Order) -> Steps[None]:
        legs = () if order.facing is None else (Leg(order.facing, 0.0),)
        yield from make_ride(self._battle, self._bike, Ride(STOPPED, 0.0, legs))


class RollOn(Option):
    """The move of a bike that cannot be steered, made now and not when the phase ends."""

    action, label, icon = "roll-on", "Let it run", "skid"
    hint = "It cannot be steered, and must move before the phase ends."

    def __init__(self, battle: ClassicBattle, bike: Bike, unit: str) -> None:
        self.unit, self._battle, self._bike = unit, battle, bike
        self.rule = WILD if bike.out_of_control else "bike.pinned-rider"

    def preview(self, order: Order) -> Preview:
        shown = preview_ride(self._battle, self._bike, unsteered(self._battle, self._bike), self.label)
        veers = ("Out of control: as likely to veer 45° to either side as to go straight on.",)
        return replace(shown, notes=(*veers * self._bike.out_of_control, *shown.notes))

    def perform(self, order: Order) -> Steps[None]:
        yield from make_ride(self._battle, self._bike, unsteered(self._battle, self._bike))


class EndOnceBikesHaveMoved(Option):
    """The usual end of the phase, after every moving bike that has been given no order has run straight on."""

    ends_phase = True

    def __init__(self, battle: ClassicBattle, usual: Option) -> None:
        self.action, self.label, self.rule, self.icon = usual.action, usual.label, usual.rule, usual.icon
        self._battle, self._usual = battle, usual

    def why_barred(self) -> str:
        return self._usual.barred

    def preview(self, order: Order) -> Preview:
        shown = self._usual.preview(order)
        rides = ((bike, unsteered(self._battle, bike)) for bike in yet_to_move(self._battle))
        fates = [self._fate(bike, ride) for bike, ride in rides]
        return replace(shown, warning=" ".join([*fates, shown.warning]).strip())

    def _fate(self, bike: Bike, ride: Ride) -> str:
        if not ride.speed:
            return f"{bike.name} will {'stop' if ride.band < SLOW else 'brake to Slow'} where it is."
        ending = _ENDINGS.get(lay(self._battle, bike, ride)[-1].kind, "")
        return f"{bike.name} will run on {inches(ride.speed)}{ending}."

    def perform(self, order: Order) -> Steps[None]:
        while waiting := yet_to_move(self._battle):
            yield from make_ride(self._battle, waiting[0], unsteered(self._battle, waiting[0]))
        yield from self._usual.perform(order)
