"""The driver's plain actions: Drive, Reverse, Turn and Evasive Manoeuvres."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Band, Face, Rank
from game.core.space import SLACK, Pos, ahead, angle_between, bearing, flat_distance, inches, out_of
from game.core.steps import Steps
from game.data import numbers
from game.rules.common.piloting import Piloted
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import CrewAction
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.movement.pilot import RigPilot
from game.rules.roadwar.vehicles.movement.progress import Run, named, survey, track
from game.rules.roadwar.vehicles.movement.rolling import ground_note, mines_met, pace_notes, roll_along
from game.rules.roadwar.vehicles.movement.shoving import debris_met
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Course

STEER: float = numbers("road.drive")["steer"]
TURN: float = numbers("road.turn")["most"]
SPEED_STEP: float = numbers("road.shoot-at")["speed_step"]  # each full step makes shots at it and from it harder
_SHORTEST = 0.05


def within(facing: float, middle: float, most: float) -> float:
    """The nearest facing that is no more than `most` degrees from `middle`."""
    return (middle + max(-most, min(most, (facing - middle + 180) % 360 - 180))) % 360


def speed_steps(moved: float) -> int:
    return int((moved + SLACK) // SPEED_STEP)


def stuck(battle: RoadBattle, rig: Rig) -> str:
    """Why it cannot move at all."""
    if rig.engine is None:
        return "Immobilised: the engine is destroyed."
    if rig.movement <= 0:
        return f"Immobilised: no {rig.build.drive.part} is left."
    return points.MOVE_BARRED.why(battle, rig)


def held_back(run: Run) -> str:
    hold = run.held
    return f"Held within {inches(hold.length)} of {hold.other.name} by {hold.name}. {hold.remedy}" if hold else ""


def run_preview(battle: RoadBattle, rig: Rig, run: Run, title: str) -> Preview:
    return Preview(
        title=title,
        notes=tuple(_notes(battle, rig, run)),
        path=tuple(dict.fromkeys(track(rig, run))),
        mover=rig.id,
        facing=run.course.end.facing,
        pins=tuple(Pin(mine.pos, "Mine: explodes on 4+", "bad") for _, mine in mines_met(battle, rig, run)),
    )


def _notes(battle: RoadBattle, rig: Rig, run: Run) -> Iterator[str]:
    if run.contact:
        yield f"Stops at {named(battle, run.contact.thing)}."
    if run.held:
        yield held_back(run)
    for name in dict.fromkeys(piece.name.lower() for piece in debris_met(battle, rig, run.course)):
        yield f"Shoves the {name} aside."
    if run.course.length and rig.side == battle.active:
        yield from (note for note, _ in pace_notes(battle, rig, run))
    if note := ground_note(rig, run):
        yield note
    moved = moved_this_round(battle, rig) + run.course.length
    if run.course.length and (steps := speed_steps(moved)):
        mounts = f"-{steps - 1}" if steps > 1 else "no penalty"
        yield f"After {inches(moved)}: -{steps} to shots at it and by hand from it; {mounts} for its mounts."


class DriverAction(CrewAction):
    """An action of whoever is in the driver's seat."""

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.rank = Rank.USUAL if foes(battle, fighter) else Rank.MOVE  # a fight comes first

    def why_not(self) -> str:
        return stuck(self.battle, self.rig)


