"""What can be done to a classic gang on paper. The window meets the rules only here."""

from game.rules.classic.bikes.papers import Papers
from game.rules.classic.roster import Recruit, Roster

__all__ = ["Papers", "Recruit", "Roster"]
