"""The screen on which a rule is played out, step by step."""
