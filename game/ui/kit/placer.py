"""Finds places for floating panels and labels: off what they describe, and off each other."""

from collections.abc import Iterable, Iterator

from pygame import Rect

Spot = tuple[float, float]

_AROUND_A_POINT = 24
_CROWDING = 66  # a panel this much bigger should cover nothing either
_GAP = 6
_CLEAR = 8  # between a label and what it is about
_ANCHORS = ("topright", "bottomright", "bottomleft", "topleft", "midright", "midleft", "midtop", "midbottom")
_DISTANCES = (30, 70, 130, 210)
_PANEL_WEIGHT = 4  # covering a panel is as bad as covering this many points
_MOST_PUSHES = 8


class Placer:
    """`ui.placer`, in logical units. It starts each frame empty, so whatever is placed first has first choice."""

    def __init__(self) -> None:
        self._clear: list[Rect] = []
        self._spared: list[Rect] = []
        self._panels: list[Rect] = []
        self._labels: list[Rect] = []
        self._chosen: dict[str, int] = {}
        self._last_chosen: dict[str, int] = {}

    def begin(self) -> None:
        self._clear, self._spared, self._panels, self._labels = [], [], [], []
        self._last_chosen, self._chosen = self._chosen, {}

    def keep_clear(self, things: Iterable[Spot | Rect]) -> None:
        """No later panel should cover these."""
        self._clear += _rects(things)

    def spare(self, things: Iterable[Spot | Rect]) -> None:
        """A later panel covers these only to keep off something that matters more."""
        self._spared += _rects(things)

    def take(self, frame: Rect) -> Rect:
        """For a panel whose place is fixed: later panels and labels keep off it."""
        self._panels.append(frame)
        return frame

    def panel(
        self,
        id: str,
        size: tuple[float, float],
        room: Rect,
        avoid: Iterable[Spot | Rect] = (),
        *,
        near: Spot | None = None,
        anchors: tuple[str, ...] = _ANCHORS,
    ) -> Rect:
        """Takes the place in `room` that covers least: beside `near`, or else at the earliest of its `anchors`.

        It stays where it was in the last frame unless another place is clearer, so it does not flit.
        """
        frame = Rect(0, 0, *size)
        shunned = [*self._clear, *self._labels, *_rects(avoid), *_rects([near] if near else [])]
        places = [place.clamp(room) for place in _beside(frame, near)] if near else []
        places += [frame.move_to(**{name: getattr(room, name)}) for name in anchors]
        places += [moved for place in places[-len(anchors) :] for moved in self._slid(place, room)]
        last = self._last_chosen.get(id)

        def badness(number: int) -> tuple[int, int, int, bool]:
            place = places[number]
            covered = len(place.collidelistall(shunned)) + _PANEL_WEIGHT * len(place.collidelistall(self._panels))
            crowded = 0 if near else len(place.inflate(_CROWDING, _CROWDING).collidelistall(shunned))
            return covered, len(place.collidelistall(self._spared)), crowded, number != last

        self._chosen[id] = best = min(range(len(places)), key=badness)
        return self.take(places[best])

    def label(self, plate: Rect, room: Rect | None = None) -> Rect:
        """Takes the nearest free place above where it wants to be, or below if `room` has none above."""
        others = [*self._labels, *self._panels]
        plate = plate.clamp(room) if room else plate
        free = (_pushed(plate, others, up) for up in (True, False))
        placed = next((each for each in free if each and (not room or room.contains(each))), plate)
        self._labels.append(placed)
        return placed

    def label_by(self, plate: Rect, body: Rect, room: Rect) -> Rect:
        """Over `body`, or else slid aside or under it: wherever it covers fewest of those who are spared."""
        over, under = plate.move_to(bottom=body.top - _CLEAR), plate.move_to(top=body.bottom + _CLEAR)
        slides = ({"centerx": body.centerx}, {"right": body.centerx + _CLEAR}, {"left": body.centerx - _CLEAR})
        others = [*self._labels, *self._panels]
        tried = ((row.move_to(**slide).clamp(room), row is over) for row in (over, under) for slide in slides)
        free = [each for place, up in tried if (each := _pushed(place, others, up)) and room.contains(each)]
        best = min(free, key=lambda place: len(place.collidelistall([*self._spared, body])), default=None)
        return self.label(best or over.move_to(centerx=body.centerx), room)

    def is_free(self, plate: Rect) -> bool:
        return plate.collidelist(self._labels) < 0 and plate.collidelist(self._panels) < 0

    def _slid(self, place: Rect, room: Rect) -> Iterator[Rect]:
        """Just past any panel that is in its way."""
        for other in place.collideobjectsall(self._panels):
            for edge in ({"top": other.bottom + _GAP}, {"bottom": other.top - _GAP}):
                if room.contains(moved := place.move_to(**edge)):
                    yield moved


def _rects(things: Iterable[Spot | Rect]) -> list[Rect]:
    square = Rect(0, 0, _AROUND_A_POINT, _AROUND_A_POINT)
    return [thing if isinstance(thing, Rect) else square.move_to(center=thing) for thing in things]


def _beside(frame: Rect, near: Spot) -> Iterator[Rect]:
    x, y = near
    for far in _DISTANCES:
        yield frame.move_to(midleft=(x + far, y))
        yield frame.move_to(midright=(x - far, y))
        yield frame.move_to(midbottom=(x, y - far))
        yield frame.move_to(midtop=(x, y + far))
        yield frame.move_to(bottomleft=(x + far, y - far))
        yield frame.move_to(bottomright=(x - far, y - far))
        yield frame.move_to(topleft=(x + far, y + far))
        yield frame.move_to(topright=(x - far, y + far))


def _pushed(plate: Rect, others: list[Rect], up: bool) -> Rect | None:
    for _ in range(_MOST_PUSHES):
        covered = plate.collidelist(others)
        if covered < 0:
            return plate
        plate = plate.move_to(bottom=others[covered].top) if up else plate.move_to(top=others[covered].bottom)
    return None
