"""How a raid is described to the window."""

import copy
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.core.space import ahead
from game.core.views import Badge, Model, Report, Token
from game.rules.classic.state import ClassicBattle
from game.scenarios.raids.prizes import WHEELING
from game.scenarios.raids.reinforcements import RULE as REINFORCEMENTS
from game.scenarios.raids.state import DEFENDER, LOOT, RAID, RESCUE, Prize, RaidState, raid_rule
from game.scenarios.raids.watch import SENTRY
from game.scenarios.sentries import Sentries

_AT_HIS_SIDE = 0.95
_ON_WATCH = Badge("Sentry", "Half WS, and cannot shoot, until the alarm.", SENTRY, "eye", "warning")
_TO_COME = Badge("In reserve", "Comes on with the reinforcements.", REINFORCEMENTS)
_TIED = Badge("Captive", "Cannot move or be attacked until cut free.", RESCUE, "hold", "warning")
_FREED = Badge("Freed", "Must get off the table, by any edge.", RESCUE, "trophy", "good")
_PRIZE = Badge("Prize", "A raider may wheel it or ride it off the table.", WHEELING, "loot", "warning")
_WHEELING = Badge("Wheeling", "Wheels a bike: no running, charging or climbing.", WHEELING, "bike", "good")
_TAKEN = Badge("Taken", "The raiders have it.", RAID, "leave", "good")


def as_seen(battle: ClassicBattle) -> ClassicBattle:
    """With a captive or a prize bike in plain view, though to the rules it is not on the table."""
    seen = copy.copy(battle)
    for prize in RaidState.of(battle).prizes:
        shown = prize.fate in ("tied", "lying", "held")
        if bike := battle.bikes.get(prize.unit):
            if prize.fate == "held":
                holder = battle.fighters[prize.holder]
                bike = replace(bike, pos=ahead(holder.pos, holder.facing + 90, _AT_HIS_SIDE), facing=holder.facing)
            seen.vehicles = seen.vehicles | {bike.id: replace(bike, on_table=shown or bike.on_table)}
        elif (captive := battle.fighters.get(prize.unit)) and captive.away == "absent":
            seen.fighters = seen.fighters | {captive.id: replace(captive, away="", on_table=shown)}
    return seen


def with_badges(battle: ClassicBattle, models: Sequence[Model]) -> list[Model]:
    raid = RaidState.of(battle)
    instead = dict.fromkeys((fighter.id for fighter in battle.ready(DEFENDER)), _TO_COME)
    besides = {unit: _ON_WATCH for unit in Sentries.of(battle).sentries if battle.fighters[unit].distracted}
    for prize in raid.prizes:
        if prize.fate == "held":
            besides[prize.holder] = _laden(raid.held_by(battle.fighters[prize.holder]))
        if prize.fate == "loose":
            besides[prize.unit] = _PRIZE if prize.unit in battle.bikes else _FREED
        elif prize.fate != "taken":
            instead[prize.unit] = (
                _TIED if raid_rule(battle) == RESCUE and prize.fate in ("unplaced", "tied") else _PRIZE
            )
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
    for prize in RaidState.of(battle).prizes:
        if prize.fate == "lying" and not prize.unit:
            yield Token("loot", prize.pos)
        elif prize.unit and prize.fate not in ("unplaced", "taken"):
            yield Token("goal", prize.where(battle), 1.6 if prize.unit in battle.bikes else 1.0)


def with_endings(report: Report, endings: Mapping[str, str]) -> Report:
    rows = tuple((unit, endings.get(unit, ending), *rest) for unit, ending, *rest in report.rows)
    return replace(report, rows=rows)
