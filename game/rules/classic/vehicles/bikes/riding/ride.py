"""A bike's move, from one thing that it meets to the next."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from game.core.checks import attempt
from game.core.events import Cue, Event, change
from game.core.orders import Pin, Preview
from game.core.questions import Choice, Question, ask
from game.core.space import flat_distance, inches
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.room import free_spot_near
from game.rules.classic.overwatch.crossfire import AlongARoute, Crossfire
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.points import ALONG_THE_PATH, AT_A_GAP, Passage
from game.rules.classic.vehicles.bikes.riding import jumps
from game.rules.classic.vehicles.bikes.riding.bands import TURN, limits, safe_turns, slowed
from game.rules.classic.vehicles.bikes.riding.collisions import collide, name_of
from game.rules.classic.vehicles.bikes.riding.control import control_roll
from game.rules.classic.vehicles.bikes.riding.faults import responds
from game.rules.classic.vehicles.bikes.riding.leaving import leave_the_table, sink
from game.rules.classic.vehicles.bikes.riding.spills import hold_on, shed_the_fallen
from game.rules.classic.vehicles.bikes.riding.track import COLLISIONS, Leg, Ride, Station, lay, resting_place
from game.rules.classic.vehicles.bikes.seats import crew, cut_short, halted, posed, rider_of, sets_out
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, RULES, STOPPED, Bike
from game.table import routes
from game.table.bases import gap
from game.table.terrain import BASE_RADIUS, HEADROOM

WILD, PINNED, TERRAIN = "bike.out-of-control", "bike.pinned-rider", "bike.terrain"
SWERVES_AT: float = numbers("bike.pinned-rider")["swerves_at"]
_HAZARDS = {"river": "the river", "exit": "the table's edge"}
_MOST_SWERVES = 8  # a full circle
_OBSTACLES = (*COLLISIONS, "terrain", "pool", "river", "exit", "edge")

_Action = Callable[[], Steps[None]]


def unsteered(battle: ClassicBattle, bike: Bike) -> Ride:
    """What a bike does when it is given no order. One that is out of control has yet to veer."""
    rider = rider_of(battle, bike)
    pinned = rider is not None and rider.status == "pinned"
    if bike.running and bike.out_of_control:
        band, distance = bike.band, limits(bike, bike.band)[1]
    elif bike.running and pinned:
        band, distance = bike.band, bike.speed
    else:
        band = slowed(bike)
        distance = limits(bike, band)[0]
    return Ride(band, distance, (Leg(bike.facing, distance),), "wild" if bike.out_of_control else "straight")


def passage(track: Sequence[Station], ride: Ride) -> Passage:
    return Passage(tuple(station.pos for station in track), ride.speed, ride.manner == "steered")


def route_of(track: Sequence[Station]) -> routes.Route:
    """As those on overwatch see it."""
    legs = (
        routes.Leg("leap" if a.kind in ("ramp", "edge") else "walk", a.pos, b.pos, b.along - a.along)
        for a, b in pairwise(track)
    )
    return routes.Route(track[0].pos, tuple(legs))


def make_ride(battle: ClassicBattle, bike: Bike, ride: Ride) -> Steps[None]:
    if any(fighter.foes for fighter in crew(battle, bike)):
        ride = Ride(STOPPED, 0.0, ())
    elif not (yield from responds(bike, ride.band)):
        return
    text = f"{bike.name} goes at {BAND_NAMES[ride.band]} speed: {inches(ride.speed)}."
    if ride.band == STOPPED:
        text = f"{bike.name} {'stops' if bike.moving else 'turns on the spot'}."
    declared = change(bike, band=ride.band, speed=round(ride.speed, 2), has_moved=True)
    changes = (declared, change(battle, charges_closed=True), *map(sets_out, crew(battle, bike)))
    yield Event(RULES, text, actor=bike.id, changes=changes)
    if ride.band == STOPPED:
        facing = ride.legs[-1].heading if ride.legs else bike.facing
        yield Event(RULES, "", actor=bike.id, changes=(halted(bike), *posed(battle, bike, bike.pos, facing)))
    else:
        yield from _Run(battle, bike, ride).to_the_end()
    if bike.on_table:
        yield from _come_to_rest(battle, bike)


def _come_to_rest(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    if (pos := resting_place(battle, bike, bike.pos, bike.facing)) != bike.pos:
        cue = Cue("move", "bike", (bike.pos, pos), facings=(bike.facing, bike.facing))
        yield Event(RULES, "", actor=bike.id, changes=posed(battle, bike, pos, bike.facing), cue=cue)
    for fighter in battle.present():
        level = not fighter.aboard and not fighter.foes and abs(fighter.pos[2] - bike.pos[2]) < HEADROOM
        if level and bike.distance_to(fighter.pos) < BASE_RADIUS - 0.01:
            spot = free_spot_near(battle, fighter, fighter.pos)
            cue = Cue("move", "crawls", (fighter.pos, spot))
            yield Event(RULES, "", actor=fighter.id, changes=(change(fighter, pos=spot),), cue=cue)
    rider = rider_of(battle, bike)
    if bike.out_of_control and rider and bike.condition != "out":
        text, changes = f"{rider.name} has {bike.name} under control again.", (change(bike, out_of_control=False),)
        yield Event(WILD, text, actor=rider.id, target=bike.id, changes=changes)


class _Run:
    """One move. Whenever the bike leaves its line, what is left of the move is laid afresh from that spot."""

    def __init__(self, battle: ClassicBattle, bike: Bike, ride: Ride) -> None:
        self.battle, self.bike, self.ride = battle, bike, ride
        self.gone = 0.0  # before the line that it is on
        self.along = 0.0
        self.turns = 0
        self.changed: Ride | None = None
        self.holding: set[str] = set()  # the sides that want no more overwatch shots at this move
        self.bogged = False
        self.speed = ride.speed

    def to_the_end(self) -> Steps[None]:
        self.changed = (yield from self._veer()) if self.bike.out_of_control else self.ride
        while self.changed:
            self.ride, self.changed = self.changed._replace(turns=self.turns), None
            self.gone, self.along = self.gone + self.along, 0.0
            yield from self._follow(lay(self.battle, self.bike, self.ride))
        if self.bogged and self.bike.moving:
            yield Event(TERRAIN, f"{self.bike.name} grinds to a halt.", self.bike.id, changes=(cut_short(self.bike),))
            yield from hold_on(self.battle, self.bike, self.speed, TERRAIN)

    def _follow(self, track: list[Station]) -> Steps[None]:
        crossfire = self._crossfire(track)
        shot = yield from self._next_shot(crossfire, track)
        stops = _with_actions(track, [*self._interruptions(track), *shot])[1:]
        stretch: list[Station] = []
        while stops:
            station, action = stops.pop(0)
            stretch.append(station)
            self.turns += station.kind in ("turn", "skid")
            if action is None and station.kind in ("", "turn", "edge"):
                continue
            yield from self._move(stretch)
            stretch = []
            yield from action() if action else self._meet(station, [each for each, _ in stops])
            yield from self._take_stock()
            if self.changed or not self.bike.moving:
                return
            if shot and action is shot[0][1]:
                shot = yield from self._next_shot(crossfire, track)
                waiting = [(each.along, due) for each, due in stops if due]
                stops = _with_actions([station, *(each for each, due in stops if not due)], [*waiting, *shot])[1:]
        yield from self._move(stretch)

    def _interruptions(self, track: list[Station]) -> list[tuple[float, _Action]]:
        battle, bike, line = self.battle, self.bike, passage(track, self.ride)
        actions = [(offer.along, offer.make) for offer in ALONG_THE_PATH.gather(battle, bike, line)]
        rider = rider_of(battle, bike)
        obstacle = next((station for station in track if station.kind in _OBSTACLES), None)
        if obstacle and rider and rider.status == "pinned" and not bike.out_of_control:
            actions.append((max(0.0, obstacle.along - SWERVES_AT), lambda: self._swerve(obstacle)))
        return actions

    def _crossfire(self, track: list[Station]) -> Crossfire | None:
        if not (aboard := crew(self.battle, self.bike)) or not track[-1].along:
            return None
        crossfire = AlongARoute(self.battle, aboard[0], route_of(track), speed=self.bike.speed)
        crossfire.holding = self.holding
        return crossfire

    def _next_shot(self, crossfire: Crossfire | None, track: list[Station]) -> Steps[list[tuple[float, _Action]]]:
        battle = self.battle
        if crossfire is None or (ambush := (yield from crossfire.next_shot())) is None:
            return []

        def fire() -> Steps[None]:
            shot = ambush.shot
            if shot.shooter.overwatch and shot.target.unit.on_table:
                at = shot.target.unit.pos
                yield from shoot(battle, shot._replace(at=at, distance=min(shot.distance, gap(shot.shooter.pos, at))))

        before = track[ambush.station.leg]
        return [(before.along + flat_distance(before.pos, ambush.station.pos), fire)]

    def _move(self, stretch: Sequence[Station]) -> Steps[None]:
        battle, bike = self.battle, self.bike
        if not stretch or all((each.pos, each.facing) == (bike.pos, bike.facing) for each in stretch):
            return
        end = stretch[-1]
        length, self.along = end.along - self.along, end.along
        changes = [*posed(battle, bike, end.pos, end.facing), change(bike, moved=round(bike.moved + length, 3))]
        for each in crew(battle, bike) if length else ():
            moved = round(each.moved + length, 3)
            changes.append(change(each, move=each.move or "walk", moved=moved, overwatch=False, hidden=False))
        wild = self.ride.manner == "wild"
        path, facings = (bike.pos, *(each.pos for each in stretch)), (bike.facing, *(each.facing for each in stretch))
        cue = Cue("move", "skid" if wild else "jump" if end.kind == "jump" else "bike", path, facings=facings)
        text = f"{bike.name} {'careers' if wild else 'covers'} {inches(length)}." if length >= 0.05 else ""
        yield Event(WILD if wild else RULES, text, actor=bike.id, changes=tuple(changes), cue=cue)

    def _meet(self, station: Station, onward: Sequence[Station]) -> Steps[None]:
        battle, bike = self.battle, self.bike
        match station.kind:
            case "skid":
                yield from self._skid()
            case "ramp":
                yield from self._take_off()
            case "jump" | "drop":
                yield from jumps.land(battle, bike, station)
            case "terrain" if not self.bogged:
                self.bogged = True
                text = f"{bike.name} cannot cross this ground at {BAND_NAMES[bike.band]} speed, and is out of control."
                yield Event(TERRAIN, text, bike.id, changes=(change(bike, out_of_control=True),), tone="bad")
            case "pool":
                text = f"{bike.name} bogs down at the brink of {name_of(battle, station)}."
                yield Event(TERRAIN, text, bike.id, changes=(cut_short(bike),), tone="bad")
                yield from hold_on(battle, bike, self.speed, TERRAIN)
            case "river":
                yield from sink(battle, bike)
            case "exit":
                yield from leave_the_table(battle, bike)
            case "bike" | "breakable" | "solid":
                yield from collide(battle, bike, station, ())
            case "fighter":
                fighter = battle.fighters[station.unit]
                if fighter.on_table and not fighter.casualty and bike.distance_to(fighter.pos) < BASE_RADIUS + 0.3:
                    yield from collide(battle, bike, station, [each.pos for each in onward])

    def _take_off(self) -> Steps[None]:
        """If the rider will not jump, or finds no ramp, the bike goes over the edge."""
        rest, tries = self.ride.after(self.along)._replace(turns=self.turns), True
        for choice in AT_A_GAP.of(self.battle):
            tries = yield from choice(self.battle, self.bike, rest)
        if not (tries and (yield from jumps.finds_a_ramp(self.bike))):
            self.changed = rest._replace(no_ramp=True)

    def _take_stock(self) -> Steps[None]:
        """A bike that has just gone out of control, or whose rider has just been pinned, leaves its line."""
        bike = self.bike
        yield from shed_the_fallen(self.battle, bike)
        rider = rider_of(self.battle, bike)
        if not bike.moving:
            self.changed = None
        elif bike.out_of_control and self.ride.manner != "wild":
            self.changed = yield from self._veer()
        elif rider and rider.status == "pinned" and self.ride.manner == "steered":
            yield Event(PINNED, f"{bike.name} runs straight on.", actor=bike.id)
            self.changed = self._straight_on(bike.facing)

    def _straight_on(self, heading: float) -> Ride:
        left = max(0.0, self.speed - self.gone - self.along)
        return Ride(self.ride.band, self.speed, (Leg(heading, left),), "straight", free_start=True)

    def _veer(self) -> Steps[Ride]:
        """On at the top of its band: 45° right on 1-2, straight on 3-4, 45° left on 5-6."""
        bike = self.bike
        self.speed = max(self.speed, limits(bike, bike.band)[1])
        face = yield from die()
        way, turn = (("veers right", TURN), ("runs straight on", 0.0), ("veers left", -TURN))[(face - 1) // 2]
        text, changes = f"Out of control, {bike.name} {way}.", (change(bike, speed=self.speed),)
        basis = "1-2 right, 3-4 straight on, 5-6 left"
        yield Event(WILD, text, bike.id, changes=changes, tone="bad", roll="Direction", dice=(face,), basis=basis)
        return self._straight_on(bike.facing + turn)._replace(manner="wild")

    def _skid(self) -> Steps[None]:
        bike = self.bike
        safe = safe_turns(bike, bike.band)
        text = f"{bike.name} skids: this is turn {self.turns}, with {safe or 'none'} safe."
        yield Event("bike.skid", text, actor=bike.id, tone="warning")
        yield from control_roll(self.battle, bike, "Control: skid turn", stunt=True)

    def _swerve(self, obstacle: Station) -> Steps[None]:
        """A pinned rider's instinct: an Initiative test, and then 45° to a random side."""
        battle, bike, rider = self.battle, self.bike, rider_of(self.battle, self.bike)
        if rider is None or bike.out_of_control or self.turns >= _MOST_SWERVES:
            return
        check = initiative_check(rider, PINNED, "Swerve")
        what = name_of(battle, obstacle) if obstacle.kind in COLLISIONS else _HAZARDS.get(obstacle.kind, "trouble")
        shows = Preview(title="Swerve", checks=(check,), facts=("45° to a random side",))
        options = [Choice("swerve", "Swerve", PINNED, icon="skid", shows=shows), Choice("ride-on", "Ride on", PINNED)]
        scene = Preview(path=(bike.pos, obstacle.pos), mover=bike.id, pins=(Pin(obstacle.pos, what, "bad"),))
        prompt = f"{rider.name} is pinned, and heading for {what}. Swerve?"
        question = Question(
            rider.side, "swerve", prompt, options, subject=bike.id, default=options[0].order(), scene=scene
        )
        if (yield from ask(question)).action != "swerve":
            return
        result = yield from attempt(check)
        yield result.event(f"{rider.name} {'wrenches at the bars' if result.passed else 'freezes'}.", actor=rider.id)
        if not result.passed:
            return
        face = yield from die()
        way, turn = ("right", TURN) if face <= 3 else ("left", -TURN)
        text = f"{bike.name} swerves {way}."
        yield Event(PINNED, text, bike.id, roll="Direction", dice=(face,), basis="1-3 right, 4-6 left")
        self.changed = self._straight_on(bike.facing + turn)._replace(free_start=False)


def _with_actions(track: list[Station], actions: list[tuple[float, _Action]]) -> list[tuple[Station, _Action | None]]:
    """Each action at a station of its own. One that falls in mid-air waits for the landing."""
    waiting = sorted(actions, key=lambda entry: entry[0])
    stops: list[tuple[Station, _Action | None]] = [(track[0], None)]
    for before, station in pairwise(track):
        while waiting and waiting[0][0] < station.along and before.kind not in ("ramp", "edge"):
            along, action = waiting.pop(0)
            along = max(along, before.along)
            pos = Passage((before.pos, station.pos), 0.0).at(along - before.along)
            stops.append((Station(along, pos, station.facing if along > before.along else before.facing), action))
        if station is track[-1] and station.kind in _OBSTACLES:
            stops += [(Station(*station[:3]), action) for _, action in waiting]
            waiting = []
        stops.append((station, None))
    return [*stops, *((Station(*track[-1][:3]), action) for _, action in waiting)]
