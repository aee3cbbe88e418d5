"""Entering the result of a battle that was played on a real table."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import Rect

from game.campaign.organiser.fields import Field
from game.campaign.organiser.result_form import (
    ABSENT,
    BATTLE,
    BY,
    DOWN,
    ENDING,
    FINE,
    NOBODY,
    OUT,
    RULE,
    TALLY,
)
from game.ui.campaign.context import CampaignContext
from game.ui.campaign.organiser.controls import HEIGHT, Controls, id_of
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops, panels
from game.ui.window import Screen, Window

_ROW = 34
_ENDING, _BY, _TALLY, _MORE = 204, 112, 100, 30  # the columns' widths
_COLOURS = {DOWN: theme.WARNING, OUT: theme.BAD, ABSENT: theme.FAINT, FINE: theme.MUTED}
_DICE = {False: "The game rolls", True: "I roll, and type"}


class ResultScreen(Screen):
    def __init__(self, window: Window, context: CampaignContext, record: Callable[[], object], backdrop: str) -> None:
        self._window, self._context, self._record, self._backdrop = window, context, record, backdrop
        self._form = form = context.campaign_play.form
        self._controls = Controls(self._enter, self._picture)
        self._opened = ""  # the fighter or vehicle whose other fields are shown
        self._fault = next(form.faults(), "")

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self._backdrop)
        page = panels.page(ui, 1720, 1000)
        room, footer = panels.above_footer(page)
        ui.panel(room, panels.GLASS)
        with ui.scroll("result.form", room.inflate(-12, -16).move(6, 0)) as rows:
            title = f"Battle {self._form.campaign.turn}, as it was played"
            ui.text(title, rows.row(34).midleft, "title", anchor="midleft", size=28)
            self._controls.grid(ui, rows, BATTLE, self._form.fields(BATTLE).values(), 260)
            for first in range(0, len(self._form.gangs), 2):
                top, width = rows.y + 4, (rows.width - 16) // 2
                for place, gang in enumerate(self._form.gangs[first : first + 2]):
                    column = Scroll(rows.x + place * (width + 16), top, width, rows.view, top)
                    self._gang(ui, column, gang)
                    rows.y = max(rows.y, column.y)
        self._footer(ui, footer)
        if self._opened:
            self._more(ui, self._opened)
        self._controls.finish(ui)

    def _enter(self, subject: str, field: Field, value: Any) -> None:
        form = self._form
        form.enter(subject, field.key, value)
        self._fault = next(form.faults(), "")
        if field.key == ENDING and field.value not in (DOWN, OUT) and form.value(subject, BY) == NOBODY:
            self._ask_who(subject)

    def _ask_who(self, member: str) -> None:
        form, field = self._form, self._form.fields(member)[BY]
        there = {key: name for key, name in field.options.items() if key == NOBODY or form.value(key, ENDING) != ABSENT}
        self._controls.choose(
            member, replace(field, options=there), f"Who felled {form.campaign.members[member].name}?"
        )

    def _picture(self, ui: Ui, rect: Rect, key: str) -> bool:
        if member := self._form.campaign.members.get(key):
            ui.box((rect.x - 4, rect.y, 4, rect.height), self._context.colour(member.gang), radius=2)
        return self._context.draw_subject(ui, rect, key)

    def _gang(self, ui: Ui, rows: Scroll, gang: str) -> None:
        form, colour = self._form, self._context.colour(gang)
        fighters = [member.id for member in form.fighters(gang)]
        band = rows.row(28, gap=2)
        ui.box(band, theme.mix(theme.PANEL, colour, 0.22))
        _, by, tally, more = _cells(band)
        name = form.campaign.gangs[gang].name
        ui.text(name, (band.x + 8, band.centery), "heading", theme.BRIGHT, anchor="midleft", width=by.x - band.x - 16)
        counted = next((form.fields(key)[TALLY].label for key in fighters if TALLY in form.fields(key)), "")
        for label, cell in (("To whom", by), (counted, tally), ("More", more)):
            ui.text(label, cell.center, "label", theme.TEXT, anchor="center", size=13)
        for key in (*fighters, *form.vehicles(gang)):
            if (row := rows.row(_ROW, gap=1)).colliderect(rows.view):
                self._row(ui, row, key)
        rows.y += 6

    def _row(self, ui: Ui, row: Rect, key: str) -> None:
        form, controls = self._form, self._controls
        fields, (ending, by, tally, more) = form.fields(key), _cells(row)
        ended = fields[ENDING]
        self._context.draw_subject(ui, row.move_to(width=_ROW), key)
        name, left = form.campaign.asset(key).name, row.x + _ROW + 4
        room, colour = ending.x - left - 4, theme.FAINT if ended.value == ABSENT else theme.BRIGHT
        if ui.text_size(name)[0] <= room:
            ui.text(name, (left, row.centery), "body", colour, anchor="midleft")
        else:
            height = min(_ROW, ui.paragraph_size(name, room, size=12)[1])
            with ui.clip(row):
                ui.paragraph(name, (left, row.centery - height // 2), room, "body", colour, size=12)
        vehicle, others = key in form.campaign.vehicles, self._others(key)
        box = ending.union(by if others else tally) if vehicle else ending
        tint = _COLOURS.get(ended.value, theme.WARNING)
        controls.give(key, ended, ui.segmented(id_of(key, ended), box, ended.options, ended.value, colour=tint))
        if foe := fields.get(BY):
            whole = foe.name(foe.value)
            short = whole if ui.text_size(whole)[0] <= by.width - 12 else whole.split()[-1]
            if ui.button(id_of(key, foe), by, short, tooltip=whole):
                self._ask_who(key)
        if TALLY in fields:
            controls.control(ui, tally, key, fields[TALLY])
        if others:
            entered = [field.label for field in form.entered(key) if field in others]
            tip = ", ".join(entered or [field.label for field in others if not vehicle])
            button, label, icon = (more.union(tally), "Damage", "repair") if vehicle else (more, "", "menu")
            if ui.button(f"result.more.{key}", button, label, icon=icon, selected=bool(entered), tooltip=tip):
                self._opened = key

    def _others(self, key: str) -> list[Field]:
        return [field for field in self._form.fields(key).values() if field.key not in (ENDING, BY, TALLY)]

    def _more(self, ui: Ui, key: str) -> None:
        others = self._others(key)
        with ui.modal("result.more") as outside:
            page = panels.page(ui, 760, 260 + 60 * -(-len(others) // 2))
            body, footer = panels.above_footer(panels.card(ui, page, self._form.campaign.asset(key).name))
            with ui.scroll(f"result.more:{key}", body.move_to(width=body.width + 12)) as rows:
                self._controls.grid(ui, rows, key, others, 300)
            ui.paragraph(self._controls.refusal, footer.topleft, footer.width - 180, "small", theme.BAD)
            done = footer.move_to(width=160, right=footer.right)
            if ui.button("result.more.done", done, "Done", primary=True, hotkey="Esc") or outside:
                self._opened = ""
                self._controls.forget()

    def _footer(self, ui: Ui, row: Rect) -> None:
        campaign_play = self._context.campaign_play
        if panels.back(ui, "result.back", row.move_to(width=130)):
            self._window.pop()
        if ui.button("result.rule", row.move_to(width=44, x=row.x + 142), icon="book", tooltip="Read the rule"):
            self._window.later(lambda: self._window.open_rulebook(RULE))
        main = row.move_to(width=240, right=row.right)
        dice = row.move_to(width=280, right=main.x - 12)
        campaign_play.typed_dice = ui.segmented("result.dice", dice, _DICE, campaign_play.typed_dice)
        label = ui.text("Dice after it", (dice.x - 10, row.centery), "label", theme.TEXT, anchor="midright")
        fault = self._controls.mistyped or self._fault
        ui.paragraph(fault, (row.x + 200, row.y + 2), label.x - row.x - 216, "body", theme.WARNING)
        if ui.button("result.record", main, "Record it", icon="check", primary=True, barred=fault):
            self._record()
            self._window.pop()


def _cells(row: Rect) -> list[Rect]:
    widths = (_ENDING, _BY, _TALLY, _MORE)
    lefts = (row.right - sum(widths[place:]) - 4 * (len(widths) - 1 - place) for place in range(len(widths)))
    return [Rect(left, row.centery - HEIGHT // 2, width, HEIGHT) for left, width in zip(lefts, widths, strict=True)]
