"""What sentries notice, and how the alarm is raised."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Preview
from game.core.space import Pos, ahead, bearing, inches
from game.core.steps import Steps
from game.core.views import Model
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import ALL_QUIET, engine_heard
from game.rules.common.cover import Cover
from game.rules.common.dice import direction
from game.rules.common.points import Point
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.table.bases import FIRE_ARC, gap, in_arc
from game.table.ground import ground
from game.table.surfaces import Floats
from game.table.terrain import Table

SNEAK_UP = "classic.skill.sneak-up"
SCREAMERS, STUMMERS = "screamers", "stummers"
_WIDEST_TOWER = 6  # inches

ALARM_RAISED: Point[Callable[[Any], Steps[None]]] = Point()


def on_watch(battle: ClassicBattle) -> tuple[str, ...]:
    """The ids of those on the table whom the script makes sentries."""
    return tuple(fighter.id for fighter in battle.present() if Plot.of(battle).force(fighter).sentries)


def is_posted(battle: ClassicBattle, sentry: Fighter) -> bool:
    """Or else he wanders."""
    return Plot.of(battle).force(sentry).sentries == "posted"


def is_guarding(battle: ClassicBattle, side: str) -> bool:
    return any(battle.fighters[unit].side == side for unit in Sentries.of(battle).sentries)


def in_use(battle: ClassicBattle, gear: str) -> bool:
    """Guards set out screamers, and intruders stummers."""
    users = (each for each in battle.fighters.values() if gear in each.used_up)
    return any(is_guarding(battle, each.side) == (gear == SCREAMERS) for each in users)


def _way_out(table: Table, pos: Pos, bearings: Floats) -> Floats:
    """For each bearing, how far it is to just past the edge of the floor; 0 if that is too far."""
    steps, angles = np.arange(4 * _WIDEST_TOWER) / 4, np.radians(bearings)
    xs, ys = (start + np.outer(along(angles), steps).ravel() for start, along in ((pos[0], np.cos), (pos[1], np.sin)))
    over = ground(table).floors_below(xs.round(3), ys.round(3), np.full(len(xs), pos[2])) < pos[2]
    found: Floats = steps[over.reshape(len(bearings), -1).argmax(axis=1)]
    return found


@lru_cache(maxsize=16)
def _every_way_out(table: Table, pos: Pos) -> tuple[float, ...]:
    return tuple(_way_out(table, pos, np.arange(360.0)).tolist())


@ALL_QUIET.attach()
def all_quiet(battle: ClassicBattle) -> bool:
    return (watch := Sentries.find(battle)) is not None and not watch.alarmed


def furthest_spotting(battle: ClassicBattle) -> float:
    """On a sentry's best roll."""
    return float(count_of(Plot.of(battle).script.spotting_range).most)


def spotting_range(intruder: Fighter, rolled: float) -> float:
    return rolled / 2 if "sneak-up" in intruder.skills else rolled


def with_arcs(watch: Sentries, models: Iterable[Model]) -> list[Model]:
    ranges = dict(zip(watch.sentries, watch.watch_ranges, strict=False))
    return [
        replace(model, arc=FIRE_ARC, arc_range=ranges[model.id])
        if ranges.get(model.id) and model.pose == "standing"
        else model
        for model in models
    ]


