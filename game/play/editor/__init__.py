"""What the scenario editor does, without a window. A `Work` never changes: each edit gives a new one."""
