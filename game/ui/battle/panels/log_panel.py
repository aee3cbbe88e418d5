"""The log: a line for each action, which opens to its rolls, each of which opens to its arithmetic and its rule."""

from bisect import bisect_left, bisect_right

from pygame import Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.play.story.actions import Action
from game.play.story.folds import Fold, fold_in
from game.rules.rulebook import rulebook
from game.ui.battle.arithmetic import modifier_row, rule_link
from game.ui.battle.dice import dice_height, dice_of, dice_width, draw_dice, total_of
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour
from game.ui.kit import Ui, theme

_INDENT = 10
_ARROW = 14
_DIE, _OPEN_DIE = 16, 22
_MOST_DICE = 3  # beside a roll's line; more go under it
_LINE = 18


class LogPanel:
    """After `draw`, `rule` is one that the player asked to read, and `pointed_at` the units of the line pointed at."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.rule = ""
        self.pointed_at: list[str] = []
        self.unfolded: int | None = None  # where the open line begins in the log
        self.opened: int | None = None  # the place in the log of the roll that is open in it
        self._folded: list[Action] = []  # those of the story that `_folds` hold
        self._folds: list[Fold] = []
        self._words: list[tuple[str, str]] = []  # of each fold: its title and its outcome
        self._bottoms: list[int] = []
        self._measured_for: tuple[object, ...] = ()
        self._scroll_to: int | None = None
        self._orders_seen = 0

    def draw(self, ui: Ui, area: Rect) -> None:
        self.rule, self.pointed_at = "", []
        playback = self._session.playback
        if self._orders_seen != self._session.orders_offered:  # whoever plays on has done reading back
            self._orders_seen, self._scroll_to = self._session.orders_offered, None
            ui.scroll_to_end("log")
        latest = [(action.end, action.over, action.results) for action in playback.story.actions[-1:]]
        look = (playback.look, playback.shown, latest, self.unfolded, self.opened, self._scroll_to)
        ui.still("log", area, look, lambda: self._draw(ui, area), patience=2 * playback.busy)

    def _draw(self, ui: Ui, area: Rect) -> None:
        ui.panel(area, border=None, radius=0)
        ui.box((area.x, area.y, area.width, 1), theme.LINE, radius=0)
        ui.text("Battle log", (area.x + 12, area.y + 7), "label")
        if self._scroll_to is not None:
            ui.scroll_to("log", self._scroll_to)
            self._scroll_to = None
        with ui.scroll("log", (area.x + 8, area.y + 28, area.width - 10, area.height - 30), follow=True) as rows:
            self._keep_up()
            self._measure(ui, rows.width)
            above, was_open = rows.view.top - rows.y, (self.unfolded, self.opened)
            for number in range(bisect_right(self._bottoms, above), len(self._folds)):
                top = self._top(number)
                if rows.y + top > rows.view.bottom:
                    break
                self._draw_fold(ui, Rect(rows.x, rows.y + top, rows.width, self._bottoms[number] - top), number)
            if was_open != (self.unfolded, self.opened):
                self._make_room(ui, was_open[0], rows.width, above, rows.view.height)
            rows.y += self._top(len(self._bottoms))

    def _top(self, number: int) -> int:
        return self._bottoms[number - 1] if number else 0

    def _keep_up(self) -> None:
        """Only the last lines are made again, and those that the battle has gone back over."""
        actions = self._session.playback.story.actions
        while (known := len(self._folded)) and (known > len(actions) or actions[known - 1] is not self._folded[-1]):
            start = self._folds.pop().start if self._folds else 0
            del self._folded[bisect_left(self._folded, start, key=lambda action: action.start) :]
            self._forget_from(len(self._folds))
        if self._folds and not (self._folded and self._folds[-1].actions[-1].end <= self._folded[-1].end):
            self._folds.pop()  # it was still going on
            self._forget_from(len(self._folds))
        for action in actions[len(self._folded) :]:
            if action.over:
                self._forget_from(max(0, len(self._folds) - 1))
                self._folded.append(action)
                fold_in(self._folds, action)
            elif action.lead:
                self._folds.append(Fold(action.kind, [action]))

    def _forget_from(self, number: int) -> None:
        del self._words[number:], self._bottoms[number:]

    def _measure(self, ui: Ui, width: int) -> None:
        if self._measured_for != (width, ui.scale):
            self._measured_for, self._bottoms = (width, ui.scale), []
        for fold in self._folds[len(self._words) :]:
            self._words.append((fold.title(self._session.playback.state), fold.outcome))
        for number in range(len(self._bottoms), len(self._folds)):
            self._bottoms.append(self._top(number) + self._height(ui, number, width))

    def _make_room(self, ui: Ui, was_unfolded: int | None, width: int, above: int, view: int) -> None:
        """What was opened comes into view, and the line that was clicked stays there."""
        heights = [bottom - self._top(number) for number, bottom in enumerate(self._bottoms)]
        self._bottoms = []
        for number, (fold, height) in enumerate(zip(self._folds, heights, strict=True)):
            changed = fold.start in (was_unfolded, self.unfolded)
            self._bottoms.append(self._top(number) + (self._height(ui, number, width) if changed else height))
            if fold.start == self.unfolded:
                wanted = min(self._top(number), max(above, self._bottoms[-1] - view))
                self._scroll_to = max(above, wanted) if was_unfolded == self.unfolded else wanted

    def _height(self, ui: Ui, number: int, width: int) -> int:
        fold = self._folds[number]
        if fold.kind == "heading":
            return 32 if _is_a_turn(fold) else 24
        height = self._head_height(ui, number, width)
        if fold.start == self.unfolded:
            height += sum(self._line_height(ui, *line, width - _INDENT) for line in fold.lines) + 4
        return height

    def _head_height(self, ui: Ui, number: int, width: int) -> int:
        room = width - _INDENT - _ARROW
        return sum(ui.paragraph_size(words, room, "small")[1] for words in self._words[number] if words) + 7

    def _line_height(self, ui: Ui, index: int, event: Event, width: int) -> int:
        height = ui.paragraph_size(event.text, _text_width(event, width), "small")[1] + 5
        if len(dice := dice_of(event)) > _MOST_DICE:
            height += dice_height(len(dice), width - 2 * _INDENT, _OPEN_DIE)
        if index == self.opened:
            height += _LINE * len(event.modifiers) + 30
            height += sum(ui.paragraph_size(each, width - 2 * _INDENT, "small")[1] for each in _sums(event) if each)
        return height

    def _draw_fold(self, ui: Ui, row: Rect, number: int) -> None:
        fold, (title, outcome) = self._folds[number], self._words[number]
        if fold.kind == "heading":
            self._draw_heading(ui, row, fold)
            return
        is_open, tone = fold.start == self.unfolded, fold.tone
        head = row.move_to(height=self._head_height(ui, number, row.width)) if is_open else row
        touch = ui.hotspot(f"log.action.{fold.start}", head)
        if touch.hovered or is_open:
            ui.box(row, theme.RAISED)
            ui.icon("down-arrow" if is_open else "right", (row.right - _ARROW, row.y + 6, 11, 11), theme.MUTED)
        elif tone == "bad":
            ui.box(row.inflate(0, -2), theme.mix(theme.PANEL, theme.BAD, 0.12), radius=0)
        ordinary, room = fold.kind != "deed", row.width - _INDENT - _ARROW
        if not ordinary:
            ui.box((row.x + 1, row.y + 4, 3, head.height - 8), self._side_of(fold.actions[0].headline), radius=0)
        ink = theme.MUTED if ordinary else theme.TEXT if outcome else theme.TONES[tone]
        y = row.y + 3 + ui.paragraph(title, (row.x + _INDENT, row.y + 3), room, "small", ink)
        if outcome:
            ink = theme.MUTED if tone == "plain" else theme.TONES[tone]
            ui.paragraph(outcome, (row.x + _INDENT, y), room, "small", ink)
        if touch.hovered:
            self.pointed_at = fold.units
        if is_open:
            self._draw_lines(ui, Rect(row.x + _INDENT, head.bottom, row.width - _INDENT, 0), fold)
        if touch.clicked:
            lines = fold.lines
            self.unfolded, self.opened = None if is_open else fold.start, lines[0][0] if len(lines) == 1 else None

    def _side_of(self, event: Event) -> theme.Colour:
        playback = self._session.playback
        unit = (event.actor or event.target).partition("/")[0]
        return side_colour(playback, playback.state.unit(unit).side if unit else "")

    def _draw_heading(self, ui: Ui, row: Rect, fold: Fold) -> None:
        event, is_turn = fold.actions[0].headline, _is_a_turn(fold)
        touch = ui.hotspot(f"log.{fold.start}", row)
        if touch.hovered:
            ui.box(row, theme.RAISED)
        colour = side_colour(self._session.playback, event.side) if is_turn else None
        at = (row.x + 4, row.bottom - 3)
        ui.text(event.text, at, "heading" if is_turn else "label", colour, anchor="bottomleft", width=row.width - 8)
        self.rule = event.rule if touch.clicked else self.rule

    def _draw_lines(self, ui: Ui, row: Rect, fold: Fold) -> None:
        view = ui.surface.get_clip()
        for index, event in fold.lines:
            row = Rect(row.x, row.bottom, row.width, self._line_height(ui, index, event, row.width))
            if ui.px(row).colliderect(view):
                self._draw_line(ui, row, index, event)

    def _draw_line(self, ui: Ui, row: Rect, index: int, event: Event) -> None:
        touch = ui.hotspot(f"log.{index}", row)
        if touch.hovered or index == self.opened:
            ui.box(row, theme.HOVER if touch.hovered else theme.WELL)
        ui.box((row.x, row.y, 1, row.height), theme.LINE, radius=0)
        x, y, width, dice = row.x + _INDENT, row.y + 2, row.width - 2 * _INDENT, dice_of(event)
        y += ui.paragraph(event.text, (x, y), _text_width(event, row.width), "small", theme.TONES[event.tone])
        if len(dice) > _MOST_DICE:
            draw_dice(ui, dice, x, y + 1, width, _OPEN_DIE)
            y += dice_height(len(dice), width, _OPEN_DIE)
        else:
            draw_dice(ui, dice, row.right - 3 - dice_width(len(dice), _DIE), row.y + 3, width, _DIE)
        if index == self.opened:
            self._draw_arithmetic(ui, event, x, y + 2, width)
        if touch.hovered:
            self.pointed_at = [unit for unit in (event.actor, event.target) if unit]
        if touch.clicked:
            self.opened = None if index == self.opened else index

    def _draw_arithmetic(self, ui: Ui, event: Event, x: int, y: int, width: int) -> None:
        basis, rolled = _sums(event)
        if basis:
            y += ui.paragraph(basis, (x, y), width, "small")
        for number, modifier in enumerate(event.modifiers):
            line = Rect(x - 3, y - 1, width + 6, _LINE)
            self.rule = rule_link(ui, f"log.modifier.{number}", line, modifier.rule, modifier.why) or self.rule
            modifier_row(ui, modifier.why, modifier.value, width, x, y)
            y += _LINE
        if rolled:
            y += ui.paragraph(rolled, (x, y), width, "small", theme.BRIGHT)
        entry = rulebook().get(event.rule)
        if entry and ui.button("log.rule", (x, y + 2, width, 23), entry.title, icon="book", colour=theme.SELECTED):
            self.rule = event.rule


def _is_a_turn(fold: Fold) -> bool:
    cue = fold.actions[0].headline.cue
    return cue is not None and cue.style == "turn"


def _sums(event: Event) -> tuple[str, str]:
    """What goes above its modifiers, and below them."""
    total = total_of(event)
    faces = " ".join(map(str, event.dice)) + ("" if total is None else f" = {total}")
    needed = "" if event.needs is None else f", needing {needs_text(event.needs, event.under)}"
    return event.basis or "\n".join(event.reasons), f"Rolled {faces}{needed}" if event.dice else ""


def _text_width(event: Event, width: int) -> int:
    beside = len(dice_of(event))
    return width - _INDENT - 5 - (dice_width(beside, _DIE) + 3 if 0 < beside <= _MOST_DICE else 0)
