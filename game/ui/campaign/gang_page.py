"""One gang's page: its fighters and vehicles, and all that it holds."""

from collections.abc import Sequence

from pygame import Rect

from game.bots import BOTS
from game.core.views import Badge
from game.gangs import library
from game.gangs.gang_summary import campaign_summary
from game.scenarios.match import HUMAN
from game.ui.campaign.context import CampaignContext
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, lists, panels, widgets
from game.ui.menus.gang_sheet import print_sheet
from game.ui.window import Window

_SIDE_WIDTH = 310
PLAYERS = {HUMAN: "A person"} | {bot: f"Bot: {bot}" for bot in sorted(BOTS, reverse=True)}


def gang_page(ui: Ui, rect: Rect, context: CampaignContext, gang: str) -> None:
    page = context.campaign_play.gang(gang)
    summary = campaign_summary(page)
    main, side = rect.move_to(width=rect.width - _SIDE_WIDTH - 12), rect.move_to(width=_SIDE_WIDTH, right=rect.right)
    ui.panel(main, panels.GLASS)
    inner = main.inflate(-32, -24)
    gang_cards.banner(ui, inner.move_to(height=58), summary)
    shelves = {"": page.fighters, "Vehicles": page.vehicles, "Captives": page.captives, "Dead and gone": page.departed}
    with ui.scroll(f"campaign.page:{gang}", (inner.x, inner.y + 68, inner.width + 12, inner.height - 64)) as rows:
        for title, sheets in shelves.items():
            if title and sheets:
                widgets.heading(ui, rows, title)
            if sheet := gang_cards.card_grid(ui, rows, "campaign.sheet", sheets, summary.colour):
                context.record = sheet.id
    ui.panel(side, panels.GLASS)
    with ui.scroll("campaign.holdings", (side.x + 12, side.y + 6, side.width - 14, side.height - 14)) as rows:
        if page.states:
            _holdings(ui, rows, context, "Standing", page.states)
        _holdings(ui, rows, context, "Territories", page.territories)
        widgets.heading(ui, rows, "Stash")
        context.rule = gang_cards.chips(ui, rows, "campaign.stash", page.stash) or context.rule
        if not page.stash:
            widgets.note(ui, rows, "No spare kit.")


def gang_tools(ui: Ui, row: Rect, context: CampaignContext, gang: str, window: Window) -> None:
    """At the right of the footer."""
    campaign_play = context.campaign_play
    button = row.move_to(width=160, right=row.right)
    if ui.button("campaign.print", button, "Print sheet", icon="print"):
        print_sheet(window, campaign_summary(campaign_play.gang(gang)))
    tip = "A copy of the gang as it stands, for battles outside the campaign"
    if ui.button("campaign.keep", button.move(-170, 0), "Copy to Gangs", icon="copy", tooltip=tip):
        roster = campaign_play.season.roster(gang)
        window.attempt("Gang not copied", lambda: window.toast(f"Saved as {library.add(roster)}"))
    if campaign_play.at_the_league:
        box, now = button.move(-340, 0), campaign_play.season.players[gang]
        ui.text("Run by", (box.x - 10, box.centery), "label", theme.TEXT, anchor="midright")
        if (player := ui.dropdown("campaign.player", box, PLAYERS, now)) != now:
            campaign_play.hand_over(gang, player)


def _holdings(ui: Ui, rows: Scroll, context: CampaignContext, title: str, badges: Sequence[Badge]) -> None:
    widgets.heading(ui, rows, title)
    width = rows.width - 48
    for number, badge in enumerate(badges):
        row = rows.row(32 + ui.paragraph_size(badge.detail, width, "small")[1] * bool(badge.detail), gap=4)
        touch = lists.row(ui, f"campaign.{title.lower()}.{number}", row)
        gang_cards.badge_picture(ui, Rect(row.x + 9, row.y + 7, 20, 20), badge)
        colour = theme.BRIGHT if badge.tone == "plain" else theme.TONES[badge.tone]
        ui.text(badge.label, (row.x + 38, row.y + 16), "body", colour, anchor="midleft", width=width)
        ui.paragraph(badge.detail, (row.x + 38, row.y + 26), width, "small")
        if touch.clicked:
            context.rule = badge.rule
    if not badges:
        widgets.note(ui, rows, "None.")
