"""Sump & Ash."""
