"""The Garage's frame: its header, its three columns, and saving and leaving."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.lab.garage import HOUSES, RigDesign, rigs, wares
from game.lab.garage.workshop import Workshop
from game.storage.files import WriteFailed
from game.storage.garage_files import save_card
from game.storage.rosters import LONGEST_GANG_NAME
from game.ui.garage import rig_tabs, widgets
from game.ui.garage.bay import Bay
from game.ui.garage.card import card_page
from game.ui.garage.crew_tab import crew_tab
from game.ui.garage.floor import floor
from game.ui.garage.gang_list import add_rig, adding_barred, gang_list
from game.ui.garage.opener import Opener
from game.ui.garage.stage import Stage
from game.ui.kit import Ui, theme
from game.ui.screens import chrome
from game.ui.screens.rulebook import RulebookScreen
from game.ui.window import Screen, Window

_BACKDROP = "maps/ash-wastes.tmx"
_LIST_WIDTH, _TABS_WIDTH = 236, 384
_GAP = 12
_TABS = {"chassis": "Chassis", "mounts": "Mounts", "upgrades": "Upgrades", "crew": "Crew"}
_RIG_TABS = {"chassis": rig_tabs.chassis_tab, "mounts": rig_tabs.mounts_tab, "upgrades": rig_tabs.upgrades_tab}


class GarageScreen(Screen):
    """Once it has closed, `done` gets the id or path of the gang to take into battle, or "" for none."""

    def __init__(
        self, window: Window, done: Callable[[str], object], shop: Workshop | None = None, side: int = 0
    ) -> None:
        self._window, self._done = window, done
        self.bay = Bay(shop or Workshop(), side)
        self._stage = Stage()
        self._begun = shop is not None
        self._opener = None if shop else Opener()
        self._leaving: Callable[[], object] | None = None  # what waits on the question about unsaved work

    def frame(self, ui: Ui) -> None:
        bay = self.bay
        ui.picture(chrome.blurred_poster(_BACKDROP), ui.area, cover=True)
        page = chrome.page(ui, 1720, 1000)
        body = Rect(page.x, page.y + 52, page.width, page.height - 52 - 44 - _GAP)
        left, right = body.move_to(width=_LIST_WIDTH), body.move_to(width=_TABS_WIDTH, right=body.right)
        middle = Rect(left.right + _GAP, body.y, right.x - left.right - 2 * _GAP, body.height)
        panels = ((self._header, page.move_to(height=40)), (partial(gang_list, bay=bay), left), (self._tabs, right))
        for panel, rect in (*panels, (self._middle, middle)):
            bay.drop_stale_selection()
            panel(ui, rect)
        self._footer(ui, page.move_to(height=44, bottom=page.bottom))
        if self._leaving:
            self._ask_to_save(ui, self._leaving)
        elif self._opener:
            self._choose(ui, self._opener)
        # Last, because an overlay copies what has been drawn.
        if bay.rule:
            self._window.push(RulebookScreen(self._window, bay.rule))
            bay.rule = ""

    def closing(self) -> None:
        """There is no asking now, so unsaved work goes to a new file, and the old one stays as it was."""
        if self.bay.shop.unsaved:
            self.bay.shop.source = ""
            self._save()

    def _header(self, ui: Ui, row: Rect) -> None:
        bay, gang = self.bay, self.bay.gang
        ui.text("Garage", row.midleft, "title", anchor="midleft", size=36)
        field = Rect(row.x + _LIST_WIDTH + _GAP, row.y + 2, 300, 36)
        bay.name_field(ui, "garage.name", field, gang.name, bay.shop.rename, LONGEST_GANG_NAME)
        looks = {house: f"Look: {house}" for house in HOUSES}
        house = ui.dropdown("garage.house", (field.right + 8, field.y, 150, 36), looks, gang.house)
        bay.shop.change(replace(bay.gang, house=house))

        purse, credits = row.move_to(width=_TABS_WIDTH, right=row.right), wares.gang_list().credits
        spare = bay.spare = credits - gang.cost
        colour = theme.BAD if spare < 0 else theme.ACCENT
        spent = ui.text(f"{gang.cost:,}", (purse.x, purse.y + 13), "number", colour, anchor="midleft", size=30)
        ui.text(f"of {credits:,} credits", (spent.right + 8, purse.y + 17), "label", theme.TEXT, anchor="midleft")
        balance = f"{abs(spare):,} {'over' if spare < 0 else 'left'}"
        ui.text(balance, (purse.right, purse.y + 16), "heading", colour if spare < 0 else theme.TEXT, anchor="midright")
        ui.bar((purse.x, purse.bottom - 7, purse.width, 7), gang.cost / credits, colour)

    def _tabs(self, ui: Ui, rect: Rect) -> None:
        bay = self.bay
        ui.panel(rect, chrome.GLASS)
        row = Rect(rect.x + 12, rect.y + 12, rect.width - 24, 38)
        bay.tab = ui.segmented("garage.tab", row, _TABS, bay.tab, colour=theme.ACCENT)
        id, rig = f"garage.tab:{bay.tab}", bay.rig
        if bay.tab == "upgrades" and rig:
            row = Rect(row.x, row.bottom + 6, row.width, 32)
            bay.upgrade_shelf = ui.segmented("garage.shelf", row, rig_tabs.SHELVES, bay.upgrade_shelf)
            id += f":{bay.upgrade_shelf}"
        elif bay.tab == "crew":
            id += f":{bay.fighter_number}"
        with ui.scroll(id, (row.x, row.bottom + 8, row.width + 10, rect.bottom - row.bottom - 16)) as rows:
            if bay.tab == "crew":
                crew_tab(ui, rows, bay)
            elif rig:
                _RIG_TABS[bay.tab](ui, rows, bay, rig)
            else:
                widgets.note(ui, rows, "Add a rig first.")

    def _middle(self, ui: Ui, rect: Rect) -> None:
        verdict = rect.move_to(height=72, bottom=rect.bottom)
        room = rect.move_to(height=rect.height - verdict.height - theme.GAP)
        self._verdict(ui, verdict)
        if rig := self.bay.rig:
            _profile(ui, room.move_to(height=50, bottom=room.bottom), rig)
            self._stage.frame(ui, Rect(room.x, room.y + 42, room.width, room.height - 98), self.bay, rig)
            self._rig_bar(ui, room.move_to(height=36), rig)
            return
        ui.picture(floor(), room, cover=True, radius=8)
        ui.text("The bay is empty", (room.centerx, room.centery - 44), "title", anchor="center")
        button = Rect(0, 0, 220, 48).move_to(center=(room.centerx, room.centery + 16))
        if ui.button("garage.first-rig", button, "Build a rig", icon="repair", primary=True):
            add_rig(self.bay)

    def _rig_bar(self, ui: Ui, row: Rect, rig: RigDesign) -> None:
        bay, number = self.bay, self.bay.rig_number
        field = row.move_to(width=row.width - 298)
        bay.name_field(ui, f"garage.rig-name.{number}", field, rig.name, partial(bay.shop.rename_rig, number))
        button = Rect(field.right + 6, row.y, 76, row.height)
        if ui.button("garage.copy", button, "Copy", barred=adding_barred(bay), tooltip="Another like it, with no crew"):
            bay.shop.copy_rig(number)
            bay.show_rig(len(bay.gang.rigs) - 1)
        if ui.button("garage.scrap", button.move(82, 0), "Scrap", tooltip="Undo brings it back"):
            bay.shop.scrap_rig(number)
            bay.show_rig(number)
        export, barred = row.move_to(width=128, right=row.right), "\n".join(rigs.faults(rig))
        if ui.button("garage.export", export, "Export card", icon="book", barred=barred, tooltip="A page to print"):
            self._export(rig)

    def _verdict(self, ui: Ui, rect: Rect) -> None:
        faults = wares.faults(self.bay.gang)
        colour = theme.BAD if faults else theme.GOOD
        ui.panel(rect, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.5))
        ui.icon("warning" if faults else "check", (rect.x + 14, rect.centery - 14, 28, 28), colour)
        if not faults:
            ui.text("Legal, and ready for the road", (rect.x + 54, rect.centery), "heading", colour, anchor="midleft")
            return
        with ui.scroll("garage.faults", (rect.x + 54, rect.y + 6, rect.width - 60, rect.height - 12)) as rows:
            rows.y += max(0, rows.view.height - ui.paragraph_size("\n".join(faults), rows.width)[1]) // 2
            rows.y += ui.paragraph("\n".join(faults), (rows.x, rows.y), rows.width, "body", theme.BRIGHT)

    def _footer(self, ui: Ui, row: Rect) -> None:
        shop = self.bay.shop
        if chrome.back(ui, "garage.back", row.move_to(width=130)):
            self._after_saving(partial(self._leave, ""))
        if ui.button("garage.open", row.move_to(width=150, x=row.x + 142), "Other gang", icon="folder"):
            self._after_saving(self._open)
        barred = "" if shop.can_undo else "Nothing has changed."
        undo = ui.button(
            "garage.undo", row.move_to(width=150, x=row.x + 304), "Undo", icon="undo", key_hint="Ctrl+Z", barred=barred
        )
        if undo or ui.key(pygame.K_z, ctrl=True):
            self.bay.undo()
        take = row.move_to(width=240, right=row.right)
        save = row.move_to(width=_TABS_WIDTH - take.width - _GAP, right=take.x - _GAP)
        if shop.unsaved:
            ui.text("Not saved", (save.x - _GAP, save.centery), "label", theme.WARNING, anchor="midright")
        if ui.button("garage.save", save, "Save", icon="save", key_hint="Ctrl+S") or ui.key(pygame.K_s, ctrl=True):
            self._save()
        barred = "\n".join(wares.faults(shop.gang)[:4])
        taken = ui.button("garage.take", take, "Take into battle", icon="fight", primary=True, barred=barred)
        if taken and ((shop.source and not shop.unsaved) or self._save()):
            self._leave(shop.source)

    def _save(self) -> bool:
        try:
            self._window.toast(f"Saved as {self.bay.shop.save()}")
        except WriteFailed as error:
            self._window.tell("Gang not saved", str(error))
            return False
        return True

    def _export(self, rig: RigDesign) -> None:
        try:
            path = save_card(rig.name, card_page(self.bay.gang, rig, self.bay.side))
        except WriteFailed as error:
            self._window.tell("Card not exported", str(error))
        else:
            self._window.tell("Card exported", f"Open it in a browser to print it:\n{path}")

    def _after_saving(self, act: Callable[[], object]) -> None:
        if self.bay.shop.unsaved:
            self._leaving = act
        else:
            act()

    def _ask_to_save(self, ui: Ui, act: Callable[[], object]) -> None:
        question = f"{self.bay.gang.name} has changes that are not saved."
        if answer := ui.dialog("garage.unsaved", "Save first?", question, ("Save", "Discard", "Cancel")):
            self._leaving = None
            if answer == "Discard" or (answer == "Save" and self._save()):
                act()

    def _open(self) -> None:
        self._opener = Opener()

    def _choose(self, ui: Ui, opener: Opener) -> None:
        if shop := opener.frame(ui, self.bay.side):
            self.bay, self._opener, self._begun = Bay(shop, self.bay.side), None, True
        elif opener.closed:
            self._opener = None
            if not self._begun:
                self._leave("")

    def _leave(self, source: str) -> None:
        self._window.pop()
        self._done(source)


def _profile(ui: Ui, rect: Rect, rig: RigDesign) -> None:
    profile = rig.profile
    stats = {
        "Movement": " / ".join(f'{move}"' for move in profile.moves),
        "Hull": str(profile.hull),
        "Engine": str(profile.engine),
        f"{profile.drives} {rig.drive}": str(profile.drive),
        "Crew": f"{sum(bool(seat.occupant) for seat in rig.seating)} of {profile.crew}",
        "Credits": f"{rig.cost:,}",
    }
    widgets.stat_cells(ui, rect, stats, 22)
