"""Getting about on foot."""
