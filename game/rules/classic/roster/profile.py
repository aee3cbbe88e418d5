"""A fighter's characteristics."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

STAT_LABELS = {"m": "M", "ws": "WS", "bs": "BS", "s": "S", "t": "T", "w": "W", "i": "I", "a": "A", "ld": "Ld"}


class Profile(Struct, frozen=True, cache_hash=True):
    m: int
    ws: int
    bs: int
    s: int
    t: int
    w: int
    i: int
    a: int
    ld: int

    @property
    def summary(self) -> str:
        """Such as "M4 WS3 BS3"."""
        return " ".join(f"{label}{getattr(self, stat)}" for stat, label in STAT_LABELS.items())

    def changed(self, by: Mapping[str, int]) -> "Profile":
        """No characteristic goes below 1 or above 10."""
        return replace(self, **{stat: min(10, max(1, getattr(self, stat) + step)) for stat, step in by.items()})
