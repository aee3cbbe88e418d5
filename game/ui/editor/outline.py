"""The list of a scenario's parts, with the ways to add more."""

from functools import partial

from pygame import Rect

from game.play.editor import adding
from game.play.editor.parts import SECTIONS, WHOLE, Part, parts
from game.play.editor.wording import detail_of, title_of
from game.ui.editor.desk import Desk, Placing
from game.ui.editor.marks import ICONS, colour_of
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists

_ADD = {
    "sides": "Add a side, with a gang and an edge of its own",
    "groups": "Add fighters of your own, such as guards, prisoners or a crew",
    "vehicles": "Add a vehicle",
    "objectives": "Add a way to win, or to score",
    "triggers": "Make something happen in a given turn, on the alarm, or when an area is entered",
    "settings": "Add a switch for the players. To make a number a setting, use the cog beside it",
}
_SHAPES = {"circle": "Drag out a circle", "rect": "Drag out a rectangle", "edge": "Drag in from an edge"}
_ROW = 38


def draw_outline(ui: Ui, rect: Rect, desk: Desk, *, reveal: bool) -> None:
    """With `reveal`, it scrolls to the part that is selected."""
    faulty = {fault.part for fault in desk.faults if fault.thing is None}
    with ui.scroll("editor.parts", rect) as rows:
        _row(ui, rows, desk, WHOLE, WHOLE in faulty, reveal)
        for section in SECTIONS:
            head = rows.row(34).move(0, 2)
            ui.text(section, (head.x + 2, head.centery), "label", anchor="midleft", size=15)
            _adders(ui, Rect(head.right - 28, head.y + 3, 28, 26), desk, section)
            for part in list(parts(desk.work.script, section)):
                _row(ui, rows, desk, part, part in faulty, reveal)


def _adders(ui: Ui, button: Rect, desk: Desk, section: str) -> None:
    work, placing = desk.work, desk.placing.what if desk.placing else ""
    if section == "areas":
        for shape, tip in reversed(_SHAPES.items()):
            if ui.button(f"editor.add.{shape}", button, tooltip=tip, selected=placing == shape):
                desk.placing = None if placing == shape else Placing(shape)
            glyph = button.inflate(-12, -12 if shape == "rect" else -10)
            ui.box(
                glyph, None, theme.ACCENT, radius=8 if shape == "circle" else 0, thickness=1 if shape == "edge" else 2
            )
            if shape == "edge":
                ui.box(glyph.move_to(height=6, bottom=glyph.bottom), theme.ACCENT, radius=0)
            button = button.move(-32, 0)
        return
    one, id = section[:-1], f"editor.add.{section[:-1]}"
    if ui.button(id, button, icon="plus", tooltip=_ADD[section], selected=placing == one, colour=theme.ACCENT):
        at_once = {"side": adding.side, "objective": adding.objective, "trigger": adding.trigger}.get(one)
        if one == "setting":
            desk.add(partial(adding.setting, work, "Switch", True))
        elif at_once:
            desk.add(partial(at_once, work))
        else:
            desk.placing = None if placing == one else Placing(one)


def _row(ui: Ui, rows: Scroll, desk: Desk, part: Part, is_faulty: bool, reveal: bool) -> None:
    row, script = rows.row(_ROW, gap=3), desk.work.script
    if reveal and part == desk.part and not rows.view.contains(row):
        lists.reveal_row(ui, "editor.parts", row.y - rows.top, rows.view.height)
    if not row.colliderect(rows.view):
        return
    id = f"editor.part.{part.section or 'whole'}.{part.place}"
    if lists.row(ui, id, row, chosen=desk.part == part, sound="select"):
        desk.select(part)
    icon = ("warning", theme.BAD) if is_faulty else (ICONS[part.section], colour_of(script, part))
    ui.icon(icon[0], (row.x + 8, row.centery - 10, 20, 20), icon[1])
    left, width = row.x + 36, row.width - 42
    ui.text(title_of(script, part), (left, row.y + 12), "body", theme.BRIGHT, anchor="midleft", width=width, size=14)
    ui.text(detail_of(script, part), (left, row.y + 28), "small", anchor="midleft", width=width, size=12)
