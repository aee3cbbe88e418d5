"""The grapnel: a hook shot at a spot in one turn, and a winch to it in the next."""

import math

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.gear.spot_shots import SpotShot
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.roster.armoury import Mode, Weapon
from game.rules.classic.shooting.firing import roll_to_hit
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

RULE = "classic.kit.grapnel"
REACH = 16.0
_LAUNCHER = Weapon("grapnel", "Grapnel", "special", 0, (Mode(range=(REACH, REACH), hit=(1, 1), strength=0),))


class FireGrapnel(SpotShot):
    action, label, rule, icon, deliberate = "grapnel", "Grapnel", RULE, "harpoon", True
    hint = "Click a spot in the fire arc, on any storey, to winch to in the next turn."

    def why_barred(self) -> str:
        return super().why_barred() or (f"{self._shooter.name} has already fired." * self._shooter.has_shot)

    def perform(self, order: Order) -> Steps[None]:
        fighter, shot = self._shooter, self.shot(order)
        text = f"{fighter.name} fires the grapnel {inches(shot.distance, exact=True)}."
        cue = Cue("shot", "bullet", (fighter.pos, shot.at))
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, has_shot=True, hidden=False),), cue=cue)
        if (yield from roll_to_hit(self._battle, shot))[0]:
            yield Event(RULE, "The hook holds.", actor=fighter.id, changes=(change(fighter, grapnel=shot.at),))


class Winch(Option):
    action, label, rule, icon = "winch", "Winch", RULE, "harpoon"
    hint = "Go straight to the grapnel's hook. It counts as a walk."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, hook: Pos) -> None:
        self.unit, self._battle, self._fighter, self._hook = fighter.id, battle, fighter, hook

    def why_barred(self) -> str:
        fighter = self._fighter
        if gap(fighter.pos, self._hook) > REACH:
            return "The line is not that long."
        return mover_barred(fighter) or standing_refusal(self._battle, fighter, self._hook)

    def preview(self, order: Order) -> Preview:
        facts = ("Counts as a walk, and is too quick for overwatch",)
        return Preview(title=self.label, facts=facts, path=(self._fighter.pos, self._hook), mover=self.unit)

    def perform(self, order: Order) -> Steps[None]:
        fighter, hook = self._fighter, self._hook
        far, facing = round(math.dist(fighter.pos, hook), 3), facing_the_enemy(self._battle, fighter, hook)
        there = change(fighter, pos=hook, facing=facing, move="walk", moved=far, hidden=False, grapnel=None)
        changes, cue = (there, change(self._battle, charges_closed=True)), Cue("move", "leap", (fighter.pos, hook))
        yield Event(RULE, f"{fighter.name} winches {inches(far)}.", actor=fighter.id, changes=changes, cue=cue)


@points.SHOOTING_OPTIONS.attach()
def with_a_grapnel(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter and fighter.gear and fighter.has_gear("grapnel") and fighter.on_table and not fighter.aboard:
        return [*options, FireGrapnel(battle, fighter, Attack(0, _LAUNCHER))]
    return options


@points.MOVEMENT_OPTIONS.attach()
def with_a_winch(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter and fighter.grapnel and fighter.on_table and not fighter.aboard:
        return [*options, Winch(battle, fighter, fighter.grapnel)]
    return options


@points.START_OF_SHOOTING.attach()
def unused_lines_are_reeled_in(battle: ClassicBattle) -> Steps[None]:
    if changes := tuple(change(fighter, grapnel=None) for fighter in battle.gang(battle.active) if fighter.grapnel):
        yield Event(RULE, "", changes=changes)
