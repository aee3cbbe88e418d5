"""What an action shows on the table as it is played out: its dice, a fight's panel, and its results."""
