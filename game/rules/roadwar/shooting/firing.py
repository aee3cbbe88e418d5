"""A ranged attack, from target priority to the ammo check."""

from collections.abc import Iterator, Sequence

from game.core.checks import Check, attempt, roll_for
from game.core.dice import NamedDie
from game.core.events import Cue, Event, change
from game.core.questions import Aim, Choice, Question, ask
from game.core.space import Pos, ahead, bearing, flat_distance, inches
from game.core.steps import Steps, roll, unlike_dice
from game.data import numbers
from game.rules.common.dice import d6_check, direction
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Area, Hit, Shot, Target
from game.rules.roadwar.characteristics import take_test
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.roster.armoury import trait_rule
from game.rules.roadwar.shooting import ammo, areas, sight
from game.rules.roadwar.shooting.aiming import (
    RULE,
    View,
    facing_for,
    hit_checks,
    hit_of,
    long_range,
    priority_check,
    to_hit,
)
from game.rules.roadwar.shooting.scattering import DUD_ON, SCATTER_HITS, scattered
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.hits import resolve_hit
from game.table.bases import gap
from game.table.terrain import BASE_RADIUS, HEADROOM

_SCATTER_DIE = NamedDie("Scatter die", tuple("hit" if face >= SCATTER_HITS else "arrow" for face in range(1, 7)))

RAPID_FIRE, IMPALE = trait_rule("rapid-fire"), trait_rule("impale")
_NEAR_THE_LINE = 1.0 + BASE_RADIUS
_SPREAD: float = numbers("modern.trait.rapid-fire")["spread"]
STRAY_CHECK = d6_check(RULE, "Avoid a stray shot", 4)
IMPALE_CHECK = d6_check(IMPALE, "Impale", 3)


def take_shot(battle: RoadBattle, shots: Sequence[Shot]) -> Steps[None]:
    """One Shoot action: a shot, or two at one target from a twin mount or a pair of Sidearms."""
    first, shooter = shots[0], shots[0].shooter
    view = View(battle, shooter)
    nearer = view.nearer(first)
    if first.gun.facing is None and facing_for(first) != shooter.facing:
        yield Event(RULE, "", actor=shooter.id, changes=(change(shooter, facing=facing_for(first)),))
    if nearer and (nearest := nearer.target):
        result = yield from take_test(battle, shooter, "cl", priority_check(battle, shooter))
        verb = "ignores" if result.passed else "must shoot at"
        yield result.event(f"{shooter.name} {verb} {nearest.name}, who is nearer.", actor=shooter.id)
        if not result.passed:
            shots = view.turned_on(shots, nearest)
    # Both are fired at once, so the first does not spoil the second's aim.
    for shot, checks in [(shot, hit_checks(battle, shot)) for shot in shots]:
        if shooter.on_table:
            yield from _fire(battle, shot, checks)


def _fire(battle: RoadBattle, shot: Shot, checks: Sequence[Check]) -> Steps[None]:
    shooter, mode = shot.shooter, shot.mode
    natural = yield from roll_to_hit(shot, checks)
    faces = yield from ammo.roll_firepower(shooter, mode)
    hit, hits = hit_of(shot, natural or 0), ammo.hits_scored(mode, faces)
    if mode.template:
        yield from areas.strike(battle, area_of(shot), hit)
    elif mode.blast:
        if centre := shot.at if natural else (yield from _scatter(battle, shot)):
            yield from areas.burst(battle, centre, mode.blast, hit, area_of(shot).direct if natural else None)
    elif natural is None:
        for _ in range(hits):
            yield from _stray(battle, shot, hit)
    else:
        times = yield from _multiplied(shot)
        for target in (yield from _share_out(battle, shot, hits)) * times:
            if (yield from resolve_hit(battle, target, hit)) and "impale" in mode.traits:
                yield from _impale(battle, shot, hit)
    yield from ammo.after_firing(battle, shooter, shot.gun, mode, faces)
    if sight.BLACKOUT in battle.in_play and "silent" not in mode.traits and shooter.on_table and not shooter.revealed:
        text = f"The shot reveals {shooter.name}."
        yield Event(sight.BLACKOUT, text, actor=shooter.id, changes=(change(shooter, revealed=True),))
    yield from points.AFTER_SHOT.run(battle, shot)


