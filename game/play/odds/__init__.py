"""One shot on an empty table."""
