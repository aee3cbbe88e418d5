"""The terrain that can be added, and the panel of the piece that is selected."""

from collections import Counter
from collections.abc import Callable

from pygame import Rect

from game.play.editor import terrain
from game.table.plan import Prop, structure
from game.ui.editor.desk import Desk, Placing
from game.ui.editor.sprites import picture_of
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists, widgets

_COLUMNS = 3
_TILE = 84
_KINDS = {
    "building": "Solid, with a roof to stand on",
    "floor": "A floor on legs, a storey up",
    "ladder": "It hangs itself on the nearest edge above",
    "ramp": "A slope up to a floor",
    "wall": "It blocks the way, and gives cover",
    "debris": "Cover that a vehicle can shove aside",
    "fence": "A fence that a tank can flatten",
    "tank-trap": "It stops vehicles",
    "difficult": "Difficult ground",
    "very-difficult": "Very difficult ground",
    "impassable": "Nobody can cross it",
    "lamp": "It only lights the picture",
    "decal": "It is only painted on",
    "marker": "A named spot, which a scenario may use",
}


class Palette:
    def __init__(self, desk: Desk, change_table: Callable[[], object]) -> None:
        self._desk, self._change_table = desk, change_table
        self._shelf = next(iter(terrain.SHELVES))
        self._props = terrain.shelf(desk.work.plan, self._shelf)
        self._followers: tuple[object, str] = (None, "")

    def draw(self, ui: Ui, rect: Rect) -> None:
        shelves = {name: name for name in terrain.SHELVES}
        picked = ui.dropdown("editor.shelf", rect.move_to(height=34, width=rect.width - 12), shelves, self._shelf)
        if picked != self._shelf:
            self._shelf, self._props = picked, terrain.shelf(self._desk.work.plan, picked)
            ui.scroll_to("editor.props")
        with ui.scroll("editor.props", (rect.x, rect.y + 42, rect.width, rect.height - 42)) as rows:
            lines = [self._props[start : start + _COLUMNS] for start in range(0, len(self._props), _COLUMNS)]
            for _, line, row in rows.in_view(lines, _TILE, gap=4):
                width = (row.width + 4) // _COLUMNS
                for column, prop in enumerate(line):
                    self._tile(ui, row.move_to(width=width - 4, x=row.x + column * width), prop)

    def _tile(self, ui: Ui, tile: Rect, prop: Prop) -> None:
        desk, (width, depth) = self._desk, prop.size
        is_chosen = bool(desk.placing and desk.placing.prop is prop)
        tall = f', {prop.tall:g}" tall' * (prop.tall > 0)
        tip = f'{prop.name}: {width:.1f}" by {depth:.1f}"{tall}. {_KINDS.get(prop.kind, "")}.'
        if lists.row(ui, f"editor.prop.{prop.key}", tile, chosen=is_chosen, tooltip=tip, sound="select"):
            desk.placing, desk.thing = None if is_chosen else Placing("prop", prop), None
        if prop.picture:
            ui.picture(picture_of(prop.picture), (tile.x + 5, tile.y + 5, tile.width - 10, tile.height - 27))
        ui.text(prop.name, (tile.centerx, tile.bottom - 11), "small", anchor="center", width=tile.width - 4, size=12)

    def title(self) -> str:
        desk = self._desk
        if desk.placing and desk.placing.prop:
            return desk.placing.prop.name
        placed = desk.work.plan.objects.get(desk.thing or 0)
        return (placed.name or placed.kind) if placed else "The table"

    def details(self, ui: Ui, rows: Scroll) -> None:
        desk, plan = self._desk, self._desk.work.plan
        for fault in (each for each in desk.faults if each.thing and each.thing == desk.thing):
            widgets.note(ui, rows, fault.text, theme.BAD)
        thing = desk.placing.prop if desk.placing else plan.objects.get(desk.thing or 0)
        if not thing:
            self._table(ui, rows)
            return
        if thing.picture:
            ui.box(frame := rows.row(150, gap=10), theme.WELL)
            ui.picture(picture_of(thing.picture), frame.inflate(-20, -20))
        measures = {"Width": thing.size[0], "Depth": thing.size[1], "Tall": thing.tall, "Up": getattr(thing, "base", 0)}
        widgets.stat_cells(ui, rows.row(46, gap=10), {key: f'{round(n, 1):g}"' for key, n in measures.items()}, 19)
        widgets.note(ui, rows, f"{_KINDS.get(getattr(thing, 'sort', '') or thing.kind, 'Terrain')}.", theme.TEXT)
        if desk.thing and not ui.held() and self._followers[0] != (plan, desk.thing):
            others = (plan.placed(id) for id in structure(plan, desk.thing) - {desk.thing})
            counts = Counter((each.name or each.kind).lower() for each in others)
            listed = ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.most_common())
            self._followers = ((plan, desk.thing), listed and f"These go where it goes: {listed}.")
        if desk.thing and self._followers[1]:
            widgets.note(ui, rows, self._followers[1])

    def _table(self, ui: Ui, rows: Scroll) -> None:
        desk, work = self._desk, self._desk.work
        plan, row = work.plan, widgets.labelled(ui, rows, "Name")
        title = ui.text_field("editor.table.title", row, plan.title)
        if title != plan.title:
            desk.edit(lambda: work.with_plan(plan.with_properties(title=title)), "table.title")
        by_day = bool(plan.properties.get("daylight"))
        if ui.toggle("editor.table.day", rows.row(32, gap=8), by_day, "Daylight, in place of lamps") != by_day:
            desk.edit(lambda: work.with_plan(plan.with_properties(daylight=not by_day)))
        each_game = getattr(work.source, "seed", 0) is None
        note = " Each game has a new one like it, unless you edit this one." * each_game
        widgets.note(ui, rows, f'It is {plan.size[0]:g}" by {plan.size[1]:g}".{note}')
        if ui.button("editor.table.change", rows.row(36, gap=14), "Use another table", icon="swap"):
            self._change_table()
        widgets.note(
            ui, rows, "Click a piece to select it, and drag to move it. Its ladders, parapets and markers follow."
        )
        widgets.note(ui, rows, "Hold Alt to point at the ground under a floor.")
