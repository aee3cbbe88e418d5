"""Where bikers join the classic turn. Importing a rule's module attaches it."""

from game.rules.classic.bikes import riding_options

__all__ = ["riding_options"]
