"""Getting into a tank and out of it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Rank
from game.core.space import Pos, bearing
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.moving import Move
from game.rules.classic.points import AFTER_WALK
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import free_seats
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.placing import on_foot_at, route_up_to, spots_beside, touches
from game.rules.classic.vehicles.tanks.seating import DRIVER_STAYS, best_seat, choose_seat, count_shells, seated
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.wounds.pinning import pin
from game.rules.common.placing import PickASpot

BOARD = "tank.board"
DISEMBARK = "tank.disembark"


@points.WEAPON_BARRED.attach(RULES)
def just_clambered(battle: ClassicBattle, fighter: Fighter, weapon: Weapon) -> str:
    """Getting out or changing seat is a move, though it leaves the fighter's walk unused."""
    too_heavy = fighter.new_seat and "move-or-fire" in weapon.traits
    return "This weapon cannot move and fire in the same turn." if too_heavy else ""


def _entry_refusal(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> str:
    if battle.crew_side(tank) not in ("", fighter.side):
        return f"{tank.name}'s hatches are sealed."
    free = (seat for seat in free_seats(battle, tank) if seat != "driver" or not tank.has_moved)
    return "" if any(free) else f"{tank.name} has no free seat."


class Board(Aim):
    action, label, rule, icon = "board", "Board", BOARD, "board"
    hint = "Walk up to a tank and climb in. Click the tank, or Shift+click it to choose the seat."
    boards = True
    rank = Rank.BOARD

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._move = Move(battle, fighter)
        self._walks: dict[str, Order | None] = {}

    def why_barred(self) -> str:
        fighter = self._fighter
        if unable(fighter) or fighter.gave_up_turn:
            return self._move.barred
        if fighter.move not in ("", "walk"):
            return "Only a walk may end in boarding."
        refusals = [_entry_refusal(self._battle, self._battle.tanks[tank], fighter) for tank in self.candidates()]
        if not refusals:
            return "No tank is within a walk."
        return refusals[0] if all(refusals) else ""

    def candidates(self) -> Sequence[str]:
        fighter = self._fighter
        furthest = 1 + (0 if fighter.move else fighter.profile.m)
        return [
            t.id for t in self._battle.intact_tanks() if not t.has("walker") and t.distance_to(fighter.pos) <= furthest
        ]

    def _walk(self, tank: Tank) -> Order | None:
        """Its path is empty for a fighter who is there already."""
        if tank.id not in self._walks:
            self._walks[tank.id] = self._find_walk(tank)
        return self._walks[tank.id]

    def _find_walk(self, tank: Tank) -> Order | None:
        battle, fighter = self._battle, self._fighter
        if touches(tank, fighter.pos):
            return self._move.order()
        if fighter.move:
            return None
        walk = self._move.paces()[0]
        route = route_up_to(battle, self._move.reach(walk), tank, fighter)
        return self._move.order(path=route.points[1:]) if route and walk.allows(route) else None

    def refusal(self, order: Order) -> str:
        tank = self._battle.tanks.get(order.target)
        if tank is None or not tank.intact or tank.has("walker"):
            return "Choose a tank."
        if reason := _entry_refusal(self._battle, tank, self._fighter):
            return reason
        walk = self._walk(tank) if tank.id in self.candidates() else None
        if walk is None:
            return f"{tank.name} is more than a walk away."
        return self._move.refusal(walk) if walk.path else ""

    def describe(self, order: Order) -> Preview:
        tank = self._battle.tanks[order.target]
        walk = self._walk(tank)
        shown = self._move.preview(walk) if walk and walk.path else Preview()
        inside = len(self._battle.occupants(tank))
        facts = (
            f"Takes a seat: {best_seat(self._battle, tank, self._fighter).name.lower()}",
            f"{inside} of {len(tank.design.seats)} seats are taken",
            "Nobody inside can be seen or shot at",
        )
        return replace(shown, title=f"Board {tank.name}", facts=facts, marks=(), notes=())

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, tank = self._battle, self._fighter, self._battle.tanks[order.target]
        if (walk := self._walk(tank)) and walk.path:
            yield from self._move.perform(walk)
        if fighter.status != "standing" or not touches(tank, fighter.pos) or not tank.intact:
            return
        seat = yield from choose_seat(battle, tank, fighter)
        walked = (change(fighter, move="walk", just_boarded=True), change(battle, charges_closed=True))
        cue = Cue("scene", path=(fighter.pos, tank.pos), moment="board")
        text = f"{fighter.name} boards {tank.name}: {seat.name.lower()}."
        yield Event(BOARD, text, fighter.id, tank.id, (*seated(tank, fighter, seat), *walked), cue, flash="Boarded")
        yield from count_shells(tank)


class GetDown(PickASpot):
    """Out of a tank or off the top of one, into contact with it."""

    icon, free = "leave", True
    hint = "Click a spot beside the tank."
    wrong_spot = "Choose a spot beside the tank."

    def __init__(self, battle: ClassicBattle, tank: Tank, fighter: Fighter) -> None:
        self.unit, self._battle, self._tank, self._fighter = fighter.id, battle, tank, fighter
        riding = fighter.seat == ON_TOP
        self.action, self.label, self.rule = (
            ("jump-off", "Jump off", "tank.stay-on") if riding else ("get-out", "Get out", DISEMBARK)
        )

    @cached_property
    def spots(self) -> tuple[Pos, ...]:  # type: ignore[override]
        return tuple(spots_beside(self._battle, self._tank, self._fighter))

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter):
            return reason
        if fighter.just_boarded:
            return f"{fighter.name} has only just got aboard."
        if fighter.seat == "driver" and self._tank.has("walker"):
            return "The pilot stays with the walker."
        if fighter.seat == "driver" and self._tank.has_moved:
            return DRIVER_STAYS
        return "" if self.spots else "There is no room beside the tank."

    def sample(self, rng: Random) -> Order | None:
        # Seldom, or nobody chosen at random would ever stay aboard long enough to drive.
        return super().sample(rng) if rng.random() < 0.1 else None

    def _check(self) -> Check | None:
        moved = self._tank.moved and self._fighter.seat != ON_TOP
        return initiative_check(self._fighter, DISEMBARK, "Jump from a moving tank") if moved else None

    def preview(self, order: Order) -> Preview:
        check = self._check()
        onward = "The tank has moved, so there is no moving on" if check else "May then walk, but not run or charge"
        is_driver = self._fighter.seat == "driver"
        return Preview(
            title=self.label,
            refusal=self.refusal(order),
            facts=(onward,),
            checks=(check,) if check else (),
            odds=(Odds("fail", "Pinned", 1 - check.chance),) if check else (),
            warning="The tank cannot move this turn if its driver leaves." if is_driver else "",
            path=order.path,
            mover=self.unit,
            facing=order.facing,
        )

    def perform(self, order: Order) -> Steps[None]:
        tank, fighter, check, spot = self._tank, self._fighter, self._check(), order.path[0]
        limit = f"{fighter.name} has just left a tank: no running or charging."
        facing = bearing(tank.pos, spot) if order.facing is None else order.facing
        changes = [
            on_foot_at(fighter, spot),
            change(fighter, no_run=limit, no_charge=limit, facing=facing, new_seat=True),
            change(self._battle, charges_closed=True),
        ]
        if fighter.seat == "driver":
            changes.append(change(tank, new_driver=True))
        text = f"{fighter.name} {'jumps off' if fighter.seat == ON_TOP else 'gets out of'} {tank.name}."
        yield Event(self.rule, text, fighter.id, tank.id, tuple(changes), Cue("move", "leap", (fighter.pos, spot)))
        if check:
            result = yield from attempt(check)
            yield result.event(f"{fighter.name} {'lands well' if result.passed else 'lands badly'}.", actor=fighter.id)
            if not result.passed:
                yield from pin(fighter)
        yield from AFTER_WALK.run(self._battle, fighter, (spot, spot))
