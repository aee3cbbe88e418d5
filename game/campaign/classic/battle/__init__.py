"""Arranging a battle, going into it, and settling what it leaves."""
