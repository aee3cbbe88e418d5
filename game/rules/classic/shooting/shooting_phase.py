"""The shooting phase: what each fighter may fire."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from game.core.cutaway import Cutaway
from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.prospects import in_brief, no_target
from game.core.questions import Aim, Option, ask
from game.core.space import bearing
from game.core.steps import Steps
from game.rules.classic.overwatch.openings import worth_of
from game.rules.classic.phase_question import PhaseQuestion
from game.rules.classic.points import SHOOTING_OPTIONS
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.cutaways import of_a_shot
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.shot_preview import preview_shot
from game.rules.classic.shooting.shots import Attack, Shot, Target
from game.rules.classic.shooting.targeting import (
    attacks,
    fire_arc,
    longest_range,
    reach_refusal,
    shooter_barred,
    unable,
    weapon_barred,
)
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.shooting.view import View
from game.rules.classic.state import ClassicBattle, Fighter


class Gunfire(Aim):
    """A fighter's weapon or a vehicle's gun."""

    def cannot_fire(self) -> str:
        """Why not, whoever the target."""
        raise NotImplementedError


class Fire(Gunfire):
    rule = "classic.to-hit"

    def __init__(self, view: View, attack: Attack) -> None:
        self.unit, self.action, self.weapon = view.shooter.id, f"fire:{attack.key}", attack.weapon.id
        self.label, self.icon = attack.name, "shoot"
        self.attack = attack
        self._view, self._battle, self._shooter = view, view.battle, view.shooter
        self._arc = fire_arc(view.battle, view.shooter, attack.weapon)

    @cached_property
    def _vehicles(self) -> list[str]:
        """Those that this weapon could harm from here. Sight is traced last."""
        view, source = self._view, self._shooter.pos
        others = (each for each in view.targets.values() if not each.fighter)
        harmed = (each for each in others if not each.proof_against(self.attack.hit, source))
        return [
            each.id for each in harmed if view.has_in_view(each, self._arc) and not self.refusal(self.order(each.id))
        ]

    def cannot_fire(self) -> str:
        return self._view.shooter_barred() or weapon_barred(self._battle, self._shooter, self.attack.slot)

    @cached_property
    def has_a_shot(self) -> bool:
        """Quicker than `barred`, which also works out why not."""
        if self.cannot_fire():
            return False
        enemies = self._view.in_range(self._arc, longest_range(self._shooter, self.attack))
        return any(not self.refusal(self.order(enemy.id)) for enemy in enemies) or bool(self._vehicles)

    def why_barred(self) -> str:
        return "" if self.has_a_shot else self.why_no_shot()

    def why_no_shot(self, *, in_full: bool = True) -> str:
        """With no target, it tells of the nearest enemy, and of the nearest in view if that is another."""
        if reason := self.cannot_fire():
            return reason
        view = self._view
        likeliest = (*view.nearest, *islice(view.in_range(self._arc), 1))
        return no_target(
            {
                each.name: self.refusal(self.order(each.id))
                if in_full or view.has_in_view(each, self._arc)
                else view.why_not_in_view(each, self._arc, in_full=False)
                for each in likeliest
            }
        )

    def candidates(self) -> Sequence[str]:
        return [*(enemy.id for enemy in self._view.enemies(self._arc)), *self._vehicles]

    def shot(self, order: Order) -> Shot:
        return self._view.shot(self.attack, self._view.targets[order.target])

    def cutaway(self, order: Order) -> Cutaway | None:
        return of_a_shot(self.shot(order)) if order.target in self._view.targets else None

    def worth(self, order: Order) -> float:
        return worth_of(self._battle, self.shot(order))

    def refusal(self, order: Order) -> str:
        view = self._view
        if (target := view.targets.get(order.target)) is None:
            return "Choose an enemy."
        if not view.has_in_view(target, self._arc):
            return view.why_not_in_view(target, self._arc)
        shot = self.shot(order)
        too_weak = "" if target.fighter else target.proof_against(self.attack.hit, self._shooter.pos)
        return too_weak or reach_refusal(self._battle, shot) or view.priority_refusal(shot, self._arc)

    def describe(self, order: Order) -> Preview:
        return preview_shot(self._battle, self.shot(order))

    def preview(self, order: Order) -> Preview:
        target, refusal = self._view.targets.get(order.target), self.refusal(order)
        if not refusal:
            return self.describe(order)
        if target is None:
            return Preview(title=self.label, refusal=refusal)
        rays = (sight.ray(self._battle, self._shooter, target.fighter),) if target.fighter else ()
        return Preview(title=f"{self.label} at {target.name}", refusal=refusal, rays=rays)

    def perform(self, order: Order) -> Steps[None]:
        shot, shooter = self.shot(order), self._shooter
        if self._arc.mounted:
            yield Event("bike.shooting", "", changes=(change(shooter, facing=bearing(shooter.pos, shot.at)),))
        yield from shoot(self._battle, shot)


class _EndShooting(Option):
    action, label, rule, icon, ends_phase = "end-phase", "End shooting", "classic.turn", "done", True

    def __init__(self, battle: ClassicBattle) -> None:
        self._battle = battle

    @cached_property
    def _shooters(self) -> tuple[str, ...]:
        """Asked afresh: to hold its own question would make a cycle, and leave every question to the collector."""
        return ShootingQuestion(self._battle).actors

    def preview(self, order: Order) -> Preview:
        names = ", ".join(self._battle.unit(unit).name for unit in self._shooters)
        return Preview(title=self.label, warning=f"{names} can still shoot." if names else "")


class ShootingQuestion(PhaseQuestion):
    def __init__(self, battle: ClassicBattle) -> None:
        prompt = "Choose a fighter, a weapon and a target."
        super().__init__(battle, "shooting", prompt, _EndShooting(battle), SHOOTING_OPTIONS)

    def can_act(self, unit: str) -> bool:
        fighter = self.battle.fighters.get(unit)
        if fighter and shooter_barred(fighter):
            return False
        options = (option for option in self.options_for(unit) if not option.free)
        return any(option.has_a_shot if isinstance(option, Fire) else not option.barred for option in options)

    def reasons(self) -> Iterator[str]:
        """Why each unit has no shot. A vehicle answers for those inside it, and all who ran share a line."""
        ran = []
        for unit in self.units():
            fighter = self.battle.fighters.get(unit)
            if fighter and not fighter.on_table:
                continue
            if not fighter or not (reason := shooter_barred(fighter)):
                yield f"{self.battle.unit(unit).name}: {self._why_no_weapon_fires(unit)}."
            elif fighter.move == "run" and not unable(fighter):
                ran.append(fighter.name)
            else:
                yield str(reason)
        if ran:
            yield f"{', '.join(ran)} ran this turn."

    def _why_no_weapon_fires(self, unit: str) -> str:
        """A weapon with several settings answers for the one that reaches furthest."""
        options = [option for option in self.options_for(unit) if option.weapon]
        options.sort(key=lambda option: option.attack.mode.range[1] if isinstance(option, Fire) else 0)
        weapons = {
            (each.attack.weapon.name if isinstance(each, Fire) else each.label).lower(): each for each in options
        }
        by_reason: dict[str, list[str]] = {}
        for name, option in reversed(weapons.items()):
            if isinstance(option, Fire) and not option.has_a_shot:
                why = in_brief(option.why_no_shot(in_full=False))
            else:
                why = in_brief(option.barred) or "holds fire, with only an empty vehicle to shoot at"
            by_reason.setdefault(why, []).append(name)
        told = (why + f" ({', '.join(names)})" * (len(by_reason) > 1) for why, names in by_reason.items())
        return "; ".join(told) or "nothing to shoot with"

    @cached_property
    def _targets(self) -> dict[str, Target]:
        return targets_for(self.battle, self.side)

    def usual_options(self, fighter: Fighter) -> list[Option]:
        view = View(self.battle, fighter, self._targets if fighter.side == self.side else None)
        return [Fire(view, attack) for attack in attacks(view.shooter)]

    def preview(self, order: Order) -> Preview:
        """Even with no shot to take, the player wants to see why this target cannot be hit."""
        option = self.option(order.action, order.unit)
        if isinstance(option, Gunfire) and order.target and not option.cannot_fire():
            return option.preview(order)
        return super().preview(order)


def shooting_step(battle: ClassicBattle) -> Steps[None]:
    question, reasons = ShootingQuestion(battle), tuple[str, ...]()
    if not any(question.can_act(unit) for unit in question.units()):
        fired = any(fighter.has_shot for fighter in battle.gang(battle.active))
        text = "No more shots." if fired else "Nobody has a shot."
        reasons = () if fired else tuple(question.reasons())
    elif (yield from ask(question)).action == _EndShooting.action:
        text = "The shooting ends."
    else:
        return
    unused = (change(fighter, more_shots=()) for fighter in battle.gang(battle.active) if fighter.more_shots)
    yield Event("classic.turn", text, changes=(*unused, change(battle, phase="hand-to-hand")), reasons=reasons)
