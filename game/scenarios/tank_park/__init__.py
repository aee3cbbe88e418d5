"""Tank Park: a cult breaks into a garrison by night to steal its tanks."""

from game.scenarios.tank_park.scenario import TankPark

__all__ = ["TankPark"]
