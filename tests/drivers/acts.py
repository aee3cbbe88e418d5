"""Acts of the story that are over, without their having been played."""

from game.core.events import Event
from game.play.acts.interlude import interlude
from game.play.setup import Setup, begin
from game.rules.common.battle import Outcome
from game.scenarios.match import Match
from game.scenarios.plot.prizes import Prizes


def ended(match, winner, **units):
    """Each keyword is a unit's name, with underscores for spaces, and gives fields for it."""
    battle = match.game.opening.copy()
    for name, fields in units.items():
        (unit,) = (each for each in battle.units() if each.name == name.replace("_", " "))
        for field, value in fields.items():
            setattr(unit, field, value)
    battle.outcome = Outcome(winner, "It is over.")
    return Match.begin(battle, match.players, match.seed)


def after_the_break(freed=2, story=True, **units):
    match = begin(Setup("prison-break", story=story), 1)
    battle = match.game.opening
    for number in range(freed):
        prizes = Prizes.of(battle)
        battle.apply(Event("", "", changes=(prizes.becomes(prizes.prizes[number], "taken"),)))
    return ended(match, "cult" if freed > 2 else "pdf", **units)


def next_act(match):
    return interlude(match, match.seed + 1).next


BATTERED = {
    "fate": "stolen",
    "hull_lost": 4,
    "shells": (("turret/hellhammer-cannon", 0), ("demolisher/demolisher-cannon", 5)),
    "destroyed": ("left/lascannon",),
    "spent": ("turret/autocannon",),
}
