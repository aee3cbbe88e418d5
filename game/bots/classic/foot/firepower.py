"""What the rules make of shots and fights that nobody has lined up yet, for judging where to stand."""

from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.bots.classic.foot.fighting import edge_in_a_fight
from game.bots.navigation.lanes import BAND, BANDS, COVERS, lane_of
from game.rules.classic.roster.profile import Profile
from game.rules.classic.shooting.odds import shot_worth
from game.rules.classic.shooting.shots import Attack, Reaction, Shot
from game.rules.classic.shooting.targeting import longest_range, to_hit, usable_attacks
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import ClassicBattle, Fighter, Night
from game.rules.common.cover import Cover
from game.table.surfaces import Floats
from game.table.terrain import Table

_GANGER = Profile(m=4, ws=3, bs=3, s=3, t=3, w=1, i=3, a=1, ld=7)
_BEARS_ON_IT = ("profile", "flesh_wounds", "weapons", "spent", "recharging", "skills", "gear", "injuries", "conditions")
_KIT = attrgetter(*_BEARS_ON_IT)
_HITS_A_WORTH = 1.6  # about half of all hits put a ganger down
_SUREST_HIT = 5 / 6


class Firepower:
    """One fighter against a plain ganger, on an empty table so that it can be kept. Its tables are indexed by lane."""

    def __init__(self, kit: tuple[Any, ...], moved: bool, vision: float | None) -> None:
        self._shooter = Fighter(id="shooter", name="", side="us", role="", **dict(zip(_BEARS_ON_IT, kit, strict=True)))
        self._shooter.move = "walk" if moved else ""
        target = Fighter(id="target", name="", side="them", role="", profile=_GANGER)
        fighters = {each.id: each for each in (self._shooter, target)}
        self._range = ClassicBattle(scenario="", table=Table("", (1.0, 1.0)), sides=(), fighters=fighters)
        self._range.add(Night(vision=vision))
        self._target = Person(self._range, target)
        self._attacks = usable_attacks(self._range, self._shooter)
        self.reach = max((self._longest(attack) for attack in self._attacks), default=0.0)
        self.blast = max((attack.mode.blast for attack in self._attacks), default=0.0)
        self._worths: dict[tuple[str, int], float] = {}
        self.against = lru_cache(maxsize=64)(self._edge)

    def worth(self, distance: float, cover: Cover) -> float:
        return float(self.by_lane[lane_of(distance, cover)])

    @cached_property
    def by_lane(self) -> Floats:
        return self._table("")

    @cached_property
    def on_overwatch(self) -> Floats:
        """At someone who comes into view."""
        _ = self.by_lane  # like shots share a worth, which must not depend on which table was asked for first
        return self._table("appearing")

    def _longest(self, attack: Attack) -> float:
        return min(longest_range(self._shooter, attack), self._range.vision or np.inf)

    def _table(self, reaction: Reaction) -> Floats:
        table = np.zeros((BANDS, len(COVERS)))
        for attack in self._attacks:
            for band in range(1, min(BANDS, int(self._longest(attack) / BAND) + 1)):
                for column, cover in enumerate(COVERS[1:], 1):
                    shot = Shot(self._shooter, attack, self._target, (0.0, 0.0, 0.0), band * BAND, cover, reaction)
                    alike = (attack.key, band if attack.mode.flame else to_hit(self._range, shot).needs)
                    if alike not in self._worths:
                        self._worths[alike] = shot_worth(self._range, shot)
                    table[band, column] = max(table[band, column], self._worths[alike])
        return table.ravel()

    def _edge(self, other: "Firepower") -> float:
        """As `edge_in_a_fight`, if he charges."""
        return edge_in_a_fight(self._range, self._shooter, replace(other._shooter, id="target", side="them"))


_kept = lru_cache(maxsize=1024)(Firepower)


def firepower(fighter: Fighter, *, moved: bool = False, vision: float | None = None) -> Firepower:
    return _kept(_KIT(fighter), moved, vision)


def pinning(worth: Floats) -> Floats:
    """The rough chance that a shot of this worth hits, and so costs its target his next turn."""
    return np.minimum(_SUREST_HIT, worth * _HITS_A_WORTH)
