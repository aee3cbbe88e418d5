"""The campaign's home: the league table, REP's history, the next battle and those that were fought."""

from pygame import Rect

from game.campaign.offers import Offer
from game.campaign.sheets import Standing
from game.campaign.state import Played
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN
from game.ui.campaign.chart import rep_chart
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.offers import offer_id, tick_box
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists, panels, widgets

_SIDE_WIDTH = 372
_ROW_HEIGHTS = (27, 50)  # the least and the most
_LEAST_CHART = 170
_TAG_WIDTH = 62
COLUMNS = {  # by label: the field of a standing, and the width
    "REP": ("rep", 56),
    "Won": ("won", 44),
    "Drawn": ("drawn", 48),
    "Lost": ("lost", 44),
    "Rating": ("rating", 66),
    "Fighters": ("fighters", 60),
    "Land": ("territories", 46),
    "Credits": ("credits", 62),
}


def figure(standing: Standing, column: str) -> str:
    waiting = f"+{standing.waiting}" * (column == "Land" and bool(standing.waiting))
    return f"{getattr(standing, COLUMNS[column][0]):,}{waiting}"


def league_page(ui: Ui, rect: Rect, context: CampaignContext) -> None:
    standings = context.campaign_play.table
    main, side = rect.move_to(width=rect.width - _SIDE_WIDTH - 12), rect.move_to(width=_SIDE_WIDTH, right=rect.right)
    lit = ""
    if not context.large_chart:
        room = main.height - _LEAST_CHART - 10 - 44
        pitch = max(_ROW_HEIGHTS[0], min(_ROW_HEIGHTS[1], room // len(standings)))
        table = main.move_to(height=44 + min(room, pitch * len(standings)))
        lit = _table(ui, table, context, pitch)
        main = Rect(main.x, table.bottom + 10, main.width, main.bottom - table.bottom - 10)
    ui.panel(main, panels.GLASS)
    rep_chart(ui, main.inflate(-24, -16), standings, lit)
    label, icon = ("Show the table", "down-arrow") if context.large_chart else ("Larger", "up")
    if ui.button(
        "campaign.chart", (main.x + 130, main.y + 7, 140 if context.large_chart else 90, 26), label, icon=icon
    ):
        context.large_chart = not context.large_chart
    ui.panel(side, panels.GLASS)
    with ui.scroll("campaign.fixtures", (side.x + 12, side.y + 6, side.width - 14, side.height - 60)) as rows:
        _next_battle(ui, rows, context)
        _history(ui, rows, context)
    button = Rect(side.x + 12, side.bottom - 46, side.width - 24, 36)
    tip = "One web page to share or print: the table, the chart, the battles, and every fighter's card"
    context.exporting = ui.button("campaign.export", button, "Export the league", icon="print", tooltip=tip)


def _table(ui: Ui, rect: Rect, context: CampaignContext, pitch: int) -> str:
    """Returns the gang that the pointer is on."""
    ui.panel(rect, panels.GLASS)
    _header(ui, Rect(rect.x + 10, rect.y + 6, rect.width - 22, 28), context.campaign_play.at_the_league)
    lit = ""
    with ui.scroll("campaign.table", (rect.x + 10, rect.y + 36, rect.width - 10, rect.height - 42)) as rows:
        for place, standing in enumerate(context.campaign_play.table, 1):
            if _row(ui, rows.row(pitch - 2, gap=2), context, place, standing):
                lit = standing.gang
    return lit


def picked(context: CampaignContext) -> list[str]:
    """The gangs of the next battle, or of the one in hand."""
    season = context.campaign_play.season
    if context.campaign_play.at_the_league:
        return [offer.action for offer in season.question.options if isinstance(offer, Offer) and offer.ticked]
    return list(season.state.fixture.gangs if season.state.fixture else ())


def _cells(row: Rect) -> list[Rect]:
    widths = [width for _, width in COLUMNS.values()]
    return [row.move_to(x=row.right - sum(widths[place:]), width=width) for place, width in enumerate(widths)]


def _header(ui: Ui, row: Rect, picking: bool) -> None:
    ui.text("Fights" * picking, (row.x + 22, row.centery), "label", anchor="center", size=13)
    ui.text("The league", (row.x + 56, row.centery), "heading", anchor="midleft")
    for label, cell in zip(COLUMNS, _cells(row), strict=True):
        ui.text(label, cell.center, "label", anchor="center", size=13)


def _row(ui: Ui, row: Rect, context: CampaignContext, place: int, standing: Standing) -> bool:
    """Returns whether the pointer is on it."""
    season, gang = context.campaign_play.season, standing.gang
    touch = ui.hotspot(f"campaign.gang.{gang}", row, tooltip=standing.player and f"Played by {standing.player}")
    ui.box(row, theme.HOVER if touch.hovered else theme.RAISED)
    offer = season.question.option(gang) if context.campaign_play.at_the_league else None
    if isinstance(offer, Offer):
        box = row.move_to(width=44)
        tick = ui.hotspot(offer_id(offer), box, tooltip="Fights the next battle", barred=offer.barred)
        tick_box(ui, Rect(0, 0, 20, 20).move_to(center=box.center), bool(offer.ticked))
        if tick.clicked:
            ui.play("click")
            context.take(offer)
    ui.box((row.x + 44, row.y, 4, row.height), context.colour(gang), radius=0)
    ui.text(str(place), (row.x + 64, row.centery), "number", theme.MUTED, anchor="center", size=19)
    context.draw_subject(ui, row.move_to(x=row.x + 78, width=row.height), gang)
    cells, left = _cells(row), row.x + 84 + row.height
    right = _outlaw_tag(ui, cells[0].move(-_TAG_WIDTH, 0), context, standing) if standing.outlaw else cells[0].x
    name = ui.text(
        standing.name,
        (left, row.centery),
        "body",
        theme.MUTED if standing.retired else theme.BRIGHT,
        anchor="midleft",
        width=right - left - 24,
        size=17,
    )
    person = season.players[gang] == HUMAN
    ui.icon(
        "human" if person else "bot", (name.right + 8, row.centery - 8, 16, 16), theme.ACCENT if person else theme.FAINT
    )
    who = " · ".join(filter(None, ("Retired" * standing.retired, standing.player)))
    if who and (room := right - name.right - 36) > 40:
        ui.paragraph(who, (name.right + 30, row.centery - 8), room, "small", most_lines=1)
    for column, cell in zip(COLUMNS, cells, strict=True):
        colour, size = (theme.ACCENT, 23) if column == "REP" else (theme.TEXT, 18)
        colour = theme.FAINT if standing.retired else theme.BAD if column == "Land" and standing.waiting else colour
        ui.text(figure(standing, column), cell.center, "number", colour, anchor="center", size=size)
    if touch.clicked:
        ui.play("select")
        context.page = gang
    return touch.hovered


def _outlaw_tag(ui: Ui, cell: Rect, context: CampaignContext, standing: Standing) -> int:
    """Returns its left edge."""
    tag = Rect(cell.x, cell.centery - 10, _TAG_WIDTH, 20)
    tip = "Outlaws hold one territory." + f" Waiting for their pardon: {standing.waiting}." * bool(standing.waiting)
    if ui.hotspot(f"campaign.outlaw.{standing.gang}", tag, tooltip=tip).clicked:
        context.rule = "campaign.outlaw"
    ui.box(tag, theme.mix(theme.PANEL, theme.BAD, 0.25), theme.BAD, radius=4)
    ui.text("Outlaws", tag.center, "label", theme.BRIGHT, anchor="center", size=13)
    return tag.x


def _next_battle(ui: Ui, rows: Scroll, context: CampaignContext) -> None:
    gangs, turn = picked(context), context.campaign_play.season.state.turn
    if context.campaign_play.at_the_league:
        widgets.heading(ui, rows, f"Next: battle {turn + 1}")
    elif gangs:
        widgets.heading(ui, rows, f"In hand: battle {turn}")
    for place, gang in enumerate(gangs):
        if place:
            ui.text("versus", rows.row(20).center, "label", anchor="center", size=13)
        context.gang_band(ui, rows.row(56), gang)
    rows.y += 6
    if context.campaign_play.at_the_league:
        state = context.campaign_play.season.state
        for held in state.assets():
            if held.rescue == "planned" and {held.gang, held.captor} == set(gangs):
                widgets.note(ui, rows, f"{state.gangs[held.gang].name} mean to rescue {held.name}.", theme.WARNING)
        most = context.campaign_play.season.rules.most_gangs
        widgets.note(ui, rows, f"Tick {'2' if most == 2 else f'2 to {most}'} gangs in the table to choose who fights.")


def _history(ui: Ui, rows: Scroll, context: CampaignContext) -> None:
    if history := context.campaign_play.season.state.history:
        widgets.heading(ui, rows, "Battles so far")
    for played in reversed(history):
        row = rows.row(46, gap=4)
        if row.colliderect(rows.view):
            _played(ui, row, context, played)


def _played(ui: Ui, row: Rect, context: CampaignContext, played: Played) -> None:
    first, *others = (context.campaign_play.season.state.gangs[gang].name for gang in played.placings)
    touch = lists.row(ui, f"campaign.battle.{played.number}", row, tooltip=played.text)
    colour = theme.MUTED if played.draw else context.colour(played.placings[0])
    ui.text(str(played.number), (row.x + 22, row.centery), "number", colour, anchor="center")
    verdict = f"{first} {'drew with' if played.draw else 'beat'} {', '.join(others)}"
    widgets.caption(ui, row, verdict, SCENARIOS[played.scenario].title, None, False)
    if touch.clicked:
        context.chronicle, context.rolls = played.number, False
