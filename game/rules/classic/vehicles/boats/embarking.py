"""Getting into a boat and out of it, and changing places in one."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Change, Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Band, Choice, Option, Path, Rank, pick
from game.core.space import Pos, flat_distance, inches, rounded
from game.core.steps import Steps
from game.rules.classic.movement.moving import Move, mover_barred
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.shooting.templates import blast_outline
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats import spiders
from game.rules.classic.vehicles.boats.data import Seat, boat_hull, seats
from game.rules.classic.vehicles.boats.state import WITHIN_REACH, Boat
from game.rules.classic.vehicles.seats import free_seats, seat_action
from game.rules.classic.vehicles.walking_up import WalkUp
from game.table.terrain import BASE_RADIUS

RULE = "bridge.embark"
_TOO_FAR_OUT = 'The boat is not within 1" of free ground on a bank.'


def landings(battle: ClassicBattle, boat: Boat, fighter: Fighter) -> list[Pos]:
    """Free ground within 1" of the boat."""
    margins = (BASE_RADIUS + 0.05, BASE_RADIUS + WITHIN_REACH / 2, BASE_RADIUS + WITHIN_REACH - 0.002)
    around = (rounded(x, y, 0) for margin in margins for x, y in boat_hull().around(boat.pose, margin, 0.35))
    return [spot for spot in around if not standing_refusal(battle, fighter, spot)]


def _seated(boat: Boat, fighter: Fighter, seat: str) -> Change:
    return change(fighter, aboard=boat.id, seat=seat, pos=boat.seat_pos(seat), hidden=False)


def _choose_seat(battle: ClassicBattle, boat: Boat, fighter: Fighter, choices: Sequence[Seat]) -> Steps[Seat]:
    if len(choices) == 1:
        return choices[0]
    ways = {}
    for seat in choices:
        sitter = battle.in_seat(boat, seat.id)
        shows = Preview(
            title=seat.name,
            facts=("May row, from the next turn on" if seat.rows else "A passenger's place",),
            notes=(f"Changes places with {sitter.name}, who also gives up this turn.",) if sitter else (),
        )
        ways[Choice(seat_action(seat.id), seat.name, RULE, icon="row" if seat.rows else "seat", shows=shows)] = seat
    prompt = f"Where in {boat.name} does {fighter.name} sit?"
    return (yield from pick(fighter, "seat", prompt, ways, about=boat.id, routine=not fighter.aboard))


class Embark(WalkUp[Boat]):
    action, label, rule, icon = "embark", "Get in", RULE, "boat"
    hint = 'Walk to within 1" of a boat, and step in. Shift+click it to choose the place.'
    boards = True
    rank = Rank.BOARD

    def why_barred(self) -> str:
        if reason := mover_barred(self._fighter):
            return reason
        if not self.candidates():
            return f"No boat is within a walk of {inches(self._pace.allowance)}."
        return "" if self.targets else self.refusal(self.order(self.candidates()[0]))

    def candidates(self) -> Sequence[str]:
        furthest = self._pace.allowance + WITHIN_REACH
        return [boat.id for boat in self._battle.afloat() if boat.gap_to(self._fighter.pos) <= furthest]

    def _spots(self, boat: Boat) -> list[Pos] | None:
        return None if boat.gap_to(self._fighter.pos) <= WITHIN_REACH else landings(self._battle, boat, self._fighter)

    def refusal(self, order: Order) -> str:
        battle, fighter = self._battle, self._fighter
        if order.target not in self.candidates():
            return "Choose a boat within a walk."
        boat = battle.boats[order.target]
        if battle.crew_side(boat) not in ("", fighter.side):
            return "The enemy holds that boat."
        if not free_seats(battle, boat):
            return "A boat holds four, and that one is full."
        if not self._route(boat):
            return 'No free ground within 1" of the boat is within a walk.'
        return will_not_go(battle, fighter, boat.pos)

    def describe(self, order: Order) -> Preview:
        battle, fighter, boat = self._battle, self._fighter, self._battle.boats[order.target]
        shown = self._shown(boat, f"Get into {boat.name}", fighter.facing)
        note = "Nobody rows in the turn of getting in, and nobody hides in a boat."
        place = seats()[free_seats(battle, boat)[0]].name.lower()
        facts = (f"Takes a place: {place}", f"{len(battle.crew(boat))} of {len(seats())} places taken")
        return replace(shown, facts=facts, notes=(note,))

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, boat = self._battle, self._fighter, self._battle.boats[order.target]
        sets_off = change(fighter, move="walk"), change(battle, charges_closed=True)
        yield Event(RULE, "", actor=fighter.id, changes=sets_off)
        if not (yield from self._gets_there(boat)) or not (free := free_seats(battle, boat)):
            return
        seat = yield from _choose_seat(battle, boat, fighter, [seats()[each] for each in free])
        place = boat.seat_pos(seat.id)
        changes = _seated(boat, fighter, seat.id), change(fighter, facing=facing_the_enemy(battle, fighter, place))
        text = f"{fighter.name} gets into {boat.name}: {seat.name.lower()}."
        cue = Cue("move", "walks", (fighter.pos, place), moment="board")
        yield Event(RULE, text, fighter.id, boat.id, changes, cue, flash="Boarded")
        for spider in spiders.free_spiders(battle):
            if boat.gap_to(spider.pos) <= spider.initiative:
                yield from spiders.charge(battle, spider, boat)


