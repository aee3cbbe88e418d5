"""What both rule sets are built on. It holds no rule of either."""
