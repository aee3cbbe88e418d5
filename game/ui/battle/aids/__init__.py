"""The companions that any battle may have."""
