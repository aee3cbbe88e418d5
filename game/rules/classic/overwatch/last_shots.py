"""The end of the movement phase: overwatch fire at those who stayed still."""

from game.core.events import Cue, Event, change
from game.core.questions import ask
from game.core.steps import Steps
from game.rules.classic.overwatch.watching import HOLD, WatchersQuestion
from game.rules.classic.points import START_OF_SHOOTING
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shots import Target
from game.rules.classic.shooting.targeting import attacks, unable
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.shooting.view import View
from game.rules.classic.state import ClassicBattle


class _StillTargets(View):
    """At the end of the phase, a watcher may fire at those who did not move."""

    reaction = "in view"

    def shooter_barred(self) -> str:
        return unable(self.shooter)

    def ruled_out(self, target: Target) -> str:
        if target.side != self.battle.active or not target.manned:
            return "Overwatch is only against those whose turn it is."
        return f"{target.name} moved: that shot has passed." if target.has_moved() else super().ruled_out(target)


def last_shots_step(battle: ClassicBattle) -> Steps[None]:
    """One shot by a watcher at the end of the movement phase, or else the end of all overwatch against this side."""
    watching = [f for f in battle.present() if f.overwatch and f.side != battle.active]
    for side in dict.fromkeys(watcher.side for watcher in watching):
        targets = targets_for(battle, side)
        views = [_StillTargets(battle, f, targets) for f in watching if f.side == side and f.standing_order != "hold"]
        options = [
            fire for view in views for attack in attacks(view.shooter) if (fire := Fire(view, attack)).has_a_shot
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
    yield from START_OF_SHOOTING.run(battle)
