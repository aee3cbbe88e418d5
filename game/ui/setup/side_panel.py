"""One side's panel on the set-up screen: its name, its player, its gang and its fighters."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from game.bots import BOTS
from game.core.views import Card, Model
from game.rules.common.roster_limits import LONGEST_GANG_NAME
from game.scenarios.match import HUMAN
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import panels
from game.ui.setup.draft import RANDOM_GANG, SetupDraft

_CONTROL = 34
_ROW_HEIGHTS = (38, 112)  # the least and the most
_ROOM_FOR_PROFILE = 92
_STAT_WIDTH = 30
_NARROW = 380  # a panel with less width has a row each for the player and the gang


def side_panel(
    ui: Ui,
    rect: Rect,
    draft: SetupDraft,
    place: int,
    set_gang: Callable[[str], object],
    browse: Callable[[], object],
    garage: Callable[[], object] | None = None,
) -> None:
    side = draft.opening.sides[place].id
    panels.side_panel(ui, rect, place)
    narrow = rect.width < _NARROW
    row = Rect(rect.x + theme.PAD, rect.y + 70, rect.width - 2 * theme.PAD, _CONTROL)
    _name(ui, rect, draft, place, 0 if narrow or side not in draft.gangs else 68)
    players = {HUMAN: "Human"} | {bot: f"Bot: {bot}" for bot in reversed(BOTS)}
    chosen = draft.players.get(side, HUMAN)
    draft.players[side] = ui.dropdown(f"setup.{side}.player", row.move_to(width=132), players, chosen)
    top = row.bottom + 10
    if side in draft.gangs:
        _credits(ui, (row.right, row.y + 8 if narrow else rect.y + 24), draft.gangs[side].cost)
        gang_row = row.move(0, _CONTROL + 6) if narrow else Rect(row.x + 138, row.y, row.width - 138, _CONTROL)
        _gang(ui, gang_row, draft, side, set_gang, browse)
        top, about = gang_row.bottom + 10, draft.gangs[side].about
        if about and rect.height > _NARROW:
            top += ui.paragraph(about, (row.x, top - 4), row.width, "small", size=12, most_lines=3) + 2
    if garage:
        if ui.button(f"setup.{side}.garage", row.move_to(y=top), "Open in the Garage", icon="repair"):
            garage()
        top += _CONTROL + 8
    _fighters(ui, Rect(rect.x + 12, top, rect.width - 14, rect.bottom - top - 8), draft, place)


def _credits(ui: Ui, at: tuple[int, int], cost: int) -> None:
    ui.text(f"{cost:,}", at, "number", anchor="midright")
    ui.text("credits", (at[0], at[1] + 20), "label", anchor="midright", size=12)


def _name(ui: Ui, rect: Rect, draft: SetupDraft, place: int, kept_clear: int) -> None:
    side, right = draft.opening.sides[place], rect.right - theme.PAD - kept_clear
    if draft.scenario.has_roles:
        right = ui.text(side.id, (right, rect.y + 31), "heading", panels.side_colour(place), anchor="midright").x - 10
    field = Rect(rect.x + 60, rect.y + 13, right - rect.x - 60, 36)
    shown = draft.names.get(side.id, side.name)
    typed = ui.text_field(f"setup.{side.id}.name", field, shown, limit=LONGEST_GANG_NAME, placeholder=side.name)
    if typed != shown:
        draft.names[side.id] = typed
    if ui.text_size(typed)[0] < field.width - 44:
        ui.icon("edit", (field.right - 26, field.centery - 8, 16, 16), theme.FAINT)


def _gang(
    ui: Ui, row: Rect, draft: SetupDraft, side: str, set_gang: Callable[[str], object], browse: Callable[[], object]
) -> None:
    source = draft.sources[side]
    sources = {key: f"{gang.name} ({len(gang.fighters)})" for key, gang in draft.offered.items()}
    sources[RANDOM_GANG] = "A random gang"
    sources.setdefault(source, Path(source).name)
    picked = ui.dropdown(f"setup.{side}.gang", row.move_to(width=row.width - 80), sources, source)
    if picked != source:
        set_gang(picked)
    button = row.move_to(width=_CONTROL, right=row.right)
    if ui.button(f"setup.{side}.roll", button.move(-40, 0), icon="dice", tooltip="Roll up a random gang"):
        set_gang(RANDOM_GANG)
    if ui.button(f"setup.{side}.file", button, icon="folder", tooltip="Load a roster file, or drop one on the window"):
        browse()


def _fighters(ui: Ui, rect: Rect, draft: SetupDraft, place: int) -> None:
    side = draft.opening.sides[place].id
    models = [model for model in draft.models if model.side == side]
    most = max(sum(model.side == each.id for model in draft.models) for each in draft.opening.sides)
    height = min(max(rect.height // max(1, most), _ROW_HEIGHTS[0]), _ROW_HEIGHTS[1])
    with ui.scroll(f"setup.{side}.fighters", rect) as rows:
        for number, model in enumerate(models):
            row = rows.row(height)
            if number % 2 == 0:
                ui.box(row, theme.faded(theme.RAISED, 0.7))
            _fighter(ui, row, model, draft.cards[model.id], place)
        _latecomers(ui, rows, [(unit.name, card) for unit, card in draft.latecomers if unit.side == side])


def _latecomers(ui: Ui, rows: Scroll, units: list[tuple[str, Card]]) -> None:
    """Those who are armed alike share a row."""
    if units:
        ui.text(f"{len(units)} may join later", rows.row(34).move(8, 4).midleft, "heading", anchor="midleft")
    names_by_kit = defaultdict[str, list[str]](list)
    for name, card in units:
        names_by_kit[_kit(card)].append(name)
    for kit, names in names_by_kit.items():
        row = rows.row(22 + ui.paragraph_size(kit, rows.width - 16, "small")[1]).inflate(-16, 0)
        who = names[0] if len(names) == 1 else f"{names[0]} and {len(names) - 1} more"
        ui.text(who, (row.x, row.y + 11), "body", theme.BRIGHT, anchor="midleft", width=row.width)
        ui.paragraph(kit, (row.x, row.y + 20), row.width, "small")


def _kit(card: Card) -> str:
    return ", ".join(badge.label for badge in card.kit if badge.icon != "fight")  # that one repeats the weapons held


def _kit_within(ui: Ui, card: Card, room: int) -> str:
    """As many items as fit, and a count of the rest, which the row's tooltip lists."""
    items = _kit(card).split(", ")
    shorter = (f"{', '.join(items[:kept])} +{len(items) - kept}" for kept in range(len(items) - 1, 0, -1))
    return next((line for line in (_kit(card), *shorter) if ui.text_size(line, "small", size=11)[0] <= room), items[0])


