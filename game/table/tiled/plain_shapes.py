"""An object's geometry, checked and rewritten for pytmx, which does not tell one shape from another."""

from xml.etree.ElementTree import Element, SubElement

from game.core.space import Point
from game.table.tiled import limits
from game.table.tiled.document import Node, checked_number

SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


def plain_shape(node: Node, offset: Point, corners: limits.Allowance) -> Element:
    shape = node.first(*SHAPE_TAGS)
    element = Element(
        "object",
        shape=shape.tag if shape else "rectangle",
        text=shape.text if shape and shape.tag == "text" else "",
        x=str(node.number("x", 0) + offset[0]),
        y=str(node.number("y", 0) + offset[1]),
        width=str(node.number("width", 0, least=0)),
        height=str(node.number("height", 0, least=0)),
        rotation=str(node.number("rotation", 0)),
    )
    if shape and shape.tag in ("polygon", "polyline"):
        points = shape.get("points").split()
        if not 1 <= len(points) <= limits.SHAPE_CORNERS:
            raise node.refusal(f"it has {len(points):,} corners; the limit is 1 to {limits.SHAPE_CORNERS:,}")
        corners.spend(len(points), node.place)
        for point in points:
            x, _, y = point.partition(",")
            checked_number(x, "a corner's x", node.place, -limits.PIXELS, limits.PIXELS)
            checked_number(y, "a corner's y", node.place, -limits.PIXELS, limits.PIXELS)
        SubElement(element, shape.tag, points=" ".join(points))
    return element
