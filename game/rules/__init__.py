"""The rule sets, and what they have in common."""
