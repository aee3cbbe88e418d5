"""What has happened, a line at a time, each roll with its dice and a link to its rule."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.core.views import Tone
from game.play.campaign.bot_lines import bot_of
from game.play.campaign.campaign_play import is_heading
from game.rules.rulebook import rulebook
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.reveal import Reveal
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists

_MOST_DICE = 7  # at full size
_NARROW = 520  # below this, a row puts its dice under its words


def feed(ui: Ui, rect: Rect, context: CampaignContext, reveal: Reveal) -> None:
    events = reveal.stage()
    with ui.scroll("campaign.feed", rect, follow=True) as rows:
        lines(ui, rows, "campaign.line", context, events, tumbling=reveal.tumbling)
    if not events and rect.width >= _NARROW:
        ui.icon("dice", Rect(rect.centerx - 32, rect.centery - 54, 64, 64), theme.FAINT)
        ui.text(
            "Nothing has been rolled yet",
            (rect.centerx, rect.centery + 40),
            "heading",
            theme.MUTED,
            anchor="center",
            size=22,
        )


def lines(
    ui: Ui, rows: Scroll, id: str, context: CampaignContext, events: Sequence[Event], *, tumbling: bool = False
) -> None:
    """Within a stage, each bot's lines are gathered in one fold, where the first of them would be."""
    entries: dict[tuple[str, str] | int, list[int]] = {}
    stage = context.campaign_play.season.state.stage
    for number, event in enumerate(events):
        stage = event.text if is_heading(event) else stage
        bot = bot_of(context.campaign_play, event)
        entries.setdefault((stage, bot) if bot else number, []).append(number)
    for key, numbers in entries.items():
        if isinstance(key, tuple) and not _fold(ui, rows, context, id, *key, [events[each] for each in numbers]):
            continue
        for number in numbers:
            event = events[number]
            if is_heading(event):
                ui.text(event.text, rows.row(36).move(0, 2).midleft, "heading", anchor="midleft", width=rows.width)
            else:
                _line(ui, rows, context, f"{id}.{number}", event, tumbling and number == len(events) - 1)


def _fold(ui: Ui, rows: Scroll, context: CampaignContext, id: str, stage: str, bot: str, events: list[Event]) -> bool:
    """The bot's name, and the gist of its lines. Returns whether they are shown."""
    key, narrow = f"{events[0].turn}.{stage}.{bot}", rows.width < _NARROW
    results = [event.flash for event in events if event.flash and event.flash[0] not in "+-" and not narrow]
    row, is_open = rows.row(36, gap=4), key in context.unfolded
    if row.colliderect(rows.view):
        tip = "Fold the bot's rolls away" if is_open else "Show the bot's rolls"
        if lists.row(ui, f"{id}.fold.{key}", row, tooltip=tip, sound="select").clicked:
            context.unfolded ^= {key}
        ui.box((row.x, row.y, 4, row.height), context.colour(bot), radius=2)
        ui.icon("down-arrow" if is_open else "right", (row.x + 14, row.centery - 7, 14, 14), theme.MUTED)
        ui.icon("bot", (row.x + 34, row.centery - 9, 18, 18), theme.MUTED)
        count = f"{len(events)} line{'s' * (len(events) > 1)}"
        right = ui.text(count, (row.right - 10, row.centery), "small", anchor="midright").x - 12
        name = context.campaign_play.season.state.gangs[bot].name
        left = ui.text(name, (row.x + 60, row.centery), anchor="midleft", width=right - row.x - 60).right + 14
        # As many whole results as there is room for.
        gists = (" · ".join(results[:most]) + " …" * (most < len(results)) for most in range(len(results), 0, -1))
        if gist := next((each for each in gists if ui.text_size(each, "small")[0] <= right - left), ""):
            ui.text(gist, (left, row.centery), "small", anchor="midleft")
    return is_open


