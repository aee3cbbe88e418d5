"""From the pointer and the keys to an order."""
