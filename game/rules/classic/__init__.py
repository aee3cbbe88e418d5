"""The classic rules: whole turns in phases."""
