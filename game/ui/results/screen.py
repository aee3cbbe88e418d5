"""Who won, how each unit fared, and what to play next."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import Rect

from game.core.views import Model, Report
from game.play.acts.interlude import is_an_act, leads_on
from game.play.setup import new_seed
from game.scenarios.match import Match
from game.scenarios.plot.acts import ACTS, act_number
from game.storage.rosters.tank_rosters import save_tanks
from game.ui.art.figures import emblem
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, goal_rows, lists, panels
from game.ui.results.interlude import InterludeScreen
from game.ui.results.review import ReviewScreen
from game.ui.window import Screen, Window

_HEADLINE = 124
_FOOTER = 48
_TABLE_HEAD = 96
_ROW_HEIGHTS = (34, 52)  # the least and the most
_RANKING = 380
_GOAL_ROW, _MOST_GOALS = 24, 4  # more of them scroll
_NAME_SHARE = 0.38
_DEAF_SECONDS = 1.5  # an Enter that was meant for the battle must not begin a rematch


class ResultsScreen(Screen):
    def __init__(self, window: Window, match: Match) -> None:
        self._window, self._match = window, match
        state = match.game.state
        self._places = {side.id: place for place, side in enumerate(state.sides)}
        order = match.scenario.ending(state).order if len(state.sides) > 2 else tuple(self._places)
        self._reports = sorted(match.scenario.reports(state), key=lambda report: order.index(report.side))
        self._opened = self._reports[0]
        self._models = {model.id: model for model in match.scenario.models(state)}
        self._winner = state.outcome.winner if state.outcome else ""
        self._briefing = match.scenario.briefing(state)
        self._goal_rows = min(_MOST_GOALS, max(map(len, self._briefing.by_side.values()), default=0))
        self._spoils = match.scenario.spoils(state)
        self._spoils_saved = False
        self._onward = ("Next act" if leads_on(match) else "The ending") if is_an_act(match) else ""
        self._in_a_story = bool(self._onward and act_number(state))
        self._age = 0.0

    def frame(self, ui: Ui) -> None:
        self._age += ui.dt
        backdrops.draw(ui, backdrops.with_a_poster(self._match.scenario.map, self._match.scenario.rules))
        rows = max((len(report.rows) for report in self._reports), default=0)
        trimmings = _HEADLINE + _TABLE_HEAD + _FOOTER + theme.PAD + 8 + self._goals_height
        page = panels.page(ui, 1280, trimmings + max(rows, len(self._reports)) * _ROW_HEIGHTS[1])
        row_height = max(_ROW_HEIGHTS[0], (page.height - trimmings) // max(1, rows))
        self._headline(ui, page)
        self._next_act(ui, page)
        body = Rect(page.x, page.y + _HEADLINE, page.width, page.height - _HEADLINE - _FOOTER - theme.PAD)
        half = body.move_to(width=(body.width - theme.PAD) // 2)
        if len(self._reports) > 2:
            self._ranking(ui, body.move_to(width=_RANKING - theme.PAD))
            self._side(ui, body.move_to(width=body.width - _RANKING, right=body.right), self._opened, row_height)
        else:
            for report, panel in zip(self._reports, (half, half.move_to(right=body.right)), strict=False):
                self._side(ui, panel, report, row_height)
        self._buttons(ui, Rect(page.x, page.bottom - _FOOTER, page.width, _FOOTER))

    @property
    def _goals_height(self) -> int:
        return self._goal_rows * _GOAL_ROW + 10 * bool(self._goal_rows)

    def _goals(self, ui: Ui, rect: Rect, side: str) -> None:
        with ui.scroll(f"results.{side}.objectives", rect) as rows:
            for goal in self._briefing.by_side.get(side, ()):
                row = rows.row(_GOAL_ROW)
                goal_rows.draw_outcome(ui, row, goal)
                ui.hotspot(f"results.objective.{goal.id}", row, tooltip=goal_rows.tooltip_of(goal))
        panels.rule_line(ui, rect.x, rect.bottom + 4, rect.width - 12)

    def _headline(self, ui: Ui, page: Rect) -> None:
        state = self._match.game.state
        colour = panels.side_colour(self._places[self._winner]) if self._winner else theme.BRIGHT
        name = state.side_name(self._winner) if self._winner else "A draw"
        room = page.width - 460 * bool(self._onward)
        kicker = self._match.scenario.title + (" · Victory" if self._winner else "")
        ui.text(kicker, page.midtop, "heading", anchor="midtop")
        ui.text(name, (page.centerx, page.y + 52), "title", colour, anchor="center", width=room, size=60)
        how = state.outcome.text if state.outcome else ""
        ui.text(how, (page.centerx, page.y + 98), anchor="center", width=page.width, size=17)
        if ui.text_size(how, size=17)[0] > page.width:
            ui.hotspot("results.how", (page.x, page.y + 86, page.width, 24), tooltip=how)

    def _ranking(self, ui: Ui, column: Rect) -> None:
        """With more than two sides, one report shows at a time."""
        pitch = min(72, (column.height + theme.GAP) // len(self._reports))
        for number, report in enumerate(self._reports):
            row, side = column.move(0, pitch * number).move_to(height=pitch - theme.GAP), self._places[report.side]
            touch = lists.row(ui, f"results.side.{report.side}", row, chosen=report is self._opened)
            ui.text(str(number + 1), (row.x + 24, row.centery), "number", anchor="center")
            ui.picture(emblem(side, ui.px(26)), (row.x + 46, row.centery - 13, 26, 26))
            name, at = self._match.game.state.side_name(report.side), (row.x + 84, row.centery)
            ui.text(name, at, "heading", panels.side_colour(side), anchor="midleft", width=row.width - 96, size=22)
            self._opened = report if touch.clicked else self._opened

    def _side(self, ui: Ui, rect: Rect, report: Report, row_height: int) -> None:
        side = self._places[report.side]
        panels.side_panel(ui, rect, side)
        name = self._match.game.state.side_name(report.side)
        ui.text(name, (rect.x + 62, rect.y + 31), "title", anchor="midleft", width=rect.width - 190, size=26)
        if report.side == self._winner:
            label = ui.text("Winner", (rect.right - 20, rect.y + 31), "heading", anchor="midright")
            ui.icon("trophy", (label.x - 32, rect.y + 18, 26, 26), theme.ACCENT)
        if height := self._goals_height:
            self._goals(ui, Rect(rect.x + 18, rect.y + 66, rect.width - 24, height - 10), report.side)
            rect = rect.move_to(height=rect.height - height, bottom=rect.bottom)
        view = Rect(rect.x + 12, rect.y + _TABLE_HEAD, rect.width - 16, rect.height - _TABLE_HEAD - 8)
        with_bar = Rect(view.x, rect.y + 66, view.width - 12, 28)
        for cell, column in zip(_cells(with_bar, len(report.columns)), report.columns, strict=True):
            ui.text(column, cell.center, "label", anchor="center", width=cell.width)
        with ui.scroll(f"results.{report.side}", view) as rows:
            for number, row in enumerate(report.rows):
                line = rows.row(row_height)
                if number % 2 == 0:
                    ui.box(line, theme.faded(theme.RAISED, 0.7))
                _unit_row(ui, line, row, self._models, side)

    def _buttons(self, ui: Ui, row: Rect) -> None:
        window, match, button = self._window, self._match, row.move_to(width=150)
        if ui.button("results.title", button.move_to(width=104), "Editor" if window.home else "Title", icon="menu"):
            del window.screens[window.home + 1 :]
        elif panels.back(ui, "results.table", button.move(112, 0), "See the table"):
            window.pop()
        elif ui.button("results.replay", button.move(270, 0).move_to(width=116), "Replay", icon="replay"):
            window.open_replay(match)
        elif ui.button("results.review", button.move(394, 0).move_to(width=170), "What decided it", icon="help"):
            window.push(ReviewScreen(window, match))
        barred = "They are saved." if self._spoils_saved else ""
        if self._spoils and ui.button(
            "results.spoils",
            button.move(572, 0).move_to(width=210),
            "Save the tanks" if match.scenario.id == ACTS[-1] else "Save the stolen tanks",
            icon="tank",
            barred=barred,
            colour=theme.GOOD,
        ):
            window.attempt("The tanks were not saved", self._save_spoils)
        rematch = row.move_to(width=220, right=row.right)
        if ui.button("results.swap", button.move_to(right=rematch.x - 8), "Swap sides", icon="swap"):
            self._window.open_battle(match.swapped(new_seed()))
        if self._goes(ui, "results.rematch", rematch, "Rematch", "restart", not self._in_a_story):
            self._window.open_battle(match.again(new_seed()))

    def _next_act(self, ui: Ui, page: Rect) -> None:
        button = Rect(page.right - 220, page.y + 26, 220, _FOOTER)
        if self._onward and self._goes(ui, "results.next-act", button, self._onward, "play", self._in_a_story):
            self._window.push_later(partial(InterludeScreen, self._window, self._match))

    def _goes(self, ui: Ui, id: str, rect: Rect, label: str, icon: str, usual: bool) -> bool:
        """Enter takes the usual way on."""
        clicked = ui.button(id, rect, label, icon=icon, key_hint="Enter" * usual, primary=usual)
        return clicked or (usual and bool(ui.key(pygame.K_RETURN)) and self._age > _DEAF_SECONDS)

    def _save_spoils(self) -> None:
        path = save_tanks(self._spoils)
        self._spoils_saved = True
        self._window.tell("The tanks are saved", f"Their shells and damage are in the roster {path}.")


def _unit_row(ui: Ui, line: Rect, row: tuple[str, ...], models: Mapping[str, Model], side: int) -> None:
    unit, *texts = row
    model = models.get(unit)
    if model:
        panels.draw_portrait(ui, Rect(line.x + 4, line.y, line.height, line.height), model, side)
    fallen = model is not None and model.pose in ("down", "out")
    name, room = model.name if model else unit, line.width * _NAME_SHARE - line.height - 16
    ui.text(
        name,
        (line.x + line.height + 12, line.centery),
        "body",
        theme.MUTED if fallen else theme.BRIGHT,
        anchor="midleft",
        width=room,
    )
    for place, (cell, text) in enumerate(zip(_cells(line, len(texts)), texts, strict=True)):
        ui.text(
            text, cell.center, "body", theme.BAD if fallen and not place else None, anchor="center", width=cell.width
        )


def _cells(line: Rect, count: int) -> list[Rect]:
    left = line.x + round(line.width * _NAME_SHARE)
    width = (line.right - left) // max(1, count)
    return [Rect(left + place * width, line.y, width, line.height) for place in range(count)]