class Disembark(Path):
    """The path's first point is where he steps ashore, and the rest is a walk from there."""

    action, label, rule, icon = "disembark", "Get out", RULE, "walk"
    hint = "Step on to the bank and walk. Press where to go, drag to face, release."

    def __init__(self, battle: ClassicBattle, boat: Boat, fighter: Fighter) -> None:
        self.unit, self._battle, self._boat, self._fighter = fighter.id, battle, boat, fighter
        self._walks: dict[Pos, Move] = {}

    @cached_property
    def landings(self) -> list[Pos]:
        return landings(self._battle, self._boat, self._fighter)

    def why_barred(self) -> str:
        return mover_barred(self._fighter) or ("" if self.landings else _TOO_FAR_OUT)

    def _walk_from(self, landing: Pos) -> Move:
        if landing not in self._walks:
            ashore = replace(self._fighter, pos=landing, aboard="", no_run="Getting out of a boat is a walk.")
            self._walks[landing] = Move(self._battle, ashore)
        return self._walks[landing]

    def _nearest_landing(self, pos: Pos) -> Pos:
        return min(self.landings, key=lambda spot: round(flat_distance(spot, pos), 3))

    def bands(self) -> Sequence[Band]:
        if not self.landings:
            return []
        landing = self._nearest_landing(self._fighter.pos)
        bands = self._walk_from(landing).bands()
        return [band._replace(within=blast_outline(landing, band.allowance + 1)) for band in bands]

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        if not waypoints or not self.landings:
            return self.order()
        landings = dict.fromkeys(map(self._nearest_landing, (waypoints[0], self._fighter.pos)))
        paths = ((landing, *self._walk_from(landing).plan(waypoints).path) for landing in landings)
        return self.order(path=min(paths, key=lambda path: round(math.dist(path[-1], waypoints[-1]), 2)))

    def _walk(self, order: Order) -> tuple[Move, Order | None]:
        walk, onward = self._walk_from(order.path[0]), tuple(pos for pos in order.path[1:] if pos != order.path[0])
        return walk, walk.order(path=order.path[1:], facing=order.facing) if onward else None

    def refusal(self, order: Order) -> str:
        battle, fighter = self._battle, self._fighter
        if not order.path or self._boat.gap_to(order.path[0]) > WITHIN_REACH:
            return 'Step ashore within 1" of the boat.'
        if reason := standing_refusal(battle, fighter, order.path[0]):
            return reason
        walk, onward = self._walk(order)
        return walk.refusal(onward) if onward else will_not_go(battle, fighter, order.path[0])

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal([self.order(path=(rng.choice(self.landings),))])

    def describe(self, order: Order) -> Preview:
        walk, onward = self._walk(order)
        shown = walk.preview(onward) if onward else Preview(path=order.path[:1], mover=self.unit, facing=order.facing)
        return replace(shown, title=self.label, path=(self._fighter.pos, *shown.path))

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, landing = self._battle, self._fighter, order.path[0]
        _, onward = self._walk(order)
        facing = facing_the_enemy(battle, fighter, landing) if order.facing is None else order.facing % 360
        ashore = change(fighter, pos=landing, aboard="", seat="", move="walk", facing=facing)
        cue, changes = Cue("move", "walks", (fighter.pos, landing)), (ashore, change(battle, charges_closed=True))
        yield Event(RULE, f"{fighter.name} gets out of {self._boat.name}.", fighter.id, self._boat.id, changes, cue)
        if onward:
            yield from Move(battle, fighter).perform(onward)


class ChangePlaces(Option):
    action, label, rule, icon = "change-seat", "Change places", RULE, "swap"
    hint = "Take over an oar, or give one up. It is the whole turn of each who changes."

    def __init__(self, battle: ClassicBattle, boat: Boat, fighter: Fighter) -> None:
        self.unit, self._battle, self._boat, self._fighter = fighter.id, battle, boat, fighter

    def _open_seats(self) -> list[Seat]:
        """Someone who is pinned, down or broken is hauled aside. The oars come first."""
        found = []
        for seat in seats().values():
            sitter = self._battle.in_seat(self._boat, seat.id)
            taken = sitter and (sitter.foes or sitter.move or sitter.busy or sitter.gave_up_turn)
            if sitter is not self._fighter and not taken:
                found.append(seat)
        return found

    def why_barred(self) -> str:
        return mover_barred(self._fighter) or ("" if self._open_seats() else "Nobody is free to change places.")

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, notes=("Those who change places neither row nor shoot this turn.",))

    def perform(self, order: Order) -> Steps[None]:
        battle, boat, fighter = self._battle, self._boat, self._fighter
        seat = yield from _choose_seat(battle, boat, fighter, self._open_seats())
        sitter = battle.in_seat(boat, seat.id)
        moves = [(fighter, seat.id), *([(sitter, fighter.seat)] if sitter else [])]
        changes = [change(battle, charges_closed=True)]
        for each, place in moves:
            changes += [_seated(boat, each, place), change(each, busy=f"{each.name} changed places this turn.")]
        text = f"{fighter.name} moves to the {seat.name.lower()}" + (
            f", changing with {sitter.name}." if sitter else "."
        )
        yield Event(RULE, text, fighter.id, boat.id, tuple(changes))
