"""After a battle: the moments that mattered most, and whether luck or position decided."""

from pygame import Rect

from game.bots import evaluation
from game.scenarios.match import Match
from game.teaching.coach.actions import RatedAction
from game.teaching.coach.luck import RunOfLuck
from game.teaching.coach.review import MOMENTS, Review, review
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import backdrops, goal_rows, panels
from game.ui.results.swing_chart import draw_number, draw_swing_chart
from game.ui.window import Screen, Window

_VERDICTS = {
    "luck": ("Luck decided", "Most of the winning came from dice that fell better than the odds."),
    "both": ("Luck and position", "The winners set up the better chances, and the dice helped them too."),
    "position": ("Position decided", "With average dice, the same moves would have won most of this."),
    "despite the dice": ("Position beat the dice", "The dice favoured the losers, and it was not enough."),
}
_DRAW = ("Nothing decided it", "The battle was drawn. These figures are for the first side.")
_METHOD = (
    "Chances are the veteran bot's estimate after each action. Luck is the tests that passed beyond the odds, and"
    " the injuries that were worse than usual, each at what it was worth in this battle. Position is the rest."
)
_SIDEBAR = 350
_CHART = 176
_MOST_RUNS = 5
_RUN_ROW, _GOAL_ROW, _MOST_GOALS = 58, 22, 6
_LONGEST_ODDS = 1e-6


