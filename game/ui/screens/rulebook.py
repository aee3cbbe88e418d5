"""The rulebook, as an overlay on whatever the window showed when it opened."""

from itertools import groupby

import pygame
from pygame import Rect

from game.rules.rulebook import Entry, rulebook
from game.ui.figures import weapon_picture
from game.ui.kit import Scroll, Ui, theme
from game.ui.screens import chrome
from game.ui.screens.prose import draw_prose
from game.ui.window import Screen, Window

_INDEX_WIDTH = 300
_ROW = 30
_SEARCH = "rules.search"


class RulebookScreen(Screen):
    def __init__(self, window: Window, rule: str = "") -> None:
        self._window = window
        self._backdrop = window.surface.copy()
        self._backdrop.fill((70, 72, 80), special_flags=pygame.BLEND_RGB_MULT)
        self._query = ""
        self._found = list(rulebook().values())
        self._reveal = False
        self._open(rulebook().get(rule, self._found[0]), reveal=True)

    def _open(self, entry: Entry, *, reveal: bool = False) -> None:
        self.entry = entry
        self._chapter = entry.chapter  # the one that is unfolded
        self._reveal = reveal
        self._window.ui.scroll_to("rules.page")

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        # As a modal it gets Esc even from the search field, and hears a click beside the book.
        with ui.modal("rules", dim=False) as clicked_outside:
            book = chrome.page(ui, 1100, 800)
            ui.panel(book)
            index = Rect(book.x + 1, book.y + 1, _INDEX_WIDTH, book.height - 2)
            self._index(ui, index)
            self._page(ui, Rect(index.right + 36, book.y + 24, book.right - index.right - 60, book.height - 44))
            self._keys(ui)
            if chrome.back(ui, "rules.close", Rect(book.right - 128, book.y + 24, 104, 36), "Close") or clicked_outside:
                self._window.pop()

    def _keys(self, ui: Ui) -> None:
        if ui.key(pygame.K_f, ctrl=True):
            ui.focus(_SEARCH)
        if (step := chrome.arrow_step(ui)) and self._found:
            place = self._found.index(self.entry) + step if self.entry in self._found else 0
            self._open(self._found[place % len(self._found)], reveal=True)

    def _index(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.WELL, radius=7)
        ui.box((rect.x + 20, rect.y - 1, 56, 3), theme.ACCENT, radius=0)
        ui.icon("book", (rect.x + 20, rect.y + 26, 28, 28), theme.ACCENT)
        ui.text("Rules", (rect.x + 58, rect.y + 40), "title", anchor="midleft")
        field = (rect.x + 20, rect.y + 72, rect.width - 40, 36)
        self._search(ui.text_field(_SEARCH, field, self._query, placeholder="Search (Ctrl+F)"))
        with ui.scroll("rules.index", (rect.x + 12, rect.y + 120, rect.width - 20, rect.height - 132)) as rows:
            if not self._found:
                ui.text("No rule has those words.", (rows.x + 8, rows.y + 8), "body", theme.MUTED)
            top, reveal, self._reveal = rows.y, self._reveal, False
            for chapter, entries in groupby(self._found, lambda entry: entry.chapter):
                if not self._chapter_row(ui, rows.row(_ROW + 2), chapter):
                    continue
                for entry in entries:
                    row = rows.row(_ROW)
                    if reveal and entry is self.entry:
                        chrome.reveal_row(ui, "rules.index", row.y - top, rows.view.height)
                    self._entry_row(ui, row, entry)

    def _search(self, query: str) -> None:
        if query == self._query:
            return
        self._query, words = query, query.casefold().split()

        def has_words(text: str) -> bool:
            return all(word in text.casefold() for word in words)

        self._found = [e for e in rulebook().values() if has_words(f"{e.id} {e.title} {e.text} {e.ruling}")]
        best = next((entry for entry in self._found if has_words(entry.title)), next(iter(self._found), self.entry))
        self._open(best if words else self.entry, reveal=True)

    def _chapter_row(self, ui: Ui, row: Rect, chapter: str) -> bool:
        """Returns whether the chapter is unfolded."""
        unfolded = bool(self._query.strip()) or chapter == self._chapter
        touch = ui.hotspot(f"rules.chapter.{chapter}", row)
        if touch.hovered:
            ui.box(row, theme.RAISED)
        if touch.clicked:
            self._chapter = "" if unfolded else chapter
            ui.play("click")
        ui.icon("down-arrow" if unfolded else "right", (row.x + 8, row.centery - 6, 12, 12), theme.FAINT)
        colour = theme.ACCENT if unfolded else theme.TEXT
        ui.text(chapter, (row.x + 28, row.centery), "heading", colour, anchor="midleft", width=row.width - 32, size=17)
        return unfolded

    def _entry_row(self, ui: Ui, row: Rect, entry: Entry) -> None:
        touch, chosen = ui.hotspot(f"rules.entry.{entry.id}", row), entry is self.entry
        if chosen or touch.hovered:
            ui.box(row, theme.mix(theme.WELL, theme.ACCENT, 0.2) if chosen else theme.RAISED)
        colour = theme.BRIGHT if chosen else theme.MUTED
        ui.text(entry.title, (row.x + 28, row.centery), "body", colour, anchor="midleft", width=row.width - 32)
        if touch.clicked:
            self._open(entry)
            ui.play("select")

    def _page(self, ui: Ui, rect: Rect) -> None:
        entry = self.entry
        ui.text(entry.chapter, rect.topleft, "label", theme.ACCENT)
        title = ui.text(entry.title, (rect.x, rect.y + 18), "title", width=rect.width - 130, size=36)
        if entry.cost is not None:
            ui.text(f"{entry.cost} credits", (title.right + 16, title.centery + 4), "heading", anchor="midleft")
        chrome.rule_line(ui, rect.x, rect.y + 72, rect.width)
        with ui.scroll("rules.page", (rect.x, rect.y + 88, rect.width, rect.height - 88)) as body:
            if entry.weapon:
                plate = body.row(132, gap=18).move_to(width=body.width - 8)
                ui.box(plate, theme.WELL)
                frame = Rect(0, 0, 260, 96).move_to(center=plate.center)
                ui.picture(weapon_picture(entry.weapon, ui.px(frame).size), frame)
            body.y += draw_prose(ui, entry.text, body.x, body.y, body.width - 8)
            if entry.ruling:
                _ruling(ui, body, entry.ruling)


def _ruling(ui: Ui, body: Scroll, ruling: str) -> None:
    top = body.y + 24
    ui.text("Our ruling", (body.x + 18, top), "heading", theme.SELECTED)
    height = 32 + draw_prose(ui, ruling, body.x + 18, top + 30, body.width - 26)
    ui.box((body.x, top, 3, height), theme.SELECTED, radius=0)
    body.y = top + height
