"""A vehicle's seats, drawn on its plan: who sits where, and in what state."""

from collections.abc import Mapping

from pygame import Rect

from game.core.views import Berth, Card, Model
from game.ui.figures import portrait
from game.ui.kit import Ui, theme
from game.ui.vehicles import vehicle_plan

_SEAT_SIZES = (22, 38)  # the least and the most


def draw_diagram(
    ui: Ui, area: Rect, vehicle: Model, card: Card, models: Mapping[str, Model], side: int, lit: set[str]
) -> Berth | None:
    """Returns the seat that was clicked. `lit` holds the occupants and the seats' actions to pick out."""
    assert vehicle.chassis
    xs, ys = zip(*vehicle.chassis.outline, strict=True)
    scale = min(area.width / (2 * max(ys)), area.height / (2 * max(xs)))
    ui.picture(vehicle_plan(vehicle.chassis.kind, ui.px(area.size), fittings=vehicle.chassis.fittings), area)
    nearest = min((abs(complex(*a.at) - complex(*b.at)) for a in card.berths for b in card.berths if a != b), default=9)
    size = min(_SEAT_SIZES[1], max(_SEAT_SIZES[0], nearest * scale))
    clicked = None
    for berth in card.berths:
        centre = (area.centerx + berth.at[1] * scale, area.centery - berth.at[0] * scale)
        seat, sitter = Rect(0, 0, size, size).move_to(center=centre), models.get(berth.occupant)
        states = "".join(f", {badge.label.lower()}" for badge in sitter.badges[:-1]) if sitter else ""
        tip = f"{berth.label}: {sitter.name if sitter else 'empty'}{states}"
        touch = ui.hotspot(f"berth.{berth.action}", seat, tooltip=tip)
        clicked = berth if touch.clicked else clicked
        trouble = {"pinned": theme.WARNING, "down": theme.BAD}.get(sitter.pose) if sitter else None
        picked_out = touch.hovered or bool(lit & {berth.occupant, berth.action})
        ui.box(
            seat,
            theme.WELL,
            trouble or (theme.BRIGHT if picked_out else theme.FAINT),
            radius=size,
            thickness=2 if trouble or picked_out else 1,
        )
        if sitter:
            ui.picture(portrait(sitter.look, side, ui.px(size + 4), sitter.pose), seat.inflate(4, 4))
        else:
            initials = "".join(word[0] for word in berth.label.split()) if " " in berth.label else berth.label[:3]
            ui.text(initials if size > 26 else initials[0], seat.center, "label", anchor="center", size=12)
    return clicked
