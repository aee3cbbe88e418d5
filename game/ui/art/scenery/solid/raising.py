"""Gives a piece its sides, and lifts its top on to them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from scipy import ndimage

from game.table.terrain import Piece
from game.ui.art.lean import LEAN
from game.ui.art.scenery.solid.block import Block, blank, polygons
from game.ui.art.scenery.solid.cladding import Spots, clad, cladding_of, glaze
from game.ui.art.scenery.solid.shapes import Plane, top_plane, underside

Light = Callable[[np.ndarray, np.ndarray], np.ndarray]  # red, green and blue at places on the plan; 1 is full

_LEAN = np.array(LEAN)
_SKYLIGHT = np.array((0.66, 0.7, 0.8), np.float32)
_EDGE_ON = 0.05
_SHARP = 0.75  # the cosine of the least turn that makes a corner; gentler ones are shaded as a curve
_BATCH = 40_000  # pixels shaded at a time, to save memory
_TINTS = 5  # per inch
_SECTION, _HATCH = (44, 48, 56), (70, 76, 86)


class Body(NamedTuple):
    piece: Piece
    shape: shapely.Geometry
    top: Block | None  # lit, and where it is on the plan; a floor's may be drawn with its storey instead
    tints: Block  # the top's colours, blurred and unlit
    light: Light


class _Face(NamedTuple):
    start: np.ndarray
    end: np.ndarray
    round: float  # inches of edge before it
    normals: tuple[np.ndarray, np.ndarray]  # at its ends


def tints_of(top: Block) -> Block:
    """A picture's colours, spread over its clear parts."""
    size = [max(1, round(length * _TINTS / top.scale)) for length in top.picture.size]
    small = pygame.transform.smoothscale(top.picture.premul_alpha(), size)
    colours, alpha = pygame.surfarray.array3d(small), pygame.surfarray.array_alpha(small)[..., None] / 255
    mean = (colours.sum(axis=(0, 1)) + 1.28) / (alpha.sum() + 0.01)
    near = ndimage.uniform_filter(colours + mean * (1 - alpha), (3, 3, 1))
    mixed = 0.5 * near + 0.5 * mean
    # Sides are in shade already, so a dark top must not make them black, nor a white one outshine the tops.
    mixed *= (135 / max(20.0, 0.5 * (mean.max() + mean.mean()))) ** 0.55
    return Block(
        pygame.surfarray.make_surface(np.minimum(mixed, 255)), top.corner, size[0] * top.scale / top.picture.width
    )


def raised(body: Body, scale: float, cut: float | None = None) -> Block:
    """`cut` is a height at which to saw it off."""
    plane = top_plane(body.piece) if cut is None else (cut, 0.0, 0.0)
    points = shapely.get_coordinates(body.shape)
    tops = points + np.outer(plane[0] + points @ plane[1:], _LEAN)
    lid = _lifted(body.top if cut is None else _section(body), plane) if body.top else None
    spill = [np.array(lid.corner), np.add(lid.corner, np.divide(lid.picture.size, scale))] if lid else []
    block = blank(np.vstack([points + _LEAN * underside(body.piece), tops, *spill]), scale)
    heights = _add_sides(block, body, plane)
    if lid:
        box = lid.box.move(-block.box.x, -block.box.y)
        block.picture.blit(lid.picture, box)
        under = heights[box.left : box.right, box.top : box.bottom]
        alpha = pygame.surfarray.array_alpha(lid.picture)
        np.copyto(under, lid.heights, where=(alpha > 127) | ((alpha > 0) & (under < 0)))
    return block._replace(heights=np.maximum(heights, 0).astype(np.float16))


def _section(body: Body) -> Block:
    """The top of a stump. A prop keeps its picture; a building is hatched, lest the cut be taken for its roof."""
    assert body.top
    if body.piece.kind != "building":
        return body.top
    picture, (xs, ys) = body.top.picture.copy(), body.top.places()
    inside = body.top.cover(body.shape.buffer(-0.14, join_style="mitre"))[..., None]
    lines = np.clip(2 - abs((xs + ys) % 0.6 - 0.3) * 22, 0, 1)[..., None]
    hatched = _SECTION + np.subtract(_HATCH, _SECTION) * lines
    colours = pygame.surfarray.pixels3d(picture)
    colours[:] = (0.86 * hatched + 0.14 * colours) * inside + np.array((132, 134, 138)) * (1 - inside)
    return body.top._replace(picture=picture)


def _lifted(top: Block, plane: Plane) -> Block | None:
    c, a, b = plane
    if not (a or b):
        return top.moved(LEAN[0] * c, LEAN[1] * c)._replace(heights=c)
    facing = 1 + a * LEAN[0] + b * LEAN[1]
    if facing < _EDGE_ON:
        return None
    corners = np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * top.picture.size / top.scale + top.corner
    slope = blank(corners + np.outer(c + corners @ (a, b), _LEAN), top.scale)
    xs, ys = slope.places()
    zs = (c + a * xs + b * ys) / facing
    source = [(each - LEAN[axis] * zs - top.corner[axis]) * top.scale - 0.5 for axis, each in enumerate((xs, ys))]
    for channel in ("red", "green", "blue", "alpha"):
        pixels = getattr(pygame.surfarray, f"pixels_{channel}")
        pixels(slope.picture)[:] = ndimage.map_coordinates(pixels(top.picture), source, order=1)
    return slope._replace(heights=zs)


