"""Turning previews and numbers into sentences."""

from fractions import Fraction

from game.core.orders import Preview
from game.core.questions import Option
from game.rules.common.battle import Battle
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.format import ObjectiveEntry

_MOST_ODDS = 3
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


# By action, for orders whose preview has no odds to give.
_PURPOSES = {
    "zone": "it will serve as well as any",
    "stay": "no step from here is safer",
    "follow-up": "it leads into a fight worth having, or toward cover",
    "hold": "no shot on offer is worth taking now",
    "stand-up": "little can be done lying down",
    "evade": "there is an action to spare, and shots at the vehicle are then at -1",
    "wait": "there is nothing useful to do from here",
    "face": "there is nothing useful to do from here",
    "change-seat": "another seat needs filling more",
    "seat": "of the empty seats, it needs filling most",
    "turn-vehicle": "it lines the vehicle up for its next drive or ram",
    "move-on": "it is time to join the battle",
    "drive": "it is the course that makes most way for the least risk",
    "flat-out": "the extra inches are worth more than this turn's shots",
    "coup": "the fallen can still get up",
}


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, or 100% for what can fail."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else int(chance * 100)}%"


def counted(number: int, one: str, many: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {one if number <= 1 else many}"


def sentences(*texts: str) -> str:
    return " ".join(f"{text[:1].upper()}{text[1:].rstrip('.')}." for text in texts if text)


def serving(battle: Battle, side: str, objective: ObjectiveEntry) -> str:
    aim = aim_of(battle, objective).rstrip(".")
    return f"For your objective: {aim}." if objective.side == side else f'To foil the enemy\'s "{aim}".'


def as_previewed(option: Option, shown: Preview) -> str:
    """What the player would see on pointing at it."""
    title, odds = shown.title or option.label, [each for each in shown.odds if each.chance]
    felled = shown.chance("down") + shown.chance("out")
    if felled and shown.chance("hit") and any(each.key == "down" for each in shown.odds):
        where = f", {shown.facts[0]}" if shown.facts and shown.facts[0][0].isdigit() else ""
        return sentences(f"{title}{where}: {percent(shown.chance('hit'))} to hit, and {percent(felled)} to put down")
    if odds:
        return sentences(title, ", ".join(f"{each.label} {percent(each.chance)}" for each in odds[:_MOST_ODDS]))
    if purpose := _PURPOSES.get(option.action.partition(":")[0]):
        return sentences(f"{title}: {purpose}")
    return sentences(title, next(iter((*shown.facts, *shown.notes)), ""))
