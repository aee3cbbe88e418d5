"""After a battle: the moments that mattered most, and whether luck or position decided."""

from pygame import Rect

from game.bots.veteran import evaluate
from game.scenarios.match import Match
from game.teaching.coach.actions import RatedAction, is_news
from game.teaching.coach.luck import RunOfLuck
from game.teaching.coach.review import MOMENTS, Review, review
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import backdrops, panels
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
_CHART = 230
_MOST_RUNS = 5
_LONGEST_ODDS = 1e-6


class ReviewScreen(Screen):
    def __init__(self, window: Window, match: Match) -> None:
        self._window, self._match = window, match
        self.review = review(match, evaluate)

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
        return panels.side_colour([each.id for each in self._match.game.state.sides].index(side))

    def _draw(self, ui: Ui, body: Rect, footer: Rect, found: Review) -> None:
        left = body.move_to(width=body.width - _SIDEBAR - 28)
        ui.text(f"Chance of victory: {self._name(found.side)}", left.topleft, "heading", width=left.width)
        draw_swing_chart(ui, Rect(left.x, left.y + 34, left.width, _CHART - 46), found, self._colour(found.side))
        card = Rect(left.x, left.y + _CHART, (left.width + 10) // MOMENTS - 10, left.height - _CHART)
        for number, moment in enumerate(found.moments):
            self._draw_moment(ui, card.move(number * (card.width + 10), 0), number + 1, moment)
        if not found.moments:
            ui.text("No one moment changed much.", (left.centerx, card.centery), anchor="center")
        self._draw_verdict(ui, body.move_to(width=_SIDEBAR, right=body.right), found)
        ui.paragraph(_METHOD, (footer.x + 150, footer.y + 4), footer.width - 150, "small", theme.FAINT)

    def _draw_moment(self, ui: Ui, card: Rect, number: int, moment: RatedAction) -> None:
        story, inner = moment.story, card.inflate(-24, -20)
        ui.box(card, theme.RAISED)
        draw_number(ui, (inner.x + 12, inner.y + 13), number)
        turn_name = self._match.scenario.banner(self._match.game.state).turn_name
        ui.text(f"{turn_name} {story[0].turn}", (inner.x + 32, inner.y + 13), "heading", theme.BRIGHT, anchor="midleft")
        ink = theme.GOOD if moment.swing > 0 else theme.BAD
        swing = f"{moment.before:.0%} to {moment.after:.0%}"
        ui.text(swing, (inner.right, inner.y + 13), "heading", ink, anchor="midright")
        words, y = Rect(inner.x, inner.y + 36, inner.width, inner.height - 102), inner.y + 36
        with ui.clip(words):
            for event in story:
                y += ui.paragraph(event.text, (inner.x, y), inner.width, "body", theme.BRIGHT) + 5
        ui.text(_odds(moment), (inner.x, inner.bottom - 60), "small", width=inner.width)
        if ui.button(f"review.moment.{number}", inner.move_to(height=36, bottom=inner.bottom), "Watch it", icon="play"):
            first = next(place for place, event in enumerate(moment.events) if is_news(event))
            self._window.open_replay(self._match, at=moment.start + first)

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
        ui.text("The rolls that counted most", (column.x, y + 14), "heading")
        for number, run in enumerate(run for run in found.runs[:_MOST_RUNS] if round(100 * run.luck)):
            self._draw_run(ui, Rect(column.x, y + 44 + 58 * number, column.width, 52), run)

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
        return "No test came into it."
    if likelihood > 0.5:
        return f"Those rolls were likely: {likelihood:.0%}."
    return f"Odds of those rolls: 1 in {1 / max(likelihood, _LONGEST_ODDS):,.0f}."
