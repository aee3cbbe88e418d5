"""The table's picture: baked once from its map, then drawn at any zoom and storey."""

from game.ui.art.scenery.lamps import Pool
from game.ui.art.scenery.peepholes import Peephole
from game.ui.art.scenery.scenery import Scenery

__all__ = ["Peephole", "Pool", "Scenery"]
