"""The panel that says who plays each side: a person, or one of the bots."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import pygame
from pygame import Rect

from game.bots import BOTS
from game.rules.common.battle import Side
from game.scenarios.match import HUMAN
from game.ui.art.figures import emblem
from game.ui.kit import Ui, theme
from game.ui.menus import panels

_PLAYERS = {HUMAN: "Human"} | {bot: bot.capitalize() for bot in sorted(BOTS, reverse=True)}
_ROW = 52


def draw_players(
    ui: Ui,
    title: str,
    note: str,
    sides: Sequence[Side],
    players: dict[str, str],
    buttons: Mapping[str, str],
    paints: Mapping[str, int] = MappingProxyType({}),
) -> str:
    """Changes `players`, and returns the key of the button that was chosen. Enter is the first, and Esc the last."""
    frame = panels.page(ui, 720, 214 + _ROW * len(sides))
    keys, chosen = list(buttons), ""
    with ui.modal("players") as clicked_outside:
        room = panels.card(ui, frame, title)
        ui.text(note, (room.x, room.y - 8), width=room.width)
        for number, side in enumerate(sides):
            paint = paints.get(side.id, number)
            row, colour = Rect(room.x, room.y + 32 + _ROW * number, room.width, _ROW - 10), panels.side_colour(paint)
            ui.picture(emblem(paint, ui.px(26)), (row.x, row.centery - 13, 26, 26))
            ui.text(side.name, (row.x + 38, row.centery), "heading", colour, anchor="midleft", width=226, size=20)
            choices = row.move_to(width=380, right=row.right)
            players[side.id] = ui.segmented(f"players.{side.id}", choices, _PLAYERS, players[side.id], colour=colour)
        button = Rect(room.right - 170, room.bottom - 44, 170, 44)
        for key, label in buttons.items():
            if ui.button(f"players.{key}", button, label, primary=key == keys[0]):
                chosen = key
            button = button.move(-button.width - theme.GAP, 0)
        if ui.key(pygame.K_RETURN):
            return keys[0]
        return keys[-1] if clicked_outside or ui.key(pygame.K_ESCAPE) else chosen
