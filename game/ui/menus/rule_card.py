"""A rulebook entry, such as a weapon's profile, shown beside whatever the pointer is on."""

from functools import partial

from pygame import Rect

from game.rules.rulebook import Entry, rulebook
from game.ui.art.figures import weapon_picture
from game.ui.kit import Ui, theme
from game.ui.menus.prose import draw_prose

_WIDTH = 520
_HEAD = 58


def rule_card(ui: Ui, rule: str, beside: Rect) -> None:
    ui.popover(partial(_draw, ui, rulebook()[rule], beside))


def _draw(ui: Ui, entry: Entry, beside: Rect) -> None:
    width = _WIDTH - 2 * theme.PAD
    with ui.clip(Rect()):  # only to measure it
        height = draw_prose(ui, entry.text, 0, 0, width)
    frame = Rect(beside.right + 8, beside.y - 8, _WIDTH, _HEAD + height + theme.PAD)
    if frame.right > ui.area.right:
        frame.right = beside.x - 8
    frame.clamp_ip(ui.area.inflate(-16, -16))
    ui.box(frame.inflate(12, 12), theme.faded(theme.BACKDROP, 0.5), radius=12)
    ui.box(frame, theme.PANEL, theme.FAINT, radius=8)
    ui.text(entry.title, (frame.x + theme.PAD, frame.y + 30), "title", anchor="midleft", width=width - 130, size=26)
    if entry.weapon:
        picture = Rect(frame.right - 136, frame.y + 8, 120, 44)
        ui.picture(weapon_picture(entry.weapon, ui.px(picture).size), picture)
    draw_prose(ui, entry.text, frame.x + theme.PAD, frame.y + _HEAD, width)
