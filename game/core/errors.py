"""The errors that a player is meant to read."""


class BadInput(Exception):
    """A file or option cannot be used. The message names the file, the place and the cause."""


class IllegalOrder(Exception):
    """An order does not answer the open question. The game is unchanged."""
