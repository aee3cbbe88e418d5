"""Draws any form, and makes the edits that its controls are given."""

from functools import partial
from typing import Any

from pygame import Rect

from game.play.editor.faults import Fault
from game.play.editor.forms import form
from game.play.editor.forms.controls import Control
from game.play.editor.parts import parts
from game.ui.editor.desk import Desk
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import widgets

_LABEL = 100
_HEIGHT = 30
_ADD = "<add>"


class FormView:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._controls: list[Control] = []
        self._made_for: object = None
        self._shows_rare = False
        self._typed: tuple[object, str] = (None, "")  # so that "1" on the way to "1D6" is not tidied away

    def draw(self, ui: Ui, rows: Scroll) -> None:
        desk = self._desk
        if self._made_for != (desk.work, desk.part):
            self._made_for, self._controls = (desk.work, desk.part), form(desk.work, desk.part)
        faults = [each for each in desk.faults if each.part == desk.part and each.thing is None]
        beside = {fault: next((c for c in self._controls if _concerns(fault, c)), None) for fault in faults}
        for fault in (each for each in faults if not beside[each]):
            widgets.note(ui, rows, fault.text, theme.BAD)
        rare = [each for each in self._controls if each.is_rare]
        for control in self._controls:
            if rare and control is rare[0]:
                self._more(ui, rows)
            own = [fault for fault in faults if beside[fault] is control]
            if self._shows_rare or own or not control.is_rare:
                getattr(self, f"_{control.kind}")(ui, rows, f"editor.field.{control.key}", control)
            for fault in own:
                widgets.note(ui, rows, fault.text, theme.BAD)

    def _more(self, ui: Ui, rows: Scroll) -> None:
        rows.y += 4
        row = rows.row(_HEIGHT, gap=4)
        touch = ui.hotspot("editor.more", row)
        colour = theme.BRIGHT if touch.hovered else theme.MUTED
        ui.box((row.x, row.y, row.width, 1), theme.LINE, radius=0)
        ui.text("More", row.midleft, "label", colour, anchor="midleft", size=15)
        ui.icon("up" if self._shows_rare else "down-arrow", (row.right - 18, row.centery - 8, 16, 16), colour)
        self._shows_rare ^= touch.clicked

    def _give(self, control: Control, value: Any, *, is_typed: bool = False) -> None:
        assert control.put
        self._desk.edit(partial(control.put, value), (self._desk.part, control.key) if is_typed else None)

    def _labelled(self, ui: Ui, rows: Scroll, id: str, control: Control, *, above: bool = False) -> Rect:
        """The room for the control."""
        row = rows.row(20 if above else _HEIGHT, gap=2 if above else 5)
        label = row if above else row.move_to(width=_LABEL - 4)
        ui.hotspot(f"{id}:label", label, tooltip=control.help)
        if ui.text_size(control.label, "small")[0] <= label.width:
            ui.text(control.label, label.midleft, "small", theme.TEXT, anchor="midleft")
        else:
            height = min(ui.paragraph_size(control.label, label.width, "small", size=12)[1], _HEIGHT + 4)
            at = (label.x, label.centery - height / 2)
            ui.paragraph(control.label, at, label.width, "small", theme.TEXT, size=12, most_lines=2)
        return rows.row(_HEIGHT, gap=5) if above else Rect(row.x + _LABEL, row.y, row.width - _LABEL, row.height)

    def _heading(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        row = rows.row(32)
        style: theme.StyleName = "label" if control.put else "heading"
        ui.text(control.label, (row.x, row.centery + 2), style, anchor="midleft", width=row.width - 32)
        if control.put and ui.button(
            f"{id}:remove", (row.right - 26, row.y + 4, 26, 24), icon="close", tooltip="Remove"
        ):
            self._give(control, None)

    def _note(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        widgets.note(ui, rows, control.label)

    def _button(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        if ui.button(id, rows.row(_HEIGHT, gap=5), control.label, icon="plus", tooltip=control.help):
            before = set(parts(self._desk.work.script))
            self._give(control, None)
            for added in set(parts(self._desk.work.script)) - before:
                self._desk.select(added)

    def _field(self, ui: Ui, id: str, rect: Rect, control: Control, text: str, placeholder: str = "") -> None:
        desk = self._desk
        shown = self._typed[1] if self._typed[0] == (id, desk.part, desk.work) else text
        if (typed := ui.text_field(id, rect, shown, limit=control.limit, placeholder=placeholder)) != shown:
            self._give(control, typed, is_typed=True)
            self._typed = ((id, desk.part, desk.work), typed)
        elif ui.inputs.press and shown != text and not rect.collidepoint(ui.pointer):
            self._typed = (None, "")

    def _text(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        self._field(ui, id, self._labelled(ui, rows, id, control), control, control.value, control.placeholder)

    def _prose(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        rect = self._labelled(ui, rows, id, control, above=True)
        self._field(ui, id, rect, control, control.value, "Click, and type")
        if ui.text_size(control.value)[0] > rect.width - 20:
            widgets.note(ui, rows, control.value)

    def _cog(self, ui: Ui, id: str, rect: Rect, control: Control) -> Rect:
        """Returns the room that it leaves."""
        if not control.switch_setting:
            return rect
        tip = "Make it a plain value again" if control.setting else "Make it a setting, which players can change"
        button = rect.move_to(width=28, right=rect.right)
        if ui.button(f"{id}:setting", button, icon="settings", tooltip=tip, selected=bool(control.setting)):
            self._desk.edit(control.switch_setting)
        return rect.move_to(width=rect.width - 32)

    def _setting(self, ui: Ui, rect: Rect, control: Control) -> None:
        ui.box(rect, theme.WELL)
        at, width = (rect.x + 8, rect.centery), rect.width - 12
        ui.text(control.setting, at, "small", theme.SELECTED, anchor="midleft", width=width)

    def _switch(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        if control.setting:
            self._setting(ui, self._cog(ui, id, self._labelled(ui, rows, id, control), control), control)
            return
        rect, on = self._cog(ui, id, rows.row(_HEIGHT, gap=5), control), bool(control.value)
        if ui.toggle(id, rect, on, control.label, tooltip=control.help) != on:
            self._give(control, not on)

    def _number(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        rect, value = self._cog(ui, id, self._labelled(ui, rows, id, control), control), control.value
        if control.setting:
            self._setting(ui, rect, control)
            return
        text = "" if value is None else value if isinstance(value, str) else f"{value:g}"
        self._field(ui, id, rect.inflate(-62, 0), control, text, control.placeholder)
        for step, icon, left in ((-1, "minus", rect.x), (1, "plus", rect.right - 28)):
            barred = "Type a number in place of the dice." * isinstance(value, str)
            if ui.button(f"{id}:{icon}", (left, rect.y, 28, rect.height), icon=icon, barred=barred):
                self._give(control, f"{max(0, (value or 0) + step):g}", is_typed=True)

    def _choice(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        rect = self._labelled(ui, rows, id, control)
        if (picked := ui.dropdown(id, rect, control.choices, control.value)) != control.value:
            self._give(control, picked)

    def _several(self, ui: Ui, rows: Scroll, id: str, control: Control) -> None:
        rect, held = self._labelled(ui, rows, id, control), tuple(control.value)
        twice = "kit" in control.key  # a pair of pistols
        rest = {_ADD: "Add…"} | {key: label for key, label in control.choices.items() if twice or key not in held}
        if (picked := ui.dropdown(id, rect, rest, _ADD)) != _ADD:
            self._give(control, (*held, picked))
        line = Rect(rows.x + rows.width, 0, 0, 0)
        for place, key in enumerate(held):
            width = min(rows.width, ui.text_size(control.choices[key], "small")[0] + 34)
            if line.width < width:
                line = rows.row(24, gap=5)
            chip, line = line.move_to(width=width), line.move_to(width=line.width - width - 4, right=line.right)
            touch = ui.hotspot(f"{id}:{place}", chip, tooltip="Click to take it out")
            ui.box(chip, theme.mix(theme.PANEL, theme.BAD if touch.hovered else theme.SELECTED, 0.25), radius=12)
            at = (chip.x + 10, chip.centery)
            ui.text(control.choices[key], at, "small", theme.BRIGHT, anchor="midleft", width=width - 32)
            ui.icon("close", (chip.right - 19, chip.centery - 6, 12, 12), theme.TEXT)
            if touch.clicked:
                self._give(control, held[:place] + held[place + 1 :])


def _concerns(fault: Fault, control: Control) -> bool:
    return bool(fault.key) and f"{fault.key}.".startswith(f"{control.key}.")
