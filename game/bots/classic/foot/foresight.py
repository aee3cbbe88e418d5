"""Where the enemy may come to next, and what a fighter could do about it from each spot."""

from functools import lru_cache

import numpy as np

from game.bots.classic.foot.threats import Figure, Threats, melee_gain
from game.bots.navigation.lanes import Lanes, degrees_off
from game.table.bases import FIRE_ARC
from game.table.graph import Indices
from game.table.surfaces import Floats

_FORWARD = 0.3  # of the spots that he can reach, the share that he is likely to pick from
_LIKELY = 0.5
_HIS_SHARE = 0.42  # of the fire that could be aimed at him
_SURE_OF_A_CHARGE = 0.5
_FACINGS = np.arange(0.0, 360.0, 15.0)


@lru_cache(maxsize=64)
def advances(known: Lanes, enemies: tuple[Figure, ...], toward: int) -> Indices:
    """For each enemy a row of spots, one for each future: two after a walk toward a spot, and two after a run."""
    spot_map, rows = known.spot_map, []
    to_go = spot_map.distances([spot_map.spots[toward]])
    for enemy in enemies:
        row, on_foot = [], spot_map.moves_from(enemy.pos)
        stays = enemy.ready < _LIKELY
        for inches in (enemy.walk * enemy.advancing, enemy.charge if enemy.advancing else enemy.walk):
            (near,) = (on_foot <= inches * (not stays)).nonzero()
            forward = near[np.argsort(to_go[near], kind="stable")[: 1 + int(len(near) * _FORWARD)]]
            covered = forward[spot_map.beside_cover[forward]]
            row += [forward[0], covered[len(covered) // 2] if len(covered) else forward[-1]]
        rows.append(row)
    return np.array(rows, dtype=np.intp).reshape(-1, 4)


def prospects(threats: Threats, own: Figure, spots: Indices) -> Floats:
    """The best that he could do from each spot a turn later: shoot, charge or hide, after a walk if need be.

    It shows the ambush that will pay, and the hiding place that will become a trap.
    """
    known, spot_map = threats.known, threats.known.spot_map
    on_foot = np.array([spot_map.moves(spot) for spot in spots])
    (near,) = (on_foot.min(axis=0) <= own.walk).nonzero()
    walks, there, lanes = on_foot[:, near] <= own.walk, np.searchsorted(near, spots), known.from_spots(near)
    prizes, found = threats.column("stake"), []
    fights = np.array([melee_gain(own.still.against(e.still), e.stake, own.stake) for e in threats.enemies])
    for future in advances(known, threats.enemies, spots[0]).T:
        come = zip(threats.enemies, future, strict=True)
        later = threats._replace(enemies=tuple(e._replace(pos=spot_map.spots[n], ready=1.0) for e, n in come))
        menace = later.menace(near)
        seen, hidden = (-each.sum(axis=0) * _HIS_SHARE for each in later.exposure(own, near, menace))
        still, walking = ((gun.by_lane[lanes[:, future].T] * prizes).max(axis=0) for gun in (own.still, own.walking))
        after_a_walk = np.maximum(np.where(later.hides(near, menace), hidden, seen), seen + walking)
        charges = ((on_foot[:, future] <= own.charge) * fights).max(axis=1) * _SURE_OF_A_CHARGE
        staying = seen[there] + np.maximum(still[there], charges)
        found.append(np.maximum(np.where(walks, after_a_walk, -np.inf).max(axis=1), staying))
    best: Floats = np.mean(found, axis=0)
    return best


def ambush(threats: Threats, own: Figure) -> tuple[float, Floats]:
    """The best way to face on overwatch, and the worth of the shot that he is then likely to have at each enemy."""
    known = threats.known
    spots = advances(known, threats.enemies, known.spot_map.nearest(own.pos))
    worths = own.still.on_overwatch[known.toward(own.pos, spots.ravel())].reshape(spots.shape)
    off = degrees_off(_FACINGS[:, None, None], known.spot_map.points[spots] - own.pos)
    worths = worths * np.clip((FIRE_ARC / 2 + 5 - off) / 20, 0, 1)  # by facing, enemy and future
    # He picks his moment, so it is the best point of a move that counts.
    shots = (worths.max(axis=2) + worths.mean(axis=2)) / 2
    totals = np.linalg.norm(shots, 4, axis=1).round(6)
    best = int(totals.argmax())
    return float(_FACINGS[best]), shots[best] * totals[best] / max(shots[best].sum(), 1e-9)
