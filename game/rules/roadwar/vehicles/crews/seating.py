"""Mount Vehicle, changing seats, and hijacking."""

import math
from collections.abc import Sequence
from fractions import Fraction

from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Choice, pick
from game.core.space import out_of
from game.core.steps import Steps
from game.rules.roadwar.characteristics import pass_chance
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action, CrewAction
from game.rules.roadwar.vehicles.crews.access import step_refusal
from game.rules.roadwar.vehicles.crews.crew import activation_begins, defenders, empty_seats, rigs_present, seated
from game.rules.roadwar.vehicles.crews.kill_switch import get_past_switches, locked_against_thieves, switch_tests
from game.rules.roadwar.vehicles.crews.leaving import too_fast
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.lines import drop_lines
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig, Station

RULE = "road.mount"
HIJACK = "road.hijack"


def seat_action(seat: Station) -> str:
    return f"seat:{seat.id}"


def _seat_barred(battle: RoadBattle, fighter: Fighter, rig: Rig) -> str:
    if rig.wrecked:
        return f"{rig.name} is a wreck."
    if rig.side == fighter.side:
        return "" if empty_seats(battle, rig) else "Every seat is taken."
    if defenders(battle, rig, fighter.side):
        return f"{rig.name} still has a crew."
    if injured := ", ".join(each.name for each in keepers(battle, rig, fighter.side)):
        return f"{rig.name} still has a crew, though Seriously Injured: {injured}. Give the Coup de Grace first."
    return locked_against_thieves(fighter, rig)


def _hijack_preview(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Preview:
    checks = tuple(switch_tests(battle, fighter, rig))
    chance = Fraction(math.prod(pass_chance(battle, fighter, "intelligence", check) for check in checks))
    title = f"{'Hijack' if rig.side else 'Take'} {rig.name}"
    return Preview(title=title, checks=checks, odds=(Odds("pass", "Hijacked", chance),) * bool(checks))


def _describe(rig: Rig, seat: Station) -> str:
    guns = [gun.name.lower() for gun in rig.build.guns if gun.seat == seat.id and rig.works(gun.id)]
    perch = [gear.upgrade.name for gear in rig.build.gear if gear.on == seat.id]
    number = f" {rig.build.seats.index(seat) + 1}" if seat.label == "Passenger" else ""
    return f"{seat.label}{number}{': ' * bool(guns or perch)}{', '.join((*guns, *perch))}"


def _best_seat(battle: RoadBattle, rig: Rig) -> Station:
    """The driver's, then the one with the dearest guns that work, then any."""

    def worth(seat: Station) -> tuple[bool, int]:
        guns = (gun for gun in rig.build.guns if gun.seat == seat.id and rig.works(gun.id))
        return seat.id == DRIVER_SEAT, sum(1 + gun.weapon.cost for gun in guns)

    return max(empty_seats(battle, rig), key=worth)


def _choose_seat(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Steps[Station]:
    seats = empty_seats(battle, rig)
    if len(seats) == 1:
        return seats[0]
    ways = {Choice(seat_action(seat), _describe(rig, seat), RULE, icon="seat"): seat for seat in seats}
    prompt, best = f"Which seat does {fighter.name} take?", _best_seat(battle, rig)
    return (yield from pick(fighter, "seat", prompt, ways, best, rig.id, routine=not fighter.aboard))


def _hijack(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Steps[bool]:
    """Its own gang needs no key to take it back."""
    if not (yield from get_past_switches(battle, fighter, rig)):
        return False
    verb = "takes back" if fighter.side == rig.owner else "hijacks" if rig.side else "takes"
    changes = (change(rig, side=fighter.side),)
    text, cue = f"{fighter.name} {verb} {rig.name}.", Cue("scene", moment="theft")
    yield Event(HIJACK, text, fighter.id, rig.id, changes, cue, tone="good", flash="Hijacked" if rig.side else "Taken")
    yield from drop_lines(battle)
    return True


def take_seat(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Steps[None]:
    if rig.side != fighter.side and not (yield from _hijack(battle, fighter, rig)):
        return
    seat = yield from _choose_seat(battle, fighter, rig)
    cue = Cue("move", "walk", (fighter.pos, rig.spot(seat.at)))
    text = f"{fighter.name} takes a seat on {rig.name}, as {seat.label.lower()}."
    yield Event(RULE, text, fighter.id, changes=(seated(rig, fighter, seat.id),), cue=cue)
    if seat.id == DRIVER_SEAT:
        yield from activation_begins(battle, rig)


class MountVehicle(Action, Aim):
    action, label, rule, icon, cost = "mount", "Mount", RULE, "mount", "basic"
    hint = "Take an empty seat on a vehicle within a move. An enemy vehicle that has no crew is hijacked."
    boards = True

    def candidates(self) -> Sequence[str]:
        return [rig.id for rig in rigs_present(self.battle) if not rig.wrecked]

    def _apart(self, unit: str) -> float:
        return self.battle.rigs[unit].step_to(self.fighter.pos)

    def why_not(self) -> str:
        if self.targets:
            return ""
        nearest = min(self.candidates(), key=self._apart, default="")
        return self.refusal(self.order(nearest)) if nearest else "No vehicle is left."

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose a vehicle."
        rig, apart = self.battle.rigs[order.target], self._apart(order.target)
        if apart > self.fighter.movement:
            return f"{rig.name} is too far: {out_of(apart, self.fighter.movement)}."
        battle, fighter = self.battle, self.fighter
        reason = too_fast(battle, rig) or _seat_barred(battle, fighter, rig)
        return reason or step_refusal(battle, rig, fighter.pos, fighter.movement)

    def describe(self, order: Order) -> Preview:
        rig = self.battle.rigs[order.target]
        if rig.side == self.fighter.side:
            seat = _describe(rig, _best_seat(self.battle, rig)).lower()
            notes = ("Shift+click to choose the seat.",)
            return Preview(title=f"Mount {rig.name}", facts=(f"Takes a seat: {seat}",), notes=notes)
        return _hijack_preview(self.battle, self.fighter, rig)

    def act(self, order: Order) -> Steps[None]:
        yield from take_seat(self.battle, self.fighter, self.battle.rigs[order.target])


class ChangeSeat(CrewAction):
    """Of someone aboard. For a boarder who has beaten the crew, it is the hijack."""

    action, label, rule, icon, cost, counts_as = "change-seat", "Change seat", RULE, "seat", "basic", "mount"
    hint = "Move to an empty seat. Or click one on the card."

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        if self.rig.side != fighter.side:
            self.label, self.rule, self.hint = "Hijack", HIJACK, "Take a seat, and the vehicle with it."
        elif not fighter.seat:
            self.label = "Take a seat"

    def why_not(self) -> str:
        return too_fast(self.battle, self.rig) or _seat_barred(self.battle, self.fighter, self.rig)

    def preview(self, order: Order) -> Preview:
        if self.rig.side == self.fighter.side:
            return super().preview(order)
        return _hijack_preview(self.battle, self.fighter, self.rig)

    def act(self, order: Order) -> Steps[None]:
        yield from take_seat(self.battle, self.fighter, self.rig)
