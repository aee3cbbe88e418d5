"""Fighters joining, improving, being hurt and leaving."""
