"""Smoke: laying it on the ground, and shooting through it."""

from msgspec.structs import replace

from game.core.events import Modifier
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.gear.spot_shots import SpotShot
from game.rules.classic.shooting.clouds import clouds_between
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.shots import Attack, Shot
from game.rules.classic.shooting.targeting import attacks, weapon_barred
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import gunfire_warning

RULE = "classic.kit.smoke-grenades"


class LaySmoke(SpotShot):
    rule, icon, deliberate = RULE, "smoke", True
    hint = "Click a spot in the fire arc."

    def __init__(self, battle: ClassicBattle, shooter: Fighter, attack: Attack) -> None:
        super().__init__(battle, shooter, attack)
        self.action, self.radius = f"smoke:{attack.slot}", attack.mode.blast
        self.label = "Throw smoke" if attack.weapon.kind == "grenade" else "Launch smoke"

    def why_barred(self) -> str:
        return super().why_barred() or weapon_barred(self._battle, self._shooter, self._attack.slot)

    def describe(self, order: Order) -> Preview:
        return replace(super().describe(order), warning=gunfire_warning(self._battle, self._attack.hit))

    def perform(self, order: Order) -> Steps[None]:
        yield from shoot(self._battle, self.shot(order))


@points.SHOOTING_OPTIONS.attach()
def with_smoke(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if not fighter or not fighter.on_table or not any(weapon.id == "smoke-grenades" for weapon in fighter.weapons):
        return options
    return [*options, *(LaySmoke(battle, fighter, attack) for attack in attacks(fighter, at_spots=True))]


@points.TO_HIT.attach()
def through_smoke(battle: ClassicBattle, shot: Shot) -> tuple[Modifier, ...]:
    """Only someone with a visor has such a shot at all."""
    if battle.clouds and clouds_between(battle.clouds, shot.shooter.pos, shot.at):
        return (Modifier(-1, "through smoke", RULE),)
    return ()
