"""The action bar's buttons: where each goes, and what its face shows in the room that it has."""

from collections.abc import Sequence

from pygame import Rect

from game.core.questions import Option
from game.ui.art.figures import weapon_picture
from game.ui.kit import Ui, theme

LEAST_TILE_HEIGHT = 40
_GAP, _TIGHT_GAP = 6, 4
_WIDEST_TILE = 126  # any wider, and the icon goes beside the label
_TIGHTEST, _MOST_SQUEEZED = 0.9, 7  # past both, the options take two rows
_SIZE = 13
_WIDEST = 1.35  # times what a button in two rows needs


def lay_out(ui: Ui, area: Rect, options: Sequence[Option]) -> list[Rect]:
    wanted = [_wanted_width(ui, option) for option in options]
    squeeze = min(1.0, (area.width + _GAP) / max(1, sum(wanted) + _GAP * len(options)))
    if squeeze < _TIGHTEST and len(options) > _MOST_SQUEEZED:
        return _two_rows(ui, area.inflate(0, 4).move(0, 1), options)
    x, rects = float(area.x), []
    for width in wanted:
        rects.append(Rect(x, area.y, width * squeeze, area.height))
        x += (width + _GAP) * squeeze
    return rects


def option_button(ui: Ui, rect: Rect, option: Option, key: str, *, selected: bool) -> bool:
    """Whether it was clicked."""
    id = f"action.{option.action}"
    tip = "" if selected else f"{option.label}. {option.hint}".strip()  # its hint is in the bar already
    if rect.height < LEAST_TILE_HEIGHT:
        draw_face = _small_face
    elif option.weapon:
        draw_face = _weapon_face
    elif not option.unit and rect.width < _row_width(ui, option):
        draw_face = _two_line_face
    else:
        tip = tip if option.hint else ""
        return ui.button(
            id, rect, option.label, icon=option.icon, key_hint=key, selected=selected, barred=option.barred, tooltip=tip
        )
    clicked = ui.button(id, rect, selected=selected, barred=option.barred, tooltip=tip)
    draw_face(ui, rect, option, key)
    return clicked


def _two_rows(ui: Ui, area: Rect, options: Sequence[Option]) -> list[Rect]:
    wanted = [
        max(ui.text_size(line, "small", size=_SIZE)[0] for line in _lines(option.label)) + _picture(option) + 26
        for option in options
    ]
    split = min(range(1, len(wanted) + 1), key=lambda n: max(sum(wanted[:n]), sum(wanted[n:])))
    height, rects = (area.height - _TIGHT_GAP) // 2, []
    for row, widths in enumerate((wanted[:split], wanted[split:])):
        x, stretch = float(area.x), min(_WIDEST, (area.width + _TIGHT_GAP) / max(1, sum(widths)))
        for width in widths:
            rects.append(Rect(x, area.y + row * (height + _TIGHT_GAP), width * stretch - _TIGHT_GAP, height))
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


def _small_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    ink = theme.FAINT if option.barred else theme.TEXT
    picture = Rect(0, 0, _picture(option), 18).move_to(midleft=(rect.x + 5, rect.centery))
    if option.weapon:
        _draw_weapon(ui, picture, option)
    elif option.icon:
        ui.icon(option.icon, picture, ink)
    lines, room = _lines(option.label), rect.right - picture.right - 6
    for number, line in enumerate(lines):
        y = rect.centery + 13 * (number - (len(lines) - 1) / 2)
        ui.text(line, (picture.right + 4, y), "small", ink, anchor="midleft", width=room, size=_SIZE)
    ui.text(key, (rect.right - 3, rect.y + 1), "label", anchor="topright", size=11)


def _wanted_width(ui: Ui, option: Option) -> int:
    if option.weapon:
        return 124
    if option.unit and (tile := ui.text_size(option.label, "small")[0] + 10) < _WIDEST_TILE:
        return max(84, tile)
    return max(190, _row_width(ui, option))


def _row_width(ui: Ui, option: Option) -> int:
    return ui.text_size(option.label, "body")[0] + 76


def _two_line_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    """For a crowded bar. The label breaks after a colon, or else near its middle."""
    words = option.label.split()
    cut = next((n for n, word in enumerate(words, 1) if word.endswith(":")), (len(words) + 1) // 2)
    ink = theme.FAINT if option.barred else theme.TEXT
    ui.icon(option.icon, (rect.centerx - 10, rect.y + 5, 20, 20), ink)
    for number, line in enumerate((words[:cut], words[cut:])):
        at = (rect.centerx, rect.y + 26 + 16 * number)
        ui.text(" ".join(line), at, "small", ink, anchor="midtop", width=rect.width - 6)
    ui.text(key, (rect.right - 5, rect.y + 3), "label", anchor="topright", size=12)


def _short_name(weapon: str) -> str:
    """Keeps what tells a tank's guns apart: "Twin bolter" from "Twin flamer", "Demolisher" from "Hellhammer"."""
    first, *rest = weapon.split()
    return first if rest == ["cannon"] else " ".join([first, *rest[-1:]])


def _weapon_face(ui: Ui, rect: Rect, option: Option, key: str) -> None:
    name, _, variant = option.label.removesuffix(")").replace(", ", " (").partition(" (")
    picture = Rect(0, 0, min(72, rect.width - 24), 22 if variant else 30).move_to(midtop=(rect.centerx, rect.y + 6))
    _draw_weapon(ui, picture, option)
    ink = theme.FAINT if option.barred else theme.TEXT
    size, room = 12 if rect.width < 100 else None, rect.width - 4
    if ui.text_size(name, "small", size=size)[0] > room:
        name = _short_name(name)
    ui.text(name, (rect.centerx, picture.bottom + 2), "small", ink, anchor="midtop", width=room, size=size)
    if variant:
        ink = theme.FAINT if option.barred else theme.ACCENT
        ui.text(
            variant, (rect.centerx, rect.bottom - 3), "small", ink, anchor="midbottom", width=rect.width - 6, size=12
        )
    ui.text(key, (rect.right - 5, rect.y + 3), "label", anchor="topright", size=12)


def _draw_weapon(ui: Ui, picture: Rect, option: Option) -> None:
    ui.picture(weapon_picture(option.weapon, ui.px(picture.size)), picture)
    if option.barred:
        ui.box(picture, theme.faded(theme.PANEL, 0.7), radius=0)
