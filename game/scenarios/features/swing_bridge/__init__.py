"""The swing bridge, and the fight to claim it."""
