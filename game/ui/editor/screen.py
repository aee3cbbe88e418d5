"""Puts the editor's panels round the table."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.play.editor import stock
from game.play.editor.parts import WHOLE, id_of, parts
from game.play.editor.wording import title_of
from game.play.editor.work import Work
from game.play.new_tables import NewTable
from game.play.setup import new_seed
from game.rules.common.battle import Side
from game.scenarios.match import HUMAN
from game.table.plan import Plan
from game.ui.battle.menus.players import draw_players
from game.ui.editor.desk import Desk
from game.ui.editor.form_view import FormView
from game.ui.editor.keeping import Keeping
from game.ui.editor.marks import ICONS, Marks, colour_of
from game.ui.editor.outline import draw_outline
from game.ui.editor.palette import Palette
from game.ui.editor.picture import TablePicture
from game.ui.editor.pointer import TablePointer
from game.ui.editor.tables import AnotherTableScreen
from game.ui.editor.tags import Tags
from game.ui.kit import Ui, theme
from game.ui.lab.screen import LabScreen
from game.ui.window import Screen, Window

_TOP, _LEFT, _RIGHT, _FOOT = 50, 264, 324, 34
_TURN = 15
_BOT = "rookie"
_PLACING = {
    "group": "Click where the group stands.",
    "vehicle": "Click where the vehicle stands.",
    "circle": "Press at its middle, and drag outwards.",
    "rect": "Drag from one corner to the other.",
    "edge": "Press near an edge, and drag inwards.",
    "prop": "Click to put it down, or Shift+click for several. Q and E turn it. Esc puts it away.",
}


class EditorScreen(Screen):
    keeps_its_place = True

    def __init__(self, window: Window, work: Work, path: Path | None = None, draft: Path | None = None) -> None:
        """`path` is the player's own file that it is saved to."""
        stock.gangs.cache_clear()
        self._window, self.desk = window, Desk(window, work)
        self.picture, self._marks = TablePicture(), Marks(self.desk)
        self._tags = Tags(self.desk)
        self._pointer = TablePointer(self.desk, self._tags)
        self._form, self._palette = FormView(self.desk), Palette(self.desk, self._choose_a_table)
        self.keeping = Keeping(self.desk, path, draft)
        self._players: dict[str, str] = {}
        self._trying = False
        self._inspected: object = None
        self._listed: object = None

    def closing(self) -> None:
        self._window.attempt("Unsaved work not kept", self.keeping.keep_a_draft)

    def rescue(self) -> Path | None:
        return self.keeping.keep_a_draft()

    def frame(self, ui: Ui) -> None:
        desk, area = self.desk, ui.area
        table = Rect(_LEFT, _TOP, area.width - _LEFT - _RIGHT, area.height - _TOP - _FOOT)
        desk.camera.view = ui.px(table)
        desk.camera.update(ui)
        self._pointer.update(ui)
        desk.check(resting=not ui.held())
        with ui.clip(table):
            self.picture.draw(ui, desk.camera, desk.work.plan, resting=not ui.held())
            self._marks.draw(ui, self._pointer.hovered)
            if not desk.on_terrain:
                self._tags.draw(ui, self._pointer.hovered)
            self._pointer.draw(ui, self.picture)
        self._foot(ui, table.move_to(height=_FOOT, y=table.bottom))
        self._shelves(ui, Rect(0, _TOP, _LEFT, area.height - _TOP))
        self._inspector(ui, Rect(table.right, _TOP, _RIGHT, area.height - _TOP))
        self._top(ui, area.move_to(height=_TOP))
        if self._trying:
            self._ask_who_plays(ui)
        self.keeping.update(ui)
        self.keeping.ask(ui)

    def _top(self, ui: Ui, bar: Rect) -> None:
        desk, keeping = self.desk, self.keeping
        ui.panel(bar, radius=0)
        button = Rect(10, 8, 84, 34)
        is_leaving = ui.button("editor.back", button, "Back", icon="left")
        if is_leaving or (ui.key(pygame.K_ESCAPE) and not self._pointer.let_go()):
            keeping.leave()
        barred = "" if desk.history.can_undo else "There is nothing to undo."
        undo = ui.button("editor.undo", button.move(88, 0).move_to(width=80), "Undo", icon="undo", barred=barred)
        if undo or ui.key(pygame.K_z, ctrl=True):
            desk.undo()
        barred = "" if desk.history.can_redo else "There is nothing to redo."
        redo = ui.button("editor.redo", button.move(172, 0).move_to(width=72), "Redo", barred=barred)
        if redo or ui.key(pygame.K_y, ctrl=True) or ui.key(pygame.K_z, ctrl=True, shift=True):
            desk.redo()
        room = bar.width - _LEFT - 600
        title = ui.text(
            title_of(desk.work.script, WHOLE), (_LEFT + 14, 25), "title", anchor="midleft", size=26, width=room
        )
        state = "Not saved" if keeping.is_unsaved or not keeping.path else "Saved"
        ui.text(state, (title.right + 12, 27), "small", anchor="midleft")
        barred = next((f"Mend this first. {each.text}" for each in desk.faults), "")
        button = Rect(bar.right - 160, 8, 150, 34)
        if ui.button("editor.try", button, "Try it", icon="play", hotkey="T", primary=True, barred=barred):
            self._trying = self._is_sound()
        tip, button = "Save it, and have bots play it many times", button.move(-90, 0).move_to(width=82)
        if ui.button("editor.lab", button, "Lab", icon="dice", tooltip=tip, barred=barred) and self._is_sound():
            keeping.save(self._open_the_lab)
        if ui.button("editor.save-as", button.move(-96, 0).move_to(width=88), "Save as"):
            keeping.save(anew=True)
        if ui.button("editor.save", button.move(-238, 0).move_to(width=136), "Save", icon="save", hotkey="Ctrl+S"):
            keeping.save()

    def _shelves(self, ui: Ui, rect: Rect) -> None:
        desk = self.desk
        ui.panel(rect, radius=0)
        tabs = {"scenario": "Scenario", "terrain": "Terrain"}
        now = "terrain" if desk.on_terrain else "scenario"
        if ui.segmented("editor.tab", (rect.x + 10, rect.y + 10, rect.width - 20, 36), tabs, now) != now:
            desk.on_terrain, desk.placing = not desk.on_terrain, None
        room = Rect(rect.x + 10, rect.y + 54, rect.width - 12, rect.height - 62)
        if desk.on_terrain:
            self._palette.draw(ui, room)
        else:
            reveal, self._listed = self._listed != desk.part, desk.part
            draw_outline(ui, room, desk, reveal=reveal)

    def _inspector(self, ui: Ui, rect: Rect) -> None:
        desk, script = self.desk, self.desk.work.script
        ui.panel(rect, radius=0)
        if desk.on_terrain:
            title, icon, colour = self._palette.title(), "plan", theme.ACCENT
        else:
            title = title_of(script, desk.part) if desk.part != WHOLE else "The scenario"
            icon, colour = ICONS[desk.part.section], colour_of(script, desk.part)
        ui.icon(icon, (rect.x + 14, rect.y + 15, 24, 24), colour)
        ui.text(title, (rect.x + 48, rect.y + 27), "title", anchor="midleft", size=22, width=rect.width - 60)
        has_tools = desk.has_selection or desk.can_turn
        if self._inspected != (inspected := (desk.on_terrain, desk.part, desk.thing)):
            self._inspected = inspected
            ui.scroll_to("editor.form")
        with ui.scroll(
            "editor.form", (rect.x + 14, rect.y + 52, rect.width - 16, rect.height - 58 - 50 * has_tools)
        ) as rows:
            (self._palette.details if desk.on_terrain else self._form.draw)(ui, rows)
        if has_tools:
            self._tools(ui, Rect(rect.x + 14, rect.bottom - 46, rect.width - 28, 36))

    def _tools(self, ui: Ui, row: Rect) -> None:
        desk = self.desk
        barred = "" if desk.can_turn else "It has no facing."
        for place, (key, icon, way) in enumerate((("Q", "restart", -1), ("E", "turn", 1))):
            tip = f"Turn {'left' if way < 0 else 'right'} ({key}). With Shift, a quarter turn"
            button = row.move_to(width=42, x=row.x + 46 * place)
            clicked = ui.button(f"editor.turn.{key}", button, icon=icon, tooltip=tip, barred=barred)
            if (clicked or ui.key(ord(key.lower()), shift=ui.shift)) and not barred:
                desk.turn(way * (90 if ui.shift else _TURN))
        barred = "" if desk.has_selection else "Nothing is selected."
        copy = ui.button("editor.copy", (row.x + 92, row.y, 94, row.height), "Copy", icon="copy", barred=barred)
        if (copy or ui.key(pygame.K_d, ctrl=True)) and not barred:
            desk.copy()
        button = Rect(row.x + 190, row.y, row.width - 190, row.height)
        remove = ui.button("editor.remove", button, "Remove", icon="trash", barred=barred)
        if (remove or ui.key(pygame.K_DELETE)) and not barred:
            desk.remove()

    def _foot(self, ui: Ui, bar: Rect) -> None:
        desk = self.desk
        ui.panel(bar, radius=0)
        if ui.button(
            "editor.fit", (bar.right - 34, bar.y + 3, 30, 28), icon="fit", tooltip="The whole table (F)"
        ) or ui.key(pygame.K_f):
            desk.camera.show_all()
        room, faults = bar.move_to(width=bar.width - 40), desk.faults
        if desk.placing:
            icon, colour, text = "pointer", theme.ACCENT, _PLACING[desk.placing.what]
        elif faults:
            whose = "" if faults[0].part == WHOLE else f"{title_of(desk.work.script, faults[0].part)}: "
            whose = "" if faults[0].text.startswith(whose[:-2]) else whose
            more = f" (and {len(faults) - 1} more)" * (len(faults) > 1)
            icon, colour, text = "warning", theme.BAD, f"{whose}{faults[0].text}{more}"
            if ui.hotspot("editor.fault", room, tooltip=f"{text}\nClick to go to it."):
                desk.show(faults[0])
        else:
            aimless = " With no objective, the last side left wins." * (not desk.work.script.objectives)
            icon, colour, text = "check", theme.GOOD, f"Ready to play.{aimless}" if desk.checking.made else ""
        if text:
            ui.icon(icon, (room.x + 12, room.centery - 9, 18, 18), colour)
            ui.text(
                text, (room.x + 38, room.centery), "body", theme.TEXT, anchor="midleft", width=room.width - 44, size=14
            )

    def _is_sound(self) -> bool:
        faults = self.desk.checking.wait_for(self.desk.work).faults
        for fault in faults[:1]:
            self.desk.show(fault)
        return not faults

    def _ask_who_plays(self, ui: Ui) -> None:
        script, playing = self.desk.work.script, self.desk.work.setup.sides
        listed = [Side(id_of(script, part), title_of(script, part)) for part in parts(script, "sides")]
        sides = [side for side in listed if side.id in playing]
        self._players = {
            side.id: self._players.get(side.id, _BOT if place else HUMAN) for place, side in enumerate(sides)
        }
        note = "Give every side to a bot to watch. Leaving the battle brings you back here."
        chosen = draw_players(ui, "Try it", note, sides, self._players, {"play": "Play", "cancel": "Cancel"})
        self._trying = not chosen
        if chosen == "play":
            self._window.later(partial(self._window.attempt, "Battle not started", self._begin))

    def _begin(self) -> None:
        self.closing()
        self._window.open_battle(self.desk.work.begin(self._players, new_seed()))

    def _open_the_lab(self) -> None:
        assert self.keeping.path
        self._window.push_later(partial(LabScreen, self._window, self.keeping.path))

    def _choose_a_table(self) -> None:
        def use(plan: Plan, source: Path | NewTable | None) -> None:
            self.desk.edit(lambda: self.desk.work.with_plan(plan, source))
            self.desk.thing = None

        self._window.push_later(partial(AnotherTableScreen, self._window, self.desk.work.script.rules, use))
