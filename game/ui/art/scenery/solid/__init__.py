"""Stands pieces up: each becomes a picture in which every pixel knows its height. Arrays are indexed by x, then y."""
