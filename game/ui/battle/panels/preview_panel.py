"""A preview in words and numbers: each modifier, and the odds of each outcome."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.checks import Check, needs_text
from game.core.cutaway import Cutaway
from game.core.orders import Odds, Preview
from game.ui.battle.arithmetic import modifier_row, percent, rule_link
from game.ui.battle.panels.cutaway_view import cutaway_height, draw_cutaway
from game.ui.battle.prospects.rows import Row
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour, StyleName

PREVIEW_WIDTH = 276
_PAD = 12
_INNER = PREVIEW_INNER = PREVIEW_WIDTH - 2 * _PAD
_ODDS_COLOURS = {
    "hit": theme.SELECTED,
    "bike_wounded": theme.WARNING,
    "wounded": theme.WARNING,
    "flesh_wound": theme.WARNING,
    "on_fire": theme.WARNING,
    "down": (240, 150, 70),
    "out": theme.BAD,
}
_UNWELCOME = ("lose", "fail", "friend", "headway:-")  # how their keys begin
_NO_ROLL = {Fraction(0): "impossible", Fraction(1): "certain"}
_LABEL_WIDTHS = (98, 150)  # the least and the most


class _Row(NamedTuple):
    height: int
    draw: Callable[[int, int], object]  # at an x and y
    rule: str = ""


class PreviewPanel:
    """It keeps out of the pointer's way until it is pinned."""

    def __init__(self) -> None:
        self.pinned: Preview | None = None
        self.cutaway: Cutaway | None = None  # of the shot that is previewed
        self._frame = Rect()

    def draw(
        self, ui: Ui, area: Rect, preview: Preview, avoid: list[tuple[float, float]], more: Iterable[Row] = ()
    ) -> str:
        """Where in `area` it covers the fewest of the points to avoid. Returns a rule that was clicked.

        `more` goes below the preview's own rows, as far as there is room.
        """
        if not (preview.title or preview.refusal):
            return ""
        room = area.inflate(-20, -20)
        if self.pinned:
            return self._draw_pinned(ui, room, preview)
        rows = _fitted_rows(ui, preview, room.height, "I: pin this, to click a roll or a modifier")
        for row in (_Row(*each) for each in more):
            if _height([*rows, row]) > room.height:
                break
            rows.insert(len(rows) - bool(preview.checks), row)
        fitted = self._fit_cutaway(ui, preview, rows, room)
        self._frame = ui.placer.panel("preview", (PREVIEW_WIDTH, _height(rows)), room, avoid)
        _draw_rows(ui, self._frame, preview, rows, linked=False)
        if self.cutaway and not fitted:
            self._draw_cutaway_apart(ui, self.cutaway, room, avoid)
        if preview.checks and ui.key(pygame.K_i):
            self.pinned = preview
        return ""

    def _fit_cutaway(self, ui: Ui, preview: Preview, rows: list[_Row], room: Rect) -> bool:
        """Under the facts, if there is room for it."""
        if not self.cutaway:
            return False
        row = _Row(cutaway_height(ui, self.cutaway, _INNER), partial(draw_cutaway, ui, self.cutaway, _INNER))
        if fits := _height([*rows, row]) <= room.height:
            rows.insert(sum(map(bool, (preview.title, preview.refusal, preview.loss, *preview.facts))), row)
        return fits

    def _draw_cutaway_apart(self, ui: Ui, cutaway: Cutaway, room: Rect, avoid: list[tuple[float, float]]) -> None:
        size = (PREVIEW_WIDTH, cutaway_height(ui, cutaway, _INNER) + _PAD + 2)
        frame = ui.placer.panel("cutaway", size, room, avoid, near=self._frame.midtop)
        ui.box(frame, theme.faded(theme.PANEL, 0.95), theme.LINE, radius=8)
        draw_cutaway(ui, cutaway, _INNER, frame.x + _PAD, frame.y + _PAD - 2)

    def _draw_pinned(self, ui: Ui, room: Rect, preview: Preview) -> str:
        with ui.modal("preview", dim=False):
            rows = _fitted_rows(ui, preview, room.height, "Click one for its rule. Esc lets go.")
            self._fit_cutaway(ui, preview, rows, room)
            rule = _draw_rows(ui, self._frame.move_to(height=_height(rows)).clamp(room), preview, rows, linked=True)
            elsewhere = ui.inputs.press and not ui.widgets["preview"].collidepoint(ui.pointer_px)
            if elsewhere or rule or ui.key(pygame.K_ESCAPE) or ui.key(pygame.K_i):
                self.pinned = None
        return rule


