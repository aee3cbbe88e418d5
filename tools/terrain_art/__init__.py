"""Paints terrain pictures and writes them out as Tiled maps."""
