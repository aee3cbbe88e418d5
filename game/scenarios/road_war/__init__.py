"""Road War: two gangs fight over loot and the field."""

from game.scenarios.road_war.scenario import RoadWar

__all__ = ["RoadWar"]
