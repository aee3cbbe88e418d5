"""Driving, reversing, pivoting and going flat out."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Event, change
from game.core.orders import Mark, Odds, Order, Preview
from game.core.questions import Band, Face
from game.core.space import Outline, Pos, ahead, inches, out_of
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.engines import noise_warning
from game.rules.classic.vehicles.tanks.movement.control import (
    DRIVE,
    control_risk,
    driving_barred,
    moving_barred,
    take_control,
)
from game.rules.classic.vehicles.tanks.movement.leaving import MAY_LEAVE, exit_fate
from game.rules.classic.vehicles.tanks.movement.pilot import TankPilot
from game.rules.classic.vehicles.tanks.movement.rolling import (
    Meeting,
    danger_check,
    dodge_check,
    named,
    roll_along,
    survey,
    tested_for,
)
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.under_fire import PassingTank
from game.rules.classic.vehicles.tanks.walker import RULE as WALKER
from game.rules.classic.vehicles.tanks.walker import close_with
from game.rules.common.piloting import Piloted, Within
from game.table.motion import Course

COMBAT_SPEED: float = numbers("tank.drive")["combat_speed"]
_MOST_WAYPOINTS = 16
_SHORT_OF_THE_EDGE = 0.5


def kept_on_the_table(battle: ClassicBattle, tank: Tank, course: Course) -> Course:
    """A trained driver pulls up short of the table's edge, unless his way lies over it."""
    edge = course.leaves(battle.table.size)
    if edge is None or not battle.has_trained_driver(tank) or MAY_LEAVE.holds(battle, tank, course.end):
        return course
    return course.until(edge - _SHORT_OF_THE_EDGE)


def sinks(meetings: Sequence[Meeting]) -> bool:
    return any(meeting.sort == "river" for meeting in meetings)


def course_preview(
    battle: ClassicBattle, tank: Tank, course: Course, meetings: Sequence[Meeting], title: str
) -> Preview:
    """What a course meets, with each test that it costs."""
    rules = dict.fromkeys(filter(None, (tested_for(tank, meeting, crashes=False) for meeting in meetings)))
    passed = [meeting.met for meeting in meetings if not meeting.stops(tank)]
    bikes = [met for met in passed if isinstance(met, Bike)]
    under = [met for met in passed if isinstance(met, Fighter)] + [f for bike in bikes for f in battle.crew(bike)]
    own = [fighter.name for fighter in under if fighter.side == battle.active]
    checks = tuple(map(danger_check, rules))
    fate = "" if course.leaves(battle.table.size) is None else exit_fate(battle, tank, course.end)
    warnings, notes, loss = [noise_warning(battle)], [], ""
    if sinks(meetings):
        loss = "It is lost in the river, and everyone aboard is out of action."
    elif fate == "lost":
        loss = "Off this edge the tank is lost, and those inside leave the battle unharmed."
    if bikes:
        warnings.append(f"It crushes {', '.join(bike.name for bike in bikes)}: out of action.")
    if own:
        warnings.append(f"It would run at {', '.join(own)}.")
    warnings.append(PassingTank(battle, tank, course).warning())
    if under:
        notes.append("Each fighter in the way dives clear on an Initiative test, or is out of action.")
    gone = "it gets away" if battle.crew_side(tank) == tank.owner else "stolen"
    gets_there = math.prod(check.chance for check in checks)
    return Preview(
        title=title,
        facts=(f"Off the table: {gone}",) if fate == "stolen" else (),
        checks=checks,
        odds=(Odds("through", "Not immobilised", Fraction(gets_there)),) if checks else (),
        notes=tuple(notes),
        warning=" ".join(filter(None, warnings)),
        loss=loss,
        path=tuple(dict.fromkeys((pose.x, pose.y, 0.0) for pose in course.poses)),
        mover=tank.id,
        facing=course.end.facing,
        marks=tuple(_in_the_lane(battle, fighter) for fighter in under),
    )


def _in_the_lane(battle: ClassicBattle, fighter: Fighter) -> Mark:
    odds = f"run over {float(1 - dodge_check(fighter).chance):.0%}"
    return (
        Mark(fighter.id, f"{fighter.name}: {odds}", "bad")
        if fighter.side == battle.active
        else Mark(fighter.id, odds, "warning")
    )


