"""The Ash Wastes: `python -m tools.ash_wastes`."""
