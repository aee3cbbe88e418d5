"""What the scenario table adds to a battle on a roll of 2 or 12: a roof that may fall, and doubled experience."""

from collections.abc import Mapping

from game.core.checks import attempt
from game.core.events import Cue, change
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.dice import initiative_check
from game.rules.classic.experience import award
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wounding import take_hit
from game.rules.common.dice import d6_check
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting

ROOF = "campaign.roof-collapse"
DOUBLED = "campaign.doubled-experience"
TWISTS = (
    Setting("roof_collapse", "The roof may collapse", False, rule=ROOF),
    Setting("double_experience", "Experience is doubled", False, rule=DOUBLED),
)
_RUBBLE = Hit(4, -1)


def twists_in(options: Mapping[str, Value]) -> tuple[str, ...]:
    return tuple(setting.rule for setting in TWISTS if options.get(setting.key))


@points.AFTER_SHOT.attach(ROOF)
def shake_the_roof(battle: ClassicBattle, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    if hit.kind not in ("heavy", "grenade") or battle.caved_in:
        return
    result = yield from attempt(d6_check(ROOF, "The roof falls", 4))
    if result.passed:
        falls, cue = (change(battle, caved_in=True),), Cue("heading", "alert")
        yield result.event("The roof comes down!", changes=falls, cue=cue, tone="bad")
    else:
        yield result.event("The roof creaks, but holds.")


def run_from_the_roof(battle: ClassicBattle) -> Steps[None]:
    for fighter in [each for each in battle.present() if not each.wild]:
        result = yield from attempt(initiative_check(fighter, ROOF, "Dodge the rubble"))
        if result.passed:
            yield result.event(f"{fighter.name} gets clear.", actor=fighter.id, flash="Clear")
        else:
            dust = Cue("impact", "dust", (fighter.pos,), 1.0)
            yield result.event(f"Rubble hits {fighter.name}.", target=fighter.id, cue=dust, tone="bad")
            yield from take_hit(battle, fighter, _RUBBLE)


def double_experience(battle: ClassicBattle) -> Steps[None]:
    """Once all of it is earned."""
    for fighter in battle.fighters.values():
        if fighter.experience and DOUBLED in battle.in_play:
            yield award(fighter, fighter.experience, "again: it is doubled in this battle", DOUBLED)
