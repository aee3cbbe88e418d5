"""Where fighters and vehicles stand, and where areas lie."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.space import Point, Pos
from game.play.editor import stock
from game.play.editor.parts import Part, changed, entry_of, parts
from game.play.editor.shapes import landmarks, shapes_of
from game.play.editor.work import Work
from game.scenarios.plot.areas import Area, from_edge, lay_out, located, nearest_edge
from game.scenarios.plot.facing import toward_the_enemy
from game.scenarios.script.format import AreaEntry, Spot

_LEAST = 1.5  # inches of an area's radius or depth


class Post(NamedTuple):
    part: Part
    number: int  # within its group
    pos: Pos
    facing: float
    is_marker: bool


def posts(work: Work) -> Iterator[Post]:
    """But for those at markers that the map lacks."""
    script, table = work.script, landmarks(work.plan)
    for part in parts(script, "vehicles", "groups"):
        entry = entry_of(script, part)
        for number, spot in enumerate(entry.at if part.section == "groups" else filter(None, [entry.at])):
            with suppress(BadInput, ValueError):
                found, own = located(table, script, spot), getattr(entry, "facing", None)
                yield Post(part, number, found.pos, found.facing if own is None else own, isinstance(spot, str))


def spot_of(pos: Pos, facing: float = 0) -> Spot:
    """As short as it can be written."""
    x, y, z, facing = round(pos[0], 1), round(pos[1], 1), round(pos[2], 2), float(round(facing) % 360)
    return (x, y, z, facing) if facing else (x, y, z) if z else (x, y)


def on_the_table(work: Work, pos: Pos, margin: float = 0.5) -> Pos:
    x, y = (min(max(at, margin), side - margin) for at, side in zip(pos, work.plan.size, strict=False))
    return (x, y, pos[2])


def put(work: Work, post: Post, pos: Pos, facing: float) -> Work:
    pos = on_the_table(work, pos)
    if post.part.section == "vehicles":
        keys = {"at": spot_of(pos), "facing": float(round(facing) % 360)}
        return work.with_script(changed(work.script, post.part, **keys))
    at = entry_of(work.script, post.part).at
    at = (*at[: post.number], spot_of(pos, facing), *at[post.number + 1 :])
    return work.with_script(changed(work.script, post.part, at=at))


def put_all(work: Work, part: Part, pos: Pos) -> Work:
    """A vehicle there, or a group round about."""
    pos, script = on_the_table(work, pos), work.script
    own = [each.facing for each in posts(work) if each.part == part]
    middle = [side / 2 for side in work.plan.size]
    inward = math.degrees(math.atan2(middle[1] - pos[1], middle[0] - pos[0]))
    side = entry_of(script, part).side
    enemy = toward_the_enemy(script, areas(work), side, pos[:2]) if side else None
    facing = own[0] if own else round((inward if enemy is None else enemy) / 90) * 90
    if part.section == "vehicles":
        return put(work, Post(part, 0, pos, facing, False), pos, facing)
    taken = [each.pos for each in posts(work) if each.part != part]
    spots = shapes_of(work.plan).spots_near(pos, taken, max(1, stock.size_of(script, entry_of(script, part))))
    at = tuple(spot_of(each, facing) for each in spots)
    return work.with_script(changed(script, part, at=at, deploy="", enters="", on_guard=0))


def with_a_post_each(work: Work, part: Part) -> Work:
    """Of a group whose number has changed."""
    group, found = entry_of(work.script, part), list(posts(work))
    own, size = [each for each in found if each.part == part], max(1, stock.size_of(work.script, group))
    if not own:
        return work
    more = shapes_of(work.plan).spots_near(own[0].pos, [each.pos for each in found], max(0, size - len(group.at)))
    at = (*group.at, *(spot_of(each, own[0].facing) for each in more))[:size]
    return work.with_script(changed(work.script, part, at=at))


def turned(work: Work, part: Part, degrees: float, number: int | None = None) -> Work:
    """All of a group, or one of it."""
    for post in [each for each in posts(work) if each.part == part and number in (None, each.number)]:
        work = put(work, post, post.pos, post.facing + degrees)
    return work


def areas(work: Work) -> dict[str, Area]:
    """Those that can be laid out."""
    found: dict[str, Area] = {}
    table = landmarks(work.plan)
    for id, entry in work.script.areas.items():
        with suppress(BadInput, ValueError):
            found |= lay_out(table, replace(work.script, areas={id: entry}))
    return {id: area for id, area in found.items() if len(area.zone.outline) > 2}


def _half(inches: float) -> float:
    return round(inches * 2) / 2


def dragged_area(work: Work, shape: str, start: Point, end: Point) -> AreaEntry:
    """A circle from its middle, a rectangle from a corner, or a strip from the edge nearest the start."""
    (x, y, _), (far_x, far_y, _) = (on_the_table(work, (_half(a), _half(b), 0), 0) for a, b in (start, end))
    is_a_click = math.dist((x, y), (far_x, far_y)) < 1
    if shape == "circle":
        return AreaEntry(circle=(x, y, 5.0 if is_a_click else max(_LEAST, _half(math.dist(start, end)))))
    if shape == "edge":
        edge = nearest_edge(table := landmarks(work.plan), start)
        return AreaEntry(edge=edge, depth=6.0 if is_a_click else max(_LEAST, from_edge(table, edge, (far_x, far_y))))
    if is_a_click:
        (x, y, _), (far_x, far_y, _) = (on_the_table(work, (x + by, y + by, 0), 0) for by in (-4, 4))
    (left, right), (top, bottom) = sorted((x, far_x)), sorted((y, far_y))
    return AreaEntry(rect=(left, top, max(right, left + _LEAST), max(bottom, top + _LEAST)))


def shifted(area: AreaEntry, by: Point) -> AreaEntry:
    """One that the map or an edge holds in place stays."""
    across, down = map(_half, by)
    if area.circle:
        return replace(area, circle=(area.circle[0] + across, area.circle[1] + down, area.circle[2]))
    if area.rect:
        left, top, right, bottom = area.rect
        return replace(area, rect=(left + across, top + down, right + across, bottom + down))
    return replace(area, polygon=tuple((x + across, y + down) for x, y in area.polygon))


def handles(work: Work, area: AreaEntry) -> list[Point]:
    """Where it can be taken hold of, to change its size."""
    if area.circle:
        x, y, radius = area.circle
        return [(x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)]
    if area.rect:
        left, top, right, bottom = area.rect
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    if area.edge:
        (width, depth), far = work.plan.size, area.depth
        inner = {"north": far, "south": depth - far, "west": far, "east": width - far}[area.edge]
        return [(width / 2, inner) if area.edge in ("north", "south") else (inner, depth / 2)]
    return list(area.polygon)


def stretched(work: Work, area: AreaEntry, handle: int, to: Point) -> AreaEntry:
    x, y, _ = on_the_table(work, (_half(to[0]), _half(to[1]), 0), 0)
    if area.circle:
        return replace(area, circle=(*area.circle[:2], max(_LEAST, _half(math.dist(area.circle[:2], to)))))
    if area.rect:
        return replace(area, rect=dragged_area(work, "rect", handles(work, area)[handle - 2], to).rect)
    if area.edge:
        return replace(area, depth=max(_LEAST, from_edge(landmarks(work.plan), area.edge, (x, y))))
    return replace(area, polygon=(*area.polygon[:handle], (x, y), *area.polygon[handle + 1 :]))
