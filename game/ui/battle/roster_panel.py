"""The left panel: each side's units with their states, and the card of one."""

from pygame import Rect

from game.core.views import Badge, Card, Model
from game.ui.battle.models_view import side_colour, side_number
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.figures import emblem, portrait, weapon_picture
from game.ui.kit import Ui, theme

_PAD = 10
_ROW = 30
_KIT_ROW = 22
_CARD_HEAD = 124


class RosterPanel:
    """After `draw`, `pointed_at`, `clicked` and `rule` say what the player did."""

    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self.pointed_at = self.clicked = self.rule = ""

    def draw(self, ui: Ui, area: Rect, carded: str) -> None:
        playback = self._session.playback
        self.pointed_at = self.clicked = self.rule = ""
        ui.panel(area, border=None, radius=0)
        model = next((model for model in playback.models if model.id == carded), None)
        card_height = min(290, area.height * 0.42)
        with ui.scroll(
            "roster", (area.x + _PAD, area.y + 4, area.width - _PAD - 2, area.height - card_height - 8)
        ) as rows:
            standings = self._session.match.scenario.banner(playback.state).standings
            for side in sorted(playback.state.sides, key=lambda side: side.id != self._session.deciding):
                self._heading(ui, rows.row(34), side.id, side.name, standings.get(side.id))
                for each in playback.models:
                    if each.side == side.id and (row := rows.row(_ROW, 1)).colliderect(rows.view):
                        self._row(ui, row, each)
        face = Rect(area.x, area.bottom - card_height, area.width, card_height)
        ui.box(face, theme.WELL, radius=0)
        ui.box((face.x, face.y, face.width, 1), theme.LINE, radius=0)
        if model:
            self._card(
                ui, face.inflate(-2 * _PAD, -12), model, self._session.match.scenario.card(playback.state, model.id)
            )
        else:
            ui.text("Point at anyone to see the card.", face.center, "small", theme.FAINT, anchor="center")

    def _heading(self, ui: Ui, row: Rect, side: str, name: str, standing: Badge | None) -> None:
        playback = self._session.playback
        ui.picture(emblem(side_number(playback, side), ui.px(16)), (row.x + 2, row.centery - 7, 16, 16))
        ui.text(
            name,
            (row.x + 24, row.centery + 1),
            "heading",
            side_colour(playback, side),
            anchor="midleft",
            width=row.width - 80,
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
        pose = "down" if model.pose == "out" else model.pose
        ui.picture(
            portrait(model.look, side_number(playback, model.side), ui.px(_ROW), pose), (row.x + 5, row.y, _ROW, _ROW)
        )
        right = row.right - 4
        icons_shown = [badge for badge in model.badges if badge.icon]
        for badge in icons_shown[:4]:
            ui.icon(badge.icon, (right - 17, row.centery - 8, 16, 16), theme.TONES[badge.tone])
            right -= 19
        if model.badges and len(icons_shown) < 3:
            badge = model.badges[0]
            ink = theme.FAINT if badge.tone == "plain" else theme.TONES[badge.tone]
            right = ui.text(badge.label, (right - 2, row.centery), "small", ink, anchor="midright", width=84, size=12).x
        elif not model.badges:
            ui.picture(weapon_picture(model.look.weapon, ui.px((44, 18))), (right - 46, row.y + 6, 44, 18))
            right -= 48
        ink = theme.FAINT if model.pose == "out" else theme.BRIGHT if acts or chosen else theme.TEXT
        ui.text(model.name, (row.x + 40, row.centery), "body", ink, anchor="midleft", width=right - row.x - 44)

    def _card(self, ui: Ui, face: Rect, model: Model, card: Card) -> None:
        side = side_number(self._session.playback, model.side)
        pose = "down" if model.pose == "out" else model.pose
        ui.picture(portrait(model.look, side, ui.px(70), pose), (face.x - 4, face.y, 70, 70))
        ui.text(model.name, (face.x + 70, face.y + 8), "title", width=face.width - 70, size=25)
        ui.text(card.subtitle, (face.x + 70, face.y + 40), "small", width=face.width - 70)
        width = face.width / max(1, len(card.stats))
        for number, stat in enumerate(card.stats):
            cell = Rect(face.x + number * width, face.y + 72, width, 44)
            if ui.hotspot(f"stat.{stat.label}", cell):
                self.rule = stat.rule
            ui.text(stat.label, cell.midtop, "label", anchor="midtop", size=13)
            ink = theme.BRIGHT if stat.tone == "plain" else theme.TONES[stat.tone]
            ui.text(stat.detail, cell.midbottom, "number", ink, anchor="midbottom", size=22)
        with ui.scroll("card", (face.x, face.y + _CARD_HEAD - 4, face.width + 8, face.height - _CARD_HEAD + 6)) as rows:
            for number, badge in enumerate(badge for badge in model.badges if badge.icon):
                self._kit_row(ui, rows.row(_KIT_ROW), f"state.{number}", badge, "")
            for number, badge in enumerate(card.kit):
                self._kit_row(ui, rows.row(_KIT_ROW), f"kit.{number}", badge, badge.detail)

    def _kit_row(self, ui: Ui, row: Rect, id: str, badge: Badge, detail: str) -> None:
        touch = ui.hotspot(id, row, tooltip=f"{badge.label}: {badge.detail}".strip(": ") + "\nClick for the rule.")
        if touch.hovered:
            ui.box(row, theme.RAISED)
        self.rule = badge.rule if touch.clicked else self.rule
        ink = theme.TONES[badge.tone]
        if badge.weapon:
            ui.picture(weapon_picture(badge.weapon, ui.px((34, 16))), (row.x, row.y + 3, 34, 16))
        elif badge.icon:
            ui.icon(badge.icon, (row.x + 9, row.y + 3, 16, 16), ink)
        label = ui.text(badge.label, (row.x + 38, row.centery), "small", ink, anchor="midleft", width=row.width - 38)
        if detail and row.right - label.right > 30:
            ui.text(detail, row.midright, "small", anchor="midright", width=row.right - label.right - 6, size=12)
