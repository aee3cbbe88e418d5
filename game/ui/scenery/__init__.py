"""The table's fixed picture: baked once from its map, then drawn at any zoom and storey."""

from game.ui.scenery.scenery import Scenery

__all__ = ["Scenery"]
