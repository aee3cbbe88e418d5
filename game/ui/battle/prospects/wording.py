"""A prospect in words. What the mover could do and what could be done to him never share a word or a colour."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.prospects import Opening, Prospect, Threat
from game.ui.battle.arithmetic import percent
from game.ui.kit import theme
from game.ui.kit.theme import Colour

SHOT: Colour = (110, 226, 240)
_MOST_WEAPONS = 5
_MOST_NAMES = 4
_SEEN = {  # on the enemy, in the panel, and how grave it is
    "open": ("sees all of you", "You have no cover from", theme.BAD),
    "partial": ("sees part of you", "You have partial cover from", theme.WARNING),
    "full": ("barely sees you", "You have full cover from", theme.TEXT),
}


class Line(NamedTuple):
    icon: str
    text: str
    colour: Colour
    figure: str = ""


def dangers(threat: Threat) -> list[Line]:
    """As chips on that enemy, the gravest first."""
    found = [Line("overwatch", "overwatch on you", theme.BAD)] * threat.overwatch
    found += [Line("charge", "could charge you", theme.BAD)] * threat.charges
    if threat.cover in _SEEN:
        found.append(Line("eye", _SEEN[threat.cover][0], _SEEN[threat.cover][2]))
    return found


def shot_lines(prospect: Prospect, names: Mapping[str, str]) -> list[Line]:
    """A line for each weapon. Those with no shot for the same reason share one."""
    if prospect.no_shot:
        return [Line("close", f"No shot: {prospect.no_shot}", theme.TEXT)]
    best = sorted(prospect.best_by_weapon().values(), key=lambda each: each.merit, reverse=True)
    lines = [_shot_line(each, names) for each in best if each.hit is not None]
    unfired: dict[str, list[str]] = {}
    for each in (each for each in best if each.hit is None):
        unfired.setdefault(f"{names.get(each.target, '')} {each.why_not}".strip(), []).append(each.weapon)
    lines += [Line("close", f"{_listed(weapons, 2)}: {why}", theme.MUTED) for why, weapons in unfired.items()]
    return lines[:_MOST_WEAPONS]


def _shot_line(opening: Opening, names: Mapping[str, str]) -> Line:
    assert opening.hit is not None
    text = f"{opening.weapon} at {names.get(opening.target, '')}" + ", risking a friend" * opening.risks_a_friend
    return Line("aim", text, SHOT, percent(opening.hit))


def threat_lines(prospect: Prospect, names: Mapping[str, str]) -> Iterator[Line]:
    threats = [(names.get(each.enemy, ""), each) for each in prospect.threats]
    if watchers := [name for name, each in threats if each.overwatch]:
        yield Line("overwatch", f"You cross the overwatch of {_listed(watchers)}", theme.BAD)
    if chargers := [name + f" ({e.charge_needs})" * bool(e.charge_needs) for name, e in threats if e.charges]:
        yield Line("charge", f"{_listed(chargers)} could charge you", theme.BAD)
    for cover, (_, words, colour) in _SEEN.items():
        if viewers := [name for name, each in threats if each.cover == cover]:
            yield Line("eye", f"{words} {_listed(viewers)}", colour)
    if prospect.hidden:
        yield Line("hide", "You stay hidden, unless you fire", theme.GOOD)
    elif all(each.cover == "unseen" for _, each in threats):
        yield Line("hide", "No enemy would see you", theme.GOOD)


def _listed(names: list[str], most: int = _MOST_NAMES) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
