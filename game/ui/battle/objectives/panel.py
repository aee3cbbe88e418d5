"""Each side's objectives, above the log. Before the battle it opens out into the briefing."""

from pygame import Rect

from game.core.views import Briefing, Goal
from game.ui.art.figures import emblem
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import goal_rows

_HEAD, _SIDE, _MARGIN, _GUTTER = 30, 22, 10, 12
_SHARES = (0.45, 0.8)  # the most of the column that it takes, shut and open
_LEAST_LOG = 110


class ObjectivesPanel:
    """After `draw`, `pointed_at` and `clicked` are what the player did to a goal."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._chosen: tuple[bool, bool] | None = None  # whether he wanted it open, and whether that was before play
        self._measured: tuple[object, int] = (None, 0)
        self.pointed_at: Goal | None = None
        self.clicked: Goal | None = None

    @property
    def _before_play(self) -> bool:
        turn = self._session.playback.state.turn
        return not turn or (turn == 1 and not self._session.game.has_history)

    @property
    def is_open(self) -> bool:
        before = self._before_play
        return self._chosen[0] if self._chosen and self._chosen[1] == before else before

    def draw(self, ui: Ui, column: Rect) -> Rect:
        """Returns what it leaves of the column."""
        playback, opened = self._session.playback, self.is_open
        briefing, self.pointed_at, self.clicked = playback.briefing, None, None
        most = min(round(column.height * _SHARES[opened]), column.height - _LEAST_LOG)
        if not (briefing.goals or briefing.time_left) or most < _HEAD + _SIDE:
            return column
        look = (briefing, opened, column.width, ui.scale, playback.state.sides, tuple(playback.paints.items()))
        if look != self._measured[0]:
            self._measured = look, _height(ui, briefing, column.width - _MARGIN - _GUTTER, opened)
        rect = column.move_to(height=min(self._measured[1], most))
        ui.still("objectives", rect, look, lambda: self._draw(ui, rect, briefing, opened))
        return column.move_to(height=column.height - rect.height, bottom=column.bottom)

    def _draw(self, ui: Ui, rect: Rect, briefing: Briefing, opened: bool) -> None:
        ui.panel(rect, theme.mix(theme.PANEL, theme.RAISED, 0.55), None, radius=0)
        ui.box((rect.x, rect.bottom - 1, rect.width, 1), theme.ACCENT if opened else theme.LINE, radius=0)
        head = rect.move_to(height=_HEAD)
        tip = "Show less" if opened else "What each is worth, and how the battle ends"
        touch = ui.hotspot("objectives.head", head, tooltip=tip)
        ui.text("Briefing" if opened else "Objectives", (head.x + _MARGIN, head.centery), "heading", anchor="midleft")
        last = briefing.last_turn == self._session.playback.state.turn
        ink = theme.WARNING if last else theme.TEXT
        ui.text(briefing.time_left, (head.right - 30, head.centery), "label", ink, anchor="midright")
        arrow = (head.right - 24, head.centery - 7, 14, 14)
        ui.icon("minus" if opened else "plus", arrow, theme.BRIGHT if touch.hovered else theme.MUTED)
        if touch.clicked:
            self._chosen = (not opened, self._before_play)
        view = Rect(rect.x + _MARGIN, head.bottom, rect.width - _MARGIN, rect.height - _HEAD - 2)
        with ui.scroll("objectives.list", view) as rows:
            for side, goals in briefing.by_side.items():
                self._draw_side(ui, rows.row(_SIDE), side, briefing)
                for goal in goals:
                    self._draw_goal(ui, rows, goal, _note(goal, opened))
            if opened:
                ui.text("How it ends", rows.row(_SIDE + 4).move(0, 3).midleft, "label", theme.ACCENT, anchor="midleft")
                for line in briefing.endings:
                    rows.y += ui.paragraph(line, (rows.x, rows.y), rows.width, "small", theme.TEXT) + 3

    def _draw_side(self, ui: Ui, row: Rect, side: str, briefing: Briefing) -> None:
        playback = self._session.playback
        colour, name = side_colour(playback, side), playback.state.side_name(side)
        ui.picture(emblem(side_number(playback, side), ui.px(14)), (row.x + 3, row.centery - 7, 14, 14))
        ui.text(name, (row.x + 24, row.centery), "label", colour, anchor="midleft", width=row.width - 76, size=15)
        if side in briefing.scores:
            points = f"{briefing.scores[side]} pt{'s' * (briefing.scores[side] != 1)}"
            ui.text(points, (row.right - 2, row.centery), "number", colour, anchor="midright", width=48, size=17)

    def _draw_goal(self, ui: Ui, rows: Scroll, goal: Goal, note: str) -> None:
        row = rows.row(goal_rows.height_of(ui, goal, rows.width, note))
        touch = ui.hotspot(f"objective.{goal.id}", row, tooltip=goal_rows.tooltip_of(goal))
        if touch.hovered:
            ui.box(row, theme.HOVER, radius=3)
            self.pointed_at = goal
        if touch.clicked:
            self.clicked = goal
        goal_rows.draw_goal(ui, row, goal, side_colour(self._session.playback, goal.side), note)


def _note(goal: Goal, opened: bool) -> str:
    return " · ".join(filter(None, (goal.worth * opened, goal.now)))


def _height(ui: Ui, briefing: Briefing, width: int, opened: bool) -> int:
    goals = sum(goal_rows.height_of(ui, goal, width, _note(goal, opened)) for goal in briefing.goals)
    endings = _SIDE + 4 + sum(ui.paragraph_size(line, width, "small")[1] + 3 for line in briefing.endings)
    body = _SIDE * len(briefing.by_side) + goals + endings * opened
    return _HEAD + body + 8 * bool(body)
