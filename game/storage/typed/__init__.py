"""Files and names that a person typed."""
