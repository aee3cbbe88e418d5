"""A ram at speed."""

from pathlib import Path

from tools.ash_wastes.poster import BUGGY, TRUCK, draw_rigs
from tools.terrain_art.poster import Poster

_CORNER, _ZOOM = (18, 4), 31
_PACK = [
    (TRUCK, (40.2, 14.6), 6, 1),
    (BUGGY, (47.2, 14.2), -24, 0),
    (BUGGY, (37, 19.6), -7, 0),
    (BUGGY, (51, 19), 3, 1),
]


def write_poster(map_path: Path) -> None:
    poster = Poster(map_path, _CORNER, _ZOOM)
    draw_rigs(poster, _PACK)
    poster.save()
