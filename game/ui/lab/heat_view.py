"""A report's heat maps, in the window."""

import io

import pygame
from pygame import Rect, Surface

from game.core.errors import BadInput
from game.lab.study import wording
from game.storage.reports import Findings, Ground, Report
from game.ui.kit import Ui, theme
from game.ui.lab.charts import dot
from game.ui.lab.pictures import heat_layer
from game.ui.menus import panels

_CASUALTIES_HEIGHT = 30


class HeatView:
    def __init__(self, report: Report) -> None:
        """Raises BadInput if the report's picture is damaged."""
        self._report = report
        try:
            pictures = {report.ground_of(variant).map for variant in report.variants}
            self._maps = {picture: pygame.image.load(io.BytesIO(picture), "jpg") for picture in pictures}
        except pygame.error as error:
            raise BadInput(f"The report's picture of the map is damaged: {error}.") from error
        self._hidden: set[int] = set()  # sides
        self._pictures: dict[tuple[bytes, ...], Surface] = {}

    def draw(self, ui: Ui, room: Rect, variant: Findings) -> None:
        self._switches(ui, room.move_to(height=34), variant)
        width = (room.width - theme.PAD) // 2
        maps = (("Movement", wording.MOVEMENT_NOTE, variant.movement), ("Deaths", wording.DEATHS_NOTE, variant.deaths))
        for place, (title, note, layers) in enumerate(maps):
            x, top = room.x + place * (width + theme.PAD), room.y + 42
            written = ui.text(title, (x, top + 12), "heading", anchor="midleft", size=21)
            ui.text(note, (written.right + 12, top + 14), "small", anchor="midleft", width=width - written.width - 12)
            frame = Rect(x, top + 30, width, room.bottom - top - 30 - _CASUALTIES_HEIGHT)
            picture = self._picture(self._report.ground_of(variant), layers)
            ui.picture(picture, picture.get_rect().fit(frame).move_to(topleft=frame.topleft), radius=5)
        _casualties(ui, room.move_to(height=_CASUALTIES_HEIGHT - 8, bottom=room.bottom), variant)

    def _switches(self, ui: Ui, row: Rect, variant: Findings) -> None:
        width = min(190, row.width // max(1, len(variant.sides)))
        for side, name in enumerate(variant.sides):
            rect, shown = Rect(row.x + side * width, row.y, width - theme.GAP, row.height), side not in self._hidden
            colour, icon = panels.side_colour(side), "eye" if shown else "hide"
            if ui.button(f"report.side.{side}", rect, name, icon=icon, selected=shown, colour=colour):
                self._hidden ^= {side}

    def _picture(self, ground: Ground, layers: tuple[bytes, ...]) -> Surface:
        shown = tuple(b"" if side in self._hidden else heat for side, heat in enumerate(layers))
        key, table = (*shown, ground.map), self._maps[ground.map]
        if key not in self._pictures:
            if len(self._pictures) > 1:
                del self._pictures[next(iter(self._pictures))]
            glow = Surface(ground.grid, depth=32)
            for side, heat in enumerate(shown):
                if heat:
                    layer = heat_layer(heat, ground.grid, side).premul_alpha()
                    glow = _screened(glow, layer)
            self._pictures[key] = _screened(table.convert(32), pygame.transform.smoothscale(glow, table.size))
        return self._pictures[key]


def _screened(under: Surface, light: Surface) -> Surface:
    """The page's `screen` blend, which brightens without burning out."""
    dark = pygame.transform.invert(under)
    dark.blit(pygame.transform.invert(light), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.invert(dark)


def _casualties(ui: Ui, row: Rect, variant: Findings) -> None:
    if not variant.casualties:
        return
    x = ui.text("Most often lost", row.midleft, "label", anchor="midleft").right + theme.PAD
    for fighter in variant.casualties:
        text = wording.casualty(fighter)
        if x + 18 + ui.text_size(text, "small")[0] > row.right:
            return
        at = dot(ui, x, row.centery, fighter.side), row.centery
        x = ui.text(text, at, "small", theme.TEXT, anchor="midleft").right + theme.PAD
