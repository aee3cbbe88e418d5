"""Getting on, off and about a vehicle."""
