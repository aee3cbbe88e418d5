"""Saving and loading battles and replays."""
