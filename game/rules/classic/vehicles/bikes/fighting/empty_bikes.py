"""Shooting at a bike that nobody is on. It may always be shot at, and never has to be."""

from collections.abc import Sequence

from game.core.orders import Odds, Order, Preview, Ray
from game.core.space import inches
from game.core.steps import Steps
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import odds_for_friends, on_target, shot_checks
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shot_preview import with_template
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.shooting.targeting import line_up, reach_refusal, weapon_barred, why_not_in_view
from game.rules.classic.shooting.template_odds import hits_the_vehicle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.damage import bike_wound_check, hit_bike, wounding_chance
from game.rules.classic.vehicles.bikes.fighting.mounts import mount_of
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.wounds.wound_odds import any_of_the_hits

_WORTH = 0.1  # of putting a fighter down


def empty_enemy_bikes(battle: ClassicBattle, side: str) -> dict[str, Bike]:
    standing = (b for b in battle.bikes.values() if b.on_table and b.side != side and b.condition != "out")
    return {bike.id: bike for bike in standing if not crew(battle, bike)}


class FireAtBikesToo(Fire):
    def __init__(self, usual: Fire, bikes: dict[str, Bike]) -> None:
        super().__init__(usual._view, usual.attack)
        self._usual, self._bikes = usual, bikes

    def why_barred(self) -> str:
        if reason := self._view.shooter_barred() or weapon_barred(self._battle, self._shooter, self.attack.slot):
            return reason
        return super().why_barred() if all(self.refusal(self.order(bike)) for bike in self._bikes) else ""

    def candidates(self) -> Sequence[str]:
        return [*super().candidates(), *self._bikes]

    def shot(self, order: Order) -> Shot:
        if (bike := self._bikes.get(order.target)) is None:
            return super().shot(order)
        profile = self._shooter.profile
        stand_in = Fighter(
            id=bike.id, name=bike.name, side="", role="", profile=profile, pos=bike.pos, moved=bike.speed
        )
        return line_up(self._battle, self._shooter, self.attack, stand_in)

    def worth(self, order: Order) -> float:
        if (bike := self._bikes.get(order.target)) is None:
            return super().worth(order)
        shown = self.preview(order)
        return float(shown.chance("bike_wounded")) * _WORTH if bike.running and not shown.warning else 0.0

    def refusal(self, order: Order) -> str:
        if (bike := self._bikes.get(order.target)) is None:
            return super().refusal(order)
        shot, shooter = self.shot(order), self._shooter
        in_arc = mount_of(self.attack.weapon) or sight.in_arc(shooter.pos, shooter.facing, bike.pos)
        if shot.cover == "unseen" or not in_arc:
            return why_not_in_view(self._battle, shooter, shot.target)
        if bike_wound_check(bike, hit := Hit.of(self.attack.mode)) is None:
            return f"Strength {hit.strength} cannot harm Toughness {bike.toughness}."
        return reach_refusal(self._battle, shot)

    def preview(self, order: Order) -> Preview:
        if (bike := self._bikes.get(order.target)) is None:
            return super().preview(order)
        title = f"{self.label} at {bike.name}"
        if refusal := self.refusal(order):
            return Preview(title=title, refusal=refusal)
        shot, hit = self.shot(order), Hit.of(self.attack.mode)
        checks = () if shot.attack.mode.flame else shot_checks(self._battle, shot) or ()
        hits = hits_the_vehicle(self._battle, shot, on_target(self._battle, shot))
        wounded = hits * any_of_the_hits(wounding_chance(bike, hit), self.attack.bursts)
        shown = Preview(
            title=title,
            facts=(f"{inches(shot.distance, exact=True)} away, with nobody on it",),
            checks=(*checks, *filter(None, [bike_wound_check(bike, hit)])),
            odds=(
                Odds("hit", "Hit", hits),
                Odds("bike_wounded", "Bike wounded", wounded),
                *odds_for_friends(self._battle, shot),
            ),
            rays=(Ray(self._shooter.pos, shot.at),),
        )
        return with_template(self._battle, shot, shown)

    def perform(self, order: Order) -> Steps[None]:
        if (bike := self._bikes.get(order.target)) is None:
            yield from self._usual.perform(order)
        else:
            yield from shoot(self._battle, self.shot(order), lambda: self._strike(bike))

    def _strike(self, bike: Bike) -> Steps[None]:
        yield from hit_bike(self._battle, bike, Hit.of(self.attack.mode), self._shooter)
