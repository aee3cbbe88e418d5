"""The passing states that gear, gas and old wounds put a fighter in, and how the window shows each."""

from game.core.events import Change, change
from game.core.views import Badge
from game.rules.classic.state import Fighter

# He is down for one of these reasons, and not from a wound.
LAID_LOW = ("sedated", "comatose", "choking", "collapsed")
NO_RECOVERY_ROLL = frozenset(("choking", "collapsed"))  # only clean air or rest will help

BADGES = {
    "sedated": Badge("Sedated", "Recovers on the toxic table.", "classic.toxic", "wound", "bad"),
    "comatose": Badge("Comatose", "Cannot crawl. Recovers on the toxic table.", "classic.toxic", "wound", "bad"),
    "choking": Badge("Choking", "Down until out of the gas.", "classic.kit.choke-grenades", "smoke", "bad"),
    "collapsed": Badge("Collapsed", "Down for a turn, as the Spur wears off.", "classic.kit.spur", "wound", "bad"),
    "webbed": Badge("Webbed", "Helpless until torn free.", "classic.kit.web-pistol", "spider", "bad"),
    "blinded": Badge("Blinded", "Cannot shoot, run or charge; WS 1.", "classic.kit.flash-grenades", "eye", "bad"),
    "dangling": Badge("Dangling", "Must climb back.", "classic.kit.clip-harness", "fall", "warning"),
    "hallucinating": Badge("Hallucinating", "Stupid while in the gas.", "classic.stupidity", "wyrd", "warning"),
    "stupid": Badge("Stupid", "Tests Leadership to act, each turn.", "classic.stupidity", "help", "warning"),
    "spur": Badge("On Spur", "It may wear off in any recovery phase.", "classic.kit.spur", "fast", "good"),
    "slaught": Badge("On 'Slaught", "Pinned when it wears off.", "classic.kit.slaught", "fast", "good"),
    "kalma": Badge("On Kalma", "Stupid, at Initiative 1; recovers on 1-3.", "classic.kit.kalma", "medic", "warning"),
}


def gains(fighter: Fighter, condition: str) -> Change:
    return change(fighter, conditions=tuple(dict.fromkeys((*fighter.conditions, condition))))


def loses(fighter: Fighter, *conditions: str) -> Change:
    return change(fighter, conditions=tuple(each for each in fighter.conditions if each not in conditions))
