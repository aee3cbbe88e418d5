"""The rulebook, and the screen on which a rule is played out."""
