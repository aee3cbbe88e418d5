"""Sculpts and paints the parts of the fighters' figures. Run `python -m tools.figure_art`."""
