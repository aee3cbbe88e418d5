"""What the Garage can do to a Road War gang, and what it is told about one. The window meets the rules only here."""

from game.rules.roadwar.roster.gang import HOUSES, Recruit, Roster
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign

__all__ = ["HOUSES", "Fitting", "Mount", "Recruit", "RigDesign", "Roster"]
