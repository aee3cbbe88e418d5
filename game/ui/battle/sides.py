"""A side's place and colour, by its id."""

from game.ui.battle.playback import Playback
from game.ui.kit import theme
from game.ui.menus import panels


def side_number(playback: Playback, side: str) -> int:
    if side in playback.paints:
        return playback.paints[side]
    return next((number for number, each in enumerate(playback.state.sides) if each.id == side), 0)


def side_colour(playback: Playback, side: str) -> theme.Colour:
    return panels.side_colour(side_number(playback, side)) if side else theme.MUTED
