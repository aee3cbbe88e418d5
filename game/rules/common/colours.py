"""The colours that a gang may wear, by the names that rosters give them. A gang with none wears its side's."""

GANG_COLOURS: dict[str, tuple[int, int, int]] = {
    "crimson": (214, 52, 72),
    "orange": (255, 140, 48),
    "gold": (244, 200, 64),
    "lime": (168, 220, 64),
    "green": (64, 176, 104),
    "teal": (48, 200, 192),
    "blue": (72, 140, 255),
    "violet": (164, 112, 248),
    "pink": (255, 120, 188),
    "rust": (176, 104, 64),
    "slate": (124, 140, 160),
    "bone": (236, 228, 206),
}
COLOUR_NAMES = {f"#{bytes(colour).hex()}": name for name, colour in GANG_COLOURS.items()}


def rgb(colour: str) -> tuple[int, int, int]:
    """From "#rrggbb", as a gang keeps it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue
