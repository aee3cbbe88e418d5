"""Its set-up, its turn and its victory."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.core.steps import Steps
from game.core.views import Badge, Banner, Model
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Outcome
from game.scenarios.free_for_all import arbitrators
from game.scenarios.free_for_all.leaving import clear_the_beaten
from game.scenarios.free_for_all.state import RULE, FreeForAllState, contenders
from game.scenarios.free_for_all.zones import with_even_zones
from game.scenarios.gang_fight import GangFight
from game.scenarios.scenario import Setting, Value
from game.table.terrain import Table

_SIDES = Setting("sides", "Gangs in the fight", 3, (3, 4, 5, 6), RULE)
_ARBITRATORS = Setting("arbitrators", "Arbitrators for an early loser", True, rule=arbitrators.RULE)
_GONE = Badge("Left", "Gone with the rest of the gang.", RULE)
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class FreeForAll(GangFight):
    id = "free-for-all"
    title = "Free-for-All"
    goal = "Three to six gangs, each for itself: be the last one left."
    sides = ("blue", "red", "green")
    more_sides = ("yellow", "purple", "white")
    settings = (_SIDES, _ARBITRATORS, *GangFight.settings)
    features = (FreeForAllState,)

    def sides_for(self, options: Mapping[str, Value]) -> tuple[str, ...]:
        return self.possible_sides[: int(options.get(_SIDES.key, _SIDES.default))]

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        sides = self.sides_for(options)
        table = with_even_zones(table, len(sides), max(len(gang.fighters) for gang in gangs.values()))
        plain = super().opening(table, gangs, options)
        plain.in_play += (RULE,)
        if options[_ARBITRATORS.key]:
            plain.in_play += (arbitrators.RULE,)
            plain.fighters |= {judge.id: judge for judge in arbitrators.patrols(sides, len(plain.fighters) + 1)}
        plain.add(FreeForAllState())
        return plain

    def _play(self, battle: ClassicBattle) -> Steps[None]:
        starting = battle.phase == "start"
        if starting:
            yield from arbitrators.arrive(battle)
        yield from super()._play(battle)
        yield from clear_the_beaten(battle, starting)

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        left = contenders(battle)
        if len(left) > 1:
            return None
        if not left:
            return Outcome("", "No gang is left.")
        return Outcome(left[0], f"The last of {len(battle.sides)} gangs left on the table, in turn {battle.turn}.")

    def _beaten(self, battle: ClassicBattle) -> tuple[str, ...]:
        return FreeForAllState.of(battle).beaten

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        fight = FreeForAllState.of(battle)
        gone = {f.id for f in battle.fighters.values() if f.side in fight.beaten and f.away == "left" and not f.out}
        gone |= {bike.id for bike in battle.bikes.values() if bike.side in fight.beaten and not bike.on_table}
        return [replace(model, badges=(_GONE,)) if model.id in gone else model for model in super().models(battle)]

    def banner(self, battle: ClassicBattle) -> Banner:
        plain = super().banner(battle)
        standings = plain.standings | {
            side: _placed(battle, side, plain.standings[side]) for side in FreeForAllState.of(battle).beaten
        }
        standings = {side: standings[side] for side in battle.order or standings}
        waiting = [side for side in battle.order if side not in battle.bottled]
        detail = f"Order of play: {', '.join(map(battle.side_name, waiting))}." if waiting else "The last one wins."
        left = len(contenders(battle))
        situation = Badge(f"{left} gang{'s' * (left != 1)} left", detail, RULE, "group")
        return replace(plain, standings=standings, situation=situation)

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        fight = FreeForAllState.of(battle)
        sides = {side.id for side in battle.sides}
        if not {*fight.beaten, *fight.lawmen} <= sides or (
            battle.phase != "edges" and set(dict(battle.zones)) != sides
        ):
            yield "its lists of gangs do not agree with its sides"

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        tallies: dict[str, dict[str, int]] = {
            "arbitrators": {side.id: side.id in FreeForAllState.of(battle).lawmen for side in battle.sides}
        }
        if battle.outcome and battle.outcome.winner:
            tallies["place"] = {side: place for place, side in enumerate(self.ending(battle).order, 1)}
        return tallies


def _placed(battle: ClassicBattle, side: str, patrol: Badge) -> Badge:
    """A beaten gang's place, unless its player has Arbitrators in the fight."""
    fight = FreeForAllState.of(battle)
    if side in fight.lawmen and side not in battle.bottled:
        detail = f"The gang is out, and Arbitrators play in its place. {patrol.detail}"
        return replace(patrol, detail=detail, rule=arbitrators.RULE, icon="armour")
    place = _PLACES[len(battle.sides) - 1 - fight.beaten.index(side)]
    return Badge(place, f"Out of the fight, in {place} place.", RULE, "leave")
