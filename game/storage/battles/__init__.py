"""Battles on disk: saves, replays, and the checks that they must pass."""
