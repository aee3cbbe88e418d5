"""Tanks: crewing, driving, firing and hunting them."""
