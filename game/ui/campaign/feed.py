"""What has happened, a line at a time, each roll with its dice and a link to its rule."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.core.views import Tone
from game.play.campaign.campaign_play import is_heading
from game.rules.rulebook import rulebook
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.reveal import Reveal
from game.ui.kit import Scroll, Ui, theme

_MOST_DICE = 7  # at full size
_NARROW = 520  # below this, a row puts its dice under its words


def feed(ui: Ui, rect: Rect, context: CampaignContext, reveal: Reveal) -> None:
    events = reveal.stage()
    with ui.scroll("campaign.feed", rect, follow=True) as rows:
        lines(ui, rows, "campaign.line", context, events, tumbling=reveal.tumbling)
    if not events and rect.width >= _NARROW:
        for number, face in enumerate((5, 2)):
            ui.die(Rect(rect.centerx - 68 + 72 * number, rect.centery - 64 + 10 * number, 64, 64), face)
        ui.text(
            "The dice wait for an answer",
            (rect.centerx, rect.centery + 40),
            "heading",
            theme.MUTED,
            anchor="center",
            size=22,
        )


def lines(
    ui: Ui, rows: Scroll, id: str, context: CampaignContext, events: Sequence[Event], *, tumbling: bool = False
) -> None:
    for number, event in enumerate(events):
        if is_heading(event):
            ui.text(event.text, rows.row(36).move(0, 2).midleft, "heading", anchor="midleft", width=rows.width)
        else:
            _line(ui, rows, context, f"{id}.{number}", event, tumbling and number == len(events) - 1)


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
        ui.icon("dice" if event.dice else "book", picture.scale_by(0.55), theme.FAINT)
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
