"""The colours that tell sides and fighters apart."""

from game.core.views import Look
from game.ui.art.surfaces import Colour

SIDE_COLOURS: tuple[Colour, ...] = (
    (72, 176, 255),
    (255, 88, 68),
    (104, 220, 104),
    (255, 208, 64),
    (200, 128, 255),
    (226, 232, 236),
)

_SKINS = ((240, 190, 150), (208, 150, 106), (250, 210, 178), (172, 118, 82), (226, 168, 122))
_PALE_SKINS = ((240, 226, 212), (222, 214, 208), (214, 188, 166), (176, 150, 134))
_CHALKED_SKINS = ((252, 252, 250), (236, 238, 240), (246, 242, 232), (226, 224, 218))
_GREEN_SKINS = ((122, 186, 74), (98, 164, 70), (144, 196, 84), (88, 150, 84))
_HOUSE_SKINS = {"delaque": _PALE_SKINS, "warboy": _CHALKED_SKINS, "kommando": _GREEN_SKINS}
_NATURAL_HAIR = ((214, 176, 104), (128, 84, 52), (216, 216, 220), (190, 100, 52))
_HAIR = {
    "biker": ((250, 214, 110), (226, 70, 52), (244, 238, 222), (255, 150, 50), (250, 226, 90)),
    "cawdor": ((224, 196, 140), (236, 226, 200), (196, 150, 92), (186, 180, 160)),
    "cultist": ((150, 84, 176), (176, 70, 130), (122, 92, 190), (168, 104, 168)),
    "escher": (
        (255, 96, 200),
        (255, 232, 96),
        (130, 255, 150),
        (240, 240, 255),
        (255, 156, 56),
        (196, 120, 255),
        (90, 255, 232),
    ),
    "goliath": ((255, 132, 32), (150, 240, 70), (255, 226, 64), (250, 250, 244)),
    "nomad": ((232, 212, 170), (206, 168, 116), (236, 230, 214), (190, 180, 160)),
    "squat": ((232, 116, 44), (244, 240, 230), (240, 200, 100), (176, 104, 56)),
    "orlock": ((244, 236, 214), (244, 190, 70), (232, 136, 60), (186, 200, 150)),
}


def tints(look: Look, side: int) -> tuple[Colour, Colour, Colour]:
    """Team, skin and hair."""
    skins = _HOUSE_SKINS.get(look.house, _SKINS)
    hair = _HAIR.get(look.house, _NATURAL_HAIR)
    return SIDE_COLOURS[side], skins[look.variant % len(skins)], hair[look.variant % len(hair)]
