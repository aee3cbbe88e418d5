"""One unit's card: its stats, states and kit, and for a vehicle its seats."""

from functools import partial

from pygame import Rect

from game.core.views import Badge, Berth, Card, Model
from game.ui.art.figures import weapon_picture
from game.ui.art.portraits import portrait_of
from game.ui.battle.arithmetic import rule_link
from game.ui.battle.controls.aiming import Aiming
from game.ui.battle.controls.selection import Selection
from game.ui.battle.diagrams.diagram import draw_diagram
from game.ui.battle.diagrams.rig_diagram import RigDiagram
from game.ui.battle.session import Session
from game.ui.battle.sides import side_number
from game.ui.kit import Ui, theme
from game.ui.kit.scrolling import Scroll

_KIT_ROW = 22
_HEAD = 66
_STATS = 48
_LEAST_FOR_A_DIAGRAM = 200
_HEIGHTS = {False: (0.42, 290), True: (0.72, 520)}  # without and with a diagram: a share of the panel, and the most
_FEW_SEATS = 4
_SMALL_VEHICLE = (0.53, 420)


class CardPanel:
    """After `draw`, `rule` and `berth` say what the player clicked."""

    def __init__(self, session: Session, selection: Selection, aiming: Aiming) -> None:
        self._session, self._selection = session, selection
        self._aiming = aiming
        self.diagram = RigDiagram(session.playback, aiming)
        self.rule = ""
        self.berth: Berth | None = None

    def draw(self, ui: Ui, panel: Rect, unit: str, listed: str) -> Rect:
        """At the foot of the panel. Returns the room that is left above it.

        `listed` is pointed at in the roster. Its card takes the other's room, so that the rows stay under the pointer.
        """
        playback, self.rule, self.berth = self._session.playback, "", None
        models = {model.id: model for model in playback.models}
        self.diagram.rest()
        unit = self._aiming.vehicle or unit
        card = playback.card(unit) if unit in models else None
        share, most = _HEIGHTS[bool(card and card.berths)]
        if card and 0 < len(card.berths) <= _FEW_SEATS:
            share, most = _SMALL_VEHICLE
        face = Rect(panel.x, 0, panel.width, min(most, panel.height * share)).move_to(bottom=panel.bottom)
        if listed in models and listed != unit:
            unit, card = listed, playback.card(listed)
        draw = partial(self._draw, ui, face, unit, card, models)
        if self._aiming.vehicle:  # whose odds fill in a frame at a time
            draw()
        else:
            ui.still("card", face, (playback.look, unit, self._selection.question), draw, patience=playback.busy)
        return Rect(panel.x, panel.y, panel.width, face.y - panel.y)

    def _draw(self, ui: Ui, face: Rect, unit: str, card: Card | None, models: dict[str, Model]) -> None:
        ui.panel(face, theme.WELL, None, radius=0)
        ui.box((face.x, face.y, face.width, 1), theme.LINE, radius=0)
        if card:
            self._card(ui, face.inflate(-20, -10), models[unit], card, models)
        else:
            ui.text("Point at anyone to see the card.", face.center, "small", theme.FAINT, anchor="center")

    def _card(self, ui: Ui, face: Rect, model: Model, card: Card, models: dict[str, Model]) -> None:
        side = side_number(self._session.playback, model.side) if model.side else None
        ui.picture(portrait_of(model, side, ui.px(_HEAD)), (face.x - 4, face.y, _HEAD, _HEAD))
        fitting = (
            size for size in (25, 22, 19) if ui.text_size(model.name, "title", size=size)[0] <= face.width - _HEAD
        )
        ui.text(model.name, (face.x + _HEAD, face.y + 6), "title", width=face.width - _HEAD, size=next(fitting, 17))
        room = face.width - _HEAD
        if ui.text_size(card.subtitle, "small")[0] <= room:
            ui.text(card.subtitle, (face.x + _HEAD, face.y + 38), "small")
        else:
            ui.paragraph(card.subtitle, (face.x + _HEAD, face.y + 33), room, "small", size=12, most_lines=2)
        if model.id == self._aiming.vehicle:
            ui.text("Click anything with a yellow rim.", face.midbottom, "small", theme.WARNING, anchor="midbottom")
            plan = Rect(face.x, face.y + _HEAD, face.width, face.height - _HEAD - 22)
            self.diagram.draw(ui, plan, card, models, set())
            return
        width, y = face.width / max(1, len(card.stats)), face.y + _HEAD
        widest = max((ui.text_size(stat.detail, "number", size=22)[0] for stat in card.stats), default=0)
        size = 22 if widest <= width - 8 else 18
        for number, stat in enumerate(card.stats):
            cell = Rect(face.x + number * width, y, width, _STATS - 4)
            self.rule = rule_link(ui, f"stat.{stat.label}", cell, stat.rule) or self.rule
            ui.text(stat.label, cell.midtop, "label", anchor="midtop", size=13)
            ink = theme.BRIGHT if stat.tone == "plain" else theme.TONES[stat.tone]
            ui.text(stat.detail, cell.midbottom, "number", ink, anchor="midbottom", size=size)
        y += _STATS
        if card.berths and face.bottom - y > _LEAST_FOR_A_DIAGRAM:
            plan = Rect(face.x, y, face.width, (face.bottom - y) * 0.62)
            question = self._selection.question
            answers = {option.action for option in question.options} if question else set()
            asked_about = question and question.subject == card.vehicle  # seats are named alike in every vehicle
            lit = {model.id, *(answers if asked_about else ())}
            if card.components:
                self.diagram.draw(ui, plan, card, models, lit)
                self.berth, self.rule = self.diagram.berth, self.diagram.rule or self.rule
            else:
                self.berth = draw_diagram(ui, plan, self._session.playback, card, models, lit)
            if self.berth and self.berth.action in answers - lit:
                self.berth = None
            y = plan.bottom + 4
        with ui.scroll("card", (face.x, y, face.width + 8, face.bottom - y + 2)) as rows:
            for number, badge in enumerate(badge for badge in model.badges if badge.icon):
                self._kit_row(ui, rows, f"state.{number}", badge, "")
            for number, badge in enumerate(card.kit):
                self._kit_row(ui, rows, f"kit.{number}", badge, badge.detail)

    def _kit_row(self, ui: Ui, rows: Scroll, id: str, badge: Badge, detail: str) -> None:
        """A detail that does not fit beside its label goes under it."""
        room = rows.width - 38
        beside = ui.text_size(badge.label, "small")[0] + ui.text_size(detail, "small", size=12)[0] + 6 <= room
        whole = rows.row(_KIT_ROW + (0 if beside or not detail else ui.paragraph_size(detail, room, size=12)[1]))
        row = whole.move_to(height=_KIT_ROW)
        self.rule = rule_link(ui, id, whole, badge.rule, f"{badge.label}: {badge.detail}".strip(": ")) or self.rule
        ink = theme.TONES[badge.tone]
        if badge.weapon:
            ui.picture(weapon_picture(badge.weapon, ui.px((34, 16))), (row.x, row.y + 3, 34, 16))
        elif badge.icon:
            ui.icon(badge.icon, (row.x + 9, row.y + 3, 16, 16), ink)
        ui.text(badge.label, (row.x + 38, row.centery), "small", ink, anchor="midleft", width=row.width - 38)
        if beside:
            ui.text(detail, row.midright, "small", anchor="midright", size=12)
        else:
            ui.paragraph(detail, (row.x + 38, row.bottom - 3), room, "small", size=12)
