"""Stupidity."""

from collections.abc import Callable
from functools import partial

from game.core.checks import Verdict, roll_for
from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.conditions import gains, loses
from game.rules.classic.movement.random_paths import blunder
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.nerve_tests import leadership_check
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import direction

RULE = "classic.stupidity"
_CAUSES = frozenset(("stupid", "hallucinating", "kalma"))
_WANDERING = "wandering"
_WANDERS_UP_TO = 3


@points.START_OF_MOVEMENT.attach()
def wits_may_wander(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _WANDERING in fighter.conditions:
            yield Event(RULE, "", changes=(loses(fighter, _WANDERING),))
        if not _CAUSES.isdisjoint(fighter.conditions) and not unable(fighter) and fighter.frenzy != "raging":
            yield from _test(battle, fighter)


def _test(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    check, clear = leadership_check(battle, fighter, "Stupidity", RULE), f"{fighter.name} thinks clearly this turn."
    dazed = change(fighter, busy=f"{fighter.name} is in a stupor this turn.")
    stupor = Verdict(f"{fighter.name} is in a stupor.", dazed, tone="bad", flash="Stupor")
    if (yield from roll_for(check, clear, stupor, actor=fighter.id)) or fighter.aboard:
        return
    face = yield from die()
    wanders = face <= _WANDERS_UP_TO
    text = f"{fighter.name} {'will wander off' if wanders else 'stands and stares'}."
    adrift = (gains(fighter, _WANDERING),) * wanders
    yield Event(RULE, text, fighter.id, changes=adrift, roll="Stupor", dice=(face,), basis="1-3 wanders, 4-6 stands")


@points.COMPULSORY_MOVE.attach()
def wanders_off(battle: ClassicBattle, fighter: Fighter) -> Callable[[], Steps[None]] | None:
    return partial(_wander, battle, fighter) if _WANDERING in fighter.conditions and fighter.steady else None


def _wander(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    route = blunder(battle, fighter, (yield from direction()), fighter.profile.m / 2)
    if route.legs:
        yield from travel(battle, fighter, route, RULE, "wanders")