@dataclass(frozen=True)
class Watch:
    rule: str
    alarm_rule: str
    spotting: Mapping[str, tuple[int, str]]  # by cover, or "hidden": the roll to spot someone, and why

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        return self.spotting["hidden" if hidden else cover]

    def vantage(self, battle: ClassicBattle, sentry: Fighter, intruder: Fighter) -> Pos:
        """A posted sentry leans over his tower's side, whose floor would hide all the ground within his range."""
        if intruder.pos[2] >= sentry.pos[2] or not is_posted(battle, sentry):
            return sentry.pos
        facing = bearing(sentry.pos, intruder.pos)
        return ahead(sentry.pos, facing, _way_out(battle.table, sentry.pos, np.array([facing]))[0])

    def lean(self, battle: ClassicBattle, sentry: Fighter) -> tuple[float, ...]:
        """By degree of bearing: how far out he looks from, at someone below him. Empty if he does not lean."""
        return _every_way_out(battle.table, sentry.pos) if sentry.pos[2] and is_posted(battle, sentry) else ()

    def muffling(self, battle: ClassicBattle) -> Iterator[Modifier]:
        """Of every roll to spot or to hear."""
        if in_use(battle, STUMMERS):
            yield Modifier(-1, "the raiders' stummers", item_rule(STUMMERS))

    def is_quiet(self, battle: ClassicBattle) -> bool:
        return all_quiet(battle)

    def sentries(self, battle: ClassicBattle) -> list[Fighter]:
        return [battle.fighters[unit] for unit in Sentries.of(battle).sentries]

    def raise_alarm(self, battle: ClassicBattle, why: str) -> Steps[None]:
        if self.is_quiet(battle):
            freed = (change(sentry, busy="", distracted=False) for sentry in self.sentries(battle))
            changes = (
                change(Sentries.of(battle), alarm_clock=battle.clock, watch_ranges=()),
                *freed,
            )
            yield Event(
                self.alarm_rule,
                f"Alarm! {why}".strip(),
                changes=changes,
                cue=Cue("heading", "alert", moment="alarm"),
                tone="bad",
            )
            yield from ALARM_RAISED.run(battle)

    def look_out(self, battle: ClassicBattle) -> Steps[None]:
        """Each sentry turns at random, and may spot whoever is in the arc and within the range that he rolls."""
        sentries = self.sentries(battle)
        on_duty = (change(s, busy=f"{s.name} keeps watch until the alarm is raised.") for s in sentries)
        yield Event(self.rule, "", changes=(*on_duty, change(Sentries.of(battle), watch_ranges=(0.0,) * len(sentries))))
        for number, sentry in enumerate(sentries):
            if sentry.side == battle.active and not (sentry.casualty or sentry.foes) and self.is_quiet(battle):
                yield from self._peer(battle, sentry, number)

    def _peer(self, battle: ClassicBattle, sentry: Fighter, number: int) -> Steps[None]:
        watch = Sentries.of(battle)
        facing, before = (yield from direction()), watch.watch_ranges
        far, faces = yield from count_of(Plot.of(battle).script.spotting_range).roll("Distance")
        ranges = (*before[:number], float(far), *before[number + 1 :])
        changes = (change(sentry, facing=facing), change(watch, watch_ranges=ranges))
        text = f"{sentry.name} turns, and peers {inches(far)} into the dark."
        rolled = "Spotting range" if faces else ""
        yield Event(self.rule, text, sentry.id, "", changes, flash=inches(far), roll=rolled, dice=faces)
        for intruder in battle.enemies(sentry):
            if not (check := self._check(battle, sentry, intruder, far)) or not self.is_quiet(battle):
                continue
            if gap(sentry.pos, intruder.pos) <= spotting_range(intruder, far):
                yield from self.spot(battle, check, sentry.name, intruder)
            else:
                text = f"{intruder.name} sneaks by: {sentry.name} would notice only within {inches(far / 2)}."
                yield Event(SNEAK_UP, text, actor=intruder.id, tone="good", flash="Unseen")

    def _check(self, battle: ClassicBattle, sentry: Fighter, intruder: Fighter, reach: float) -> Check | None:
        """None if the intruder is not to be seen."""
        if gap(sentry.pos, intruder.pos) > reach or not in_arc(sentry.pos, sentry.facing, intruder.pos):
            return None
        if (cover := sight.cover(battle, sentry, intruder, source=self.vantage(battle, sentry, intruder))) == "unseen":
            return None
        needs, where = self.needs(cover, intruder.hidden)
        bonus = int(Plot.of(battle).script.spotting_bonus)
        keen = [Modifier(bonus, "keen sentries", self.rule)] if bonus else []
        return Check(self.rule, "Spot", needs, f"{where}: {needs}+", (*keen, *self.muffling(battle)))

    def spot(self, battle: ClassicBattle, check: Check, by: str, intruder: Fighter) -> Steps[None]:
        if self.is_quiet(battle):
            result = yield from attempt(check)
            text = f"{by} {'picks out' if result.passed else 'misses'} {intruder.name}."
            yield result.event(text, target=intruder.id, flash="Spotted" if result.passed else "Unseen")
            if result.passed:
                yield from self.raise_alarm(battle, f"{intruder.name} is seen.")

    def hearing(self, battle: ClassicBattle, hit: Hit) -> Check:
        strength = (Modifier(hit.strength, "the weapon's Strength", self.alarm_rule), *self.muffling(battle))
        return Check(self.alarm_rule, "The shot is heard", 7, "D6 + Strength: 7 or more", strength)

    def hear_shot(self, battle: ClassicBattle, hit: Hit, victims: list[Fighter]) -> Steps[None]:
        if not self.is_quiet(battle):
            return
        if survivor := next((f for f in victims if f.id in Sentries.of(battle).sentries and not f.casualty), None):
            yield from self.raise_alarm(battle, f"{survivor.name} survives a hit.")
        elif "silent" in hit.traits:
            yield Event(self.alarm_rule, "The shot makes no sound.")
        else:
            result = yield from attempt(self.hearing(battle, hit))
            yield result.event("The shot is heard." if result.passed else "Nobody stirs at the shot.")
            if result.passed:
                yield from self.raise_alarm(battle, "Gunfire is heard.")

    def listen(self, battle: ClassicBattle) -> Steps[None]:
        """After each action: for an engine, and for a sentry who lives to shout."""
        if not self.is_quiet(battle):
            return
        if noise := engine_heard(battle, lambda side: not is_guarding(battle, side)):
            yield from self.raise_alarm(battle, noise)
        for sentry in self.sentries(battle):
            if sentry.fought_on == battle.clock and not sentry.casualty:
                yield from self.raise_alarm(battle, f"{sentry.name} survives a fight.")
            elif sentry.flesh_wounds and not sentry.casualty:
                yield from self.raise_alarm(battle, f"{sentry.name} comes round.")

    def furthest(self, battle: ClassicBattle, intruder: Fighter) -> float:
        return spotting_range(intruder, furthest_spotting(battle))

    def within_sight(self, battle: ClassicBattle, intruder: Fighter, at: Pos) -> bool:
        """Whether any sentry could spot him there, on the best roll."""
        furthest = self.furthest(battle, intruder)
        return any(not sentry.casualty and gap(sentry.pos, at) <= furthest for sentry in self.sentries(battle))

    def forecast(self, battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
        """A move's preview, while no sentry may shoot."""
        near = self.within_sight(battle, mover, shown.path[-1])
        fact = "Within a sentry's sight" if near else "Beyond the sentries' sight"
        return replace(shown, facts=(fact, *shown.facts))


_IN_COVER_AT_NIGHT = (6, "In cover at night")
BY_NIGHT = Watch(
    "tank.sentry",
    "tank.alarm",
    {"open": (4, "In the open at night"), **dict.fromkeys(("partial", "full", "hidden"), _IN_COVER_AT_NIGHT)},
)
BY_DAY = Watch(
    "campaign.sentry",
    "campaign.alarm",
    {"open": (2, "In the open"), "partial": (4, "In partial cover"), "full": (6, "In cover"), "hidden": (6, "Hidden")},
)


def watch_of(battle: ClassicBattle) -> Watch:
    return BY_NIGHT if Plot.of(battle).script.night else BY_DAY
