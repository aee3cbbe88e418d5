"""A vehicle's seats, drawn on its plan: who sits where, and in what state."""

from collections.abc import Mapping

from pygame import Rect

from game.core.views import Berth, Card, Model
from game.ui.art.vehicles import vehicle_plan
from game.ui.battle.diagrams.seat import draw_seat, touch_seat
from game.ui.battle.playback import Playback
from game.ui.kit import Ui, theme

_SEAT_SIZES = (22, 38)  # the least and the most


def draw_diagram(
    ui: Ui, area: Rect, playback: Playback, card: Card, models: Mapping[str, Model], lit: set[str]
) -> Berth | None:
    """Returns the seat that was clicked. `lit` holds the occupants and the seats' actions to pick out."""
    chassis = models[card.vehicle].chassis
    assert chassis
    xs, ys = zip(*chassis.outline, strict=True)
    scale = min(area.width / (2 * max(ys)), area.height / (2 * max(xs)))
    ui.picture(vehicle_plan(chassis.kind, ui.px(area.size), fittings=chassis.fittings), area)
    nearest = min((abs(complex(*a.at) - complex(*b.at)) for a in card.berths for b in card.berths if a != b), default=9)
    size = min(_SEAT_SIZES[1], max(_SEAT_SIZES[0], nearest * scale))
    clicked = None
    for berth in card.berths:
        centre = (area.centerx + berth.at[1] * scale, area.centery - berth.at[0] * scale)
        seat, sitter = Rect(0, 0, size, size).move_to(center=centre), models.get(berth.occupant)
        touch = touch_seat(ui, seat, berth, sitter)
        clicked = berth if touch.clicked else clicked
        picked_out = touch.hovered or lit & {berth.occupant, berth.action}
        draw_seat(ui, seat, playback, berth, sitter, theme.BRIGHT if picked_out else None)
    return clicked
