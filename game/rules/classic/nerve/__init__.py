"""Leadership, nerve, bottling out and states of mind."""
