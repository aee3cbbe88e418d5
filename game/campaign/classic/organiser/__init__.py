"""What the organiser of an underhive campaign enters by hand."""
