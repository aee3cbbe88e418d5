"""Rowing against the current: Strength less the artillery die."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from random import Random

from game.core.events import Event, Modifier, change
from game.core.orders import Mark, Odds, Order, Pin, Preview
from game.core.questions import Band, Choice, Option, Question, ask
from game.core.space import SLACK, Pos, ahead, between, flat_distance, inches, out_of, rounded
from game.core.steps import Steps
from game.rules.classic.dice import ARTILLERY_FACES, artillery_die, scatter_die
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.data import seats
from game.rules.classic.vehicles.boats.pilot import BoatPilot
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.voyage import DRIFT, PassingBoat, Voyage, chart, sail
from game.rules.common.piloting import Piloted

RULE = "bridge.row"
_MOST_WAYPOINTS = 16


def headway(rowers: Sequence[Fighter], face: int | str) -> int:
    """Inches under control; below zero, inches of drift."""
    return sum(rower.profile.s for rower in rowers) - (face if isinstance(face, int) else 0)


def rowing_odds(rowers: Sequence[Fighter]) -> tuple[Odds, ...]:
    results, faces = Counter(headway(rowers, face) for face in ARTILLERY_FACES), len(ARTILLERY_FACES)
    held = Odds("control", "Under control", Fraction(sum(n for made, n in results.items() if made >= 0), faces))
    each = (Odds(f"headway:{m}", _result_name(m), Fraction(results[m], faces)) for m in sorted(results, reverse=True))
    return (held, *each)


def _result_name(made: int) -> str:
    return f"Rows {inches(made)}" if made > 0 else f"Drifts {inches(-made)}" if made else "Holds its place"


def at_the_oars(battle: ClassicBattle, boat: Boat) -> list[Fighter]:
    return [fighter for fighter in battle.crew(boat) if seats()[fighter.seat].rows]


def boat_barred(battle: ClassicBattle, boat: Boat) -> str:
    """Why it neither rows nor drifts now."""
    for fighter in battle.crew(boat):
        if foe := next((foe for foe in battle.foes(fighter) if not foe.wild), None):
            return f"{boat.name} is held fast while {fighter.name} fights {foe.name}."
    return "The boat has had its move, or lay empty as the turn began." if boat.has_moved else ""


def unmoved(battle: ClassicBattle) -> list[Boat]:
    """The boats of the side in play that have yet to row or drift."""
    return [b for b in battle.afloat() if battle.crew_side(b) == battle.active and not boat_barred(battle, b)]


class Row(Option):
    """With all who can row, or with `alone` and nobody else."""

    action, label, rule, icon = "row", "Row", RULE, "row"
    hint = "Roll against the current, then pick the way. Rowers do nothing else this turn."

    def __init__(self, battle: ClassicBattle, boat: Boat, unit: str, alone: Fighter | None = None) -> None:
        self.unit, self._battle, self._boat = unit, battle, boat
        self._oars = [alone] if alone else at_the_oars(battle, boat)
        self.rowers = [fighter for fighter in self._oars if not mover_barred(fighter)]
        if alone:
            self.action, self.label = f"row:{alone.id}", "Row alone" if unit == alone.id else f"{alone.name} rows"

    def why_barred(self) -> str:
        if reason := boat_barred(self._battle, self._boat):
            return reason
        if self.rowers:
            return ""
        return " ".join(map(mover_barred, self._oars)) or "Nobody sits at the oars."

    def preview(self, order: Order) -> Preview:
        names = " and ".join(rower.name for rower in self.rowers)
        return Preview(
            title=self.label,
            facts=(f"Strength {headway(self.rowers, 0)}, less the artillery die",),
            odds=rowing_odds(self.rowers),
            notes=(
                *([f"{names} can do nothing else this turn."] if names else []),
                "Shots from the boat are at -1 under control, and -2 adrift.",
            ),
            marks=tuple(Mark(rower.id, "rows") for rower in self.rowers),
        )

    def perform(self, order: Order) -> Steps[None]:
        yield from row(self._battle, self._boat, self.rowers)


class Drift(Row):
    action, label, rule, icon = "drift", "Drift", DRIFT, "boat"
    hint = "Let the current take the boat now. It does so anyway if nobody has rowed when movement ends."

    def __init__(self, battle: ClassicBattle, boat: Boat) -> None:
        super().__init__(battle, boat, boat.id)
        self.rowers = []

    def why_barred(self) -> str:
        return boat_barred(self._battle, self._boat)


def row(battle: ClassicBattle, boat: Boat, rowers: Sequence[Fighter]) -> Steps[None]:
    face = yield from artillery_die()
    scatter = yield from scatter_die()
    made = headway(rowers, face)
    names = " and ".join(rower.name for rower in rowers) or "Nobody"
    result = f"it may go {inches(made)}" if made > 0 else "the current wins" if made else "it holds its place"
    busy = (change(rower, busy=f"{rower.name} rowed this turn.") for rower in rowers)
    yield Event(
        RULE if made >= 0 else DRIFT,
        f"{names} {'row' if len(rowers) > 1 else 'rows'} {boat.name}: {result}.",
        actor=boat.id,
        changes=(change(boat, has_moved=True, adrift=made < 0), change(battle, charges_closed=True), *busy),
        tone="plain" if made >= 0 else "warning",
        flash="" if made >= 0 else "Adrift",
        roll="The current",
        dice=(face, scatter.face),
        heading=scatter.direction,
        basis=f"Strength {headway(rowers, 0)}, less the artillery die",
        modifiers=tuple(Modifier(rower.profile.s, f"{rower.name}'s Strength", RULE) for rower in rowers),
    )
    if made < 0:
        voyage = chart(battle, boat, [ahead(boat.pos, scatter.direction, -made)], steered=False)
        yield from sail(battle, boat, voyage, DRIFT, "drifts")
    elif made > 0:
        stay = Choice("stay", "Stay here", RULE, icon="hold")
        prompt = f"{boat.name} is under control: row up to {inches(made)}."
        options = [Steer(battle, boat, made), stay]
        yield from ask(Question(battle.active, "steer", prompt, options, subject=boat.id, default=stay.order()))


class Steer(Piloted):
    action, label, rule, icon = "steer", "Steer", RULE, "row"
    hint = "Press where to go, drag to face, release. It keeps clear of spiders; Shift steers. Turning costs nothing."

    def __init__(self, battle: ClassicBattle, boat: Boat, allowance: float) -> None:
        self.unit, self._battle, self._boat, self.allowance = boat.id, battle, boat, allowance

    def bands(self) -> Sequence[Band]:
        return [Band("Row", self.allowance, self.pilot)]

    @cached_property
    def pilot(self) -> BoatPilot:
        return BoatPilot(self._battle, self._boat, self.allowance, self.plan)

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        path, here, left = [], self._boat.pos, float(self.allowance)
        for x, y, _ in waypoints[:_MOST_WAYPOINTS]:
            if left > 0 and (length := flat_distance(here, (x, y))):
                here, left = between(here, rounded(x, y, 0), min(1.0, left / length)), left - length
                path.append(here)
        return self.order(path=tuple(path))

    def voyage(self, order: Order) -> Voyage:
        return chart(self._battle, self._boat, order.path, steered=True, facing=order.facing)

    def refusal(self, order: Order) -> str:
        if not 0 < len(order.path) <= _MOST_WAYPOINTS:
            return "Choose where to row."
        length = sum(map(flat_distance, (self._boat.pos, *order.path), order.path))
        if length > self.allowance + SLACK:
            return f"Too far: {out_of(length, self.allowance)}."
        return "Nobody rows off the table on purpose." if self.voyage(order).leaves else ""

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal(
            [self.plan([ahead(self._boat.pos, rng.uniform(0, 360), rng.uniform(0.5, self.allowance + 1))])]
        )

    def describe(self, order: Order) -> Preview:
        voyage = self.voyage(order)
        woken = [(self._battle.fighters[spider].name, pos) for spider, pos in voyage.wakes]
        warnings = (
            f'Passes within 1" of {", ".join(name for name, _ in woken)}.' if woken else "",
            PassingBoat(self._battle, self._boat, voyage.course).warning(),
        )
        return Preview(
            title="Row",
            notes=(f"Stopped by {voyage.stopped_by}, without harm.",) if voyage.stopped_by else (),
            warning=" ".join(filter(None, warnings)),
            path=voyage.path,
            mover=self.unit,
            facing=voyage.course.end.facing,
            cost=voyage.length,
            allowance=self.allowance,
            pins=tuple(Pin(pos, f"{name} charges", "bad") for name, pos in woken),
        )

    def perform(self, order: Order) -> Steps[None]:
        yield from sail(self._battle, self._boat, self.voyage(order), RULE, "is rowed")
