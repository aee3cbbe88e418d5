"""One side's chance of winning, action by action."""

from collections.abc import Sequence

from pygame import Rect

from game.teaching.coach.actions import RatedAction
from game.ui.art import paint
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_LEAST_GAP = 20  # between two labels


def draw_swing_chart(
    ui: Ui, area: Rect, actions: Sequence[RatedAction], moments: Sequence[RatedAction], colour: Colour
) -> None:
    plot = Rect(area.x + 36, area.y, area.width - 50, area.height - 18)
    if not actions:
        return

    def at(done: int, chance: float) -> tuple[float, float]:
        return plot.x + plot.width * done / len(actions), plot.bottom - plot.height * chance

    for chance in (0, 0.5, 1):
        ui.box((plot.x, at(0, chance)[1], plot.width, 1), theme.LINE, radius=0)
        ui.text(f"{chance:.0%}", (plot.x - 6, at(0, chance)[1]), "label", anchor="midright", size=12)
    turn, labelled = 0, -_LEAST_GAP
    for done, action in enumerate(actions):
        x = round(at(done, 0)[0])
        if action.events[-1].turn != turn and x - labelled >= _LEAST_GAP:
            labelled = x
            ui.box((x, plot.y, 1, plot.height), theme.RAISED, radius=0)
            ui.text(str(action.events[-1].turn), (x + 2, plot.bottom + 2), "label", size=12)
        turn = action.events[-1].turn
    chances = (actions[0].before, *(action.after for action in actions))
    line = [ui.px(at(done, chance)) for done, chance in enumerate(chances)]
    paint.tint(ui, [*line, ui.px(plot.bottomright), ui.px(plot.bottomleft)], colour, 0.16)
    paint.stroke(ui, line, colour)
    last_x = 0.0
    for number, moment in enumerate(moments, 1):
        done = next(place for place, action in enumerate(actions) if action is moment)
        middle, y = at(done + 1, (moment.before + moment.after) / 2)
        last_x = max(middle, last_x + _LEAST_GAP)
        draw_number(ui, (last_x, y), number)


def draw_number(ui: Ui, centre: tuple[float, float], number: int) -> None:
    ui.box((centre[0] - 11, centre[1] - 11, 22, 22), theme.TEACHING, theme.INK, radius=11)
    ui.text(str(number), centre, "heading", theme.INK, anchor="center", size=16)
