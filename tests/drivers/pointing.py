"""Pointing a vehicle somewhere, and waiting until its route is settled."""

import numpy as np


def routed(option, *spot, target=""):
    waypoints = [(*map(float, spot), 0.0)[:3]] if spot else []
    return [order for order in option.route(waypoints, target) if order][-1]


def promised(band, start, rng, count):
    """Up to `count` points of the band's area on the ground, at random."""
    far = band.allowance
    points = np.array([(start[0] + rng.uniform(-far, far), start[1] + rng.uniform(-far, far), 0.0) for _ in range(300)])
    return [tuple(point) for point in points[np.isfinite(band.range.costs(points))][:count].tolist()]
