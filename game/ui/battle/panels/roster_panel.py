"""Each side's units, with their states."""

from collections.abc import Iterator

from pygame import Rect

from game.core.views import Badge, Model
from game.ui.art.figures import emblem, weapon_picture
from game.ui.art.portraits import portrait_of
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.sides import side_colour, side_number
from game.ui.kit import Ui, theme
from game.ui.kit.scrolling import Scroll

_PAD = 10
_ROW = 30
_INDENT = 12
_MOST_ICONS = 3


def _by_vehicle(models: list[Model]) -> Iterator[tuple[Model, bool]]:
    """Each vehicle is followed by those aboard it, for whom the flag is set."""
    listed = {model.id for model in models}
    for model in (each for each in models if each.carrier not in listed):
        yield model, False
        if model.chassis:
            yield from ((each, True) for each in models if each.carrier == model.id)


class RosterPanel:
    """After `draw`, `pointed_at`, `clicked` and `rule` say what the player did."""

    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.pointed_at = self.clicked = self.rule = ""
        self._opened: set[str] = set()
        self._first = ""  # the side at the head of the list
        self._followed: tuple[object, ...] = ()

    def draw(self, ui: Ui, area: Rect) -> None:
        session, selection = self._session, self._selection
        self.pointed_at = self.clicked = self.rule = ""
        look = (session.playback.look, session.deciding, selection.question, selection.unit, *selection.group)
        ui.still("roster", area, look, lambda: self._draw(ui, area), patience=session.playback.busy)

    def _draw(self, ui: Ui, area: Rect) -> None:
        playback = self._session.playback
        ui.panel(area, border=None, radius=0)
        standings = playback.banner.standings
        unowned = [model for model in playback.models if not model.side]
        deciding = self._session.deciding or playback.state.sides[0].id
        if deciding != self._first:
            self._first = deciding
            ui.scroll_to("roster", 0)
        with ui.scroll("roster", (area.x + _PAD, area.y + 4, area.width - _PAD - 2, area.height - 8)) as rows:
            for side in sorted(playback.state.sides, key=lambda side: side.id != deciding):
                self._heading(ui, rows.row(34), side.id, side.name, standings.get(side.id))
                if self._is_open(side.id):
                    self._rows(ui, rows, [model for model in playback.models if model.side == side.id])
                if side.id == deciding:
                    self._group(ui, rows, "Empty vehicles", [model for model in unowned if model.chassis])
            self._group(ui, rows, "Neither side", [model for model in unowned if not model.chassis])

    def _folds(self, side: str) -> bool:
        """With more than two sides, the others show only their headings until asked."""
        return len(self._session.playback.state.sides) > 2 and side != self._session.deciding

    def _is_open(self, side: str) -> bool:
        picked = (model.side for model in self._session.playback.models if model.id == self._selection.unit)
        return not self._folds(side) or side in self._opened or side in picked

    def _group(self, ui: Ui, rows: Scroll, title: str, models: list[Model]) -> None:
        if models:
            ui.text(title, rows.row(26).move(4, 2).midleft, "label", anchor="midleft")
            self._rows(ui, rows, models)

    def _rows(self, ui: Ui, rows: Scroll, models: list[Model]) -> None:
        """A unit that has just been selected is scrolled into view."""
        for model, under_it in _by_vehicle(models):
            row = rows.row(_ROW, 1)
            if row.colliderect(rows.view):
                if under_it:
                    ui.box((row.x + 6, row.y - 1, 2, _ROW + 1), theme.LINE, radius=0)
                self._row(ui, Rect(row.x + _INDENT * under_it, row.y, row.width - _INDENT * under_it, _ROW), model)
            if model.id == self._selection.unit and self._followed != (model.id, self._selection.question):
                self._followed = (model.id, self._selection.question)
                if not rows.view.contains(row.move_to(x=rows.view.x)):
                    ui.scroll_to("roster", row.centery - rows.top - rows.view.height / 2)

    def _heading(self, ui: Ui, row: Rect, side: str, name: str, standing: Badge | None) -> None:
        playback = self._session.playback
        if self._folds(side):
            touch = ui.hotspot(
                f"roster.fold.{side}", row.move_to(width=row.width - 54), tooltip="Show or hide the gang"
            )
            self._opened ^= {side} if touch.clicked else set()
            arrow = "down-arrow" if self._is_open(side) else "right"
            ui.icon(arrow, (row.right - 70, row.centery - 5, 12, 12), theme.TEXT if touch.hovered else theme.FAINT)
        ui.picture(emblem(side_number(playback, side), ui.px(16)), (row.x + 2, row.centery - 7, 16, 16))
        ui.text(
            name,
            (row.x + 24, row.centery + 1),
            "heading",
            side_colour(playback, side),
            anchor="midleft",
            width=row.width - (96 if self._folds(side) else 80),
        )
        if standing:
            plate = Rect(row.right - 52, row.y + 7, 52, 22)
            if ui.hotspot(f"standing.{side}", plate, tooltip=standing.detail):
                self.rule = standing.rule
            colour = theme.MUTED if standing.tone == "plain" else theme.TONES[standing.tone]
            label = ui.text(standing.label, plate.midright, "label", colour, anchor="midright")
            ui.icon(standing.icon, (label.x - 19, plate.y + 3, 16, 16), colour)

    def _row(self, ui: Ui, row: Rect, model: Model) -> None:
        selection, playback = self._selection, self._session.playback
        seat, vehicle = self._berth(model)
        touch = ui.hotspot(f"roster.{model.id}", row)
        self.pointed_at = model.id if touch.hovered else self.pointed_at
        self.clicked = model.id if touch.clicked else self.clicked
        chosen = model.id == selection.unit or model.id in selection.group
        colour, acts = (
            side_colour(playback, model.side),
            bool(selection.question and model.id in selection.question.actors),
        )
        if chosen or touch.hovered:
            ui.box(row, theme.mix(theme.PANEL, colour, 0.25) if chosen else theme.HOVER, colour if chosen else None)
        elif acts:
            ui.box(row, theme.RAISED)
        if acts:
            ui.box((row.x, row.y + 5, 3, row.height - 10), colour, radius=1)
        side = side_number(playback, model.side) if model.side else None
        ui.picture(portrait_of(model, side, ui.px(_ROW)), (row.x + 5, row.y, _ROW, _ROW))
        ink = theme.FAINT if model.pose == "out" else theme.BRIGHT if acts or chosen else theme.TEXT
        badges = [badge for badge in model.badges if badge.label != seat]
        left, right = row.x + 38, row.right - 4
        for badge in [badge for badge in badges if badge.icon][:_MOST_ICONS]:
            ui.icon(badge.icon, (right - 17, row.centery - 8, 16, 16), theme.TONES[badge.tone])
            right -= 19
        if seat:
            ui.text(model.name, (left, row.y + 8), "body", ink, anchor="midleft", width=right - left, size=14)
            where = f"{seat}, {vehicle}"
            where = where if ui.text_size(where, "small", size=11)[0] <= right - left else seat
            ui.text(where, (left, row.y + 22), "small", anchor="midleft", width=right - left, size=11)
            return
        spare = (
            right - ui.text(model.name, (left, row.centery), "body", ink, anchor="midleft", width=right - left).right
        )
        if badges and ui.text_size(badges[0].label, "small", size=12)[0] + 8 <= spare:  # or its icon says enough
            tone = theme.MUTED if badges[0].tone == "plain" else theme.TONES[badges[0].tone]
            ui.text(badges[0].label, (right - 2, row.centery), "small", tone, anchor="midright", size=12)
        elif not badges and not model.chassis and model.look.weapon and spare >= 48:
            ui.picture(weapon_picture(model.look.weapon, ui.px((44, 18))), (right - 46, row.y + 6, 44, 18))

    def _berth(self, model: Model) -> tuple[str, str]:
        """His seat and his vehicle's name, if he has them."""
        playback = self._session.playback
        vehicle = model.carrier and next((each for each in playback.models if each.id == model.carrier), None)
        if not vehicle:
            return "", ""
        seats = (berth.label for berth in playback.card(vehicle.id).berths if berth.occupant == model.id)
        return next(seats, "Aboard"), vehicle.name