def with_control_test(shown: Preview, check: Check | None, wild: tuple[Outline, ...]) -> Preview:
    if check is None:
        return shown
    odds = (Odds("pass", "In control", check.chance), *shown.odds)
    notes = (*shown.notes, "All this supposes that the test is passed. If not, it ends somewhere in the red area.")
    return replace(shown, checks=(check, *shown.checks), odds=odds, notes=notes, dangers=wild)


class Drive(Piloted):
    action, label, rule, icon = "drive", "Drive", DRIVE, "drive"
    hint = "Press where to go, drag to face, release. It finds the way; Shift steers. Pivots are free."
    reverse, verb = False, "drives"

    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        self.unit, self.battle, self.tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driving_barred(self.battle, self.tank)

    @property
    def allowance(self) -> float:
        """A walker has used some of it in walking on to the table."""
        return self.tank.design.speed - self.tank.moved

    def bands(self) -> Sequence[Band]:
        speeds = {"Combat speed": min(COMBAT_SPEED, self.allowance)}
        if self.allowance > COMBAT_SPEED:
            speeds["Cruising"] = self.allowance
        return [Band(label, limit, Within(self.pilot, limit)) for label, limit in speeds.items()]

    @cached_property
    def pilot(self) -> TankPilot:
        return TankPilot(self)

    def route(self, waypoints: Sequence[Pos], target: str = "") -> Iterator[Order | None]:
        """A tank runs at an enemy on foot, and a walker closes with him."""
        enemy = self.battle.fighters.get(target)
        if enemy is None or enemy.side == self.battle.active or enemy.aboard or len(waypoints) > 1:
            return self.pilot.route(waypoints)
        return self.pilot.charge(target) if self.tank.has("walker") else self.pilot.route([enemy.pos])

    def _course(self, path: Sequence[Pos], facing: float | None = None) -> Course:
        return Course.through(self.tank.pose, (point[:2] for point in path), reverse=self.reverse, final_facing=facing)

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        course = self._course(waypoints[:_MOST_WAYPOINTS]).cut(self.allowance - 0.002)
        return self.order(path=tuple((leg.end.x, leg.end.y, 0.0) for leg in course.legs if leg.length))

    def as_driven(self, order: Order) -> tuple[Course, list[Meeting]]:
        """It pulls up short of anything solid."""
        return survey(
            self.battle, self.tank, kept_on_the_table(self.battle, self.tank, self._course(order.path, order.facing))
        )

    def refusal(self, order: Order) -> str:
        if len(order.path) > _MOST_WAYPOINTS:
            return f"A course has at most {_MOST_WAYPOINTS} waypoints."
        if (length := self._course(order.path).length) > self.allowance + 0.005:
            return f"Too far: {out_of(length, self.allowance)}."
        course, meetings = self.as_driven(order)
        if course.extent < 0.05 and not sinks(meetings) and course.leaves(self.battle.table.size) is None:
            return f"It cannot get past {named(meetings[-1].met)}." if meetings else "Choose somewhere to go."
        return ""

    @cached_property
    def _control(self) -> tuple[Check | None, tuple[Outline, ...]]:
        return control_risk(self.battle, self.tank)

    def describe(self, order: Order) -> Preview:
        course, meetings = self.as_driven(order)
        shown = course_preview(self.battle, self.tank, course, meetings, self.label)
        notes = (*self._notes(course, meetings), *shown.notes)
        return with_control_test(
            replace(shown, cost=course.length, allowance=self.allowance, notes=notes), *self._control
        )

    def _notes(self, course: Course, meetings: Sequence[Meeting]) -> Iterator[str]:
        tank = self.tank
        if meetings and meetings[-1].stops(tank) and not sinks(meetings):
            met = meetings[-1].met
            yield (
                f"Closes with {met.name}."
                if isinstance(met, Fighter) and met.side != self.battle.active
                else f"Stops at {named(met)}."
            )
        if tank.has("walker") and _is_rough(meetings):
            yield "Rough going: it moves no further than the best of three dice."
        guns = tank.design.full_skill[speed_band(course.length)]
        if guns < len(tank.design.guns):
            yield f"At this speed {'only one gun fires' if guns else 'no gun fires'} at full skill."

    def sample(self, rng: Random) -> Order | None:
        headings = (self.tank.facing + (180 if self.reverse else 0) + rng.gauss(0, 50) for _ in range(6))
        ends = (ahead(self.tank.pos, heading, rng.uniform(1, self.allowance * 1.3)) for heading in headings)
        return self.first_legal(self.plan([end]) for end in ends)

    def perform(self, order: Order) -> Steps[None]:
        if (yield from take_control(self.battle, self.tank)):
            yield from self.go(order)

    def go(self, order: Order, furthest: float = math.inf) -> Steps[None]:
        battle, tank, (course, meetings) = self.battle, self.tank, self.as_driven(order)
        if tank.has("walker") and _is_rough(meetings):
            faces = yield from roll(3)
            furthest = min(furthest, max(faces))
            yield Event(
                WALKER, f"Rough going: up to {inches(furthest)}.", actor=tank.id, roll="Best of three", dice=faces
            )
        rule, verb = (WALKER, "walks") if tank.has("walker") else (DRIVE, self.verb)
        if sinks(meetings):  # a course that stops at the brink would not meet the river again
            course = self._course(order.path, order.facing)
        yield from roll_along(battle, tank, course.cut(furthest), rule, verb)
        met = meetings[-1].met if meetings else None
        if tank.intact and tank.has("walker") and isinstance(met, Fighter) and battle.phase == "movement":
            yield from close_with(battle, tank, met)


