"""Resolving one hit, with the traits that act on its victim."""

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Event, Modifier, change
from game.core.questions import Choice, pick
from game.core.space import Pos, flat_distance
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.common.dice import d6_check
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun, Hit, Target
from game.rules.roadwar.movement.falling import pin, teeter
from game.rules.roadwar.movement.pushing import away_from, shift, slide
from game.rules.roadwar.roster.armoury import Mode, gear_rule, trait_rule
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.wounds.injury import injure, injury_dice
from game.rules.roadwar.wounds.wounding import wound

KNOCKBACK, DRAG = trait_rule("knockback"), trait_rule("drag")
KNOCKED: float = numbers("modern.trait.knockback")["push"]  # inches
DRAG_DIE = 3
BLAZE_CHECK = d6_check(trait_rule("blaze"), "Catch fire", 4)
RAD_CHECK = d6_check(trait_rule("rad-phage"), "Radiation", 4)


def hit_from(gun: Gun, mode: Mode, wielder: Fighter | None, origin: Pos) -> Hit:
    own = (wielder.strength if wielder else 0) + mode.bonus
    return Hit(
        gun.weapon.name,
        gun.weapon.rule,
        own if mode.strength is None else mode.strength,
        mode.ap,
        mode.damage,
        mode.traits,
        by=wielder.id if wielder else "",
        origin=origin,
        weapon=gun.weapon.id,
        gun=gun.key,
        pins=True,
        area=mode.covers_area,
    )


def resolve_hit(battle: RoadBattle, target: Target, hit: Hit) -> Steps[int]:
    """Everything that one hit does. Returns how many of its wounds went unsaved."""
    if target.gone:
        return 0
    fighter, unsaved = target.fighter, 0
    stood = fighter is not None and not fighter.prone
    knocked = False
    if "gas" in hit.traits:
        yield from _gas(battle, target, hit)
    else:
        if fighter and hit.pins:
            yield from pin(battle, fighter)
        if fighter and "knockback" in hit.traits:
            knocked = yield from _is_knocked_back(fighter, hit)
            if knocked and is_backed_up(battle, fighter, hit):
                yield Event(KNOCKBACK, f"{fighter.name} is slammed into something: +1 Damage.", target=fighter.id)
                hit = hit._replace(extra_damage=hit.extra_damage + 1)
        for _ in range((yield from _wound_rolls(hit))):
            if not target.gone:
                unsaved += yield from wound(battle, target, hit)
    if fighter:
        yield from _aftermath(battle, fighter, hit, knocked, stood)
    yield from points.AFTER_HIT.run(battle, target, hit, unsaved)
    return unsaved


def _aftermath(battle: RoadBattle, fighter: Fighter, hit: Hit, knocked: bool, stood: bool) -> Steps[None]:
    at_edge = False
    if fighter.on_table and "rad-phage" in hit.traits:
        yield from _irradiate(battle, fighter, hit)
    if fighter.on_table and knocked and fighter.aboard:
        yield from points.PUSHED_ABOARD.run(battle, fighter, hit)
    elif fighter.on_table and knocked:
        way = slide(battle, fighter, away_from(battle, fighter, hit), KNOCKED)
        at_edge = way.at_edge
        yield from shift(fighter, way.end, KNOCKBACK, "knocked back")
    if fighter.on_table and "drag" in hit.traits:
        yield from _drag(battle, fighter, hit)
    if at_edge or (stood and fighter.prone):
        yield from teeter(battle, fighter)
    if fighter.on_table and "blaze" in hit.traits and not fighter.burning:
        yield from _ignite(battle, fighter)


def _wound_rolls(hit: Hit) -> Steps[int]:
    if "scattershot" not in hit.traits:
        return 1
    number = yield from die()
    yield Event(trait_rule("scattershot"), f"Scattershot: {number} to wound with.", roll="Wound rolls", dice=(number,))
    return number


