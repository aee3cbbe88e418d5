"""Panels that are copied from their last picture for as long as nothing about them changes."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit.interaction import Region
from game.ui.kit.scrolling import Scrolling


class _Still(NamedTuple):
    look: tuple[object, Rect, float]
    picture: Surface
    regions: list[Region]
    widgets: dict[str, Rect]
    written: list[Rect]
    offsets: dict[str, float]  # of its scroll areas
    waited: int = 0  # frames for which it has been out of date


class Stills(Scrolling):
    def __init__(self) -> None:
        super().__init__()
        self._stills: dict[str, _Still] = {}

    def still(self, id: str, rect: Rect, look: object, draw: Callable[[], object], patience: int = 0) -> None:
        """`draw` covers the rect opaquely and keeps within it. `look` holds all that it depends on, but for input.

        It is called whenever it could hear from the player: with the pointer on it, in a drag, or at a key.
        Otherwise its old picture may stand for `patience` more frames, so that panels need not all change in one.
        """
        real = self.px(rect).clip(self.surface.get_clip())
        whole, kept = (look, real, self.scale), self._stills.pop(id, None)
        current = kept is not None and kept.look == whole
        may_wait = kept is not None and kept.waited < patience and kept.look[1:] == whole[1:]
        if real.collidepoint(self.inputs.pixel) or self.inputs.key or self._grips_a_widget:
            draw()
        elif kept and (current or may_wait) and kept.offsets == self._offsets(kept.regions):
            self.surface.blit(kept.picture, real)
            self._regions += kept.regions
            self.widgets |= kept.widgets
            self._written += kept.written
            self._stills[id] = kept if current else kept._replace(waited=kept.waited + 1)
        elif taken := self._take(real, whole, draw):
            self._stills[id] = taken

    def _take(self, real: Rect, look: tuple[object, Rect, float], draw: Callable[[], object]) -> _Still | None:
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
