"""All that those on foot are told of vehicles. `foot` never imports `vehicles`, which may import it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.core.orders import Order
from game.core.space import Pos
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.state import Fighter
from game.table.surfaces import Floats


class Duty(NamedTuple):
    """Where a fighter is wanted, whether he is on the table or still to move on to it.

    He makes for the nearest place, minding cover, sentries and blasts. Once it is in reach he goes right up to it, or
    as near as there is room. With no places he holds his ground.
    """

    places: Sequence[Pos]
    haste: float = 0.2  # in fighters: what it is worth to be there a turn sooner. From 0.5 he stops for no charge
    mark: Pos | None = None  # a vehicle that he is to shoot at from where he stands: he only turns to it


class Gun(NamedTuple):
    """A weapon on an enemy's vehicle, which may fire at those on foot in its next turn."""

    muzzle: Pos
    reach: float
    harm: float  # the chance that its fire puts down a ganger in the open
    blast: float = 0.0  # the marker's radius: men stand further apart than it spans
    facing: float = 0.0
    arc: float = 360.0  # degrees, allowing for how far the vehicle can turn first


class Support(Protocol):
    """For one side and one decision."""

    def duty(self, fighter: Fighter) -> Duty | None:
        """It comes before objectives."""

    def spares(self, fire: Fire) -> bool:
        """Whether the weapon is not to be used up on fighters, as it is wanted against armour."""

    def guns(self) -> Sequence[Gun]:
        """Those that threaten it."""

    def in_harms_way(self, points: Floats) -> Floats:
        """1 for each at which one of its own vehicles may be about to run him over."""

    def shot_gain(self, fire: Fire, order: Order) -> float:
        """Of a fighter's legal shot at a vehicle, in fighters."""
