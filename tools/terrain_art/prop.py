"""A prop is one tile of an image collection: a picture, and what it means to the rules."""

import math
from dataclasses import dataclass, field

from game.core.space import Outline
from tools.terrain_art.canvas import Canvas


@dataclass
class Prop:
    name: str
    kind: str
    canvas: Canvas  # props whose canvases have the same key are the same tile
    tall: float = 0.0
    outline: Outline | None = None  # in inches from the picture's centre; None is the whole picture
    properties: dict[str, str | float] = field(default_factory=dict)


def ring_of(corners: int, radius: float) -> Outline:
    """A regular polygon whose flat sides face the axes and touch a circle of this radius."""
    reach = radius / math.cos(math.pi / corners)
    angles = (math.tau * (corner + 0.5) / corners for corner in range(corners))
    return tuple((reach * math.cos(angle), reach * math.sin(angle)) for angle in angles)