def gas_check(battle: RoadBattle, target: Target) -> Check:
    modifiers = [Modifier(-bonus.value, bonus.why, bonus.rule) for bonus in points.TOUGHNESS.gather(battle, target)]
    if target.fighter and "respirator" in target.fighter.gear:
        modifiers.append(Modifier(-2, "respirator", gear_rule("respirator")))
    basis = f"Toughness {target.toughness}, and a 6 always works"
    return Check(trait_rule("gas"), "Gas", target.toughness, basis, tuple(modifiers), hardest=6)


def _gas(battle: RoadBattle, target: Target, hit: Hit) -> Steps[None]:
    if target.fighter:
        chokes, withstands = f"{target.name} chokes on the gas.", f"{target.name} withstands the gas."
        if (yield from roll_for(gas_check(battle, target), chokes, withstands, target=target.id)):
            yield from target.injure(battle, (yield from injury_dice(1)), hit)


def strength_check(fighter: Fighter, rule: str, label: str) -> Check:
    return Check(rule, label, fighter.strength, f"Strength {fighter.strength}")


def _is_knocked_back(fighter: Fighter, hit: Hit) -> Steps[bool]:
    if not hit.area:
        return hit.roll >= fighter.strength
    thrown, stays = f"The blast throws {fighter.name}.", f"The blast does not move {fighter.name}."
    return (yield from roll_for(strength_check(fighter, KNOCKBACK, "Knockback"), thrown, stays, target=fighter.id))


def is_backed_up(battle: RoadBattle, fighter: Fighter, hit: Hit) -> bool:
    return not fighter.aboard and slide(battle, fighter, away_from(battle, fighter, hit), KNOCKED).blocked


def _irradiate(battle: RoadBattle, fighter: Fighter, hit: Hit) -> Steps[None]:
    sickens, spares = f"The radiation sickens {fighter.name}.", f"The radiation spares {fighter.name}."
    if (yield from roll_for(RAD_CHECK, sickens, spares, target=fighter.id)):
        yield from injure(battle, fighter, ["flesh"], hit, RAD_CHECK.rule, rolled=False)


def _ignite(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    catches = Verdict(f"{fighter.name} catches fire.", change(fighter, burning=True), tone="bad", flash="On fire")
    if (yield from roll_for(BLAZE_CHECK, catches, f"{fighter.name} does not catch fire.", target=fighter.id)):
        yield from points.SET_ALIGHT.run(battle, fighter)


def can_be_dragged(fighter: Fighter, toward: Pos) -> bool:
    return bool(fighter.aboard) or flat_distance(toward, fighter.pos) >= 1.2


def _drag(battle: RoadBattle, fighter: Fighter, hit: Hit) -> Steps[None]:
    puller = battle.fighters.get(hit.by)
    if puller is None or not can_be_dragged(fighter, puller.pos):
        return
    drag = Choice("drag", f"Drag {fighter.name}", DRAG, icon="carry")
    let_go = Choice("let-go", "Let go", DRAG, icon="skip")
    if not (yield from pick(puller, "drag", f"Try to drag {fighter.name} closer?", {drag: True, let_go: False})):
        return
    result = yield from attempt(strength_check(fighter, DRAG, "Drag"))
    yield result.event(f"{fighter.name} {'is caught' if result.passed else 'stands firm'}.", target=fighter.id)
    if result.passed and fighter.aboard:
        yield from points.PUSHED_ABOARD.run(battle, fighter, hit)
    elif result.passed:
        distance = yield from die(DRAG_DIE)
        yield Event(DRAG, f'{puller.name} hauls {distance}".', roll="Drag, D3", dice=(distance,))
        yield from _haul(battle, fighter, puller, (away_from(battle, fighter, hit) + 180) % 360, distance)


def _haul(battle: RoadBattle, fighter: Fighter, puller: Fighter, facing: float, distance: float) -> Steps[None]:
    """Anyone in the way comes too."""
    way = slide(battle, fighter, facing, distance)
    if way.struck and way.struck is not puller:
        yield from _haul(battle, way.struck, puller, facing, distance - flat_distance(fighter.pos, way.end))
        way = slide(battle, fighter, facing, distance)
    yield from shift(fighter, way.end, DRAG, "dragged")
