"""The guns that a fighter can fire, the Firepower die, ammo checks and reloading."""

from collections.abc import Sequence

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Event, change
from game.core.orders import Odds, Order, Preview
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.common.dice import d6_check
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.roster.armoury import Mode, trait_rule
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.wounds.injury import take_out

RULE = "modern.ammo"
FIREPOWER: list[int] = numbers(RULE)["firepower"]
AMMO_FACE = 1
UNDERHIVE_AMMO = 6
_HOLDS_TOGETHER = d6_check(trait_rule("unstable"), "Unstable", 4)
OVERLOADS = (1 - _HOLDS_TOGETHER.chance) / len(FIREPOWER)  # the chance, for each Unstable shot


def carried(fighter: Fighter) -> list[Gun]:
    return [Gun(f"{fighter.id}/{slot}", weapon) for slot, weapon in enumerate(fighter.weapons)]


def to_hand(battle: RoadBattle, fighter: Fighter) -> list[Gun]:
    return [*carried(fighter), *points.LENT.gather(battle, fighter)]


def guns(battle: RoadBattle, fighter: Fighter) -> list[Gun]:
    lent = points.GUNS.gather(battle, fighter)
    return [gun for gun in (*lent, *to_hand(battle, fighter)) if gun.weapon.kind not in ("melee", "mine")]


def ammo_barred(battle: RoadBattle, gun: Gun, mode: Mode) -> str:
    if gun.key in battle.spent:
        return "None left." if gun.weapon.kind in ("grenade", "mine") else "Out of use for the battle."
    if f"{gun.key}:{mode.name}" in battle.spent:
        return f"No {mode.name} ammunition left."
    return "Out of Ammo: reload first." if gun.key in battle.empty else ""


def ammo_check(battle: RoadBattle, fighter: Fighter, gun: Gun, mode: Mode) -> Check | None:
    if mode.ammo is None:
        return None
    modifiers = points.AMMO_MODIFIERS.gather(battle, fighter, gun)
    if gun.weapon.wasteland or mode.ammo == UNDERHIVE_AMMO:
        return Check(RULE, "Ammo check", mode.ammo, f"Ammo {mode.ammo}+", tuple(modifiers))
    basis = f"Beg, Borrow and Steal: Ammo {UNDERHIVE_AMMO}+ in place of {mode.ammo}+"
    return Check(RULE, "Ammo check", UNDERHIVE_AMMO, basis, tuple(modifiers))


def firepower_dice(mode: Mode) -> int:
    unrolled = mode.ammo is None or "grenade" in mode.traits or "single-shot" in mode.traits
    return mode.rapid or (0 if unrolled else 1)


def roll_firepower(fighter: Fighter, mode: Mode) -> Steps[tuple[int, ...]]:
    if not firepower_dice(mode):
        return ()
    faces = yield from roll(firepower_dice(mode), marks=("ammo", *FIREPOWER[1:]))
    shots = f"{hits_scored(mode, faces)} shot{'s' * (hits_scored(mode, faces) > 1)}"
    low = "the Ammo symbol" if AMMO_FACE in faces else "no Ammo symbol"
    text = f"Firepower: {f'{shots}, and {low}' if mode.rapid else low}."
    shown = tuple("ammo" if face == AMMO_FACE else FIREPOWER[face - 1] for face in faces)
    yield Event(trait_rule("rapid-fire") if mode.rapid else RULE, text, actor=fighter.id, roll="Firepower", dice=shown)
    return faces


def hits_scored(mode: Mode, faces: Sequence[int]) -> int:
    return sum(FIREPOWER[face - 1] for face in faces) if mode.rapid else 1


def _roll_ammo(battle: RoadBattle, fighter: Fighter, gun: Gun, check: Check, passed: str, failed: str) -> Steps[bool]:
    result = yield from attempt(check)
    yield result.told(passed, Verdict(failed, tone="warning"), actor=fighter.id)
    yield from points.AFTER_AMMO_CHECK.run(battle, fighter, gun, result.faces[0])
    return result.passed


