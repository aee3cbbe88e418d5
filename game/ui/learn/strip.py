"""The strip in which a lesson speaks."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.teaching.lesson import Step
from game.ui.kit import Ui, theme
from game.ui.learn.highlight import Highlight, draw_highlight

Clicked = Literal["", "next", "back", "rule", "again"]

State = Literal["asked", "read", "waiting"]  # something is to be done; only Next is left; its outcome is playing

_PAD = 14
_HEAD = 34
_OBJECTION_WIDTH = 340
_BUTTON = 112
_INDENT = 24


class Heading(NamedTuple):
    title: str
    number: int
    of: int


def strip_height(ui: Ui, width: int, steps: Iterable[Step]) -> int:
    """Enough for any of them, so that the table keeps its size."""
    heights = (_height(ui, step.say, _words_width(width, step)) + 24 * bool(step.do) for step in steps)
    return _HEAD + max(44, *heights) + 12


def draw_strip(ui: Ui, area: Rect, heading: Heading, step: Step, state: State, *, first: bool) -> Clicked:
    waiting = state == "waiting"
    ui.panel(area, theme.mix(theme.PANEL, theme.TEACHING, 0.07), None, radius=0)
    ui.bar((area.x, area.y, area.width, 3), heading.number / heading.of, theme.TEACHING)
    clicked = _draw_head(ui, area, heading, step, first)
    x, y, width = area.x + _PAD, area.y + _HEAD, _words_width(area.width, step)
    if step.say:
        y += ui.paragraph(step.say, (x, y), width, "body", theme.FAINT if waiting else theme.BRIGHT) + 3
    if step.do:
        ink, icon = (theme.TEACHING, "right") if state == "asked" else (theme.GOOD, "check")
        ui.icon(icon, (x, y + 2, 17, 17), ink)
        ui.text(step.do, (x + _INDENT, y + 10), "body", ink, anchor="midleft", width=width - _INDENT, size=17)
    if state == "read":
        button = Rect(0, 0, _BUTTON, 38).move_to(right=area.right - _PAD, bottom=area.bottom - 12)
        if ui.button("lesson.next", button, "Next", key_hint="Enter", primary=True, colour=theme.TEACHING):
            clicked = "next"
        draw_highlight(ui, Highlight(ui.px(button)), area)
    return clicked


def draw_objection(ui: Ui, strip: Rect, words: str) -> None:
    """Above the strip, so that the step can still be read, and off whatever the step is about."""
    width, height = ui.paragraph_size(words, _OBJECTION_WIDTH)
    above = Rect(strip.x, _HEAD + 2 * _PAD, strip.width, strip.top - _HEAD - 3 * _PAD).inflate(-140, 0)
    anchors = ("midbottom", "bottomleft", "bottomright", "midtop", "topleft", "topright")
    note = ui.placer.panel("objection", (width + 2 * _PAD, height + 16), above, anchors=anchors)
    ui.box(note, theme.WELL, theme.WARNING)
    ui.paragraph(words, (note.x + _PAD, note.y + 8), _OBJECTION_WIDTH, "body", theme.WARNING)


def _draw_head(ui: Ui, area: Rect, heading: Heading, step: Step, first: bool) -> Clicked:
    middle, right = area.y + 19, area.right - _PAD
    back, barred = Rect(area.x + _PAD, middle - 12, 76, 24), "This is the first step." if first else ""
    backs = ui.button("lesson.back", back, "Back", icon="left", barred=barred, tooltip="The step before (Backspace)")
    clicked: Clicked = "back" if backs or (ui.key(pygame.K_BACKSPACE) and not first) else ""
    title = ui.text(heading.title, (back.right + 12, middle), "label", theme.TEACHING, anchor="midleft")
    ui.text(f"{heading.number} of {heading.of}", (title.right + 12, middle), "label", anchor="midleft")
    links: list[tuple[Clicked, str, str]] = [("again", "restart", "Start again")]
    for key, icon, label in [*links, ("rule", "book", "The full rule")][: 1 + bool(step.rule)]:
        link = Rect(0, 0, ui.text_size(label, "small")[0] + 22, 20).move_to(midright=(right, middle))
        touch = ui.hotspot(f"lesson.{key}", link)
        ink = theme.BRIGHT if touch.hovered else theme.MUTED
        ui.icon(icon, (link.x, middle - 7, 14, 14), ink)
        ui.text(label, (link.x + 19, middle), "small", ink, anchor="midleft")
        clicked, right = key if touch.clicked else clicked, link.x - 14
    return clicked


def _words_width(width: int, step: Step) -> int:
    return width - 2 * _PAD - (0 if step.do and step.move else _BUTTON + _PAD)


def _height(ui: Ui, text: str, width: int) -> int:
    return ui.paragraph_size(text or " ", width)[1]
