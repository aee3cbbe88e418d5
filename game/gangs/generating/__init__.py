"""Random gangs."""
