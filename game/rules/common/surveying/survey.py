"""What a rule set tells the window of the ground about a unit."""

import math
from collections.abc import Hashable
from typing import Literal, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.core.space import Outline, Pos
from game.table.bases import BASE_WIDTH
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

Grades = NDArray[np.uint8]
Notes = NDArray[np.uint16]
NO_NOTE = 0xFFFF
NOT, PARTLY, WHOLLY = 0, 1, 2  # unseen, in cover and clear; or out of reach, in reach with luck, and in reach

# around: looking all round. ahead: in the fire arc. watch: under overwatch, or in a sentry's arc.
# prowl: what a watcher might cover. enemy: what a whole side sees.
ShadeKind = Literal["around", "ahead", "charge", "watch", "prowl", "enemy"]


class Sector(Struct, frozen=True):
    """Where a fighter is within a range and an arc. Range is between bases, as `gap` measures it."""

    origin: Pos
    furthest: float = math.inf
    facing: float = 0.0
    width: float = 360.0
    hull: Outline = ()  # of a tank: range is from its nearest point, and the arc must hold the fighter's middle

    def holds(self, places: Floats) -> NDArray[np.bool_]:
        dx, dy, dz = (places - self.origin).T
        apart = np.hypot(dx, dy)
        across = np.hypot(*(places[:, :2] - nearest_on(self.hull, places)).T) if self.hull else apart
        held: NDArray[np.bool_] = np.hypot(np.maximum(across - BASE_WIDTH, 0.0), dz).round(3) <= self.furthest
        if self.width < 360:
            off = np.abs((np.degrees(np.arctan2(dy, dx)) - self.facing + 180) % 360 - 180)
            leeway = 0.0 if self.hull else np.degrees(np.arcsin(BASE_RADIUS / np.maximum(apart, BASE_RADIUS)))
            held &= (off <= self.width / 2 + leeway) | (apart <= BASE_RADIUS)
        return held

    def radius_at(self, height: float) -> float:
        """How far a fighter's middle may be from the origin or the hull, on a floor this high. 0 if it is too high."""
        squared = self.furthest**2 - (height - self.origin[2]) ** 2
        return math.sqrt(squared) + BASE_WIDTH if squared >= 0 else 0.0


class Field(Protocol):
    @property
    def outlook(self) -> object:
        """What it depends on, but for the models that stand in its way."""

    @property
    def notebook(self) -> Hashable:
        """Fields with the same one may share their notes on a place. None if it keeps no notes."""

    def may_reach(self, places: Floats) -> NDArray[np.bool_]:
        """A quick first sifting: the rest are NOT."""

    def grades(self, places: Floats, notes: Notes | None = None) -> Grades:
        """For a fighter standing at each (x, y, z) row. It reads `notes`, and fills in those that it works out."""


class Shade(Struct, frozen=True):
    """Ground to colour. Each place has the best grade that any of the fields gives it."""

    kind: ShadeKind
    fields: tuple[Field, ...]
    side: str = ""
    margin: float = 0.0  # inches that it spreads, along the same floor


class Band(Struct, frozen=True):
    """The far edge of a range."""

    label: str
    sector: Sector
    main: bool = True


class Survey(Struct, frozen=True):
    shades: tuple[Shade, ...] = ()
    bands: tuple[Band, ...] = ()
    key: tuple[tuple[ShadeKind, int, str], ...] = ()  # words for a kind and grade: a repeat is the next shade's

    def __add__(self, other: "Survey") -> "Survey":
        return Survey(self.shades + other.shades, self.bands + other.bands, self.key + other.key)


def sight_survey(around: tuple[Field, ...], ahead: tuple[Field, ...], bands: tuple[Band, ...]) -> Survey:
    key: tuple[tuple[ShadeKind, int, str], ...] = (
        ("ahead", WHOLLY, "Clear view, in the fire arc"),
        ("ahead", PARTLY, "In cover, in the fire arc"),
        ("around", WHOLLY, "Seen outside the arc"),
        ("around", NOT, "Unseen"),
    )
    return Survey((Shade("around", around), Shade("ahead", ahead)), bands, key)


def side_survey(fields: tuple[Field, ...]) -> Survey:
    key: tuple[tuple[ShadeKind, int, str], ...] = (
        ("enemy", WHOLLY, "An enemy has a clear view"),
        ("enemy", PARTLY, "Seen, but in cover from them all"),
        ("enemy", NOT, "Unseen"),
    )
    return Survey((Shade("enemy", fields),), (), key)


def signed(modifier: int) -> str:
    return f"{modifier:+d} to hit" if modifier else "no modifier"


def nearest_on(outline: Outline, places: Floats) -> Floats:
    """For each place, the nearest point of the outline's edge."""
    starts = np.array(outline)
    along_x, along_y = (np.roll(starts, -1, axis=0) - starts).T
    xs, ys = places[:, :1] - starts[:, 0], places[:, 1:2] - starts[:, 1]
    shares = ((xs * along_x + ys * along_y) / np.maximum(along_x**2 + along_y**2, 1e-12)).clip(0, 1)
    off_x, off_y = xs - shares * along_x, ys - shares * along_y
    best = np.arange(len(places)), (off_x**2 + off_y**2).argmin(axis=1)
    nearest: Floats = places[:, :2] - np.column_stack([off_x[best], off_y[best]])
    return nearest
