"""The Arbites patrol, and what sets the law apart in a battle."""

from game.core.events import Event
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.nerve.fear import FEAR, TERROR
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.gang_list import ARBITRATOR, gang_list
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.arbites"
_SQUAD = (
    ("Proctor Hale", "proctor", ()),
    ("Judge Stroud", "judge", ("boltgun",)),
    ("Judge Marrow", "judge", ("boltgun",)),
    ("Judge Keld", "judge", ("shotgun", "manstopper-shells")),
    ("Judge Orrel", "judge", ("grenade-launcher",)),
)


def patrol() -> Roster:
    """A Proctor and four Judges."""
    squad = (Recruit(name, role, (*guns, *gang_list().role(role).kit)) for name, role, guns in _SQUAD)
    return Roster("Arbitrators", ARBITRATOR, tuple(squad))


@personal.DREAD.attach("lawman")
def the_law_is_feared(level: int, fighter: Fighter, enemy: Fighter) -> int:
    return max(level, TERROR if enemy.role == "juve" else FEAR)


@points.AMMO_SPARED.attach()
def kept_in_good_order(battle: ClassicBattle, fighter: Fighter, attack: Attack) -> Steps[bool]:
    if "lawman" in fighter.conditions:
        yield Event(RULE, f"{fighter.name} is an Arbitrator, and makes no ammo roll.", actor=fighter.id)
    return "lawman" in fighter.conditions
