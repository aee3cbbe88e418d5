"""The defender places the prizes and posts guards. Then the raiders come, from a random edge."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely

from game.core.events import Change, Event, battle_change, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Option, ask
from game.core.space import Pos, bearing, flat_distance, inches
from game.core.steps import Steps, die
from game.rules.battle import Unit
from game.rules.classic import deployment
from game.rules.classic.bikes.parking import parking_refusal
from game.rules.classic.moving import Turn
from game.rules.classic.state import Fighter
from game.rules.placing import DONE, DeployInZone, DeploymentQuestion, placing_question
from game.scenarios.arriving import Arrive, inset
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, RESCUE, Foray, Prize
from game.table.ground import ground
from game.table.reach import Reach
from game.table.surfaces import Surface, shape_of
from game.table.terrain import Table, Zone
from game.table.zones import centre, starting_spots

FROM_THE_EDGES = 12.0
PRIZES_APART = 4.0
_SUGGESTED_APART = 6.0
_GUARDS_FIRST = ("ganger", "juve", "heavy", "leader")
_CLEAR_SKY = 1.0  # so that a suggested prize is not drawn under a walkway
_ANY_DISTANCE = 1000.0


def home_ground(table: Table) -> Zone:
    return inset(table, "home", min(FROM_THE_EDGES, min(table.size) / 4))


@lru_cache(maxsize=4)
def _from_outside(table: Table) -> Reach:
    lowest = min(starting_spots(table, table.zones[0]), key=lambda spot: spot[2])
    return Reach(table, lowest, _ANY_DISTANCE, 2.0, [])


@lru_cache(maxsize=4)
def hiding_places(table: Table) -> list[Pos]:
    """Where a prize could be walked to, best first: on the ground, with nothing overhead, and central."""
    home = home_ground(table)
    spots = [spot for spot in starting_spots(table, home) if spot[0] % 1 == spot[1] % 1 == home.outline[0][0] % 1]
    costs = _from_outside(table).costs(np.array(spots)) if spots else ()
    found = (spot for spot, cost in zip(spots, costs, strict=True) if np.isfinite(cost))
    floors = shapely.union_all([shape_of(piece) for piece in table.pieces if piece.kind == "floor" and piece.base])
    overhead, middle = floors.buffer(_CLEAR_SKY), centre(home)
    return sorted(found, key=lambda s: (s[2], bool(shapely.intersects_xy(overhead, *s[:2])), flat_distance(s, middle)))


class PlacePrize(DeployInZone):
    action, free = "place-prize", False
    hint = "Click anywhere in the outlined ground that can be reached on foot."

    def __init__(self, foray: Foray, prize: Prize) -> None:
        unit = foray.unit(prize.unit) if prize.unit else Unit(id="", name="", side=DEFENDER)
        super().__init__(foray.table, unit, home_ground(foray.table))
        self._foray, self._prize, self.rule = foray, prize, foray.rule
        self._others = [foray.where(each) for each in foray.prizes if each.fate != "unplaced"]
        self.label, self.icon = (f"Place {unit.name}", "place") if prize.unit else ("Place the loot", "loot")
        self.told = f"{foray.side_name(DEFENDER)}: {foray.name_of(prize)} is placed."

    def likely_spots(self) -> Sequence[Pos]:
        return sorted(
            hiding_places(self.table), key=lambda s: any(flat_distance(s, at) < _SUGGESTED_APART for at in self._others)
        )

    def spot_refusal(self, pos: Pos) -> str:
        if super().spot_refusal(pos):
            return "That is too near a table edge."
        if not isinstance(ground(self.table).footing(pos), Surface):
            return "There is no room there."
        if any(flat_distance(pos, other) < PRIZES_APART for other in self._others):
            return f"Loot lies at least {inches(PRIZES_APART)} apart."
        return "" if np.isfinite(_from_outside(self.table).costs(np.array([pos]))[0]) else "Nobody could walk there."

    def refusal(self, order: Order) -> str:
        bike = self._foray.bikes.get(self.unit)
        if (reason := super().refusal(order)) or bike is None:
            return reason
        if order.path[0][2] > 0:
            return "A bike stands on the ground floor."
        return parking_refusal(self._foray, bike, inset(self.table, "table"), order.path[0], self.facing(order))

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        pins = tuple(Pin(pos, "Loot", "bad" if shown.refusal else "warning") for pos in order.path)
        return shown if self.unit else Preview(title=self.label, refusal=shown.refusal, pins=pins)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        placed = self._foray.becomes(self._prize, "tied" if self.rule == RESCUE else "lying", pos=pos)
        return (placed, change(self.placed, pos=pos, facing=facing)) if self.unit else (placed,)


def has_room_for_the_prizes(foray: Foray) -> bool:
    """Where they would be suggested."""
    trial = foray.copy()
    for prize in foray.prizes:
        option = PlacePrize(trial, prize)
        if (order := option.suggestion()) is None:
            return False
        trial.apply(Event(RAID, "", changes=option.arrival(order.path[0], option.facing(order))))
    return True


class Post(Arrive):
    action, label, rule, free = "deploy", "Place", RAID, True
    stand_off = 4.0

    def __init__(self, foray: Foray, fighter: Fighter) -> None:
        super().__init__(foray, fighter, home_ground(foray.table))
        self._foray = foray

    def landmarks(self) -> list[Pos]:
        return [self._foray.where(prize) for prize in self._foray.prizes]

    def why_barred(self) -> str:
        most = self._foray.most_guards
        full = not self.fighter.on_table and len(self._foray.present(DEFENDER)) >= most
        return f"The roll allows only {most} on guard: stand another down first." if full else ""

    def facing(self, order: Order) -> float:
        outward = bearing(centre(self.zone), order.path[0])
        return outward if order.facing is None else order.facing % 360


class StandDown(Option):
    action, label, rule, icon, free = "stand-down", "Stand down", RAID, "reserve", True
    hint = "Joins those who come later, so that another may keep guard."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter

    def perform(self, order: Order) -> Steps[None]:
        gone = (change(self._fighter, on_table=False, away="ready"),)
        yield Event(RAID, f"{self._fighter.name} stands down.", actor=self.unit, changes=gone)


class _Posting(DeploymentQuestion):
    def __init__(self, foray: Foray) -> None:
        prompt = f"Up to {foray.most_guards} keep guard. Move them, or stand one down and place another."
        super().__init__(DEFENDER, home_ground(foray.table), RAID, prompt)
        self._foray = foray

    def units(self) -> Sequence[str]:
        return [fighter.id for fighter in (*self._foray.present(DEFENDER), *self._foray.reserves)]

    def make_options(self, unit: str) -> Sequence[Option]:
        fighter = self._foray.fighters[unit]
        return [Post(self._foray, fighter), *((Turn(fighter), StandDown(fighter)) if fighter.on_table else ())]


def _post_guards(foray: Foray) -> Steps[None]:
    face = yield from die()
    most = min(face, len(foray.reserves))
    posting = battle_change(most_guards=most, active=DEFENDER, phase="deployment")
    text = f"{foray.side_name(DEFENDER)}: {most} on guard. The rest come later."
    yield Event(RAID, text, changes=(posting,), roll="Guards", dice=(face,), basis="D6")
    yield from _fill_the_posts(foray, most)


def _fill_the_posts(foray: Foray, guards: int) -> Steps[None]:
    """Until there are this many on guard."""
    wanted = max(0, guards - len(foray.present(DEFENDER)))
    for fighter in sorted(foray.reserves, key=lambda each: _GUARDS_FIRST.index(each.role))[:wanted]:
        post = Post(foray, fighter)
        if order := post.suggestion():
            yield from post.perform(order)


def _raiders_come(foray: Foray) -> Steps[None]:
    zones = foray.table.zones
    face = yield from die(len(zones))
    text, basis = f"The raiders come from the {zones[face - 1].name}.", zone_chart(zones)
    known = (battle_change(zones=((ATTACKER, face - 1),)),)
    yield Event(RAID, text, changes=known, roll="Table edge", dice=(face,), basis=basis)
    yield from deployment.begin_deploying(foray, ATTACKER, zones[face - 1])


def zone_chart(zones: Sequence[Zone]) -> str:
    return ", ".join(f"{number} {zone.name}" for number, zone in enumerate(zones, 1))


def step(foray: Foray) -> Steps[None]:
    if prize := next((each for each in foray.prizes if each.fate == "unplaced"), None):
        option, count = PlacePrize(foray, prize), f" ({prize.number + 1} of {len(foray.prizes)})"
        prompt = f"Place {foray.name_of(prize)}{count * (len(foray.prizes) > 1)}. The raiders may come from any edge."
        yield from ask(placing_question(DEFENDER, prompt, option, option.suggestion()))
    elif foray.phase == "edges":
        yield from _post_guards(foray)
    elif foray.active == DEFENDER:
        if (yield from ask(_Posting(foray))).action == DONE:
            yield from _fill_the_posts(foray, 1)
            yield from _raiders_come(foray)
    elif (yield from deployment.adjust(foray, foray.table.zones[dict(foray.zones)[ATTACKER]])):
        yield from deployment.begin_play(foray, (ATTACKER, DEFENDER))
