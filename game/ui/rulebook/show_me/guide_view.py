"""A rule's guides on the table: a unit's sight, and labelled wedges for arcs and facings."""

from pygame import Rect

from game.core.space import ahead
from game.teaching.show_me.guides import Guides, Wedge
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.table.layers import Shown
from game.ui.battle.table.table_view import TableView
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_COLOURS: tuple[Colour, ...] = (theme.SELECTED, theme.ACCENT, theme.GOOD, theme.TEACHING)
_LABEL_AT = 0.74  # of the radius
_ASIDE = 62  # degrees
_CORNERS = 48
_SIZE = 14


class GuideView:
    """It adds itself to the table's layers."""

    def __init__(self, table: TableView, camera: Camera) -> None:
        self._table, self._camera = table, camera
        self._wedges: list[tuple[Wedge, Colour]] = []
        table.under_units.append(self._draw_wedges)
        table.over_units.append(self._draw_labels)

    def show(self, guides: Guides) -> None:
        """Wedges with the same label have the same colour."""
        self._table.overlays.pinned = guides.survey
        labels = list(dict.fromkeys(wedge.label for wedge in guides.wedges))
        self._wedges = [(wedge, _COLOURS[labels.index(wedge.label) % len(_COLOURS)]) for wedge in guides.wedges]

    def _draw_wedges(self, ui: Ui, shown: Shown) -> None:
        for (_, origin, facing, width, radius), colour in self._wedges:
            rim = [ahead(origin, facing + width * (n / _CORNERS - 0.5), radius) for n in range(_CORNERS + 1)]
            outline = self._camera.pixels(rim if width >= 360 else [origin, *rim])
            paint.tint(ui, outline, colour, 0.22)
            paint.stroke(ui, outline, colour, 1.5, closed=True)

    def _draw_labels(self, ui: Ui, shown: Shown) -> None:
        for wedge, colour in self._wedges:
            aside = _ASIDE * (wedge.width >= 180)  # or it would lie on the narrower ones, or on the hull
            at = self._camera.pixel(ahead(wedge.origin, wedge.facing + aside, wedge.radius * _LABEL_AT))
            plate = Rect((0, 0), ui.text_size(wedge.label, size=_SIZE)).inflate(_SIZE, 2)
            plate = ui.placer.label(plate.move_to(center=(at[0] / ui.scale, at[1] / ui.scale)))
            paint.tag(ui, ui.px(plate.center), wedge.label, theme.mix(colour, theme.BRIGHT, 0.45), _SIZE)
