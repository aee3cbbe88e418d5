"""Finding the way: spots for fighters on foot, and roads and steering for any hull."""
