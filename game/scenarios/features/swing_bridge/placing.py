"""Setting up: a boat each, the spiders in turn, and the holder's guard on the bridge."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
import shapely

from game.core.events import Change, Event, change
from game.core.orders import Order
from game.core.questions import Option, Question
from game.core.space import Pos, bearing, flat_distance, inches, rounded
from game.core.steps import Steps
from game.rules.classic.deployment import DEPLOYMENT_BARRED, ONCE_DEPLOYED, OTHER_WAYS_ON
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.data import boat_hull
from game.rules.classic.vehicles.boats.state import WITHIN_REACH, Boat
from game.rules.classic.vehicles.boats.water import boat_fits, live_spiders, outline_of, spider_fits, water
from game.rules.common.placing import SetDown, placing_question
from game.scenarios.features.swing_bridge.site import home_bank, on_bridge, span
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.table.ground import ground
from game.table.motion import Pose
from game.table.motion.pose import rounded_pose
from game.table.predicates import contains, intersects_xy
from game.table.surfaces import Shape
from game.table.terrain import Table

RULE = "bridge.deploy"
_MOORED_OFF = 0.05  # between a boat's side and the bank
_MOORING_FROM_BRIDGE = 9.0  # where the suggested one is
_LANDING_ROOM = 3.0  # square inches of free ground that make a mooring worth suggesting


def _largest(shape: Shape) -> Shape:
    return max(shapely.get_parts(shape), key=lambda part: part.area)


@lru_cache(maxsize=8)
def moorings(table: Table, bank: int) -> list[Pose]:
    """Places alongside a bank, best first: with room to get in, and a little way to the right of the bridge."""
    river, centre = water(table), span(table).centre
    shore, room = river.banks[bank], ground(table).levels[0].room
    line = shore.buffer(boat_hull().width / 2 + _MOORED_OFF).boundary.intersection(river.open)
    scored = []
    for x, y in shapely.get_coordinates(line.segmentize(0.5)).tolist():
        here = shapely.Point(x, y)
        landward = bearing((x, y), shapely.shortest_line(shore, here).coords[0])
        pose = rounded_pose(x, y, landward + 90)
        hull = shapely.Polygon(boat_hull().at(pose))
        if contains(river.open, hull):
            cramped = room.intersection(hull.buffer(WITHIN_REACH + 0.5)).area < _LANDING_ROOM
            scored.append((cramped, round(abs(pose.to_local(centre[:2])[0] + _MOORING_FROM_BRIDGE), 2), pose))
    return [pose for *_, pose in sorted(scored)]


@lru_cache(maxsize=8)
def _open_water(table: Table) -> list[Pos]:
    room = water(table).spider_room
    xs, ys = (axis.ravel() for axis in np.meshgrid(*(np.arange(1.0, side) for side in table.size)))
    inside = intersects_xy(room, xs, ys)
    return [rounded(x, y, 0) for x, y in zip(xs[inside], ys[inside], strict=True)]


class PlaceBoat(SetDown):
    action, label, rule, icon = "place-boat", "Place the boat", RULE, "boat"
    afloat = True
    hint = 'Click the river within 1" of your own bank.'

    def __init__(self, battle: ClassicBattle, boat: Boat) -> None:
        super().__init__(battle.table, boat)
        self._battle, self.told = battle, f"{battle.side_name(boat.side)}: {boat.name} is moored."
        bank, river = home_bank(battle, boat.side), water(battle.table)
        self._shore, self._moorings = river.banks[bank], moorings(battle.table, bank)
        self.area = outline_of(_largest(river.shape.intersection(self._shore.buffer(WITHIN_REACH + boat_hull().width))))

    def _at(self, pose: Pose) -> Order:
        return self.order(path=(rounded(pose.x, pose.y, 0),), facing=pose.facing)

    def _nearest_mooring(self, pos: Pos) -> Pose:
        return min(self._moorings, key=lambda pose: flat_distance(pose[:2], pos))

    def _pose(self, order: Order) -> Pose:
        facing = self._nearest_mooring(order.path[0]).facing if order.facing is None else order.facing
        return rounded_pose(order.path[0][0], order.path[0][1], facing)

    def facing(self, order: Order) -> float:
        return self._pose(order).facing

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        return super().arrival(rounded(pos[0], pos[1], 0), facing)

    def suggestion(self) -> Order:
        return next(order for order in map(self._at, self._moorings) if not self.refusal(order))

    def plan(self, wanted: Pos) -> Order:
        exact = self.order(path=(rounded(wanted[0], wanted[1], 0),))
        return self._at(self._nearest_mooring(wanted)) if self.refusal(exact) else exact

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose a place on the river."
        pose = self._pose(order)
        hull = shapely.Polygon(boat_hull().at(pose))
        if not water(self._battle.table).shape.contains(hull) or not boat_fits(self._battle, pose, {self.unit}):
            return "The boat must lie wholly in open water."
        return "" if self._shore.distance(hull) <= WITHIN_REACH else 'The boat must be within 1" of your own bank.'

    def sample(self, rng: Random) -> Order | None:
        order = self._at(rng.choice(self._moorings))
        return self.suggestion() if self.refusal(order) else order


class PlaceSpider(SetDown):
    action, label, rule, icon = "place-spider", "Place the spider", RULE, "spider"
    afloat = True
    hint = 'Click the river, more than 1" from any boat.'

    def __init__(self, battle: ClassicBattle, spider: Fighter, side: str) -> None:
        super().__init__(battle.table, spider)
        self._battle, self._spider, self.told = battle, spider, f"{battle.side_name(side)}: {spider.name} is placed."
        self.area = outline_of(_largest(water(battle.table).shape))

    def likely_spots(self) -> Sequence[Pos]:
        """In midstream, and well apart from everything else."""
        battle, spots = self._battle, _open_water(self._battle.table)
        others = [each.pos for each in (*battle.afloat(), *live_spiders(battle))]
        elbow_room = np.linalg.norm(np.array(spots)[:, None] - np.array(others), axis=2).min(axis=1)
        from_shore = shapely.distance(water(battle.table).open.boundary, shapely.points(spots))
        ranking = np.argsort(
            -np.minimum(elbow_room, 2 * from_shore).round(3) - elbow_room.round(3) / 100, kind="stable"
        )
        return [spots[index] for index in ranking]

    def plan(self, wanted: Pos) -> Order:
        nearest = sorted(_open_water(self._battle.table), key=lambda spot: flat_distance(spot, wanted))
        return self.first_free([rounded(wanted[0], wanted[1], 0), *nearest]) or self.order()

    def spot_refusal(self, pos: Pos) -> str:
        if not spider_fits(self._battle, pos, {self.unit}):
            return "A spider needs open water."
        near = any(boat.gap_to(pos) <= self._spider.initiative for boat in self._battle.afloat())
        return f"A spider starts more than {inches(self._spider.initiative)} from any boat." if near else ""


def next_placing(battle: ClassicBattle) -> Question | None:
    """Once the edges are picked. The side that deploys first places first."""
    sides = [side for side, _ in battle.zones]
    for side in sides:
        for boat in battle.boats.values():
            if boat.side == side and not boat.on_table:
                mooring, prompt = PlaceBoat(battle, boat), "Moor your boat by your own bank."
                return placing_question(side, prompt, mooring, mooring.suggestion())
    spiders = battle.gang("")
    for number, spider in enumerate(spiders):
        if not spider.on_table:
            side = sides[number % len(sides)]
            lair, prompt = PlaceSpider(battle, spider, side), f"Place spider {number + 1} of {len(spiders)}."
            return placing_question(side, prompt, lair, lair.suggestion())
    return None


def _why_not_on_the_bridge(battle: ClassicBattle, fighter: Fighter) -> str:
    if fighter.side != Bridge.of(battle).holder:
        return "Only the gang that holds the toll bridge may deploy on it."
    placed = (f for f in battle.friends(fighter) if on_bridge(battle, f.pos) and not f.has_moved)
    if other := next(placed, None):
        return f"Only one fighter may start on the bridge, and {other.name} is there."
    return (
        "Only one fighter may start on the bridge, and one already has." if TollBridgeState.of(battle).guarded else ""
    )


@DEPLOYMENT_BARRED.attach(Bridge.id)
def keep_off_the_bridge(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> str:
    return _why_not_on_the_bridge(battle, fighter) if on_bridge(battle, pos) else ""


@ONCE_DEPLOYED.attach(Bridge.id)
def note_the_guard(battle: ClassicBattle) -> Steps[None]:
    """He may have walked off it by the time that others come out of the vents."""
    if any(on_bridge(battle, fighter.pos) for fighter in battle.present()):
        yield Event(RULE, "", changes=(change(TollBridgeState.of(battle), guarded=True),))


class GuardTheBridge(SetDown):
    action, label, rule, icon, free = "deploy-on-bridge", "On the bridge", RULE, "bridge", True
    hint = "The gang that holds the toll bridge may start one fighter on it."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle.table, fighter)
        self._battle, self._fighter = battle, fighter
        self._span, self.told = span(battle.table), f"{fighter.name} starts on the bridge, which the gang holds."
        self.area = outline_of(_largest(self._span.deck(0)))

    def why_barred(self) -> str:
        return _why_not_on_the_bridge(self._battle, self._fighter)

    def plan(self, wanted: Pos) -> Order:
        return super().plan(rounded(wanted[0], wanted[1], self._span.centre[2]))

    def spot_refusal(self, pos: Pos) -> str:
        if not on_bridge(self._battle, pos):
            return "That is not on the bridge."
        return standing_refusal(self._battle, self._fighter, pos)

    def sample(self, rng: Random) -> Order | None:
        x0, y0, x1, y1 = self._span.deck(0).bounds
        return self.first_legal([self.plan((rng.uniform(x0, x1), rng.uniform(y0, y1), 0.0))])


@OTHER_WAYS_ON.attach(Bridge.id)
def holders_guard(battle: ClassicBattle, fighter: Fighter) -> list[Option]:
    return [GuardTheBridge(battle, fighter)] if fighter.side == Bridge.of(battle).holder and fighter.on_table else []
