"""Fighters and vehicles, drawn from their sheets."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from pygame import Color, Rect, Surface

from game.campaign.sheets import Sheet
from game.core.views import Badge
from game.gangs.editing.ware import explained
from game.gangs.gang_summary import GangSummary
from game.rules.common.colours import rgb
from game.ui.art.figures import SIDE_COLOURS, portrait, weapon_picture
from game.ui.kit import Scroll, Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import widgets
from game.ui.menus.rule_card import rule_card

_CARD_WIDTH, _CARD_HEIGHT = 380, 124
_CHIP = 26
_GREY = 30  # per cent of saturation, below which the last side's white is nearest


def gang_colour(colour: str) -> Colour:
    """Light enough to be read on a panel."""
    return theme.mix(rgb(colour), theme.BRIGHT, max(0, 0.5 - Color(colour).hsva[2] / 120)) if colour else theme.ACCENT


@cache
def side_for(colour: str) -> int:
    """Away from the table a gang has no side, so its bases and vehicles take the paint that is most like its own."""
    if not colour:
        return 0
    hues = [Color(paint).hsva[0] for paint in SIDE_COLOURS[:-1]]
    hue, saturation, *_ = Color(colour).hsva
    return (
        min(range(len(hues)), key=lambda side: abs((hues[side] - hue + 180) % 360 - 180))
        if saturation > _GREY
        else len(hues)
    )


def paints_for(colours: Mapping[str, str]) -> dict[str, int]:
    """By side, the paint most like its gang's colour. Of two that would be alike, the later takes one that is spare."""
    paints: dict[str, int] = {}
    for side, colour in colours.items():
        wanted = (side_for(colour), *range(len(SIDE_COLOURS)))
        paints[side] = next(paint for paint in wanted if paint not in paints.values())
    return paints


def sheet_picture(sheet: Sheet, size: int, side: int) -> Surface:
    if sheet.chassis:
        return widgets.chassis_picture(sheet.chassis, size, side)
    assert sheet.look
    return portrait(sheet.look, side, size)


def draw_picture(ui: Ui, rect: Rect, sheet: Sheet, colour: str) -> None:
    ui.picture(sheet_picture(sheet, ui.px(rect.height), side_for(colour)), rect)


def rank_line(sheet: Sheet) -> str:
    """Without any honorific, for where there is little room."""
    return sheet.title.partition(" · ")[0] + f" · {sheet.experience} XP" * bool(sheet.experience)


def stat_line(ui: Ui, rect: Rect, sheet: Sheet, size: int) -> None:
    if sheet.stats:
        tones = {stat.label: theme.TONES[stat.tone] for stat in sheet.stats if stat.tone != "plain"}
        widgets.stat_cells(ui, rect, {stat.label: stat.detail for stat in sheet.stats}, size, tones)


