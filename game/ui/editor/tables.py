"""Choosing a table to edit: one of the game's, a new one, a bare one or a Tiled map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.folders import MAPS, ROOT
from game.play.editor import starting, stock
from game.play.editor.wording import plain
from game.play.new_tables import NewTable
from game.table.new import THEMES
from game.table.plan import Plan
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, lists, panels
from game.ui.menus.file_chooser import FileChooser
from game.ui.setup.new_table import NewTableScreen
from game.ui.window import Screen, Window

Use = Callable[[Plan, Path | NewTable | None], object]
_COLUMNS = 4
_SIZES = ((24, 24), (36, 36), (48, 36), (48, 48), (60, 48), (72, 48), (96, 48))


class TableCards:
    """`use` is called after the frame, with this screen on top again."""

    def __init__(self, window: Window, use: Use) -> None:
        self._window, self._use = window, use
        self._maps = starting.own_maps()

    def draw(self, ui: Ui, rect: Rect, rules: str) -> None:
        window, theme_id = self._window, "underhive" if rules == stock.CLASSIC else "wastes"
        lines = -(-(len(self._maps) + 3) // _COLUMNS)
        width, height = (rect.width + 10) // _COLUMNS, (rect.height + 10) // lines
        cards = (
            Rect(rect.x + place % _COLUMNS * width, rect.y + place // _COLUMNS * height, width - 10, height - 10)
            for place in range(lines * _COLUMNS)
        )
        if _card(ui, "new", next(cards), "New random table", "dice"):
            first = NewTable(theme_id, THEMES[theme_id].usual)
            window.push_later(partial(NewTableScreen, window, first, self._take))
        card = next(cards)
        is_bare, size = _card(ui, "bare", card, "Bare table", "plan"), THEMES[theme_id].usual
        sizes = {each: f'{each[0]}" × {each[1]}"' for each in _SIZES}
        picked = ui.dropdown("tables.size", (card.right - 108, card.bottom - 33, 104, 29), sizes, size)
        if is_bare or picked != size:
            window.later(partial(self._use, starting.bare_plan(theme_id, picked), None))
        for path, card in zip(self._maps, cards, strict=False):
            if _card(ui, path.stem, card, plain(path.stem).title(), poster=str(path.relative_to(ROOT))):
                self._take(path)
        if _card(ui, "file", next(cards), "A Tiled map…", "folder"):
            window.push_later(partial(FileChooser, window, "Choose a map", ".tmx", MAPS, self._take))

    def _take(self, source: Path | NewTable) -> bool:
        def read() -> None:
            self._window.later(partial(self._use, starting.plan_from(source), source))

        return self._window.attempt("Map not loaded", read)


def _card(ui: Ui, id: str, card: Rect, name: str, icon: str = "", poster: str = "") -> bool:
    touch = lists.row(ui, f"tables.{id}", card, sound="click")
    picture = Rect(card.x + 4, card.y + 4, card.width - 8, card.height - 41)
    if poster:
        ui.picture(backdrops.poster(poster), picture, cover=True, radius=3)
    else:
        ui.box(picture, theme.WELL, radius=3)
        ui.icon(icon, Rect(0, 0, 52, 52).move_to(center=picture.center), theme.ACCENT)
    ui.text(name, (card.x + 10, card.bottom - 18), "heading", theme.BRIGHT, anchor="midleft", width=card.width - 20)
    if touch.hovered:
        ui.box(card, None, theme.ACCENT, thickness=2)
    return touch.clicked


class AnotherTableScreen(Screen):
    def __init__(self, window: Window, rules: str, use: Use) -> None:
        def chosen(plan: Plan, source: Path | NewTable | None) -> None:
            window.pop()
            use(plan, source)

        self._window, self._rules, self._cards = window, rules, TableCards(window, chosen)
        self._backdrop = backdrops.blurred(window.surface)

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        room = panels.card(ui, panels.page(ui, 1060, 700), "Another table", "Undo brings this one back")
        body, footer = panels.above_footer(room)
        self._cards.draw(ui, body, self._rules)
        if panels.back(ui, "tables.back", footer.move_to(width=130)):
            self._window.pop()
