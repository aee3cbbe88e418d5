"""Rescue's sentries, until the alarm is raised."""

from collections.abc import Iterator

from game.core.checks import attempt
from game.core.events import Event, Modifier, change
from game.core.orders import Preview
from game.core.questions import Choice, Question, ask
from game.core.space import inches
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.deployment import ONCE_DEPLOYED
from game.rules.classic.gear.drugs import may_sedate
from game.rules.classic.movement.moving import Move, mover_barred
from game.rules.classic.movement.pace import Pace
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.cover import Cover
from game.rules.common.dice import d6_check
from game.scenarios.raids.state import ATTACKER, DEFENDER, RESCUE, RaidState
from game.scenarios.sentries import Sentries, Watch
from game.table.routes import Route

SENTRY, ALARM = "campaign.sentry", "campaign.alarm"
SCREAMERS, STUMMERS = "screamers", "stummers"
_SPOTTING = {"open": (2, "In the open"), "partial": (4, "In partial cover")}


def _in_use(battle: ClassicBattle, side: str, gear: str) -> bool:
    return any(gear in fighter.used_up for fighter in battle.gang(side))


class _GuardDuty(Watch):
    rule, alarm_rule, gunfire = SENTRY, ALARM, "Gunfire wakes the gang."

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        return (6, "Hidden") if hidden else _SPOTTING.get(cover, (6, "In cover"))

    def muffling(self, battle: ClassicBattle) -> Iterator[Modifier]:
        if _in_use(battle, ATTACKER, STUMMERS):
            yield Modifier(-1, "the raiders' stummers", item_rule(STUMMERS))


WATCH = _GuardDuty()


@ONCE_DEPLOYED.attach(RESCUE)
def set_the_watch(battle: ClassicBattle) -> Steps[None]:
    guards = battle.present(DEFENDER)
    posted = change(Sentries.of(battle), sentries=tuple(guard.id for guard in guards))
    yield Event(SENTRY, "", changes=(posted, *(change(guard, distracted=True) for guard in guards)))
    for side, gear in ((DEFENDER, SCREAMERS), (ATTACKER, STUMMERS)):
        if owner := next((fighter for fighter in battle.gang(side) if fighter.has_gear(gear)), None):
            used = (change(owner, used_up=(*owner.used_up, gear)),)
            yield Event(item_rule(gear), f"{owner.name} has set out the {gear}.", actor=owner.id, changes=used)
    if captive := battle.fighters.get(RaidState.of(battle).prizes[0].unit):
        yield from may_sedate(battle, DEFENDER, captive)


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
    far, side = abs(face - 3), DEFENDER if face > 3 else ATTACKER
    text = f"{sentry.name} wanders up to {inches(far)}, as the {side} likes." if far else f"{sentry.name} stands still."
    yield Event(SENTRY, text, sentry.id, roll="Patrol", dice=(face,), basis='D6-3"; below zero, the attacker moves it')
    if far:
        patrol, stay = Patrol(battle, sentry, far), Choice("stay", "Stay put", SENTRY, icon="hold")
        prompt = f"Move {'the enemy' if side == ATTACKER else 'your'} sentry {sentry.name} up to {inches(far)}."
        yield from ask(Question(side, Patrol.action, prompt, [patrol, stay], subject=sentry.id, default=stay.order()))


@points.START_OF_MOVEMENT.attach(RESCUE)
def keep_watch(battle: ClassicBattle) -> Steps[None]:
    if battle.active != DEFENDER:
        return
    for sentry in WATCH.sentries(battle):
        if WATCH.is_quiet(battle) and not mover_barred(sentry):
            yield from _patrol(battle, sentry)
    if WATCH.is_quiet(battle):
        yield from WATCH.look_out(battle)


def screamers_are_live(battle: ClassicBattle) -> bool:
    return _in_use(battle, DEFENDER, SCREAMERS) and not _in_use(battle, ATTACKER, STUMMERS)


@points.START_OF_SHOOTING.attach(RESCUE)
def screamers(battle: ClassicBattle) -> Steps[None]:
    moved = battle.active == ATTACKER and any(fighter.moved for fighter in battle.present(ATTACKER))
    if moved and screamers_are_live(battle) and WATCH.is_quiet(battle):
        result = yield from attempt(d6_check(item_rule(SCREAMERS), "A screamer goes off", 6))
        yield result.event("A raider treads on a screamer." if result.passed else "The raiders miss the screamers.")
        if result.passed:
            yield from WATCH.raise_alarm(battle, "A screamer goes off.")


@points.AFTER_SHOT.attach(RESCUE)
def noise(battle: ClassicBattle, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    yield from WATCH.hear_shot(battle, hit, victims)


@points.AFTER_ACTION.attach(RESCUE)
def disturbance(battle: ClassicBattle) -> Steps[None]:
    yield from WATCH.listen(battle)


@points.MOVE_PREVIEW.attach(RESCUE)
def warn_of_the_sentries(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    return WATCH.forecast(battle, mover, shown) if mover.side == ATTACKER and WATCH.is_quiet(battle) else shown
