"""Surface colours, before lighting."""

from tools.terrain_art.canvas import Colour

SOOT: Colour = (24, 25, 29)
IRON: Colour = (72, 76, 84)
STEEL: Colour = (150, 157, 165)
CONCRETE: Colour = (160, 156, 148)
RUST: Colour = (128, 68, 36)
COPPER: Colour = (196, 116, 62)
TIMBER: Colour = (176, 136, 84)
BONE: Colour = (214, 206, 182)
YELLOW: Colour = (244, 190, 40)
OCHRE: Colour = (204, 150, 50)
ORANGE: Colour = (232, 116, 40)
RED: Colour = (168, 60, 42)
BLUE: Colour = (64, 104, 142)
TEAL: Colour = (60, 126, 120)
GREEN: Colour = (106, 128, 76)
OLIVE: Colour = (122, 128, 84)
DIRT: Colour = (192, 156, 112)
SLUDGE: Colour = (156, 208, 84)

SODIUM: Colour = (255, 172, 84)
ALARM: Colour = (255, 74, 30)
ARC: Colour = (110, 210, 255)


def name_of(colour: Colour) -> str:
    """A colour's part in a file name."""
    names = (name.lower() for name, value in globals().items() if value == colour)
    return next(names, "".join(f"{round(level):02x}" for level in colour))
