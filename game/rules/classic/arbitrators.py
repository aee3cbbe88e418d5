"""The Arbites patrol."""

from game.rules.classic.gang_list import ARBITRATOR, gang_list
from game.rules.classic.roster import Recruit, Roster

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
