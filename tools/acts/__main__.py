"""Writes both maps, their posters and the story's card, over any changes made in Tiled."""

import pygame

from game.folders import MAPS
from game.ui.setup.scenario_cards import CARD_ART
from tools.acts import getaway, prison

_HELLHAMMER_BY_NIGHT = (180, 120, 600, 240)  # in Tank Park's poster

if __name__ == "__main__":
    prison.write_poster(prison.lay_out().write("prison-break"))
    getaway.write_poster(getaway.lay_out().write("getaway"))
    pygame.image.save(
        pygame.image.load(MAPS / "tank-park.jpg").subsurface(_HELLHAMMER_BY_NIGHT), CARD_ART / "story.jpg"
    )
