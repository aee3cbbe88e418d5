"""What Rescue and Loot and Pillage share: guards, raiders from a random edge, and prizes to carry off."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Model, Report
from game.rules.battle import Outcome
from game.rules.classic.bikes.state import RULES as BIKES
from game.rules.classic.state import ClassicBattle
from game.scenarios.gang_fight import GangFight
from game.scenarios.raids import orders, reinforcements, setting_up, views  # noqa: F401 (the first two attach their rules)
from game.scenarios.raids.stashing import has_room_for_the_prizes, leads_to_the_middle
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, Foray, Prize
from game.scenarios.sentries import with_arcs
from game.scenarios.verdict import still_in


def as_foray(battle: ClassicBattle) -> Foray:
    assert isinstance(battle, Foray)
    return battle


class Raid(GangFight):
    sides = (ATTACKER, DEFENDER)
    has_roles = True
    state_type = Foray

    def _foray(self, plain: ClassicBattle, rule: str, units: Sequence[str]) -> Foray:
        """`units` has an id for each prize, which is empty for a loot counter."""
        plain.in_play = tuple(dict.fromkeys((*plain.in_play, RAID, rule, *[BIKES] * bool(plain.bikes))))
        for fighter in plain.gang(DEFENDER):
            fighter.away, fighter.aboard, fighter.seat = "ready", "", ""
        foray = Foray(**asdict(plain), prizes=tuple(Prize(number, unit) for number, unit in enumerate(units)))
        where = plain.table.source or plain.table.title
        if len(plain.table.zones) < len(self.sides) or not has_room_for_the_prizes(foray):
            raise BadInput(f"{where}: {self.title} needs two deployment zones, and open ground in the middle.")
        if zone := next((each for each in plain.table.zones if not leads_to_the_middle(plain.table, each)), None):
            raise BadInput(f'{where}: {self.title} needs a way from zone "{zone.name}" to the middle.')
        return foray

    def _set_up(self, battle: ClassicBattle) -> Steps[None]:
        yield from setting_up.step(as_foray(battle))

    def _defenders_gone(self, foray: Foray) -> str:
        """How, if they are."""
        if still_in(foray, DEFENDER):
            return ""
        got_away = any(fighter.away == "left" for fighter in foray.gang(DEFENDER))
        how = "had nobody left on the table" if got_away else "were wiped out"
        return f"The defenders {'bottled out' if DEFENDER in foray.bottled else how} in turn {foray.turn}."

    def _raiders_gone(self, foray: Foray) -> str:
        if still_in(foray, ATTACKER):
            return ""
        how = "bottled out" if ATTACKER in foray.bottled else "had nobody left on the table"
        return f"The raiders {how} in turn {foray.turn}."

    def _left_for_the_raiders(self, foray: Foray) -> list[Prize]:
        """What is theirs for the taking once the defenders have gone."""
        lost = {bike.id for bike in foray.bikes.values() if bike.condition == "lost" or bike.gone}
        lost |= {fighter.id for fighter in foray.fighters.values() if fighter.out}
        return [prize for prize in foray.prizes if prize.fate != "taken" and prize.unit not in lost]

    def _finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
        foray = as_foray(battle)
        if outcome.winner == ATTACKER and self._defenders_gone(foray):
            for prize in self._left_for_the_raiders(foray):
                captive = foray.fighters.get(prize.unit)
                freed = [change(captive, away="left")] if captive and captive.away == "absent" else []
                text = f"Nobody is left to keep {foray.name_of(prize)} from the raiders."
                yield Event(foray.rule, text, changes=(foray.becomes(prize, "taken"), *freed))
        yield from super()._finish(foray, outcome)

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        foray = as_foray(battle)
        return views.with_badges(foray, with_arcs(foray, super().models(views.as_seen(foray))))

    def _situation(self, foray: Foray) -> Badge:
        raise NotImplementedError

    def banner(self, battle: ClassicBattle) -> Banner:
        return replace(super().banner(battle), situation=self._situation(as_foray(battle)))

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        plain = super().atmosphere(battle)
        return replace(plain, tokens=(*plain.tokens, *views.tokens(as_foray(battle))))

    def _prize_ending(self, prize: Prize) -> str:
        """Its cell on the results screen; empty for the usual one."""
        raise NotImplementedError

    def reports(self, battle: ClassicBattle) -> Sequence[Report]:
        foray = as_foray(battle)
        endings = dict.fromkeys((fighter.id for fighter in foray.reserves), "Never came")
        endings |= {prize.unit: ending for prize in foray.prizes if (ending := self._prize_ending(prize))}
        return [views.with_endings(report, endings) for report in super().reports(views.as_seen(foray))]

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        foray = as_foray(battle)
        if not foray.prizes or any(prize.number != number for number, prize in enumerate(foray.prizes)):
            yield "its prizes are out of order"
        for prize in foray.prizes:
            named = prize.unit in ("", *foray.fighters, *foray.bikes) and prize.holder in ("", *foray.fighters)
            if not named or (prize.fate == "held" and not prize.holder) or (prize.fate == "loose" and not prize.unit):
                yield f"prize {prize.number + 1} names no unit"
        if not set(foray.sentries) <= foray.fighters.keys():
            yield "a sentry is missing"
        if len(foray.table.zones) < len(self.sides) or (
            (foray.active == ATTACKER or foray.turn) and ATTACKER not in dict(foray.zones)
        ):
            yield "the raiders have no edge"
