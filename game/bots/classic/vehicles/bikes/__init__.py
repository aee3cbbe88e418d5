"""Bikes: riding them, fighting from them and against them, and getting on and off."""
