"""Attacks from bikes and on them."""
