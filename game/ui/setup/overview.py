"""The chosen scenario at a glance: a plan of its table, its goal, and each side's objectives."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.core.space import Outline, Point
from game.table.terrain import Piece, Table
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.menus import goal_rows, panels
from game.ui.setup.draft import SetupDraft

_FINE = 3  # the plan is drawn this much larger, and shrunk to smooth it
_GROUND, _LOW, _HIGH = (34, 40, 50), (78, 90, 108), (160, 172, 190)
_WATER, _ROUGH = (38, 84, 78), (56, 56, 56)
_TALL = 7.0  # inches, at which a piece is palest
_LEAST_COLUMN = 165
_WIDEST = 1.6  # of the plan, to its height
Patch = tuple[Outline, Colour, float]  # with its opacity


def draw_overview(ui: Ui, rect: Rect, draft: SetupDraft) -> None:
    ui.panel(rect, panels.GLASS)
    inner, table, briefing = rect.inflate(-20, -20), draft.opening.table, draft.briefing
    scale = min(inner.height / table.size[1], _WIDEST * inner.height / table.size[0])
    plan = Rect(inner.x, 0, table.size[0] * scale, table.size[1] * scale).move_to(centery=inner.centery)
    colours = {side.id: panels.side_colour(place) for place, side in enumerate(draft.opening.sides)}
    _draw_plan(ui, plan, draft, colours)
    words = Rect(plan.right + theme.PAD, inner.y, inner.right - plan.right - theme.PAD + 6, inner.height)
    if briefing.goals:
        listed = words.move_to(width=words.width * 3 // 5, right=words.right)
        words.width -= listed.width + theme.GAP
        _draw_goals(ui, listed, draft, colours)
    with ui.scroll("setup.goal", words) as lines:
        ui.text(draft.offer.title, lines.row(28).midleft, "title", anchor="midleft", width=lines.width, size=24)
        facts = (f'{table.size[0]:g}" by {table.size[1]:g}"', briefing.time_left)
        ui.text(" · ".join(filter(None, facts)), lines.row(20).midleft, "label", anchor="midleft")
        lines.y += ui.paragraph(draft.offer.goal, (lines.x, lines.y + 2), lines.width, "body", theme.BRIGHT, size=14)


def _draw_goals(ui: Ui, rect: Rect, draft: SetupDraft, colours: dict[str, Colour]) -> None:
    """A column for each side, as far as there is room."""
    sides = list(draft.briefing.by_side.items())
    with ui.scroll("setup.objectives", rect) as rows:
        columns = max(1, min(len(sides), rows.width // _LEAST_COLUMN))
        for first in range(0, len(sides), columns):
            top = rows.y
            for place, (side, goals) in enumerate(sides[first : first + columns]):
                row = Rect(rows.x + place * (rows.width // columns), top, rows.width // columns - 6, 18)
                name = draft.opening.side_name(side)
                ui.text(name, row.midleft, "label", colours[side], anchor="midleft", width=row.width)
                for goal in goals:
                    row = row.move_to(
                        y=row.bottom, height=goal_rows.height_of(ui, goal, row.width, "", tally=False) - 3
                    )
                    goal_rows.draw_goal(ui, row, goal, colours[side], "", tally=False)
                    ui.hotspot(f"setup.objective.{goal.id}", row, tooltip=goal_rows.tooltip_of(goal))
                rows.y = max(rows.y, row.bottom + 2)


def _draw_plan(ui: Ui, rect: Rect, draft: SetupDraft, colours: dict[str, Colour]) -> None:
    sites, patches = (*draft.starts, *draft.briefing.sites), list[Patch]()
    for site in sites:
        colour = theme.ACCENT if site.kind == "hold" else colours[site.sides[0]]
        patches.append((site.outline, colour, {"hold": 0.45, "exit": 1.0, "entry": 0.0, "start": 0.22}[site.kind]))
    placed = tuple((m.pos[:2], colours.get(m.side, theme.BRIGHT)) for m in draft.models if m.pos)
    ui.picture(_plan(draft.opening.table, ui.px(rect).size, tuple(patches), placed), rect)
    ui.box(rect, None, theme.LINE, radius=0)
    key = {
        "start": "Tinted: where a side starts",
        "hold": "Gold: ground to hold",
        "exit": "A solid edge: a side's exit",
    }
    key["entry"] = "Outlined: where reserves come on"
    lines = (draft.opening.table.title, *dict.fromkeys(key[site.kind] for site in sites))
    ui.hotspot("setup.plan", rect, tooltip="\n".join(lines))


@lru_cache(maxsize=2)
def _plan(
    table: Table, size: tuple[int, int], patches: tuple[Patch, ...], units: tuple[tuple[Point, Colour], ...]
) -> Surface:
    picture = Surface((size[0] * _FINE, size[1] * _FINE), depth=32)
    zoom = picture.width / table.size[0]

    def pixels(outline: Outline) -> list[Point]:
        return [(x * zoom, y * zoom) for x, y in outline]

    picture.fill(_GROUND)
    for piece in sorted((each for each in table.pieces if each.kind != "ladder"), key=lambda each: each.top):
        pygame.draw.polygon(picture, _shade(piece), pixels(piece.outline))
    for outline, colour, opacity in patches:
        tint = Surface(picture.size, pygame.SRCALPHA)
        pygame.draw.polygon(tint, theme.faded(colour, opacity), pixels(outline))
        pygame.draw.polygon(tint, colour, pixels(outline), _FINE * (3 if opacity == 1 else 1))
        picture.blit(tint)
    for (x, y), colour in units:
        pygame.draw.circle(picture, theme.INK, (x * zoom, y * zoom), 3.4 * _FINE)
        pygame.draw.circle(picture, colour, (x * zoom, y * zoom), 2.4 * _FINE)
    return pygame.transform.smoothscale(picture, size)


def _shade(piece: Piece) -> Colour:
    if piece.kind in ("difficult", "very-difficult", "impassable"):
        return _WATER if piece.kind == "impassable" else _ROUGH
    return theme.mix(_LOW, _HIGH, min(1.0, max(0.0, piece.top) / _TALL))
