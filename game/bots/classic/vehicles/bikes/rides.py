"""What each ride that a bike could make is worth: the way made, the attacks that it sets up, and the reply."""

from functools import cached_property, lru_cache

import numpy as np
from msgspec.structs import replace
from scipy.spatial import KDTree

from game.bots.classic.foot.exchange import Choices
from game.bots.classic.foot.firepower import Firepower, firepower, pinning
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import Goal
from game.bots.classic.foot.threats import Menace, figure_of, melee_gain
from game.bots.classic.vehicles.bikes.attacks import in_a_charge, in_a_pass
from game.bots.navigation.lanes import OPEN, Lane, Mask, covers, degrees_off, lane_of
from game.bots.navigation.roads import Roads, from_the_edge
from game.bots.navigation.spot_map import SpotMap
from game.bots.navigation.steering import Moves, Steering
from game.rules.classic.combat.engagement import cannot_be_fought
from game.rules.classic.shooting.sight import cover
from game.rules.classic.shooting.targeting import shooter_barred
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.melee import ARMS_REACH, attacker_barred
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.riding.bands import TURN, limits, safe_turns
from game.rules.classic.vehicles.bikes.seats import bike_of, crew
from game.rules.classic.vehicles.bikes.state import COMBAT, SAFE_SPEED, SLOW, Bike, mount_of
from game.rules.classic.vehicles.boats.water import water
from game.table.bases import gap
from game.table.graph import Indices
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM

_AT_SPEED = 0.65  # of a shot's worth, at such a bike or from it
_A_HIT_ON_THE_BIKE = 0.2  # of one on its crew
_HEEDED = 0.3  # of the enemy's reply, by one who does not foresee it
_HEEDED_WARILY = 0.35
_A_CHARGE_FORESEEN = 2.5  # times that: where he could charge, he will
_A_CRASH, _RUNNING_OFF = 0.5, 2.0  # in harm that it draws, what more it costs if a hit would leave it headed for one
_ALWAYS_AT_RISK = 0.03
_AT_A_RIVER = 1.0  # in fighters: no shot is worth ending a fast ride pointed at one
_BEHIND = 135.0  # degrees from straight ahead at which a rider cannot shoot
_A_RIGHT_ANGLE = 2.0  # inches that it costs to be pointed so far from the way on, above Slow speed
_NEXT_TURN = 0.3  # of a charge that it would then be placed for
_SURELY_IN_REACH = 9.0  # inches on foot


