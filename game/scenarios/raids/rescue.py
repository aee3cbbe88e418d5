"""Rescue: raiders slip past the sentries to free a captured fighter or bike."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.views import Badge, Banner
from game.rules.classic.nerve import bottle
from game.rules.classic.roster.armoury import Gear
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.muster import units_at
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.common.battle import Outcome
from game.scenarios.raids import reinforcements
from game.scenarios.raids.raid import RaidScenario
from game.scenarios.raids.state import ATTACKER, DEFENDER, RESCUE, Prize, RaidState
from game.scenarios.raids.watch import ALARM, SENTRY, WATCH
from game.scenarios.scenario import Ending, Setting, Value
from game.scenarios.sentries import Sentries
from game.table.terrain import Table

_HELD = Setting("held", "The defenders hold a", "fighter", ("fighter", "bike"), RESCUE)
_CAPTIVE = Setting("captive", "Who, or whose bike", 0, rule=RESCUE)
_PLAIN_BIKE = BikeSpec("motorcycle")


@bottle.STEADFAST.attach(RESCUE)
def the_captors_stay(battle: ClassicBattle, side: str) -> str:
    return RESCUE if side == DEFENDER else ""


def _place_of_the_captive(gang: Roster, options: Mapping[str, Value]) -> int:
    """From 0. Left to itself, it is the last fighter, or for a bike the last who has one."""
    number = int(options[_CAPTIVE.key])
    if number > len(gang.fighters):
        raise BadInput(f"The captive is fighter {number}, but {gang.name} has only {len(gang.fighters)}.")
    owners = [place for place, each in enumerate(gang.fighters) if each.bike and options[_HELD.key] == "bike"]
    return number - 1 if number else max(owners, default=len(gang.fighters) - 1)


def _as_raiders(gang: Roster, place: int, held: Value) -> Roster:
    """A captive has only a knife."""
    one = gang.fighters[place]
    if held == "bike":
        one = replace(one, bike=one.bike or _PLAIN_BIKE, rides_with=None)
    elif len(gang.fighters) == 1:
        raise BadInput(f"{gang.name} has nobody to send to the rescue.")
    else:
        implants = tuple(item.id for item in one.items if isinstance(item, Gear) and item.implant)
        one = replace(one, kit=implants, bike=None, rides_with=None)
    return replace(gang, fighters=(*gang.fighters[:place], one, *gang.fighters[place + 1 :]))


class Rescue(RaidScenario):
    id = "rescue"
    title = "Rescue"
    goal = "The raiders must cut the captive free and get away, by any edge."
    settings = (_HELD, _CAPTIVE, *RaidScenario.settings)
    watch = WATCH

    def labels(self, setting: Setting, gangs: Mapping[str, Roster]) -> dict[Value, str]:
        if setting != _CAPTIVE:
            return super().labels(setting, gangs)
        return {0: "The last", **{number: each.name for number, each in enumerate(gangs[ATTACKER].fighters, 1)}}

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        place, held = _place_of_the_captive(gangs[ATTACKER], options), options[_HELD.key]
        plain = super().opening(table, {**gangs, ATTACKER: _as_raiders(gangs[ATTACKER], place, held)}, options)
        fighter, bike = units_at(plain, ATTACKER, place)
        if not bike:
            plain.fighters[fighter].away = "absent"
        for walker in crew(plain, plain.bikes[bike]) if bike else ():
            walker.aboard = walker.seat = ""
        return self._as_a_raid(plain, RESCUE, [bike or fighter])

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        raid = RaidState.of(battle)
        (prize,), name = raid.prizes, raid.prizes[0].name(battle)
        if prize.fate == "taken":
            return Outcome(ATTACKER, f"{name} got away in turn {battle.turn}.")
        if not self._left_for_the_raiders(battle):
            return Outcome(DEFENDER, f"{name} was lost on the way out, in turn {battle.turn}.")
        if how := self._raiders_gone(battle):
            return self._as_it_stands(battle, how)
        how = self._defenders_gone(battle)
        return Outcome(ATTACKER, f"{how} {name} is free.") if how else None

    def _as_it_stands(self, battle: ClassicBattle, why: str) -> Outcome:
        return Outcome(
            DEFENDER, f"{why} {RaidState.of(battle).prizes[0].name(battle)} is still in the defenders' hands."
        )

    def ending(self, battle: ClassicBattle) -> Ending:
        return replace(super().ending(battle), freed=tuple(prize.unit for prize in RaidState.of(battle).taken))

    def banner(self, battle: ClassicBattle) -> Banner:
        waiting, plain = len(battle.ready(DEFENDER)), super().banner(battle)
        detail = f"{waiting} yet to come. The defenders take no bottle tests."
        to_come = Badge(str(waiting), detail, reinforcements.RULE, "reserve")
        return replace(plain, standings=plain.standings | {DEFENDER: to_come})

    def _situation(self, battle: ClassicBattle) -> Badge:
        raid = RaidState.of(battle)
        name, tied = raid.prizes[0].name(battle), raid.prizes[0].fate in ("unplaced", "tied")
        fate = f"{name} is {'held' if tied else 'free'}"
        if Sentries.of(battle).alarm_clock is None:
            return Badge(f"All quiet · {fate}", "The sentries have noticed nothing yet.", SENTRY, "eye")
        return Badge(f"Alarm! · {fate}", "D3 more defenders come each turn.", ALARM, "alarm", "bad")

    def _prize_ending(self, prize: Prize) -> str:
        return {"taken": "Rescued", "loose": ""}.get(prize.fate, "Still held")

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        watch, raid = Sentries.of(battle), RaidState.of(battle)
        return {
            "captive": {"cut free": raid.prizes[0].fate not in ("unplaced", "tied"), "rescued": bool(raid.taken)},
            "alarm": watch.tally(len(self.sides)),
        }