def _fighter(ui: Ui, row: Rect, model: Model, card: Card, side: int) -> None:
    size = min(row.height, 88)
    panels.draw_portrait(ui, Rect(row.x + 2, row.centery - size // 2, size, size), model, side)
    left, roomy = row.x + size + 10, row.height >= _ROOM_FOR_PROFILE
    room, y = row.right - left - 8, row.centery - (32 if roomy else 8)
    kind = card.subtitle if row.width > _NARROW - 40 else card.subtitle.rpartition(" ")[2]
    spare = max(room / 2, room - ui.text_size(model.name)[0] - 12)
    role = ui.text(kind, (row.right - 8, y), "label", anchor="midright", width=spare, size=13)
    ui.text(model.name, (left, y), "body", theme.BRIGHT, anchor="midleft", width=role.x - left - 8)
    ui.text(_kit_within(ui, card, room), (left, y + 18), "small", anchor="midleft", width=room)
    if roomy:
        _profile(ui, Rect(left, y + 34, room, 38), card)
    profile = " · ".join(f"{stat.label}{stat.detail}" for stat in card.stats)
    details = (f"{badge.label}: {badge.detail}" if badge.detail else badge.label for badge in card.kit)
    ui.hotspot(f"setup.fighter.{model.id}", row, tooltip="\n".join((profile, *details)))


def _profile(ui: Ui, rect: Rect, card: Card) -> None:
    x = rect.x
    for stat in card.stats:
        width = max(_STAT_WIDTH, ui.text_size(stat.label, "label", size=12)[0] + 10, ui.text_size(stat.detail)[0] + 14)
        cell = Rect(x, rect.y, width - 2, rect.height)
        if cell.right > rect.right:
            return
        ui.box(cell, theme.WELL, radius=3)
        ui.text(stat.label, (cell.centerx, cell.y + 10), "label", anchor="center", size=12)
        ui.text(stat.detail, (cell.centerx, cell.y + 26), "number", anchor="center", size=17)
        x += width
