"""Lays out maps/underhive.tmx. Run it with `python -m tools.underhive`."""
