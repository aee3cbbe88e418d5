"""The shooting phase: each shot by the harm it does, the harm it prevents, and what it gives away."""

from collections.abc import Iterator

import numpy as np

from game.bots.rookie.shooting import LEAST_WORTH, worth_of
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.footing import AN_EDGE
from game.bots.veteran.gang.threats import added_loss
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.falling import landing_from
from game.rules.classic.medipack import patient_of
from game.rules.classic.odds import shot_odds
from game.rules.classic.shooting_phase import Fire
from game.rules.classic.state import Fighter


def next_shot(field: Field, question: Question) -> Order | None:
    """The hidden wait to see what the others' shots do."""
    battle = field.battle
    gang = (battle.fighters[unit] for unit in question.units() if unit in battle.fighters)
    for fighter in sorted(gang, key=lambda fighter: fighter.hidden):
        if question.can_act(fighter.id) and not patient_of(battle, fighter):
            gain, order = max(_shots(field, question, fighter), key=lambda each: each[0], default=(0.0, None))
            if gain > LEAST_WORTH:
                return order
    return None


def _shots(field: Field, question: Question, fighter: Fighter) -> Iterator[tuple[float, Order]]:
    battle, threats = field.battle, field.threats
    here, others = np.array([threats.spot(fighter)]), threats.to_the_others(fighter)
    exposed = added_loss(threats.to(fighter, here), others)[:, 0]
    lying_low = added_loss(threats.to(fighter, here, hidden=fighter.hidden), others)[:, 0]
    given_away = float((exposed - lying_low).sum()) * field.caution
    silenced = dict(zip((enemy.id for enemy in threats.enemies), (exposed + others) * field.caution, strict=True))
    for option in question.options_for(fighter.id):
        if isinstance(option, Fire) and not option.barred:
            for order in map(option.order, option.targets):
                if order.target not in battle.fighters:
                    yield option.worth(order) - given_away, order
                    continue
                shot = option.shot(order)
                hit, worth = float(shot_odds(battle, shot)[0].chance), worth_of(battle, shot)
                worth *= 1 + AN_EDGE * bool(landing_from(battle, shot.at))
                yield round(worth + hit * silenced.get(order.target, 0.0) * (worth > 0) - given_away, 6), order
