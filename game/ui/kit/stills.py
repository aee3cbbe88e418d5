"""Panels that are copied from their last picture for as long as nothing about them changes."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit.interaction import Region
from game.ui.kit.scrolling import Scrolling


class _Still(NamedTuple):
    look: object
    picture: Surface
    regions: list[Region]
    widgets: dict[str, Rect]
    written: list[Rect]
    offsets: dict[str, float]  # of its scroll areas


class Stills(Scrolling):
    def __init__(self) -> None:
        super().__init__()
        self._stills: dict[str, _Still] = {}

    def still(self, id: str, rect: Rect, look: object, draw: Callable[[], object]) -> None:
        """`draw` covers the rect opaquely and keeps within it. `look` holds all that it depends on, but for input.

        It is called whenever it could hear from the player: with the pointer on it, in a drag, or at a key.
        """
        real = self.px(rect).clip(self.surface.get_clip())
        look, kept = (look, real, self.scale), self._stills.pop(id, None)
        if real.collidepoint(self.inputs.pixel) or self.inputs.key or self._grips_a_widget:
            draw()
        elif kept and kept.look == look and kept.offsets == self._offsets(kept.regions):
            self.surface.blit(kept.picture, real)
            self._regions += kept.regions
            self.widgets |= kept.widgets
            self._written += kept.written
            self._stills[id] = kept
        elif taken := self._take(real, look, draw):
            self._stills[id] = taken

    def _take(self, real: Rect, look: object, draw: Callable[[], object]) -> _Still | None:
        """Nothing, if it scrolled as it was drawn: the next frame will differ."""
        first_region, first_line = len(self._regions), len(self._written)
        before = {id: position.offset for id, position in self._positions.items()}
        draw()
        regions = self._regions[first_region:]
        offsets = self._offsets(regions)
        if not real or not offsets.items() <= before.items():
            return None
        widgets = {region.id: region.real for region in regions if region.id in self.widgets}
        picture = self.surface.subsurface(real).copy()
        return _Still(look, picture, regions, widgets, self._written[first_line:], offsets)

    def _offsets(self, regions: list[Region]) -> dict[str, float]:
        return {region.id: self._positions[region.id].offset for region in regions if region.id == region.scroll}
