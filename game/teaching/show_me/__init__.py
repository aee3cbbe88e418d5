"""Small positions that each play one rule out on the real engine."""
