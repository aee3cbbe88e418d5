"""The points where what one fighter has attaches to the classic rules: his skills, gear, injuries and conditions.

A function is attached under the id of such a thing, and applies to those who have it. Most take a value as it stands
so far and the fighter, and return the value as they would have it. They run in the order of `Fighter.traits`:
his skills, then his gear, injuries and conditions, each as he came by them.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, Generic, TypeVar

from game.core.checks import Check
from game.core.events import Modifier
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.combat.stance import Stance, Strike
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.roster.skill_list import skill_list, skill_rule
from game.rules.classic.shooting.shots import Attack, Hit, Shot
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.common.points import UNBUILT, attachment

F = TypeVar("F", bound=Callable[..., Any])
V = TypeVar("V")


class Personal(Generic[F]):
    def __init__(self) -> None:
        self._attached: dict[str, F] = {}

    def attach(self, *traits: str) -> Callable[[F], F]:
        def join(function: F) -> None:
            assert self._attached.keys().isdisjoint(traits)
            self._attached |= dict.fromkeys(traits, function)

        return attachment(join)

    def has(self, trait: str) -> bool:
        return trait in self._attached

    def of(self, fighter: Fighter) -> list[F]:
        assert self._attached, UNBUILT
        return [self._attached[trait] for trait in fighter.traits if trait in self._attached]

    def amend(self, value: V, fighter: Fighter, *more: object) -> V:
        assert self._attached, UNBUILT
        for trait in fighter.traits:
            if trait in self._attached:
                value = self._attached[trait](value, fighter, *more)
        return value


def trait_rule(trait: str) -> str:
    """The rulebook's entry for a skill or a piece of gear."""
    return skill_rule(trait) if trait in skill_list().skills else item_rule(trait)


# ---- Moving

# Why he can neither move nor shoot.
HELPLESS: Personal[Callable[[str, Fighter], str]] = Personal()

# How many times his Move he runs or charges.
RUNNING: Personal[Callable[[int, Fighter], int]] = Personal()

# What he may have done this turn and still hide: kinds of move, and "overwatch".
HIDES_AFTER: Personal[Callable[[tuple[str, ...], Fighter], tuple[str, ...]]] = Personal()

# Within how many inches he spots the hidden. `movement/hiding.py` lists the fields that it may depend on.
SPOTTING: Personal[Callable[[int, Fighter], int]] = Personal()

# The Strength of a fall's hit on him. At 0 it is harmless, from any height.
FALL_STRENGTH: Personal[Callable[[int, Fighter], int]] = Personal()

# He has slipped over an edge. Says whether something holds him.
SLIPS: Personal[Callable[[Fighter], Steps[bool]]] = Personal()

# Whether something would hold him, for the odds.
TIED_ON: Personal[Callable[[bool, Fighter], bool]] = Personal()

# ---- Tests

INITIATIVE_TEST: Personal[Callable[[Check, Fighter], Check]] = Personal()
PINNING_TEST: Personal[Callable[[Check, Fighter], Check]] = Personal()
LEADERSHIP_TEST: Personal[Callable[[Check, Fighter, ClassicBattle], Check]] = Personal()
BOTTLE_TEST: Personal[Callable[[Check, Fighter], Check]] = Personal()
GAS_TEST: Personal[Callable[[Check, Fighter], Check]] = Personal()
FLASH_TEST: Personal[Callable[[Check, Fighter], Check]] = Personal()

# How much he frightens an enemy: 1 is fear and 2 terror.
DREAD: Personal[Callable[[int, Fighter, Fighter], int]] = Personal()

# ---- Shooting

# The kinds of move after which he may shoot.
FIRES_AFTER: Personal[Callable[[tuple[str, ...], Fighter], tuple[str, ...]]] = Personal()

# Whether he may fire a weapon of this kind, which is not meant to fire on the move, after a walk.
FIRES_ON_THE_MOVE: Personal[Callable[[bool, Fighter, str], bool]] = Personal()

