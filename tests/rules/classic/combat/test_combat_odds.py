"""The odds shown for a round of hand-to-hand are exactly those of the real round."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.fights import combat_step
from tests.drivers.arena import battle
from tests.drivers.classic.every_roll import chances
from tests.drivers.classic.skirmish import ann, bob, fight, locked

ROUNDS = {
    "knives": (ann(), bob(0)),
    "a charge with two weapons": (ann("club", charged="direct"), bob(0, role="leader")),
    "one parry": (ann("sword", "lasgun"), bob(0, "club")),
    "parried by the defender": (ann(role="juve"), bob(0, "sword")),
    "two parries": (ann("sword", "sword"), bob(0)),
    "two parries of two dice": (ann("club"), bob(0, "sword", "sword")),
    "cancelled parries": (ann("sword", "lasgun"), bob(0, "chainsword")),
    "a chain": (ann("chain"), bob(0, "sword", "lasgun")),
    "a massive weapon": (ann("massive-weapon", role="leader"), bob(0, stats={"a": 3})),
    "carapace and a heavy weapon": (ann("carapace-armour", "heavy-stubber"), bob(0, flesh_wounds=1)),
}


def _winner(state, events):
    return next((event.actor for event in events if " wins " in event.text), "")


@pytest.mark.rule("classic.combat")
@pytest.mark.parametrize("name", ROUNDS)
def test_every_roll_of_a_round_gives_the_odds_shown(name):
    first, second = locked(*ROUNDS[name])
    opening = battle(first, second, phase="hand-to-hand")
    shown = round_odds(stance(opening, first, second), stance(opening, second, first))
    found = chances(opening, combat_step, _winner, settled=lambda steps, events: _winner(None, events))
    assert [odds.chance for odds in shown] == [found["Ann"], found["Bob"]]


@pytest.mark.rule("classic.parry")
def test_the_odds_of_a_parry_count_the_second_sword():
    arena = fight(bob(0, "club"), ann("sword", "sword"), dice=[4, 4, 5, 5])
    # Ann's 4 beats two new dice of 3 or less, or a 4 and a fumble, and ties with a 5 and a fumble. A first 6 stands
    # beside the other 5, so Bob wins every time.
    assert arena.game.preview(Order("parry")).chance("win") == Fraction(9 + 2, 36)
    assert arena.game.preview(Order("accept")).chance("lose") == 1
