"""Rowing boats on the Sump River, and the spiders that live in it."""
