"""Tanks, bikes and boats."""
