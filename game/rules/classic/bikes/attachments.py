"""Where bikers join the classic turn. Importing a rule's module attaches it."""

from game.rules.classic.bikes import parking, riding_options

__all__ = ["parking", "riding_options"]
