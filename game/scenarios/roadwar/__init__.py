"""A scenario under the Road War rules."""
