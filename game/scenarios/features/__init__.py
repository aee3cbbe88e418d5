"""The named features that a scenario file may ask for."""
