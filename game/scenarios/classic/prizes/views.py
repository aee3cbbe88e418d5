"""How prizes, sentries and those who are yet to come are described to the window."""

import copy
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.space import ahead
from game.core.views import Badge, Model, Report, Token
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.arrival.arriving import RAID
from game.scenarios.classic.arrival.reinforcements import RULE as REINFORCEMENTS
from game.scenarios.classic.prizes.carrying import WHEELING
from game.scenarios.classic.sentries.duty import SENTRY
from game.scenarios.named_feature import Ending
from game.scenarios.plot.prizes import LOOT, RESCUE, Prize, Prizes, prizes_in
from game.scenarios.plot.state import Plot

_AT_HIS_SIDE = 0.95
_ON_WATCH = Badge("Sentry", "Half WS, and cannot shoot, until the alarm.", SENTRY, "eye", "warning")
_TO_COME = Badge("In reserve", "Comes on with the reinforcements.", REINFORCEMENTS)
_TIED = Badge("Captive", "Cannot move or be attacked until cut free.", RESCUE, "hold", "warning")
_FREED = Badge("Freed", "Must get off the table.", RESCUE, "trophy", "good")
_PRIZE = Badge("Prize", "A raider may wheel it or ride it off the table.", WHEELING, "loot", "warning")
_WHEELING = Badge("Wheeling", "Wheels a bike: no running, charging or climbing.", WHEELING, "bike", "good")
_TAKEN = Badge("Taken", "The raiders have it.", RAID, "leave", "good")


def as_seen(battle: ClassicBattle) -> ClassicBattle:
    """With a captive or a prize bike in plain view, though to the rules it is not on the table."""
    seen = copy.copy(battle) if prizes_in(battle) else battle
    for prize in prizes_in(battle):
        shown = prize.fate in ("tied", "lying", "held")
        if bike := battle.bikes.get(prize.unit):
            if prize.fate == "held":
                holder = battle.fighters[prize.holder]
                bike = replace(bike, pos=ahead(holder.pos, holder.facing + 90, _AT_HIS_SIDE), facing=holder.facing)
            seen.vehicles = seen.vehicles | {bike.id: replace(bike, on_table=shown or bike.on_table)}
        elif (captive := battle.fighters.get(prize.unit)) and captive.away == "absent":
            seen.fighters = seen.fighters | {captive.id: replace(captive, away="", on_table=shown)}
    return seen


def _yet_to_come(battle: ClassicBattle) -> Iterator[str]:
    """Those who wait for a trigger, though they are listed."""
    plot, ready = Plot.of(battle), (each for each in battle.fighters.values() if each.away == "ready")
    return (each.id for each in ready if plot.force(each).enters and not plot.entry_edge(each))


def with_badges(battle: ClassicBattle, models: Sequence[Model]) -> list[Model]:
    instead = dict.fromkeys(_yet_to_come(battle), _TO_COME)
    besides = {fighter.id: _ON_WATCH for fighter in battle.fighters.values() if fighter.distracted}
    for prize in prizes_in(battle):
        if prize.fate == "held":
            besides[prize.holder] = _laden(Prizes.of(battle).held_by(battle.fighters[prize.holder]))
        if prize.fate == "loose":
            besides[prize.unit] = _PRIZE if prize.unit in battle.bikes else _FREED
        elif prize.fate != "taken":
            instead[prize.unit] = _TIED if prize.is_captive(battle) and prize.fate in ("unplaced", "tied") else _PRIZE
        elif prize.unit in battle.bikes:
            instead[prize.unit] = _TAKEN

    def badges(model: Model) -> tuple[Badge, ...]:
        if model.id in instead:
            return (instead[model.id],)
        return (*model.badges, besides[model.id]) if model.id in besides and model.pose != "out" else model.badges

    marked = instead.keys() | besides.keys()
    return [replace(model, badges=badges(model)) if model.id in marked else model for model in models]


def _laden(held: Sequence[Prize]) -> Badge:
    label = "Loot" if len(held) == 1 else f"{len(held)} loot"
    carrying = Badge(label, "Carries loot, and drops it if downed.", LOOT, "loot", "good")
    return _WHEELING if any(prize.unit for prize in held) else carrying


def tokens(battle: ClassicBattle) -> Iterator[Token]:
    for prize in prizes_in(battle):
        if prize.fate == "lying" and not prize.unit:
            yield Token("loot", prize.pos)
        elif prize.unit and prize.fate not in ("unplaced", "taken"):
            yield Token("goal", prize.where(battle), 1.6 if prize.unit in battle.bikes else 1.0)


def with_endings(battle: ClassicBattle, report: Report) -> Report:
    endings = dict.fromkeys(_yet_to_come(battle), "Never came")
    for prize in prizes_in(battle):
        if prize.is_captive(battle) and prize.fate != "loose":
            endings[prize.unit] = "Rescued" if prize.fate == "taken" else "Still held"
        elif prize.fate == "taken":
            endings[prize.unit] = "Stolen"
    rows = tuple((unit, endings.get(unit, ending), *rest) for unit, ending, *rest in report.rows)
    return replace(report, rows=rows)


def ending(battle: ClassicBattle, plain: Ending) -> Ending:
    freed = tuple(prize.unit for prize in prizes_in(battle) if prize.fate == "taken" and prize.is_captive(battle))
    if not (loot := [prize for prize in prizes_in(battle) if not prize.is_captive(battle)]):
        return replace(plain, freed=freed)
    taken = {side.id: [prize.unit for prize in loot if prize.taken_by(battle) == side.id] for side in battle.sides}
    counters = {side: units.count("") for side, units in taken.items()}
    bikes = {side: tuple(filter(None, units)) for side, units in taken.items()}
    return replace(plain, freed=freed, loot=counters, bikes_taken=bikes)
