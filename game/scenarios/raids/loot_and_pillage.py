"""Loot and Pillage: raiders carry off what they can of a gang's stash."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.core.views import Badge
from game.rules.battle import Outcome
from game.rules.classic.bikes.machines import machines
from game.rules.classic.bikes.papers import Papers
from game.rules.classic.roster import Roster
from game.rules.classic.state import ClassicBattle
from game.scenarios.raids.raid import Raid, as_foray
from game.scenarios.raids.state import ATTACKER, DEFENDER, LOOT, Foray, Prize
from game.scenarios.scenario import Ending, Setting, Value
from game.table.terrain import Table

COUNTERS, TO_WIN = 5, 3
_NO_BIKE = "none"
_BIKE = Setting("bike", "A bike in the stash", _NO_BIKE, (_NO_BIKE, *machines()), LOOT)


def _verdict(pieces: int, why: str) -> Outcome:
    winner = ATTACKER if pieces >= TO_WIN else "" if pieces else DEFENDER
    return Outcome(winner, f"{why} Loot carried off: {pieces} of {COUNTERS}.")


class LootAndPillage(Raid):
    id = "loot-and-pillage"
    title = "Loot and Pillage"
    goal = f"The raiders must carry {TO_WIN} of the {COUNTERS} pieces of loot off any edge."
    settings = (_BIKE, *Raid.settings)

    def labels(self, setting: Setting, gangs: Mapping[str, Roster]) -> dict[Value, str]:
        named: dict[Value, str] = {key: machine.name for key, machine in machines().items() if setting == _BIKE}
        return super().labels(setting, gangs) | named

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> Foray:
        plain, units = super().opening(table, gangs, options), [""] * COUNTERS
        if (kind := str(options[_BIKE.key])) != _NO_BIKE:
            bike = Papers(kind).build(f"b{len(plain.bikes) + 1}", "", DEFENDER, ())
            bike.name, bike.house = f"Stashed {bike.name.rpartition(' ')[2]}", gangs[DEFENDER].house
            plain.bikes[bike.id], units[0] = bike, bike.id
        foray = self._foray(plain, LOOT, units)
        foray.alarm_clock = 0
        return foray

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        foray = as_foray(battle)
        left = self._left_for_the_raiders(foray)
        if not left:
            return self._as_it_stands(foray, f"The stash was stripped bare in turn {foray.turn}.")
        if how := self._raiders_gone(foray):
            return self._as_it_stands(foray, how)
        how = self._defenders_gone(foray)
        return _verdict(len(foray.taken) + len(left), how) if how else None

    def _as_it_stands(self, battle: ClassicBattle, why: str) -> Outcome:
        return _verdict(len(as_foray(battle).taken), why)

    def ending(self, battle: ClassicBattle) -> Ending:
        taken = as_foray(battle).taken
        bikes = tuple(prize.unit for prize in taken if prize.unit)
        loot = {ATTACKER: len(taken) - len(bikes), DEFENDER: 0}
        return replace(super().ending(battle), loot=loot, bikes_taken={ATTACKER: bikes, DEFENDER: ()})

    def _situation(self, foray: Foray) -> Badge:
        off, held = len(foray.taken), sum(prize.fate in ("held", "loose") for prize in foray.prizes)
        detail = f"The raiders win with {TO_WIN} or more, and the defenders if they lose none. Otherwise it is a draw."
        label = f"Loot: {off} of {COUNTERS} carried off" + f" · {held} in hand" * bool(held)
        return Badge(label, detail, LOOT, "loot", "good" if off >= TO_WIN else "plain")

    def _prize_ending(self, prize: Prize) -> str:
        return "Stolen" if prize.fate == "taken" else ""

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        foray = as_foray(battle)
        bike = {"bike stolen": foray.prizes[0].fate == "taken"} if foray.prizes[0].unit else {}
        return {"loot": {"carried off": len(foray.taken), **bike}}
