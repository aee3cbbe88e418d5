"""Sharing out the hits of sustained fire."""

from collections.abc import Sequence

from game.core.orders import Mark, Order, Preview, Ray
from game.core.questions import Aim, Choice, Question, ask
from game.core.steps import Steps
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import longest_range
from game.rules.classic.shooting.view import in_view
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

RULE = "classic.sustained-fire"
SPREAD = 4.0


def spread_targets(battle: ClassicBattle, shot: Shot) -> list[Fighter]:
    """The other enemies in view and in range that are within 4" of the target."""
    longest = longest_range(shot.shooter, shot.attack)
    return [
        enemy
        for enemy in in_view(battle, shot.shooter)
        if enemy is not shot.target.fighter
        and gap(enemy.pos, shot.at) <= SPREAD
        and gap(shot.shooter.pos, enemy.pos) <= longest
    ]


class _NextHit(Aim):
    action, label, rule, icon = "spread", "Give the next hit", RULE, "shoot"
    hint = 'Click the target, or an enemy within 4" of the target.'
    wrong_target = 'Hits spread only to enemies in view within 4" of the target.'

    def __init__(self, shooter: Fighter, choices: Sequence[Fighter]) -> None:
        self.unit, self._shooter = shooter.id, shooter
        self._choices = {fighter.id: fighter for fighter in choices}

    def candidates(self) -> Sequence[str]:
        return list(self._choices)

    def describe(self, order: Order) -> Preview:
        target = self._choices[order.target]
        return Preview(title=f"The next hit falls on {target.name}", rays=(Ray(self._shooter.pos, target.pos),))


def spread_hits(battle: ClassicBattle, shot: Shot, target: Fighter, hits: int) -> Steps[list[Fighter]]:
    """Who takes each hit. The first is always the target's."""
    given = [target][:hits]
    others = spread_targets(battle, shot) if hits > 1 else []
    while others and len(given) < hits:
        rest = Choice("rest-on-target", f"All the rest on {target.name}", RULE, icon="done")
        names = [fighter.id for fighter in given]
        marks = tuple(Mark(unit, f"{names.count(unit)} ×", "bad") for unit in dict.fromkeys(names))
        question = Question(
            shot.shooter.side,
            "spread",
            f"{hits} hits: who takes hit {len(given) + 1}?",
            [_NextHit(shot.shooter, [target, *others]), rest],
            subject=shot.shooter.id,
            default=rest.order(),
            scene=Preview(marks=marks),
        )
        order = yield from ask(question)
        if order.action == rest.action:
            break
        given.append(battle.fighters[order.target])
    return given + [target] * (hits - len(given))
