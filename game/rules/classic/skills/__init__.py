"""What each skill does in a battle, a file a table."""
