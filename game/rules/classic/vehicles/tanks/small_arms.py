"""A fighter's weapon against a tank."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from game.core.orders import Odds, Order, Preview, Ray
from game.core.space import ahead, bearing, inches
from game.core.steps import Steps
from game.rules.classic.shooting.caught_vehicles import VEHICLES, CaughtVehicle
from game.rules.classic.shooting.clouds import blinding_cloud
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import odds_for_friends, on_target, shot_checks
from game.rules.classic.shooting.shooting_phase import Fire, View
from game.rules.classic.shooting.shot_preview import with_template
from game.rules.classic.shooting.shots import Attack, Shot
from game.rules.classic.shooting.sight import body, in_arc
from game.rules.classic.shooting.targeting import reach_refusal, weapon_barred
from game.rules.classic.shooting.template_odds import hits_the_vehicle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.blows import PIERCING
from game.rules.classic.vehicles.tanks.damage import strike_tank
from game.rules.classic.vehicles.tanks.guns.sight import tank_cover
from game.rules.classic.vehicles.tanks.penetration import Strike, armour_check, strike_odds
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.wounds.wound_odds import hits_scored
from game.table.bases import gap
from game.table.terrain import BASE_RADIUS


def strike_of(shot: Shot, tank: Tank) -> Strike:
    weapon, mode = shot.attack.weapon, shot.attack.mode
    melts = weapon.id == "meltagun" and shot.distance <= mode.range[0]
    face = tank.hull.face_toward(tank.pose, shot.shooter.pos[:2])
    return Strike(mode.strength or 0, face, PIERCING.get(weapon.id, 0), extra_die=melts)


def could_harm(attack: Attack, tank: Tank) -> bool:
    """On its thinnest armour. This is settled before any line of sight is traced."""
    return (attack.mode.strength or 0) + 6 >= min(tank.design.armour)


def in_arc_of(shooter: Fighter, tank: Tank) -> bool:
    points = (tank.nearest(shooter.pos)[:2], *tank.outline)
    return any(in_arc(shooter.pos, shooter.facing, (x, y, 0.0)) for x, y in points)


def shoot_tank(battle: ClassicBattle, shot: Shot, tank: Tank) -> Steps[None]:
    yield from shoot(battle, shot, lambda: strike_tank(battle, tank, strike_of(shot, tank)))


class _CaughtTank(CaughtVehicle):
    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        super().__init__(tank, tank.outline, tank.tall)
        self._battle, self._tank = battle, tank

    def is_friend_of(self, side: str) -> bool:
        return not self._battle.may_attack(side, self._tank)

    def can_be_harmed(self, shot: Shot) -> bool:
        return bool(strike_odds(self._tank, strike_of(shot, self._tank))[0].chance)

    def take(self, shot: Shot) -> Steps[None]:
        yield from strike_tank(self._battle, self._tank, strike_of(shot, self._tank))


@VEHICLES.attach(RULES)
def tanks_in_the_open(battle: ClassicBattle) -> list[CaughtVehicle]:
    return [_CaughtTank(battle, tank) for tank in battle.intact_tanks()]


def _hull_odds(tank: Tank, shot: Shot, hits: Fraction) -> tuple[Odds, ...]:
    """Of each result at least once, over all the hits that sustained fire may score."""
    strike, scored = strike_of(shot, tank), hits_scored(shot.attack.bursts)
    volleys = (strike_odds(tank, strike, times=times) for times in scored)
    return tuple(
        replace(alike[0], chance=hits * sum(a * b.chance for a, b in zip(scored.values(), alike, strict=True)))
        for alike in zip(*volleys, strict=True)
    )


class FireAtAnything(Fire):
    """A tank may always be shot at, and never has to be."""

    def __init__(self, battle: ClassicBattle, view: View, attack: Attack) -> None:
        super().__init__(view, attack)
        self._tanks = battle

    @cached_property
    def _vulnerable(self) -> list[str]:
        """The tanks that this weapon could harm from here."""
        return [tank.id for tank in self._tanks.intact_tanks() if not self._tank_refusal(tank)]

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
        return Shot(shooter, self.attack, stand_in, nearest, gap(shooter.pos, at), cover, self._view.reaction, moved)

    def _tank_refusal(self, tank: Tank) -> str:
        battle, shooter = self._tanks, self._shooter
        if shooter.aboard == tank.id:
            return "Nobody shoots the tank underfoot."
        if not battle.may_attack(shooter.side, tank) or (self._view.reaction and not battle.crew_side(tank)):
            return "Choose an enemy."
        if battle.phase == "overwatch" and tank.moved:
            return f"{tank.name} moved: that shot has passed."
        strength, face = self.attack.mode.strength or 0, tank.hull.face_toward(tank.pose, shooter.pos[:2])
        too_weak = f"Strength {strength} cannot harm {face} armour {tank.design.armour_on(face)}."
        if not could_harm(self.attack, tank):
            return too_weak
        if not in_arc_of(shooter, tank):
            return f"{tank.name} is outside {shooter.name}'s 90° fire arc."
        shot = self.tank_shot(tank)
        if battle.vision and shot.distance > battle.vision:
            return f"Too dark: nobody sees further than {inches(battle.vision)}."
        if shot.cover == "unseen" or blinding_cloud(battle, shooter, shooter.pos, shot.at):
            return f"{tank.name} cannot be seen from here."
        if not strike_odds(tank, strike_of(shot, tank))[0].chance:
            return too_weak
        return reach_refusal(battle, shot)

    def shot(self, order: Order) -> Shot:
        tank = self._tanks.tanks.get(order.target)
        return self.tank_shot(tank) if tank else super().shot(order)

    def worth(self, order: Order) -> float:
        if order.target not in self._tanks.tanks:
            return super().worth(order)
        shown = self.preview(order)
        return float(shown.chance("hull")) - bool(shown.warning)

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
        strike = strike_of(shot, tank)
        checks = () if shot.attack.mode.flame else shot_checks(self._tanks, shot) or ()
        hits = hits_the_vehicle(self._tanks, shot, on_target(self._tanks, shot))
        shown = Preview(
            title=title,
            facts=(f"{inches(shot.distance, exact=True)} away, on its {strike.face}",),
            checks=(*checks, armour_check(tank, strike)),
            odds=(Odds("hit", "Hit", hits), *_hull_odds(tank, shot, hits), *odds_for_friends(self._tanks, shot)),
            rays=(Ray(shot.shooter.pos, shot.at),),
        )
        return with_template(self._tanks, shot, shown)

    def perform(self, order: Order) -> Steps[None]:
        tank = self._tanks.tanks.get(order.target)
        if tank is None:
            yield from super().perform(order)
        else:
            yield from shoot_tank(self._tanks, self.tank_shot(tank), tank)
