"""The action bar's buttons: where each goes, and what its face shows in the room that it has."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from game.core.questions import Option
from game.ui.art.figures import weapon_picture
from game.ui.battle.controls.action_keys import SHIFT
from game.ui.kit import Ui, theme

LEAST_TILE_HEIGHT = 40
_GAP, _TIGHT_GAP = 6, 3
_SIZE = 13
_TILE, _WEAPON_TILE, _ANSWER_TILE = 84, 124, 170  # widths, when there is room
_LEAST_TILE = 54
_WIDEST = 1.35  # times what a button in two rows needs
_KEY_ROOM = 16


def lay_out(ui: Ui, area: Rect, options: Sequence[Option]) -> list[Rect]:
    """One row of tiles, unless their words would not fit."""
    least = [max(_LEAST_TILE, _words_width(ui, option) + 8) for option in options]
    spare = area.width - sum(least) - _GAP * (len(options) - 1)
    if spare < 0:
        return _two_rows(ui, area.inflate(0, 4).move(0, 1), options)
    wants = [max(0, _roomy_width(ui, option) - width) for option, width in zip(options, least, strict=True)]
    x, rects, share = float(area.x), [], min(1.0, spare / max(1, sum(wants)))
    for width, more in zip(least, wants, strict=True):
        rects.append(Rect(x, area.y, width + more * share, area.height))
        x += width + more * share + _GAP
    return rects


def option_button(ui: Ui, rect: Rect, option: Option, key: str, *, selected: bool) -> bool:
    """Whether it was clicked."""
    name = f"{option.label} ({key})" if key else option.label
    tip = "" if selected else f"{name}. {option.hint}".strip()  # its hint is in the bar already
    clicked = ui.button(f"action.{option.action}", rect, selected=selected, barred=option.barred, tooltip=tip)
    ink = theme.FAINT if option.barred else theme.BRIGHT if selected else theme.TEXT
    (_small_face if rect.height < LEAST_TILE_HEIGHT else _tile_face)(ui, rect, option, ink)
    if key:
        colour = theme.FAINT if option.barred else theme.MUTED
        cap = ui.text(key[-1], (rect.right - 4, rect.y + 1), "label", colour, anchor="topright", size=12)
        if key.startswith(SHIFT):
            ui.icon("up", (cap.x - 9, cap.centery - 4, 8, 8), colour)
    return clicked


def _roomy_width(ui: Ui, option: Option) -> int:
    usual = _WEAPON_TILE if option.weapon else _TILE if option.unit else _ANSWER_TILE
    return max(usual, ui.text_size(_lines(option.label)[0] if option.weapon else option.label, "small")[0] + 14)


def _words_width(ui: Ui, option: Option) -> int:
    return max(ui.text_size(line, "small", size=_SIZE - 1)[0] for line in _lines(option.label))


def _two_rows(ui: Ui, area: Rect, options: Sequence[Option]) -> list[Rect]:
    """In the most crowded bars the pictures give way to the words."""
    words = [_words_width(ui, option) + _KEY_ROOM for option in options]
    pictured = [width + _picture(option) + 8 for width, option in zip(words, options, strict=True)]
    wanted = pictured if sum(pictured) < 1.85 * area.width else words
    split = min(range(1, len(wanted) + 1), key=lambda n: max(sum(wanted[:n]), sum(wanted[n:])))
    height, rects = (area.height - _TIGHT_GAP) // 2, []
    for row, widths in enumerate((wanted[:split], wanted[split:])):
        x, stretch = float(area.x), min(_WIDEST, (area.width + _TIGHT_GAP) / max(1, sum(widths)))
        for width in widths:
            rects.append(Rect(x, area.y + row * (height + _TIGHT_GAP), width * stretch - _TIGHT_GAP, height))
            x += width * stretch
    return rects


def _picture(option: Option) -> int:
    return 30 if option.weapon else 16


@lru_cache(maxsize=256)
def _lines(label: str) -> tuple[str, ...]:
    """Two at most, as even as they can be. A weapon's mode goes under its name."""
    name, _, mode = label.removesuffix(")").replace(", ", " (", 1).partition(" (")
    if mode:
        return (name, mode.replace(" (", ", "))
    words = label.split()
    if len(label) < 10 or len(words) < 2:
        return (label,)
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(len, lines)))


def _small_face(ui: Ui, rect: Rect, option: Option, ink: theme.Colour) -> None:
    left = rect.x + 4
    if rect.width >= _words_width(ui, option) + _picture(option) + _KEY_ROOM + 2:
        picture = Rect(left, rect.centery - 8, _picture(option), 16)
        _draw_picture(ui, picture, option, ink)
        left = picture.right + 4
    lines = _lines(option.label)
    for number, line in enumerate(lines):
        y = rect.centery + (13 * number - 5 if len(lines) > 1 else 3)
        ui.text(line, (left, y), "small", ink, anchor="midleft", width=rect.right - left - 2, size=_SIZE - 1)


def _tile_face(ui: Ui, rect: Rect, option: Option, ink: theme.Colour) -> None:
    room, lines = rect.width - 6, _lines(option.label)
    has_a_mode = bool(option.weapon) and " ".join(lines) != option.label
    if not has_a_mode and ui.text_size(option.label, "small")[0] <= room:
        lines = (option.label,)
    height = 30 if len(lines) == 1 else 22
    picture = Rect(0, 0, min(72, rect.width - 24) if option.weapon else height, height)
    _draw_picture(ui, picture.move_to(midtop=(rect.centerx, rect.y + 6)), option, ink)
    for number, line in enumerate(lines):
        colour = theme.ACCENT if number and has_a_mode and not option.barred else ink
        at = (rect.centerx, rect.bottom - 3 - 15 * (len(lines) - 1 - number) - 4 * (len(lines) == 1))
        ui.text(line, at, "small", colour, anchor="midbottom", width=room)


def _draw_picture(ui: Ui, picture: Rect, option: Option, ink: theme.Colour) -> None:
    if option.weapon:
        ui.picture(weapon_picture(option.weapon, ui.px(picture.size)), picture)
        if option.barred:
            ui.box(picture, theme.faded(theme.PANEL, 0.7), radius=0)
    elif option.icon:
        ui.icon(option.icon, picture, ink)
