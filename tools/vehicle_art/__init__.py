"""Sculpts, paints and weathers the vehicles. Run `python -m tools.vehicle_art`."""
