"""One preview for a whole group: who does what, who cannot, and every member's warnings."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.core.orders import Preview
from game.core.views import Model
from game.ui.battle.groups.plan import GroupPlan, Member

_FEW = 2
_MOST_NAMED = 8
_LENGTH = re.compile(r'[\d.]+(?=")')
_OF_THE_PACE = ("No shooting or hiding this turn.", "Could hide there.")  # notes that would bury a group's dangers


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"{', '.join(names[: _MOST_NAMED - 1])} and {len(names) - _MOST_NAMED + 1} more"
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def cautions(member: Member) -> list[str]:
    """What he might regret."""
    shown = member.preview
    rolls = (f"A roll: {check.label.lower()}." for check in shown.checks)
    pins = (f"{pin.label}." for pin in shown.pins if pin.tone in ("warning", "bad"))
    lost = ("Loses the action that is left.",) * member.cut_short
    return list(dict.fromkeys(filter(None, (shown.warning, *rolls, *pins, *lost))))


def summary(plan: GroupPlan, models: Mapping[str, Model], leading: Preview | None, vehicle: str) -> Preview:
    going = [member for member in plan.members if member.order]

    def lines(said: Callable[[Member], Iterable[str]], among: Sequence[Member], *, by_name: bool = False) -> list[str]:
        """Each thing once, with those of whom it is true."""
        alike: dict[str, dict[str, str]] = {}
        for member in among:
            for text in said(member):
                alike.setdefault(_LENGTH.sub("", text), {})[member.unit] = text
        return [
            f"{who([models[unit].name for unit in told], by_name)}: {_for_all(set(told.values()))}"
            for told in alike.values()
        ]

    def who(names: Sequence[str], by_name: bool) -> str:
        if len(names) == len(plan.units):
            return "All"
        return listed(names) if by_name or len(names) <= _FEW else f"{len(names)} of them"

    def deed(member: Member) -> list[str]:
        going_up = "running up" if member.hurries else "walking up"
        return [member.seat.lower() or (going_up if vehicle else member.preview.title.lower())]

    walking = [member for member in going if not member.seat]
    stays = lines(
        lambda member: [_stays(member.why, models[member.unit].name)] * bool(member.why), plan.members, by_name=True
    )
    left = len(plan.units) - len(plan.members)
    boarding = len(going) - len(walking)
    title = (
        f"{boarding} into {models[vehicle].name}" if boarding else f"Up to {models[vehicle].name}" if vehicle else ""
    )
    return replace(
        leading or Preview(),
        title=title or f"{len(going) + left} of {len(plan.units)} move",
        facts=(
            *lines(deed, going),
            *lines(lambda member: member.preview.facts, walking),
            *[f"Planning for {left} more"] * bool(left),
        ),
        notes=tuple(lines(lambda member: (note for note in member.preview.notes if note not in _OF_THE_PACE), going)),
        warning="\n".join((*stays, *lines(cautions, going, by_name=True))),
    )


def _for_all(texts: set[str]) -> str:
    """Of texts that differ only in a length."""
    most = max(texts, key=lambda text: [float(length) for length in _LENGTH.findall(text)])
    columns = iter(zip(*map(_LENGTH.findall, texts), strict=True))
    return _LENGTH.sub(lambda length: "up to " * (len(set(next(columns))) > 1) + length[0], most)


def _stays(reason: str, name: str) -> str:
    """Without his name, so that those with the same reason share a line."""
    return f"not moving ({reason.removeprefix(f'{name} ').removeprefix('is ').rstrip('.')})."
