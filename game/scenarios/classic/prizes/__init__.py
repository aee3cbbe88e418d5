"""Loot and captives on the table."""
