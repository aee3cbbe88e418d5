"""What the sides of a piece are made of: a map gives only its top."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from game.table.terrain import Piece

_NOISE = 128
_SLENDER = 1.5
_RUST = np.array((124, 66, 34), np.float32)
_PANE = np.array((255, 196, 110), np.float32)


class Spots(NamedTuple):
    """Points on the sides of a piece. Lengths are in inches."""

    round: np.ndarray  # along its whole edge
    along: np.ndarray  # from one end of a face
    length: np.ndarray  # of the face
    up: np.ndarray  # from its foot
    down: np.ndarray  # from its top

    def bays(self, width: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Shares each face into bays of about this width: each spot's bay, its way across that, and the true width."""
        true = self.length / np.maximum(1, np.round(self.length / width))
        return np.floor(self.along / true), self.along % true, true


class Cladding(NamedTuple):
    relief: Callable[[Spots], np.ndarray]  # brightness, about 1
    own: float = 0.85  # how much of its colour is the top's; the rest is `stuff`
    stuff: tuple[int, int, int] = (128, 130, 136)
    rust: float = 0.5
    has_windows: bool = False


def cladding_of(piece: Piece) -> Cladding:
    words = {word.removesuffix("s") for word in re.findall("[a-z]+", piece.name.lower())}
    if piece.kind == "floor":
        return _GIRDER
    if piece.sort == "fence":
        return _FENCE
    if words & {"pillar", "leg", "pylon"} and np.ptp(piece.outline, axis=0).max() < _SLENDER:
        return _LATTICE
    named = (cladding for names, cladding in _BY_NAME if words & set(names.split()))
    return next(named, {"building": _BUILDING, "ramp": _TRESTLE}.get(piece.kind, _PLATES))


def clad(cladding: Cladding, spots: Spots, colours: np.ndarray, detail: float) -> np.ndarray:
    """Unlit colours, from those of the top above each spot. `detail` falls from 1 where pixels are too big for it."""
    colours = colours * cladding.own + np.array(cladding.stuff, np.float32) * (1 - cladding.own)
    streaks = _noise(spots.round * 22, spots.down * 2.2) * np.exp(-spots.down / 1.6)
    blotches = _noise(spots.round * 7 + 40, spots.up * 6)
    rust = np.clip(0.6 * streaks + 0.5 * blotches + 0.7 * np.exp(-spots.up / 0.4) - 0.5, 0, 0.8) * cladding.rust
    colours += (_RUST - colours) * rust[:, None]
    grain = 1 + 0.06 * blotches - 0.06 * streaks + 0.035 * _noise(spots.round * 90, spots.up * 50)
    return np.asarray(colours * (1 + (cladding.relief(spots) * grain - 1) * detail)[:, None])


