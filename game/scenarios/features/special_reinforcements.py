"""Once the alarm is raised, the garrison rolls each turn for one specialist, officer or walker."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.checks import attempt
from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.steps import Steps, roll
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check
from game.scenarios.named_feature import NamedFeature, Options
from game.scenarios.plot import units
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.script.settings import Setting

LIEUTENANT, PILOT = 5, 6  # their places among the seven
SPECIAL = "tank.special-reinforcement"
_CHART = "1 flamer, 2 grenade launcher, 3 medic, 4-5 sergeant; 6, then 1-4 lieutenant or 5-6 Sentinel"


class SpecialReinforcements(NamedFeature[ClassicBattle]):
    name = "special-reinforcements"
    calls_groups = ("specials", "pilot")
    state = (Sentries,)
    settings = (Setting("specials", "Special help (chance in 6)", 1, tuple(range(6)), SPECIAL),)

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        plot, called = Plot.of(battle), specials(battle)
        if len(called) != PILOT + 1 or not all(map(plot.entry_edge, called)) or not Sentries.find(battle):
            wanted = 'an alarm, six "specials" and one "pilot", who enter by an edge'
            raise BadInput(f'{plot.script.title}: the feature "{self.name}" needs {wanted}.')
        if chance := int(options["specials"]):
            Sentries.of(battle).help_on = 7 - chance
        else:
            for fighter in called:
                fighter.away = "absent"

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        if len(specials(battle)) != PILOT + 1:
            yield "a special reinforcement is missing"


def specials(battle: ClassicBattle) -> list[Fighter]:
    """In the order of the chart."""
    return [each for each in units.members(battle, SpecialReinforcements.calls_groups) if isinstance(each, Fighter)]


@points.START_OF_MOVEMENT.attach(Sentries.id)
def send_for_help(battle: ClassicBattle) -> Steps[None]:
    """From the first of their turns that starts after the alarm, and never in turn 1."""
    due = SpecialReinforcements.name in Plot.of(battle).script.features and Sentries.of(battle).alarmed
    if due and battle.turn > 1 and any(f.side == battle.active and f.away == "waiting" for f in specials(battle)):
        yield from _call_for_help(battle)


def _call_for_help(battle: ClassicBattle) -> Steps[None]:
    result = yield from attempt(d6_check(SPECIAL, "Special reinforcement", Sentries.of(battle).help_on))
    yield result.event("Help is coming." if result.passed else "No special reinforcement this turn.")
    if result.passed:
        yield from _roll_on_the_chart(battle)


def _roll_on_the_chart(battle: ClassicBattle) -> Steps[None]:
    """Each comes only once."""
    while True:
        faces = yield from roll(1)
        row = faces[0] - 1
        if faces == (6,):
            faces += yield from roll(1)
            row = LIEUTENANT if faces[1] <= 4 else PILOT
        fighter = specials(battle)[row]
        rolled = Event(SPECIAL, "", roll="Who comes", dice=faces, basis=_CHART)
        if fighter.away == "waiting":
            who = "A Scout Sentinel" if row == PILOT else fighter.name
            called = (change(fighter, away="ready"),)
            yield replace(rolled, text=f"{who} may move on from the barracks edge.", changes=called)
            return
        yield replace(rolled, text=f"{fighter.name} has already been called: roll again.")
