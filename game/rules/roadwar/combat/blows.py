"""One fighter's attacks in close combat: the dice, parries and the hits."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.checks import Attempt, Check, attempt
from game.core.events import Cue, Event, Modifier
from game.core.orders import Odds
from game.core.space import between
from game.core.steps import Steps
from game.rules.common.odds import CERTAIN
from game.rules.roadwar.attacks import Gun, Hit, Target
from game.rules.roadwar.characteristics import stat_check
from game.rules.roadwar.combat import parrying
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.combat.grips import held
from game.rules.roadwar.roster.armoury import Mode, Weapon, trait_rule
from game.rules.roadwar.shooting import ammo
from game.rules.roadwar.shooting.aiming import hit_rolls
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.wounds.hits import hit_from, resolve_hit
from game.rules.roadwar.wounds.odds import condition_of, in_turn, merged, outcome, strike_of, tally
from game.rules.roadwar.wounds.wound_odds import Condition, Strike
from game.table.bases import in_arc

RULE = "modern.fight"
FISTS = Gun("", Weapon("fists", "Fists", "melee", 0, (Mode(traits=("melee",)),)))


class Bout(NamedTuple):
    """The circumstances of one fighter's attacks."""

    attacker: Fighter
    target: Target
    charging: bool = False
    turning: bool = False
    reaction: bool = False
    disarmed: bool = False
    distance: float = 0.0  # of a Versatile attack on someone who is not Engaged


class Blow(NamedTuple):
    gun: Gun
    check: Check
    hit: Hit


def _dice(battle: RoadBattle, bout: Bout) -> list[Gun]:
    """The weapon of each attack die. A Sidearm takes one at most, and fists take what is left."""
    weapons = [] if bout.disarmed else held(battle, bout.attacker, bout.distance)
    number = bout.attacker.attacks + (len(weapons) == 2) + bout.charging
    pistols = [gun for gun in weapons if "sidearm" in gun.weapon.traits]
    blades = [gun for gun in weapons if gun not in pistols] or [FISTS]
    return [*(blades[n % len(blades)] for n in range(number - len(pistols))), *pistols]


def _modifiers(battle: RoadBattle, bout: Bout) -> list[Modifier]:
    attacker, victim = bout.attacker, bout.target.fighter
    found = [Modifier(-1, "turning to face", RULE)] * bout.turning
    found += [Modifier(-2, "Broken", "modern.nerve")] * (bout.reaction and attacker.broken)
    if victim and not attacker.aboard and not victim.aboard:
        for other in foes(battle, victim):
            if other is not attacker and len(foes(battle, other)) == 1:
                found.append(Modifier(1, f"{other.name} assists", RULE))
        for other in foes(battle, attacker):
            if other is not victim and len(foes(battle, other)) == 1:
                found.append(Modifier(-1, f"{other.name} interferes", RULE))
    return found


def blows(battle: RoadBattle, bout: Bout) -> list[Blow]:
    attacker, victim, shared, found = bout.attacker, bout.target.fighter, _modifiers(battle, bout), []
    behind = victim is not None and not victim.aboard and not in_arc(victim.pos, victim.facing, attacker.pos)
    for gun in _dice(battle, bout):
        mode = gun.weapon.modes[0]
        accuracy = mode.accuracy[bool(bout.distance)] if "melee" in mode.traits else 0
        own = [Modifier(accuracy, gun.weapon.name.lower(), gun.weapon.rule)] * bool(accuracy)
        hit = hit_from(gun, mode, attacker, attacker.pos)._replace(pins=False, melee=True, short=True)
        if behind and "backstab" in mode.traits:
            hit = hit._replace(strength=hit.strength + 1, name=f"{hit.name}, from behind,")
        if attacker.power == "warp-strength" and "melee" in mode.traits:
            hit = hit._replace(extra_damage=1)
        found.append(
            Blow(gun, stat_check(battle, attacker, "ws", RULE, f"To hit: {gun.weapon.name}", *own, *shared), hit)
        )
    return found


def parries(battle: RoadBattle, target: Target) -> list[Weapon]:
    victim = target.fighter
    if victim is None or victim.status != "standing" or victim.burning:
        return []
    return [gun.weapon for gun in held(battle, victim) if "parry" in gun.weapon.traits]


