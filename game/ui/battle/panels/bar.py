"""What the action bar has in common with the bars that stand in for it."""

from typing import NamedTuple

from pygame import Rect

from game.ui.battle.layout import Layout
from game.ui.kit import Ui, theme


class Bar(NamedTuple):
    room: Rect  # under the table
    upper: Rect  # for a lesser button, under the log
    lower: Rect  # for the one that moves things on


def empty_bar(ui: Ui, layout: Layout) -> Bar:
    whole, foot = layout.bottom.union(layout.foot), layout.foot.inflate(-16, -16)
    ui.panel(whole, border=None, radius=0)
    ui.box(whole.move_to(height=1), theme.LINE, radius=0)
    lower = foot.move_to(height=foot.height - 38, bottom=foot.bottom)
    return Bar(layout.bottom.inflate(-16, -16), foot.move_to(height=32), lower)


def skip_button(ui: Ui, bar: Bar) -> bool:
    return ui.button("skip", bar.lower, "Skip", icon="skip", key_hint="Space")


def draw_thinking(ui: Ui, bar: Bar, words: str, colour: theme.Colour) -> None:
    x = bar.room.centerx - min(bar.room.width, ui.text_size(words, "body", size=19)[0] + 90) // 2
    ui.icon("bot", (x, bar.room.centery - 16, 32, 32), colour)
    at, room = (x + 44, bar.room.centery), bar.room.width - 90
    right = ui.text(words, at, "body", theme.BRIGHT, anchor="midleft", width=room, size=19).right
    for dot in range(3):
        lit = int(ui.seconds * 4) % 3 == dot
        ui.box((right + 10 + 12 * dot, bar.room.centery, 7, 7), colour if lit else theme.LINE, radius=4)
    ui.widgets["thinking"] = ui.px(bar.room)
