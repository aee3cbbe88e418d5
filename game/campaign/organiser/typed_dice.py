"""Dice that are thrown on a real table: the question that a campaign stops at for each roll."""

from typing import Any

from game.campaign.offers import DONE, done
from game.campaign.organiser.result_form import RULE
from game.campaign.state import AnyCampaign
from game.core.checks import needs_text
from game.core.errors import IllegalOrder
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order
from game.core.questions import Question
from game.rules.rulebook import rulebook

TOPIC = "dice"


class DiceQuestion(Question):
    """It says whose the `wanted` dice are, and what for."""

    def __init__(self, game: Game[Any]) -> None:
        assert game.wanted
        self.wanted = wanted = game.wanted
        campaign: AnyCampaign = game.state
        purpose, task = game.purpose(), game.rest.agenda[0]
        assets = {asset.id: asset for asset in campaign.assets()}
        subject = assets.get(purpose.target) or assets.get(task.subject)
        owners = (subject.gang if subject else "", purpose.actor, task.gang, campaign.chair(campaign.battle.gangs))
        gang = campaign.gangs[next(key for key in owners if key in campaign.gangs)]
        rule = purpose.rule or RULE
        what = purpose.roll if purpose.roll not in ("", purpose.basis) else rulebook()[rule].title
        dice = f"{wanted.number if wanted.number > 1 else 'a '}D{wanted.sides}"
        prompt = f"{(subject or gang).name}: {what}. Roll {'a D66, tens first' if purpose.basis == 'D66' else dice}."
        prompt += " Halve a D6, rounding up." * (wanted.sides == 3)
        if purpose.needs is not None:
            prompt += f" It needs {needs_text(purpose.needs, purpose.under)}."
        offers = [done("Roll for me", rule)]
        super().__init__(gang.id, TOPIC, prompt, offers, subject=subject.id if subject else "", default=Order(DONE))


def thrown(faces: list[int]) -> Order:
    """The answer that gives these faces. The game rolls any that are missing."""
    return Order(DONE, target=" ".join(map(str, faces)))


def supply(game: Game[Any], order: Order) -> list[Event]:
    assert game.wanted
    wanted, typed = game.wanted, order.target.split()
    sides = [str(face) for face in range(1, wanted.sides + 1)]
    if order.action != DONE or len(typed) > wanted.number or not set(typed) <= set(sides):
        raise IllegalOrder(f"That is not a roll of {wanted.number}D{wanted.sides}.")
    return game.supply((*map(int, typed), *game.dice.roll(wanted._replace(number=wanted.number - len(typed)))))
