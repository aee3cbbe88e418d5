"""Many games between programs, and their report."""
