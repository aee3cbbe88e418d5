"""A campaign in progress."""
