"""What a player is told of a ride before he makes it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import prod

from game.core.orders import Mark, Odds, Pin, Preview
from game.core.space import Pos, inches
from game.rules.classic.movement import fall_odds
from game.rules.classic.overwatch.openings import overwatch_warning, watchers_of
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.shooting.sight import cover
from game.rules.classic.shooting.smashing import smash_chance
from game.rules.classic.shooting.targeting import attacks, longest_range
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import bike_wound_check, wounding_chance
from game.rules.classic.vehicles.bikes.points import ALONG_THE_PATH
from game.rules.classic.vehicles.bikes.riding import jumps
from game.rules.classic.vehicles.bikes.riding.bands import ANY_NUMBER, limits, safe_turns
from game.rules.classic.vehicles.bikes.riding.collisions import collision_hit, dodge_check, name_of
from game.rules.classic.vehicles.bikes.riding.control import control_check, stunt_chance
from game.rules.classic.vehicles.bikes.riding.control_odds import Wear, after_a_hit, gathered
from game.rules.classic.vehicles.bikes.riding.faults import speed_checks
from game.rules.classic.vehicles.bikes.riding.ground import breaks
from game.rules.classic.vehicles.bikes.riding.next_turn import NextTurn, Sequel
from game.rules.classic.vehicles.bikes.riding.ride import passage, route_of
from game.rules.classic.vehicles.bikes.riding.spills import spill_hit
from game.rules.classic.vehicles.bikes.riding.track import GONE, Ride, Station, lay, resting_place
from game.rules.classic.vehicles.bikes.seats import crew, rider_of
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, STOPPED, Bike
from game.rules.classic.vehicles.engines import noise_warning
from game.rules.classic.wounds.wound_odds import harm
from game.rules.common.odds import CERTAIN, NEVER
from game.table.bases import gap, in_arc

_WATCHED_EVERY = 2.0
_SUNK = "lost for good in the river, and everyone aboard is out of action."
_States = dict[Wear, Fraction]  # the chance that the bike is still under control, and worn like this


def percent(chance: Fraction) -> str:
    return f"{round(chance * 100)}%"


def _scaled(states: _States, share: Fraction) -> _States:
    return {wear: chance * share for wear, chance in states.items()}


class Risks:
    """The rolls and dangers along a track. `control` is the chance of getting through them all."""

    def __init__(self, battle: ClassicBattle, bike: Bike, ride: Ride, track: Sequence[Station]) -> None:
        self._battle, self._bike, self._ride = battle, bike, ride
        self._rider = None if ride.manner == "wild" else rider_of(battle, bike)
        self._rolls = 0
        self.checks = speed_checks(bike, ride.band)
        self.pins: list[Pin] = []
        self.marks: list[Mark] = []
        self.warnings: list[str] = []
        self.partings: list[str] = []  # how it may be gone from the table, which is told whatever else is
        self.loss = ""
        self.notes: list[str] = []
        self._in_control = {Wear.of(battle, bike): CERTAIN} if self._rider else {}
        for station in track:
            self._add(station)
        self.control = sum(self._in_control.values(), NEVER)

    def _add(self, station: Station) -> None:
        bike, pos = self._bike, station.pos
        match station.kind:
            case "turn" if safe_turns(bike, self._ride.band) != ANY_NUMBER:
                self.pins.append(Pin(pos, "Safe turn", "good"))
            case "skid":
                self._roll(pos, "Skid turn", stunt=True)
            case "ramp":
                self.checks.append(jumps.RAMP)
                self._in_control = _scaled(self._in_control, jumps.RAMP.chance)
                self.pins.append(Pin(pos, f"Jump: ramp {percent(jumps.RAMP.chance)}", "warning"))
                if station.over_river:
                    self.partings.append(f"With no ramp, {percent(1 - jumps.RAMP.chance)} of the time, it is {_SUNK}")
            case "jump" | "drop":
                hit = jumps.landing_hit(bike, station)
                self._damage(f"The {station.kind} of {inches(station.size)}", hit)
                self._in_control = self._after_hit(self._in_control, hit, pos)
                self._roll(pos, f"{station.kind.capitalize()} {inches(station.size)}", stunt=True)
            case "terrain":
                speed = BAND_NAMES[self._ride.band]
                self._doom(pos, "Too rough", f"It cannot cross this ground at {speed} speed, and goes out of control.")
            case "pool":
                self._doom(pos, "Bogs down", f"It bogs down at {name_of(self._battle, station)}.")
            case "river":
                self._in_control, self.loss = {}, f"It is {_SUNK}"
                self.pins.append(Pin(pos, "River", "bad"))
                self.notes.append("To jump a river, ride to the far bank at a speed of twice its width.")
            case "exit":
                self.pins.append(Pin(pos, "Leaves the battle", "bad"))
                self.partings.append("It leaves the battle unharmed, with everyone aboard, and cannot come back.")
            case "fighter" | "bike" | "breakable" | "solid":
                self._collision(station)

    def _roll(self, pos: Pos, label: str, *, stunt: bool) -> None:
        if self._rider:
            check = control_check(self._battle, self._bike, self._rider, f"Control: {label.lower()}", pos, self._rolls)
            chance = stunt_chance(self._rider, check.chance) if stunt else check.chance
            self._in_control = self._after_roll(self._in_control, check.needs + self._rolls, stunt=stunt)
            self._rolls += 1
            self.checks.append(check)
            self.pins.append(Pin(pos, f"{label}: {percent(chance)}", "warning" if chance >= 0.5 else "bad"))

    def _after_roll(self, states: _States, needs: int, *, stunt: bool = False) -> _States:
        rider = self._rider
        return {
            wear.worse(): chance * (stunt_chance(rider, wear.within(needs)) if stunt and rider else wear.within(needs))
            for wear, chance in states.items()
        }

    def _needs(self, pos: Pos) -> int:
        return control_check(self._battle, self._bike, self._rider, "", pos).needs if self._rider else 0

    def _after_hit(self, states: _States, hit: Hit, pos: Pos, *, must_run: bool = False) -> _States:
        """A wound is a control roll of its own. In a collision, a bike whose engine dies stops dead."""
        needs, wounding = self._needs(pos), wounding_chance(self._bike, hit)
        return gathered(
            (wear.worse(), a * b * wear.within(needs)) if wounded else (wear, a * b)
            for before, a in states.items()
            for (wear, wounded), b in after_a_hit(before, wounding, hit.damage).items()
            if wear.condition == before.condition or not (must_run or wear.condition == "out")
        )

    def _runs_over(self, fighter: Fighter, hit: Hit | None, pos: Pos) -> None:
        """It goes on past someone who dodges, or whom it puts down."""
        dodges, states = dodge_check(fighter).chance, self._in_control
        self._in_control = _scaled(states, dodges)
        if hit and states:
            hurt = harm(fighter, hit, then=fall_odds.after_a_hit(self._battle, fighter, hit))
            felled = _scaled(states, (1 - dodges) * (hurt.down + hurt.out))
            onward = self._after_roll(
                self._after_hit(felled, Hit(fighter.profile.t), pos, must_run=True), self._needs(pos)
            )
            self._in_control = gathered((*self._in_control.items(), *onward.items()))

    def _damage(self, what: str, hit: Hit) -> None:
        harms = bike_wound_check(self._bike, hit)
        effect = f"wounds the bike {percent(wounding_chance(self._bike, hit))}" if harms else "cannot harm the bike"
        self.notes.append(f"{what}: Strength {hit.strength}, {effect}.")

    def _doom(self, pos: Pos, label: str, warning: str) -> None:
        self._in_control = {}
        self.pins.append(Pin(pos, label, "bad"))
        self.warnings.append(warning)

    def _collision(self, station: Station) -> None:
        battle, speed = self._battle, self._ride.speed
        name, hit = name_of(battle, station), collision_hit(speed)
        force = f"Strength {hit.strength}, D4 wounds" if hit else "too slow for damage"
        if fighter := battle.fighters.get(station.unit):
            dodge = dodge_check(fighter)
            self._runs_over(fighter, hit, station.pos)
            self.checks.append(dodge)
            friend = self._rider is not None and fighter.side == self._rider.side
            self.marks.append(Mark(fighter.id, f"dodges {percent(dodge.chance)}", "bad" if friend else "warning"))
            self.pins.append(Pin(station.pos, f"Hits {name} {percent(1 - dodge.chance)}", "warning"))
            self.warnings.append(f"It runs into {name}, unless dodged: {force}.")
        elif hit and station.piece and (profile := breaks(station.piece)):
            smashes = smash_chance(station.piece, hit)
            self.warnings.append(f"It hits {name}, and smashes through {percent(smashes)} of the time.")
            self._damage("The impact", Hit(profile[0]))
            through = _scaled(self._in_control, smashes)
            self._in_control = self._after_hit(through, Hit(profile[0]), station.pos, must_run=True)
            self._roll(station.pos, "Wreckage", stunt=False)
        else:
            spill = spill_hit(speed)
            aboard = f" Everyone aboard takes a Strength {spill.strength} hit." if spill else ""
            self._doom(station.pos, "Crash" if hit else "Bump", f"It runs into {name} and stops: {force}.{aboard}")
            if station.unit:
                self.marks.append(Mark(station.unit, "in the way", "bad"))


def preview_ride(battle: ClassicBattle, bike: Bike, ride: Ride, title: str) -> Preview:
    track = lay(battle, bike, ride)
    slow_bump = (n for n, each in enumerate(track) if each.kind == "breakable" and not collision_hit(ride.speed))
    track = track[: next(slow_bump, len(track)) + 1]
    risks, end = Risks(battle, bike, ride, track), track[-1]
    rests = end.pos if end.kind in GONE else resting_place(battle, bike, end.pos, end.facing)
    offers = ALONG_THE_PATH.gather(battle, bike, passage(track, ride))
    watchers = list(_watchers(battle, bike, track))
    goes_on = risks.control or (ride.manner == "wild" and not risks.warnings)
    sequel = (
        NextTurn(battle, bike, ride, end._replace(pos=rests)).shown() if goes_on and end.kind not in GONE else Sequel()
    )
    warnings = [*dict.fromkeys((*risks.warnings[:1], *risks.partings)), sequel.warning, overwatch_warning(watchers)]
    warnings.append(noise_warning(battle) if end.along else "")
    finishes = prod((check.chance for check in speed_checks(bike, ride.band)), start=risks.control)
    label = "In control, unless shot" if watchers else "Finishes under control"
    label = "In control, this turn only" if sequel.warning else label
    return Preview(
        title=title,
        strokes=sequel.strokes,
        facts=tuple(_facts(bike, ride, track)),
        checks=tuple(risks.checks),
        odds=() if ride.manner == "wild" else (Odds("control", label, finishes),),
        notes=(*risks.notes, *filter(None, [sequel.note])),
        warning=" ".join(filter(None, warnings)),
        loss=risks.loss,
        path=tuple(pos for pos, _ in groupby((*(station.pos for station in track), rests))),
        mover=bike.id,
        facing=end.facing,
        cost=round(ride.speed, 2),
        allowance=limits(bike, ride.band)[1],
        pins=(*_merged(risks.pins), *(offer.pin for offer in offers if offer.pin)),
        marks=tuple(risks.marks),
    )


def _merged(pins: Sequence[Pin]) -> Iterator[Pin]:
    """One pin for all that happens at one point."""
    for pos, group in groupby(pins, key=lambda pin: pin.pos):
        here = list(group)
        shown = [pin for pin in here if pin.tone != "good"] or here[:1]
        yield Pin(pos, ", ".join(pin.label for pin in shown), shown[-1].tone)


def _facts(bike: Bike, ride: Ride, track: Sequence[Station]) -> Iterator[str]:
    if ride.band == STOPPED:
        yield "Stops here, facing any way"
        return
    least, most = limits(bike, ride.band)
    yield f"Speed {inches(ride.speed)}, of {inches(least)} to {inches(most)}"
    safe, made = safe_turns(bike, ride.band), sum(station.kind in ("turn", "skid") for station in track)
    skids = f", and {made - safe} skid turn{'s' * (made - safe > 1)}" if made > safe else ""
    yield "Turns freely" if safe == ANY_NUMBER else f"Safe turns used: {min(made, safe)} of {safe}{skids}"


def _watchers(battle: ClassicBattle, bike: Bike, track: Sequence[Station]) -> Iterator[Fighter]:
    for mover in crew(battle, bike)[:1]:
        watchers = watchers_of(battle, mover)
        spots = [station.pos for station in route_of(track).stations(_WATCHED_EVERY)] if watchers else []
        yield from (each for each in watchers if any(_covers(battle, each, mover, pos) for pos in spots))


def _covers(battle: ClassicBattle, watcher: Fighter, mover: Fighter, pos: Pos) -> bool:
    in_range = any(gap(watcher.pos, pos) <= longest_range(watcher, attack) for attack in attacks(watcher))
    return in_range and in_arc(watcher.pos, watcher.facing, pos) and cover(battle, watcher, mover, at=pos) != "unseen"
