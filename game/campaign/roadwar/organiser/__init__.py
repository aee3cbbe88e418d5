"""What the organiser of a Road War campaign enters by hand."""
