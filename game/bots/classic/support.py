"""All that those on foot are told of vehicles. `foot` never imports `vehicles`, which may import it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.core.orders import Order
from game.core.space import Pos
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.state import ClassicBattle


class Duty(NamedTuple):
    """Where a fighter is wanted, whether he is on the table or still to move on to it.

    He makes for the nearest place, minding cover, sentries and blasts. Once it is in reach he goes right up to it, or
    as near as there is room. With no places he holds his ground.
    """

    places: Sequence[Pos]
    haste: float = 0.2  # in fighters: what it is worth to be there a turn sooner. From 0.5 he stops for no charge


class Gun(NamedTuple):
    """A weapon on an enemy's vehicle, which may fire at those on foot in its next turn."""

    muzzle: Pos
    reach: float
    harm: float  # the chance that its fire puts down a ganger in the open
    blast: float = 0.0  # the marker's radius: men stand further apart than it spans
    facing: float = 0.0
    arc: float = 360.0  # degrees, allowing for how far the vehicle can turn first


class Support(NamedTuple):
    duties: Callable[[ClassicBattle, str], Mapping[str, Duty]]  # a side's, by fighter; they come before objectives
    guns: Callable[[ClassicBattle, str], Sequence[Gun]]  # those that threaten a side
    shot_gain: Callable[[ClassicBattle, Fire, Order], float]  # of a fighter's legal shot at a vehicle, in fighters
