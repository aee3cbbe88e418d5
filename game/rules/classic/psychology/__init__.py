"""Fear and terror, hatred and stupidity."""