class Drive(DriverAction, Piloted):
    action, label, rule, icon = "drive", "Drive", "road.drive", "drive"
    hint = f"Straight to a spot in the front arc, turning no more than {STEER}°. Press where to go, and drag to face."
    reverse, verb, arc = False, "drives", "front"

    @property
    def allowance(self) -> float:
        return self.rig.movement

    @property
    def _middle(self) -> float:
        return self.rig.facing + 180 * self.reverse

    @cached_property
    def pilot(self) -> RigPilot:
        return RigPilot(self, STEER)

    def bands(self) -> Sequence[Band]:
        return [Band(self.label, self.allowance, self.pilot)]

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        if not waypoints:
            return self.order()
        rig, wanted = self.rig, waypoints[-1]
        heading = within(bearing(rig.pos, wanted), self._middle, STEER)
        return self.order(path=(ahead(rig.pos, heading, min(self.allowance, flat_distance(rig.pos, wanted))),))

    def as_driven(self, order: Order) -> Run:
        """It pulls up short of anything in its way, and where the ground has used up its Movement."""
        rig = self.rig
        facing = None if order.facing is None else within(order.facing, rig.facing, STEER)
        course = Course.through(rig.pose, [order.path[0][:2]], reverse=self.reverse, final_facing=facing)
        return survey(self.battle, rig, course, self.allowance)

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose one spot: a vehicle goes straight there."
        distance = flat_distance(self.rig.pos, order.path[0])
        if distance < _SHORTEST:
            return "Choose somewhere to go."
        if distance > self.allowance + SLACK:
            return f"Too far: {out_of(distance, self.allowance)}."
        if angle_between(bearing(self.rig.pos, order.path[0]), self._middle) > STEER + 0.1 + 0.1 / distance:
            return f"That is outside the {self.arc} arc."
        run = self.as_driven(order)
        if run.course.length >= _SHORTEST:
            return ""
        return (
            f"It cannot get past {named(self.battle, run.contact.thing)}."
            if run.contact
            else held_back(run) or "It has no footing there."
        )

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal, mover=self.rig.id)
        run = self.as_driven(order)
        return replace(run_preview(self.battle, self.rig, run, self.label), cost=run.cost, allowance=self.allowance)

    def sample(self, rng: Random) -> Order | None:
        ways = (rng.uniform(-STEER, STEER), rng.uniform(-STEER, STEER), 0.0)
        ends = (ahead(self.rig.pos, self._middle + way, self.allowance * rng.uniform(0.3, 1.3)) for way in ways)
        return self.first_legal(self.plan([end]) for end in ends)

    def act(self, order: Order) -> Steps[None]:
        run = self.as_driven(order)
        stop = f", as far as {named(self.battle, run.contact.thing)}" if run.contact else ""
        stop += f", as far as {run.held.name} allows" if run.held else ""
        text = f"{self.rig.name} {self.verb} {inches(run.course.length)}{stop}."
        yield from roll_along(self.battle, self.rig, run, self.rule, text)


class Reverse(Drive):
    action, label, rule, icon = "reverse", "Reverse", "road.reverse", "undo"
    hint = "Back up to half Movement, to a spot in the rear arc."
    reverse, verb, arc = True, "reverses", "rear"

    @property
    def allowance(self) -> float:
        return math.ceil(self.rig.movement / 2)


class Turn(DriverAction, Face):
    action, label, rule, icon = "turn-vehicle", "Turn", "road.turn", "turn"
    hint = f"Turn on the spot, by up to {TURN}°."

    def as_turned(self, order: Order) -> Run:
        facing = within(order.facing or 0.0, self.rig.facing, TURN)
        return survey(self.battle, self.rig, Course.through(self.rig.pose, (), final_facing=facing))

    def refusal(self, order: Order) -> str:
        if order.facing is None:
            return "Choose a direction."
        run = self.as_turned(order)
        if angle_between(run.course.end.facing, self.rig.facing) >= 1:
            return ""
        if run.contact:
            return f"It cannot turn past {named(self.battle, run.contact.thing)}."
        return held_back(run) or "It would not turn."

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal, mover=self.rig.id)
        run = self.as_turned(order)
        turned = angle_between(run.course.end.facing, self.rig.facing)
        return replace(run_preview(self.battle, self.rig, run, self.label), facts=(f"{turned:.0f}° of {TURN:.0f}°",))

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal([self.order(facing=round(self.rig.facing + rng.uniform(-TURN, TURN)) % 360.0)])

    def act(self, order: Order) -> Steps[None]:
        run = self.as_turned(order)
        text = f"{self.rig.name} turns {angle_between(run.course.end.facing, self.rig.facing):.0f}°."
        yield from roll_along(self.battle, self.rig, run, self.rule, text)


class Evade(DriverAction):
    action, label, rule, icon, cost = "evade", "Evade", "road.evade", "skid", "basic"
    hint = "Evasive Manoeuvres: -1 to every shot at or from the vehicle until it next activates."

    def act(self, order: Order) -> Steps[None]:
        text = f"{self.rig.name} weaves about: -1 to shots at it and from it."
        yield Event(self.rule, text, self.rig.id, changes=(change(self.rig, evading=True),), flash="Evading")