def after_firing(battle: RoadBattle, fighter: Fighter, gun: Gun, mode: Mode, faces: Sequence[int]) -> Steps[None]:
    """The ammo checks that an attack called for, once it is over."""
    name, failures = gun.weapon.name, 0
    if "single-shot" in mode.traits:
        yield use_up(battle, gun.key, trait_rule("single-shot"), f"{name}: used up.")
        return
    if check := ammo_check(battle, fighter, gun, mode):
        for _ in range(1 if "grenade" in mode.traits else faces.count(AMMO_FACE)):
            failures += not (
                yield from _roll_ammo(battle, fighter, gun, check, f"{name}: more left.", f"{name}: empty.")
            )
    if failures and "grenade" in mode.traits:
        yield use_up(battle, gun.key, trait_rule("grenade"), f"That was the last {name.lower()}.")
    elif failures > 1:
        yield use_up(battle, gun.key, trait_rule("rapid-fire"), f"{name}: jammed for the rest of the battle.")
    elif failures:
        empty = change(battle, empty=(*battle.empty, gun.key))
        yield Event(RULE, "", actor=fighter.id, changes=(empty,), flash="Out of Ammo", tone="warning")
        if "limited" in mode.traits:
            yield use_up(battle, f"{gun.key}:{mode.name}", trait_rule("limited"), f"No {mode.name} ammunition is left.")
    if "unstable" in mode.traits and AMMO_FACE in faces and fighter.on_table:
        overloads = Verdict(f"{name}: it overloads. {fighter.name} is Out of Action.", tone="bad")
        if not (yield from roll_for(_HOLDS_TOGETHER, f"{name}: it holds together.", overloads, actor=fighter.id)):
            yield from take_out(battle, fighter)


def use_up(battle: RoadBattle, key: str, rule: str, text: str) -> Event:
    return Event(rule, text, changes=(change(battle, spent=(*battle.spent, key)),), tone="warning")


class Reload(Action):
    rule, icon, states = RULE, "ammo", ("active", "pinned")
    hint = "Simple action. Pass an ammo check to use the weapon again."

    def __init__(self, battle: RoadBattle, fighter: Fighter, gun: Gun) -> None:
        super().__init__(battle, fighter)
        self.gun, self.action, self.label = gun, f"reload:{gun.key}", f"Reload {gun.weapon.name.lower()}"
        plentiful = "plentiful" in gun.weapon.traits
        self.check = None if plentiful else ammo_check(battle, fighter, gun, gun.weapon.modes[0])

    def why_not(self) -> str:
        supplied = points.IGNORES_SCARCE.holds(self.battle, self.fighter, self.gun)
        return "Scarce: it cannot be reloaded." if "scarce" in self.gun.weapon.traits and not supplied else ""

    def preview(self, order: Order) -> Preview:
        if self.check is None:
            return Preview(title=self.label, notes=("Plentiful: no roll is needed.",))
        return Preview(title=self.label, checks=(self.check,), odds=(Odds("pass", "Reloads", self.check.chance),))

    def act(self, order: Order) -> Steps[None]:
        battle, fighter, gun = self.battle, self.fighter, self.gun
        done = f"{fighter.name} reloads the {gun.weapon.name.lower()}."
        if self.check is None:
            yield Event(trait_rule("plentiful"), done, actor=fighter.id)
        elif not (yield from _roll_ammo(battle, fighter, gun, self.check, done, f"{fighter.name} fails to reload.")):
            return
        loaded = change(battle, empty=tuple(key for key in battle.empty if key != gun.key))
        yield Event(RULE, "", actor=fighter.id, changes=(loaded,), flash="Reloaded", tone="good")


def reloads(battle: RoadBattle, fighter: Fighter) -> list[Reload]:
    each = (gun._replace(key=key) for gun in guns(battle, fighter) for key in (gun.key, gun.twin))
    return [Reload(battle, fighter, gun) for gun in each if gun.key in battle.empty]
