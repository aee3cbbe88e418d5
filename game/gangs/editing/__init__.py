"""Changing a gang on paper."""
