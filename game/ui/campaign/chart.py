"""Each gang's REP, battle by battle."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.campaign.sheets import Standing
from game.ui.kit import Ui, theme
from game.ui.menus.gang_cards import gang_colour

_NAMES_WIDTH = 150
_LINE = 14
_FEWEST_BATTLES = 4
Point = tuple[float, float]


class Curve(NamedTuple):
    standing: Standing
    line: list[Point]
    dots: list[Point]
    label: Point


class Chart(NamedTuple):
    """Where everything goes, for the window or a web page to draw."""

    plot: Rect
    levels: dict[int, float]  # the height of each REP that is ruled
    battles: dict[str, float]  # how far along each label of the axis is
    curves: list[Curve]
    pitch: float  # of the gangs' names


def laid_out(rect: Rect, standings: Sequence[Standing], names_width: int = _NAMES_WIDTH, headroom: int = 34) -> Chart:
    plot = Rect(rect.x + 30, rect.y + headroom, rect.width - 30 - names_width, rect.height - headroom - 20)
    standings = sorted(standings, key=lambda standing: -standing.rep)
    points = [point for standing in standings for point in standing.history] or [(0, 0)]
    now, reps = max(battle for battle, _ in points), [rep for _, rep in points]
    last = max(now, _FEWEST_BATTLES)
    step = _round_step((max(reps) - min(reps) + 4) / max(2, plot.height // 26))
    low, high = (min(reps) - 1) // step * step, (max(reps) // step + 1) * step

    def at(battle: int, rep: int) -> Point:
        return plot.x + plot.width * battle / last, plot.bottom - plot.height * (rep - low) / (high - low)

    pitch = min(_LINE, (rect.height - 4) / len(standings))
    heights = _spread([at(0, each.rep)[1] for each in standings], pitch, rect.bottom - 6)
    curves = [
        Curve(
            standing,
            [at(*point) for point in _held(standing, now)],
            [at(*point) for point in (standing.history if now < 40 else standing.history[-1:])],
            (plot.right + 12, y),
        )
        for standing, y in zip(standings, heights, strict=True)
    ]
    levels = {rep: at(0, rep)[1] for rep in range(low, high + 1, step)}
    battles = {str(battle or "Start"): at(battle, low)[0] for battle in range(0, last + 1, _round_step(last / 12))}
    return Chart(plot, levels, battles, curves, pitch)


def rep_chart(ui: Ui, rect: Rect, standings: Sequence[Standing], lit: str) -> None:
    """`lit` is a gang to pick out."""
    ui.text("REP by battle", (rect.x, rect.y + 12), "heading", anchor="midleft")
    plot, levels, battles, curves, pitch = laid_out(rect, standings)
    for rep, level in levels.items():
        ui.box((plot.x, level, plot.width, 1), theme.RAISED, radius=0)
        ui.text(str(rep), (plot.x - 8, level), "label", anchor="midright", size=12)
    for battle, x in battles.items():
        ui.text(battle, (x, plot.bottom + 12), "label", anchor="center", size=12)
    for standing, line, dots, label in sorted(curves, key=lambda curve: curve.standing.gang == lit):
        colour = theme.mix(theme.PANEL, gang_colour(standing.colour), 1 if lit in ("", standing.gang) else 0.25)
        for start, end in itertools.pairwise(line):
            pygame.draw.aaline(ui.surface, colour, ui.px(start), ui.px(end), max(2, ui.px(2)))
        for dot in dots:
            pygame.draw.aacircle(ui.surface, colour, ui.px(dot), ui.px(3.5))
        name = f"{standing.rep}  {standing.name}"
        ui.text(name, label, "small", colour, anchor="midleft", width=_NAMES_WIDTH - 12, size=min(13, pitch))


def _held(standing: Standing, now: int) -> list[tuple[int, int]]:
    """REP stays level through the battles that a gang sat out."""
    line = list(standing.history[:1])
    for battle, rep in standing.history[1:]:
        line += [(battle - 1, line[-1][1]), (battle, rep)]
    return [*line, (now, standing.rep)]


def _round_step(least: float) -> int:
    return next(step for power in itertools.count() for each in (1, 2, 5) if (step := each * int(10**power)) >= least)


def _spread(wanted: list[float], pitch: float, bottom: float) -> list[float]:
    """Heights in order, moved apart so that their labels do not overlap."""
    apart = itertools.accumulate(wanted, lambda above, y: max(y, above + pitch))
    return [min(y, bottom - pitch * (len(wanted) - 1 - place)) for place, y in enumerate(apart)]
