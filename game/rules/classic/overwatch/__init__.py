"""Shots in the enemy's movement phase."""