# The longest range of an attack; and the Strength that he throws with.
RANGE: Personal[Callable[[float, Fighter, Attack], float]] = Personal()
THROWING: Personal[Callable[[int, Fighter], int]] = Personal()

# Whether he may pass over closer enemies.
PICKS_HIS_TARGET: Personal[Callable[[bool, Fighter, Attack], bool]] = Personal()

SEES_THROUGH_SMOKE: Personal[Callable[[bool, Fighter], bool]] = Personal()

# More modifiers for his own shot, and for a shot at him.
AIM: Personal[Callable[[Shot], Iterable[Modifier]]] = Personal()
AS_A_TARGET: Personal[Callable[[Shot], Iterable[Modifier]]] = Personal()

# Rolls that a hit must also pass to stand: his own, and one on him.
OWN_HIT_STANDS: Personal[Callable[[Shot], Iterable[Check]]] = Personal()
HIT_ON_HIM_STANDS: Personal[Callable[[Shot], Iterable[Check]]] = Personal()

# The hit that his shot makes.
SHOT_HIT: Personal[Callable[[Hit, Fighter], Hit]] = Personal()

# The slots that he may still fire this turn, once for each shot, after a first shot with this attack.
MORE_SHOTS: Personal[Callable[[tuple[int, ...], Fighter, Attack], tuple[int, ...]]] = Personal()

# He is under a shot's template, which is centred on or aimed at a spot. Says whether he gets clear.
UNDER_TEMPLATE: Personal[Callable[[ClassicBattle, Fighter, Shot, Pos], Steps[bool]]] = Personal()

# The chance of that, for the odds: given where he stands, and then the template's spot.
GETS_CLEAR: Personal[Callable[[ClassicBattle, Fighter, Shot, Pos, Pos], Fraction]] = Personal()

# ---- Wounds

# A hit as it lands on him.
HIT_TAKEN: Personal[Callable[[Hit, Fighter], Hit]] = Personal()

# Rolls that cancel a hit on him: before the roll to wound, and after his armour has failed.
AVOIDS_HIT: Personal[Callable[[Fighter, Hit], Iterable[Check]]] = Personal()
EXTRA_SAVES: Personal[Callable[[Fighter, Hit], Iterable[Check]]] = Personal()

# The table for his injury roll, or with no hit for his recovery roll.
INJURY_TABLE: Personal[Callable[[InjuryTable, Fighter, Hit | None], InjuryTable]] = Personal()


# ---- Hand-to-hand

# Whether he may hold a weapon in each hand.
TWO_HANDS: Personal[Callable[[bool, Fighter], bool]] = Personal()

# His own Strength with the hands that strike: "right", "left" or "both".
MELEE_STRENGTH: Personal[Callable[[int, Fighter, str], int]] = Personal()

# His stance against a foe; and then, given the foe's.
STANCE: Personal[Callable[[Stance, Fighter, ClassicBattle, Fighter], Stance]] = Personal()
AGAINST_STANCE: Personal[Callable[[Stance, Fighter, Stance], Stance]] = Personal()

# Before his fight's first round of a phase, and once the fight is over for the phase.
BEFORE_FIGHT: Personal[Callable[[ClassicBattle, Fighter], Steps[None]]] = Personal()
AFTER_FIGHT: Personal[Callable[[ClassicBattle, Fighter], Steps[None]]] = Personal()

# He has rolled his attack dice against a foe. Returns his stance and the dice as they then stand.
ATTACK_DICE: Personal[Callable[[Stance, tuple[int, ...], Fighter], Steps[tuple[Stance, tuple[int, ...]]]]] = Personal()

# What he may do to a beaten foe in place of this many ordinary blows.
OTHER_STRIKES: Personal[Callable[[ClassicBattle, Stance, Fighter, int], Iterable[Strike]]] = Personal()

# How far he follows up; and the enemies whom he must follow up toward, if there are any.
FOLLOW_UP_RANGE: Personal[Callable[[float, Fighter], float]] = Personal()
MUST_FOLLOW: Personal[Callable[[list[Fighter], Fighter, ClassicBattle], list[Fighter]]] = Personal()
