"""A vehicle's plan, with its seats and parts."""