def _multiplied(shot: Shot) -> Steps[int]:
    if not (sides := shot.mode.hit_die):
        return 1
    weapon, faces = shot.gun.weapon, (yield from roll(1, sides))
    text = f"{weapon.name}: {faces[0]} hit{'s' * (faces[0] > 1)}."
    yield Event(weapon.rule, text, actor=shot.shooter.id, roll=f"Hits, D{sides}", dice=faces)
    return faces[0]


def area_of(shot: Shot) -> Area:
    """Of a template, or of a blast that is on target."""
    direct = (shot.target.id, shot.cover) if shot.target else None
    if shot.mode.template:
        return areas.template_area(shot.origin, shot.at, shot.shooter.id)._replace(direct=direct)
    return areas.blast_area(shot.at, shot.mode.blast)._replace(direct=direct)


def roll_to_hit(shot: Shot, checks: Sequence[Check]) -> Steps[int | None]:
    """The natural roll of a hit, 0 if it needs none, or None for a miss."""
    shooter, weapon, mode = shot.shooter, shot.gun.weapon, shot.mode
    end = ahead(shot.origin, bearing(shot.origin, shot.at), areas.TEMPLATE[0]) if mode.template else shot.at
    what = f"{weapon.name.lower()}{f' ({mode.name})' if mode.name else ''}"
    at = shot.target.name if shot.target else f"a spot {inches(shot.distance, exact=True)} away"
    text = f"{shooter.name} {'throws' if mode.thrown else 'fires'} the {what} at {at}."
    unit = shot.target and shot.target.unit
    yield Event(RULE, text, actor=shooter.id, target=unit or "", cue=Cue("shot", weapon.style, (shot.origin, end)))
    natural = 0
    for number, check in enumerate(checks, 1):
        result = yield from attempt(check)
        natural = natural or result.faces[0]
        if not result.passed:
            yield result.event("A miss.", actor=shooter.id, target=unit or "", flash="Miss")
            return None
        if number < len(checks):
            yield result.event("An improbable shot: it needs a second roll.", actor=shooter.id)
        else:
            yield result.event("A hit.", actor=shooter.id, target=unit or "", cue=Cue("impact", "spark", (shot.at,)))
    return natural


def _scatter(battle: RoadBattle, shot: Shot) -> Steps[Pos | None]:
    face, distance = yield from unlike_dice(_SCATTER_DIE, NamedDie("Distance"))
    dice = (_SCATTER_DIE.marks[face - 1], distance)
    if face >= SCATTER_HITS and distance == 1:
        yield Event(areas.RULE, "A misfire.", actor=shot.shooter.id, roll="Scatter", dice=dice, tone="warning")
        check, goes_off = d6_check(areas.RULE, "Only a dud", DUD_ON), f"It goes off on {shot.shooter.name}."
        return None if (yield from roll_for(check, "It is a dud.", goes_off)) else shot.origin
    heading = yield from direction()
    centre = scattered(battle, shot.at, heading, distance)
    text = f"It scatters {inches(flat_distance(shot.at, centre))}." if centre else "It scatters off the table."
    yield Event(areas.RULE, text, roll="Scatter", dice=dice, heading=heading)
    return centre


def _along(battle: RoadBattle, shot: Shot, start: Pos, end: Pos) -> list[Fighter]:
    """Those on foot within 1" of a stretch of the line of fire, nearest first."""
    dx, dy, found = end[0] - start[0], end[1] - start[1], []
    length = flat_distance(start, end)
    for fighter in battle.on_foot() if length else ():
        x, y = fighter.pos[0] - start[0], fighter.pos[1] - start[1]
        share, aside = (x * dx + y * dy) / length**2, abs(x * dy - y * dx) / length
        if 0 < share < 1 and aside <= _NEAR_THE_LINE and fighter is not shot.shooter:
            level = abs(start[2] + (end[2] - start[2]) * share - fighter.pos[2]) <= HEADROOM + 1
            if level and fighter.id != (shot.target and shot.target.id):
                found.append(fighter)
    return sorted(found, key=lambda fighter: gap(start, fighter.pos))


