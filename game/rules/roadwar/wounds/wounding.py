"""From a hit to Injury dice: the wound roll, the save and Damage."""

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Event, Modifier
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Injury, Target
from game.rules.roadwar.roster.armoury import trait_rule
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.wounds.injury import injury_dice

RULE = "modern.wound"
NO_ARMOUR = 7
_COVER_SAVES: dict[str, int] = numbers("modern.blast")["cover_saves"]


def wound_needs(strength: int, toughness: int) -> int:
    if strength > toughness:
        return 2 if strength >= 2 * toughness else 3
    return 4 if strength == toughness else 6 if 2 * strength <= toughness else 5


def wound_check(battle: RoadBattle, target: Target, hit: Hit) -> Check:
    bonuses = points.TOUGHNESS.gather(battle, target)
    toughness = target.toughness + sum(bonus.value for bonus in bonuses)
    basis = f"Strength {hit.strength} against Toughness {toughness}"
    basis += "".join(f" ({bonus.value:+} for {bonus.why})" for bonus in bonuses)
    return Check(RULE, "To wound", wound_needs(hit.strength, toughness), basis)


def save_check(battle: RoadBattle, target: Target, hit: Hit) -> Check | None:
    """None if no roll could save."""
    if hit.power_blow:
        return None
    modifiers = [Modifier(hit.ap, "armour piercing", RULE)] if hit.ap else []
    if hit.area and hit.cover in _COVER_SAVES:
        modifiers.append(Modifier(_COVER_SAVES[hit.cover], f"{hit.cover} cover", "modern.blast"))
    modifiers += points.SAVE_MODIFIERS.gather(battle, target, hit)
    save = target.save(hit)
    basis = f"Save {save}+" if save else "No armour counts as 7+"
    check = Check(RULE, "Save", save or NO_ARMOUR, basis, tuple(modifiers), easiest=2)
    return check if check.needs <= 6 else None


def damage_bonuses(hit: Hit, wound_roll: int) -> list[str]:
    """The traits that each add 1."""
    return ["rending"] * ("rending" in hit.traits and wound_roll == 6) + ["power"] * hit.power_blow


def injury_count(damage: int, wounds: int) -> int:
    """One die for the point that takes the last wound, and one for each after it."""
    return max(0, damage - max(1, wounds) + 1)


def wound(battle: RoadBattle, target: Target, hit: Hit) -> Steps[bool]:
    """One wound roll and all that follows from it. Returns whether it wounded and was not saved."""
    result = yield from attempt(wound_check(battle, target, hit))
    if not result.passed:
        yield result.event(f"{hit.name} fails to wound {target.name}.", target=target.unit, flash="No wound")
        return False
    yield result.event(f"{hit.name} wounds {target.name}.", target=target.unit)
    if check := save_check(battle, target, hit):
        saves = Verdict(f"{target.name} saves.", tone="good", flash="Saved")
        if (yield from roll_for(check, saves, f"{target.name} fails to save.", target=target.unit)):
            return False
    damage = int(hit.damage) if hit.damage.isdigit() else (yield from die(int(hit.damage[1:])))
    if not hit.damage.isdigit():
        yield Event(RULE, f"{hit.name} does {damage} Damage.", roll=f"Damage, {hit.damage}", dice=(damage,))
    for trait in (bonuses := damage_bonuses(hit, result.faces[0])):
        more = " and no save" if trait == "power" else ""
        yield Event(trait_rule(trait), f"{trait.capitalize()}: +1 Damage{more}.", target=target.unit)
    yield from inflict(battle, target, damage + len(bonuses) + hit.extra_damage, hit)
    return True


def inflict(battle: RoadBattle, target: Target, damage: int, hit: Hit) -> Steps[None]:
    """Damage that nothing can now prevent."""
    dice, lost = injury_count(damage, target.wounds), min(damage, target.wounds)
    if lost:
        text = f"{target.name} loses {lost} wound{'s' * (lost > 1)}, and has {target.wounds - lost or 'none'} left."
        changes, flash = (target.lose_wounds(lost),), "" if dice else f"-{lost} W"
        yield Event(RULE, text, target=target.unit, changes=changes, tone="warning", flash=flash)
    if dice and hit.melts:
        yield Event(trait_rule("melta"), "Melta: each Injury die counts as Out of Action.", target=target.unit)
        melted: tuple[Injury, ...] = ("out",)
        yield from target.injure(battle, melted * dice, hit)
    elif dice:
        yield from target.injure(battle, (yield from injury_dice(dice)), hit)
