"""What each object is, and where it stands."""

from difflib import get_close_matches
from typing import Any, get_args

from game.core.errors import BadInput
from game.core.space import Point
from game.table.terrain import Kind
from game.table.tiled.art import Stamp, tinted
from game.table.tiled.colours import colour_of
from game.table.tiled.document import checked_number
from game.table.tiled.limits import Allowance
from game.table.tiled.model import Flips, Lamp, Placed, Properties
from game.table.tiled.outlines import Frame, frame_of, own_corners, rectangle, rounded, tidy
from game.table.tiled.properties import measure, slug
from game.table.tiled.sorts import SORTED, breaks_of, sort_of

TERRAIN: tuple[Kind, ...] = get_args(Kind)
_CLASSES = (*TERRAIN, *SORTED, "zone", "marker", "lamp", "decal")
_AREAS = ("rectangle", "ellipse", "capsule", "polygon")


def place(obj: Any, layer: Any, stamp: Stamp | None, scale: float, corners: Allowance) -> Placed:
    given = _class(obj)
    kind = SORTED[given][0] if given in SORTED else given
    in_play = kind in TERRAIN or kind == "zone"
    for shape in stamp.colliders if stamp else [obj]:
        if in_play and shape.shape not in _AREAS:
            whose = "its tile's collision shape" if stamp else "this"
            raise BadInput(
                f"{obj.place}: {whose} is a {shape.shape}, but the class {given} needs an area; "
                "draw a rectangle, an ellipse or a closed polygon"
            )
    box, shapes = _tile_shapes(obj, stamp, in_play) if stamp else _drawn_shapes(obj)
    corners.spend(sum(map(len, shapes)), obj.place)
    left, top, width, height = box
    frame = frame_of(obj)
    [(x, y)] = frame.place([(left + width / 2, top + height / 2)])
    flips = Flips(stamp.flips.horizontal, stamp.flips.vertical) if stamp else Flips()
    sort = sort_of(given, obj.properties, obj.place)
    shown = bool(layer.shown) and obj.visible
    return Placed(
        id=obj.id,
        name=obj.name or given,
        kind=kind,
        picture=tinted(stamp.picture, layer) if stamp and stamp.picture else None,
        centre=rounded(x / scale, y / scale),
        size=rounded(width / scale, height / scale),
        rotation=obj.rotation,
        flips=flips,
        base=measure(obj.properties, "base", float(layer.base), obj.place),
        tall=measure(obj.properties, "tall", 0, obj.place),
        properties=obj.properties,
        outlines=tuple(tidy(frame.place(shape), scale) for shape in shapes),
        uphill=_uphill(obj.rotation, flips) if kind == "ramp" else None,
        opacity=layer.opacity * obj.opacity,
        visible=kind in TERRAIN or shown,
        lamp=_lamp(obj.properties, obj.place) if kind == "lamp" else None,
        text=obj.text,
        sort=sort,
        breaks=breaks_of(kind, sort, obj.properties, obj.place),
        hidden=not (shown and layer.opacity * obj.opacity),
    )


def _class(obj: Any) -> str:
    kind: str = obj.type
    if kind in _CLASSES:
        return kind
    if not kind and (obj.gid or obj.shape == "text"):
        return "decal"
    fault = f"the class {kind!r} is unknown" if kind else f"this {obj.shape} has no class"
    nearest = get_close_matches((kind or slug(obj.name))[:40], _CLASSES, n=1, cutoff=0 if kind else 0.5)
    hint = f"; the nearest is {nearest[0]!r}" if nearest else ""
    raise BadInput(f"{obj.place}: {fault}{hint}. The classes are {', '.join(_CLASSES)}")


_Shapes = tuple[tuple[float, float, float, float], list[list[Point]]]  # a box and outlines, in the object's own axes


def _drawn_shapes(obj: Any) -> _Shapes:
    corners = own_corners(obj)
    xs, ys = zip(*corners, strict=True)
    return (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), [corners] if obj.shape in _AREAS else []


def _tile_shapes(obj: Any, stamp: Stamp, in_play: bool) -> _Shapes:
    tile = stamp.tile
    width, height = obj.width or tile.size[0], obj.height or tile.size[1]
    if in_play and (not width or not height or (stamp.colliders and 0 in tile.size)):
        raise BadInput(f"{obj.place}: its tileset gives no size for its picture; restore the picture and save again")
    own_width, own_height = tile.size[0] or width or 1, tile.size[1] or height or 1
    box = (width, height)
    width, height = tile.drawn_size(box)
    across, down = width / own_width, height / own_height
    left = tile.offset[0] * across - tile.anchor[0] * box[0] + (box[0] - width) / 2
    top = tile.offset[1] * down - tile.anchor[1] * box[1] + (box[1] - height) / 2

    def carried(x: float, y: float) -> Point:
        x = own_width - x if stamp.flips.horizontal else x
        y = own_height - y if stamp.flips.vertical else y
        return (left + x * across, top + y * down)

    shapes = [frame_of(shape).place(own_corners(shape)) for shape in stamp.colliders if shape.shape in _AREAS]
    shapes = shapes or [rectangle(own_width, own_height)]
    return (left, top, width, height), [[carried(x, y) for x, y in shape] for shape in shapes]


def _uphill(degrees: float, flips: Flips) -> Point:
    [(x, y)] = Frame(0, 0, degrees).place([(0, 1 if flips.vertical else -1)])
    return (round(x, 6) + 0.0, round(y, 6) + 0.0)


def _lamp(properties: Properties, where: str) -> Lamp:
    red, green, blue, _ = colour_of(str(properties.get("colour", "#ffd9a0")), "colour", where)
    strength = checked_number(properties.get("strength", 1), "strength", where, 0, 100)
    return Lamp((red, green, blue), measure(properties, "radius", 6, where), strength)
