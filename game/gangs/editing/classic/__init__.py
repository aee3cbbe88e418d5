"""What can be done to a classic gang on paper. The window meets the rules only here."""

from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.vehicles.bikes.spec import BikeSpec

__all__ = ["BikeSpec", "Recruit", "Roster"]
