"""The sandbox's tools. While the game is halted, they take the place of the action bar."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.core.errors import IllegalOrder
from game.core.events import Event
from game.play.sandbox import editing
from game.play.sandbox.draft import Dial
from game.play.sandbox.pieces import why_fixed
from game.ui.art import paint
from game.ui.battle.companion import BattleParts, Companion
from game.ui.battle.layout import Layout
from game.ui.battle.panels.bar import empty_bar
from game.ui.battle.tool import Tool
from game.ui.kit import Ui, theme
from game.ui.lab.study_screen import StudyScreen
from game.ui.sandbox.dials import draw_dials
from game.ui.sandbox.pointer import Edit, SandboxPointer
from game.ui.sandbox.roster_chooser import Arriving, RosterChooser

_LOG_HEIGHT = 140
_TILE = 84
_FOOT = 46


class SandboxTools(Companion):
    def __init__(self) -> None:
        self._asked = False  # to halt, as soon as the action under way is over
        self._arriving: Arriving | None = None
        self._dials: tuple[str, list[Dial]] | None = None  # of this unit, until the next edit

    def join(self, screen: BattleParts) -> None:
        super().join(screen)
        self._match, self._game = screen.session.match, screen.session.game
        self._pointer = SandboxPointer(screen, self._make)

    def tools(self) -> Iterator[Tool]:
        rest = self._game.rest
        barred = "The battle is over. Undo goes back into it." if rest.over else "" if rest.turn else "Set up first."
        tip = "Stop the battle, and change anything on the table"
        yield Tool("Edit", "edit", "t", tip, self._toggle, self._game.halted or self._asked, barred)

    def _toggle(self) -> None:
        if self._game.halted:
            self._arriving = None
            self._game.play_on()
        else:
            self._asked = not self._asked
            if self._asked and not self._game.can_halt:
                self.screen.window.toast("The battle will stop as soon as this action is over.")

    def pauses(self, coming: Event | None) -> bool:
        return coming is None and self._asked and self._game.can_halt

    def holds_the_table(self) -> bool:
        return self._game.halted

    def rewound(self) -> None:
        self._dials = None
        self._pointer.rest()
        if self.screen.selection.unit not in (unit.id for unit in self._game.rest.units()):
            self.screen.selection.unit = ""

    def _make(self, edit: Edit) -> Event | None:
        """None if it is refused."""
        try:
            event = edit()
        except IllegalOrder as refusal:
            self.screen.window.toast(str(refusal))
            self.screen.window.ui.play("refuse")
            return None
        self._game.edit(event)
        self.screen.session.rewind()
        return event

    def take_input(self, ui: Ui) -> None:
        screen, session = self.screen, self.screen.session
        if self.pauses(None):
            self._asked = False
            self._game.halt()
            session.rewind()
        if not self._game.halted or screen.ruler.on or screen.demo.pointing:
            self._pointer.rest()
        elif self._arriving:
            self._bring_in(ui, self._arriving)
        elif screen.selection.unit and ui.key(pygame.K_ESCAPE):
            screen.selection.unit = ""
            self._pointer.rest()
        else:
            self._pointer.update(ui)

    def _bring_in(self, ui: Ui, arriving: Arriving) -> None:
        if ui.key(pygame.K_ESCAPE):
            self._arriving = None
        elif ui.released():
            near = self.screen.pointer.picker.floor_at(self.screen.camera.inches(ui.pointer_px))
            side, who, instead = arriving
            if self._make(partial(editing.brought_in, self._match, side, who, near, instead=instead)):
                self._arriving = None

    def _expect(self, arriving: Arriving) -> None:
        self._arriving, self.screen.selection.unit = arriving, ""
        self._pointer.rest()

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        if not self._game.halted:
            return layout
        return layout._replace(log=layout.log.move_to(height=_LOG_HEIGHT, bottom=layout.log.bottom))

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        self._pointer.draw(ui)
        if self._arriving and ui.pointer_free:
            paint.ring(ui, ui.pointer_px, 3 * self.screen.camera.zoom, theme.ACCENT, 3)

    def draw(self, ui: Ui, layout: Layout) -> None:
        if not self._game.halted:
            return
        unit, battle = self.screen.selection.unit, self._game.rest
        if self._dials is None or self._dials[0] != unit:
            self._dials = (unit, editing.dials(self._match, unit))
            ui.scroll_to("dials")
        dials = self._dials[1]
        title, note = "The battle", "Select a unit to set its state."
        if unit:
            title = battle.unit(unit).name
            note = why_fixed(battle, unit) or ("" if dials else "There is nothing to set until it is on the table.")
        foot = layout.log.move_to(height=_FOOT, bottom=layout.log.y)
        above_the_log = layout.log.move_to(y=layout.top.bottom, height=foot.y - layout.top.bottom)
        ui.panel(foot, radius=0)
        tip = "Open the editor, with this position as the start of a scenario of your own"
        if ui.button("sandbox.editor", foot.inflate(-20, -14), "Make a scenario", icon="edit", tooltip=tip):
            self.screen.window.later(partial(self.screen.window.open_editor, self._match))
        if turned := draw_dials(ui, above_the_log, title, dials, note):
            self._make(partial(editing.dialled, self._match, unit, *turned))
            self._dials = (unit, editing.dials(self._match, unit))

    def draw_bar(self, ui: Ui, layout: Layout) -> bool:
        if not self._game.halted:
            return False
        screen = self.screen
        room, upper, lower = empty_bar(ui, layout)
        heading = ui.text("Sandbox", (room.x, room.y + 8), "heading", anchor="midleft")
        at, width = (heading.right + 12, room.y + 8), room.right - heading.right - 12
        ui.text(self._instruction(), at, "body", theme.BRIGHT, anchor="midleft", width=width)
        self._draw_tiles(ui, room.move_to(height=room.height - 24, bottom=room.bottom))
        tip = "Have bots play many games from this very position, and report how they went"
        if ui.button("sandbox.study", upper, "Study this position", icon="bot", tooltip=tip):
            screen.window.push(StudyScreen(screen.window, self._match.fork(self._match.seed)))
        if ui.button("sandbox.play", lower, "Play", hotkey="Enter", primary=True):
            self._toggle()
        return True

    def _instruction(self) -> str:
        unit = self.screen.selection.unit
        if self._arriving:
            return "Click where they arrive. Esc sends them away."
        if not unit:
            return "Drag any unit anywhere. Drop a fighter on a vehicle to board, or on an enemy to fight."
        return f"Press where {self._game.rest.unit(unit).name} is to go, and drag to face. Right-click selects nobody."

    def _draw_tiles(self, ui: Ui, row: Rect) -> None:
        match, selection = self._match, self.screen.selection
        unit = selection.unit
        tiles = (
            ("left", "Turn left", "restart", partial(editing.turned, match, unit, -45)),
            ("right", "Turn right", "turn", partial(editing.turned, match, unit, 45)),
            ("copy", "Copy", "copy", partial(editing.copied, match, unit)),
            ("remove", "Remove", "trash", partial(editing.removed, match, unit)),
        )
        barred, tile = "" if unit else "Select a unit first.", row.move_to(width=_TILE)
        for number, (id, label, icon, edit) in enumerate(tiles, 1):
            clicked = ui.button(f"sandbox.{id}", tile, label, icon=icon, key_hint=str(number), barred=barred)
            typed = ui.key(ord(str(number))) or (id == "remove" and ui.key(pygame.K_DELETE))
            if unit and (clicked or typed) and (event := self._make(edit)):
                selection.unit = event.actor
            tile = tile.move(_TILE + 6, 0)
        tile = tile.move(10, 0).move_to(width=_TILE + 20)
        tip = "A gang, a tank, a bike or a boat"
        if ui.button("sandbox.bring", tile, "Bring in", icon="group", hotkey="5", tooltip=tip):
            self.screen.window.push(RosterChooser(self.screen.window, match, self._expect))
        if waiting := editing.off_the_table(match):
            box = Rect(tile.right + 16, row.bottom - 38, min(260, row.right - tile.right - 16), 38)
            ui.text("Not on the table", (box.x, row.y + 2), "label")
            choices = {"": "Choose one to place"} | {each.id: each.name for each in waiting}
            shown = unit if unit in choices else ""
            if (chosen := ui.dropdown("sandbox.waiting", box, choices, shown)) != shown:
                selection.unit = chosen
