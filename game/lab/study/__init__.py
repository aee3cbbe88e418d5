"""Studies: many games of one or more variants on the same seeds, and what they show."""
