"""The page between two acts of the story, and its ending."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.play.acts.interlude import Line, interlude
from game.play.setup import new_seed
from game.scenarios.match import Match
from game.scenarios.plot.acts import ACTS, CULT, TITLE, act_number
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, panels
from game.ui.saves.save import SaveScreen
from game.ui.window import Screen, Window

_TALE = 470
_POSTER = 220
_ROW = 48


class InterludeScreen(Screen):
    def __init__(self, window: Window, match: Match) -> None:
        state = match.game.state
        self._window, self._page = window, interlude(match, new_seed())
        if self._page.next:
            self._page.next.demo = match.demo
        self._map = (self._page.next or match).scenario.map
        self._models = {model.id: model for model in match.scenario.models(state)}
        self._side = [side.id for side in state.sides].index(CULT)

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self._map)
        body, footer = panels.above_footer(panels.page(ui, 1216, 700))
        self._tale(ui, body.move_to(width=_TALE))
        self._carried(ui, body.move_to(width=body.width - _TALE - theme.PAD, right=body.right))
        self._buttons(ui, footer)

    def _tale(self, ui: Ui, rect: Rect) -> None:
        page = self._page
        ui.panel(rect, panels.GLASS)
        ui.picture(backdrops.poster(self._map), rect.move_to(height=_POSTER).inflate(-2, -2), cover=True, radius=7)
        x, y, width = rect.x + 24, rect.y + _POSTER + 26, rect.width - 48
        where = f"Act {act_number(page.next.game.state)} of {len(ACTS)}" if page.next else "The end"
        ui.text(f"{TITLE} · {where}", (x, y), "heading", anchor="midleft")
        ui.text(page.title, (x, y + 38), "title", anchor="midleft", width=width, size=38)
        y += 70 + ui.paragraph(page.text, (x, y + 70), width, "body", theme.BRIGHT) + 12
        if page.next:
            ui.paragraph(page.next.scenario.goal, (x, y), width, "body", theme.ACCENT)
        y = rect.bottom - 16 - 24 * len(page.told)
        panels.rule_line(ui, x, y - 10, width)
        for number, line in enumerate(page.told):
            ui.text(line, (x, y + 12 + 24 * number), anchor="midleft", width=width)

    def _carried(self, ui: Ui, rect: Rect) -> None:
        page = self._page
        panels.side_panel(ui, rect, self._side)
        title = "What carries over" if page.next else "What is left"
        ui.text(title, (rect.x + 62, rect.y + 31), "title", anchor="midleft", size=26)
        with ui.scroll("interlude.carried", (rect.x + 16, rect.y + 66, rect.width - 24, rect.height - 76)) as rows:
            self._section(ui, rows, page.prizes_are, page.prizes, 1 + all(len(p.detail) < 40 for p in page.prizes))
            self._section(ui, rows, "Survivors", page.survivors, 2)
            if page.lost:
                ui.text(f"Lost: {len(page.lost)}", rows.row(38).midleft, "heading", theme.BAD, anchor="midleft")
                rows.y += ui.paragraph(", ".join(page.lost), (rows.x, rows.y), rows.width - 12, "body", theme.MUTED)

    def _section(self, ui: Ui, rows: Scroll, heading: str, lines: Sequence[Line], columns: int) -> None:
        ui.text(f"{heading}: {len(lines) or 'none'}", rows.row(38).midleft, "heading", anchor="midleft")
        width = (rows.width - 8) // columns - 4
        room = width - _ROW - 16
        for start in range(0, len(lines), columns):
            beside = lines[start : start + columns]
            tallest = max(ui.paragraph_size(line.detail, room, "small")[1] for line in beside)
            row = rows.row(max(_ROW, tallest + 29), gap=4)
            for place, line in enumerate(beside):
                cell = row.move_to(width=width).move((width + 4) * place, 0)
                ui.box(cell, theme.faded(theme.RAISED, 0.7))
                picture = Rect(cell.x + 2, cell.centery - _ROW // 2, _ROW, _ROW)
                if model := self._models.get(line.unit):
                    panels.draw_portrait(ui, picture, replace(model, pose="standing"), self._side)
                else:
                    ui.icon("tank", picture.inflate(-18, -18), theme.MUTED)
                ui.text(line.name, (picture.right + 8, cell.y + 14), "body", theme.BRIGHT, anchor="midleft", width=room)
                ui.paragraph(line.detail, (picture.right + 8, cell.y + 25), room, "small")

    def _buttons(self, ui: Ui, row: Rect) -> None:
        window, following, last = self._window, self._page.next, row.move_to(width=280, right=row.right)
        if panels.back(ui, "interlude.back", row.move_to(width=130)):
            window.pop()
        elif ui.button("interlude.rules", row.move_to(width=130, x=row.x + 142), "Rules", icon="book"):
            window.later(partial(window.open_rulebook, "acts.story"))
        elif following is None:
            if ui.button("interlude.title", last, "Title", icon="menu", hotkey="Enter", primary=True):
                del window.screens[1:]
        elif ui.button("interlude.save", last.move_to(width=190, right=last.x - 12), "Save for later", icon="save"):
            window.push_later(partial(SaveScreen, window, following))
        elif ui.button("interlude.begin", last, "Begin the act", icon="play", hotkey="Enter", primary=True):
            window.open_battle(following)
