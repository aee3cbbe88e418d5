"""What a vehicle has stowed aboard: ammunition, weapons, tools and parts."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Gun, Shot, Target
from game.rules.roadwar.combat.grips import held
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import Gear, Rig

_WEAPONS_CACHE = "weapons-cache"


def _ammo_to_hand(battle: RoadBattle, fighter: Fighter) -> tuple[Rig, Gear] | None:
    """Like any ammo cache, it serves whoever is beside it."""
    for rig in rigs_present(battle):
        for cache in rig.fitted("ammo-cache"):
            beside = PartTarget(battle, rig, rig.hull).gap_from(fighter.pos) <= cache.upgrade.numbers["range"]
            if fighter.aboard == rig.id or beside:
                return (rig, cache)
    return None


@base.AMMO_MODIFIERS.attach()
def ammo_cache(battle: RoadBattle, fighter: Fighter, gun: Gun) -> Iterable[Modifier]:
    found = _ammo_to_hand(battle, fighter)
    return found[0].bonuses("cached_ammo") if found else ()


@base.IGNORES_SCARCE.attach()
def ammo_cache_supplies(battle: RoadBattle, fighter: Fighter, gun: Gun) -> bool:
    return _ammo_to_hand(battle, fighter) is not None


@base.AFTER_AMMO_CHECK.attach()
def ammo_cache_runs_dry(battle: RoadBattle, fighter: Fighter, gun: Gun, natural: int) -> Steps[None]:
    if natural == 6 and (found := _ammo_to_hand(battle, fighter)):
        rig, cache = found
        text, emptied = f"That empties {rig.name}'s ammo cache.", change(rig, spent=(*rig.spent, cache.id))
        yield Event(cache.upgrade.rule, text, fighter.id, rig.id, (emptied,), tone="warning", flash="Cache empty")


def _borrowing(gun: Gun) -> str:
    """How `Fighter.done` records it, which is cleared each round."""
    return f"borrow:{gun.key}"


@base.LENT.attach()
def weapons_cache(battle: RoadBattle, fighter: Fighter) -> Iterator[Gun]:
    """All but those that someone else has used this round."""
    if not fighter.seat:
        return
    rig = battle.rigs[fighter.aboard]
    for cache in rig.fitted(_WEAPONS_CACHE):
        taken = {deed for other in battle.present() if other.id != fighter.id for deed in other.done}
        for slot, weapon in enumerate(cache.contents):
            gun = Gun(f"{rig.id}/{cache.id}/{slot}", replace(weapon, name=f"{weapon.name} (cache)"))
            if _borrowing(gun) not in taken:
                yield gun


def _borrow(battle: RoadBattle, fighter: Fighter, used: Iterable[Gun]) -> Steps[None]:
    cached = {gun.key for gun in weapons_cache(battle, fighter)}
    for gun in used:
        if gun.key in cached and _borrowing(gun) not in fighter.done:
            text = f"{fighter.name} has the {gun.weapon.name.lower()} for the rest of the round."
            kept = change(fighter, done=(*fighter.done, _borrowing(gun)))
            yield Event(GEAR + _WEAPONS_CACHE, text, fighter.id, changes=(kept,))


@base.AFTER_SHOT.attach()
def cached_gun_fired(battle: RoadBattle, shot: Shot) -> Steps[None]:
    yield from _borrow(battle, shot.shooter, [shot.gun])


@base.AFTER_FIGHT.attach()
def cached_weapons_swung(battle: RoadBattle, attacker: Fighter, target: Target) -> Steps[None]:
    for fighter in (attacker, target.fighter):
        if fighter and fighter.seat:
            yield from _borrow(battle, fighter, held(battle, fighter))
