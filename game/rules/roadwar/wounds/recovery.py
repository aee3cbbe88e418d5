"""Recovery rolls for the Seriously Injured."""

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.attacks import Injury
from game.rules.roadwar.combat.engagement import helpers
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.wounds.injury import injure, injury_dice

RULE = "modern.recovery"


def recover(battle: RoadBattle, side: str) -> Steps[None]:
    """A friend assists one fighter a round."""
    busy: set[str] = set()
    for fighter in [each for each in battle.present(side) if each.status == "down"]:
        helper = next((friend for friend in helpers(battle, fighter) if friend.id not in busy), None)
        busy |= {helper.id} if helper else set()
        results = yield from injury_dice(2 if helper else 1)
        text = f"{fighter.name} rolls to recover{f', helped by {helper.name}' if helper else ''}."
        yield Event(RULE, text, actor=fighter.id, roll="Recovery", dice=results)
        kept = min(results, key=_best_first(fighter).index)
        yield from injure(battle, fighter, [kept], None, RULE, rolled=False)
        if kept == "flesh" and fighter.on_table:
            up = (change(fighter, status="pinned"),)
            yield Event(RULE, f"{fighter.name} recovers, and is Pinned.", actor=fighter.id, changes=up, tone="good")


def _best_first(fighter: Fighter) -> tuple[Injury, ...]:
    """A Flesh Wound is the end of someone with 1 Toughness left."""
    return ("flesh", "serious", "out") if fighter.toughness > 1 else ("serious", "flesh", "out")
