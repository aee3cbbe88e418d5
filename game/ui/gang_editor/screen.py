"""The frame round a gang that is being built: its name and purse, its faults, and saving and leaving."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import Rect

from game.gangs.gang_summary import GangSummary, budget, gang_summary
from game.gangs.library import named_apart
from game.rules.common.colours import COLOUR_NAMES, rgb
from game.rules.common.roster_limits import LONGEST_GANG_NAME
from game.ui.gang_editor.editing import Editing
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops, panels
from game.ui.window import Screen, Window

_LIST_WIDTH, _TABS_WIDTH = 236, 384
_GAP = 12
_VERDICT_HEIGHT = 72


class GangEditorScreen(Screen):
    """Once it has closed, `done` gets the id or path of the gang to take into battle, or "" for none."""

    title: str
    backdrop: str
    editing: Editing[Any]

    def __init__(self, window: Window, done: Callable[[str], object]) -> None:
        self._window, self._done = window, done
        self._leaving: Callable[[], object] | None = None  # what waits on the question about unsaved work

    def _houses(self) -> Mapping[str, str]:
        """Those that the gang could change to, by id."""
        raise NotImplementedError

    def _columns(self, ui: Ui, left: Rect, middle: Rect, right: Rect) -> None:
        raise NotImplementedError

    def _extras(self, ui: Ui, button: Rect) -> None:
        """Anything more: there is room for one `button` in the footer."""

    def frame(self, ui: Ui) -> None:
        backdrops.draw(ui, self.backdrop)
        page = panels.page(ui, 1720, 1000)
        body = Rect(page.x, page.y + 52, page.width, page.height - 52 - 44 - _GAP)
        left, right = body.move_to(width=_LIST_WIDTH), body.move_to(width=_TABS_WIDTH, right=body.right)
        middle = Rect(left.right + _GAP, body.y, right.x - left.right - 2 * _GAP, body.height)
        summary = gang_summary(self.editing.editor.gang)
        self._header(ui, page.move_to(height=40), middle)
        self._purse(ui, right.move_to(y=page.y, height=40))
        self._verdict(ui, middle.move_to(height=_VERDICT_HEIGHT, bottom=middle.bottom), summary)
        self._columns(ui, left, middle.move_to(height=middle.height - _VERDICT_HEIGHT - theme.GAP), right)
        footer = page.move_to(height=44, bottom=page.bottom)
        self._footer(ui, footer, summary)
        self._extras(ui, footer.move_to(width=150, x=footer.x + 304))
        if self._leaving:
            self._ask_to_save(ui, self._leaving)
        # Last, because an overlay copies what has been drawn.
        if self.editing.rule:
            self._window.open_rulebook(self.editing.rule)
            self.editing.rule = ""

    def closing(self) -> None:
        """There is no asking now, so unsaved work goes to a new file, and the old one stays as it was."""
        if self.editing.editor.unsaved:
            self._window.attempt("Gang not saved", partial(self.editing.editor.save, apart=True))

    def _header(self, ui: Ui, row: Rect, middle: Rect) -> None:
        editor, id = self.editing.editor, self.editing.id
        ui.text(self.title, row.midleft, "title", anchor="midleft", size=36)
        field = Rect(middle.x, row.y + 2, middle.width - 2 * 148, 36)
        self.editing.name_field(ui, f"{id}.name", field, editor.gang.name, editor.rename, LONGEST_GANG_NAME)
        box = field.move_to(x=field.right + 8, width=140)
        house = ui.dropdown(f"{id}.house", box, self._houses(), editor.gang.house)
        editor.change(replace(editor.gang, house=house))
        self._colour(ui, box.move(148, 0))

    def _colour(self, ui: Ui, box: Rect) -> None:
        gang = self.editing.editor.gang
        names = {"": "Side's colour"} | {colour: name.capitalize() for colour, name in COLOUR_NAMES.items()}
        names.setdefault(gang.colour, gang.colour)
        swatches = {colour: rgb(colour) for colour in names if colour}
        colour = ui.dropdown(f"{self.editing.id}.colour", box, names, gang.colour, swatches=swatches)
        self.editing.editor.change(replace(gang, colour=colour))

    def _purse(self, ui: Ui, rect: Rect) -> None:
        cost, credits, rating = budget(self.editing.editor.gang)
        spare = self.editing.spare = credits - cost
        colour = theme.BAD if spare < 0 else theme.ACCENT
        spent = ui.text(f"{cost:,}", (rect.x, rect.y + 13), "number", colour, anchor="midleft", size=30)
        words = f"of {credits:,} credits  ·  rating {rating:,}"
        ui.text(words, (spent.right + 8, rect.y + 17), "label", theme.TEXT, anchor="midleft")
        balance = f"{abs(spare):,} {'over' if spare < 0 else 'left'}"
        ui.text(balance, (rect.right, rect.y + 16), "heading", colour if spare < 0 else theme.TEXT, anchor="midright")
        ui.bar((rect.x, rect.bottom - 7, rect.width, 7), cost / credits, colour)

    def _verdict(self, ui: Ui, rect: Rect, summary: GangSummary) -> None:
        text = "\n".join(summary.faults) or summary.caution
        colour = theme.BAD if summary.faults else theme.WARNING if text else theme.GOOD
        ui.panel(rect, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.5))
        ui.icon("warning" if text else "check", (rect.x + 14, rect.centery - 14, 28, 28), colour)
        if not text:
            ui.text("Legal, and ready to fight", (rect.x + 54, rect.centery), "heading", colour, anchor="midleft")
            return
        with ui.scroll(
            f"{self.editing.id}.faults", (rect.x + 54, rect.y + 6, rect.width - 60, rect.height - 12)
        ) as rows:
            rows.y += max(0, rows.view.height - ui.paragraph_size(text, rows.width)[1]) // 2
            rows.y += ui.paragraph(text, (rows.x, rows.y), rows.width, "body", theme.BRIGHT)

    def _footer(self, ui: Ui, row: Rect, summary: GangSummary) -> None:
        editor, id = self.editing.editor, self.editing.id
        if panels.back(ui, f"{id}.back", row.move_to(width=130)):
            self._after_saving(partial(self._leave, ""))
        button, barred = row.move_to(width=150, x=row.x + 142), "" if editor.can_undo else "Nothing has changed."
        if ui.button(f"{id}.undo", button, "Undo", icon="undo", hotkey="Ctrl+Z", barred=barred):
            editor.undo()
            self.editing.typed.clear()
        take = row.move_to(width=240, right=row.right)
        save = row.move_to(width=_TABS_WIDTH - take.width - _GAP, right=take.x - _GAP)
        if editor.unsaved:
            ui.text("Not saved", (save.x - _GAP, save.centery), "label", theme.WARNING, anchor="midright")
        if ui.button(f"{id}.save", save, "Save", icon="save", hotkey="Ctrl+S"):
            self._save()
        barred = "\n".join(summary.faults[:4])
        taken = ui.button(f"{id}.take", take, "Take into battle", icon="fight", primary=True, barred=barred)
        if taken and ((editor.source and not editor.unsaved and not editor.overtaken) or self._save()):
            self._leave(editor.source)

    def _save(self) -> bool:
        return self._window.attempt("Gang not saved", self._write)

    def _write(self) -> None:
        editor = self.editing.editor
        if not editor.overtaken:
            self._window.toast(f"Saved as {editor.save()}")
            return
        left = Path(editor.source).name
        editor.change(named_apart(editor.gang))
        self.editing.typed.clear()
        self._window.tell(
            "The gang has changed elsewhere",
            f"Another window or program has changed {left}, which is left as it is. What you see here is saved as "
            f"{editor.gang.name}, in {editor.save(apart=True).name}. Both are in the list of gangs.",
        )

    def _after_saving(self, act: Callable[[], object]) -> None:
        if self.editing.editor.unsaved:
            self._leaving = act
        else:
            act()

    def _ask_to_save(self, ui: Ui, act: Callable[[], object]) -> None:
        question = f"{self.editing.editor.gang.name} has changes that are not saved."
        if answer := ui.dialog(f"{self.editing.id}.unsaved", "Save first?", question, ("Save", "Discard", "Cancel")):
            self._leaving = None
            if answer == "Discard" or (answer == "Save" and self._save()):
                act()

    def _leave(self, source: str) -> None:
        self._window.pop()
        self._done(source)
