"""Sight from one eye to a thousand places at once. It answers as `sight` does, for terrain alone."""

import copy
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.core.space import Pos
from game.table.sight import ROWS, SPREAD, sightlines
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

_HALF_WIDTH = BASE_RADIUS * SPREAD
_NO_SIDE = (0.0, 0.0, 1.0)  # everything is inside it


class SightBatch:
    """Of standing fighters at fixed places."""

    def __init__(self, table: Table, places: Floats) -> None:
        prisms = sightlines(table).prisms
        most = max((len(prism.sides) for prism in prisms), default=1)
        self._places = places
        self._sides = np.reshape([p.sides + (_NO_SIDE,) * (most - len(p.sides)) for p in prisms], (-1, most, 3))
        self._side_counts = np.array([len(prism.sides) for prism in prisms])
        self._roofs = np.reshape([(p.base, p.top, p.rise_x, p.rise_y, p.highest) for p in prisms], (-1, 5))
        outlines = sightlines(table).outlines
        self._corners = np.reshape([each + each[:1] * (most - len(each)) for each in outlines], (-1, most, 2))

    def at(self, places: Floats) -> Self:
        """For other places on the same table."""
        twin = copy.copy(self)
        twin._places = places
        return twin

    def hidden_points(self, eye: Pos) -> NDArray[np.intp]:
        """For each place, how many of the nine points of a body there the eye cannot see."""
        counts: NDArray[np.intp] = self.hidden(eye).sum(axis=(1, 2))
        return counts

    def hidden(self, eye: Pos, shifts: Floats | None = None) -> NDArray[np.bool_]:
        """By place, column and row. `shifts` moves the eye across the table for each place, as along a hull."""
        lines = self._places[:, :2] - eye[:2]
        lengths = np.maximum(np.hypot(*lines.T), 1e-9)
        rises = self._places[:, 2] + HEADROOM * np.array(ROWS)[:, None] - eye[2]
        slack = 0.0 if shifts is None else float(np.hypot(*shifts.T).max(initial=0.0))
        prism, place = self._nearly_in_line(eye, lines, lengths, rises, slack)
        if shifts is not None:
            lines, shifts = lines - shifts, shifts[place]
            lengths = np.maximum(np.hypot(*lines.T), 1e-9)
        across = np.array([-lines[:, 1], lines[:, 0]]) / lengths * _HALF_WIDTH
        dx, dy = (lines[place, n] + np.outer((-1, 0, 1), across[n, place]) for n in (0, 1))
        enter, leave = self._crossings(eye, shifts, prism, dx, dy)
        column, pair = (enter < leave).nonzero()
        enter, leave, dx, dy = (each[column, pair] for each in (enter, leave, dx, dy))
        base, top, rise_x, rise_y, _ = self._roofs[prism[pair]].T
        roof, slope = top + rise_x * eye[0] + rise_y * eye[1], rise_x * dx + rise_y * dy
        if shifts is not None:
            roof += rise_x * shifts[pair, 0] + rise_y * shifts[pair, 1]
        z_in, z_out = (eye[2] + rises[:, place[pair]] * share for share in (enter, leave))
        blocked = ((z_in < roof + slope * enter) | (z_out < roof + slope * leave)) & (np.maximum(z_in, z_out) > base)
        row, hit = blocked.nonzero()
        hidden = np.zeros((len(lines), 3, len(ROWS)), dtype=bool)
        hidden[place[pair[hit]], column[hit], row] = True
        return hidden

    def _nearly_in_line(
        self, eye: Pos, lines: Floats, lengths: Floats, rises: Floats, slack: float
    ) -> tuple[NDArray[np.intp], ...]:
        """Pairs of a solid and a place that it may hide, judged by bearing, distance and height."""
        corners = self._corners - eye[:2]
        bearings = np.arctan2(corners[..., 1], corners[..., 0])
        turns = (bearings - bearings[:, :1] + np.pi) % (2 * np.pi) - np.pi
        outside = (self._sides[..., :2] @ eye[:2] - self._sides[..., 2]) / np.maximum(
            np.hypot(self._sides[..., 0], self._sides[..., 1]), 1e-9
        )
        nearest = outside.max(axis=1)
        middle = bearings[:, 0] + (turns.max(axis=1) + turns.min(axis=1)) / 2
        spread = np.where(nearest > 1e-6, np.ptp(turns, axis=1) / 2, np.pi)
        if slack:
            margin = slack + _HALF_WIDTH
            spread = np.where(nearest > margin, spread + np.arcsin(margin / np.maximum(nearest, margin)), np.pi)
        headings, widths = np.arctan2(lines[:, 1], lines[:, 0]), np.arctan2(_HALF_WIDTH, lengths) + 1e-4
        middle = (middle + np.pi) % (2 * np.pi) - np.pi
        off = np.pi - np.abs(np.pi - np.abs(middle.astype(np.float32)[:, None] - headings.astype(np.float32)))
        prism, place = (off <= spread.astype(np.float32)[:, None] + widths.astype(np.float32)).nonzero()
        kept = nearest[prism] < np.maximum(lengths, slack)[place] + _HALF_WIDTH
        kept &= self._roofs[prism, 4] > eye[2] + np.minimum(rises[0], 0.0)[place]
        kept &= self._roofs[prism, 0] < eye[2] + np.maximum(rises[-1], 0.0)[place]
        return prism[kept], place[kept]

    def _crossings(
        self, eye: Pos, shifts: Floats | None, prism: NDArray[np.intp], dx: Floats, dy: Floats
    ) -> tuple[Floats, Floats]:
        """How far along each line it enters its solid's outline, and leaves it."""
        enter, leave = np.zeros(dx.shape), np.ones(dx.shape)
        rooms = self._sides[..., 2] - self._sides[..., :2] @ eye[:2]
        for side in range(self._sides.shape[1]):
            has_it = self._side_counts[prism] > side
            pairs = slice(None) if has_it.all() else has_it.nonzero()[0]
            solids = prism[pairs]
            # Adding 0 turns -0 into +0, so that a line along a side is all inside it or all outside.
            toward = self._sides[solids, side, 0] * dx[:, pairs] + self._sides[solids, side, 1] * dy[:, pairs] + 0.0
            room = rooms[solids, side]
            if shifts is not None:
                room = room - (self._sides[solids, side, :2] * shifts[pairs]).sum(axis=1)
            with np.errstate(divide="ignore", invalid="ignore"):
                share = room / toward
            leave[:, pairs] = np.fmin(leave[:, pairs], np.where(toward >= 0, share, 1.0))
            enter[:, pairs] = np.fmax(enter[:, pairs], np.where(toward < 0, share, 0.0))
        return enter, leave


