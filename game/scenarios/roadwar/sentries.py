"""Sentries in a Road War: they take no action until the alarm, but wander, look and listen."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.dice import NamedDie
from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.space import flat_distance, inches
from game.core.steps import Steps, unlike_dice
from game.core.views import Badge
from game.data import numbers
from game.rules.common.surveying.survey import WHOLLY, Sector, Shade, Survey
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Shot, Target
from game.rules.roadwar.movement import travel
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.surveys import gaze
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.crews.crew import moved_this_round, rigs_present
from game.rules.roadwar.vehicles.movement.rolling import put_at
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar.reserves import LONG_WAIT
from game.table.bases import FIRE_ARC, in_arc

RULE = "road.sentries"
SIGHT: float = numbers(RULE)["sight"]
NEAR: float = numbers(RULE)["near"]
ENGINE: float = numbers(RULE)["engine"]


def posted(battle: RoadBattle) -> tuple[str, ...]:
    return tuple(each.id for each in battle.fighters.values() if Plot.of(battle).force(each).sentries)


def _is_quiet(battle: RoadBattle) -> bool:
    return (watch := Sentries.find(battle)) is not None and not watch.alarmed


def on_duty(battle: RoadBattle) -> list[Fighter]:
    everyone = (battle.fighters[unit] for unit in Sentries.of(battle).sentries) if _is_quiet(battle) else ()
    return [each for each in everyone if each.on_table]


def raise_alarm(battle: RoadBattle, why: str, by: str = "") -> Steps[None]:
    """The sentries may still act in this round."""
    if _is_quiet(battle):
        able = (each for each in on_duty(battle) if battle.phase == "action" and not each.held)
        roused = (change(each, ready=True, actions=ACTIONS, done=()) for each in able)
        changes, cue = (*roused, change(Sentries.of(battle), alarm_clock=battle.turn)), Cue("heading", "alert")
        yield Event(RULE, why, by, changes=changes, cue=cue, tone="bad", flash="Alarm!" * bool(by))


def _noticed(battle: RoadBattle, side: str = "") -> Iterator[tuple[Fighter, str]]:
    """Each sentry who sees or hears an enemy, or one of that side, and what he notices."""
    for sentry in (each for each in on_duty(battle) if not each.casualty):
        for enemy in (each for each in battle.enemies(sentry) if side in ("", each.side)):
            apart = flat_distance(sentry.pos, enemy.pos)
            in_view = apart <= NEAR or (apart <= SIGHT and in_arc(sentry.pos, sentry.facing, enemy.pos))
            if in_view and sight.cover(battle, sentry, Person(enemy)) != "unseen":
                yield sentry, f"{sentry.name} spots {enemy.name}"
        for rig in (each for each in rigs_present(battle) if each.side != sentry.side and side in ("", each.side)):
            if moved_this_round(battle, rig) and flat_distance(sentry.pos, rig.pos) <= ENGINE:
                yield sentry, f"{sentry.name} hears {rig.name}"


def look_out(battle: RoadBattle) -> Steps[None]:
    """After each action."""
    if found := next(_noticed(battle), None):
        yield from raise_alarm(battle, f"{found[1]}, and raises the alarm!", found[0].id)


@points.START_OF_ROUND.attach(Sentries.id)
def keep_watch(battle: RoadBattle) -> Steps[None]:
    if not (sentries := on_duty(battle)):
        return
    yield Event(RULE, "", changes=tuple(change(each, ready=False) for each in sentries))
    for sentry in sentries:
        if sentry.status == "standing" and not sentry.aboard and Plot.of(battle).force(sentry).sentries is True:
            yield from _wander(battle, sentry)
    to_come = battle.turn < LONG_WAIT and any(each.away == "waiting" for each in battle.fighters.values())
    if not to_come and not any(each.ready for each in battle.present()):
        yield from raise_alarm(battle, "With nobody else to act, the sentries raise the alarm!")


def _wander(battle: RoadBattle, sentry: Fighter) -> Steps[None]:
    """One die gives the way, by the clock, and the other is halved for the inches. He keeps to his area."""
    way, far = faces = yield from unlike_dice(NamedDie("Way, by the clock"), NamedDie("Distance, halved"))
    facing, plot = (way * 60.0 - 90) % 360, Plot.of(battle)
    route, home = travel.straight(battle, sentry, facing, (far + 1) // 2), plot.areas.get(plot.force(sentry).deploy)
    stays = not route.legs or route.end[2] != sentry.pos[2] or (home is not None and not home.holds(route.end))
    text = f"{sentry.name} {'turns' if stays else f'wanders {inches(flat_distance(sentry.pos, route.end))}'}."
    moved = change(sentry, facing=facing, pos=sentry.pos if stays else route.end)
    cue = None if stays else Cue("move", "walk", route.points)
    basis = "Twice the first die is the way, by the clock. Half the second is the inches"
    yield Event(RULE, text, sentry.id, changes=(moved,), cue=cue, roll="Wander", dice=faces, basis=basis)


@points.AFTER_SHOT.attach(Sentries.id)
def a_shot_is_heard(battle: RoadBattle, shot: Shot) -> Steps[None]:
    yield from raise_alarm(battle, "The shot raises the alarm!")


@points.AFTER_FIGHT.attach(Sentries.id)
def a_fight_is_heard(battle: RoadBattle, attacker: Fighter, target: Target) -> Steps[None]:
    yield from raise_alarm(battle, "The fight raises the alarm!")


@points.AFTER_HIT.attach(Sentries.id)
def a_hit_is_heard(battle: RoadBattle, target: Target, hit: Hit, unsaved: int) -> Steps[None]:
    yield from raise_alarm(battle, "The noise raises the alarm!")


@points.PREVIEW.attach(Sentries.id)
def tell_of_the_alarm(battle: RoadBattle, order: Order, shown: Preview) -> Preview:
    if shown.refusal or not _is_quiet(battle):
        return shown
    if order.action.startswith("fire:"):
        return replace(shown, notes=(*shown.notes, "It raises the alarm."))
    if not (shown.mover and shown.path):
        return shown
    then = battle.copy()
    if rig := then.rigs.get(shown.mover):
        facing = rig.facing if shown.facing is None else shown.facing
        then.apply(Event(RULE, "", changes=tuple(put_at(then, rig, shown.path[-1], facing))))
        rig.moved, rig.moved_turn = moved_this_round(then, rig) + len(shown.path) - 1, battle.turn
    else:
        then.fighters[shown.mover].pos = shown.path[-1]
    found = next(_noticed(then, battle.active), None)
    return replace(shown, facts=(*shown.facts, f"Raises the alarm: {found[1]}")) if found else shown


@points.BADGES.attach(Sentries.id)
def on_watch(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    if _is_quiet(battle) and fighter.id in Sentries.of(battle).sentries:
        yield Badge("Sentry", "Takes no action until the alarm.", RULE, "eye", "warning")


def badge(battle: RoadBattle) -> Badge | None:
    if _is_quiet(battle):
        return Badge("All quiet", "Nobody has raised the alarm.", RULE, "eye")
    return Badge("Alarm!", "The sentries act freely.", RULE, "alarm", "bad") if Sentries.find(battle) else None


def survey(battle: RoadBattle, mover: str = "") -> Survey:
    shades = []
    for side in dict.fromkeys(each.side for each in on_duty(battle)):
        gazes = tuple(
            gaze(battle, each, mover=mover).within(
                Sector(each.pos, SIGHT, each.facing, FIRE_ARC), Sector(each.pos, NEAR)
            )
            for each in on_duty(battle)
            if each.side == side
        )
        shades.append(Shade("watch", gazes, side))
    return Survey(tuple(shades), key=(("watch", WHOLLY, "A sentry would spot anyone here"),)) if shades else Survey()
