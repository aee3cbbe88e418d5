"""The tanks on the table as one side sees them: whose each is, what it is worth, and where it is wanted."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from game.bots import aims
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import to_fetch
from game.bots.navigation.roads import Goal, Roads, roads
from game.core.orders import Odds
from game.core.space import Pos
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.assault import attack_strikes
from game.rules.classic.vehicles.tanks.designs import Design
from game.rules.classic.vehicles.tanks.movement.driving import Drive
from game.rules.classic.vehicles.tanks.penetration import Strike, strike_odds
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Edge, ObjectiveEntry
from game.table.surfaces import Floats
from game.table.zones import centre

_DROPS_THEM_WITHIN = 6.0  # inches of a prize
_SWERVING_ROOM = 2.0  # inches from anything solid
_A_HULL_POINT = 3.0  # in fighters, for the first. The whole grows as the root of their number
_AN_OBJECTIVE = 3.0  # times its usual worth
_CRIPPLED = 0.3


def is_crippled(tank: Tank) -> bool:
    return tank.immobilised == "damage"


class Tanks:
    """Made afresh for each decision."""

    def __init__(self, outlook: Outlook) -> None:
        self.battle, self.side = battle, side = outlook.battle, outlook.side
        self.question, self.wary, self.stakes = outlook.question, outlook.wary, outlook.stakes
        self.lies_low, self.all = outlook.lies_low, battle.intact_tanks()
        self.crews = {tank.id: battle.occupants(tank) for tank in self.all}
        self.ours = [tank for tank in self.all if self.held_by(tank) == side]
        wanted = aims.at_stake(battle, "exit", "capture", "destroy") if self.all else []
        self.objectives = {t.id: [each for each in wanted if aims.is_named(battle, each, t)] for t in self.all}

    def held_by(self, tank: Tank) -> str:
        return crew[0].side if (crew := self.crews[tank.id]) else ""

    def _aims_at(self, tank: Tank, *kinds: str, ours: bool) -> list[ObjectiveEntry]:
        return [each for each in self.objectives[tank.id] if each.kind in kinds and (each.side == self.side) == ours]

    def is_prize(self, tank: Tank) -> bool:
        """The side has come to drive it off, or to end the battle in it."""
        return bool(self._aims_at(tank, "exit", "capture", ours=True))

    def is_coveted(self, tank: Tank) -> bool:
        """The same, of the enemy."""
        return not is_crippled(tank) and bool(self._aims_at(tank, "exit", "capture", ours=False))

    def escapes_by(self, tank: Tank) -> Sequence[Edge]:
        """The edges that the enemy would drive it to."""
        plot = Plot.of(self.battle)
        edges = [edge for each in self._aims_at(tank, "exit", ours=False) for edge in plot.edges(each)]
        return edges or aims.ways_off(self.battle, tank)

    @cached_property
    def open(self) -> list[Tank]:
        """Those that it could board, and has not come to wreck."""
        free = (tank for tank in self.all if self.held_by(tank) in ("", self.side) and not tank.has("walker"))
        return [tank for tank in free if not self._aims_at(tank, "destroy", ours=True)]

    @cached_property
    def prizes(self) -> list[Tank]:
        return [tank for tank in self.open if self.is_prize(tank) and not is_crippled(tank)]

    @cached_property
    def hostile(self) -> list[Tank]:
        others = (tank for tank in self.all if self.held_by(tank) != self.side)
        return [tank for tank in others if self.held_by(tank) or self._aims_at(tank, "destroy", ours=True)]

    @cached_property
    def prey(self) -> list[Tank]:
        """One that was to be driven off is done with once it is crippled."""
        stopped = (tank for tank in self.hostile if is_crippled(tank) and self.escapes_by(tank))
        done = [tank.id for tank in stopped if not self._aims_at(tank, "destroy", ours=True)]
        return [tank for tank in self.hostile if tank.id not in done]

    def worth(self, tank: Tank) -> float:
        """In fighters, whoever has it."""
        live = (each for each in self.objectives[tank.id] if each.kind != "exit" or not is_crippled(tank))
        counts = any(each.wins or int(each.points) for each in live)
        share = _AN_OBJECTIVE if counts else _CRIPPLED if is_crippled(tank) else 1.0
        return _A_HULL_POINT * math.sqrt(tank.design.hull_points) * share

    def damage(self, tank: Tank, odds: Sequence[Odds]) -> float:
        """What an attack with these odds takes from its worth."""
        chances = {each.key: float(each.chance) for each in odds}
        return self.worth(tank) * min(1.0, chances["hull"] / tank.hull_points + chances.get("explodes", 0.0))

    def quarry(self, pos: Pos) -> Tank | None:
        """The enemy's to go after from here: a near one, for a far one would be gone."""
        return min(self.prey, key=lambda tank: tank.distance_to(pos) + speed(tank) - self.worth(tank), default=None)

    @cached_property
    def to_fetch(self) -> list[Pos]:
        return to_fetch(self.battle, self.side)

    def is_by_a_prize(self, tank: Tank) -> bool:
        return any(tank.distance_to(pos) <= _DROPS_THEM_WITHIN for pos in self.to_fetch)

    def errand(self, tank: Tank) -> Goal | None:
        """Where the objectives want one of its own: off the table, on ground that counts, or by a prize.

        A goal with nothing in it means that it is there.
        """
        if edges := aims.ways_off(self.battle, tank):
            return Goal(edges=edges)
        areas = [Plot.of(self.battle).areas[each.area] for each in aims.at_stake(self.battle, "hold")]
        if self.is_by_a_prize(tank) or any(area.holds(tank.pos) for area in areas):
            return Goal()
        if self.to_fetch:  # it stops short, or it would park on the prize
            return Goal(tuple(pos[:2] for pos in self.to_fetch), (tank.hull.length + _DROPS_THEM_WITHIN) / 2)
        return Goal(tuple(centre(area.zone) for area in areas)) if areas else None


