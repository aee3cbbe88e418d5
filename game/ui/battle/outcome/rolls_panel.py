"""An action's rolls, each beside what it needed. Like rolls share a row, as a handful of dice would."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.play.story.actions import unit_of
from game.ui.battle.dice import Die, dice_height, dice_of, dice_width, draw_dice, total_of
from game.ui.kit import Ui, theme

_WIDTH, _PAD = 236, 9
_SIDE = 30
_WORDS = 36  # the height of a row's two lines
_BESIDE = 3  # more dice than this go under the words
_MOST_ROWS = 4


class RollRow(NamedTuple):
    label: str
    detail: str
    dice: list[Die]

    @property
    def height(self) -> int:
        return _WORDS + (dice_height(len(self.dice), _WIDTH - 2 * _PAD, _SIDE) + 2) * (len(self.dice) > _BESIDE)


def rows_of(rolls: Sequence[Event], tumbling: Event | None, about: str, name: Callable[[str], str]) -> list[RollRow]:
    """The latest few. A roll that is all for someone other than `about` names him."""
    handfuls: dict[object, list[Event]] = {}
    latest: dict[object, int] = {}
    for place, event in enumerate([*rolls, *filter(None, [tumbling])]):
        key = (event.roll, event.needs) if len(dice_of(event)) == 1 else place
        handfuls.setdefault(key, []).append(event)
        latest[key] = place
    shown = sorted(latest, key=latest.__getitem__)[-_MOST_ROWS:]
    return [_row(events, tumbling, about, name) for key, events in handfuls.items() if key in shown]


def _row(events: list[Event], tumbling: Event | None, about: str, name: Callable[[str], str]) -> RollRow:
    last, units = events[-1], {unit_of(event) for event in events}
    dice = [Die(None) if event is tumbling else die for event in events for die in dice_of(event)]
    total, landed = total_of(last), last is not tumbling
    if last.needs is not None:
        detail = f"{total}, needs " if landed and total is not None else "needs "
        detail += needs_text(last.needs, last.under)
    else:
        detail = "" if not landed else f"total {total}" if total is not None else last.flash * (len(events) == 1)
    whose = name(units.pop()) if len(units) == 1 and about not in units and last.roll != "To hit" else ""
    whose = "" if whose in last.roll else whose
    return RollRow(" · ".join(filter(None, (last.roll or "Roll", whose))), detail, dice)


def rolls_size(rows: Sequence[RollRow]) -> tuple[int, int]:
    return _WIDTH, sum(row.height for row in rows) + 2 * _PAD - 4


def draw_rolls(ui: Ui, frame: Rect, rows: Sequence[RollRow]) -> None:
    """It lets the pointer through, so that it never stands in a player's way."""
    ui.box(frame, theme.faded(theme.WELL, 0.92), theme.LINE, radius=8)
    x, y, width = frame.x + _PAD, frame.y + _PAD - 2, frame.width - 2 * _PAD
    for row in rows:
        room = width
        if len(row.dice) > _BESIDE:
            draw_dice(ui, row.dice, x, y + _WORDS + 1, width, _SIDE)
        else:
            room -= dice_width(len(row.dice), _SIDE)
            draw_dice(ui, row.dice, x + room, y + 3, width, _SIDE)
        ui.text(row.label, (x, y + (9 if row.detail else 18)), "label", anchor="midleft", width=room - 4)
        if row.detail:
            ui.text(row.detail, (x, y + 25), "body", theme.BRIGHT, anchor="midleft", width=room - 4, size=14)
        y += row.height
