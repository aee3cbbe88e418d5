"""Rescue, and Loot and Pillage: raids on a gang at home, to carry something off."""

from game.scenarios.raids.loot_and_pillage import LootAndPillage
from game.scenarios.raids.rescue import Rescue

__all__ = ["LootAndPillage", "Rescue"]
