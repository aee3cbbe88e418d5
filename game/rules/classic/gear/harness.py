"""The clip harness."""

from game.core.checks import Verdict, roll_for
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.conditions import gains, loses
from game.rules.classic.dice import initiative_check
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.kit.clip-harness"
_DANGLING = "dangling"


@personal.TIED_ON.attach("clip-harness")
def is_clipped_on(tied: bool, fighter: Fighter) -> bool:
    return tied or not (fighter.move or fighter.aboard)


@personal.SLIPS.attach("clip-harness")
def the_line_holds(fighter: Fighter) -> Steps[bool]:
    if not is_clipped_on(False, fighter):
        return False
    changes = (gains(fighter, _DANGLING), change(fighter, overwatch=False))
    yield Event(RULE, f"The harness holds {fighter.name}.", fighter.id, changes=changes, tone="good", flash="Dangles")
    return True


@personal.HELPLESS.attach(_DANGLING)
def on_the_end_of_a_line(reason: str, fighter: Fighter) -> str:
    return f"{fighter.name} dangles from a harness."


@points.START_OF_MOVEMENT.attach()
def climb_back(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _DANGLING in fighter.conditions and fighter.status == "standing":
            check = initiative_check(fighter, RULE, "Climb back")
            safe = Verdict(f"{fighter.name} climbs back.", loses(fighter, _DANGLING))
            yield from roll_for(check, safe, f"{fighter.name} dangles on.", actor=fighter.id)
