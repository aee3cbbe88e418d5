"""Rosters of both rule sets, and of stolen tanks."""