def blow_odds(battle: RoadBattle, bout: Bout, happens: Fraction = Fraction(1)) -> tuple[Odds, ...]:
    swings, target = blows(battle, bout), bout.target

    def strikes(rolls: Callable[[Check], dict[int, Fraction]]) -> tuple[Strike, ...]:
        return in_turn(battle, target, [partial(_strike, blow, rolls(blow.check)) for blow in swings])

    if not (guards := tuple("power" in weapon.traits for weapon in parries(battle, target))):
        return outcome(target, strikes(lambda check: hit_rolls((check,))), happens)
    dice = tuple(parrying.die_of(blow.hit, blow.check) for blow in swings)
    plain = strikes(lambda _: {5: CERTAIN})
    sixes = strikes(lambda _: {6: CERTAIN}) if any(die.power for die in dice) else plain
    return _past_parries(condition_of(target), dice, guards, plain, sixes, happens)


def _strike(blow: Blow, rolls: dict[int, Fraction], battle: RoadBattle, target: Target, followed: bool) -> Strike:
    return strike_of(battle, target, blow.hit, rolls, followed)._replace(rapid=blow.gun.weapon.modes[0].rapid)


@lru_cache(maxsize=4096)
def _past_parries(
    start: Condition,
    dice: tuple[parrying.Die, ...],
    guards: tuple[bool, ...],
    plain: tuple[Strike, ...],
    sixes: tuple[Strike, ...],
    happens: Fraction,
) -> tuple[Odds, ...]:
    """`plain` and `sixes` have each die's strike, given that it hits."""
    courses = (
        (tuple((sixes if six else plain)[n] for n, six in hits), happens * chance)
        for hits, chance in parrying.hits_left(dice, guards).items()
    )
    return tally(start, True, merged(courses))


def attack(battle: RoadBattle, bout: Bout) -> Steps[bool]:
    """Returns whether the target is disarmed for its reaction attacks."""
    attacker, target = bout.attacker, bout.target
    verb = "strikes back at" if bout.reaction else "attacks"
    cue = Cue("impact", "clash", (between(attacker.pos, target.pos, 0.5),))
    yield Event(RULE, f"{attacker.name} {verb} {target.name}.", actor=attacker.id, target=target.unit, cue=cue)
    rolled = []
    for blow in blows(battle, bout):
        rolled.append((blow, (yield from _swing(blow, attacker))))
    yield from _parry(battle, bout, rolled)
    disarms = any("disarm" in blow.hit.traits and result.faces == (6,) for blow, result in rolled)
    if disarms and target.fighter:
        yield Event(
            trait_rule("disarm"), f"{target.name} is disarmed, and can reply only with fists.", target=target.id
        )
    for (gun, _, hit), result in rolled:
        mode = gun.weapon.modes[0]
        faces = yield from ammo.roll_firepower(attacker, mode)
        for _ in range(ammo.hits_scored(mode, faces) * result.passed):
            yield from resolve_hit(battle, target, hit._replace(roll=result.faces[0]))
        if faces:
            yield from ammo.after_firing(battle, attacker, gun, mode, faces)
    return disarms


def _swing(blow: Blow, attacker: Fighter) -> Steps[Attempt]:
    result = yield from attempt(blow.check)
    yield result.event(f"{blow.gun.weapon.name}: a {'hit' if result.passed else 'miss'}.", actor=attacker.id)
    return result


def _parry(battle: RoadBattle, bout: Bout, rolled: list[tuple[Blow, Attempt]]) -> Steps[None]:
    weapons = parries(battle, bout.target)
    dice = [parrying.die_of(blow.hit, blow.check) for blow, _ in rolled]
    faces = [result.faces[0] * result.passed for _, result in rolled]
    for guard, worst in parrying.parried(dice, faces, ["power" in weapon.traits for weapon in weapons]):
        text = f"{bout.target.name} parries with the {weapons[guard].name.lower()}."
        yield Event(trait_rule("parry"), text, actor=bout.target.id, flash="Parry")
        rolled[worst] = (rolled[worst][0], (yield from _swing(rolled[worst][0], bout.attacker)))