def glaze(spots: Spots, colours: np.ndarray) -> None:
    """Sets a row of barred slits in lit walls, too high and narrow to be taken for a way in. Some glow."""
    bay, across, width = spots.bays(1.5)
    from_middle, level = abs(across - width / 2), (spots.up % 3) - 1.95
    luck = _noise(bay * 17 + np.floor(spots.length * 7), spots.up // 3 * 31 + 5)
    fits = (spots.down + level > 0.7) & (width > 1.1)
    pane = _band(from_middle, 0, 0.36) * _band(level, 0, 0.2) * fits
    glass = np.where(luck[:, None] > 0.25, _PANE * (0.85 - level[:, None] * 0.7), (22, 32, 44))
    colours *= 1 - (0.55 * _band(from_middle, 0, 0.42) * _band(level, 0, 0.31) * fits)[:, None]
    colours += (glass - colours) * (pane * (1 - 0.8 * _band(from_middle, 0.125, 0.02)))[:, None]


@lru_cache(maxsize=1)
def _field() -> np.ndarray:
    field = ndimage.gaussian_filter(np.random.default_rng(3).standard_normal((_NOISE, _NOISE)), 1.6, mode="wrap")
    return np.asarray(field / field.std(), np.float32)


def _noise(across: np.ndarray, down: np.ndarray) -> np.ndarray:
    return np.asarray(_field()[across.astype(int) % _NOISE, down.astype(int) % _NOISE])


def _band(value: np.ndarray, middle: float | np.ndarray, half: float | np.ndarray) -> np.ndarray:
    """1 within `half` of the middle, with soft edges."""
    return np.asarray(np.clip((half - abs(value - middle)) / 0.05 + 0.5, 0, 1))


def _wave(value: np.ndarray, period: float) -> np.ndarray:
    return np.asarray(np.sin(value * (2 * np.pi / period)))


def _posts(spots: Spots, gap: float, half: float) -> tuple[np.ndarray, np.ndarray]:
    """Where uprights are, and the dark lines beside them."""
    _, across, width = spots.bays(gap)
    apart = np.minimum(across, width - across)
    return _band(apart, 0, half), _band(apart, half + 0.03, 0.03)


def _plates(spots: Spots) -> np.ndarray:
    post, seam = _posts(spots, 1.0, 0.05)
    tone = 0.05 * _noise(spots.bays(1.0)[0] * 13 + spots.length * 9, spots.up // 1.4 * 19)
    rivets = _band(spots.down, 0.3, 0.04) * _band(spots.round % 0.25, 0.125, 0.03)
    return np.asarray(1 + tone + 0.16 * post - 0.3 * seam - 0.3 * _band(spots.up % 1.4, 1.35, 0.04) + 0.5 * rivets)


def _ribs(spots: Spots) -> np.ndarray:
    frame = np.maximum(_posts(spots, 99, 0.14)[0], _band(np.minimum(spots.up, spots.down), 0, 0.24))
    ribs = 0.92 + 0.22 * np.clip(1.6 * _wave(spots.round, 0.3), -1, 1) - 0.3 * _band(spots.down, 0.32, 0.08)
    return np.asarray(ribs + (1.08 - ribs) * frame)


def _fence(spots: Spots) -> np.ndarray:
    post, seam = _posts(spots, 1.45, 0.07)
    sheet = 1.05 + 0.17 * _wave(spots.round, 0.17) - 0.3 * _band(spots.down, 0.3, 0.05)
    return np.asarray(sheet + (0.62 - sheet) * post - 0.2 * seam)


def _building(spots: Spots) -> np.ndarray:
    post, seam = _posts(spots, 1.5, 0.11)
    tone = 0.05 * _noise(spots.bays(1.5)[0] * 13 + spots.length * 9, spots.up // 3 * 19)
    wall = 0.95 + tone + 0.1 * _wave(spots.round, 0.2) * (spots.up % 3 < 1.35) - 0.3 * _band(spots.up % 3, 1.38, 0.04)
    wall += (1.16 - wall) * post - 0.36 * seam
    wall *= 1 - 0.42 * _band(spots.down, 0.42, 0.12)
    return np.asarray(wall + (1.18 - wall) * np.maximum(_band(spots.down, 0, 0.3), 0.7 * _band(spots.up, 0, 0.35)))


def _girder(spots: Spots) -> np.ndarray:
    flange = _band(np.minimum(spots.up, spots.down), 0, 0.08)
    return np.asarray(0.62 + 0.65 * np.maximum(flange, _posts(spots, 0.75, 0.04)[0]))


def _braced(spots: Spots, gap: float, rise: float) -> np.ndarray:
    """Cross-bracing over a dark web."""
    _, across, width = spots.bays(gap)
    sway = abs(across / width - 0.5) - abs(spots.up % rise / rise - 0.5)
    bars = np.maximum(_band(sway * width, 0, 0.06), _band(spots.up % rise, 0.05, 0.07))
    frame = np.maximum(_posts(spots, gap, 0.1)[0], _band(spots.down, 0, 0.25))
    return np.asarray(0.55 + 0.65 * np.maximum(0.8 * bars, frame))


def _hoops(spots: Spots) -> np.ndarray:
    tall = spots.up + spots.down
    share = spots.up / np.maximum(tall, 0.01)
    off = (abs(share - 0.5) - 0.2) * tall * np.sign(share - 0.5)
    return np.asarray(1.04 + 0.26 * _band(off, 0.05, 0.05) - 0.36 * _band(off, -0.07, 0.05))


def _drums(spots: Spots) -> np.ndarray:
    """Side by side on a pallet."""
    _, across, width = spots.bays(0.85)
    share = np.clip(across / width, 0.01, 0.99)
    curve = np.sqrt(np.sin(np.pi * share))
    drums = _hoops(spots._replace(up=spots.up + 0.2 * curve - 0.2)) * (
        1.3 * curve - 0.1 + 0.3 * _band(share, 0.33, 0.06)
    )
    return np.asarray(drums + (0.6 - drums) * _band(spots.up, 0, 0.42 - 0.22 * curve))


def _planks(spots: Spots) -> np.ndarray:
    post, seam = _posts(spots, 1.4, 0.12)
    boards = 0.9 - 0.35 * _band(spots.up % 0.32, 0.16, 0.03) + 0.06 * _noise(spots.round * 8, spots.up * 60)
    return np.asarray(boards + (1.14 - boards) * np.maximum(post, _band(spots.down, 0, 0.2)) - 0.25 * seam)


def _bags(spots: Spots) -> np.ndarray:
    row = spots.up // 0.35
    bulge = abs(_wave(spots.round + row * 0.35, 1.4) * _wave(spots.up, 0.7))
    return np.asarray(0.55 + 0.65 * np.sqrt(bulge))


def _stone(spots: Spots) -> np.ndarray:
    bed = spots.up + 0.09 * _noise(spots.round * 6, spots.up * 2)
    crags = _noise(spots.round * 13 + bed // 0.55 * 23, bed * 3)
    return np.asarray(1 + 0.11 * crags - 0.22 * _band(bed % 0.55, 0.05, 0.05) - 0.2 * _band(crags, 0, 0.12))


_PLATES = Cladding(_plates, 0.8)
_GIRDER = Cladding(_girder, 0.45, rust=0.25)
_FENCE = Cladding(_fence, 0.7)
_TRESTLE = Cladding(lambda spots: _braced(spots, 1.3, 1.5), 0.5)
_LATTICE = Cladding(lambda spots: _braced(spots, 1.0, 1.0), 0.55)
_BUILDING = Cladding(_building, 0.5, (140, 136, 130), has_windows=True)
_BY_NAME = (
    ("rock boulder cliff slope hill stone", Cladding(_stone, 1, rust=0.1)),
    ("sandbag", Cladding(_bags, 1, rust=0.1)),
    ("crate", Cladding(_planks, 1, rust=0.15)),
    ("container", Cladding(_ribs, 1)),
    ("barrel drum", Cladding(_drums, 1, rust=0.3)),
    ("tank vat boiler pipe silo", Cladding(_hoops, 0.95)),
)
