"""Choosing a roster or a vehicle to bring into a sandbox, and the side that it joins."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.folders import saves_folder
from game.play.sandbox.newcomers import Newcomers, why_unwelcome
from game.play.sandbox.rosters import describe, icon_of, read_newcomers, rosters_to_hand
from game.scenarios.match import Match
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.file_chooser import FileChooser
from game.ui.window import Screen, Window

_ROW_PITCH = 56


class Arriving(NamedTuple):
    side: str
    who: Newcomers
    instead: bool


class RosterChooser(Screen):
    def __init__(self, window: Window, match: Match, chosen: Callable[[Arriving], None]) -> None:
        self._window, self._battle, self._chosen = window, match.game.rest, chosen
        self._backdrop = backdrops.blurred(window.surface)
        self._rosters = rosters_to_hand(match.scenario.rules)
        self._place = next((n for n, who in enumerate(self._rosters) if not why_unwelcome(self._battle, who)), 0)
        self._side, self._instead = self._battle.active, False
        window.ui.scroll_to("bring.list")

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        room = panels.card(ui, panels.page(ui, 840, 660), "Bring in more", "Or drop a roster on the window")
        body, footer = panels.above_footer(room)
        listing, row = panels.above_footer(body)
        self._list(ui, listing)
        who = self._rosters[self._place]
        icon = icon_of(who)
        if icon != "tank":
            ui.text("For", row.midleft, "label", anchor="midleft")
            sides = {side.id: side.name for side in self._battle.sides}
            self._side = ui.dropdown("bring.side", (row.x + 36, row.y + 4, 280, 36), sides, self._side)
        else:
            ui.text("Tanks keep their shells and damage, and belong to whoever gets in.", row.midleft, anchor="midleft")
        if icon == "group":
            rest = row.move_to(width=row.width - 340, right=row.right)
            self._instead = ui.toggle("bring.instead", rest, self._instead, "In place of that side's own gang")
        barred, main = why_unwelcome(self._battle, who), footer.move_to(width=220, right=footer.right)
        if ui.button("bring.place", main, "Place them", hotkey="Enter", primary=True, barred=barred):
            self._window.pop()
            self._chosen(Arriving(self._side, who, self._instead))
        elif dropped := ui.dropped():
            self._add(dropped)
        elif ui.button("bring.browse", footer.move_to(width=170, x=footer.x + 142), "Another file", icon="folder"):
            self._window.push(FileChooser(self._window, "Choose a roster", ".toml", saves_folder(), self._add))
        elif panels.back(ui, "bring.back", footer.move_to(width=130)):
            self._window.pop()

    def _list(self, ui: Ui, listing: Rect) -> None:
        if step := lists.arrow_step(ui):
            self._place = (self._place + step) % len(self._rosters)
            lists.reveal_row(ui, "bring.list", self._place * _ROW_PITCH, listing.height)
        with ui.scroll("bring.list", listing.move_to(width=listing.width + 12)) as rows:
            for place, who, row in rows.in_view(self._rosters, _ROW_PITCH - 4, gap=4):
                barred = why_unwelcome(self._battle, who)
                touch = lists.row(ui, f"bring.list.{place}", row, chosen=place == self._place)
                icon, ink = icon_of(who), theme.FAINT if barred else theme.BRIGHT
                lists.draw_icon(ui, row, icon, colour=theme.FAINT if barred else theme.ACCENT)
                name, detail = describe(who)
                ui.text(name, (row.x + 58, row.y + 6), "body", ink, width=row.width - 74, size=17)
                ui.text(barred or detail, (row.x + 58, row.y + 29), "small", width=row.width - 74)
                self._place = place if touch.clicked else self._place

    def _add(self, path: Path) -> bool:
        if not self._window.attempt("Roster not loaded", lambda: self._rosters.insert(0, read_newcomers(path))):
            return False
        self._place = 0
        self._window.ui.scroll_to("bring.list")
        return True
