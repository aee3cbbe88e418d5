"""Free-for-All: a Gang Fight of three to six gangs."""

from game.scenarios.free_for_all.scenario import FreeForAll

__all__ = ["FreeForAll"]
