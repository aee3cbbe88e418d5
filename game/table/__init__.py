"""Terrain, sight, paths and Tiled maps. Knows no rule."""