def in_the_line(battle: RoadBattle, shot: Shot) -> list[Fighter]:
    return _along(battle, shot, shot.origin, shot.at)


def at_risk(battle: RoadBattle, shot: Shot) -> list[Fighter]:
    """From a miss, nearest the shooter first."""
    engaged = foes(battle, shot.target.fighter) if shot.target and shot.target.fighter else []
    everyone = {fighter.id: fighter for fighter in (*in_the_line(battle, shot), *engaged)}
    return sorted((f for f in everyone.values() if f is not shot.shooter), key=lambda f: gap(shot.origin, f.pos))


def _stray(battle: RoadBattle, shot: Shot, hit: Hit) -> Steps[None]:
    for fighter in at_risk(battle, shot):
        passes, hits = f"The stray shot passes {fighter.name}.", f"The stray shot hits {fighter.name}."
        if not (yield from roll_for(STRAY_CHECK, passes, hits, target=fighter.id)):
            yield from resolve_hit(battle, Person(fighter), hit)
            return


def behind(battle: RoadBattle, shot: Shot) -> Iterator[Fighter]:
    """Those whom Impale may go on into, in order, until its Strength is spent or a wall stops it."""
    beyond = ahead(shot.at, bearing(shot.origin, shot.at), long_range(shot.shooter, shot.mode) - shot.distance + 0.01)
    for fighter in _along(battle, shot, shot.at, beyond)[: hit_of(shot).strength - 1]:
        if sight.terrain_cover(battle, sight.eye_at(shot.at), sight.body(fighter)) == "unseen":
            return
        yield fighter


def _impale(battle: RoadBattle, shot: Shot, hit: Hit) -> Steps[None]:
    for fighter in behind(battle, shot):
        hit = hit._replace(strength=hit.strength - 1)
        result = yield from attempt(IMPALE_CHECK)
        how = "hits" if result.passed else "misses"
        yield result.event(f"It carries on, and {how} {fighter.name}.", target=fighter.id)
        struck = hit._replace(roll=result.faces[0])
        if not result.passed or not (yield from resolve_hit(battle, Person(fighter), struck)):
            return


class _Spread(Aim):
    action, label, rule, icon = "spread", "Give it to another", RAPID_FIRE, "shoot"
    wrong_target = f'It must be within {_SPREAD}" of the target, and no harder to hit.'

    def __init__(self, shooter: Fighter, others: Sequence[str]) -> None:
        self.unit, self._others = shooter.id, others

    def candidates(self) -> Sequence[str]:
        return self._others


def _share_out(battle: RoadBattle, shot: Shot, hits: int) -> Steps[list[Target]]:
    """The first hit is the target's, and Rapid Fire's others may go to fighters nearby."""
    first, view = shot.target, View(battle, shot.shooter)
    assert first
    others = []
    for target in view.targets.values() if hits > 1 else ():
        if target.fighter and target.id != first.id and first.gap_from(target.pos) <= _SPREAD:
            other = view.shot(shot.gun, shot.mode, target, blind=shot.blind, paired=shot.paired)
            if not view.refusal(other) and to_hit(battle, other).needs <= to_hit(battle, shot).needs:
                others.append(target.id)
    struck = [first]
    while others and len(struck) < hits:
        keep = Choice("keep", f"The rest on {first.name}", RAPID_FIRE, icon="check")
        prompt, options = f"Hit {len(struck) + 1} of {hits}: who takes it?", [keep, _Spread(shot.shooter, others)]
        order = yield from ask(
            Question(shot.shooter.side, "spread", prompt, options, subject=shot.shooter.id, default=keep.order())
        )
        if order.action == keep.action:
            break
        struck.append(view.targets[order.target])
    return struck + [first] * (hits - len(struck))
