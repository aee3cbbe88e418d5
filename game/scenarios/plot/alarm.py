"""Who keeps watch, and whether the alarm has been raised."""

from game.rules.common.battle import Feature
from game.scenarios.script.format import Script


class Sentries(Feature, kw_only=True):
    id = "sentries"

    sentries: tuple[str, ...] = ()
    watch_ranges: tuple[float, ...] = ()  # of each sentry, as last rolled
    help_on: int = 6  # the roll that brings a special reinforcement, once the alarm is raised
    alarm_clock: int | None = None
    spare_empty: bool = False  # until the alarm, the shooting phase does not stop for shots at empty vehicles

    @property
    def alarmed(self) -> bool:
        return self.alarm_clock is not None

    def tally(self, sides: int) -> dict[str, int]:
        when = {} if self.alarm_clock is None else {"turn": (self.alarm_clock + sides - 1) // sides}
        return {"raised": self.alarmed, **when}


def has_an_alarm(script: Script) -> bool:
    watched = any(force.sentries for force in (*script.sides, *script.groups))
    return watched or any(trigger.when == "alarm" or trigger.alarm for trigger in script.triggers)
