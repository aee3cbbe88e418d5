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
_ROWS = HEADROOM * np.array(ROWS)[:, None]
_COLUMNS = np.array([[-1.0], [0.0], [1.0]])
_DOUBT = 1e-3  # radians


class SightBatch:
    """Of standing fighters at fixed places."""

    def __init__(self, table: Table, places: Floats) -> None:
        prisms = sightlines(table).prisms
        self._places = places
        # Every solid's sides and corners, one solid after another.
        self._counts = np.array([len(prism.sides) for prism in prisms], dtype=np.intp)
        self._firsts = self._counts.cumsum() - self._counts
        self._sides = np.reshape([side for prism in prisms for side in prism.sides], (-1, 3)).T.copy()
        self._side_lengths = np.maximum(np.hypot(*self._sides[:2]), 1e-9)
        self._corners = np.reshape([corner for each in sightlines(table).outlines for corner in each], (-1, 2)).T.copy()
        self._roofs = np.reshape([(p.base, p.top, p.rise_x, p.rise_y, p.highest) for p in prisms], (-1, 5)).T.copy()
        self._flat_tops = np.array([-np.inf if p.rise_x or p.rise_y else p.top for p in prisms])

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
        hidden = np.zeros((len(self._places), 3, len(ROWS)), dtype=bool)
        if not len(self._counts):
            return hidden
        lines = self._places[:, :2] - eye[:2]
        lengths = np.maximum(np.hypot(*lines.T), 1e-9)
        rises = self._places[:, 2] + _ROWS - eye[2]
        rooms = self._sides[2] - (self._sides[0] * eye[0] + self._sides[1] * eye[1])
        slack = 0.0 if shifts is None else float(np.hypot(*shifts.T).max(initial=0.0))
        prism, place, wholly = self._nearly_in_line(eye, rooms, lines, lengths, rises, slack)
        hidden[wholly] = True
        if not len(prism):
            return hidden
        if shifts is not None:
            lines, shifts = lines - shifts, shifts[place]
            lengths = np.maximum(np.hypot(*lines.T), 1e-9)
        (x, y), length = lines[place].T, lengths[place]
        dx, dy = x + _COLUMNS * (-y / length * _HALF_WIDTH), y + _COLUMNS * (x / length * _HALF_WIDTH)
        enter, leave = self._crossings(rooms, shifts, prism, dx, dy)
        column, pair = (enter < leave).nonzero()
        enter, leave, dx, dy = (each[column, pair] for each in (enter, leave, dx, dy))
        base, top, rise_x, rise_y = self._roofs[:4, prism[pair]]
        roof, slope = top + rise_x * eye[0] + rise_y * eye[1], rise_x * dx + rise_y * dy
        if shifts is not None:
            roof += rise_x * shifts[pair, 0] + rise_y * shifts[pair, 1]
        rises = rises[:, place[pair]]
        z_in, z_out = eye[2] + rises * enter, eye[2] + rises * leave
        blocked = ((z_in < roof + slope * enter) | (z_out < roof + slope * leave)) & (np.maximum(z_in, z_out) > base)
        row, hit = blocked.nonzero()
        hidden[place[pair[hit]], column[hit], row] = True
        return hidden

    def _nearly_in_line(
        self, eye: Pos, rooms: Floats, lines: Floats, lengths: Floats, rises: Floats, slack: float
    ) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.bool_]]:
        """Pairs of a solid and a place that it may hide, judged by bearing, distance and height.

        Then the places that one solid plainly hides whole, which are left out of the pairs.
        """
        xs, ys, firsts = self._corners[0] - eye[0], self._corners[1] - eye[1], self._firsts
        bearings = np.arctan2(ys, xs)
        turns = _wrapped(bearings - bearings[firsts].repeat(self._counts))
        least, most = np.minimum.reduceat(turns, firsts), np.maximum.reduceat(turns, firsts)
        nearest = np.maximum.reduceat(-rooms / self._side_lengths, firsts)
        spread = np.where(nearest > 1e-6, (most - least) / 2, np.pi)
        if slack:
            margin = slack + _HALF_WIDTH
            spread = np.where(nearest > margin, spread + np.arcsin(margin / np.maximum(nearest, margin)), np.pi)
        lowest, highest = eye[2] + np.minimum(rises[0], 0.0), eye[2] + np.maximum(rises[-1], 0.0)
        reaches, (base, *_, peak) = np.maximum(lengths, slack) + _HALF_WIDTH, self._roofs
        is_level = (peak > lowest.min(initial=np.inf)) & (base < highest.max(initial=-np.inf))
        (solids,) = (is_level & (nearest < reaches.max(initial=0.0))).nonzero()

        middle = _wrapped(bearings[firsts] + (most + least) / 2)[solids].astype(np.float32)
        headings, widths = np.arctan2(lines[:, 1], lines[:, 0]), np.arctan2(_HALF_WIDTH, lengths) + 1e-4
        off = np.pi - np.abs(np.pi - np.abs(middle[:, None] - headings.astype(np.float32)))
        (pairs,) = (off <= spread[solids, None].astype(np.float32) + widths.astype(np.float32)).ravel().nonzero()
        row, place = np.divmod(pairs, len(lines))
        prism, low, high = solids[row], lowest[place], highest[place]
        kept = (nearest[prism] < reaches[place]) & (peak[prism] > low) & (base[prism] < high)

        wholly = np.zeros(len(lines), dtype=bool)
        if not slack:
            furthest = np.where(nearest > 1e-6, np.sqrt(np.maximum.reduceat(xs * xs + ys * ys, firsts)), np.inf)
            behind = (off.ravel()[pairs] + widths[place] + _DOUBT < spread[prism]) & (furthest[prism] < lengths[place])
            wholly[place[behind & (base[prism] < low) & (self._flat_tops[prism] > high)]] = True
            kept &= ~wholly[place]
        return prism[kept], place[kept], wholly

    def _crossings(
        self, rooms: Floats, shifts: Floats | None, prism: NDArray[np.intp], dx: Floats, dy: Floats
    ) -> tuple[Floats, Floats]:
        """How far along each line it enters its solid's outline, and leaves it."""
        counts = self._counts[prism]
        firsts = counts.cumsum() - counts
        sides = (self._firsts[prism] - firsts).repeat(counts) + np.arange(firsts[-1] + counts[-1])
        nx, ny, room = self._sides[0][sides], self._sides[1][sides], rooms[sides]
        # Adding 0 turns -0 into +0, so that a line along a side is all inside it or all outside.
        toward = nx * dx.repeat(counts, axis=1) + ny * dy.repeat(counts, axis=1) + 0.0
        if shifts is not None:
            room = room - (nx * shifts[:, 0].repeat(counts) + ny * shifts[:, 1].repeat(counts))
        with np.errstate(divide="ignore", invalid="ignore"):
            share = room / toward
        enter = np.fmax.reduceat(np.where(toward < 0, share, 0.0), firsts, axis=1)
        leave = np.fmin.reduceat(np.where(toward >= 0, share, 1.0), firsts, axis=1)
        return np.fmax(enter, 0.0), np.fmin(leave, 1.0)


def _wrapped(angles: Floats) -> Floats:
    """To within half a turn of 0."""
    wrapped: Floats = angles - np.rint(angles / (2 * np.pi)) * (2 * np.pi)
    return wrapped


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
