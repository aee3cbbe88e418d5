"""How height shows in a picture from above: each point is drawn up and to the left of where it stands."""

from game.core.space import Point, Pos

LEAN: Point = (-0.16, -0.42)  # inches across and down the picture, for each inch of height
FLAT: Point = (0.0, 0.0)


def leaned(pos: Pos | Point, lean: Point = LEAN) -> Point:
    """Where it is drawn, in inches. A point with no height is on the ground."""
    x, y, z = (*pos, 0.0)[:3]
    return (x + lean[0] * z, y + lean[1] * z)
