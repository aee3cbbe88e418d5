"""A battle as a player would tell it: its actions, and what each came to."""
