"""What Rescue and Loot and Pillage share: guards, raiders from a random edge, and prizes to carry off."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Model, Report
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.state import RULES as BIKES
from game.rules.common.battle import Outcome
from game.scenarios.gang_fight import GangFight
from game.scenarios.raids import setting_up, views
from game.scenarios.raids.stashing import has_room_for_the_prizes, leads_to_the_middle
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, Prize, RaidState, raid_rule
from game.scenarios.sentries import Sentries
from game.scenarios.verdict import still_in


class RaidScenario(GangFight):
    sides = (ATTACKER, DEFENDER)
    has_roles = True
    features = (Sentries, RaidState)

    def _as_a_raid(self, plain: ClassicBattle, rule: str, units: Sequence[str]) -> ClassicBattle:
        """`units` has an id for each prize, which is empty for a loot counter."""
        plain.in_play = tuple(dict.fromkeys((*plain.in_play, RAID, rule, *[BIKES] * bool(plain.bikes))))
        for fighter in plain.gang(DEFENDER):
            fighter.away, fighter.aboard, fighter.seat = "ready", "", ""
        plain.add(
            Sentries(spare_empty=True),
            RaidState(prizes=tuple(Prize(number, unit) for number, unit in enumerate(units))),
        )
        where = plain.table.source or plain.table.title
        if len(plain.table.zones) < len(self.sides) or not has_room_for_the_prizes(plain):
            raise BadInput(f"{where}: {self.title} needs two deployment zones, and open ground in the middle.")
        if zone := next((each for each in plain.table.zones if not leads_to_the_middle(plain.table, each)), None):
            raise BadInput(f'{where}: {self.title} needs a way from zone "{zone.name}" to the middle.')
        return plain

    def _set_up(self, battle: ClassicBattle) -> Steps[None]:
        yield from setting_up.step(battle)

    def _defenders_gone(self, battle: ClassicBattle) -> str:
        """How, if they are."""
        if still_in(battle, DEFENDER):
            return ""
        got_away = any(fighter.away == "left" for fighter in battle.gang(DEFENDER))
        how = "had nobody left on the table" if got_away else "were wiped out"
        return f"The defenders {'bottled out' if DEFENDER in battle.bottled else how} in turn {battle.turn}."

    def _raiders_gone(self, battle: ClassicBattle) -> str:
        if still_in(battle, ATTACKER):
            return ""
        how = "bottled out" if ATTACKER in battle.bottled else "had nobody left on the table"
        return f"The raiders {how} in turn {battle.turn}."

    def _left_for_the_raiders(self, battle: ClassicBattle) -> list[Prize]:
        """What is theirs for the taking once the defenders have gone."""
        lost = {bike.id for bike in battle.bikes.values() if bike.condition == "lost" or bike.gone}
        lost |= {fighter.id for fighter in battle.fighters.values() if fighter.out}
        return [prize for prize in RaidState.of(battle).prizes if prize.fate != "taken" and prize.unit not in lost]

    def _finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
        if outcome.winner == ATTACKER and self._defenders_gone(battle):
            for prize in self._left_for_the_raiders(battle):
                captive = battle.fighters.get(prize.unit)
                freed = [change(captive, away="left")] if captive and captive.away == "absent" else []
                text = f"Nobody is left to keep {prize.name(battle)} from the raiders."
                yield Event(raid_rule(battle), text, changes=(RaidState.of(battle).becomes(prize, "taken"), *freed))
        yield from super()._finish(battle, outcome)

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        return views.with_badges(battle, super().models(views.as_seen(battle)))

    def _situation(self, battle: ClassicBattle) -> Badge:
        raise NotImplementedError

    def banner(self, battle: ClassicBattle) -> Banner:
        return replace(super().banner(battle), situation=self._situation(battle))

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        plain = super().atmosphere(battle)
        return replace(plain, tokens=(*plain.tokens, *views.tokens(battle)))

    def _prize_ending(self, prize: Prize) -> str:
        """Its cell on the results screen; empty for the usual one."""
        raise NotImplementedError

    def reports(self, battle: ClassicBattle) -> Sequence[Report]:
        endings = dict.fromkeys((fighter.id for fighter in battle.ready(DEFENDER)), "Never came")
        endings |= {
            prize.unit: ending for prize in RaidState.of(battle).prizes if (ending := self._prize_ending(prize))
        }
        return [views.with_endings(report, endings) for report in super().reports(views.as_seen(battle))]

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        raid = RaidState.of(battle)
        if not raid.prizes or any(prize.number != number for number, prize in enumerate(raid.prizes)):
            yield "its prizes are out of order"
        for prize in raid.prizes:
            named = prize.unit in ("", *battle.fighters, *battle.bikes) and prize.holder in ("", *battle.fighters)
            if not named or (prize.fate == "held" and not prize.holder) or (prize.fate == "loose" and not prize.unit):
                yield f"prize {prize.number + 1} names no unit"
        if len(battle.table.zones) < len(self.sides) or (
            (battle.active == ATTACKER or battle.turn) and ATTACKER not in dict(battle.zones)
        ):
            yield "the raiders have no edge"
