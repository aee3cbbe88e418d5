"""The shooting phase: what each fighter may fire."""

from collections.abc import Sequence
from functools import cached_property

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Aim, Option, Question, ask
from game.core.steps import Steps
from game.rules.classic.overwatch.openings import worth_of
from game.rules.classic.phase_question import PhaseQuestion
from game.rules.classic.points import SHOOTING_OPTIONS
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.shot_preview import preview_shot
from game.rules.classic.shooting.shots import Attack, Reaction, Shot
from game.rules.classic.shooting.targeting import (
    attacks,
    in_view,
    line_up,
    priority_refusal,
    reach_refusal,
    shooter_barred,
    weapon_barred,
    why_not_in_view,
)
from game.rules.classic.state import ClassicBattle, Fighter


class View:
    """What one shooter sees, worked out once for all his weapons."""

    reaction: Reaction = ""

    def __init__(self, battle: ClassicBattle, shooter: Fighter) -> None:
        self.battle, self.shooter = battle, shooter

    @cached_property
    def enemies(self) -> list[Fighter]:
        return in_view(self.battle, self.shooter)

    def shooter_barred(self) -> str:
        return shooter_barred(self.shooter)

    def why_not(self, target: Fighter) -> str:
        return why_not_in_view(self.battle, self.shooter, target)


class Fire(Aim):
    rule = "classic.to-hit"

    def __init__(self, view: View, attack: Attack) -> None:
        self.unit, self.action, self.weapon = view.shooter.id, f"fire:{attack.key}", attack.weapon.id
        self.label, self.icon = attack.name, "shoot"
        self.attack = attack
        self._view, self._battle, self._shooter = view, view.battle, view.shooter

    def why_barred(self) -> str:
        if reason := self._view.shooter_barred() or weapon_barred(self._battle, self._shooter, self.attack.slot):
            return reason
        if not self._view.enemies:
            return "No enemy in sight in the fire arc."
        if all(self.refusal(self.order(enemy.id)) for enemy in self._view.enemies):
            return self.refusal(self.order(self._view.enemies[0].id))
        return ""

    def candidates(self) -> Sequence[str]:
        return [enemy.id for enemy in self._view.enemies]

    def shot(self, order: Order) -> Shot:
        target = self._battle.fighters[order.target]
        return line_up(self._battle, self._shooter, self.attack, target, reaction=self._view.reaction)

    def worth(self, order: Order) -> float:
        return worth_of(self._battle, self.shot(order))

    def _enemy(self, order: Order) -> Fighter | None:
        target = self._battle.fighters.get(order.target)
        return target if target and target.on_table and target.side != self._shooter.side else None

    def refusal(self, order: Order) -> str:
        if (target := self._enemy(order)) is None:
            return "Choose an enemy."
        if not any(enemy is target for enemy in self._view.enemies):
            return self._view.why_not(target)
        shot = self.shot(order)
        return reach_refusal(self._battle, shot) or priority_refusal(self._battle, shot, self._view.enemies)

    def preview(self, order: Order) -> Preview:
        target, refusal = self._enemy(order), self.refusal(order)
        if not refusal:
            return preview_shot(self._battle, self.shot(order))
        if target is None:
            return Preview(title=self.label, refusal=refusal)
        rays = (sight.ray(self._battle, self._shooter, target),)
        return Preview(title=f"{self.label} at {target.name}", refusal=refusal, rays=rays)

    def perform(self, order: Order) -> Steps[None]:
        yield from shoot(self._battle, self.shot(order))


class _EndShooting(Option):
    action, label, rule, icon, ends_phase = "end-phase", "End shooting", "classic.turn", "done", True

    def __init__(self, battle: ClassicBattle, question: Question) -> None:
        self._battle, self._question = battle, question

    def preview(self, order: Order) -> Preview:
        names = ", ".join(self._battle.unit(unit).name for unit in self._question.actors)
        return Preview(title=self.label, warning=f"{names} can still shoot." if names else "")


class ShootingQuestion(PhaseQuestion):
    def __init__(self, battle: ClassicBattle) -> None:
        prompt = "Choose a fighter, a weapon and a target."
        super().__init__(battle, "shooting", prompt, _EndShooting(battle, self), SHOOTING_OPTIONS)

    def can_act(self, unit: str) -> bool:
        fighter = self.battle.fighters.get(unit)
        return not (fighter and shooter_barred(fighter)) and super().can_act(unit)

    def usual_options(self, fighter: Fighter) -> list[Option]:
        view = View(self.battle, fighter)
        return [Fire(view, attack) for attack in attacks(view.shooter)]

    def preview(self, order: Order) -> Preview:
        """Even with no shot to take, the player wants to see why this target cannot be hit."""
        option = self.option(order.action, order.unit)
        if isinstance(option, Fire) and order.target:
            shooter = self.battle.fighters[order.unit]
            if not shooter_barred(shooter) and not weapon_barred(self.battle, shooter, option.attack.slot):
                return option.preview(order)
        return super().preview(order)


def shooting_step(battle: ClassicBattle) -> Steps[None]:
    question = ShootingQuestion(battle)
    if not any(question.can_act(unit) for unit in question.units()):
        fired = any(fighter.has_shot for fighter in battle.gang(battle.active))
        text = "No more shots." if fired else "Nobody has a shot."
    elif (yield from ask(question)).action == _EndShooting.action:
        text = "The shooting ends."
    else:
        return
    unused = (change(fighter, more_shots=()) for fighter in battle.gang(battle.active) if fighter.more_shots)
    yield Event("classic.turn", text, changes=(*unused, change(battle, phase="hand-to-hand")))
