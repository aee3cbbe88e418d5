"""The books: correcting anything in a campaign, the record of it, latecomers, and going back."""

from functools import partial
from typing import Any

from pygame import Rect

from game.campaign.organiser.corrections import RULE
from game.campaign.organiser.fields import Field
from game.play.campaign.campaign_play import CampaignPlay
from game.play.campaign.corrections import CAMPAIGN, Draft, fields_of, undone_by_going_back, why_closed
from game.play.campaign.founding import why_no_latecomer
from game.storage.campaign_files import CampaignFiles
from game.ui.campaign.backups import BackupChooser
from game.ui.campaign.organiser.controls import Controls
from game.ui.campaign.organiser.latecomer import LatecomerDialog
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, gang_cards, lists, panels, widgets
from game.ui.window import Screen, Window

_INDEX_WIDTH, _RECORD_WIDTH = 260, 300
_GOING_BACK = (
    "Later battles are undone, with all that followed them. The campaign as it is goes to the “deleted” folder."
)


class BooksScreen(Screen):
    def __init__(
        self, window: Window, campaign_play: CampaignPlay, files: CampaignFiles | None, subject: str, backdrop: str
    ) -> None:
        """`subject` is the gang to open at."""
        self._window, self._campaign_play, self._files, self._backdrop = window, campaign_play, files, backdrop
        self._draft, self._controls = Draft(campaign_play.season), Controls(self._enter)
        self._latecomer: LatecomerDialog | None = None
        self._going_back: BackupChooser | None = None
        self._leaving = False
        self._gang = subject or campaign_play.table[0].gang
        self._open(self._gang)

    def _open(self, subject: str) -> None:
        """Or the gang, if it is no more."""
        season = self._draft.season
        self._page = page = season.gang_sheet(self._gang)
        self._sheets = {sheet.id: sheet for sheet in (*page.fighters, *page.vehicles, *page.departed)}
        self._subject = subject if subject in (CAMPAIGN, *self._sheets) else self._gang
        self._fields = [] if why_closed(season) else fields_of(season, self._subject)

    def _enter(self, subject: str, field: Field, value: Any) -> None:
        try:
            self._draft.enter(subject, field, value)
        finally:
            self._open(subject)

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self._backdrop)
        room, footer = panels.above_footer(panels.page(ui, 1720, 1000))
        index, record = room.move_to(width=_INDEX_WIDTH), room.move_to(width=_RECORD_WIDTH, right=room.right)
        form = Rect(index.right + 12, room.y, record.x - index.right - 24, room.height)
        if refusal := self._controls.refusal:
            note = form.move_to(height=ui.paragraph_size(refusal, form.width - 24)[1] + 16, bottom=form.bottom)
            ui.box(note, theme.mix(theme.PANEL, theme.BAD, 0.2), theme.BAD)
            ui.paragraph(refusal, (note.x + 12, note.y + 8), form.width - 24, "body", theme.BRIGHT)
            form.height -= note.height + 8
        for id, rect, draw in (
            ("books.index", index, self._index),
            (f"books.form:{self._subject}", form, self._form),
            ("books.record", record, self._record),
        ):
            ui.panel(rect, panels.GLASS)
            with ui.scroll(id, (rect.x + 12, rect.y + 8, rect.width - 14, rect.height - 16)) as rows:
                draw(ui, rows)
        self._footer(ui, footer)
        self._dialogs(ui)
        self._controls.finish(ui)

    def _index(self, ui: Ui, rows: Scroll) -> None:
        season = self._draft.season
        widgets.heading(ui, rows, "The books")
        self._entry(ui, rows.row(32, gap=3), CAMPAIGN, season.name, 10)
        for gang in season.state.gangs.values():
            row = rows.row(32, gap=3)
            self._entry(ui, row, gang.id, gang.name, 14, faint=gang.retired)
            ui.box(row.move_to(width=5), gang_cards.gang_colour(gang.colour), radius=2)
            for sheet in list(self._sheets.values()) if gang.id == self._page.standing.gang else ():
                row = rows.row(30, gap=2)
                row = row.move_to(x=row.x + 14, width=row.width - 14)
                if row.colliderect(rows.view):
                    self._entry(ui, row, sheet.id, sheet.name, 38, faint=sheet in self._page.departed)
                    gang_cards.draw_picture(ui, row.move_to(width=30, x=row.x + 3), sheet, sheet.colour)

    def _entry(self, ui: Ui, row: Rect, key: str, name: str, indent: int, *, faint: bool = False) -> None:
        touch = lists.row(ui, f"books.open.{key}", row, chosen=key == self._subject, sound="select")
        colour = theme.MUTED if faint else theme.BRIGHT
        ui.text(name, (row.x + indent, row.centery), "body", colour, anchor="midleft", width=row.width - indent - 6)
        if touch.clicked:
            self._gang = key if key in self._draft.season.state.gangs else self._gang
            self._controls.forget()
            self._open(key)

    def _form(self, ui: Ui, rows: Scroll) -> None:
        season, sheet, standing = self._draft.season, self._sheets.get(self._subject), self._page.standing
        title = sheet.name if sheet else standing.name if self._subject else season.name
        facts = f"{sheet.title} · worth {sheet.value}" if sheet else f"Rating {standing.rating:,}" * bool(self._subject)
        row = rows.row(40, gap=2)
        written = ui.text(facts, row.midright, "label", anchor="midright")
        ui.text(title, row.midleft, "title", anchor="midleft", width=written.x - row.x - 12, size=28)
        if sheet and sheet.stats:
            gang_cards.stat_line(ui, rows.row(44, gap=6), sheet, 20)
        if closed := why_closed(season):
            widgets.note(ui, rows, closed, theme.WARNING)
        self._controls.grid(ui, rows, self._subject, self._fields, 280 if sheet and sheet.chassis else 190)

    def _record(self, ui: Ui, rows: Scroll) -> None:
        lines = self._draft.season.state.corrections
        widgets.heading(ui, rows, "The record")
        if not lines:
            widgets.note(ui, rows, "Nothing has been corrected. Each correction will be a line here.")
        for number, line in enumerate(reversed(lines)):
            row, pending = (
                rows.row(ui.paragraph_size(line.text, rows.width - 20)[1] + 30, gap=4),
                number < self._draft.pending,
            )
            if row.colliderect(rows.view):
                ui.box(row, theme.RAISED, theme.ACCENT if pending else None)
                when = "Not saved yet" if pending else f"After battle {line.battle}" if line.battle else "At the start"
                ui.text(when, (row.x + 10, row.y + 13), "label", theme.ACCENT if pending else None, anchor="midleft")
                ui.paragraph(line.text, (row.x + 10, row.y + 23), rows.width - 20)

    def _footer(self, ui: Ui, row: Rect) -> None:
        draft, season = self._draft, self._campaign_play.season
        if panels.back(ui, "books.back", row.move_to(width=130)):
            self._leaving = bool(draft.pending)
            if not self._leaving:
                self._window.pop()
        if ui.button("books.rule", row.move_to(width=44, x=row.x + 142), icon="book", tooltip="Read the rule"):
            self._window.later(lambda: self._window.open_rulebook(RULE))
        unsaved = "Save or undo the corrections first." * bool(draft.pending)
        button = row.move_to(width=190, x=row.x + 198)
        if ui.button(
            "books.latecomer", button, "Add a latecomer", icon="plus", barred=why_no_latecomer(season) or unsaved
        ):
            self._latecomer = LatecomerDialog(season.rules.id)
        first = "No battle has been begun." * (not (self._files and season.state.turn))
        if ui.button(
            "books.go-back", button.move(202, 0), "Go back a battle", icon="skip-back", barred=first or unsaved
        ):
            assert self._files
            self._going_back = BackupChooser(self._files.earlier(), _GOING_BACK, partial(undone_by_going_back, season))
        main, none = row.move_to(width=260, right=row.right), "Nothing has been changed." * (not draft.pending)
        if ui.button(
            "books.undo", main.move_to(width=150, right=main.x - 12), "Undo", icon="undo", hotkey="Ctrl+Z", barred=none
        ):
            draft.undo()
            self._controls.forget()
            self._open(self._subject)
        barred = self._controls.mistyped or none
        if ui.button("books.save", main, "Save the corrections", icon="check", primary=True, barred=barred):
            self._save()

    def _save(self) -> None:
        self._campaign_play.adopt(self._draft.season)
        self._window.pop()

    def closing(self) -> None:
        """What was typed is not lost with the window."""
        if self._draft.pending:
            self._campaign_play.adopt(self._draft.season)

    def _dialogs(self, ui: Ui) -> None:
        if self._leaving:
            words = "The corrections that you have just made are not yet in the campaign."
            if answer := ui.dialog("books.leaving", "Save the corrections?", words, ("Save", "Throw away", "Stay")):
                self._leaving = False
                if answer == "Save":
                    self._save()
                elif answer == "Throw away":
                    self._window.pop()
        elif dialog := self._latecomer:
            if dialog.frame(ui):
                joins = partial(self._campaign_play.admit, dialog.roster, dialog.run_by, dialog.player)
                if self._window.attempt("Gang not added", joins):
                    self._window.pop()
            elif dialog.closed:
                self._latecomer = None
        elif chooser := self._going_back:
            backup, files = chooser.frame(ui), self._files
            if backup or chooser.closed:
                self._going_back = None
            if (
                backup
                and files
                and self._window.attempt("Backup not loaded", lambda: self._campaign_play.adopt(files.rewound(backup)))
            ):
                self._window.pop()
