"""Where a hull shows the damage that no rule gives a place to."""

from collections.abc import Iterator

from game.core.views import Scar

# As shares of the hull's length and width, clear of a turret in its middle.
_HOLES = (
    (0.33, -0.26), (-0.3, 0.28), (0.28, 0.3), (-0.36, -0.24), (0.02, -0.36), (-0.08, 0.37), (0.41, 0.04), (-0.2, -0.34)
)  # fmt: skip
_ENGINE_DECK = -0.36


def hull_scars(length: float, width: float, lost: int, whole: int) -> Iterator[Scar]:
    """A hole for each point lost. With half gone it smokes, and on the last of several it burns."""
    size = round(min(1.3, max(0.55, width / 3.2)), 1)
    yield from (Scar("hole", (x * length, y * width), size=size) for x, y in _HOLES[:lost])
    if lost and 2 * lost >= whole:
        yield Scar("smoke", (_ENGINE_DECK * length, 0.0), size=size)
    if lost > 1 and whole - lost <= 1:
        yield Scar("fire", (_ENGINE_DECK * length, 0.0), size=size)
