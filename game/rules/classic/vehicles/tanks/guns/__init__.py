"""A tank's guns."""
