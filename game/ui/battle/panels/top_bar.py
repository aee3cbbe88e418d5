"""The top bar: the turn, the phase, whose decision it is and the objective."""

from pygame import Rect

from game.core.views import Badge
from game.scenarios.match import HUMAN
from game.ui.art.figures import emblem
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme

_CHIP = 32


def draw_top_bar(ui: Ui, area: Rect, table: Rect, session: Session) -> None:
    playback, side = session.playback, session.deciding
    state, colour = playback.state, side_colour(playback, side)
    banner = playback.banner
    ui.panel(area, border=None, radius=0)
    limit = f" of {last}" if (last := playback.briefing.last_turn) else ""
    x = (
        ui.text(
            f"{banner.turn_name} {state.turn}{limit}" if state.turn else "Set-up",
            (table.x + 4, area.centery),
            "number",
            anchor="midleft",
        ).right
        + 14
    )
    for phase in banner.phases if banner.phase in banner.phases else (banner.phase,):
        now = phase == banner.phase
        label = ui.text(
            phase, (x, area.centery + 1), "label", theme.ACCENT if now else theme.FAINT, anchor="midleft", size=15
        )
        if now:
            ui.box((label.x, label.bottom + 1, label.width, 2), theme.ACCENT, radius=0)
        x = label.right + 12
    if side:
        player = session.match.players[side]
        name = state.side_name(side) + ("" if player == HUMAN else f" ({player})")
        room = table.right - x - 8
        width = min(room, ui.text_size(name, "heading", size=20)[0] + 54)
        plate = Rect(table.right - width, area.y + 7, width, area.height - 7)
        ui.box(plate, colour, radius=6)
        ui.box((plate.x, plate.bottom - 8, plate.width, 8), colour, radius=0)
        ui.box((plate.x + 9, plate.centery - 13, 26, 26), theme.INK, radius=13)
        ui.picture(emblem(side_number(playback, side), ui.px(18)), (plate.x + 13, plate.centery - 9, 18, 18))
        ui.text(name, (plate.x + 42, plate.centery), "heading", theme.INK, anchor="midleft", width=width - 50, size=20)
    if len(state.sides) > 2:
        _draw_standings(ui, table, session, banner.standings)
    width = area.right - table.right - 24
    whole = ui.paragraph_size(banner.objective, width, "small")[1]
    size, lines = (None, 2) if whole <= area.height else (11, 3)
    height = min(ui.paragraph_size(banner.objective, width, "small", size=size)[1], area.height - 1)
    at = (table.right + 14, area.centery - height / 2)
    ui.paragraph(banner.objective, at, width, "small", theme.TEXT, size=size, most_lines=lines)
    ui.hotspot("goal", (table.right, area.y, width + 24, area.height), tooltip=banner.objective if size else "")
    for edge in (
        (table.x, table.y, table.w, 3),
        (table.x, table.bottom - 3, table.w, 3),
        (table.x, table.y, 3, table.h),
        (table.right - 3, table.y, 3, table.h),
    ):
        ui.box(edge, colour, radius=0)


def _draw_standings(ui: Ui, table: Rect, session: Session, standings: dict[str, Badge]) -> None:
    """A chip for each side, in the banner's order: the roster has no room to show them all at once."""
    playback, top = session.playback, table.bottom - 6 - _CHIP * len(standings)
    for number, (side, badge) in enumerate(standings.items()):
        chip, colour = Rect(table.right - 72, top + number * _CHIP, 62, _CHIP - 4), side_colour(playback, side)
        ui.box(chip, theme.faded(theme.PANEL, 0.92), colour if side == playback.state.active else theme.LINE)
        ui.picture(emblem(side_number(playback, side), ui.px(16)), (chip.x + 7, chip.centery - 8, 16, 16))
        ui.text(badge.label, (chip.x + 28, chip.centery), "heading", theme.TONES[badge.tone], anchor="midleft", size=16)
        ui.hotspot(f"chip.{side}", chip, tooltip=f"{playback.state.side_name(side)}\n{badge.detail}")


def draw_situation(ui: Ui, table: Rect, badge: Badge) -> str:
    """A plate on the table. Returns its rule, if it was clicked."""
    ink = theme.TONES[badge.tone]
    pill = Rect(table.x + 54, table.y + 10, ui.text_size(badge.label, "heading", size=16)[0] + 48, 32)
    ui.placer.take(pill)
    ui.box(pill, theme.faded(theme.PANEL, 0.92), ink if badge.tone != "plain" else theme.LINE)
    ui.icon(badge.icon, (pill.x + 10, pill.y + 6, 20, 20), ink)
    ui.text(badge.label, (pill.x + 37, pill.centery), "heading", ink, anchor="midleft", size=16)
    return badge.rule if ui.hotspot("situation", pill, tooltip=f"{badge.detail}\nClick for the rule.") else ""
