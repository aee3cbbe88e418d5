"""The player's campaigns."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.campaign.rule_sets import RULE_SETS
from game.storage.campaign_files import CampaignFiles, go_back
from game.storage.campaigns import CampaignInfo, backup_paths, companions, list_backups, list_campaigns
from game.storage.housekeeping import discard
from game.ui.campaign.backups import BackupChooser
from game.ui.campaign.founding import FoundingScreen
from game.ui.campaign.screen import CampaignScreen, backdrop_of
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, lists, panels
from game.ui.saves.save_list import date_text
from game.ui.window import Screen, Window

_ROW = 84
_GOING_BACK = (
    "A copy of the campaign goes on from the point that you choose. The campaign as it is now stays in the list."
)
_WELCOME = (
    "Two to twelve gangs, each run by a person or a bot, fight for REP. Fighters gain skills and scars, territories "
    "pay, and captives are ransomed or rescued. The game rolls every table, and saves after every answer."
)


class CampaignsScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._deleting: CampaignInfo | None = None
        self._going_back: tuple[Path, BackupChooser] | None = None
        self.uncovered()

    def uncovered(self) -> None:
        self._campaigns = list_campaigns()
        self._backed_up = {info.path for info in self._campaigns if backup_paths(info.path)}

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, backdrops.TITLE_MAP)
        body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 900, 640), "Campaigns"))
        if not self._campaigns:
            _welcome(ui, body)
        with ui.scroll("campaigns.list", body.move_to(width=body.width + 12)) as rows:
            for info in self._campaigns:
                self._row(ui, rows.row(_ROW, gap=6), info)
        button = footer.move_to(width=240, right=footer.right)
        if ui.button("campaigns.new", button, "New campaign", icon="plus", primary=True):
            self._window.push(FoundingScreen(self._window, self._begin))
        if panels.back(ui, "campaigns.back", footer.move_to(width=130)):
            self._window.pop()
        if self._deleting:
            self._ask_to_delete(ui, self._deleting)
        elif self._going_back:
            self._choose_backup(ui, *self._going_back)
        elif self._campaigns and ui.key(pygame.K_RETURN):
            self._load(self._campaigns[0].path)

    def _row(self, ui: Ui, row: Rect, info: CampaignInfo) -> None:
        id, summary = f"campaigns.{info.path.stem}", info.summary
        touch = lists.row(ui, id, row, sound="click")
        ui.picture(
            backdrops.poster(backdrop_of(summary.rules)), (row.x + 6, row.y + 6, 120, _ROW - 12), cover=True, radius=4
        )
        left, width = row.x + 140, row.width - 310
        ui.text(summary.name, (left, row.y + 22), "title", anchor="midleft", width=width - 130, size=26)
        ui.text(date_text(summary.time), (row.right - 170, row.y + 22), "small", anchor="midright")
        if rules := RULE_SETS.get(summary.rules):
            facts = (
                f"{rules.title} · {len(summary.gangs)} gangs · {summary.battles} battle{'s' * (summary.battles != 1)}"
            )
            if sum(each.summary.name == summary.name for each in self._campaigns) > 1:
                facts += f" · {info.path.name}"
            ui.text(facts, (left, row.y + 46), "label", theme.ACCENT, anchor="midleft", width=width)
            ui.text(", ".join(summary.gangs), (left, row.y + 66), "small", anchor="midleft", width=width)
        else:
            ui.text("This file cannot be loaded", (left, row.y + 52), "small", theme.BAD, anchor="midleft")
        barred = "It has no backup yet. One is kept after each battle." * (info.path not in self._backed_up)
        button, tip = (row.right - 158, row.centery - 17, 108, 34), "Play on from an earlier battle"
        if ui.button(f"{id}.backups", button, "Go back", icon="undo", tooltip=tip, barred=barred):
            self._going_back = info.path, BackupChooser(list_backups(info.path), _GOING_BACK)
        if ui.button(f"{id}.delete", (row.right - 44, row.centery - 17, 34, 34), icon="trash", tooltip="Delete"):
            self._deleting = info
        if touch.clicked:
            self._load(info.path)

    def _ask_to_delete(self, ui: Ui, info: CampaignInfo) -> None:
        words = f"{info.summary.name} will leave the list. Its file goes to the “deleted” folder beside it."
        if answer := ui.dialog("campaigns.deleting", "Delete this campaign?", words, ("Delete", "Keep")):
            self._deleting = None
            if answer == "Delete":
                self._window.attempt("Campaign not deleted", partial(discard, info.path, *companions(info.path)))
            self.uncovered()

    def _choose_backup(self, ui: Ui, campaign: Path, chooser: BackupChooser) -> None:
        if backup := chooser.frame(ui):
            self._window.attempt("Backup not loaded", lambda: self._open(go_back(campaign, backup)))
        if backup or chooser.closed:
            self._going_back = None

    def _load(self, path: Path) -> None:
        self._window.attempt("Campaign not loaded", partial(self._open, path))

    def _open(self, path: Path) -> None:
        self._window.push(self._screen(path))

    def _begin(self, path: Path) -> None:
        screen = self._screen(path)
        screen.reveal.replay()
        self._window.replace(screen)

    def _screen(self, path: Path) -> CampaignScreen:
        files = CampaignFiles(path, partial(self._window.tell, "The campaign has changed elsewhere"))
        return CampaignScreen(self._window, files.season, files.save, self._window.pop, files)


def _welcome(ui: Ui, rect: Rect) -> None:
    poster = rect.move_to(height=rect.height - 130)
    ui.picture(backdrops.poster(backdrops.TITLE_MAP), poster, cover=True, radius=8)
    ui.text("No campaign yet", (rect.x, poster.bottom + 30), "heading", anchor="midleft", size=24)
    ui.paragraph(_WELCOME, (rect.x, poster.bottom + 52), rect.width)
