"""The scenario editor's screens."""
