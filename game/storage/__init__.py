"""Saves, rosters and settings on disk."""