class Rides:
    def __init__(self, outlook: Outlook, bike: Bike, goal: Goal, way: Roads | None) -> None:
        self._outlook, self._bike, self._goal, self._way = outlook, bike, goal, way
        self._battle, self._threats, self._crew = outlook.battle, outlook.threats, crew(outlook.battle, bike)
        self._leaves = bool(way and way.goal.edges)

    def worth(self, steering: Steering, band: int, moves: Moves, *, exact: bool = False) -> tuple[Floats, Floats]:
        """Of each ride, and of its attacks alone. Minus infinity for one that it could not slow down from.

        It is slow to be `exact` about who sees whom.
        """
        fast = moves.lengths > SAFE_SPEED
        spots, which = np.unique(_nearest_spots(self._threats.known.spot_map, moves.poses), return_inverse=True)
        menace = self._threats.menace(spots)
        shot_at = self._shot_at(spots, menace)[:, which] * np.where(fast, _AT_SPEED, 1.0)
        feared = _A_CHARGE_FORESEEN if self._outlook.wary else 1.0
        charged = (menace.charges * self._if_charged)[:, which] * ~fast * feared
        harm, pins = self._shots(None if exact else menace.lanes[:, which], moves.poses, fast)
        blows, engaged = self._blows(moves, fast)
        fights = blows > harm.sum(axis=0)
        choices = Choices(blows * fights, np.maximum(shot_at, charged), harm * ~fights, np.where(fights, engaged, pins))
        total = choices.alone(_HEEDED_WARILY if self._outlook.wary else _HEEDED)
        total -= moves.met.any(axis=1) * len(self._crew)
        if self._outlook.wary:
            total += self._prospects(spots)[which] * ~fights * (1.0 if band <= COMBAT else 0.5)
        danger = shot_at.sum(axis=0) + self._threats.from_vehicles(spots)[which]
        if band > SLOW:
            total -= self._peril(steering, band, moves.poses, danger + _ALWAYS_AT_RISK)
            total[~self._can_slow_down(steering, band, moves.poses)] = -np.inf
        return total + self._progress(band, moves.poses), np.maximum(blows, harm.sum(axis=0))

    def _progress(self, band: int, poses: Floats) -> Floats:
        if self._way is None:
            return np.zeros(len(poses))
        to_go, goal = self._way.to_go(poses), self._goal
        if band > SLOW:
            to_go += abs((poses[:, 2] - self._way.onward(poses) + 180) % 360 - 180) / 90 * _A_RIGHT_ANGLE * (to_go > 0)
        beyond = to_go if self._leaves else (to_go + self._way.goal.near - goal.near_enough).clip(0)
        costs = np.nan_to_num(beyond) * goal.pull + np.nan_to_num(to_go) * goal.creep
        return np.where(np.isfinite(to_go), -costs, -np.inf)

    def _shot_at(self, spots: Indices, menace: Menace) -> Floats:
        """By enemy and spot, what he would gain."""
        first, stake = self._crew[0], float(np.mean([self._outlook.stakes.of(each) for each in self._crew]))
        own = figure_of(self._battle, first, stake * _unshielded(self._battle, first))
        return self._threats.exposure(own, spots, menace._replace(charges=menace.charges & False))[0]

    def _shots(self, guess: Lane | None, poses: Floats, fast: Mask) -> tuple[Floats, Floats]:
        """By enemy and ride, the worth of the crew's shots at him, and the chance that one pins him."""
        threats, harm = self._threats, np.zeros((len(self._enemies), len(poses)))
        misses = np.ones(harm.shape)
        if not self._enemies or self._outlook.lies_low:
            return harm, harm
        prizes = threats.column("stake") * [[_unshielded(self._battle, each)] for each in self._enemies]
        off = degrees_off(poses[:, 2], np.array([each.pos[:2] for each in self._enemies])[:, None] - poses[:, :2])
        for fighter in (each for each in self._crew if not shooter_barred(each)):
            if guns := self._guns(fighter):
                lanes = self._true_lanes(fighter, poses, max(gun.reach for gun, _ in guns)) if guess is None else guess
                worths = np.max([gun.by_lane[lanes] * (off <= widest) for gun, widest in guns], axis=0)
                noticed = (covers(lanes) == OPEN) | (threats.column("hidden") == 0)
                worths *= noticed * np.where(fast, _AT_SPEED, 1.0) * prizes
                worths *= np.arange(len(worths))[:, None] == worths.argmax(axis=0)
                harm, misses = harm + worths, misses * (1 - pinning(worths))
        return harm, 1 - misses

    def _true_lanes(self, fighter: Fighter, poses: Floats, reach: float) -> Lane:
        lanes = np.zeros((len(self._enemies), len(poses)), np.uint8)
        for column, (x, y, facing) in enumerate(poses.tolist()):
            seat = self._bike.seat_pos(fighter.seat, (x, y, 0.0), facing)
            for row, enemy in enumerate(self._enemies):
                if (apart := gap(seat, enemy.pos)) <= reach:
                    lanes[row, column] = lane_of(apart, cover(self._battle, fighter, enemy, source=seat))
        return lanes

    @cached_property
    def _enemies(self) -> list[Fighter]:
        return [self._battle.fighters[each.id] for each in self._threats.enemies]

    @cached_property
    def _if_charged(self) -> Floats:
        """A row for each enemy: what he would gain by charging whichever of the crew suits him."""
        crew = [figure_of(self._battle, each, self._outlook.stakes.of(each)) for each in self._crew]
        gains = (
            max(0.0, *(melee_gain(enemy.still.against(own.still), own.stake, enemy.stake) for own in crew))
            * enemy.ready
            for enemy in self._threats.enemies
        )
        return np.fromiter(gains, float)[:, None]

    def _guns(self, fighter: Fighter) -> list[tuple[Firepower, float]]:
        """Each with how far from straight ahead it can point. No grenade is thrown from a bike."""
        found = []
        for slot, weapon in enumerate(fighter.weapons):
            if weapon.kind not in ("melee", "grenade") and slot not in fighter.spent:
                alone, mount = replace(fighter, weapons=(weapon,), spent=(), recharging=()), mount_of(weapon)
                widest = mount.arc / 2 if mount else _BEHIND if fighter.seat == RIDER else 180.0
                found.append((firepower(alone, moved=True, vision=self._battle.vision), widest))
        return found

    @cached_property
    def _attackers(self) -> list[Fighter]:
        return [each for each in self._crew if not (attacker_barred(self._bike, each) or self._outlook.lies_low)]

    @cached_property
    def charges(self) -> dict[str, float]:
        """By enemy, the gain of one from the seat, for those that it might get to in this turn or the next."""
        level = (each for each in self._enemies if each.pos[2] <= HEADROOM and not each.hidden and self._attackers)
        near = (each for each in level if gap(each.pos, self._bike.pos) <= SAFE_SPEED * (1.5 + self._outlook.wary))
        return {each.id: in_a_charge(self._outlook, self._attackers, each) for each in near}

    def _prospects(self, spots: Indices) -> Floats:
        """Of a charge in the next turn. One who comes up at speed cannot be charged first."""
        known, best = self._threats.known.spot_map, np.zeros(len(spots))
        for unit, gain in self.charges.items():
            in_reach = known.moves_from(self._battle.fighters[unit].pos)[spots] <= _SURELY_IN_REACH
            best = np.maximum(best, in_reach * gain * _NEXT_TURN)
        return best

    def _blows(self, moves: Moves, fast: Mask) -> tuple[Floats, Floats]:
        """The best Hit and Run along the way or charge from the seat at its end, and by enemy whom that would hold."""
        outlook, bike, battle = self._outlook, self._bike, self._battle
        corners = np.column_stack([np.full(len(fast), complex(*bike.pos[:2])), moves.corners @ (1, 1j)])
        starts, legs = corners[:, :-1], np.diff(corners, axis=1)
        nose = corners[:, -1] + np.exp(1j * np.radians(moves.poses[:, 2])) * (bike.hull.length - bike.hull.width) / 2
        reach = bike.machine.size[1] / 2 + BASE_RADIUS + ARMS_REACH - 0.1
        gains = np.zeros((len(self._enemies), len(fast)))
        for row, enemy in enumerate(self._enemies if self._attackers else ()):
            spot = complex(*enemy.pos[:2])
            if enemy.hidden or enemy.pos[2] > HEADROOM or abs(spot - corners[0, 0]) > moves.lengths.max() + 2 * reach:
                continue
            along = (((spot - starts) * legs.conj()).real / (abs(legs) ** 2 + 1e-9)).clip(0, 1)
            if (passes := fast & (abs(starts + along * legs - spot) <= reach).any(axis=1)).any():
                swings = [in_a_pass(outlook, each, enemy) for each in self._attackers]
                gains[row, passes] = (max(swings) + sum(max(0.0, each) for each in swings)) / 2
            beside = ~fast & (np.minimum(abs(nose - spot), abs(corners[:, -1] - spot)) <= reach)
            if beside.any() and not cannot_be_fought(battle, enemy):
                gains[row, beside] = self.charges.get(enemy.id, 0.0)
        best = gains.max(axis=0, initial=0.0)
        return best, (gains == best) & (best > 0) & ~fast

    def _peril(self, steering: Steering, band: int, poses: Floats, danger: Floats) -> Floats:
        """One hit can leave it running straight on: into a wall, or worse, into a river or off the table."""
        far, clear = limits(self._bike, band)[1], steering.clear_runs(poses)
        ends = poses[:, :2] @ (1, 1j) + (clear.clip(0, far) + 0.5) * np.exp(1j * np.radians(poses[:, 2]))
        table, points = self._battle.table, np.column_stack([ends.real, ends.imag])
        sinks = intersects_xy(water(table).shape, ends.real, ends.imag)
        gone = (sinks | (from_the_edge(table.size, points) < 0)) & (not self._leaves)
        peril: Floats = np.where(gone, _RUNNING_OFF, _A_CRASH * (clear < far / 2)) * danger + sinks * _AT_A_RIVER
        return peril

    def _can_slow_down(self, steering: Steering, band: int, poses: Floats) -> Mask:
        """Whether, braking a band a turn, some way lies clear."""
        far = sum(limits(self._bike, each)[0] for each in range(SLOW + 1, band))
        able = np.full(len(poses), not far)
        swerves = (0.0, -TURN / 2, TURN / 2, -TURN, TURN) if safe_turns(self._bike, band - 1) else (0.0,)
        for swerve in swerves if far else ():
            turned = poses + np.array([0, 0, swerve])
            ends = poses[:, :2] + (far + 2) * np.column_stack([f(np.radians(turned[:, 2])) for f in (np.cos, np.sin)])
            stays_on = (from_the_edge(self._battle.table.size, ends) > 0) | self._leaves
            able |= (steering.clear_runs(turned) > far + 0.2) & stays_on
        return able


def _unshielded(battle: ClassicBattle, fighter: Fighter) -> float:
    """The share of a shot's worth that is left, if it may fall on his bike."""
    crew_hit = bike.machine.crew_hit / 6 if (bike := bike_of(battle, fighter)) else 1.0
    return crew_hit + (1 - crew_hit) * _A_HIT_ON_THE_BIKE


@lru_cache(maxsize=4)
def _downstairs(known: SpotMap) -> tuple[Indices, KDTree]:
    (spots,) = (known.points[:, 2] == known.points[:, 2].min()).nonzero()
    return spots, KDTree(known.points[spots, :2])


def _nearest_spots(known: SpotMap, poses: Floats) -> Indices:
    spots, tree = _downstairs(known)
    found: Indices = spots[tree.query(poses[:, :2])[1]]
    return found
