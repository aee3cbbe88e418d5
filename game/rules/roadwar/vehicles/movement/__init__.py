"""Driving, ramming and dragging."""
