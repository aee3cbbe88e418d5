"""What a unit sees and can reach, over the whole table at once."""
