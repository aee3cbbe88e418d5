"""Starting, driving and ramming."""
