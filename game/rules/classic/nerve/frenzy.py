"""Frenzy. Its doubled Attacks and lost parry are in combat_score.py, and its follow-up in follow_up.py."""

from collections.abc import Callable
from functools import partial

from game.core.checks import Verdict, roll_for
from game.core.events import Event, change
from game.core.orders import Odds, Preview
from game.core.questions import Choice, pick
from game.core.steps import Steps
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.forced_moves import head_for
from game.rules.classic.movement.room import blockers
from game.rules.classic.nerve.nerve_tests import leadership_check
from game.rules.classic.points import COMPULSORY_MOVE
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

RULE = "classic.frenzy"


def try_restraint(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """At the start of his turn, a Leadership test lets him act normally until the next."""
    if fighter.frenzy == "restrained":
        yield Event(RULE, "", changes=(change(fighter, frenzy="raging"),))
    if not fighter.steady or fighter.status != "standing":
        return
    check = leadership_check(battle, fighter, "Restrain frenzy", RULE)
    odds = (Odds("pass", "Acts normally", check.chance),)
    calm = Preview(title="Hold back", checks=(check,), odds=odds, facts=("If passed, no frenzy until the next turn",))
    wild = Preview(title="Let rip", facts=("Must charge, or close on the nearest enemy", "Double Attacks, no parry"))
    restrain = Choice("restrain", "Hold back", RULE, icon="hold", shows=calm)
    rage = Choice("rage", "Let rip", RULE, icon="frenzy", shows=wild)
    near = fighter.foes or (not fighter.aboard and Charge(battle, fighter).candidates())
    prompt = f"{fighter.name} is frenzied. Test to hold back this turn?"
    if not (yield from pick(fighter, "frenzy", prompt, {restrain: True, rage: False}, not near)):
        yield Event(RULE, f"{fighter.name} gives way to the frenzy.", actor=fighter.id, flash="Frenzy")
        return
    holds_back = Verdict(f"{fighter.name} holds back this turn.", change(fighter, frenzy="restrained"))
    rages = Verdict(f"{fighter.name} cannot hold back.", tone="warning", flash="Frenzy")
    yield from roll_for(check, holds_back, rages, actor=fighter.id)


@COMPULSORY_MOVE.attach()
def frenzied_rush(battle: ClassicBattle, fighter: Fighter) -> Callable[[], Steps[None]] | None:
    if fighter.frenzy == "raging" and not (unable(fighter) or fighter.aboard):
        return partial(_rush, battle, fighter)
    return None


def _rush(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """His player has passed up the chance to pick whom he charges, so it is the nearest that he can reach."""
    enemies, charge = sorted(blockers(battle, fighter), key=lambda e: gap(fighter.pos, e.pos)), Charge(battle, fighter)
    for enemy in () if fighter.no_charge else enemies:
        if not charge.refusal(charge.order(enemy.id)) and charge.reaches(enemy):
            yield Event(RULE, f"{fighter.name} is frenzied, and must charge.", actor=fighter.id, flash="Frenzy")
            yield from charge.perform(charge.order(enemy.id))
            return
    yield Event(RULE, "", changes=(change(fighter, move="walk"),))
    if enemies:
        yield Event(RULE, f"{fighter.name} is frenzied, and makes for {enemies[0].name}.", fighter.id, enemies[0].id)
        yield from head_for(battle, fighter, enemies[0].pos)
