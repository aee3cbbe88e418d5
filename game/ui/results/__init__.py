"""After a battle: who won, and what decided it."""
