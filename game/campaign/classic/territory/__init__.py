"""Territories, who works them, and what a gang earns."""
