"""The campaign screens."""
