"""The medi-pack: a bearer in contact, who does nothing else, improves a friend's recovery roll."""

from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.table.bases import gap, touches

RULE = "house.medi-pack"
MEDI_PACK = "medi-pack"


def patient_of(battle: ClassicBattle, bearer: Fighter) -> Fighter | None:
    """The one friend whom he is tending: the nearest who is down and in contact."""
    if not bearer.has_gear(MEDI_PACK) or unable(bearer):
        return None
    if bearer.has_shot or bearer.gave_up_turn or bearer.move == "charge" or bearer.fought_on == battle.clock:
        return None
    down = [f for f in battle.friends(bearer) if f.status == "down" and touches(f.pos, bearer.pos)]
    return min(down, key=lambda friend: gap(friend.pos, bearer.pos), default=None)


def treatment(battle: ClassicBattle, patient: Fighter) -> InjuryTable | None:
    bearer = next((friend for friend in battle.friends(patient) if patient_of(battle, friend) is patient), None)
    return InjuryTable(RULE, "Recovery, with a medi-pack", 4, bearer.id) if bearer else None
