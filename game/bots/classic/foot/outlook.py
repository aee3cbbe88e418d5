"""How the battle looks to one side as it is asked for an order. What is slow to work out is kept by value."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely

from game.bots import aims
from game.bots.classic.foot.exchange import Choices, Plan, best_plan
from game.bots.classic.foot.firepower import firepower
from game.bots.classic.foot.ground import Freedom, Ground, ground_for
from game.bots.classic.foot.sneaking import exposure, lies_low
from game.bots.classic.foot.stakes import Stakes
from game.bots.classic.foot.tasks import Goal, Tasks
from game.bots.classic.foot.threats import Figure, Threats, figure_of
from game.bots.classic.support import Gun, Support
from game.bots.navigation.lanes import gaps, lanes_in
from game.bots.navigation.spot_map import SpotMap
from game.bots.position import Position
from game.bots.search import Candidate, Style
from game.core.space import Outline
from game.rules.classic.movement.hiding import hides_after
from game.rules.classic.movement.moving import Crawl, Move, mover_barred
from game.rules.classic.nerve.nerve_tests import LEADER_RANGE, SHOCK_RANGE
from game.rules.classic.shooting.targeting import shooter_barred, unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import TOUCHING
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

_MINDED, _MINDED_WARILY = 4, 14  # of the enemy, the nearest
_HEEDED = 0.42  # of the enemy's reply, by one who does not plan with his friends
_CROWDING = 0.05
_NEAR_THE_LEADER = 0.025
_UNDER_THE_TRACKS = 0.6
_IN_A_CLOUD = 0.3
_NEARBY = 16.0
_SHY_FOR = 8  # turns left; with fewer, there is no time for the long way round


class Outlook:
    def __init__(self, position: Position, style: Style, support: Callable[["Outlook"], Support]) -> None:
        self.battle: ClassicBattle = position.state
        self.question, self.side, self.wary = position.question, position.question.side, style.foresees
        self._support, self._style, self._grounds = support, style, dict[str, Ground]()

    @cached_property
    def support(self) -> Support:
        return self._support(self)

    @property
    def spot_map(self) -> SpotMap:
        return lanes_in(self.battle).spot_map

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.battle, self.side, self._style)

    @cached_property
    def sneaks(self) -> bool:
        return aims.is_sneaking(self.battle, self.side)

    @cached_property
    def lies_low(self) -> bool:
        return self.sneaks and lies_low(self.battle, self.side)

    @cached_property
    def tasks(self) -> Tasks:
        return Tasks(self.battle, self.stakes, self.support.duty if self.battle.vehicles else None, wary=self.wary)

    @cached_property
    def gang(self) -> list[Fighter]:
        """Those on foot. The leader goes first, so that the rest can keep near him."""
        on_foot = (fighter for fighter in self.battle.present(self.side) if not fighter.aboard)
        return sorted(on_foot, key=lambda fighter: fighter.role != "leader")

    @cached_property
    def _enemies(self) -> list[Fighter]:
        return [each for each in self.battle.present() if each.side not in ("", self.side) and not each.casualty]

    def _threats(self, minded: list[Fighter]) -> Threats:
        battle, figures = self.battle, (figure_of(self.battle, each, self.stakes.of(each)) for each in minded)
        # Sentries neither shoot nor charge before the alarm.
        enemies = tuple(each._replace(ready=0.0) if self.lies_low else each for each in figures)
        return Threats(lanes_in(battle), enemies, self._guns, self.wary, battle.vision)

    @cached_property
    def _guns(self) -> tuple[Gun, ...]:
        return tuple(self.support.guns()) if self.battle.vehicles else ()

    @cached_property
    def threats(self) -> Threats:
        """To the whole gang."""
        minded, gang = self._enemies, self.battle.present(self.side)
        if len(minded) > _MINDED_WARILY and gang:
            nearest = sorted(minded, key=lambda enemy: min(math.dist(enemy.pos, each.pos) for each in gang))
            minded = [enemy for enemy in minded if enemy in nearest[:_MINDED_WARILY]]
        return self._threats(minded)

    def _threats_to(self, own: Figure) -> Threats:
        if self.wary:
            return self.threats
        apart = sorted((math.dist(enemy.pos, own.pos), n) for n, enemy in enumerate(self._enemies))[:_MINDED]
        nearest = ((inches - own.charge, self._enemies[n]) for inches, n in apart)
        reach = max(own.still.reach, own.charge)
        return self._threats([enemy for inches, enemy in nearest if inches <= max(reach, firepower(enemy).reach)])

    def move_of(self, fighter: Fighter) -> Move | None:
        """None if he cannot move, or is better left tending a friend or being tended."""
        battle = self.battle
        if fighter.casualty:
            tended = any(patient_of(battle, friend) is fighter for friend in battle.friends(fighter))
            return None if tended else self.question.open_option(Crawl, fighter.id)
        if mover_barred(fighter) or patient_of(battle, fighter):
            return None
        # While only charges are on offer, his move is what one is set against.
        charges_only = self.question.topic == "charges"
        return Move(battle, fighter) if charges_only else self.question.open_option(Move, fighter.id)

    def ground(self, fighter: Fighter, move: Move | None = None) -> Ground:
        """`move` is for one who is not yet on the table."""
        if fighter.id not in self._grounds:
            move, own = move or self.move_of(fighter), figure_of(self.battle, fighter, self.stakes.of(fighter))
            shoots = not (shooter_barred(fighter) or self.lies_low)
            paces = tuple(each.allowance for each in move.paces()) if move else ()
            watches = shoots and bool(move) and not fighter.head_start
            hides = self.wary and may_hide(fighter)
            free = Freedom(paces, shoots, hides, watches, bool(fighter.move or fighter.head_start))
            goal = self.tasks.goal(fighter) if move else Goal()
            self._grounds[fighter.id] = ground_for(self._threats_to(own), own, free, goal)
        return self._grounds[fighter.id]

    def scores(self, fighter: Fighter, choices: Choices) -> Floats:
        """Given what the others mean to do, if the gang plans together."""
        plans = self.wary and fighter in self.gang
        return self._plan.rest(fighter.id).scores(choices) if plans else choices.alone(_HEEDED)

    @cached_property
    def _plan(self) -> Plan:
        return best_plan({fighter.id: self.ground(fighter).short_list for fighter in self.gang})

    def company(self, fighter: Fighter, ground: Ground) -> Floats:
        """For each of his places, all that changes as his friends move. Minus infinity where there is no room."""
        battle, points = self.battle, ground.points
        others = [other for other in battle.present() if other.id != fighter.id]
        apart = gaps(np.reshape([other.pos for other in others], (-1, 1, 3)), points)
        friends = apart[[other.side == self.side for other in others]]
        leaders = apart[[other.side == self.side and other.role == "leader" and other.steady for other in others]]
        led, crowded = (leaders <= LEADER_RANGE).any(axis=0), (friends <= SHOCK_RANGE).sum(axis=0)
        merits = (led * _NEAR_THE_LEADER - crowded * _CROWDING) / self.stakes.urgency
        if blast := ground.threats.worst_blast(fighter.pos):
            merits -= (1 - friends / (2 * blast[0])).clip(0).sum(axis=0) * blast[1]
        for cloud in (cloud for cloud in battle.clouds if cloud.kind != "smoke"):
            merits -= (gaps(cloud.pos, points) <= cloud.radius) * _IN_A_CLOUD
        if battle.vehicles:
            merits -= self.support.in_harms_way(points) * _UNDER_THE_TRACKS
        if self.sneaks:
            goal, shy = self.tasks.goal(fighter), self.wary and aims.turns_left(battle) > _SHY_FOR
            merits -= exposure(battle, fighter, points, goal, shy=shy) * goal.pull / self.stakes.urgency
        taken, (xs, ys, zs) = np.asarray((apart < TOUCHING).any(axis=0)), points.T
        for vehicle in battle.vehicles.values():
            if vehicle.on_table and math.dist(vehicle.pos, fighter.pos) < _NEARBY:
                taken |= intersects_xy(_no_room(vehicle.outline), xs, ys) & (abs(zs - vehicle.pos[2]) < 1)
        taken[0] = False
        return np.where(taken, -np.inf, merits)


Proposer = Callable[[Outlook], Iterable[Candidate]]


@lru_cache(maxsize=32)
def _no_room(hull: Outline) -> shapely.Polygon:
    return shapely.Polygon(hull).buffer(BASE_RADIUS, quad_segs=2)


def may_hide(fighter: Fighter) -> bool:
    """Given a place to."""
    return fighter.move in hides_after(fighter) and not fighter.gave_up_turn and not unable(fighter)