class ReviewScreen(Screen):
    def __init__(self, window: Window, match: Match, paints: dict[str, int] | None = None) -> None:
        self._paints = paints or {side.id: place for place, side in enumerate(match.game.state.sides)}
        self._window, self._match = window, match
        self.review = review(match, evaluation.chance)
        self._moments = self.review.moments
        self._briefing = match.scenario.briefing(match.game.state)
        self._turn_name = match.scenario.banner(match.game.state).turn_name

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self._match.scenario.map)
        outcome = self._match.game.state.outcome
        room = panels.card(ui, panels.page(ui, 1216, 680), "What decided it", outcome.text if outcome else "")
        body, footer = panels.above_footer(room)
        self._draw(ui, body, footer, self.review)
        if panels.back(ui, "review.back", footer.move_to(width=130)):
            self._window.pop()

    def _name(self, side: str) -> str:
        return str(self._match.game.state.side_name(side))

    def _colour(self, side: str) -> Colour:
        return panels.side_colour(self._paints[side])

    def _draw(self, ui: Ui, body: Rect, footer: Rect, found: Review) -> None:
        left = body.move_to(width=body.width - _SIDEBAR - 28)
        ui.text(f"Chance of victory: {self._name(found.side)}", left.topleft, "heading", width=left.width)
        chart = Rect(left.x, left.y + 34, left.width, _CHART - 42)
        draw_swing_chart(ui, chart, found.actions, self._moments, self._colour(found.side))
        card = Rect(left.x, left.y + _CHART, left.width, (left.height - _CHART + 4) // MOMENTS - 4)
        for number, moment in enumerate(self._moments):
            self._draw_moment(ui, card.move(0, number * (card.height + 4)), number + 1, moment)
        if not self._moments:
            ui.text("No one moment changed much.", (left.centerx, card.centery), anchor="center")
        self._draw_verdict(ui, body.move_to(width=_SIDEBAR, right=body.right), found)
        ui.paragraph(_METHOD, (footer.x + 150, footer.y + 4), footer.width - 150, "small", theme.FAINT)

    def _draw_moment(self, ui: Ui, card: Rect, number: int, moment: RatedAction) -> None:
        action, state = moment.action, self._match.game.state
        headline, middle = action.headline, card.centery
        ui.box(card, theme.RAISED)
        draw_number(ui, (card.x + 20, middle), number)
        ui.text(f"{self._turn_name} {headline.turn}", (card.x + 38, middle), "label", anchor="midleft")
        x, room = card.x + 98, card.width - 98 - 218
        if side := state.unit(headline.actor).side if headline.actor else "":
            ui.box((card.x, card.y, 4, card.height), self._colour(side), radius=2)
        ui.text(
            headline.text, (x, middle - 10 * bool(action.outcome)), "body", theme.BRIGHT, anchor="midleft", width=room
        )
        ui.text(action.outcome, (x, middle + 11), "small", theme.TONES[action.tone], anchor="midleft", width=room)
        ui.hotspot(
            f"review.words.{number}", (x, card.y, room, card.height), tooltip=f"{headline.text}\n{action.outcome}"
        )
        if round(100 * moment.before) != round(100 * moment.after):
            ink, swing = theme.GOOD if moment.swing > 0 else theme.BAD, f"{moment.before:.0%} to {moment.after:.0%}"
            ui.text(swing, (card.right - 98, middle - 10), "heading", ink, anchor="midright")
        ui.text(_odds(moment), (card.right - 98, middle + 11), "small", anchor="midright", size=12)
        if ui.button(f"review.moment.{number}", (card.right - 90, middle - 16, 84, 32), "Watch", icon="play"):
            first = next(place for place, event in enumerate(action.events, action.start) if event.text)
            self._window.open_replay(self._match, at=first)

    def _draw_verdict(self, ui: Ui, column: Rect, found: Review) -> None:
        outcome = self._match.game.state.outcome
        title, words = _VERDICTS[found.verdict] if outcome and outcome.winner else _DRAW
        ui.text(title, column.topleft, "title", width=column.width)
        y = column.y + 42
        y += ui.paragraph(words, (column.x, y), column.width) + 10
        largest = max(abs(found.position), abs(found.luck), 0.01)
        for label, points in (("Position", found.position), ("Luck", found.luck)):
            ui.text(label, (column.x, y + 12), "label", anchor="midleft")
            ink = theme.GOOD if points >= 0 else theme.BAD
            ui.bar((column.x + 76, y + 7, column.width - 166, 10), abs(points) / largest, ink)
            ui.text(f"{_points(points)} points", (column.right, y + 12), "body", ink, anchor="midright")
            y += 26
        y = self._draw_goals(ui, column.move_to(y=y))
        most = min(_MOST_RUNS, (column.bottom + 6 - y - 44) // _RUN_ROW) if self._briefing.goals else _MOST_RUNS
        ui.text("The rolls that counted most", (column.x, y + 14), "heading")
        for number, run in enumerate(run for run in found.runs[: max(0, most)] if round(100 * run.luck)):
            self._draw_run(ui, Rect(column.x, y + 44 + _RUN_ROW * number, column.width, 52), run)

    def _draw_goals(self, ui: Ui, column: Rect) -> int:
        """Returns where they end."""
        if not (goals := self._briefing.goals):
            return column.y
        done = sum(goal.state == "done" for goal in goals)
        ui.text(f"Objectives: {done} of {len(goals)} achieved", (column.x, column.y + 10), "heading")
        view = Rect(column.x, column.y + 38, column.width + 12, _GOAL_ROW * min(len(goals), _MOST_GOALS))
        with ui.scroll("review.objectives", view) as rows:
            for goal in goals:
                row = rows.row(_GOAL_ROW)
                ui.box((row.x, row.y + 2, 4, row.height - 4), self._colour(goal.side), radius=2)
                goal_rows.draw_outcome(ui, row.move_to(width=row.width - 10, right=row.right), goal, worth=False)
                ui.hotspot(f"review.objective.{goal.id}", row, tooltip=f"{self._name(goal.side)}: {goal.aim}")
        return view.bottom - 6

    def _draw_run(self, ui: Ui, row: Rect, run: RunOfLuck) -> None:
        ui.box(row, theme.RAISED)
        ui.box((row.x, row.y, 4, row.height), self._colour(run.side), radius=2)
        what = f"{run.roll}, {'against' if run.against else 'by'} {self._name(run.side)}"
        ui.text(what, (row.x + 14, row.y + 6), "body", theme.BRIGHT, width=row.width - 70)
        tested = f"{run.passed} of {run.rolled} passed; the odds said {run.expected:.1f}"
        tally = f"{run.rolled} rolled, set beside this battle's average" if run.passed is None else tested
        ui.text(tally, (row.x + 14, row.y + 28), "small", width=row.width - 70)
        ink = theme.GOOD if run.luck >= 0 else theme.BAD
        ui.text(_points(run.luck), (row.right - 12, row.centery), "number", ink, anchor="midright")


def _points(chance: float) -> str:
    return f"{round(100 * chance):+}"


def _odds(moment: RatedAction) -> str:
    if (likelihood := moment.likelihood) is None:
        return ""
    if likelihood > 0.5:
        return f"Likely rolls: {likelihood:.0%}"
    return f"Rolls of 1 in {1 / max(likelihood, _LONGEST_ODDS):,.0f}"
