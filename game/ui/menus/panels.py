"""A menu's page, its titled card and footer, and panels in a side's colour."""

from msgspec.structs import replace
from pygame import Rect

from game.core.views import Model
from game.ui.art.figures import SIDE_COLOURS, emblem
from game.ui.art.portraits import portrait_of
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

MARGIN = 32
GLASS = theme.faded(theme.PANEL, 0.92)


def page(ui: Ui, width: int, height: int) -> Rect:
    """The middle of the window, up to this size."""
    return Rect(0, 0, width, height).move_to(center=ui.area.center).clip(ui.area.inflate(-2 * MARGIN, -40))


def card(ui: Ui, rect: Rect, title: str, note: str = "") -> Rect:
    """A panel with a title. Returns the room under the title."""
    ui.panel(rect)
    inner = rect.inflate(-2 * MARGIN, 0)
    ui.box((inner.x, rect.y, 56, 3), theme.ACCENT, radius=0)
    written = ui.text(title, (inner.x, rect.y + 48), "title", anchor="midleft", size=36)
    ui.text(note, (inner.right, rect.y + 52), "small", anchor="midright", width=inner.right - written.right - MARGIN)
    return Rect(inner.x, rect.y + 88, inner.width, rect.height - 112)


def above_footer(room: Rect) -> tuple[Rect, Rect]:
    """The room divided into a body and a row for buttons."""
    return room.move_to(height=room.height - 58), room.move_to(height=44, bottom=room.bottom)


def rule_line(ui: Ui, x: float, y: float, width: float) -> None:
    ui.box((x, y, width, 1), theme.HOVER, radius=0)


def back(ui: Ui, id: str, rect: Rect, label: str = "Back") -> bool:
    return ui.button(id, rect, label, hotkey="Esc")


def side_colour(side: int) -> Colour:
    return SIDE_COLOURS[side % len(SIDE_COLOURS)]


def side_panel(ui: Ui, rect: Rect, side: int) -> None:
    """A panel with the side's colour and emblem in a band 60 tall."""
    colour = side_colour(side)
    ui.panel(rect, GLASS)
    ui.box((rect.x + 1, rect.y + 1, rect.width - 2, 59), theme.mix(theme.PANEL, colour, 0.16), radius=7)
    ui.box((rect.x + theme.PAD, rect.y, 56, 3), colour, radius=0)
    ui.picture(emblem(side, ui.px(32)), (rect.x + theme.PAD, rect.y + 15, 32, 32))


def draw_portrait(ui: Ui, rect: Rect, model: Model, side: int) -> None:
    ui.picture(portrait_of(replace(model, pose="standing"), side, ui.px(rect.height)), rect)
    if model.pose in ("down", "out"):
        ui.box(rect, theme.faded(theme.PANEL, 0.7), radius=rect.height)
        ui.icon(model.pose, rect.inflate(-rect.width * 0.45, -rect.height * 0.45), theme.BAD)
