"""What it is worth for a rig to end its activation in each place, having gone so far to get there."""

from typing import cast

import numpy as np

from game.bots.navigation.roads import Goal
from game.bots.road.courses import MOVED
from game.bots.road.errands import LATER, Errand
from game.bots.road.fighting import boarding, fall, ramming
from game.bots.road.ground import between_hulls, could_ram, from_hull, on_deck, scenery, to_go, turn_to
from game.bots.road.outlook import Hand
from game.bots.road.threats import AT_THE_WHEEL, Threats
from game.bots.road.walking import AN_INCH_NEARER, ride_worth, risks
from game.core.space import Point, Pos, flat_distance
from game.rules.roadwar.loot import REACH
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.vehicles.crews.boarding import Board
from game.rules.roadwar.vehicles.crews.crew import empty_seats
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.movement.driving import SPEED_STEP
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.plot.areas import from_edge
from game.table.bases import BASE_WIDTH
from game.table.motion.clearance import Clearance
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS
from game.table.zones import inside

_A_LONG_WAY = 3.0  # drives: an errand this far off is worth a third as much
_A_GETAWAY = 50.0  # inches, each of which brings its share
_AFTER_A_CREEP = 0.85  # of an errand's worth, if the rig must move again first
_MOST_ERRANDS = 3
_COARSELY = 6  # inches: the roads to something that moves are shared by all this near
_STILL_THERE = 0.5  # the chance that an enemy who has yet to act stays where he is
_NEXT_ROUND = 0.25  # of what it would gain then, for the enemy may go first
_A_WAY_ON = 0.1
_BAIT = 0.2  # the chance that an enemy stops for a crate
_AN_INCH_ON = 0.05  # where the ground drifts
_TOUCHING = 0.25
_SPEEDS = [SPEED_STEP * steps for steps in range(5)]
_A_CRASH = 0.15  # of a wreck


