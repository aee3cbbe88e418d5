"""A tank as a target, standing or on the move."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.events import Change, change
from game.core.orders import Odds, Preview
from game.core.prospects import OUT_OF_ARC, Reason
from game.core.space import Pos, ahead, bearing, flat_distance
from game.core.steps import Steps
from game.rules.classic.overwatch.passing_vehicles import Passing
from game.rules.classic.shooting.caught_vehicles import VEHICLES, VehicleTarget
from game.rules.classic.shooting.clouds import blinding_cloud
from game.rules.classic.shooting.shots import Attack, Hit, Impact, Sighting, Volley
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.shooting.targeting import longest_range
from game.rules.classic.shooting.targets import hit_odds
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.blows import PIERCING
from game.rules.classic.vehicles.tanks.damage import strike_tank
from game.rules.classic.vehicles.tanks.guns.sight import OUTSIDE
from game.rules.classic.vehicles.tanks.penetration import Strike, armour_check, strike_odds
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.wounds.wound_odds import hits_scored
from game.rules.common.cover import Cover
from game.table.bases import gap
from game.table.motion import Course, Pose
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS

_SEEN_WIDTH = 1.4
_BEST_ROLL = 6


class TankTarget(VehicleTarget):
    unit: Tank
    size = "large"
    screened_by_models = False

    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        super().__init__(battle, tank, battle.crew_side(tank))
        self.tall, self.moved = tank.tall, max(tank.moved, tank.moved_last_turn)

    def is_friend_of(self, side: str) -> bool:
        return not self.battle.may_attack(side, self.unit)

    def has_moved(self) -> bool:
        return bool(self.unit.moved)

    def extremes(self, source: Pos) -> Sequence[Pos]:
        return (self.unit.pos, self.unit.nearest(source), *((x, y, 0.0) for x, y in self.bulk.outline))

    def seen_by(self, shooter: Fighter) -> Sighting:
        at, _, cover = self.seen_from(body(shooter))
        distance = gap(
            shooter.pos, ahead(at, bearing(shooter.pos, at), BASE_RADIUS)
        )  # as to a base whose edge is there
        dark = self.battle.vision and distance > self.battle.vision
        return Sighting(
            at, distance, "unseen" if dark or blinding_cloud(self.battle, shooter, shooter.pos, at) else cover
        )

    def seen_from(self, muzzle: Body) -> Sighting:
        at, cover = self._cover(muzzle)
        return Sighting(at, round(flat_distance(muzzle.pos, at), 3), cover)

    def silhouette(self, eye: Body, at: Pos) -> Body:
        """A corner has no width."""
        return Body(self.name, at, _SEEN_WIDTH * (at == self.unit.nearest(eye.pos, OUTSIDE)), self.tall)

    def _cover(self, eye: Body) -> tuple[Pos, Cover]:
        """Its nearest part, and the cover of that. If only a corner shows, it is in full cover."""
        battle, tank = self.battle, self.unit
        nearest = tank.nearest(eye.pos, OUTSIDE)
        if (cover := terrain_cover(battle, eye, Body(tank.name, nearest, _SEEN_WIDTH, tank.tall))) != "unseen":
            return nearest, cover
        corners = sorted(tank.outline, key=lambda corner: flat_distance(corner, eye.pos))[:4]
        for corner in (tank.nearest(corner, OUTSIDE) for corner in corners):
            if terrain_cover(battle, eye, Body(tank.name, corner, 0.0, tank.tall)) != "unseen":
                return corner, "full"
        return nearest, "unseen"

    def _face(self, source: Pos) -> str:
        return self.unit.hull.face_toward(self.unit.pose, source[:2])

    def _strike(self, impact: Impact) -> Strike:
        hit, face = impact.hit, self._face(impact.source)
        if impact.attack:
            weapon = impact.attack.weapon.id
            melts = weapon == "meltagun" and impact.at_short_range
            return Strike(hit.strength, face, PIERCING.get(weapon, 0), extra_die=melts)
        return Strike(hit.strength, face, hit.ap, "ordnance" in hit.traits, reroll="reroll-wound" in hit.traits)

    def proof_against(self, hit: Hit, source: Pos) -> str:
        face = self._face(source)
        armour = self.unit.design.armour_on(face)
        if hit.strength + _BEST_ROLL >= armour:
            return ""
        return Reason(f"Strength {hit.strength} cannot harm {face} armour {armour}.", "too well armoured", OUT_OF_ARC)

    def take(self, impact: Impact, times: int = 1) -> Steps[list[Fighter]]:
        for _ in range(times):
            yield from strike_tank(self.battle, self.unit, self._strike(impact))
        return []

    def odds(self, impact: Impact, volley: Volley) -> tuple[Odds, ...]:
        strike, scored = self._strike(impact), hits_scored(volley.bursts, volley.shots)
        by_hits = (strike_odds(self.unit, strike, volley.each, times) for times in scored)
        results = (
            replace(
                alike[0], chance=volley.lands * sum(a * b.chance for a, b in zip(scored.values(), alike, strict=True))
            )
            for alike in zip(*by_hits, strict=True)
        )
        return (hit_odds(volley), *results)

    def worth(self, odds: Sequence[Odds]) -> float:
        """The chance that it loses a hull point."""
        return float(odds[1].chance)

    def aspect(self, shooter: Fighter, at: Pos, cover: Cover) -> str:
        return f"on its {self._face(shooter.pos)}"

    def explained(self, impact: Impact, shown: Preview) -> Preview:
        return replace(shown, checks=(*shown.checks, armour_check(self.unit, self._strike(impact))))


@VEHICLES.attach(RULES)
def tanks_as_targets(battle: ClassicBattle) -> list[VehicleTarget]:
    return [TankTarget(battle, tank) for tank in battle.intact_tanks()]


class PassingTank(Passing):
    def __init__(self, battle: ClassicBattle, tank: Tank, course: Course) -> None:
        super().__init__(battle, tank, battle.occupants(tank), course)
        self._tank = tank

    def posed(self, pose: Pose) -> Iterable[Change]:
        """Its hull leaves the terrain, or it would hide behind the place where it started."""
        battle, tank = self.battle, self._tank
        moved = change(tank, moved=tank.moved + self.to_go)
        return (*battle.posed(tank, pose), moved, battle.cleared(tank.piece))

    def attacks_of(self, watcher: Fighter) -> list[Attack]:
        """Those that could reach it and harm its thinnest armour. This is settled before any sight is traced."""
        tank = self._tank
        nearest = tank.distance_to(watcher.pos) - self.to_go - tank.design.size[0] / 2
        strong = (
            each for each in super().attacks_of(watcher) if each.hit.strength + _BEST_ROLL >= min(tank.design.armour)
        )
        return [attack for attack in strong if longest_range(watcher, attack) >= nearest]
