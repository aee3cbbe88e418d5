"""The rulebook, as an overlay on whatever the window showed when it opened."""

from functools import partial

import pygame
from pygame import Rect

from game.rules.rulebook import Entry, chapters, rulebook
from game.teaching.rule_search import LONGEST_QUERY, Search, read_the_book
from game.teaching.rulebook_html import rulebook_html
from game.teaching.show_me.script import shows
from game.ui.battle.spare_time import Job, SpareTime, Urgency
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists, panels
from game.ui.menus.prose import draw_entry, mark_words
from game.ui.menus.web_pages import open_page
from game.ui.rulebook.diagram_view import draw_diagrams
from game.ui.rulebook.show_me.screen import ShowMeScreen
from game.ui.window import Screen, Window

_INDEX_WIDTH = 320
_ROW = 30
_MATCH = 62  # the height of a search's result
_EXCERPT = 40  # letters
_IN_SIGHT = 70  # a paragraph that starts any nearer the page's foot may have its match below it
_SEARCH = "rules.search"


class RulebookScreen(Screen):
    def __init__(self, window: Window, rule: str = "") -> None:
        self._window = window
        self._backdrop = window.surface.copy()
        self._backdrop.fill((70, 72, 80), special_flags=pygame.BLEND_RGB_MULT)
        self._query, self._search = "", Search("")
        self._opened_at = rule
        self._spare_time, self._reading = SpareTime(), Job[None](read_the_book())
        self._trail: list[Entry] = []  # the entries that Back returns through
        self._open(rulebook().get(rule, self._search.found[0]), reveal=True)

    def _open(self, entry: Entry, *, reveal: bool = False) -> None:
        self.entry = entry
        self._chapter = entry.chapter  # the one that is unfolded
        self._reveal = reveal
        self._seeks_a_match = not self._search.title_marks(entry.title)  # or the whole page is the answer
        self._window.ui.scroll_to("rules.page")

    def _go_to(self, entry: Entry, *, reveal: bool = False) -> None:
        if entry is not self.entry:
            self._trail.append(self.entry)
        self._open(entry, reveal=reveal)

    def _show(self, entry: Entry) -> None:
        self._window.push(ShowMeScreen(self._window, shows()[entry.id]))

    def frame(self, ui: Ui) -> None:
        self._spare_time.begin()
        ui.picture(self._backdrop, ui.area, cover=True)
        # As a modal it gets Esc even from the search field, and hears a click beside the book.
        with ui.modal("rules", dim=False) as clicked_outside:
            book = panels.page(ui, 1140, 800)
            ui.panel(book)
            index = Rect(book.x + 1, book.y + 1, _INDEX_WIDTH, book.height - 2)
            self._index(ui, index)
            self._page(ui, Rect(index.right + 36, book.y + 24, book.right - index.right - 60, book.height - 44))
            self._keys(ui)
            if panels.back(ui, "rules.close", Rect(book.right - 128, book.y + 18, 104, 32), "Close") or clicked_outside:
                self._window.pop()
        if not self._reading.done:
            self._spare_time.want(self._reading, Urgency.BACKGROUND)
            self._spare_time.spend(busy=False)
            ui.stir()

    def _keys(self, ui: Ui) -> None:
        if ui.key(pygame.K_f, ctrl=True):
            ui.focus(_SEARCH)
        if (step := lists.arrow_step(ui)) and (found := self._search.found):
            place = found.index(self.entry) + step if self.entry in found else 0
            self._open(found[place % len(found)], reveal=True)

    def _index(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.WELL, radius=7)
        ui.box((rect.x + 20, rect.y - 1, 56, 3), theme.ACCENT, radius=0)
        ui.icon("book", (rect.x + 20, rect.y + 26, 28, 28), theme.ACCENT)
        ui.text("Rules", (rect.x + 58, rect.y + 40), "title", anchor="midleft")
        tip = "Write the whole rulebook as one web page, to read or print."
        if ui.button("rules.export", (rect.right - 124, rect.y + 24, 104, 32), "Export", icon="print", tooltip=tip):
            open_page(self._window, "rulebook", "rulebook", rulebook_html())
        field = (rect.x + 20, rect.y + 72, rect.width - 40, 36)
        self._look_for(ui.text_field(_SEARCH, field, self._query, placeholder="Search (Ctrl+F)", limit=LONGEST_QUERY))
        with ui.scroll("rules.index", (rect.x + 12, rect.y + 120, rect.width - 20, rect.height - 132)) as rows:
            reveal, self._reveal = self._reveal, False
            chosen = self._matches(ui, rows) if self._search else self._contents(ui, rows)
            if reveal and chosen is not None:
                lists.reveal_row(ui, "rules.index", chosen - rows.top, rows.view.height)

    def _look_for(self, query: str) -> None:
        if query == self._query:
            return
        began, self._query, self._search = not self._search, query, Search(query, self._opened_at)
        best = self._search.found[0] if self._search and self._search.found else self.entry
        if began:
            self._go_to(best, reveal=True)
        else:
            self._open(best, reveal=True)

    def _contents(self, ui: Ui, rows: Scroll) -> int | None:
        """Returns the top of the open entry's row, if it has one."""
        chosen = None
        for chapter, entries in chapters().items():
            for entry in entries if self._chapter_row(ui, rows.row(_ROW + 2), chapter) else ():
                chosen = rows.y if entry is self.entry else chosen
                self._entry_row(ui, rows.row(_ROW), entry, 28)
        return chosen

    def _matches(self, ui: Ui, rows: Scroll) -> int | None:
        """The best first, each with its chapter and a few of its words. Returns the same as `_contents`."""
        found, heading = self._search.found, rows.row(24)
        count = {0: "No rule has those words.", 1: "1 rule"}.get(len(found), f"{len(found)} rules, the best first")
        ui.text(count, (heading.x + 8, heading.y), "small")
        top = rows.y
        for _, entry, row in rows.in_view(found, _MATCH, 0):
            self._entry_row(ui, row, entry, 8)
            ui.text(entry.chapter, (row.x + 8, row.y + 32), "label", theme.FAINT, anchor="midleft", size=13)
            excerpt, at = self._search.excerpt(entry.id, _EXCERPT), (row.x + 8, row.y + 48)
            with ui.clip(row):
                mark_words(ui, excerpt, self._search.marks, at, "small")
                ui.text(excerpt, at, "small", theme.TEXT, anchor="midleft")
        return top + _MATCH * found.index(self.entry) if self.entry in found else None

    def _chapter_row(self, ui: Ui, row: Rect, chapter: str) -> bool:
        """Returns whether the chapter is unfolded."""
        unfolded = chapter == self._chapter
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

    def _entry_row(self, ui: Ui, row: Rect, entry: Entry, indent: int) -> None:
        touch, chosen = ui.hotspot(f"rules.entry.{entry.id}", row), entry is self.entry
        if chosen or touch.hovered:
            ui.box(row, theme.mix(theme.WELL, theme.ACCENT, 0.2) if chosen else theme.RAISED)
        colour, at = theme.BRIGHT if chosen or self._search else theme.MUTED, (row.x + indent, row.y + _ROW // 2)
        mark_words(ui, entry.title, self._search.title_marks, at, "body")
        ui.text(entry.title, at, "body", colour, anchor="midleft", width=row.width - indent - 32)
        if touch.clicked:
            self._go_to(entry)
            ui.play("select")
        if entry.id in shows():
            corner = row.move_to(size=(_ROW, _ROW), right=row.right)
            play = ui.hotspot(f"rules.show.{entry.id}", corner, tooltip="Show me")
            ui.icon("play", corner.inflate(-16, -16), theme.ACCENT if play.hovered or chosen else theme.FAINT)
            if play.clicked:
                self._go_to(entry)
                self._show(entry)

    def _page(self, ui: Ui, rect: Rect) -> None:
        entry, shown = self.entry, self.entry.id in shows()
        self._back(ui, Rect(rect.right - 216, rect.y - 6, 104, 32))
        ui.text(entry.chapter, rect.topleft, "label", theme.ACCENT)
        room, at = rect.width - 226 * shown - 120 * (entry.cost is not None), (rect.x, rect.y + 52)
        size = min(36, 36 * room // (ui.text_size(entry.title, "title", size=36)[0] + 8))
        mark_words(ui, entry.title, self._search.title_marks, at, "title", size)
        title = ui.text(entry.title, at, "title", anchor="midleft", size=size)
        if entry.cost is not None:
            ui.text(f"{entry.cost} credits", (title.right + 16, title.centery + 4), "heading", anchor="midleft")
        if shown:
            button = Rect(rect.right - 216, rect.y + 34, 216, 40)
            if ui.button("rules.show", button, "Show me", icon="play", hotkey="Enter", primary=True):
                self._show(entry)
        panels.rule_line(ui, rect.x, rect.y + 84, rect.width)
        marked: list[int] = []
        with ui.scroll("rules.page", (rect.x, rect.y + 100, rect.width, rect.height - 100)) as body:
            rule = draw_entry(ui, body, entry, self._search.marks, partial(draw_diagrams, ui, body, entry.id), marked)
        if self._seeks_a_match and marked and marked[0] > body.view.bottom - _IN_SIGHT:
            ui.scroll_to("rules.page", min(marked[0] - body.view.height // 3, body.y - body.view.height) - body.top)
            ui.stir()
        self._seeks_a_match = False
        if rule:
            self._go_to(rulebook()[rule], reveal=True)

    def _back(self, ui: Ui, rect: Rect) -> None:
        tip = f"To {self._trail[-1].title} (Alt+Left)" if self._trail else ""
        barred = "" if self._trail else "This is the first entry that you opened."
        clicked = ui.button("rules.back", rect, "Back", icon="left", tooltip=tip, barred=barred)
        if (clicked or ui.key(pygame.K_LEFT, alt=True) or ui.inputs.release == pygame.BUTTON_X1) and self._trail:
            self._open(self._trail.pop(), reveal=True)
