"""What is looked up over the campaign: a fighter's or vehicle's record, and an earlier battle's page."""

from pygame import Rect

from game.campaign.season import REMEMBERED_BATTLES
from game.campaign.sheets import Sheet
from game.scenarios import SCENARIOS
from game.ui.art.floor import floor
from game.ui.campaign import changes
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.feed import lines
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, lists, panels, widgets

_LEFT_WIDTH = 440


def record(ui: Ui, context: CampaignContext, sheet: Sheet) -> None:
    with ui.modal("campaign.record") as outside:
        note = f"{sheet.title} · {sheet.gang_name or 'In no gang'} · worth {sheet.value} credits"
        body, footer = panels.above_footer(panels.card(ui, panels.page(ui, 1000, 560), sheet.name, note))
        with ui.scroll("campaign.record.sheet", body.move_to(width=_LEFT_WIDTH)) as rows:
            _as_now(ui, rows, context, sheet)
        story = Rect(body.x + _LEFT_WIDTH + 12, body.y, body.width - _LEFT_WIDTH, body.height)
        with ui.scroll("campaign.record.notes", story) as rows:
            _story(ui, rows, context, sheet)
        if panels.back(ui, "campaign.record.back", footer.move_to(width=130)) or outside:
            context.record = ""


def _as_now(ui: Ui, rows: Scroll, context: CampaignContext, sheet: Sheet) -> None:
    stage = rows.row(170, gap=6)
    ui.picture(floor(), stage, cover=True, radius=8)
    context.draw_sheet(ui, Rect(0, 0, 164, 164).move_to(center=stage.center), sheet)
    gang_cards.stat_line(ui, rows.row(46, gap=6), sheet, 22)
    if sheet.look:
        line = rows.row(30, gap=6)
        ui.text(f"{sheet.experience} experience", (line.x, line.y + 10), "label", theme.TEXT, anchor="midleft")
        if sheet.next_advance:
            ui.text(f"Next advance at {sheet.next_advance}", (line.right, line.y + 10), "label", anchor="midright")
            ui.bar((line.x, line.bottom - 7, line.width, 6), sheet.experience / sheet.next_advance)
    context.rule = (
        gang_cards.chips(ui, rows, "campaign.record.kit", (*sheet.states, *sheet.kit, *sheet.traits)) or context.rule
    )


def _story(ui: Ui, rows: Scroll, context: CampaignContext, sheet: Sheet) -> None:
    if sheet.figures:
        widgets.stat_cells(ui, rows.row(58, gap=4), {badge.label: badge.detail for badge in sheet.figures}, 28)
    widgets.heading(ui, rows, "Record")
    if not sheet.notes:
        widgets.note(ui, rows, "Nothing yet.")
    width = rows.width - 88
    for number, note in enumerate(reversed(sheet.notes)):
        row = rows.row(ui.paragraph_size(note.text, width)[1] + 12, gap=4)
        touch = lists.row(ui, f"campaign.record.note.{number}", row, tooltip="Read the rule")
        ui.text(
            f"Battle {note.battle}" if note.battle else "At first", (row.x + 10, row.y + 16), "label", anchor="midleft"
        )
        ui.paragraph(note.text, (row.x + 80, row.y + 6), width)
        if touch.clicked:
            context.rule = note.rule


def chronicle(ui: Ui, context: CampaignContext, battle: int, battles: CampaignBattle) -> None:
    """What it changed, every roll round it, and the way to its replay."""
    season = context.campaign_play.season
    played = season.played(battle)
    settled = season.summing_up or not (season.state.fixture and battle == context.turn)
    title = f"Battle {battle}" + (f": {SCENARIOS[played.scenario].title}" if played else "")
    with ui.modal("campaign.chronicle") as outside:
        room = panels.card(ui, panels.page(ui, 1216, 900), title)
        body, footer = panels.above_footer(room)
        if played:
            told = ui.paragraph(played.text, (body.x, body.y - 12), body.width, most_lines=2)
            body = Rect(body.x, body.y + told - 4, body.width, body.height - told + 4)
            battles.replay_button(ui, "campaign.chronicle.replay", footer.move_to(width=220, right=room.right), battle)
        if settled:
            tabs, views = footer.move_to(width=360, centerx=room.centerx), {False: changes.TITLE, True: "Every roll"}
            context.rolls = ui.segmented("campaign.chronicle.rolls", tabs, views, context.rolls)
        view = body.move_to(width=body.width + 12)
        if context.rolls or not settled:
            _rolls(ui, view, context, battle)
        else:
            changes.changes(ui, "campaign.chronicle.change", view, context, battle)
        if panels.back(ui, "campaign.chronicle.back", footer.move_to(width=130)) or outside:
            context.chronicle = None


def _rolls(ui: Ui, view: Rect, context: CampaignContext, battle: int) -> None:
    events = [event for event in context.campaign_play.told if event.turn == battle]
    with ui.scroll(f"campaign.chronicle:{battle}", view) as rows:
        lines(ui, rows, "campaign.chronicle.line", context, events)
        if not events:
            widgets.note(ui, rows, f"A campaign keeps every roll of its last {REMEMBERED_BATTLES} battles only.")
