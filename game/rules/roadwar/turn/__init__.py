"""Rounds, activations and actions."""
