"""A prospect in words. What the mover could do and what could be done to him never share a word or a colour."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.core.prospects import Opening, Prospect, Threat
from game.ui.battle.arithmetic import percent
from game.ui.kit import theme
from game.ui.kit.theme import Colour

SHOT: Colour = (110, 226, 240)
_MOST_WEAPONS = 5
_MOST_NAMES = 4
_SEEN = {  # on the enemy, in the panel, and how grave it is
    "open": ("sees all of you", "No cover from", theme.BAD),
    "partial": ("sees part of you", "Partial cover from", theme.WARNING),
    "full": ("barely sees you", "Full cover from", theme.TEXT),
}


class Line(NamedTuple):
    icon: str
    text: str
    colour: Colour
    figure: str = ""


def dangers(threats: Sequence[Threat]) -> list[Line]:
    """For the chip on an enemy, or on several who stand together. The gravest is first."""
    found = [Line("overwatch", "overwatch on you", theme.BAD)] * any(each.overwatch for each in threats)
    found += [Line("charge", f"could {each.verb} you", theme.BAD) for each in threats if each.charges][:1]
    seen = (
        Line("eye", words, colour)
        for cover, (words, _, colour) in _SEEN.items()
        if any(each.cover == cover for each in threats)
    )
    return [*found, *islice(seen, 1)]


def shot_lines(prospect: Prospect, names: Mapping[str, str]) -> list[Line]:
    """A line for each weapon. Those with no shot for the same reason share one."""
    if prospect.no_shot:
        return [Line("close", f"No shot: {prospect.no_shot}", theme.TEXT)]
    best = sorted(prospect.best_by_weapon.values(), key=lambda each: each.merit, reverse=True)
    lines = [_shot_line(each, names) for each in best if each.hit is not None]
    unfired: dict[str, list[str]] = {}
    for each in (each for each in best if each.hit is None):
        unfired.setdefault(f"{names.get(each.target, '')} {each.why_not}".strip(), []).append(each.weapon)
    lines += [Line("close", f"{_listed(weapons, 2)}: {why}", theme.MUTED) for why, weapons in unfired.items()]
    return lines[:_MOST_WEAPONS]


def _shot_line(opening: Opening, names: Mapping[str, str]) -> Line:
    assert opening.hit is not None
    text = f"{opening.weapon} at {names.get(opening.target, '')}" + ", risking a friend" * opening.risks_a_friend
    return Line("shoot", text, SHOT, percent(opening.hit))


def threat_lines(prospect: Prospect, names: Mapping[str, str]) -> Iterator[Line]:
    """Overwatch is left out: the move's own preview warns of it."""
    threats = [(names.get(each.enemy, ""), each) for each in prospect.threats]
    chargers: dict[str, list[str]] = {}
    for name, each in threats:
        if each.charges:
            chargers.setdefault(each.verb, []).append(name + f" ({each.charge_needs})" * bool(each.charge_needs))
    for verb, who in chargers.items():
        yield Line("charge", f"{_listed(who)} could {verb} you", theme.BAD)
    for cover, (_, words, colour) in _SEEN.items():
        if viewers := [name for name, each in threats if each.cover == cover]:
            yield Line("eye", f"{words} {_listed(viewers)}", colour)
    if prospect.hidden:
        yield Line("hide", "You stay hidden, unless you fire", theme.GOOD)
    elif all(each.cover == "unseen" for _, each in threats):
        yield Line("hide", "No enemy would see you there", theme.GOOD)


def _listed(names: list[str], most: int = _MOST_NAMES) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
