"""The targets of the chosen action, each with its first odds. A click on one is a click on the unit."""

from pygame import Rect

from game.core.orders import Order
from game.core.views import Model
from game.ui.art.portraits import portrait_of
from game.ui.battle.controls.aiming import Aiming
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.sides import side_number
from game.ui.kit import Ui, theme

_CHIP = (112, 40)
_WIDEST_CHIP = 170
_MORE = 40
_CONTROLS = 42  # the width of the view's buttons


class TargetStrip:
    """After `draw`, `chosen` is an order that the player gave, and `considered` one that he is pointing at."""

    def __init__(self, session: Session, aiming: Aiming, selection: Selection, camera: Camera) -> None:
        self._session, self._aiming, self._selection, self._camera = session, aiming, selection, camera
        self.chosen: Order | None = None
        self.considered: Order | None = None
        self.pointed_at = ""
        self.taken: Rect | None = None  # by the chips that were last drawn

    def _row(self, ui: Ui, table: Rect, models: dict[str, Model], width: int) -> Rect:
        """At the table's foot, unless that would cover the unit that acts."""
        foot = Rect(table.x + 10, table.bottom - _CHIP[1] - 10, table.width - 20, _CHIP[1])
        actor = models.get(self._selection.unit)
        place = actor and (actor.pos or models.get(actor.carrier, actor).pos)
        covered = ui.px(foot.move_to(width=min(foot.width, width)).inflate(30, 30))
        top = Rect(foot.x + _CONTROLS, table.y + 10, foot.width - _CONTROLS, foot.height)
        return top if place and covered.collidepoint(self._camera.pixel(place)) else foot

    def draw(self, ui: Ui, table: Rect) -> Rect | None:
        """Returns the row that it took."""
        self.chosen = self.considered = self.taken = None
        aiming, playback, self.pointed_at = self._aiming, self._session.playback, ""
        if (tool := aiming.tool) is None:
            return None
        models = {model.id: model for model in playback.models}
        names = (ui.text_size(models[unit].name, "small")[0] + 48 for unit in aiming.units if unit in models)
        roomy = min(_WIDEST_CHIP, max(names, default=0), (table.width - 2 * _MORE) // max(1, len(aiming.units)) - 12)
        pitch = max(_CHIP[0], roomy) + 4
        row = self._row(ui, table, models, pitch * len(aiming.units))
        targets = aiming.units[: (row.width - _MORE) // pitch]
        if targets:
            self.taken = row.move_to(width=len(targets) * pitch + _MORE * (len(targets) < len(aiming.units)))
        if unlisted := len(aiming.units) - len(targets):
            more = Rect(row.x + len(targets) * pitch, row.y, _MORE, _CHIP[1])
            ui.hotspot("more-targets", more, tooltip="More targets, ringed on the table")
            ui.box(more, theme.PANEL, theme.BAD)
            ui.text(f"+{unlisted}", more.center, "label", theme.WARNING, anchor="center")
        for number, model in enumerate(models[target] for target in targets if target in models):
            chip = Rect(row.x + number * pitch, row.y, pitch - 4, _CHIP[1])
            touch = ui.hotspot(f"target.{model.id}", chip)
            ui.box(chip, theme.HOVER if touch.hovered else theme.PANEL, theme.WARNING if touch.hovered else theme.BAD)
            side = side_number(playback, model.side) if model.side else None
            ui.picture(portrait_of(model, side, ui.px(36)), (chip.x + 2, chip.y + 2, 36, 36))
            ui.text(model.name, (chip.x + 40, chip.y + 3), "small", theme.BRIGHT, width=chip.width - 44)
            odds = " ".join(aiming.chance(model.id)) if model.id in tool.targets else "on its card"
            ui.text(odds, (chip.x + 40, chip.y + 19), "label", theme.WARNING, width=chip.width - 44)
            self.pointed_at = model.id if touch.hovered else self.pointed_at
            if touch.hovered and model.id in tool.targets:
                self.considered = tool.order(model.id)
                self.chosen = self.considered if touch.clicked else None
        return row