def grid(rows: Scroll, count: int, least_width: int, height: int, gap: int = 8) -> list[Rect]:
    """The next cells, in as many columns as fit."""
    columns = max(1, (rows.width + gap) // (least_width + gap))
    pitch = (rows.width + gap) / columns
    lines = [rows.row(height, gap) for _ in range(0, count, columns)]
    return [lines[n // columns].move_to(x=rows.x + n % columns * pitch, width=pitch - gap) for n in range(count)]


def card_grid(ui: Ui, rows: Scroll, id: str, sheets: Sequence[Sheet], colour: str) -> Sheet | None:
    """Returns the one that was clicked."""
    cells = zip(sheets, grid(rows, len(sheets), _CARD_WIDTH, _CARD_HEIGHT), strict=True)
    clicked = [
        each for each, cell in cells if cell.colliderect(rows.view) and _card(ui, f"{id}.{each.id}", cell, each, colour)
    ]
    return clicked[0] if clicked else None


def _card(ui: Ui, id: str, rect: Rect, sheet: Sheet, colour: str) -> bool:
    touch = ui.hotspot(id, rect)
    ui.box(rect, theme.HOVER if touch.hovered else theme.RAISED)
    face = Rect(rect.x + 6, rect.y + 6, 78, 78)
    ui.box(face, theme.WELL)
    draw_picture(ui, face, sheet, colour)
    left, y = face.right + 10, rect.y + 19
    price = ui.text(f"{sheet.value:,}", (rect.right - 10, y), "number", theme.ACCENT, anchor="midright", size=19)
    rank = ui.text(
        rank_line(sheet), (price.x - 10, y + 1), "label", anchor="midright", width=(price.x - left) * 0.55, size=13
    )
    ui.text(sheet.name, (left, y), "body", theme.BRIGHT, anchor="midleft", width=rank.x - left - 6, size=17)
    stat_line(ui, Rect(left, rect.y + 38, rect.right - left - 8, 46), sheet, 19)
    line = Rect(rect.x + 6, rect.bottom - _CHIP - 7, rect.width - 14, _CHIP)
    chips_clicked = _chip_line(ui, id, line, (*sheet.states, *sheet.kit, *sheet.traits))
    if clicked := touch.clicked or chips_clicked:
        ui.play("select")
    return clicked


def _chip_line(ui: Ui, id: str, line: Rect, badges: Sequence[Badge]) -> bool:
    """As many as fit, and then a count of the rest."""
    x, clicked = line.x, False
    for number, badge in enumerate(badges):
        rect, rest = Rect(x, line.y, _chip_width(ui, badge), _CHIP), badges[number:]
        if rect.right > line.right - 34 * (len(rest) > 1):
            more = Badge(f"+{len(rest)}", "\n".join(each.label for each in rest))
            return chip(ui, f"{id}.more", rect.move_to(width=32), more) or clicked
        clicked |= chip(ui, f"{id}.{number}", rect, badge)
        x = rect.right + 4
    return clicked


def chips(ui: Ui, rows: Scroll, id: str, badges: Iterable[Badge]) -> str:
    """All of them, wrapped. Returns the rule of the one that was clicked."""
    line, x, rule = None, rows.x, ""
    for number, badge in enumerate(badges):
        width = min(rows.width, _chip_width(ui, badge))
        if line is None or x + width > line.right:
            line, x = rows.row(_CHIP, gap=4), rows.x
        if chip(ui, f"{id}.{number}", line.move_to(x=x, width=width), badge):
            rule = badge.rule
        x += width + 4
    return rule


def _chip_width(ui: Ui, badge: Badge) -> int:
    return ui.text_size(badge.label, "small")[0] + 16 + (36 if badge.weapon else 20 if badge.icon else 0)


def chip(ui: Ui, id: str, rect: Rect, badge: Badge) -> bool:
    touch = ui.hotspot(id, rect, tooltip="" if badge.weapon else explained(badge.detail, badge.rule))
    colour = theme.TONES[badge.tone]
    fill = theme.WELL if badge.tone == "plain" else theme.mix(theme.WELL, colour, 0.16)
    ui.box(rect, fill, theme.FAINT if touch.hovered else None, radius=4)
    left = rect.x + 8
    if badge.weapon:
        badge_picture(ui, Rect(left - 2, rect.y + 4, 34, rect.height - 8), badge)
        left += 36
        if touch.hovered:
            rule_card(ui, badge.rule, rect)
    elif badge.icon and ui.text_size(badge.label, "small", size=11)[0] <= rect.width - 30:  # or the words need its room
        badge_picture(ui, Rect(left - 1, rect.centery - 8, 16, 16), badge)
        left += 20
    ui.text(badge.label, (left, rect.centery), "small", colour, anchor="midleft", width=rect.right - left - 2)
    return touch.clicked


def badge_picture(ui: Ui, rect: Rect, badge: Badge) -> None:
    if badge.weapon:
        ui.picture(weapon_picture(badge.weapon, ui.px(rect).size), rect)
    elif badge.icon:
        ui.icon(badge.icon, rect, theme.TONES[badge.tone])


def banner(ui: Ui, rect: Rect, gang: GangSummary) -> None:
    """A gang's name and kind, with its figures at the right."""
    right = rect.right
    for label, figure in gang.figures[::-1]:
        width = max(ui.text_size(label, "label", size=13)[0], ui.text_size(figure, "number", size=28)[0])
        ui.text(figure, (right - width / 2, rect.y + 19), "number", anchor="center", size=28)
        ui.text(label, (right - width / 2, rect.y + 45), "label", anchor="center", size=13)
        right -= width + 24
    ui.box((rect.x, rect.y + 4, 5, rect.height - 6), gang_colour(gang.colour), radius=2)
    left = rect.x + 16
    ui.text(gang.name, (left, rect.y + 19), "title", anchor="midleft", width=right - left, size=34)
    kind = ui.text(gang.kind, (left, rect.y + 46), "label", theme.ACCENT, anchor="midleft")
    ui.text(gang.about, (kind.right + 10, rect.y + 46), "small", anchor="midleft", width=right - kind.right - 10)
