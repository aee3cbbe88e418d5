"""Editing, generating and summarising rosters, of both rule sets."""
