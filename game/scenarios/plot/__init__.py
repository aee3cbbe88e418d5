"""A scenario's part of a battle, in either rule set: its areas, objectives, triggers and verdict."""
