"""What a battle holds of the story that it is an act of."""

from collections.abc import Mapping

from msgspec import field

from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Battle, Feature

TITLE = "The Hellhammer"
ACTS = ("prison-break", "tank-park", "getaway")
CULT = "cult"


class Acts(Feature, kw_only=True):
    id = "acts"

    experience: dict[str, int] = field(default_factory=dict)  # by fighter: what he brought to this act
    told: tuple[str, ...] = ()  # a line for each earlier act
    lost: tuple[str, ...] = ()  # the names of those who fell in them
    after: int | None = None  # the last act's seed

    @classmethod
    def of_a_gang(cls, battle: Battle, gangs: Mapping[str, object]) -> "Acts":
        gang = gangs.get(CULT)
        assert isinstance(battle, ClassicBattle) and isinstance(gang, Roster)
        pairs = zip(battle.gang(CULT), gang.fighters, strict=False)
        return cls(experience={fighter.id: recruit.experience for fighter, recruit in pairs if recruit.experience})


def act_number(battle: Battle) -> int:
    """From 1; 0 for a battle that is played alone."""
    return ACTS.index(battle.scenario) + 1 if Acts.find(battle) and battle.scenario in ACTS else 0


def has_more_to_come(battle: Battle) -> bool:
    return not battle.over or 0 < act_number(battle) < len(ACTS)