@lru_cache(maxsize=2)
def sight_batch(table: Table) -> SightBatch:
    """Of no places: `at` gives it some."""
    return SightBatch(table, np.empty((0, 3)))


def hidden_by_bodies(eyes: Floats, places: Floats, others: Floats) -> NDArray[np.bool_]:
    """By place, column and row. Each place has its own eye, and `others` has rows of x, y, z, radius and height."""
    hidden = np.zeros((len(places), 3, len(ROWS)), dtype=bool)
    line_x, line_y = (places[:, :2] - eyes[:, :2]).T
    lengths = np.maximum(np.hypot(line_x, line_y), 1e-9)
    xs, ys = others[:, :1] - eyes[:, 0], others[:, 1:2] - eyes[:, 1]
    aside = (xs * line_y - ys * line_x) / lengths
    body, place = (np.abs(aside) <= others[:, 3:4] + BASE_RADIUS).nonzero()
    share = (xs[body, place] * line_x[place] + ys[body, place] * line_y[place]) / lengths[place] ** 2
    _, _, feet, radius, height = others[body].T
    across = np.abs(aside[body, place] + np.outer((-1, 0, 1), share * _HALF_WIDTH)) < radius * SPREAD
    zs = eyes[place, 2] + (places[place, 2] + HEADROOM * np.array(ROWS)[:, None] - eyes[place, 2]) * share
    level = (feet < zs) & (zs < feet + height) & (share > 0) & (share < 1)
    column, row, pair = (across[:, None] & level).nonzero()
    hidden[place[pair], column, row] = True
    return hidden
