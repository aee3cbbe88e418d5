"""Getting on and off a bike, and taking over its controls."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.riding.ground import decks
from game.rules.classic.vehicles.bikes.riding.spills import hit_the_ground, leaves, spill_hit
from game.rules.classic.vehicles.bikes.seats import crew, rider_of, sets_out, side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.classic.vehicles.seats import free_seats, seated
from game.rules.classic.vehicles.walking_up import WalkUp
from game.rules.common.placing import PickASpot
from game.table.edges import LEAST_DROP
from game.table.terrain import BASE_RADIUS

RULE, STUNT_MAN, TAKING_OVER = "bike.mount", "bike.skill.stunt-man", "bike.out-of-control"
_BESIDE = BASE_RADIUS + 0.05
_IN_REACH = BASE_RADIUS + 0.15


def spots_beside(battle: ClassicBattle, bike: Bike, fighter: Fighter) -> list[Pos]:
    floors, z = decks(battle.terrain), bike.pos[2]
    ring = bike.hull.around(bike.pose, _BESIDE, 0.5)
    spots = (rounded(x, y, floors.below(x, y, z + LEAST_DROP)[0]) for x, y in ring)
    return [spot for spot in spots if z - spot[2] < LEAST_DROP and not standing_refusal(battle, fighter, spot)]


def _stunt_check(fighter: Fighter) -> Check | None:
    return initiative_check(fighter, STUNT_MAN, "Stunt") if "stunt-man" in fighter.skills else None


def _with_risk(shown: Preview, bike: Bike, fighter: Fighter) -> Preview:
    if (hit := spill_hit(bike.pace)) is None:
        return shown
    check = _stunt_check(fighter)
    warning = (
        f"At {inches(bike.pace)}: a Strength {hit.strength} hit, and pinned{', unless the stunt works' * bool(check)}."
    )
    return replace(shown, warning=warning, checks=(*shown.checks, *([check] if check else [])))


def _leap(battle: ClassicBattle, fighter: Fighter, speed: float) -> Steps[None]:
    if spill_hit(speed) and (check := _stunt_check(fighter)):
        result = yield from attempt(check)
        text = f"{fighter.name} {'makes it look easy' if result.passed else 'mistimes the stunt'}."
        yield result.event(text, actor=fighter.id, tone="good" if result.passed else "bad")
        if result.passed:
            return
    yield from hit_the_ground(battle, fighter, speed, RULE)


class GetOn(WalkUp[Bike]):
    action, label, rule, icon = "mount", "Mount", RULE, "mount"
    hint = "Walk to one of the gang's bikes and take a free seat, the rider's first."
    boards = True

    def candidates(self) -> Sequence[str]:
        battle, fighter = self._battle, self._fighter
        return [
            bike.id
            for bike in battle.bikes.values()
            if bike.running and side_of(battle, bike) == fighter.side and free_seats(battle, bike)
            if bike.distance_to(fighter.pos) <= self._pace.allowance + _IN_REACH
        ]

    def why_barred(self) -> str:
        return mover_barred(self._fighter) or ("" if self.targets else "No free seat is within a walk.")

    def _spots(self, bike: Bike) -> list[Pos] | None:
        pos = self._fighter.pos
        there = bike.distance_to(pos) <= _IN_REACH and abs(pos[2] - bike.pos[2]) < LEAST_DROP
        return None if there else spots_beside(self._battle, bike, self._fighter)

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose one of the gang's running bikes, with a free seat, within a walk."
        route = self._route(self._battle.bikes[order.target])
        return will_not_go(self._battle, self._fighter, route.end) if route else "It is more than a walk away."

    def describe(self, order: Order) -> Preview:
        bike = self._battle.bikes[order.target]
        shown = self._shown(bike, self.label, bike.facing)
        waits = (f"{bike.name} cannot set off until next turn.",) * (not bike.moving)
        return _with_risk(replace(shown, notes=waits), bike, self._fighter)

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, bike = self._battle, self._fighter, self._battle.bikes[order.target]
        yield Event(
            RULE, "", changes=(change(fighter, move="walk"), sets_out(fighter), change(battle, charges_closed=True))
        )
        if not (yield from self._gets_there(bike)):
            return
        seat = free_seats(battle, bike)[0]
        changes = [seated(bike, fighter, seat), change(bike, has_moved=bike.has_moved or not bike.moving)]
        if seat == RIDER and bike.out_of_control:
            changes += [change(bike, taking_over=fighter.id), change(fighter, busy=_grabbing(fighter))]
        yield Event(RULE, f"{fighter.name} mounts {bike.name}.", fighter.id, bike.id, tuple(changes))
        yield from _leap(battle, fighter, bike.pace)


class GetOff(PickASpot):
    action, label, rule, icon = "dismount", "Dismount", RULE, "mount"
    hint = "Click a spot beside the bike. Anyone who gets off before it moves may still move on foot."
    wrong_spot = "Choose a spot beside the bike."

    def __init__(self, battle: ClassicBattle, bike: Bike, fighter: Fighter) -> None:
        self.unit, self._battle, self._bike, self._fighter = fighter.id, battle, bike, fighter
        self.free = bike.has_moved  # it is no reason to wait for more orders

    @cached_property
    def spots(self) -> tuple[Pos, ...]:  # type: ignore[override]
        on_foot = replace(self._fighter, aboard="")
        spots = spots_beside(self._battle, self._bike, on_foot)
        return tuple([spot for spot in spots if not will_not_go(self._battle, on_foot, spot)] or spots)

    def why_barred(self) -> str:
        fighter = self._fighter
        if fighter.gave_up_turn:
            return f"{fighter.name} gave up this turn for overwatch."
        if fighter.move and not self._bike.moved:
            return f"{fighter.name} has only just got on."
        return unable(fighter) or ("" if self.spots else "There is no room beside the bike.")

    def preview(self, order: Order) -> Preview:
        bike, fighter = self._bike, self._fighter
        notes = (f"{bike.name} is moving, and goes out of control.",) * (fighter.seat == RIDER and bike.moving)
        shown = Preview(title=self.label, refusal=self.refusal(order), path=order.path, mover=fighter.id, notes=notes)
        return _with_risk(shown, bike, fighter)

    def perform(self, order: Order) -> Steps[None]:
        battle, bike, fighter, spot = self._battle, self._bike, self._fighter, order.path[0]
        facing = fighter.facing if order.facing is None else order.facing % 360
        changes = (*leaves(battle, bike, fighter, spot), change(fighter, facing=facing))
        cue = Cue("move", "leap", (fighter.pos, spot))
        yield Event(RULE, f"{fighter.name} gets off {bike.name}.", fighter.id, bike.id, changes, cue)
        yield from _leap(battle, fighter, bike.pace)


def _grabbing(fighter: Fighter) -> str:
    return f"{fighter.name} is taking over the controls."


class TakeControl(Option):
    action, label, rule, icon = "take-control", "Take control", TAKING_OVER, "bike"
    hint = "Takes this passenger's turn. At its end, the passenger is the rider and the bike is under control."

    def __init__(self, battle: ClassicBattle, bike: Bike, fighter: Fighter) -> None:
        self.unit, self._battle, self._bike, self._fighter = fighter.id, battle, bike, fighter

    def why_barred(self) -> str:
        bike, fighter = self._bike, self._fighter
        if bike.condition == "out":
            return f"{bike.name} is out of action."
        if bike.taking_over:
            return _grabbing(self._battle.fighters[bike.taking_over])
        return unable(fighter) or (f"{fighter.name} gave up this turn for overwatch." if fighter.gave_up_turn else "")

    def perform(self, order: Order) -> Steps[None]:
        bike, fighter = self._bike, self._fighter
        changes = (change(bike, taking_over=fighter.id), change(fighter, busy=_grabbing(fighter)))
        yield Event(TAKING_OVER, f"{fighter.name} grabs for the controls.", fighter.id, bike.id, changes)


@points.END_OF_RECOVERY.attach(RULES)
def take_over(battle: ClassicBattle) -> Steps[None]:
    """At the end of the turn."""
    for bike in [bike for bike in battle.bikes.values() if bike.taking_over]:
        fighter, rider = battle.fighters[bike.taking_over], rider_of(battle, bike)
        yield Event(TAKING_OVER, "", changes=(change(bike, taking_over=""),))
        if any(each is fighter for each in crew(battle, bike)) and bike.condition != "out":
            swaps = (seated(bike, rider, fighter.seat),) if rider and rider is not fighter else ()
            changes = (*swaps, seated(bike, fighter, RIDER), change(bike, out_of_control=False))
            yield Event(TAKING_OVER, f"{fighter.name} has {bike.name} under control.", fighter.id, bike.id, changes)
