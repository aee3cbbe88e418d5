"""Picking a spot, and setting a unit down there: the offers and questions that the rule sets make of it."""

from collections.abc import Sequence
from random import Random

from game.core.events import Change, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Band, Option, Place, Question
from game.core.space import Pos, flat_distance
from game.core.steps import Steps
from game.rules.common.battle import Unit
from game.table.ground import ground
from game.table.predicates import intersects_xy
from game.table.terrain import Table, Zone
from game.table.zones import inside, starting_spots

DONE = "end-phase"
_SNAP = 1.0  # how far from the pointer it looks for room


class PickASpot(Place):
    """One of `spots`: the nearest to the pointer."""

    wrong_spot = ""  # the refusal of any other

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(min(self.spots, key=lambda spot: flat_distance(spot, wanted)),))

    def refusal(self, order: Order) -> str:
        return "" if len(order.path) == 1 and order.path[0] in self.spots else self.wrong_spot

    def sample(self, rng: Random) -> Order | None:
        return self.order(path=(rng.choice(self.spots),))


class SetDown(Place):
    """Puts a unit on a spot. A subclass says which spots will do."""

    icon = "place"
    told = ""  # the log's line for it

    def __init__(self, table: Table, unit: Unit) -> None:
        self.unit, self.table, self.placed = unit.id, table, unit

    def spot_refusal(self, pos: Pos) -> str:
        raise NotImplementedError

    def likely_spots(self) -> Sequence[Pos]:
        """Those worth trying, best first."""
        raise NotImplementedError

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        return (change(self.placed, pos=pos, facing=facing, on_table=True),)

    def facing(self, order: Order) -> float:
        return self.placed.facing if order.facing is None else order.facing % 360

    def first_free(self, spots: Sequence[Pos]) -> Order | None:
        return self.first_legal(self.order(path=(spot,)) for spot in spots)

    def suggestion(self) -> Order | None:
        return self.first_free(self.likely_spots())

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(ground(self.table).nearest_room(wanted, _SNAP) or wanted,))

    def refusal(self, order: Order) -> str:
        return self.spot_refusal(order.path[0]) if len(order.path) == 1 else "Choose one spot."

    def sample(self, rng: Random) -> Order | None:
        """A free option may come to nothing, as its question has another answer."""
        return self.first_free([rng.choice(self.likely_spots())]) or (None if self.free else self.suggestion())

    def preview(self, order: Order) -> Preview:
        title, facing = "" if self.free else self.label, self.facing(order) if order.path else None
        return Preview(title=title, refusal=self.refusal(order), path=order.path, mover=self.placed.id, facing=facing)

    def perform(self, order: Order) -> Steps[None]:
        yield Event(self.rule, self.told, actor=self.placed.id, changes=self.arrival(order.path[0], self.facing(order)))


class DeployInZone(SetDown):
    """A subclass adds whether there is room on the spot."""

    action, label, free = "deploy", "Place", True
    hint = "Press anywhere in the zone, drag to face, release."

    def __init__(self, table: Table, unit: Unit, zone: Zone) -> None:
        super().__init__(table, unit)
        self.zone, self.area = zone, zone.outline

    def spot_refusal(self, pos: Pos) -> str:
        return "" if intersects_xy(inside(self.zone), *pos[:2]) else "That is outside the deployment zone."

    def room_taken(self) -> tuple[tuple[Pos, float], ...]:
        return ()

    def bands(self) -> Sequence[Band]:
        return [band._replace(on_foot=True, taken=self.room_taken()) for band in super().bands()]

    def likely_spots(self) -> Sequence[Pos]:
        return starting_spots(self.table, self.zone)


class SetUpQuestion(Question):
    setup = True


def placing_question(side: str, prompt: str, option: Place, default: Order | None, *, setup: bool = True) -> Question:
    """For one unit that must be placed. The topic is the option's action."""
    kind, scene = SetUpQuestion if setup else Question, Preview(areas=(option.area,)) if option.area else None
    return kind(side, option.action, prompt, [option], subject=option.unit, default=default, scene=scene)


class _Done(Option):
    action, label, icon, ends_phase = DONE, "Deployment done", "done", True

    def __init__(self, rule: str) -> None:
        self.rule = rule


class DeploymentQuestion(SetUpQuestion):
    """A gang is lined up in a zone, and its player may adjust that. A subclass gives the units and their options."""

    def __init__(self, side: str, zone: Zone, rule: str, prompt: str) -> None:
        done = _Done(rule)
        super().__init__(side, "deployment", prompt, [done], default=done.order(), scene=Preview(areas=(zone.outline,)))
        self.zone = zone
