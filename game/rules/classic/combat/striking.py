"""What the winner of a round of hand-to-hand does to the loser."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.events import Event
from game.core.orders import Preview
from game.core.questions import Choice, Question, ask
from game.core.steps import Steps
from game.rules.classic.combat.combat_score import RULE
from game.rules.classic.combat.grip import blow
from game.rules.classic.combat.stance import Stance, Strike
from game.rules.classic.movement.fall_odds import after_a_lost_round
from game.rules.classic.personal import OTHER_STRIKES
from game.rules.classic.roster.armoury import Mode
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wound_odds import Perils, harm_of
from game.rules.classic.wounds.wounding import take_hit

_STRONGEST = 10


def blows(winner: Stance, number: int) -> list[Hit]:
    """With two weapons, he alternates."""
    grip = winner.grip
    return [blow(winner.fighter, grip[n % len(grip)] if grip else None, grip) for n in range(number)]


def _land(battle: ClassicBattle, winner: Fighter, loser: Fighter, hits: list[Hit]) -> Steps[None]:
    for hit in hits:
        yield from take_hit(battle, loser, hit, winner)


def _offer(
    label: str, rule: str, loser: Fighter, hits: list[Hit], then: Perils, make: Callable[[], Steps[None]]
) -> Strike:
    harm, strengths = harm_of(loser, hits, then), ", ".join(str(hit.strength) for hit in hits)
    facts = (f"{len(hits)} hit{'s' * (len(hits) > 1)}, of Strength {strengths}",)
    shows = Preview(title=label, facts=facts, odds=harm.odds())
    option = Choice(label.lower().replace(" ", "-"), label, rule, icon="fight", shows=shows)
    return Strike(option, option.order(), float(harm.down + harm.out), lambda _: make())


def single_blow(
    battle: ClassicBattle, winner: Fighter, loser: Fighter, label: str, rule: str, strength: int, damage: str = "1"
) -> Strike:
    """One unarmed hit in place of them all."""
    hit = replace(Hit.of(Mode(damage=damage), min(_STRONGEST, strength)), melee=True)

    def make() -> Steps[None]:
        text = f"{label}: {winner.name} makes one hit of Strength {hit.strength}."
        yield Event(rule, text, winner.id, loser.id, flash=label)
        yield from take_hit(battle, loser, hit, winner)

    return _offer(label, rule, loser, [hit], after_a_lost_round(battle, winner, loser), make)


def strike(battle: ClassicBattle, winner: Stance, loser: Fighter, number: int) -> Steps[None]:
    fighter, hits = winner.fighter, blows(winner, number)
    plainly = partial(_land, battle, fighter, loser, hits)
    others = [each for rule in OTHER_STRIKES.of(fighter) for each in rule(battle, winner, loser, number)]
    if not others:
        yield from plainly()
        return
    ways = [_offer("Strike", RULE, loser, hits, after_a_lost_round(battle, fighter, loser), plainly), *others]
    prompt = f"{fighter.name} has {number} hit{'s' * (number > 1)} on {loser.name}, and a choice of attack."
    best, options = max(ways, key=lambda way: way.worth), [way.option for way in ways]
    order = yield from ask(Question(fighter.side, "strike", prompt, options, subject=fighter.id, default=best.order))
    yield from next(way for way in ways if way.option.action == order.action).make(order)
