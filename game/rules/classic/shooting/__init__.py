"""The shooting phase, and the odds of a shot."""
