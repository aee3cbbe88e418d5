"""Beaten sides leave while the rest fight on, and Arbitrators may take an early loser's place."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.steps import Steps
from game.core.views import Badge, Banner, Model
from game.rules.classic.state import ClassicBattle
from game.scenarios.features.many_sides import arbitrators
from game.scenarios.features.many_sides.leaving import clear_the_beaten
from game.scenarios.features.many_sides.state import RULE, Beaten, contenders
from game.scenarios.named_feature import NamedFeature, Options, Tallies
from game.scenarios.plot.state import Plot
from game.scenarios.script.settings import Setting

_GONE = Badge("Left", "Gone with the rest of the gang.", RULE)
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class ManySides(NamedFeature[ClassicBattle]):
    """Every classic script with more than two sides has it, unasked."""

    name = "many-sides"
    state = (Beaten,)

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        battle.add(Beaten())

    def after_action(self, battle: ClassicBattle, began_turn: bool) -> Steps[None]:
        yield from clear_the_beaten(battle, began_turn)

    def models(self, battle: ClassicBattle, shown: Sequence[Model]) -> Sequence[Model]:
        beaten = Beaten.of(battle).beaten
        gone = {f.id for f in battle.fighters.values() if f.side in beaten and f.away == "left" and not f.out}
        gone |= {bike.id for bike in battle.bikes.values() if bike.side in beaten and not bike.on_table}
        return [replace(model, badges=(_GONE,)) if model.id in gone else model for model in shown]

    def banner(self, battle: ClassicBattle, shown: Banner) -> Banner:
        places = {side: _placed(battle, side, shown.standings[side]) for side in Beaten.of(battle).beaten}
        standings = {side: places.get(side, shown.standings[side]) for side in battle.order or shown.standings}
        waiting = [side for side in battle.order if side not in battle.bottled]
        detail = f"Order of play: {', '.join(map(battle.side_name, waiting))}." if waiting else "The last one wins."
        left = len(contenders(battle))
        situation = shown.situation or Badge(f"{left} gang{'s' * (left != 1)} left", detail, RULE, "group")
        return replace(shown, standings=standings, situation=situation)

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        fight = Beaten.of(battle)
        if not {*fight.beaten, *fight.lawmen} <= {side.id for side in battle.sides}:
            yield "its lists of gangs do not agree with its sides"


class Arbitrators(NamedFeature[ClassicBattle]):
    name = "arbitrators"
    settings = (Setting("arbitrators", "Arbitrators for an early loser", True, rule=arbitrators.RULE),)
    state = (Beaten,)

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        script = Plot.of(battle).script
        if not Beaten.find(battle) or any(side.enters or not script.has_gang(side) for side in script.sides):
            raise BadInput(f"{script.title}: Arbitrators need three or more sides, each a gang that deploys.")
        if options["arbitrators"]:
            battle.in_play += (arbitrators.RULE,)
            judges = arbitrators.patrols([side.id for side in battle.sides], len(battle.fighters) + 1)
            battle.fighters |= {judge.id: judge for judge in judges}

    def before_action(self, battle: ClassicBattle) -> Steps[None]:
        if battle.phase == "start":
            yield from arbitrators.arrive(battle)

    def tallies(self, battle: ClassicBattle) -> Tallies:
        return {"arbitrators": {side.id: side.id in Beaten.of(battle).lawmen for side in battle.sides}}


def _placed(battle: ClassicBattle, side: str, patrol: Badge) -> Badge:
    """A beaten gang's place, unless its player has Arbitrators in the fight."""
    fight = Beaten.of(battle)
    if side in fight.lawmen and side not in battle.bottled:
        detail = f"The gang is out, and Arbitrators play in its place. {patrol.detail}"
        return replace(patrol, detail=detail, rule=arbitrators.RULE, icon="armour")
    place = _PLACES[len(battle.sides) - 1 - fight.beaten.index(side)]
    return Badge(place, f"Out of the fight, in {place} place.", RULE, "leave")
