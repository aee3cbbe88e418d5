"""Which weapons a fighter holds in close combat."""

from itertools import combinations

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Choice, Option, pick
from game.core.steps import Steps
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.roster.armoury import Mode
from game.rules.roadwar.shooting.ammo import ammo_barred, to_hand
from game.rules.roadwar.state import Fighter, RoadBattle

RULE = "modern.fight"
Grip = tuple[int, ...]  # places among the weapons that a fighter has to hand


def grips(battle: RoadBattle, fighter: Fighter, distance: float = 0.0) -> list[Grip]:
    """Each choice of one or two weapons, the likely best first."""
    guns = to_hand(battle, fighter)
    usable = [
        slot
        for slot, gun in enumerate(guns)
        if not {"melee", "sidearm"}.isdisjoint(gun.weapon.traits)
        and not ammo_barred(battle, gun, gun.weapon.modes[0])
        and (not distance or ("versatile" in gun.weapon.traits and distance <= gun.weapon.modes[0].range[1]))
    ]
    usable.sort(key=lambda slot: -_punch(fighter, guns[slot].weapon.modes[0]))
    one_handed = [slot for slot in usable if "unwieldy" not in guns[slot].weapon.traits]
    return [*combinations(one_handed, 2), *((slot,) for slot in usable)]


def versatile_reach(battle: RoadBattle, fighter: Fighter) -> float:
    """No grip strikes from further off."""
    weapons = (gun.weapon for gun in to_hand(battle, fighter))
    return max((weapon.modes[0].range[1] for weapon in weapons if "versatile" in weapon.traits), default=0.0)


def _punch(fighter: Fighter, mode: Mode) -> float:
    strength = fighter.strength + mode.bonus if mode.strength is None else mode.strength
    damage = int(mode.damage) if mode.damage.isdigit() else 2
    return strength - mode.ap + damage + (mode.accuracy[0] + 0.5 if "melee" in mode.traits else 0)


def held(battle: RoadBattle, fighter: Fighter, distance: float = 0.0) -> list[Gun]:
    guns, choices = to_hand(battle, fighter), grips(battle, fighter, distance)
    chosen = {*fighter.grip, *(slot for slot, gun in enumerate(guns) if gun.key in fighter.grip_lent)}
    grip = next((each for each in choices if set(each) == chosen), next(iter(choices), ()))
    return [guns[slot] for slot in grip]


class ChangeGrip(Option):
    action, label, rule, icon, free = "grip", "Melee weapons", RULE, "swap", True
    adjusts = True

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self.hint = f"Choose what to fight with, at no cost. Now: {grip_name(battle, fighter)}."

    def perform(self, order: Order) -> Steps[None]:
        fighter, choices = self._fighter, grips(self._battle, self._fighter)
        guns = to_hand(self._battle, fighter)
        names = (" and ".join(guns[slot].weapon.name.lower() for slot in grip) for grip in choices)
        options = (Choice(f"grip:{n}", name.capitalize(), RULE, icon="fight") for n, name in enumerate(names))
        ways = dict(zip(options, choices, strict=True))
        grip = yield from pick(fighter, "grip", f"What does {fighter.name} fight with?", ways)
        own = tuple(slot for slot in grip if slot < len(fighter.weapons))
        lent = tuple(guns[slot].key for slot in grip if slot not in own)
        yield Event(RULE, "", changes=(change(fighter, grip=own, grip_lent=lent),))


def grip_name(battle: RoadBattle, fighter: Fighter) -> str:
    return " and ".join(gun.weapon.name.lower() for gun in held(battle, fighter)) or "fists"
