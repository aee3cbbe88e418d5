"""The panel that sets a unit's state, or the battle's."""

from collections.abc import Sequence

from pygame import Rect

from game.play.sandbox.draft import Dial, Value
from game.ui.kit import Ui, theme

_ROW = 32
_STEP = 26


def draw_dials(ui: Ui, area: Rect, title: str, dials: Sequence[Dial], note: str) -> tuple[str, Value] | None:
    """Returns the key of a dial that was turned, and its new value. Each one's id is `dial.` and its key."""
    ui.panel(area, border=None, radius=0)
    ui.text(title, (area.x + 12, area.y + 20), "heading", anchor="midleft", width=area.width - 24, size=22)
    turned = None
    with ui.scroll("dials", (area.x + 12, area.y + 42, area.width - 14, area.height - 48)) as rows:
        for dial in dials:
            words = isinstance(dial.value, str)
            if words:
                ui.text(dial.label, rows.row(20).topleft, "label", width=rows.width)
            value = _draw_dial(ui, rows.row(_ROW - 2, gap=8 if words else 3), dial)
            turned = turned if value == dial.value else (dial.key, value)
        rows.y += 6 + ui.paragraph(note, (rows.x, rows.y + 6), rows.width, "small") if note else 0
    return turned


def _draw_dial(ui: Ui, row: Rect, dial: Dial) -> Value:
    id, value = f"dial.{dial.key}", dial.value
    if isinstance(value, str):
        return str(ui.dropdown(id, row, dial.choices, value))
    if isinstance(value, bool):
        return ui.toggle(id, row, value, dial.label, tooltip=dial.label * (len(dial.label) > 22))
    more = row.move_to(width=_STEP, height=_STEP, midright=row.midright)
    less = more.move(-2 * _STEP, 0)
    label = row.move_to(width=less.x - row.x - 4)
    height = ui.paragraph_size(dial.label, label.width, "small")[1]
    ui.paragraph(dial.label, (label.x, row.centery - height / 2), label.width, "small", theme.TEXT)
    ui.text(str(value), (less.right + _STEP / 2, row.centery), "number", anchor="center", size=20)
    least, most = min(dial.choices), max(dial.choices)
    if ui.button(f"{id}.less", less, icon="minus", barred="" if value > least else f"{least} is the least."):
        return min(most, value - 1)
    if ui.button(f"{id}.more", more, icon="plus", barred="" if value < most else f"{most} is the most."):
        return max(least, value + 1)
    return value
