"""How a raid is described to the window."""

import copy
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.core.space import ahead
from game.core.views import Badge, Model, Report, Token
from game.scenarios.raids.prizes import WHEELING
from game.scenarios.raids.reinforcements import RULE as REINFORCEMENTS
from game.scenarios.raids.state import LOOT, RAID, RESCUE, Foray, Prize
from game.scenarios.raids.watch import SENTRY

_AT_HIS_SIDE = 0.95
_ON_WATCH = Badge("Sentry", "Half WS, and cannot shoot, until the alarm.", SENTRY, "eye", "warning")
_TO_COME = Badge("In reserve", "Comes on with the reinforcements.", REINFORCEMENTS)
_TIED = Badge("Captive", "Cannot move or be attacked until cut free.", RESCUE, "hold", "warning")
_FREED = Badge("Freed", "Must get off the table, by any edge.", RESCUE, "trophy", "good")
_PRIZE = Badge("Prize", "A raider may wheel it or ride it off the table.", WHEELING, "loot", "warning")
_WHEELING = Badge("Wheeling", "Wheels a bike: no running, charging or climbing.", WHEELING, "bike", "good")
_TAKEN = Badge("Taken", "The raiders have it.", RAID, "leave", "good")


def as_seen(foray: Foray) -> Foray:
    """With a captive or a prize bike in plain view, though to the rules it is not on the table."""
    seen = copy.copy(foray)
    for prize in foray.prizes:
        shown = prize.fate in ("tied", "lying", "held")
        if bike := foray.bikes.get(prize.unit):
            if prize.fate == "held":
                holder = foray.fighters[prize.holder]
                bike = replace(bike, pos=ahead(holder.pos, holder.facing + 90, _AT_HIS_SIDE), facing=holder.facing)
            seen.bikes = seen.bikes | {bike.id: replace(bike, on_table=shown or bike.on_table)}
        elif (captive := foray.fighters.get(prize.unit)) and captive.away == "absent":
            seen.fighters = seen.fighters | {captive.id: replace(captive, away="", on_table=shown)}
    return seen


def with_badges(foray: Foray, models: Sequence[Model]) -> list[Model]:
    instead = dict.fromkeys((fighter.id for fighter in foray.reserves), _TO_COME)
    besides = {unit: _ON_WATCH for unit in foray.sentries if foray.fighters[unit].distracted}
    for prize in foray.prizes:
        if prize.fate == "held":
            besides[prize.holder] = _laden(foray.held_by(foray.fighters[prize.holder]))
        if prize.fate == "loose":
            besides[prize.unit] = _PRIZE if prize.unit in foray.bikes else _FREED
        elif prize.fate != "taken":
            instead[prize.unit] = _TIED if foray.rule == RESCUE and prize.fate in ("unplaced", "tied") else _PRIZE
        elif prize.unit in foray.bikes:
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


def tokens(foray: Foray) -> Iterator[Token]:
    for prize in foray.prizes:
        if prize.fate == "lying" and not prize.unit:
            yield Token("loot", prize.pos)
        elif prize.unit and prize.fate not in ("unplaced", "taken"):
            yield Token("goal", foray.where(prize), 1.6 if prize.unit in foray.bikes else 1.0)


def with_endings(report: Report, endings: Mapping[str, str]) -> Report:
    rows = tuple((unit, endings.get(unit, ending), *rest) for unit, ending, *rest in report.rows)
    return replace(report, rows=rows)
