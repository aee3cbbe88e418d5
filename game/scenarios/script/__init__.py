"""A scenario as its file gives it."""
