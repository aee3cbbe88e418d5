"""The action bar in two rows, for a unit with more options than one row can name."""

from collections.abc import Sequence

from pygame import Rect

from game.core.questions import Option
from game.ui.figures import weapon_picture
from game.ui.kit import Ui, theme

_GAP = 4
_SIZE = 13
_WIDEST = 1.35  # times what a button needs


def two_rows(ui: Ui, area: Rect, options: Sequence[Option]) -> list[Rect]:
    wanted = [
        max(ui.text_size(line, "small", size=_SIZE)[0] for line in _lines(option.label)) + _picture(option) + 26
        for option in options
    ]
    split = min(range(1, len(wanted) + 1), key=lambda n: max(sum(wanted[:n]), sum(wanted[n:])))
    height, rects = (area.height - _GAP) // 2, []
    for row, widths in enumerate((wanted[:split], wanted[split:])):
        x, stretch = float(area.x), min(_WIDEST, (area.width + _GAP) / max(1, sum(widths)))
        for width in widths:
            rects.append(Rect(x, area.y + row * (height + _GAP), width * stretch - _GAP, height))
            x += width * stretch
    return rects


def _picture(option: Option) -> int:
    return 34 if option.weapon else 18


def _lines(label: str) -> list[str]:
    words = label.split()
    if len(label) < 12 or len(words) < 2:
        return [label]
    halves = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(len, lines)))


def draw_small_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    ink = theme.FAINT if option.barred else theme.TEXT
    picture = Rect(0, 0, _picture(option), 18).move_to(midleft=(rect.x + 5, rect.centery))
    if option.weapon:
        ui.picture(weapon_picture(option.weapon, ui.px(picture.size)), picture)
        if option.barred:
            ui.box(picture, theme.faded(theme.PANEL, 0.7), radius=0)
    elif option.icon:
        ui.icon(option.icon, picture, ink)
    lines, room = _lines(option.label), rect.right - picture.right - 6
    for number, line in enumerate(lines):
        y = rect.centery + 13 * (number - (len(lines) - 1) / 2)
        ui.text(line, (picture.right + 4, y), "small", ink, anchor="midleft", width=room, size=_SIZE)
    ui.text(key, (rect.right - 3, rect.y + 1), "label", anchor="topright", size=11)
