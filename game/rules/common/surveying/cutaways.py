"""Cuts the table along a line of fire, to show what stops each of the nine rays."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from game.core.cutaway import Cutaway, Figure, Solid
from game.core.space import Outline, Point, Pos, flat_distance
from game.rules.common.cover import Cover, cover_of
from game.rules.common.surveying.gaze import Veil
from game.table.sight import POINTS, ROWS, SPREAD, Body, Prism, body_masks, columns_of, sightlines
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

_BEYOND = 1.5  # inches shown behind each figure
_WORDS = {"open": "no cover", "partial": "partial cover", "full": "full cover", "unseen": "no line of sight"}

_Stops = dict[int, float]  # by ray: the share of its length at which it is stopped


def cutaway(
    terrain: Table,
    viewer: Body,
    seen: Body,
    cover: Cover,
    others: Sequence[Body] = (),
    veils: Iterable[Veil] = (),
    *,
    dark: bool = False,
    special: str = "",
) -> Cutaway:
    """`cover` is what the rules make of it, and `special` says where that may differ from what the rays make."""
    eye, length = viewer.eye, max(flat_distance(viewer.pos, seen.pos), 0.01)
    ends = tuple((length, seen.pos[2] + seen.height * row) for _ in range(3) for row in ROWS)
    clouds = list(_clouds(viewer, seen, veils, length))
    found = [*_terrain(terrain, viewer, seen, length), *_bodies(eye, seen, others, length), *clouds]
    cuts: list[Point | None] = []
    culprits: Counter[str] = Counter()
    for ray, (_, height) in enumerate(ends):
        share, name = min(((stops[ray], solid.name) for solid, stops in found if ray in stops), default=(None, ""))
        cuts.append(None if share is None else (share * length, eye[2] + (height - eye[2]) * share))
        culprits.update([name] * (share is not None))
    return Cutaway(
        shooter=_figure(viewer, 0.0),
        target=_figure(seen, length),
        eye=(0.0, eye[2]),
        solids=tuple(solid for solid, _ in found),
        ends=ends,
        cuts=tuple(cuts),
        cover="unseen" if dark else cover,
        caption="Too dark to see that far" if dark else _caption(culprits, cover, special),
    )


def _caption(culprits: Counter[str], cover: Cover, special: str) -> str:
    hidden = culprits.total()
    verdict = _WORDS[cover] if cover == cover_of(hidden) else f"counts as {_WORDS[cover]} {special}".strip()
    if not hidden:
        return f"All {POINTS} points seen: {verdict}"
    by = culprits.most_common(1)[0][0] + " and more" * (len(culprits) > 1)
    return f"{hidden} of {POINTS} points hidden by {by}: {verdict}"


def _figure(body: Body, along: float) -> Figure:
    return Figure((along, body.pos[2]), body.height, body.radius != BASE_RADIUS or body.height > HEADROOM)


def _clipped(limits: Iterable[tuple[float, float]], enter: float, leave: float) -> tuple[float, float] | None:
    """The shares `s` of a line for which every `toward * s <= room`."""
    for toward, room in limits:
        if toward > 0:
            leave = min(leave, room / toward)
        elif toward < 0:
            enter = max(enter, room / toward)
        elif room < 0:
            return None
    return (enter, leave) if enter < leave else None


def _terrain(terrain: Table, viewer: Body, seen: Body, length: float) -> Iterator[tuple[Solid, _Stops]]:
    lines, eye = sightlines(terrain), viewer.eye
    mask, beyond = lines.terrain_mask(viewer, seen), _BEYOND / length
    for prism in lines.prisms_along(eye, seen.pos, seen.radius + _BEYOND):
        stops, profiles = _Stops(), dict[int, Outline]()
        for column, (_, dx, dy) in enumerate(columns_of(eye, seen.pos, seen.radius)):
            sides = [(nx * dx + ny * dy, offset - nx * eye[0] - ny * eye[1]) for nx, ny, offset in prism.sides]
            if not (span := _clipped(sides, -beyond, 1 + beyond)):
                continue
            roof = prism.top + prism.rise_x * eye[0] + prism.rise_y * eye[1]
            slope = prism.rise_x * dx + prism.rise_y * dy
            for row, level in enumerate(ROWS):
                rise, ray = seen.pos[2] + seen.height * level - eye[2], 3 * column + row
                inside = _clipped([*sides, (rise - slope, roof - eye[2]), (-rise, eye[2] - prism.base)], 0.0, 1.0)
                if inside and mask >> ray & 1:
                    stops[ray] = inside[0]
            profiles[column] = _profile(prism, span, roof, slope, length)
        # One that only the side rays pass is shown if it stops one: it would seem to be in the way.
        if stops or 1 in profiles:
            shown = min(stops, key=lambda ray: ray // 3 != 1) // 3 if stops else 1
            yield Solid(prism.name, "terrain", profiles[shown], bool(stops)), stops


def _profile(prism: Prism, span: tuple[float, float], roof: float, slope: float, length: float) -> Outline:
    (near, far), base = span, prism.base
    top_near, top_far = (min(prism.highest, max(base, roof + slope * share)) for share in span)
    return ((near * length, base), (far * length, base), (far * length, top_far), (near * length, top_near))


def _along(eye: Pos, seen: Body, pos: Pos, length: float) -> float:
    return ((pos[0] - eye[0]) * (seen.pos[0] - eye[0]) + (pos[1] - eye[1]) * (seen.pos[1] - eye[1])) / length


def _bodies(eye: Pos, seen: Body, others: Sequence[Body], length: float) -> Iterator[tuple[Solid, _Stops]]:
    for other in others:
        middle, half = _along(eye, seen, other.pos, length), other.radius * SPREAD
        aside = math.sqrt(max(0.0, flat_distance(eye, other.pos) ** 2 - middle**2))
        stops = {
            ray: share for _, mask, share in body_masks(eye, seen, [other]) for ray in range(POINTS) if mask >> ray & 1
        }
        if stops or (0 < middle < length and aside < half):
            box = _box(middle - half, middle + half, other.pos[2], other.pos[2] + other.height)
            yield Solid(other.name, "body" if other.radius == BASE_RADIUS else "terrain", box, bool(stops)), stops


def _clouds(viewer: Body, seen: Body, veils: Iterable[Veil], length: float) -> Iterator[tuple[Solid, _Stops]]:
    for veil in veils:
        if veil.cuts(np.array([viewer.pos]), np.array([seen.pos]))[0]:
            middle, radius = _along(viewer.pos, seen, veil.pos, length), veil.radius
            top = max(viewer.pos[2], seen.pos[2]) + radius
            turns = (math.tau * step / 24 for step in range(24))
            ball = tuple((middle + radius * math.cos(turn), veil.pos[2] + radius * math.sin(turn)) for turn in turns)
            outline = ball if veil.ball else _box(middle - radius, middle + radius, 0.0, top)
            share = min(1.0, max(0.0, (middle - radius / 2) / length))
            yield Solid(veil.name, "cloud", outline, True), dict.fromkeys(range(POINTS), share)


def _box(near: float, far: float, base: float, top: float) -> Outline:
    return ((near, base), (far, base), (far, top), (near, top))