def _is_rough(meetings: Sequence[Meeting]) -> bool:
    return any(meeting.sort in ("rough", "fence", "debris") for meeting in meetings)


def speed_band(moved: float) -> int:
    """0 still, 1 combat speed, 2 cruising."""
    return 0 if not moved else 1 if moved <= COMBAT_SPEED + 0.005 else 2


class Reverse(Drive):
    action, label, icon = "reverse", "Reverse", "undo"
    hint = "Back up, at full speed."
    reverse, verb = True, "reverses"


class FlatOut(Drive):
    """A walker runs D6" instead."""

    action, label, icon = "flat-out", "Flat out", "fast"
    hint = "A second move, in place of all shooting."
    verb = "goes flat out for"

    @property
    def allowance(self) -> float:
        return 6.0 if self.tank.has("walker") else self.tank.design.flat_out

    def why_barred(self) -> str:
        battle, tank = self.battle, self.tank
        if reason := moving_barred(battle, tank):
            return reason
        if tank.went_flat_out or tank.rammed:
            return "It has done all its moving."
        if tank.fired or any(f.has_shot or f.on_table for f in battle.occupants(tank)):
            return "Flat out is in place of shooting, and with the hatch shut."
        if tank.just_started or not tank.running:
            return "Not in the turn that it starts." if tank.running else "It must be started first."
        return "" if tank.in_control or battle.has_trained_driver(tank) else "It needs this turn's driving test passed."

    def bands(self) -> Sequence[Band]:
        return [Band(self.label, self.allowance, self.pilot)]

    def _notes(self, course: Course, meetings: Sequence[Meeting]) -> Iterator[str]:
        if meetings and meetings[-1].stops(self.tank) and not sinks(meetings):
            yield f"Stops at {named(meetings[-1].met)}."
        yield 'It runs D6", and no further.' if self.tank.has("walker") else "Nobody aboard shoots this turn."

    def perform(self, order: Order) -> Steps[None]:
        tank, furthest = self.tank, math.inf
        yield Event(DRIVE, "", changes=(change(tank, went_flat_out=True),))
        if tank.has("walker"):
            faces = yield from roll(1)
            furthest = faces[0]
            yield Event(WALKER, f"{tank.name} runs up to {inches(furthest)}.", actor=tank.id, roll="Run", dice=faces)
        yield from self.go(order, furthest)


class Pivot(Face):
    action, label, rule, icon = "pivot", "Pivot", DRIVE, "turn"
    hint = "Turn on the spot. It uses the move, but the guns count as still."

    def __init__(self, drive: Drive) -> None:
        self.unit, self._drive = drive.unit, drive

    def why_barred(self) -> str:
        return self._drive.barred

    def refusal(self, order: Order) -> str:
        return super().refusal(order) or self._drive.refusal(self._drive.order(facing=order.facing))

    def sample(self, rng: Random) -> Order | None:
        order = super().sample(rng)
        return None if order is None or self.refusal(order) else order

    def preview(self, order: Order) -> Preview:
        return replace(self._drive.preview(self._drive.order(facing=order.facing)), title=self.label, allowance=0.0)

    def perform(self, order: Order) -> Steps[None]:
        yield from self._drive.perform(self._drive.order(facing=order.facing))