def _faces(shape: shapely.Geometry) -> Iterator[_Face]:
    """Those that are turned to the eye."""
    for part in polygons(shape):
        ring = shapely.get_coordinates(shapely.remove_repeated_points(part.exterior, 1e-6))
        ring = ring if part.exterior.is_ccw else ring[::-1]
        edges = np.diff(ring, axis=0)
        lengths = np.hypot(*edges.T)
        normals = edges[:, ::-1] * (1, -1) / lengths[:, None]
        before = np.cumsum(lengths) - lengths + ring[0].sum() * 3.7
        for index in np.flatnonzero(normals @ _LEAN < -0.005):
            own, others = normals[index], (normals[index - 1], normals[(index + 1) % len(edges)])
            first, last = ((own + other) / 2 if own @ other > _SHARP else own for other in others)
            yield _Face(ring[index], ring[index + 1], before[index], (first, last))


def _add_sides(block: Block, body: Body, plane: Plane) -> np.ndarray:
    """Returns the height of each pixel, which is negative where there is no side."""
    faces, foot, (xs, ys) = list(_faces(body.shape)), underside(body.piece), block.places()
    heights, rank = (np.full(block.picture.size, -1, np.float32) for _ in range(2))
    cover, shares, owners = (np.zeros(block.picture.size, kind) for kind in (np.float32, np.float32, np.int16))
    for index, face in enumerate(faces):
        ends, (across, down) = np.array([face.start, face.end]), (face.end - face.start).tolist()
        low, high = (plane[0] + ends @ plane[1:]).tolist()
        quad = np.array(block.pixels(np.vstack([ends + _LEAN * foot, ends + np.outer((low, high), _LEAN)])))
        (left, top), (right, bottom) = np.maximum(quad.min(axis=0) - 1, 0).astype(int), quad.max(axis=0).astype(int) + 2
        area = np.s_[left:right, top:bottom]
        x, y = xs[left:right] - float(face.start[0]), ys[:, top:bottom] - float(face.start[1])
        spread = across * LEAN[1] - down * LEAN[0]
        share, z = (x * LEAN[1] - y * LEAN[0]) / spread, (across * y - down * x) / spread
        wide, tall = (float(abs(spread) * block.scale / np.hypot(*each)) for each in (LEAN, (across, down)))
        roof = low + (high - low) * np.clip(share, 0, 1)
        # A side runs half a pixel on under its top, so that no seam shows.
        part = np.clip(np.minimum((z - foot) * tall + 0.5, (roof - z) * tall + 1), 0, 1)
        part *= np.clip(share * wide + 0.5, 0, 1) - np.clip((share - 1) * wide + 0.5, 0, 1)
        cover[area] += part
        score = np.where(part > 0.5, 1 + abs(z), part)
        wins = (score > rank[area]) & (part > 0)
        for kept, value in ((rank, score), (heights, np.clip(z, foot, roof)), (shares, share), (owners, index)):
            np.copyto(kept[area], value, where=wins, casting="unsafe")
    columns, rows = np.nonzero(heights >= 0)
    for first in range(0, len(columns), _BATCH):
        seen = (columns[first : first + _BATCH], rows[first : first + _BATCH])
        colours = _shade(body, faces, owners[seen], np.clip(shares[seen], 0, 1), heights[seen], block.scale)
        pygame.surfarray.pixels3d(block.picture)[seen] = np.clip(colours, 0, 255)
    pygame.surfarray.pixels_alpha(block.picture)[:] = np.minimum(cover, 1) * 255
    return heights


def _shade(
    body: Body, faces: list[_Face], owners: np.ndarray, shares: np.ndarray, zs: np.ndarray, scale: float
) -> np.ndarray:
    def each(values: object) -> np.ndarray:
        return np.asarray(np.array(values, np.float32)[owners])

    piece, cladding, (c, a, b) = body.piece, cladding_of(body.piece), top_plane(body.piece)
    starts, ends, rounds, normals = zip(*faces, strict=True)
    edges, turns = np.subtract(ends, starts), each(normals)
    places = each(starts) + each(edges) * shares[:, None]
    outward = turns[:, 0] + (turns[:, 1] - turns[:, 0]) * shares[:, None]
    length, up = each(np.hypot(*edges.T)), zs - underside(piece)
    down = np.maximum(c + a * places[:, 0] + b * places[:, 1] - zs, 0)
    spots = Spots(each(rounds) + shares * length, shares * length, length, up, down)
    inside = places - 0.15 * outward
    colours = clad(cladding, spots, sample(body.tints, *inside.T), min(1, scale / 30))
    # The light is taken from the floor in front and from the top, so that a lamp's pool climbs the wall beside it.
    hangs = piece.kind == "floor"
    low = np.zeros((1, 1)) if hangs else np.exp(-up / 2.5)[:, None]
    light = body.light(*(places + 0.6 * outward).T) * low + body.light(*inside.T) * (1 - low) * 0.8
    turned = 0.88 - 0.27 * outward[:, 0] + 0.12 * outward[:, 1]
    foot = 1 if hangs else 1 - 0.36 * np.exp(-up / min(1.2, 0.1 + piece.tall / 3)) - 0.25 * np.exp(-up / 0.1)
    colours *= (0.45 * _SKYLIGHT + 0.68 * light) * (turned * foot * (1 - 0.3 * np.exp(-down / 0.07)))[:, None]
    if cladding.has_windows:
        glaze(spots, colours)
    return colours


def sample(block: Block, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """Its colours at these places, or at its nearest edge."""
    columns, rows = (
        np.clip(((each - start) * block.scale).astype(int), 0, count - 1)
        for each, start, count in zip((xs, ys), block.corner, block.picture.size, strict=True)
    )
    return np.asarray(pygame.surfarray.pixels3d(block.picture)[columns, rows], np.float32)


def evenly(light: np.ndarray) -> Light:
    return lambda xs, _: np.broadcast_to(light, (len(xs), 3))
