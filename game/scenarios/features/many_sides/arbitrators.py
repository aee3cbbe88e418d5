"""A player whose gang had no third turn plays on with a patrol of Arbitrators."""

from collections.abc import Iterator, Sequence

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.arbitrators import patrol
from game.rules.classic.deployment import line_up
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic.arrival.arriving import home_zone, no_charge
from game.scenarios.features.many_sides.state import Beaten

RULE = "house.arbitrators"
TURNS_OWED = 3
_NUMERALS = ("", " II", " III", " IV")  # tell patrols apart; with five gangs gone, the battle is over


def patrols(sides: Sequence[str], first: int) -> Iterator[Fighter]:
    """One for each side, out of the battle until it is called. Their ids count on from `first`."""
    squad = patrol()
    for number, side in enumerate(sides):
        for judge in squad.muster(side, first + number * len(squad.fighters)):
            judge.away, judge.earns_experience = "absent", False
            yield judge


def _squad_of(battle: ClassicBattle, side: str) -> list[Fighter]:
    return battle.gang(side)[-len(patrol().fighters) :]


def owed_to(battle: ClassicBattle, side: str, at_its_start: bool) -> bool:
    """Asked as its gang leaves. A turn that begins with bottling out has not been had."""
    place, now = battle.order.index(side), battle.order.index(battle.active)
    had_this_one = place < now or (place == now and not at_its_start)
    return RULE in battle.in_play and battle.turn - 1 + had_this_one < TURNS_OWED


def call(battle: ClassicBattle, side: str, at_once: bool) -> Steps[None]:
    """A player who has just bottled out has that turn with them."""
    fight = Beaten.of(battle)
    later = _NUMERALS[len(fight.lawmen)]
    called = (change(judge, away="ready", name=judge.name + later) for judge in _squad_of(battle, side))
    back = change(battle, bottled=tuple(each for each in battle.bottled if each != side))
    sworn = change(fight, lawmen=(*fight.lawmen, side))
    text = f"{battle.side_name(side)} had no third turn, so its player takes a patrol of Arbitrators."
    yield Event(RULE, text, changes=(*called, sworn, back, *[change(battle, phase="start")] * at_once))


def arrive(battle: ClassicBattle) -> Steps[None]:
    """As their player's turn starts, in the zone where the gang deployed."""
    if battle.active in Beaten.of(battle).lawmen and (
        squad := [judge for judge in _squad_of(battle, battle.active) if judge.away == "ready"]
    ):
        zone = home_zone(battle, squad[0])
        changes = tuple(each for judge in squad for each in (change(judge, away=""), no_charge(judge)))
        yield Event(RULE, f"Arbitrators, from the {zone.name}!", changes=changes, cue=Cue("heading", "alert"))
        yield from line_up(battle, squad, zone)
