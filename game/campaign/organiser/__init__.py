"""What the organiser enters by hand: a result from a real table, its dice, and corrections."""
