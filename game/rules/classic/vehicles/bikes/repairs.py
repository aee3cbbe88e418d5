"""Getting a downed bike going again, in the recovery phase: by a repair, or with the Jury Rig skill."""

from fractions import Fraction

from game.core.events import Change, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Choice, Option, Question, ask
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import sputter, wrecked
from game.rules.classic.vehicles.bikes.seats import side_of
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.table.terrain import BASE_RADIUS, HEADROOM

RULE, JURY_RIG = "bike.field-repair", "bike.skill.jury-rig"
_TOUCHING = 0.25


def mechanics(battle: ClassicBattle, bike: Bike) -> list[Fighter]:
    """Those of the side in play who could work on it, any who can jury rig first."""
    able = (f for f in battle.present(battle.active) if BIKER in f.skills and not unable(f) and not f.gave_up_turn)
    level = (f for f in able if abs(f.pos[2] - bike.pos[2]) < HEADROOM and f.aboard in ("", bike.id))
    near = (fighter for fighter in level if bike.distance_to(fighter.pos) <= BASE_RADIUS + _TOUCHING)
    return sorted(near, key=lambda fighter: "jury-rig" not in fighter.skills)


@points.END_OF_RECOVERY.attach(RULES)
def field_repairs(battle: ClassicBattle) -> Steps[None]:
    """One attempt a turn for each bike, and for each fighter."""
    worked: set[str] = set()
    for bike in battle.bikes.values():
        if bike.condition != "down" or bike.moving or side_of(battle, bike) != battle.active:
            continue
        if mechanic := next((fighter for fighter in mechanics(battle, bike) if fighter.id not in worked), None):
            leave = Choice("leave", "Leave it", RULE, icon="hold")
            options = [*[JuryRig(bike, mechanic)] * ("jury-rig" in mechanic.skills), Repair(bike, mechanic), leave]
            default = next(option.order() for option in options if not option.barred)
            prompt = f"{mechanic.name} may try to get {bike.name} going."
            order = yield from ask(Question(battle.active, "repair", prompt, options, subject=bike.id, default=default))
            worked |= {mechanic.id} if order.action != leave.action else set()


class _Work(Option):
    icon = "repair"
    table: tuple[tuple[str, str, range], ...]  # each result's key, name and faces

    def __init__(self, bike: Bike, mechanic: Fighter) -> None:
        self._bike, self._mechanic = bike, mechanic

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, odds=tuple(Odds(k, name, Fraction(len(on), 6)) for k, name, on in self.table))

    def perform(self, order: Order) -> Steps[None]:
        face = yield from die()
        key, name = next((key, name) for key, name, faces in self.table if face in faces)
        basis = ", ".join(f"{on[0]}{f'-{on[-1]}' * (len(on) > 1)} {what.lower()}" for _, what, on in self.table)
        text = f"{self._mechanic.name} works on {self._bike.name}: {name.lower()}."
        event = Event(self.rule, text, self._mechanic.id, self._bike.id, self.changes(key), flash=name)
        event.roll, event.dice, event.basis = self.label, (face,), basis
        yield event
        if key == "sputters":
            yield sputter(self._bike)

    def changes(self, result: str) -> tuple[Change, ...]:
        raise NotImplementedError


class Repair(_Work):
    action, label, rule = "repair", "Repair", RULE
    table = (
        ("sputters", "Repaired", range(1, 2)),
        ("down", "Still down", range(2, 6)),
        ("out", "Out of action", range(6, 7)),
    )

    def changes(self, result: str) -> tuple[Change, ...]:
        return (wrecked(self._bike),) if result == "out" else ()


class JuryRig(_Work):
    action, label, rule = "jury-rig", "Jury Rig", JURY_RIG
    table = (
        ("never", "Cannot be rigged", range(1, 2)),
        ("down", "Not yet", range(2, 4)),
        ("runs", "Running", range(4, 7)),
    )

    def why_barred(self) -> str:
        return "It has proved past rigging." if self._bike.beyond_rigging else ""

    def changes(self, result: str) -> tuple[Change, ...]:
        bike = self._bike
        if result == "runs":
            return (change(bike, condition="running", jury_rigged=True, wounds_lost=bike.machine.w - 1),)
        return (change(bike, beyond_rigging=True),) if result == "never" else ()
