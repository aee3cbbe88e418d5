"""The Gangs screen: the player's gangs, recruiting a classic one, and the printable sheet."""
