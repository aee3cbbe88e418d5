"""The organiser's screens: a result from a real table, and the books."""
