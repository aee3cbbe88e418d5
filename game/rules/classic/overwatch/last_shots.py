"""The end of the movement phase: overwatch fire at those who stayed still."""

from functools import cached_property

from game.core.events import Cue, Event, change
from game.core.questions import ask
from game.core.steps import Steps
from game.rules.classic.overwatch.watching import HOLD, WatchersQuestion
from game.rules.classic.points import LAST_SHOT, START_OF_SHOOTING
from game.rules.classic.shooting.shooting_phase import Fire, View
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.shooting.targeting import attacks, in_view, unable
from game.rules.classic.state import ClassicBattle, Fighter


def _was_on_the_move(fighter: Fighter) -> bool:
    """A boat carries its crew with no move of their own."""
    return bool(fighter.move or fighter.moved)


class _StillTargets(View):
    """At the end of the phase, a watcher may fire at those who did not move."""

    reaction = "in view"

    @cached_property
    def enemies(self) -> list[Fighter]:
        seen = in_view(self.battle, self.shooter)
        return [enemy for enemy in seen if enemy.side == self.battle.active and not _was_on_the_move(enemy)]

    def shooter_barred(self) -> str:
        return unable(self.shooter)

    def why_not(self, target: Fighter) -> str:
        return f"{target.name} moved: that shot has passed." if _was_on_the_move(target) else super().why_not(target)


def _fire(view: View, attack: Attack) -> Fire:
    fire = Fire(view, attack)
    for rule in LAST_SHOT.of(view.battle):
        fire = rule(view.battle, view, fire)
    return fire


def last_shots_step(battle: ClassicBattle) -> Steps[None]:
    """One shot by a watcher at the end of the movement phase, or else the end of all overwatch against this side."""
    watching = [f for f in battle.present() if f.overwatch and f.side != battle.active]
    for side in dict.fromkeys(watcher.side for watcher in watching):
        views = [_StillTargets(battle, f) for f in watching if f.side == side and f.standing_order != "hold"]
        options = [
            fire for view in views for attack in attacks(view.shooter) if not (fire := _fire(view, attack)).barred
        ]
        orders = [(o.worth(o.order(t)), o, o.order(t)) for o in options for t in o.targets]
        at_will = [each for each in orders if battle.fighters[each[1].unit].standing_order == "fire" and each[0] > 0]
        asking = [each for each in orders if battle.fighters[each[1].unit].standing_order == "ask"]
        if not at_will and not asking:
            continue
        _, option, order = max(at_will or asking, key=lambda each: each[0])
        if at_will:
            yield from option.perform(order)
            return
        offered = list(dict.fromkeys(each[1] for each in asking))
        prompt = "The enemy has finished moving. Take a last shot from overwatch?"
        if (yield from ask(WatchersQuestion(battle, side, prompt, offered, order))).action != HOLD:
            return
    is_last = len(battle.order) - len(battle.bottled) <= 2
    lapsed = tuple(change(watcher, overwatch=False) for watcher in watching if is_last)
    yield Event(
        "classic.turn", "Shooting", changes=(*lapsed, change(battle, phase="shooting")), cue=Cue("heading", "phase")
    )
    for effect in START_OF_SHOOTING.of(battle):
        yield from effect(battle)
