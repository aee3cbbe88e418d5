"""The screen on which a classic gang is recruited."""
