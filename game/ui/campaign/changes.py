"""What a battle changed, a column for each gang."""

from collections.abc import Sequence

from pygame import Rect

from game.campaign.changes import Figure, GangChanges, Line
from game.campaign.season import REMEMBERED_CHANGES
from game.campaign.state import Played
from game.ui.campaign.context import CampaignContext
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, panels, widgets

TITLE = "What changed"
_LEAST_COLUMN, _GAP = 470, 16
_NAME_WIDTH, _FACE = 156, 30
_HOLDINGS = {"Standing": "eye", "Territories": "place", "Captives": "hold", "Stash": "loot"}


def changes_page(ui: Ui, rect: Rect, context: CampaignContext) -> None:
    """Of the battle that has just been settled."""
    ui.panel(rect, panels.GLASS)
    view = Rect(rect.x + 14, rect.y + 12, rect.width - 18, rect.height - 22)
    changes(ui, "campaign.change", view, context, context.turn)


def changes(ui: Ui, id: str, rect: Rect, context: CampaignContext, battle: int) -> None:
    gangs, played = context.campaign_play.changes(battle), context.campaign_play.season.played(battle)
    with ui.scroll(f"{id}s:{battle}", rect) as rows:
        if not (gangs and played):
            note = f"This is kept for the last {REMEMBERED_CHANGES} battles, and not for any of an earlier release."
            widgets.note(ui, rows, note)
            return
        columns = max(1, min(len(gangs), (rows.width + _GAP) // (_LEAST_COLUMN + _GAP)))
        pitch = (rows.width + _GAP) // columns
        for first in range(0, len(gangs), columns):
            top = rows.y + _GAP * bool(first)
            for place, gang in enumerate(gangs[first : first + columns]):
                column = Scroll(rows.x + place * pitch, top, pitch - _GAP, rows.view, rows.top)
                _gang(ui, column, context, id, gang, played)
                rows.y = max(rows.y, column.y)


def _gang(ui: Ui, rows: Scroll, context: CampaignContext, id: str, gang: GangChanges, played: Played) -> None:
    band, colour = rows.row(40, gap=4), context.colour(gang.gang)
    ui.box(band, theme.mix(theme.PANEL, colour, 0.16), theme.mix(theme.PANEL, colour, 0.5))
    context.draw_subject(ui, Rect(band.x + 4, band.y + 2, 36, 36), gang.gang)
    word = played.verdict(gang.gang)
    tint = {"Won": theme.GOOD, "Lost": theme.BAD}.get(word, theme.TEXT)
    verdict = ui.text(word, (band.right - 12, band.centery), "heading", tint, anchor="midright")
    name, left = context.campaign_play.season.state.gangs[gang.gang].name, band.x + 46
    ui.text(name, (left, band.centery), "title", anchor="midleft", width=verdict.x - left - 8, size=22)
    _figures(ui, rows.row(52, gap=6), gang.figures)
    for number, line in enumerate(gang.lines):
        _line(ui, rows, context, f"{id}.{gang.gang}.{number}", line)
    if not gang.lines:
        widgets.note(ui, rows, "Nothing else changed.")


def _figures(ui: Ui, row: Rect, figures: Sequence[Figure]) -> None:
    pitch = (row.width + 3) / len(figures)
    for place, figure in enumerate(figures):
        cell, gain = row.move_to(x=row.x + place * pitch, width=pitch - 3), figure.after - figure.before
        ui.box(cell, theme.WELL, radius=3)
        ui.text(figure.label, (cell.x + 8, cell.y + 13), "label", anchor="midleft", size=13)
        now = ui.text(f"{figure.after:,}", (cell.x + 8, cell.y + 35), "number", anchor="midleft", size=22)
        if gain:
            colour = theme.GOOD if gain > 0 else theme.BAD
            ui.text(f"{gain:+,}", (now.right + 6, cell.y + 36), "number", colour, anchor="midleft", size=18)


def _line(ui: Ui, rows: Scroll, context: CampaignContext, id: str, line: Line) -> None:
    """The name opens a record, and each piece of news its rule."""
    head = Rect(rows.x, rows.y, _NAME_WIDTH - 4, _FACE)
    sheet = context.campaign_play.sheet(line.id)
    if head.colliderect(rows.view):
        if sheet:
            touch = ui.hotspot(id, head, tooltip="Open the record")
            if touch.hovered:
                ui.box(head, theme.HOVER)
            context.record = sheet.id if touch.clicked else context.record
            context.draw_sheet(ui, head.move_to(width=_FACE), sheet)
        else:
            icon = "leave" if line.id else _HOLDINGS.get(line.name, "group")
            ui.icon(icon, head.move_to(width=_FACE).scale_by(0.6), theme.FAINT if line.id else theme.ACCENT)
    width = head.width - _FACE - 4
    height = ui.paragraph_size(line.name, width)[1]
    at = (head.x + _FACE + 4, head.y + max(0, (_FACE - height) // 2))
    ui.paragraph(line.name, at, width, "body", theme.BRIGHT if line.id else theme.ACCENT)
    news = Scroll(rows.x + _NAME_WIDTH, rows.y + 2, rows.width - _NAME_WIDTH, rows.view, rows.top)
    context.rule = gang_cards.chips(ui, news, id, line.news) or context.rule
    rows.y = max(news.y, rows.y + height) + 1
    ui.box((rows.x, rows.y - 1, rows.width, 1), theme.RAISED, radius=0)