tanks_in = lru_cache(maxsize=1)(Tanks)


def speed(tank: Tank) -> float:
    """How far it may go in its next move, if it has been started."""
    return tank.design.speed if tank.running and not tank.immobilised else 0.0


def roads_for(drive: Drive, goal: Goal) -> Roads:
    """A driver who may lose control likes room to swerve. A friend's tank that is under way will have moved on."""
    battle, side = drive.battle, drive.battle.crew_side(drive.tank)
    moving = (each for each in battle.intact_tanks() if each.moved or each.moved_turn_before)
    friends = [f"#{each.piece}" for each in moving if battle.crew_side(each) == side and not each.immobilised]
    return roads(drive.pilot, goal, room=_SWERVING_ROOM * (not battle.has_trained_driver(drive.tank)), but=friends)


def turns_to_take(tanks: Tanks, tank: Tank) -> int:
    """How many the enemy needs to get a man into it. The last is a walk."""
    thieves = (each for each in tanks.battle.present() if each.side != tanks.side and each.steady)
    to_run = (
        (tank.distance_to(f.pos) - AGAINST - pace(f, "walk").allowance) / pace(f, "run").allowance for f in thieves
    )
    return 1 + max(0, math.ceil(min(to_run, default=3)))


def from_hull(tank: Tank, points: Floats) -> Floats:
    """How far each row's x and y are from it, taking it as a box."""
    local = ((points[..., :2] - tank.pos[:2]) @ (1, 1j)) * np.exp(-1j * math.radians(tank.facing))
    outside = (abs(local.real) - tank.hull.length / 2).clip(0), (abs(local.imag) - tank.hull.width / 2).clip(0)
    apart: Floats = np.hypot(*outside)
    return apart


def in_a_charge(tanks: Tanks, fighters: Sequence[Fighter]) -> dict[str, Floats]:
    """By tank, the hull points that each might take by charging it now. Thieves have better to do."""
    battle, found = tanks.battle, dict[str, Floats]()
    if not fighters or battle.charges_closed or tanks.prizes:
        return found
    free = [f.on_table and not (f.aboard or f.no_charge or f.move or f.status != "standing") for f in fighters]
    points, reach = np.array([f.pos for f in fighters]), [pace(f, "charge").allowance + AGAINST for f in fighters]
    for tank in tanks.prey:
        near = free & (from_hull(tank, points) + points[:, 2] <= reach)
        harms = [able and blows(battle, each, [tank])[0] for each, able in zip(fighters, near, strict=True)]
        found[tank.id] = np.array(harms)
    return found


def blows(battle: ClassicBattle, fighter: Fighter, tanks: Sequence[Tank]) -> list[float]:
    """The hull points that he may expect to take from each in a round, if he cannot miss."""
    strikes = tuple(strike for _, strike in attack_strikes(battle, fighter))
    return [_hull_points(tank.design, strikes) for tank in tanks]


@lru_cache(maxsize=256)
def _hull_points(design: Design, strikes: tuple[Strike, ...]) -> float:
    fresh = Tank(id="", name="", side="", design=design, piece=0)
    return sum(float(strike_odds(fresh, strike)[0].chance) for strike in strikes)
