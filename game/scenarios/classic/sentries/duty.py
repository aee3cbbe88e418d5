"""The sentries' turns, until the alarm is raised."""

from game.core.checks import attempt
from game.core.events import Event, change
from game.core.orders import Preview
from game.core.questions import Choice, Question, ask
from game.core.space import inches
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.deployment import ONCE_DEPLOYED
from game.rules.classic.movement.moving import Move, mover_barred
from game.rules.classic.movement.pace import Pace
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check
from game.scenarios.classic.sentries.watch import (
    BY_DAY,
    SCREAMERS,
    STUMMERS,
    in_use,
    is_guarding,
    is_posted,
    on_watch,
    watch_of,
)
from game.scenarios.plot.alarm import Sentries
from game.table.routes import Route

SENTRY = BY_DAY.rule


@ONCE_DEPLOYED.attach(Sentries.id)
def set_the_watch(battle: ClassicBattle) -> Steps[None]:
    watch = Sentries.of(battle)
    if watch.alarmed:
        return
    wanderers = (each for unit in on_watch(battle) if not is_posted(battle, each := battle.fighters[unit]))
    yield Event(
        SENTRY, "", changes=(change(watch, sentries=on_watch(battle)), *(change(f, distracted=True) for f in wanderers))
    )
    for gear in (SCREAMERS, STUMMERS):
        owners = (each for each in battle.fighters.values() if each.has_gear(gear) and each.away != "absent")
        if owner := next((each for each in owners if is_guarding(battle, each.side) == (gear == SCREAMERS)), None):
            used = (change(owner, used_up=(*owner.used_up, gear)),)
            yield Event(item_rule(gear), f"{owner.name} has set out the {gear}.", actor=owner.id, changes=used)


class Patrol(Move):
    action, label, rule = "patrol", "Patrol", SENTRY
    hint = "Click where the sentry wanders to. The way that a sentry faces is rolled afterwards."

    def __init__(self, battle: ClassicBattle, sentry: Fighter, distance: int) -> None:
        super().__init__(battle, sentry)
        self._pace = Pace("walk", distance)

    def paces(self) -> list[Pace]:
        return [self._pace]

    def pace_for(self, route: Route) -> Pace | None:
        return self._pace if self._pace.allows(route) else None


def _patrol(battle: ClassicBattle, sentry: Fighter) -> Steps[None]:
    face = yield from die()
    intruder = next((each for each in battle.order if not is_guarding(battle, each)), sentry.side)
    far, side = abs(face - 3), sentry.side if face > 3 else intruder
    text = (
        f"{sentry.name} wanders up to {inches(far)}, as {battle.side_name(side)} likes."
        if far
        else f"{sentry.name} stands still."
    )
    yield Event(SENTRY, text, sentry.id, roll="Patrol", dice=(face,), basis='D6-3"; below zero, the enemy moves it')
    if far:
        patrol, stay = Patrol(battle, sentry, far), Choice("stay", "Stay put", SENTRY, icon="hold")
        prompt = f"Move {'the enemy' if side != sentry.side else 'your'} sentry {sentry.name} up to {inches(far)}."
        yield from ask(Question(side, Patrol.action, prompt, [patrol, stay], subject=sentry.id, default=stay.order()))


@points.START_OF_MOVEMENT.attach(Sentries.id)
def keep_watch(battle: ClassicBattle) -> Steps[None]:
    watch = watch_of(battle)
    if not is_guarding(battle, battle.active):
        return
    for sentry in (each for each in watch.sentries(battle) if each.side == battle.active):
        if watch.is_quiet(battle) and not is_posted(battle, sentry) and not mover_barred(sentry):
            yield from _patrol(battle, sentry)
    if watch.is_quiet(battle):
        yield from watch.look_out(battle)


def screamers_are_live(battle: ClassicBattle) -> bool:
    return in_use(battle, SCREAMERS) and not in_use(battle, STUMMERS)


@points.START_OF_SHOOTING.attach(Sentries.id)
def screamers(battle: ClassicBattle) -> Steps[None]:
    watch = watch_of(battle)
    moved = not is_guarding(battle, battle.active) and any(fighter.moved for fighter in battle.present(battle.active))
    if moved and watch.is_quiet(battle) and screamers_are_live(battle):
        result = yield from attempt(d6_check(item_rule(SCREAMERS), "A screamer goes off", 6))
        yield result.event("A raider treads on a screamer." if result.passed else "The raiders miss the screamers.")
        if result.passed:
            yield from watch.raise_alarm(battle, "A screamer goes off.")


@points.AFTER_SHOT.attach(Sentries.id)
def noise(battle: ClassicBattle, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    yield from watch_of(battle).hear_shot(battle, hit, victims)


@points.AFTER_ACTION.attach(Sentries.id)
def disturbance(battle: ClassicBattle) -> Steps[None]:
    yield from watch_of(battle).listen(battle)


@points.MOVE_PREVIEW.attach(Sentries.id)
def warn_of_the_sentries(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    watch = watch_of(battle)
    sneaks = watch.is_quiet(battle) and watch.sentries(battle) and not is_guarding(battle, mover.side)
    return watch.forecast(battle, mover, shown) if sneaks else shown