class Parking:
    """Its arrays have a value for each ending."""

    def __init__(self, hand: Hand, endings: Floats, room: Clearance) -> None:
        self._outlook, self._wheel, self._rig, self._room = hand.outlook, hand.fighter, hand.rig, room
        self._poses, self._moved = endings[:, :MOVED], endings[:, MOVED]
        self._steps, self._nothing = self._moved // SPEED_STEP, np.zeros(len(endings))
        self._crew = hand.outlook.crew(hand.rig)
        self._threats = Threats(hand.outlook, np.column_stack([endings[:, :2], self._nothing + hand.rig.pos[2]]))
        self.waiting = [each for each in self._crew if each.ready and each is not hand.fighter and not each.broken]

    def worths(self, *, attacking: bool = True) -> Floats:
        """Besides what those of the crew who have yet to act could do there."""
        outlook, rig = self._outlook, self._rig
        anchors = any(outlook.way_out(outlook.battle.rigs[line.target]) for line in rig.lines)  # so it gives no slack
        worths = self._getaway() if outlook.way_out(rig) else (self._errands() + self._closing()) * (not anchors)
        worths += self._lifts() + self._way_on()
        if outlook.style.foresees and outlook.parties:
            worths += _NEXT_ROUND * self._next_round() if outlook.rounds_left and attacking else 0.0
            worths -= outlook.caution * self._threats.to_a_rig(rig, self._poses, self._steps)
        return worths

    def chances_for(self, fighter: Fighter) -> Floats:
        """The best shot or leap that one of the crew would have, once it has stopped."""
        sure = np.ones((len(self._threats.parties), 1))
        if fighter.prone:
            return self._fire(fighter, self._steps, sure)
        return np.maximum(self._fire(fighter, self._steps - 1, sure), self._leaps(fighter, self._moved, sure))

    def _toward(self, place: Pos, near: float, *, moves: bool = False) -> Floats:
        """Inches to drive, to bring its middle so near."""
        poses, rig = self._poses, self._rig
        straight = np.maximum(0.0, np.hypot(poses[:, 0] - place[0], poses[:, 1] - place[1]) - near)
        if self._outlook.drift or not straight.any():
            return straight
        x, y = (round(each / _COARSELY) * _COARSELY if moves else round(each) for each in place[:2])
        goal = Goal(((x, y),), _COARSELY if moves else round(near))
        return np.where(straight > 0, np.maximum(straight, to_go(self._outlook, rig, goal, poses)), 0.0)

    def _fading(self, inches: Floats) -> Floats:
        return np.exp(-inches / (_A_LONG_WAY * self._rig.movement))

    def _getaway(self) -> Floats:
        outlook, rig, poses = self._outlook, self._rig, self._poses
        aim = outlook.way_out(rig)
        assert aim
        corners = [cast(Point, on_deck(poses, corner)) for corner in rig.shape.outline]  # many at once
        depths = [from_edge(outlook.battle.table, edge, each) for edge in aim.edges for each in corners]
        away = np.min(depths, axis=0) < _TOUCHING
        inches = np.where(away, -rig.movement, to_go(outlook, rig, Goal(edges=aim.edges), poses))
        found: Floats = -outlook.getaway(rig) * inches / _A_GETAWAY
        return found

    def _errands(self) -> Floats:
        """Something to fetch for each of the crew who can be spared, and the best of the rest."""
        rig, every = self._rig, self._outlook.errands_of(self._rig)
        every = sorted(every, key=lambda e: -e.worth / (rig.movement + flat_distance(e.place, rig.pos)))[:_MOST_ERRANDS]
        hands = len(self._crew) - 1
        fetched = np.sort([self._nothing, *(self._fetch(each) for each in every if each.job == "fetch")], axis=0)
        held = (self._hold(each) for each in every if each.job == "hold")
        near = (self._near(each) for each in every if each.job in ("hunt", "guard"))
        best = np.max([self._nothing, *held, *near], axis=0)
        found: Floats = (fetched[-hands:].sum(axis=0) if hands else fetched[-1] / 2) + best
        return found

    def _fetch(self, errand: Errand) -> Floats:
        """Now, by one who has yet to act, if it has gone slowly enough; or else in a later round."""
        outlook, step = self._outlook, self._wheel.movement + BASE_RADIUS
        reach = step + (step if isinstance(errand.unit, Rig) else BASE_WIDTH + REACH)
        beside = from_hull(self._poses, self._rig, *errand.place[:2]) < reach - BASE_WIDTH
        able = [Hand(outlook, each) for each in self.waiting if not each.prone]
        now = beside & (self._moved <= SAFE_SPEED) & bool(able)
        risk = risks(able[0], np.array([errand.place]), errand.worth)[0] if now.any() else 0.0
        later = LATER * np.where(beside, 1.0, _AFTER_A_CREEP * self._fading(self._toward(errand.place, reach)))
        found: Floats = np.maximum(errand.worth * later * bool(outlook.rounds_left), (errand.worth - risk) * now)
        return found

    def _hold(self, errand: Errand) -> Floats:
        assert errand.area
        held = intersects_xy(inside(errand.area.zone), *on_deck(self._poses, self._rig.station(DRIVER_SEAT).at))
        nearing = 0.0 if self._outlook.drift else LATER * self._fading(self._toward(errand.place, 1.0))
        return errand.worth * np.where(held, 1.0, nearing)

    def _near(self, errand: Errand) -> Floats:
        return errand.worth * self._fading(self._toward(errand.place, self._outlook.close_range, moves=True))

    def _closing(self) -> Floats:
        """It comes to fight, unless it has something to keep safe."""
        outlook, rig = self._outlook, self._rig
        fallen = (each.pos for each in outlook.battle.present() if each.side != rig.side)
        places = [party.pos for party in outlook.parties] or list(fallen)
        if not places or any(map(outlook.is_marked, (rig, *self._crew))):
            return self._nothing
        nearest = min(places, key=lambda place: flat_distance(place, rig.pos))
        near = outlook.close_range + rig.build.hull.width
        return -AN_INCH_NEARER * outlook.keenness * np.minimum(self._toward(nearest, near, moves=True), 100.0)

    def _lifts(self) -> Floats:
        """For friends on foot. One who has yet to act cannot get on a rig that has gone fast."""
        outlook, rig, worths = self._outlook, self._rig, self._nothing
        walkers = [each for each in outlook.able if each.side == rig.side and not each.aboard and not each.broken]
        walkers.sort(key=lambda each: flat_distance(each.pos, rig.pos))
        for fighter in walkers[: len(empty_seats(outlook.battle, rig))] if walkers and outlook.rounds_left else ():
            beyond = from_hull(self._poses, rig, *fighter.pos[:2]) - fighter.movement - BASE_RADIUS
            in_time = np.where(fighter.ready & (self._moved > SAFE_SPEED), LATER, 1.0)
            near = np.where(beyond <= 0, 1.0, LATER * self._fading(2 * beyond))
            worths = worths + ride_worth(outlook, fighter, rig) * in_time * near
        return worths

    def _way_on(self) -> Floats:
        """Room to drive next round; and where the ground drifts, road in hand and room to brake."""
        outlook, rig, poses = self._outlook, self._rig, self._poses
        if (drift := outlook.drift) is None:
            room: Floats = (self._room.runs(*poses.T)[:, 0] / rig.movement).clip(0, 1)
            return _A_WAY_ON * room * bool(outlook.rounds_left)
        fixed = Clearance(rig.shape, [scenery(outlook)], rig.pos[:2], 3 * rig.movement, tail=False)
        runs, hull = fixed.runs(*poses.T)[:, 0], rig.build.hull
        crashes = (runs < drift.braking + BASE_RADIUS / 2) & (self._moved > SAFE_SPEED)
        spare = drift.pace + np.hypot(hull.length, hull.width) / 2
        lost: Floats = outlook.loss(rig) * (poses[:, 0] < spare) + _A_CRASH * outlook.wreck(rig) * crashes
        if not outlook.rounds_left:
            return -lost
        in_hand = outlook.battle.table.size[0] - to_go(outlook, rig, Goal(edges=("east",)), poses) - spare
        at_risk = outlook.loss(rig) * np.exp(-np.maximum(in_hand, -drift.pace) / drift.pace) / 2
        found: Floats = _A_WAY_ON * (runs / rig.movement).clip(0, 1) - lost - at_risk + _AN_INCH_ON * in_hand
        return found

    def _next_round(self) -> Floats:
        """The shots, leaps and rams that it would start with, if the enemy were still there."""
        outlook, parties = self._outlook, self._outlook.parties
        stays = np.array([[_STILL_THERE if party.people[0].ready else 1.0] for party in parties])
        worths = self._nothing.copy()
        for fighter in self._crew:
            fire = self._fire(fighter, -1, stays)
            if fighter is self._wheel:
                worths += fire * AT_THE_WHEEL
            else:
                worths += np.maximum(fire, self._leaps(fighter, self._nothing, stays))
        prey = [(each.place, _BAIT * each.worth) for each in outlook.errands if each.job == "fetch"]
        for party, (share,) in zip(parties, stays, strict=True):
            prey.append((party.pos, share * ramming(outlook, self._wheel, party.rig or party.people[0])))
        rams = (
            worth * could_ram(self._room, self._rig, self._poses, np.tile(pos[:2], (len(worths), 1)), BASE_WIDTH)
            for pos, worth in prey
            if worth > 0
        )
        found: Floats = worths + np.max([self._nothing, *rams], axis=0)
        return found

    def _fire(self, fighter: Fighter, penalty: Floats | int, shares: Floats) -> Floats:
        threats, best = self._threats, self._nothing
        if not threats.parties:
            return best
        worths, hard = self._outlook.quarries
        for gun in self._outlook.batteries(fighter):
            harms = gun.harm(threats.ranges, hard + penalty) * threats.seen * worths * shares
            if gun.facing is not None:
                turns = turn_to(self._poses, threats.places[:, :1], threats.places[:, 1:2])
                harms *= abs((turns - gun.facing + self._rig.facing + 180) % 360 - 180) <= gun.arc / 2
            best = np.maximum(best, harms.max(axis=0))
        return best

    def _leaps(self, fighter: Fighter, moved: Floats, shares: Floats) -> Floats:
        outlook, best, leap = self._outlook, self._nothing, Board(self._outlook.battle, fighter)
        for row, party in enumerate(outlook.parties):
            if party.rig is None or (gain := boarding(outlook, fighter, party.rig)) <= 0:
                continue
            lands, falls = float(leap.chance(party.rig)), [fall(outlook, fighter, each) for each in _SPEEDS]
            missed = np.interp(moved, _SPEEDS, falls) * outlook.life(fighter)
            near = between_hulls(self._poses, self._rig, party.rig) < leap.reach(party.rig) - _TOUCHING
            best = np.maximum(best, near * shares[row] * (lands * gain - (1 - lands) * missed))
        return best