def _line(ui: Ui, rows: Scroll, context: CampaignContext, id: str, event: Event, tumbling: bool) -> None:
    narrow = rows.width < _NARROW
    face, die = (30, 20) if narrow else (44, 30)
    dice_width = 0 if narrow else max(min(len(event.dice), _MOST_DICE) * (die + 4), 112)
    flash_width = ui.text_size(event.flash, "heading")[0] + 12 if event.flash and not narrow else 0
    width = rows.width - face - 30 - dice_width - flash_width
    terms = " · ".join(f"{term.why} {term.value:+}" for term in event.modifiers) or event.flash * (
        narrow and event.flash[:1] in "+-"
    )
    text_height = ui.paragraph_size(event.text, width, "small" if narrow else "body")[1]
    height = text_height + (ui.paragraph_size(terms, width, "small")[1] if terms else 0)
    under = die + 4 if narrow and event.dice else 0
    row = rows.row(max(height + under + 12, 60 if event.dice and not narrow else 34 if narrow else 38), gap=4)
    if not row.colliderect(rows.view):
        return
    entry = rulebook().get(event.rule)
    touch = ui.hotspot(id, row, tooltip=f"Read the rule: {entry.title}" if entry else "")
    ui.box(row, theme.HOVER if touch.hovered else theme.RAISED)
    sheet, gangs = context.campaign_play.sheet(event.target), context.campaign_play.season.state.gangs
    if gang := sheet.gang if sheet else next((key for key in (event.actor, event.side) if key in gangs), ""):
        ui.box((row.x, row.y, 4, row.height), context.colour(gang), radius=2)
    size = min(face, row.height - 2)
    picture = Rect(0, 0, size, size).move_to(center=(row.x + 9 + face // 2, row.centery))
    if not context.draw_subject(ui, picture, event.target if sheet else event.actor or gang):
        ui.icon("dice" if event.dice else "book" if entry else "right", picture.scale_by(0.55), theme.FAINT)
    left, top = row.x + face + 16, row.centery - (height + under) // 2
    if narrow:
        line = Rect(left, row.bottom - die - 6, width, die)
        _dice(ui, line, event, tumbling)
        if event.dice:
            room = line.move(len(event.dice) * (die + 4) + 2, 0).clip(line)
            ui.text(
                ": ".join(dict.fromkeys((event.roll, _throw(event)))),
                room.midleft,
                "small",
                anchor="midleft",
                width=room.width,
            )
    elif event.dice:
        _roll(ui, Rect(row.right - dice_width - 8, row.centery - 25, dice_width, 48), event, tumbling)
    if touch.clicked and entry:
        context.rule = entry.id
    if tumbling:
        ui.text(
            f"{sheet.name if sheet else event.roll}…",
            (left, top + text_height // 2),
            colour=theme.MUTED,
            anchor="midleft",
        )
        return
    ui.paragraph(event.text, (left, top), width, "small" if narrow else "body", theme.BRIGHT)
    if terms:
        ui.paragraph(terms, (left, top + text_height), width, "small")
    if flash_width:
        at = (row.right - dice_width - 14, row.centery)
        ui.text(
            event.flash, at, "heading", None if event.tone == "plain" else theme.TONES[event.tone], anchor="midright"
        )


def _throw(event: Event) -> str:
    needs = "" if event.needs is None else f"needs {needs_text(event.needs, event.under)}"
    return ", ".join(filter(None, (event.basis, needs))) or event.roll


def _roll(ui: Ui, rect: Rect, event: Event, tumbling: bool) -> None:
    ui.text(_throw(event), (rect.centerx, rect.y + 7), "small", anchor="center", width=rect.width + 8, size=12)
    width = min(len(event.dice), _MOST_DICE) * 34 - 4
    _dice(ui, Rect(rect.centerx - width // 2, rect.bottom - 30, width, 30), event, tumbling)


def _dice(ui: Ui, rect: Rect, event: Event, tumbling: bool) -> None:
    tone: Tone = event.tone if event.passed is None else "good" if event.passed else "bad"
    pitch = min(rect.height + 4, (rect.width + 4) / max(1, len(event.dice)))
    for number, face in enumerate(event.dice):
        place = FRect(rect.x + number * pitch, rect.centery - pitch / 2 + 2, pitch - 4, pitch - 4)
        if tumbling:
            ui.tumbling_die(place, number)
        else:
            ui.die(place, face, tone)
