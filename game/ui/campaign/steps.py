"""A stage of the sequence round a battle: the tracker, the rolls, and the question."""

from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import FRect, Rect

from game.campaign import sequence
from game.campaign.offers import Offer
from game.rules.rulebook import rulebook
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.feed import feed
from game.ui.campaign.offers import offer_rows
from game.ui.campaign.reveal import Reveal
from game.ui.kit import Scroll, Touch, Ui, theme
from game.ui.menus import gang_cards, panels

SIDE_WIDTH = 400
_NARROW_LOG = 340
_POINT = 12
_TRACKER_TYPE = 17


def tracker(ui: Ui, rect: Rect, stages: Sequence[str], now: str) -> bool:
    """Returns whether a stage that is over was clicked."""
    reached = stages.index(now) if now in stages else 0
    widths = [ui.text_size(stage, "heading", size=_TRACKER_TYPE)[0] for stage in stages]
    padding, left, clicked = (rect.width - _POINT + 4 - sum(widths)) / len(stages), float(rect.x), False
    for place, (stage, width) in enumerate(zip(stages, widths, strict=True)):
        cell, over = FRect(left, rect.y, width + padding - 4, rect.height), place < reached
        touch = ui.hotspot(f"campaign.stage.{stage}", cell, tooltip="Look back over the rolls") if over else Touch()
        fill = (
            theme.ACCENT if place == reached else theme.LINE if touch.hovered else theme.HOVER if over else theme.PANEL
        )
        notch, tip = (cell.x + _POINT * bool(place), cell.centery), (cell.right + _POINT, cell.centery)
        corners = [ui.px(each) for each in (cell.topleft, cell.topright, tip, cell.bottomright, cell.bottomleft, notch)]
        pygame.draw.polygon(ui.surface, fill, corners)
        pygame.draw.aalines(ui.surface, fill if place <= reached else theme.LINE, True, corners)
        ink = theme.INK if place == reached else theme.TEXT if over else theme.FAINT
        at = (cell.centerx + _POINT / 2 + 9 * over, cell.centery)
        words = ui.text(stage, at, "heading", ink, anchor="center", size=_TRACKER_TYPE)
        if over:
            ui.icon("check", (words.x - 18, rect.centery - 7, 14, 14), theme.GOOD)
        left, clicked = cell.right + 4, clicked or touch.clicked
    return clicked


def stage_page(ui: Ui, rect: Rect, context: CampaignContext, reveal: Reveal) -> None:
    season = context.campaign_play.season
    asking = reveal.done and context.campaign_play.waiting and season.question.topic != sequence.REVIEW
    tables = asking and any(isinstance(each, Offer) and each.outcomes for each in season.question.options)
    width = rect.width - _NARROW_LOG - 12 if tables else SIDE_WIDTH  # they are compared side by side
    log, side = rect.move_to(width=rect.width - width - 12), rect.move_to(width=width, right=rect.right)
    ui.panel(log, panels.GLASS)
    feed(ui, Rect(log.x + 12, log.y + 12, log.width - 14, log.height - 24), context, reveal)
    ui.panel(side, panels.GLASS, context.colour(season.question.side) if asking else theme.LINE)
    id = f"campaign.side:{season.question.topic}:{season.question.side}"
    with ui.scroll(id, (side.x + 12, side.y + 12, side.width - 14, side.height - 24)) as rows:
        if asking:
            _question(ui, rows, context)
        else:
            _gangs(ui, rows, context)


def _question(ui: Ui, rows: Scroll, context: CampaignContext) -> None:
    question = context.campaign_play.season.question
    context.gang_band(ui, rows.row(56, gap=10), question.side)
    rows.y += ui.paragraph(question.prompt, (rows.x, rows.y), rows.width, "body", theme.BRIGHT) + 4
    rules = Counter(each.rule for each in question.options)
    shared, count = rules.most_common(1)[0]
    linked = shared if count > 1 or len(rules) == 1 else ""
    if entry := rulebook().get(linked):
        link = rows.row(24, gap=6)
        touch = ui.hotspot("campaign.rule", link)
        colour = theme.BRIGHT if touch.hovered else theme.SELECTED
        ui.icon("book", (link.x, link.centery - 8, 16, 16), colour)
        ui.text(entry.title, (link.x + 22, link.centery), "small", colour, anchor="midleft", width=link.width - 22)
        context.rule = entry.id if touch.clicked else context.rule
    sheet = context.campaign_play.sheet(question.subject)
    if sheet and gang_cards.card_grid(ui, rows, "campaign.subject", [sheet], sheet.colour):
        context.record = sheet.id
    offer_rows(ui, rows, context, question.options, linked)


def _gangs(ui: Ui, rows: Scroll, context: CampaignContext) -> None:
    """Each gang that is concerned, with its fighters as they now stand."""
    state = context.campaign_play.season.state
    for gang in state.result.placings if state.result else state.fixture.gangs if state.fixture else state.gangs:
        context.gang_band(ui, rows.row(56, gap=6), gang)
        if state.fixture:
            line_up(ui, rows, context, gang, 58)
            rows.y += 8


def line_up(ui: Ui, rows: Scroll, context: CampaignContext, gang: str, size: int) -> None:
    """Portraits, with a mark on any that is in trouble. A click opens a record."""
    page = context.gang(gang)
    sheets = (*page.fighters, *page.vehicles)
    words = (ui.text_size(word, "small", size=11)[0] + 6 for sheet in sheets for word in sheet.name.split()[-1:])
    width = min(2 * size, max([size, *words]))
    for sheet, cell in zip(sheets, gang_cards.grid(rows, len(sheets), width, size + 14, gap=3), strict=True):
        if not cell.colliderect(rows.view):
            continue
        troubles = [badge for badge in sheet.states if badge.tone in ("bad", "warning")]
        tip = "\n".join((f"{sheet.name}, {sheet.title}", *(badge.label for badge in troubles)))
        touch = ui.hotspot(f"campaign.face.{sheet.id}", cell, tooltip=tip)
        ui.box(cell, theme.HOVER if touch.hovered else theme.faded(theme.RAISED, 0.7))
        context.draw_sheet(ui, Rect(cell.centerx - size // 2, cell.y, size, size), sheet)
        ui.text(
            sheet.name if ui.text_size(sheet.name, "small", size=11)[0] < width - 3 else sheet.name.split()[-1],
            (cell.centerx, cell.bottom - 9),
            "small",
            theme.TEXT,
            anchor="center",
            width=cell.width - 4,
            size=12,
        )
        if troubles:
            ui.box(cell, theme.faded(theme.PANEL, 0.55 if sheet.look else 0.2))
            ui.icon(troubles[0].icon or "warning", (cell.right - 22, cell.y + 4, 18, 18), theme.TONES[troubles[0].tone])
        if touch.clicked:
            context.record = sheet.id
