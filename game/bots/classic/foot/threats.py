"""What the enemy could do in his next turn to someone standing on each spot. All of it is kept by value."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.classic.foot.firepower import Firepower, firepower
from game.bots.classic.support import Gun
from game.bots.navigation.lanes import OPEN, UNSEEN, Lane, Lanes, Mask, covers, degrees_off, gaps
from game.core.space import Pos
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.hiding import spotting_distance
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.state import SAFE_SPEED
from game.rules.classic.wounds.pinning import may_test_to_escape
from game.table.bases import BASE_WIDTH
from game.table.graph import Indices
from game.table.surfaces import Floats

AN_EDGE = 0.35  # more harm from a hit
A_ROUND_DECIDES = 0.8  # how often it puts the loser out
_FINDS_THE_SPOT = 0.85  # the chance that he walks to where he has his best shot, or would spot someone hiding
_NOT_WORTH_STOPPING = 0.025  # for so poor a shot, he would sooner run on
_IN_THE_OPEN = 1.45  # with nothing to lie behind, someone who is pinned will be shot at again
_A_BRAWL = 0.02  # even a fight that he should win costs him his shots
_BY_COVER = np.array([0.15, 0.5, 0.75, 1.0])  # of a vehicle's fire. It may drive round to see him


class Figure(NamedTuple):
    """All that is weighed of a fighter."""

    id: str
    pos: Pos
    still: Firepower
    walking: Firepower
    walk: float
    charge: float
    notice: int  # how near he spots the hidden
    stake: float
    ready: float = 1.0  # the chance that he is free to act in his next turn
    hidden: bool = False
    prone: bool = False
    watching: float | None = None  # the facing of his overwatch
    advancing: bool = False


def figure_of(battle: ClassicBattle, fighter: Fighter, stake: float) -> Figure:
    """Nobody is shot at in a fight."""
    ready, vision = float(fighter.steady and not (fighter.foes or fighter.burning)), battle.vision
    if ready and fighter.status == "pinned" and not fighter.sat_out:
        ready = may_test_to_escape(battle, fighter) and float(initiative_check(fighter, "", "").chance)
    bike = bike_of(battle, fighter)
    return Figure(
        fighter.id,
        fighter.pos,
        firepower(fighter, vision=vision),
        firepower(fighter, moved=True, vision=vision),
        bike.movement if bike and bike.running else pace(fighter, "walk").allowance,
        SAFE_SPEED + bike.hull.length / 2 if bike and bike.running else pace(fighter, "charge").allowance,
        spotting_distance(fighter),
        stake * (not fighter.foes),
        ready,
        fighter.hidden,
        fighter.status != "standing",
        fighter.facing if fighter.overwatch else None,
        bool(fighter.move) or battle.clock <= 1,
    )


class Menace(NamedTuple):
    """With a column for each spot, and for several enemies a row each."""

    lanes: Lane  # from where he is
    shots: Floats  # the worth of his best
    finds: Floats  # the chance that his move uncovers someone hiding there
    charges: Mask


@lru_cache(maxsize=512)
def _foreseen(known: Lanes, pos: Pos, still: Firepower, walking: Firepower, paces: tuple[float, ...]) -> Menace:
    """After whichever walk suits him best."""
    (walk, charge, notice), on_foot = paces, known.spot_map.moves_from(pos)
    here, walks = known.from_pos(pos), known.from_spots((on_foot <= walk).nonzero()[0])
    runs = known.from_spots((on_foot <= charge).nonzero()[0][::4])
    shots = np.maximum(_feared(still)[here], _feared(walking)[walks].max(axis=0) * _FINDS_THE_SPOT)
    looks = (covers(walks) == OPEN).any(axis=0) | (on_foot <= walk + notice + BASE_WIDTH)
    finds = np.maximum(looks * _FINDS_THE_SPOT, (covers(runs) == OPEN).mean(axis=0))
    return Menace(here, shots, finds, on_foot <= charge + BASE_WIDTH)


@lru_cache(maxsize=256)
def _feared(power: Firepower) -> Floats:
    in_the_open = covers(np.arange(len(power.by_lane), dtype=np.uint8)) == OPEN
    return np.maximum(0.0, power.by_lane - _NOT_WORTH_STOPPING) * np.where(in_the_open, _IN_THE_OPEN, 1.0)


class Threats(NamedTuple):
    """To one side."""

    known: Lanes
    enemies: tuple[Figure, ...]
    guns: tuple[Gun, ...]
    foresees: bool
    vision: float | None

    def menace(self, spots: Indices) -> Menace:
        """With no foresight, only from where each enemy stands."""
        if self.foresees:
            return Menace._make(table[:, spots] for table in _all_foreseen(self.known, self.enemies))
        lanes = _rows([self.known.toward(enemy.pos, spots) for enemy in self.enemies], len(spots), np.uint8)
        shots = _rows([enemy.still.by_lane[row] for enemy, row in zip(self.enemies, lanes, strict=True)], len(spots))
        charges = self.gaps(spots) <= self.column("charge") - BASE_WIDTH
        return Menace(lanes, shots, np.full(shots.shape, _FINDS_THE_SPOT), charges)

    def menace_from(self, pos: Pos, spots: Indices) -> Menace:
        """The first of the spots stands for `pos`, which may be round a corner from it."""
        menace = self.menace(spots)
        for row, enemy in enumerate(self.enemies if pos != self.known.spot_map.spots[spots[0]] else ()):
            menace.lanes[row, 0] = lane = self.known.between(enemy.pos, pos)
            menace.shots[row, 0] = max(menace.shots[row, 0] * self.foresees, enemy.still.by_lane[lane])
        return menace

    def column(self, name: str) -> Floats:
        return np.array([getattr(enemy, name) for enemy in self.enemies], dtype=float)[:, None]

    def gaps(self, spots: Indices) -> Floats:
        return gaps(np.reshape([enemy.pos for enemy in self.enemies], (-1, 1, 3)), self.known.spot_map.points[spots])

    def exposure(self, own: Figure, spots: Indices, menace: Menace) -> tuple[Floats, Floats]:
        """What each enemy would gain by attacking him on each spot, and the same if he hides there."""
        ready = self.column("ready")
        shots = menace.shots * ready * (own.stake * (1 + AN_EDGE * self.known.spot_map.on_edge[spots]))
        hidden = shots * (1 - (1 - menace.finds * ready).prod(axis=0))
        for row in np.flatnonzero(menace.charges.any(axis=1)):
            enemy = self.enemies[row]
            gain = melee_gain(enemy.still.against(own.still), own.stake, enemy.stake)
            gain = (gain + _A_BRAWL * own.stake) * enemy.ready
            shots[row] = np.maximum(shots[row], menace.charges[row] * gain)
        return shots, hidden

    def hides(self, spots: Indices, menace: Menace) -> Mask:
        apart = self.gaps(spots)
        seen = covers(menace.lanes) * (apart <= (self.vision or np.inf))
        uncovered = ((seen == OPEN) | (apart <= self.column("notice"))).any(axis=0)
        found: Mask = ~uncovered & (self.known.spot_map.beside_cover[spots] | (seen == UNSEEN).all(axis=0))
        return found

    def from_vehicles(self, spots: Indices) -> Floats:
        """The harm that their guns would do to a ganger on each spot."""
        harm, points = np.zeros(len(spots)), self.known.spot_map.points[spots]
        for gun in self.guns:
            in_arc = degrees_off(gun.facing, points - gun.muzzle) <= gun.arc / 2
            laid = in_arc & (gaps(gun.muzzle, points) <= gun.reach)
            if laid.any():
                harm = np.maximum(harm, gun.harm * laid * _BY_COVER[covers(self.known.toward(gun.muzzle, spots))])
        return harm

    def worst_blast(self, pos: Pos) -> tuple[float, float] | None:
        """The radius and the harm of it, of those that could be laid there in the next turn."""
        blasts = [(g.blast, g.harm) for g in self.guns if g.blast and math.dist(g.muzzle, pos) <= g.reach]
        for enemy in self.enemies:
            if enemy.still.blast and math.dist(enemy.pos, pos) <= enemy.still.reach + enemy.charge:
                blasts.append((enemy.still.blast, enemy.still.worth(enemy.still.reach, "full")))
        return max(blasts, key=math.prod, default=None)


@lru_cache(maxsize=16)
def _all_foreseen(known: Lanes, enemies: tuple[Figure, ...]) -> Menace:
    rows = [_foreseen(known, e.pos, e.still, e.walking, (e.walk, e.charge, e.notice)) for e in enemies]
    kinds, count = (np.uint8, float, float, bool), len(known.spot_map.spots)
    return Menace(*(_rows([row[n] for row in rows], count, kind) for n, kind in enumerate(kinds)))


def _rows(rows: Sequence[np.ndarray], columns: int, kind: type = float) -> np.ndarray:
    """There may be none."""
    return np.array(rows, dtype=kind).reshape(-1, columns)


def melee_gain(edge: float, prize: float, stake: float) -> float:
    """To one who charges with this `lead`."""
    return A_ROUND_DECIDES * ((1 + edge) * prize - (1 - edge) * stake) / 2


@lru_cache(maxsize=128)
def exposure_of(threats: Threats, own: Figure) -> tuple[Floats, Floats]:
    """`Threats.exposure`, where he stands."""
    here = np.array([threats.known.spot_map.nearest(own.pos)])
    return threats.exposure(own, here, threats.menace_from(own.pos, here))
