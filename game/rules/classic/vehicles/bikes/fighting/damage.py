"""A hit on a bike: the roll to wound, its variable save, and what losing its last wound does."""

from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Change, Cue, Event, Modifier, change
from game.core.steps import Steps, die, roll
from game.rules.classic.dice import dice_in
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.territories import spend_territory
from game.rules.classic.vehicles.bikes.points import BIKE_WOUNDED
from game.rules.classic.vehicles.bikes.state import SLOW, Bike
from game.rules.classic.wounds.wounding import roll_to_wound, wound_check

SAVE, LAST_WOUND, SPUTTER = "bike.save", "bike.last-wound", "bike.sputter"
GARAGE = "underground-garage"
SPUTTERS_ON, OUT_ON = 1, 6


def bike_wound_check(bike: Bike, hit: Hit) -> Check | None:
    check = wound_check(hit.strength, bike.toughness)
    return check and replace(check, label="To wound the bike")


def save_check(d3: int, hit: Hit) -> Check:
    """The D6 must not beat the D3."""
    modifiers = (Modifier(hit.save, "the hit's save modifier", SAVE),) if hit.save else ()
    return Check(SAVE, "Bike's save", d3, f"The D3 shows {d3}", modifiers, under=True)


def wounding_chance(bike: Bike, hit: Hit) -> Fraction:
    check = None if bike.condition in ("out", "lost") else bike_wound_check(bike, hit)
    wounds = check.chance if check else Fraction(0)
    if "reroll-wound" in hit.traits:
        wounds += (1 - wounds) * wounds
    return wounds * (1 - sum((save_check(d3, hit).chance for d3 in (1, 2, 3)), Fraction(0)) / 3)


def hit_bike(battle: ClassicBattle, bike: Bike, hit: Hit, attacker: Fighter | None = None) -> Steps[bool]:
    """Whether it wounded. The rider's roll to keep control is part of it."""
    if (
        bike.condition in ("out", "lost")
        or not (yield from roll_to_wound(bike, bike_wound_check(bike, hit), hit))
        or (yield from _saves(bike, hit))
    ):
        return False
    return (yield from wound_bike(battle, bike, hit.damage, attacker))


def wound_bike(battle: ClassicBattle, bike: Bike, damage: str, attacker: Fighter | None = None) -> Steps[bool]:
    """Whether the damage stands."""
    number, sides = dice_in(damage)
    faces = (yield from roll(number, sides)) if number else ()
    lost = min(bike.wounds, sum(faces) if number else int(damage))
    left = bike.wounds - lost
    before = bike.wounds_lost
    yield Event(
        SAVE,
        f"{bike.name} loses {lost} wound{'s' * (lost != 1)}, and has {left} left."
        if lost
        else f"{bike.name} is torn up.",
        actor=attacker.id if attacker else "",
        target=bike.id,
        changes=(change(bike, wounds_lost=bike.wounds_lost + lost, wounding_hits=bike.wounding_hits + 1),),
        cue=Cue("impact", "spark", (bike.pos,)),
        tone="bad",
        flash=f"-{lost} W" if lost else "",
        roll="Damage" if faces else "",
        dice=faces,
    )
    if not left and not (yield from _last_wound(battle, bike, before)):
        return False
    yield from BIKE_WOUNDED.run(battle, bike)
    return True


def _saves(bike: Bike, hit: Hit) -> Steps[bool]:
    d3 = yield from die(3)
    yield Event(
        SAVE, f"The hit finds plating worth {d3}.", target=bike.id, roll="Bike's armour", dice=(d3,), basis="D3"
    )
    result = yield from attempt(save_check(d3, hit))
    if result.passed:
        yield result.event(f"{bike.name} only loses some paint.", target=bike.id, tone="good", flash="Saved")
    else:
        yield result.event(f"The plating on {bike.name} fails.", target=bike.id)
    return result.passed


def _last_wound(battle: ClassicBattle, bike: Bike, lost_before: int) -> Steps[bool]:
    """Whether the hit stands."""
    face = yield from die()
    if face != SPUTTERS_ON and bike.condition == "running" and (used := spend_territory(battle, bike.side, GARAGE)):
        text = f"The garage's work holds: {bike.name} shrugs off a hit that would have stopped it."
        undone = (change(bike, wounds_lost=lost_before, wounding_hits=bike.wounding_hits - 1), *used)
        rule = f"bike.territory.{GARAGE}"
        yield Event(rule, text, "", bike.id, undone, tone="good", flash="Holds", roll="Last wound", dice=(face,))
        return False
    changes: tuple[Change, ...] = ()
    if face == OUT_ON:
        text, flash, changes = f"{bike.name} is out of action.", "Wrecked", (wrecked(bike),)
    elif bike.condition == "down":
        text, flash = f"{bike.name} stays down.", "Still down"
    elif face == SPUTTERS_ON:
        text, flash = f"{bike.name} sputters, but keeps running.", "Sputters"
    else:
        text, flash, changes = f"{bike.name} is down: its engine dies.", "Down", (change(bike, condition="down"),)
    basis = "1 sputters, 2-5 down, 6 out of action"
    yield Event(
        LAST_WOUND, text, "", bike.id, changes, tone="bad", flash=flash, roll="Last wound", dice=(face,), basis=basis
    )
    if face == SPUTTERS_ON and bike.condition == "running":
        yield sputter(bike)
    return True


def wrecked(bike: Bike) -> Change:
    return change(bike, condition="out", out_of_control=bike.moving)


def sputter(bike: Bike) -> Event:
    """It runs on with one wound, unless this has cost it its Slow band."""
    counted = change(bike, sputters=bike.sputters + 1)
    if bike.top_band - 1 < SLOW:
        text = f"One Sputter Hit too many: {bike.name} is out of action."
        return Event(SPUTTER, text, target=bike.id, changes=(counted, wrecked(bike)), tone="bad", flash="Wrecked")
    text = f"{bike.name} has a Sputter Hit: -1 on control rolls, and it turns as if one band faster."
    runs = change(bike, condition="running", wounds_lost=bike.machine.w - 1)
    return Event(SPUTTER, text, target=bike.id, changes=(counted, runs), tone="warning")
