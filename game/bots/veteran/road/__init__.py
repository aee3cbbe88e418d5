"""`veteran` in Road War."""
