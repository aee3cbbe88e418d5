"""Setting games up and running many of them."""
