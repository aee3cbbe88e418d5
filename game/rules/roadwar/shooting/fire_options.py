"""Shoot, Blind Fire and Aim, as a player is offered them."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from game.core.cutaway import Cutaway
from game.core.events import Event
from game.core.orders import Mark, Odds, Order, Preview, Ray
from game.core.prospects import no_target
from game.core.questions import Aim, Option, Place
from game.core.space import Outline, Pos, ahead, inches, rounded
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun, Shot, Target
from game.rules.roadwar.characteristics import pass_chance
from game.rules.roadwar.roster.armoury import Mode
from game.rules.roadwar.shooting import ammo, areas
from game.rules.roadwar.shooting.aiming import RULE, View, hit_checks, long_range, priority_check
from game.rules.roadwar.shooting.cutaways import of_a_shot
from game.rules.roadwar.shooting.firing import area_of, at_risk, take_shot
from game.rules.roadwar.shooting.shot_odds import Volleys, bystander_odds, landed_hit, shot_odds
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action, turns_freely
from game.rules.roadwar.wounds.hits import gas_check
from game.rules.roadwar.wounds.odds import may_fall
from game.rules.roadwar.wounds.wounding import save_check, wound_check
from game.table.templates import arc_outline
from game.table.terrain import BASE_RADIUS

_NOTES = {
    "blaze": "Blaze: a fighter who is hit catches fire on 4+, and burns when next activated.",
    "unstable": "Unstable: 1 shot in 12 takes the firer Out of Action.",
    "limited": "Limited: a failed ammo check uses up this ammunition.",
    "impale": "Impale: a wound may carry on into anyone behind.",
}


class _Shoot(Action):
    rule, icon, counts_as, states = RULE, "shoot", "shoot", ("active", "pinned")

    def __init__(self, view: View, gun: Gun, mode: Mode, action: str) -> None:
        super().__init__(view.battle, view.shooter)
        self.view, self.gun, self.mode, self.action, self.weapon = view, gun, mode, action, gun.weapon.id
        self.blind = self.fighter.status == "pinned"
        unwieldy = "unwieldy" in mode.traits and not gun.mount
        self.cost = "double" if self.blind or unwieldy else "basic"
        self.label = f"{gun.mount or gun.weapon.name}{f', {mode.name}' if mode.name else ''}"
        self.hint = "Unwieldy: both actions." if unwieldy else "Basic action."
        if self.blind:
            self.label, self.hint = f"Blind fire: {self.label}", "Blind Fire: both actions, at -2."

    def field_of_fire(self) -> Outline:
        gun, reach = self.gun, long_range(self.fighter, self.mode) + BASE_RADIUS
        return arc_outline(
            gun.origin or self.fighter.pos, gun.facing or 0.0, 360 if gun.facing is None else gun.arc, reach
        )

    def loaded(self) -> list[Gun]:
        """It and its twin, if they have ammunition."""
        both = (self.gun._replace(key=key) for key in (self.gun.key, self.gun.twin) if key)
        return [gun for gun in both if not ammo.ammo_barred(self.battle, gun, self.mode)]

    def why_not(self) -> str:
        return gun_barred(self.battle, self.fighter, self.gun) or (
            "" if self.loaded() else ammo.ammo_barred(self.battle, self.gun, self.mode)
        )

    def shots(self, order: Order) -> list[Shot]:
        raise NotImplementedError

    def cutaway(self, order: Order) -> Cutaway | None:
        aimed = order.path if isinstance(self, Place) else order.target in self.view.targets
        return of_a_shot(self.battle, shots[0]) if aimed and (shots := self.shots(order)) else None

    def _volleys(self, order: Order) -> Volleys:
        """The shots as ordered and, if a Cool test may fail, as they would then be."""
        battle, shots = self.battle, self.shots(order)
        if (nearer := self.view.nearer(shots[0])) is None or nearer.target is None:
            return [(shots, Fraction(1))]
        passes = pass_chance(battle, self.fighter, "cl", priority_check(battle, self.fighter))
        return [(shots, passes), (self.view.turned_on(shots, nearer.target), 1 - passes)]

    def odds(self, order: Order) -> tuple[Odds, ...]:
        return shot_odds(self.battle, self._volleys(order))

    def act(self, order: Order) -> Steps[None]:
        yield from take_shot(self.battle, self.shots(order))

    def describe(self, order: Order) -> Preview:
        battle, volleys = self.battle, self._volleys(order)
        shot, nearer = volleys[0][0][0], volleys[1][0][0] if len(volleys) > 1 else None
        target, mode = shot.target, shot.mode
        checks = [priority_check(battle, self.fighter) if nearer else None, *hit_checks(battle, shot)]
        if target and "gas" in mode.traits:
            checks.append(gas_check(battle, target) if target.fighter else None)
        elif target:
            hit = landed_hit(battle, shot)
            checks += [wound_check(battle, target, hit), save_check(battle, target, hit)]
        area = area_of(shot) if mode.covers_area else None
        caught = [each for each, _ in areas.under(battle, area)] if area and "smoke" not in mode.traits else []
        friends = [each.name for each in caught if each.side == self.fighter.side]
        where = "in the open" if shot.cover == "open" else f"in {shot.cover} cover"
        return Preview(
            title=f"{self.label} at {target.name}" if target else self.label,
            facts=(f"{inches(shot.distance, exact=True)} away" + f", {where}" * bool(target),),
            checks=tuple(filter(None, checks)),
            odds=(*shot_odds(battle, volleys), *bystander_odds(battle, volleys)),
            notes=(*self._notes(shot, nearer), *_knock_ons(battle, volleys[0][0], caught)),
            warning=f"It would catch {', '.join(friends)} too." if friends else "",
            rays=(Ray(shot.origin, shot.at),),
            areas=(area.outline,) if area else (),
            marks=tuple(Mark(unit, "hit", "bad") for unit in dict.fromkeys(each.unit for each in caught)),
        )

    def _notes(self, shot: Shot, nearer: Shot | None) -> Iterator[str]:
        if nearer and nearer.target:
            yield f"{nearer.target.name} is nearer, and is shot at unless the Cool test is passed. The odds count that."
        if shot.mode.blast:
            yield "A miss scatters, and may still hit."
        elif not shot.mode.template and (others := at_risk(self.battle, shot)):
            yield f"A miss may stray into {', '.join(fighter.name for fighter in others)}."
        if shot.target and may_fall(self.battle, shot.target, landed_hit(self.battle, shot)):
            yield f"{shot.target.name} may fall if hit. The odds count that."
        if shot.mode.rapid:
            yield "The odds keep every hit on this target."
        yield from (note for trait, note in _NOTES.items() if trait in shot.mode.traits)
        yield from points.SHOT_NOTES.gather(self.battle, shot)


def _knock_ons(battle: RoadBattle, shots: Sequence[Shot], caught: Sequence[Target]) -> Iterator[str]:
    """What one hit may change for the next. The odds take the table as it stands, and so leave these out."""
    mode, target = shots[0].mode, shots[0].target
    if target is None or (fighter := target.fighter) is None:
        return
    others = [each for each in caught if each.id != target.id]
    if mode.covers_area and any(each.unit == fighter.aboard for each in others):
        yield f"It may also wreck the vehicle under {fighter.name}. The odds leave out any harm from that."
    if "knockback" in mode.traits and not fighter.aboard and any(each.fighter for each in others):
        yield f"It may first knock others into or out of {fighter.name}'s way. The odds take them as they stand."
    shields = (each for each in battle.present(fighter.side) if each.power == "dark-shield")
    struck = {target.id} if mode.rapid or len(shots) > 1 else set()
    save = save_check(battle, target, landed_hit(battle, shots[0]))
    shielded = save and any(each.why == "Dark Shield" for each in save.modifiers)
    if shielded and any(each.id in struck or any(each is other.fighter for other in others) for each in shields):
        yield "The Dark Shield may end between two hits. The odds count it for all of them."


def gun_barred(battle: RoadBattle, fighter: Fighter, gun: Gun) -> str:
    return points.GUN_BARRED.why(battle, fighter, gun)


class Fire(_Shoot, Aim):
    def __init__(self, view: View, gun: Gun, mode: Mode, action: str) -> None:
        super().__init__(view, gun, mode, action)
        self.area = self.field_of_fire() if gun.mount else ()
        self._lacks_a_target = False

    def why_not(self) -> str:
        if reason := super().why_not():
            return reason
        if self.first_legal(map(self.order, self.candidates())):
            return ""
        self._lacks_a_target = True
        nearest = sorted(self.view.targets.values(), key=lambda each: math.dist(each.pos, self.fighter.pos))[:1]
        return no_target({each.name: self.refusal(self.order(each.id)) for each in nearest})

    def cannot_fire(self) -> str:
        """Why not, whoever the target."""
        return "" if self.barred and self._lacks_a_target else self.barred

    def candidates(self) -> Sequence[str]:
        origin, reach = self.gun.origin or self.fighter.pos, long_range(self.fighter, self.mode)
        return [target.id for target in self.view.targets.values() if target.gap_from(origin) <= reach]

    def shots(self, order: Order) -> list[Shot]:
        return [
            self.view.shot(gun, self.mode, self.view.targets[order.target], blind=self.blind) for gun in self.loaded()
        ]

    def refusal(self, order: Order) -> str:
        if order.target not in self.view.targets:
            return "Choose an enemy."
        turns = turns_freely(self.fighter)
        return next(filter(None, (self.view.refusal(shot, turns=turns) for shot in self.shots(order))), "")

    def preview(self, order: Order) -> Preview:
        if not (refusal := self.refusal(order)):
            return self.describe(order)
        target = self.view.targets.get(order.target)
        return Preview(title=f"{self.label} at {target.name}" if target else self.label, refusal=refusal)


class FirePair(Fire):
    def __init__(self, view: View, first: Gun, second: Gun) -> None:
        super().__init__(view, first, first.weapon.modes[0], "fire:pair")
        self.second, self.label = second, f"{'Blind fire: both' if self.blind else 'Both'} Sidearms"
        self.hint += " Each is at -1 to hit."

    def why_not(self) -> str:
        return ammo.ammo_barred(self.battle, self.second, self.second.weapon.modes[0]) or super().why_not()

    def shots(self, order: Order) -> list[Shot]:
        target, guns = self.view.targets[order.target], (self.gun, self.second)
        return [self.view.shot(gun, gun.weapon.modes[0], target, blind=self.blind, paired=True) for gun in guns]


class FireAtSpot(_Shoot, Place):
    icon, deliberate = "grenade", True

    def __init__(self, view: View, gun: Gun, mode: Mode, action: str) -> None:
        super().__init__(view, gun, mode, action)
        self.label += "" if "smoke" in mode.traits else " at a spot"
        self.area = self.field_of_fire()

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(rounded(*wanted),))

    def shots(self, order: Order) -> list[Shot]:
        return [self.view.shot_at_point(gun, self.mode, order.path[0], blind=self.blind) for gun in self.loaded()]

    def refusal(self, order: Order) -> str:
        width, depth = self.battle.table.size
        if len(order.path) != 1 or not (0 <= order.path[0][0] <= width and 0 <= order.path[0][1] <= depth):
            return "Choose a spot on the table."
        return self.view.refusal(self.shots(order)[0], turns=turns_freely(self.fighter))

    def sample(self, rng: Random) -> Order | None:
        start, reach = (*self.fighter.pos[:2], 0.0), long_range(self.fighter, self.mode)
        orders = (self.plan(ahead(start, rng.uniform(0, 360), rng.uniform(reach / 2, reach))) for _ in range(6))
        return self.first_legal(orders)


class TakeAim(Action):
    action, label, rule, icon, cost = "aim", "Aim", RULE, "overwatch", "basic"
    hint = "Basic action. +1 to hit with a shot later in this activation."

    def why_not(self) -> str:
        return "No action would be left to shoot with." if self.fighter.actions < 2 else ""

    def act(self, order: Order) -> Steps[None]:
        yield Event(RULE, f"{self.fighter.name} takes aim.", actor=self.fighter.id, flash="Aims")


def fire_options(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    view, guns = View(battle, fighter), ammo.guns(battle, fighter)
    for gun in guns:
        for number, mode in enumerate(gun.weapon.modes):
            key = f"{gun.key}:{number}"
            if "smoke" not in mode.traits:
                yield Fire(view, gun, mode, f"fire:{key}")
            if mode.rapid > 1:
                yield Fire(view, gun, replace(mode, name="short burst", rapid=1), f"fire:{key}:short")
            if mode.covers_area:
                yield FireAtSpot(view, gun, mode, f"lob:{key}")
    sidearms = [gun for gun in guns if "sidearm" in gun.weapon.traits and not gun.mount]
    if len(sidearms) > 1:
        yield FirePair(view, *sidearms[:2])
    if guns:
        yield TakeAim(battle, fighter)
    yield from ammo.reloads(battle, fighter)
