"""Sight, ranges, charge reach and overwatch, shaded on the table; and a shot seen from the side."""
