"""A fighter's weapon against a tank."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import prod

from game.core.orders import Odds, Order, Preview, Ray
from game.core.space import ahead, bearing, inches
from game.core.steps import Steps
from game.rules.classic.odds import shot_checks
from game.rules.classic.shooting import shoot
from game.rules.classic.shooting_phase import Fire, View
from game.rules.classic.sight import body, gap, in_arc
from game.rules.classic.state import Fighter
from game.rules.classic.tanks.damage import strike_tank
from game.rules.classic.tanks.penetration import Strike, armour_check, strike_odds
from game.rules.classic.tanks.sight import tank_cover
from game.rules.classic.tanks.state import Tank, TankBattle
from game.rules.classic.targeting import Attack, Shot, reach_refusal, weapon_barred
from game.table.terrain import BASE_RADIUS

_AP = {"meltagun": 1, "lascannon": 2, "plasma-pistol": 2, "plasma-gun": 2, "heavy-plasma-gun": 2}


def strike_of(shot: Shot, tank: Tank) -> Strike:
    weapon, mode = shot.attack.weapon, shot.attack.mode
    melts = weapon.id == "meltagun" and shot.distance <= mode.range[0]
    face = tank.hull.face_toward(tank.pose, shot.shooter.pos[:2])
    return Strike(mode.strength or 0, face, _AP.get(weapon.id, 0), extra_die=melts)


class FireAtAnything(Fire):
    """A tank may always be shot at, and never has to be."""

    def __init__(self, battle: TankBattle, view: View, attack: Attack) -> None:
        super().__init__(view, attack)
        self._tanks = battle

    @cached_property
    def _vulnerable(self) -> list[str]:
        """The tanks that this weapon could harm from here."""
        battle, strength = self._tanks, self.attack.mode.strength or 0
        tanks = (t for t in battle.intact_tanks() if strength + 6 >= min(t.design.armour))
        return [t.id for t in tanks if battle.may_attack(self._shooter.side, t) and not self._tank_refusal(t)]

    def why_barred(self) -> str:
        if reason := self._view.shooter_barred() or weapon_barred(self._battle, self._shooter, self.attack.slot):
            return reason
        reason = super().why_barred()
        return "" if reason and self._vulnerable else reason

    def candidates(self) -> Sequence[str]:
        return [*super().candidates(), *self._vulnerable]

    def tank_shot(self, tank: Tank) -> Shot:
        shooter = self._shooter
        cover, nearest = tank_cover(self._tanks, body(shooter), tank)
        at = ahead(nearest, bearing(shooter.pos, nearest), BASE_RADIUS)  # where a base that touched the hull would be
        stand_in = Fighter(id=tank.id, name=tank.name, side="", role="", profile=shooter.profile, size="large", pos=at)
        moved = max(tank.moved, tank.moved_last_turn)
        return Shot(shooter, self.attack, stand_in, nearest, gap(shooter.pos, at), cover, target_moved=moved)

    def _tank_refusal(self, tank: Tank) -> str:
        battle, shooter = self._tanks, self._shooter
        if not battle.may_attack(shooter.side, tank) or shooter.aboard == tank.id:
            return "Choose an enemy." if shooter.aboard != tank.id else "Nobody shoots the tank underfoot."
        if not any(
            in_arc(shooter.pos, shooter.facing, (x, y, 0.0)) for x, y in (tank.nearest(shooter.pos)[:2], *tank.outline)
        ):
            return f"{tank.name} is outside {shooter.name}'s 90° fire arc."
        shot = self.tank_shot(tank)
        if shot.cover == "unseen":
            return f"{tank.name} cannot be seen from here."
        strike = strike_of(shot, tank)
        if not strike_odds(tank, strike)[0].chance:
            return f"Strength {strike.strength} cannot harm {strike.face} armour {tank.design.armour_on(strike.face)}."
        return reach_refusal(battle, shot)

    def refusal(self, order: Order) -> str:
        tank = self._tanks.tanks.get(order.target)
        return self._tank_refusal(tank) if tank else super().refusal(order)

    def preview(self, order: Order) -> Preview:
        tank = self._tanks.tanks.get(order.target)
        if tank is None:
            return super().preview(order)
        title = f"{self.label} at {tank.name}"
        if refusal := self._tank_refusal(tank):
            return Preview(title=title, refusal=refusal)
        shot = self.tank_shot(tank)
        strike, checks = strike_of(shot, tank), () if shot.attack.mode.flame else shot_checks(self._tanks, shot) or ()
        hits = prod((check.chance for check in checks), start=Fraction(1))
        return Preview(
            title=title,
            facts=(f"{inches(shot.distance)} away, on its {strike.face}",),
            checks=(*checks, armour_check(tank, strike)),
            odds=(Odds("hit", "Hit", hits), *strike_odds(tank, strike, hits)),
            notes=("The odds are for one hit; sustained fire may score more, or jam.",) * bool(self.attack.bursts),
            rays=(Ray(shot.shooter.pos, shot.at),),
        )

    def perform(self, order: Order) -> Steps[None]:
        tank = self._tanks.tanks.get(order.target)
        if tank is None:
            yield from super().perform(order)
        else:
            shot = self.tank_shot(tank)
            yield from shoot(self._tanks, shot, lambda: strike_tank(self._tanks, tank, strike_of(shot, tank)))
