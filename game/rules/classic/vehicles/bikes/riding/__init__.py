"""A bike's move, and all that can go wrong in it."""
