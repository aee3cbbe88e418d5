"""What a side makes of a position, worked out once for a decision; and one fighter's options in it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.bots import evaluation
from game.bots.position import Position
from game.bots.road.arms import Battery, Build, batteries, sturdiness
from game.bots.road.errands import Errand, errands, share_of
from game.bots.road.stakes import Stakes
from game.bots.search import Style
from game.core.orders import Order
from game.core.questions import Kind
from game.core.space import Pos, flat_distance
from game.rules.common.battle import Unit
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.shooting.aiming import COVER_PENALTIES
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.movement.driving import speed_steps
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.table.bases import BASE_WIDTH
from game.table.surfaces import Floats

PICKED_OUT = 1  # to hit anything on a rig but its hull
IN_A_SEAT = PICKED_OUT - COVER_PENALTIES["partial"]
_GUN_RANGE, _IN_THE_DARK = 6.0, 2.0
_WITH_A_LEAD = 0.7  # by which its caution grows as a win grows sure
_IN_A_RACE = 0.4  # its caution where the ground drifts, and to hang back is no way to be safe


class Mark(NamedTuple):
    """Something of the enemy's that is worth a shot."""

    target: Target
    pos: Pos
    radius: float  # by which its range is less than the distance to its middle
    worth: float
    build: Build
    penalty: int  # to hit, from where it sits and how fast that goes


class Party(NamedTuple):
    """A rig and its crew, or one fighter on foot."""

    pos: Pos
    people: list[Fighter]
    rig: Rig | None = None


class Outlook(Stakes):
    def __init__(self, position: Position, style: Style) -> None:
        super().__init__(position.state, position.question.side)
        self.position, self.style = position, style
        self.close_range = _IN_THE_DARK if BLACKOUT in self.battle.in_play else _GUN_RANGE
        self._batteries: dict[str, list[Battery]] = {}
        self.boardings: dict[tuple[str, str], float] = {}  # what each fighter would gain on each rig, once known
        self._marks: dict[str, list[Mark]] = {}
        self._shares: dict[str, list[Errand]] = {}

    @cached_property
    def caution(self) -> float:
        """What its own risks count for. A side that is ahead has more to lose by them."""
        if not self.style.foresees:
            return 0.0
        return _IN_A_RACE if self.drift else 1 + _WITH_A_LEAD * self._standing

    @property
    def keenness(self) -> float:
        """To close with the enemy."""
        return 1 - self._standing if self.style.foresees else 1.0

    @cached_property
    def _standing(self) -> float:
        """From -1, for a battle that is lost, to 1."""
        return 2 * evaluation.chance(self.battle, self.side) - 1

    @cached_property
    def errands(self) -> list[Errand]:
        return errands(self)

    def errands_of(self, unit: Unit) -> list[Errand]:
        """None for one who is making for an edge."""
        if unit.id not in self._shares:
            self._shares[unit.id] = [] if self.way_out(unit) else share_of(self, unit, self.errands)
        return self._shares[unit.id]

    @cached_property
    def parties(self) -> list[Party]:
        """The enemy's."""
        crews = ((rig, self.crew(rig)) for rig in self.rigs if rig.side != self.side)
        walkers = (Party(each.pos, [each]) for each in self.enemies if not each.aboard)
        return [*(Party(rig.pos, crew, rig) for rig, crew in crews if crew), *walkers]

    def marks(self, pos: Pos, reach: float) -> Iterator[Mark]:
        """Those that may be this near."""
        for unit in self._hostile:
            bulk = unit.build.hull.length if isinstance(unit, Rig) else BASE_WIDTH
            if flat_distance(unit.pos, pos) <= reach + bulk:
                if unit.id not in self._marks:
                    self._marks[unit.id] = [mark for mark in self._marks_on(unit) if mark.worth]
                yield from self._marks[unit.id]

    @cached_property
    def _hostile(self) -> list[Fighter | Rig]:
        units: list[Fighter | Rig] = [*self.battle.present(), *self.rigs]
        return [unit for unit in units if unit.side != self.side]

    def _marks_on(self, unit: Fighter | Rig) -> Iterator[Mark]:
        """Of a rig's like parts, only the weakest."""
        targets: list[Target] = [Person(unit)] if isinstance(unit, Fighter) else []
        if isinstance(unit, Rig):
            working = (part for part in unit.components if not part.destroyed)
            parts = sorted(working, key=lambda part: -part.wounds - part.toughness)
            targets += (PartTarget(self.battle, unit, part) for part in {part.kind: part for part in parts}.values())
        for target in targets:
            radius = BASE_WIDTH + (unit.build.hull.width / 2 if isinstance(unit, Rig) and target.id == unit.id else 0.0)
            yield Mark(target, target.pos, radius, self.of_target(target), Build.of(target), self.penalty(target))

    @cached_property
    def quarries(self) -> tuple[Floats, Floats]:
        """A row for each party: what a ganger's worth of harm to it gains, and the penalty to hit its people."""
        worths = [[max(self.of_fighter(each) / sturdiness(each) for each in party.people)] for party in self.parties]
        return np.array(worths), np.array([[self.penalty(Person(party.people[0]))] for party in self.parties])

    def is_running(self, rig: Rig) -> bool:
        """To be held back would cost it dear."""
        return bool(self.drift or self.way_out(rig))

    def penalty(self, target: Target) -> int:
        rig = self.battle.rigs.get(target.fighter.aboard if target.fighter else target.unit)
        if rig is None:
            return 0
        picking = IN_A_SEAT if target.fighter else PICKED_OUT * (target.id != rig.id)
        return speed_steps(rig.moved) + rig.evading + picking

    def batteries(self, fighter: Fighter) -> list[Battery]:
        if fighter.id not in self._batteries:
            self._batteries[fighter.id] = batteries(self.battle, fighter)
        return self._batteries[fighter.id]


class Hand:
    def __init__(self, outlook: Outlook, fighter: Fighter) -> None:
        self.outlook, self.fighter, self.question = outlook, fighter, outlook.position.question
        self.battle: RoadBattle = outlook.battle
        self.drives = fighter.seat == DRIVER_SEAT

    @property
    def rig(self) -> Rig:
        return self.battle.rigs[self.fighter.aboard]

    def offered(self, kind: type[Kind]) -> Iterator[Kind]:
        """Barred or not. To find that out is dear, so it is left until an order has proved worth giving."""
        return (option for option in self.question.options_for(self.fighter.id) if isinstance(option, kind))

    def open(self, kind: type[Kind]) -> Kind | None:
        return self.question.open_option(kind, self.fighter.id)

    def order(self, action: str, target: str = "") -> Order:
        return Order(action, self.fighter.id, target)

    def is_legal(self, order: Order) -> bool:
        return not self.question.refusal(order)
