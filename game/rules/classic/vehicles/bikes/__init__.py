"""Biker gangs: bikes, riding them, and fighting on and against them."""
