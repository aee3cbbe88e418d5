"""Several units moved, or put aboard, by one order."""