def draw_linked_preview(ui: Ui, area: Rect, preview: Preview) -> tuple[int, str]:
    """At the top of `area`. Returns its height, and the rule that was clicked."""
    rows = _fitted_rows(ui, preview, area.height, "")
    return _height(rows), _draw_rows(ui, area.move_to(height=_height(rows)), preview, rows, linked=True)


def _fitted_rows(ui: Ui, preview: Preview, room: int, footnote: str) -> list[_Row]:
    foot = _Row(19, lambda x, y: ui.text(footnote, (x, y + 3), "small", theme.FAINT, width=_INNER, size=12))
    for shorter in _abridged(preview):
        rows = _rows(ui, shorter) + [foot] * bool(footnote and shorter.checks)
        if _height(rows) <= room:
            break
    return rows


def _height(rows: list[_Row]) -> int:
    return sum(row.height for row in rows) + 2 * _PAD - 4


def _draw_rows(ui: Ui, frame: Rect, preview: Preview, rows: list[_Row], *, linked: bool) -> str:
    border = theme.BAD if preview.refusal or preview.loss else theme.SELECTED if linked else theme.LINE
    ui.box(frame, theme.faded(theme.PANEL, 0.95), border, radius=8)
    ui.widgets["preview"] = ui.px(frame)
    y, clicked = frame.y + _PAD - 2, ""
    for number, (height, draw, rule) in enumerate(rows):
        if linked and rule:
            line = Rect(frame.x + 6, y + 1, frame.width - 12, height - 1)
            clicked = rule_link(ui, f"preview.{number}", line, rule) or clicked
        draw(frame.x + _PAD, y)
        y += height
    return clicked


def _abridged(preview: Preview) -> Iterator[Preview]:
    """Whole, and then ever shorter for a low window. The odds and the warning always stay."""
    for kept in range(len(preview.notes), -1, -1):
        yield replace(preview, notes=preview.notes[:kept])
    for kept in range(len(preview.checks) - 1, -1, -1):
        left_out = len(preview.checks) - kept
        yield replace(
            preview, checks=preview.checks[:kept], notes=(f"And {left_out} more roll{'s' * (left_out > 1)}.",)
        )


def _rows(ui: Ui, preview: Preview) -> list[_Row]:
    def words(text: str, style: StyleName, colour: Colour | None = None) -> _Row:
        height = ui.paragraph_size(text, _INNER, style)[1] + 3
        return _Row(height, lambda x, y: ui.paragraph(text, (x, y), _INNER, style, colour))

    rows = [words(preview.title, "heading")] if preview.title else []
    rows += [words(text, "body", theme.BAD) for text in (preview.refusal, preview.loss) if text]
    rows += [words(fact, "small", theme.TEXT) for fact in preview.facts]
    for check in preview.checks:
        rows.append(_Row(24, partial(_check, ui, check), check.rule))
        rows.append(words(check.basis, "small"))
        rows += [_Row(17, partial(modifier_row, ui, m.why, m.value, _INNER), m.rule) for m in check.modifiers]
    rows += [_Row(6, lambda x, y: None)] if preview.odds else []
    widest = max((ui.text_size(odds.label, "small")[0] + 2 for odds in preview.odds), default=0)
    label_width = min(max(widest, _LABEL_WIDTHS[0]), _LABEL_WIDTHS[1])
    rows += [_Row(21, partial(_odds, ui, odds, label_width, preview.ends_badly)) for odds in preview.odds]
    rows += [words(note, "small") for note in preview.notes]
    alarm = theme.BAD if preview.ends_badly else theme.WARNING
    return rows + ([words(preview.warning, "small", alarm)] if preview.warning else [])


def _check(ui: Ui, check: Check, x: int, y: int) -> None:
    ui.box((x, y + 1, _INNER, 1), theme.LINE, radius=0)
    ui.text(check.label, (x, y + 14), "label", theme.BRIGHT, anchor="midleft", size=15)
    needs = _NO_ROLL.get(check.chance) or needs_text(check.needs, check.under)
    ui.text(needs, (x + _INNER, y + 14), "number", anchor="midright", size=19)


def _odds(ui: Ui, odds: Odds, label_width: int, ends_badly: bool, x: int, y: int) -> None:
    colour = _ODDS_COLOURS.get(odds.key, theme.BAD if odds.key.startswith(_UNWELCOME) else theme.GOOD)
    colour = theme.WARNING if ends_badly and odds.key == "control" else colour
    ui.text(odds.label, (x, y + 9), "small", theme.TEXT, anchor="midleft", width=label_width)
    ui.bar((x + label_width + 4, y + 4, _INNER - label_width - 50, 10), float(odds.chance), colour)
    ui.text(percent(odds.chance), (x + _INNER, y + 9), "number", anchor="midright", size=17)
