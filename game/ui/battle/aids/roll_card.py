"""A large card that says what a roll needs and why, before the dice land and after."""

from collections.abc import Sequence

from pygame import Rect

from game.core.checks import needs_text
from game.core.events import Event
from game.core.views import Model
from game.rules.rulebook import rulebook
from game.ui.battle.dice import Die, dice_height, dice_of, dice_width, draw_dice
from game.ui.kit import Ui, theme

ROLL_CARD_HEIGHT = 156
_ROW = 22
_NEEDS_WIDTH = 190


def who_rolls(event: Event, models: Sequence[Model]) -> str:
    """Nobody is against a friend, or the vehicle that he crews."""
    named = [model for unit in dict.fromkeys((event.actor, event.target)) for model in models if model.id == unit]
    return (" against " if len({model.side for model in named}) > 1 else " and ").join(model.name for model in named)


def draw_roll_card(
    ui: Ui, area: Rect, event: Event, models: Sequence[Model], *, landed: bool = False, typed: Sequence[Die] = ()
) -> str:
    """Until the dice have landed it gives nothing away, but for those `typed` so far. Returns a rule to open."""
    ui.panel(area, border=theme.ACCENT)
    ui.widgets["roll-card"] = ui.px(area)
    room = area.inflate(-32, -20)
    words = room.move_to(width=room.width - _NEEDS_WIDTH - 16)
    title = ui.text(event.roll or "A roll", words.topleft, "title", theme.ACCENT, width=words.width - 40, size=32)
    if (left := words.right - title.right - 56) > 40:
        at = (title.right + 14, title.centery + 2)
        ui.text(who_rolls(event, models), at, "body", theme.BRIGHT, anchor="midleft", width=left, size=20)
    entry = rulebook().get(event.rule)
    book = Rect(words.right - 34, words.y + 4, 34, 32)
    rule = entry.id if entry and ui.button("roll-card.rule", book, icon="book", tooltip=entry.title) else ""
    body = Rect(words.x, title.bottom + 4, words.width, words.bottom - title.bottom - 2)
    with ui.scroll("roll-card.why", body) as rows:
        if landed:
            ink = theme.TONES[event.tone] if event.tone != "plain" else theme.BRIGHT
            rows.y += _large(ui, event.text, rows.x, rows.y, rows.width, ink, 22)
        else:
            why = event.basis or (_gist(entry.text) if entry else "")
            fitting = (size for size in (19, 16, 15) if ui.paragraph_size(why, rows.width, size=size)[1] <= body.height)
            rows.y += _large(ui, why, rows.x, rows.y, rows.width, theme.BRIGHT, next(fitting, 14))
            for number, modifier in enumerate(event.modifiers):
                row = rows.row(_ROW)
                touch = ui.hotspot(f"roll-card.modifier.{number}", row, tooltip="Click for the rule.")
                ink = theme.GOOD if modifier.value >= 0 else theme.BAD
                ui.text(f"{modifier.value:+}", (row.x + 24, row.centery), "number", ink, anchor="midright", size=21)
                ink = theme.SELECTED if touch.hovered else theme.TEXT
                at = (row.x + 36, row.centery)
                ui.text(modifier.why, at, "body", ink, anchor="midleft", width=row.width - 36, size=18)
                rule = modifier.rule if touch.clicked else rule
    dice = typed or [die if landed else Die("?") for die in dice_of(event)]
    _draw_dice(ui, room.move_to(width=_NEEDS_WIDTH, right=room.right), event, dice)
    return rule


def _gist(rule: str) -> str:
    """Its first block. A table loses its header, and each row becomes a line."""
    lines = rule.partition("\n\n")[0].splitlines()
    return "\n".join(line.replace(" | ", ":  ", 1).replace(" | ", ", ") for line in lines[" | " in lines[0] :])


def _large(ui: Ui, text: str, x: int, y: int, width: int, colour: theme.Colour, size: float) -> int:
    return ui.paragraph(text, (x, y), width, "body", colour, size=size) if text else 0


def _draw_dice(ui: Ui, well: Rect, event: Event, dice: Sequence[Die]) -> None:
    ui.box(well, theme.WELL, theme.LINE, radius=8)
    middle = well.centery
    if event.needs is not None:
        needs = needs_text(event.needs, event.under)
        ui.text("Needs", (well.centerx, well.y + 14), "label", anchor="center", size=16)
        ui.text(needs, (well.centerx, well.y + 48), "number", anchor="center", size=44 if event.under else 54)
        middle = well.bottom - 30
    width, height = well.width - 12, 52 if event.needs is not None else well.height - 12
    fitting = (side for side in (64, 54, 44, 38, 32, 26, 22) if dice_height(len(dice), width, side) <= height)
    side = next(fitting, 16)
    across = dice_width(min(len(dice), (width + 3) // (side + 3)), side)
    draw_dice(ui, dice, well.centerx - across // 2, middle - dice_height(len(dice), width, side) // 2, width, side)
