"""Ranged attacks, and their odds."""
