"""Its set-up, its turn and its victory."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import asdict, replace

from game.core.steps import Steps
from game.core.views import Badge, Banner, Model
from game.rules.battle import Outcome
from game.rules.classic.roster import Roster
from game.rules.classic.state import ClassicBattle
from game.scenarios.free_for_all import arbitrators
from game.scenarios.free_for_all.leaving import clear_the_beaten
from game.scenarios.free_for_all.state import RULE, Brawl
from game.scenarios.free_for_all.zones import with_even_zones
from game.scenarios.gang_fight import GangFight
from game.scenarios.scenario import Setting, Value
from game.table.terrain import Table

_SIDES = Setting("sides", "Gangs in the fight", 3, (3, 4, 5, 6), RULE)
_ARBITRATORS = Setting("arbitrators", "Arbitrators for an early loser", True, rule=arbitrators.RULE)
_GONE = Badge("Left", "Gone with the rest of the gang.", RULE)
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def _brawl(battle: ClassicBattle) -> Brawl:
    assert isinstance(battle, Brawl)
    return battle


class FreeForAll(GangFight):
    id = "free-for-all"
    title = "Free-for-All"
    goal = "Three to six gangs, each for itself: be the last one left."
    sides = ("blue", "red", "green")
    more_sides = ("yellow", "purple", "white")
    settings = (_SIDES, _ARBITRATORS, *GangFight.settings)
    state_type = Brawl

    def sides_for(self, options: Mapping[str, Value]) -> tuple[str, ...]:
        return self.possible_sides[: int(options.get(_SIDES.key, _SIDES.default))]

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> Brawl:
        sides = self.sides_for(options)
        table = with_even_zones(table, len(sides), max(len(gang.fighters) for gang in gangs.values()))
        plain = super().opening(table, gangs, options)
        plain.in_play += (RULE,)
        if options[_ARBITRATORS.key]:
            plain.in_play += (arbitrators.RULE,)
            plain.fighters |= {judge.id: judge for judge in arbitrators.patrols(sides, len(plain.fighters) + 1)}
        return Brawl(**asdict(plain))

    def _play(self, battle: ClassicBattle) -> Steps[None]:
        brawl, starting = _brawl(battle), battle.phase == "start"
        if starting:
            yield from arbitrators.arrive(brawl)
        yield from super()._play(brawl)
        yield from clear_the_beaten(brawl, starting)

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        left = _brawl(battle).contenders
        if len(left) > 1:
            return None
        if not left:
            return Outcome("", "No gang is left.")
        return Outcome(left[0], f"The last of {len(battle.sides)} gangs left on the table, in turn {battle.turn}.")

    def _beaten(self, battle: ClassicBattle) -> tuple[str, ...]:
        return _brawl(battle).beaten

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        brawl = _brawl(battle)
        gone = {f.id for f in brawl.fighters.values() if f.side in brawl.beaten and f.away == "left" and not f.out}
        gone |= {bike.id for bike in brawl.bikes.values() if bike.side in brawl.beaten and not bike.on_table}
        return [replace(model, badges=(_GONE,)) if model.id in gone else model for model in super().models(brawl)]

    def banner(self, battle: ClassicBattle) -> Banner:
        brawl, plain = _brawl(battle), super().banner(battle)
        standings = plain.standings | {side: _placed(brawl, side, plain.standings[side]) for side in brawl.beaten}
        standings = {side: standings[side] for side in brawl.order or standings}
        waiting = [side for side in brawl.order if side not in brawl.bottled]
        detail = f"Order of play: {', '.join(map(brawl.side_name, waiting))}." if waiting else "The last one wins."
        left = len(brawl.contenders)
        situation = Badge(f"{left} gang{'s' * (left != 1)} left", detail, RULE, "group")
        return replace(plain, standings=standings, situation=situation)

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        brawl, sides = _brawl(battle), {side.id for side in battle.sides}
        if not {*brawl.beaten, *brawl.lawmen} <= sides or (brawl.phase != "edges" and set(dict(brawl.zones)) != sides):
            yield "its lists of gangs do not agree with its sides"

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        brawl = _brawl(battle)
        tallies: dict[str, dict[str, int]] = {"arbitrators": {side.id: side.id in brawl.lawmen for side in brawl.sides}}
        if brawl.outcome and brawl.outcome.winner:
            tallies["place"] = {side: place for place, side in enumerate(self.ending(brawl).order, 1)}
        return tallies


def _placed(brawl: Brawl, side: str, patrol: Badge) -> Badge:
    """A beaten gang's place, unless its player has Arbitrators in the fight."""
    if side in brawl.lawmen and side not in brawl.bottled:
        detail = f"The gang is out, and Arbitrators play in its place. {patrol.detail}"
        return replace(patrol, detail=detail, rule=arbitrators.RULE, icon="armour")
    place = _PLACES[len(brawl.sides) - 1 - brawl.beaten.index(side)]
    return Badge(place, f"Out of the fight, in {place} place.", RULE, "leave")
