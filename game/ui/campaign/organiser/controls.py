"""A control for any of the organiser's fields, and the chooser that a long list of options opens."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from pygame import Rect

from game.campaign.organiser.fields import Field
from game.core.errors import BadInput
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import gang_cards, lists, panels, widgets

HEIGHT = 32
_STEPPER = 28
_LONGEST_NUMBER = 9
_SHORT_LABEL = 30  # characters that fit a quarter of the chooser
_SHORT_LIST, _LONG_LIST = 9, 40  # options: so many fit a dropdown, and past so many the chooser has a search


class _Choice(NamedTuple):
    subject: str
    field: Field
    title: str


class Controls:
    """A control's id is `field.SUBJECT.KEY`. What is entered takes effect in `finish`, once the frame is drawn."""

    def __init__(
        self, enter: Callable[[str, Field, Any], None], picture: Callable[[Ui, Rect, str], object] | None = None
    ) -> None:
        """`enter` may raise BadInput. `picture` draws whatever an option names."""
        self._enter, self._picture = enter, picture
        self.refusal = ""  # of the latest entry
        self._typed: dict[str, str] = {}  # in the field that was last typed in, whether or not it could be taken
        self._entry: tuple[str, Field, Any] | None = None
        self._choice: _Choice | None = None
        self._search, self._just_opened = "", False

    @property
    def mistyped(self) -> str:
        """Why a field cannot take what it shows."""
        return self.refusal * bool(self._typed)

    def forget(self) -> None:
        self.refusal, self._typed = "", {}

    def give(self, subject: str, field: Field, value: Any) -> None:
        if value != field.value:
            self._entry, self._typed = (subject, field, value), {}

    def choose(self, subject: str, field: Field, title: str) -> None:
        self._choice, self._search, self._just_opened = _Choice(subject, field, title), "", True

    def grid(self, ui: Ui, rows: Scroll, subject: str, fields: Iterable[Field], width: int) -> None:
        """Each under its label, in cells at least so wide. A list has the whole width."""
        for listed, group in groupby(fields, lambda field: field.kind == "list"):
            run = list(group)
            if listed:
                for field in run:
                    _label(ui, rows.row(20), subject, field)
                    self._chips(ui, rows, subject, field)
            else:
                for field, cell in zip(run, gang_cards.grid(rows, len(run), width, HEIGHT + 20), strict=True):
                    _label(ui, cell.move_to(height=18), subject, field)
                    self.control(ui, cell.move_to(height=HEIGHT, bottom=cell.bottom), subject, field)

    def control(self, ui: Ui, rect: Rect, subject: str, field: Field) -> None:
        id, value = id_of(subject, field), field.value
        if field.kind == "tick":
            self.give(subject, field, ui.toggle(id, rect, value, "Yes" if value else "No", tooltip=field.hint))
        elif field.kind == "text":
            self._text(ui, rect, subject, field, field.most)
        elif field.kind == "number":
            for step, icon, left in ((-1, "minus", rect.x), (1, "plus", rect.right - _STEPPER)):
                barred = "It can go no further." * (not field.least <= value + step <= field.most)
                button, tip = rect.move_to(width=_STEPPER, x=left), f"{field.label}. {field.hint}".strip()
                if ui.button(f"{id}.{icon}", button, icon=icon, barred=barred, tooltip=tip):
                    self.give(subject, field, value + step)
            self._text(ui, rect.inflate(-2 * _STEPPER - 4, 0), subject, field, _LONGEST_NUMBER)
        elif len(field.options) <= _SHORT_LIST:
            self.give(subject, field, ui.dropdown(id, rect, field.options, value))
            if value not in field.options:
                ui.text("Choose…", (rect.x + 10, rect.centery), colour=theme.ACCENT, anchor="midleft")
        elif ui.button(id, rect, field.name(value), tooltip=field.hint):
            self.choose(subject, field, field.label)

    def _text(self, ui: Ui, rect: Rect, subject: str, field: Field, limit: int) -> None:
        id = id_of(subject, field)
        shown = self._typed.get(id, str(field.value))
        if (typed := ui.text_field(id, rect, shown, limit=limit)) != shown:
            self._entry, self._typed = (subject, field, typed), {id: typed}
        if self.refusal and id in self._typed:
            ui.box(rect, None, theme.BAD)

    def _chips(self, ui: Ui, rows: Scroll, subject: str, field: Field) -> None:
        id, line, x = id_of(subject, field), rows.row(HEIGHT - 2, gap=4), rows.x
        for place, label in enumerate((*map(field.name, field.value), "Add")):
            width = min(rows.width, ui.text_size(label)[0] + 44)
            if x + width > line.right:
                line, x = rows.row(HEIGHT - 2, gap=4), rows.x
            chip, x = line.move_to(x=x, width=width), x + width + 4
            if place < len(field.value):
                if ui.button(f"{id}.{place}", chip, label, icon="close", tooltip="Remove") and not ui.hasty:
                    self.give(subject, field, (*field.value[:place], *field.value[place + 1 :]))
            elif ui.button(
                f"{id}.add",
                chip,
                label,
                icon="plus",
                colour=theme.ACCENT,
                tooltip=field.hint,
                barred="There is nothing more to add." * (not field.options),
            ):
                self.choose(subject, field, field.label)
        rows.y += 4

    def finish(self, ui: Ui) -> None:
        """Last in the frame."""
        if self._choice:
            self._chooser(ui, self._choice)
        entry, self._entry = self._entry, None
        if entry:
            try:
                self._enter(*entry)
                self.refusal = ""
            except BadInput as error:
                self.refusal = str(error)

    def _chooser(self, ui: Ui, choice: _Choice) -> None:
        subject, field, title = choice
        long = len(field.options) > _LONG_LIST
        columns = 2 if any(len(label) > _SHORT_LABEL for label in field.options.values()) else 4
        width = 880 // columns
        with ui.modal("chooser") as outside:
            page = panels.page(ui, 1000, 640 if long else 184 + 44 * -(-len(field.options) // columns))
            body, footer = panels.above_footer(panels.card(ui, page, title))
            if long:
                if self._just_opened:
                    ui.focus("chooser.search")
                    self._just_opened = False
                box = footer.move_to(width=300, right=footer.right).inflate(0, -6)
                self._search = ui.text_field("chooser.search", box, self._search)
                ui.text("Search", (box.x - 10, box.centery), "label", theme.TEXT, anchor="midright")
            words = self._search.casefold().split()
            found = [key for key, label in field.options.items() if all(word in label.casefold() for word in words)]
            with ui.scroll(f"chooser:{field.key}", body.move_to(width=body.width + 12)) as rows:
                for key, cell in zip(found, gang_cards.grid(rows, len(found), width, 40, gap=4), strict=True):
                    if cell.colliderect(rows.view) and self._option(ui, cell, field, key):
                        self.give(subject, field, (*field.value, key) if field.kind == "list" else key)
                        self._choice = None
                if not found:
                    widgets.note(ui, rows, "Nothing has that in its name.")
            if panels.back(ui, "chooser.back", footer.move_to(width=130), "Cancel") or outside:
                self._choice = None

    def _option(self, ui: Ui, cell: Rect, field: Field, key: str) -> bool:
        touch = lists.row(ui, f"chooser.{key}", cell, chosen=key == field.value, sound="select")
        pictured = self._picture and self._picture(ui, cell.move_to(width=cell.height, x=cell.x + 4), key)
        left = cell.x + (cell.height + 10 if pictured else 12)
        ui.text(
            field.options[key],
            (left, cell.centery),
            "body",
            theme.BRIGHT,
            anchor="midleft",
            width=cell.right - left - 6,
        )
        return touch.clicked and not ui.hasty


def id_of(subject: str, field: Field) -> str:
    return f"field.{subject}.{field.key}"


def _label(ui: Ui, rect: Rect, subject: str, field: Field) -> None:
    written = ui.text(field.label, (rect.x + 2, rect.centery), "label", anchor="midleft", width=rect.width - 20)
    if field.hint:
        mark = Rect(written.right + 5, rect.centery - 6, 13, 13)
        ui.icon("help", mark, theme.FAINT)
        ui.hotspot(f"{id_of(subject, field)}.hint", mark.union(written), tooltip=field.hint)
