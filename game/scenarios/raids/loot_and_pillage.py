"""Loot and Pillage: raiders carry off what they can of a gang's stash."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.core.views import Badge
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.machines import machines
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.common.battle import Outcome
from game.scenarios.raids.raid import RaidScenario
from game.scenarios.raids.state import ATTACKER, DEFENDER, LOOT, Prize, RaidState
from game.scenarios.scenario import Ending, Setting, Value
from game.scenarios.sentries import Sentries
from game.table.terrain import Table

COUNTERS, TO_WIN = 5, 3
_NO_BIKE = "none"
_BIKE = Setting("bike", "A bike in the stash", _NO_BIKE, (_NO_BIKE, *machines()), LOOT)


def _verdict(pieces: int, why: str) -> Outcome:
    winner = ATTACKER if pieces >= TO_WIN else "" if pieces else DEFENDER
    return Outcome(winner, f"{why} Loot carried off: {pieces} of {COUNTERS}.")


class LootAndPillage(RaidScenario):
    id = "loot-and-pillage"
    title = "Loot and Pillage"
    goal = f"The raiders must carry {TO_WIN} of the {COUNTERS} pieces of loot off any edge."
    settings = (_BIKE, *RaidScenario.settings)

    def labels(self, setting: Setting, gangs: Mapping[str, Roster]) -> dict[Value, str]:
        named: dict[Value, str] = {key: machine.name for key, machine in machines().items() if setting == _BIKE}
        return super().labels(setting, gangs) | named

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        plain, units = super().opening(table, gangs, options), [""] * COUNTERS
        if (kind := str(options[_BIKE.key])) != _NO_BIKE:
            bike = BikeSpec(kind).build(f"b{len(plain.bikes) + 1}", "", DEFENDER, ())
            bike.name, bike.house = f"Stashed {bike.name.rpartition(' ')[2]}", gangs[DEFENDER].house
            plain.vehicles[bike.id], units[0] = bike, bike.id
        battle = self._as_a_raid(plain, LOOT, units)
        Sentries.of(battle).alarm_clock = 0
        return battle

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        left = self._left_for_the_raiders(battle)
        if not left:
            return self._as_it_stands(battle, f"The stash was stripped bare in turn {battle.turn}.")
        if how := self._raiders_gone(battle):
            return self._as_it_stands(battle, how)
        how = self._defenders_gone(battle)
        return _verdict(len(RaidState.of(battle).taken) + len(left), how) if how else None

    def _as_it_stands(self, battle: ClassicBattle, why: str) -> Outcome:
        return _verdict(len(RaidState.of(battle).taken), why)

    def ending(self, battle: ClassicBattle) -> Ending:
        taken = RaidState.of(battle).taken
        bikes = tuple(prize.unit for prize in taken if prize.unit)
        loot = {ATTACKER: len(taken) - len(bikes), DEFENDER: 0}
        return replace(super().ending(battle), loot=loot, bikes_taken={ATTACKER: bikes, DEFENDER: ()})

    def _situation(self, battle: ClassicBattle) -> Badge:
        raid = RaidState.of(battle)
        off, held = len(raid.taken), sum(prize.fate in ("held", "loose") for prize in raid.prizes)
        detail = f"The raiders win with {TO_WIN} or more, and the defenders if they lose none. Otherwise it is a draw."
        label = f"Loot: {off} of {COUNTERS} carried off" + f" · {held} in hand" * bool(held)
        return Badge(label, detail, LOOT, "loot", "good" if off >= TO_WIN else "plain")

    def _prize_ending(self, prize: Prize) -> str:
        return "Stolen" if prize.fate == "taken" else ""

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        raid = RaidState.of(battle)
        bike = {"bike stolen": raid.prizes[0].fate == "taken"} if raid.prizes[0].unit else {}
        return {"loot": {"carried off": len(raid.taken), **bike}}
