"""Sentries and the alarm, for any classic battle that has `Sentries`."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Change, Cue, Event, Modifier, change
from game.core.orders import Preview
from game.core.space import Pos, inches
from game.core.steps import Steps, roll
from game.core.views import Model
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import ALL_QUIET, engine_heard
from game.rules.common.battle import Feature
from game.rules.common.cover import Cover
from game.rules.common.dice import direction
from game.table.bases import FIRE_ARC, gap, in_arc

SNEAK_UP = "classic.skill.sneak-up"
FURTHEST_SPOTTING = 12.0


class Sentries(Feature, kw_only=True):
    id = "sentries"

    sentries: tuple[str, ...] = ()
    watch_ranges: tuple[float, ...] = ()  # of each sentry, as last rolled
    alarm_clock: int | None = None  # 0 where the defenders are alert from the start
    spare_empty: bool = False  # until the alarm, the shooting phase does not stop for shots at empty vehicles

    @property
    def alarmed(self) -> bool:
        return self.alarm_clock is not None

    def tally(self, sides: int) -> dict[str, int]:
        when = {} if self.alarm_clock is None else {"turn": (self.alarm_clock + 1) // sides}
        return {"raised": self.alarmed, **when}


@ALL_QUIET.attach()
def all_quiet(battle: ClassicBattle) -> bool:
    return (watch := Sentries.find(battle)) is not None and not watch.alarmed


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


class Watch:
    """A scenario's sentries. Its subclass says how well they see, and what else the alarm brings."""

    rule: str
    alarm_rule: str
    gunfire: str  # the alarm's cause, when a shot is heard

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        """The roll to spot someone, and why."""
        raise NotImplementedError

    def vantage(self, battle: ClassicBattle, sentry: Fighter, intruder: Fighter) -> Pos:
        """Where he looks from."""
        return sentry.pos

    def lean(self, battle: ClassicBattle, sentry: Fighter) -> tuple[float, ...]:
        """By degree of bearing: how far out he looks from, at someone below him. Empty if he does not lean."""
        return ()

    def muffling(self, battle: ClassicBattle) -> Iterable[Modifier]:
        """Of every roll to spot or to hear."""
        return ()

    def stand_to(self, battle: ClassicBattle) -> Iterable[Change]:
        """What else changes with the alarm."""
        return ()

    def after_alarm(self, battle: ClassicBattle) -> Steps[None]:
        yield from ()

    def is_quiet(self, battle: ClassicBattle) -> bool:
        return not Sentries.of(battle).alarmed

    def sentries(self, battle: ClassicBattle) -> list[Fighter]:
        return [battle.fighters[unit] for unit in Sentries.of(battle).sentries]

    def raise_alarm(self, battle: ClassicBattle, why: str) -> Steps[None]:
        if self.is_quiet(battle):
            freed = (change(sentry, busy="", distracted=False) for sentry in self.sentries(battle))
            changes = (
                change(Sentries.of(battle), alarm_clock=battle.clock, watch_ranges=()),
                *self.stand_to(battle),
                *freed,
            )
            yield Event(
                self.alarm_rule,
                f"Alarm! {why}",
                changes=changes,
                cue=Cue("heading", "alert", moment="alarm"),
                tone="bad",
            )
            yield from self.after_alarm(battle)

    def look_out(self, battle: ClassicBattle) -> Steps[None]:
        """Each sentry turns at random, and may spot whoever is in the arc and within 2D6"."""
        sentries = self.sentries(battle)
        on_duty = (change(s, busy=f"{s.name} keeps watch until the alarm is raised.") for s in sentries)
        yield Event(self.rule, "", changes=(*on_duty, change(Sentries.of(battle), watch_ranges=(0.0,) * len(sentries))))
        for number, sentry in enumerate(sentries):
            if not sentry.casualty and not sentry.foes and self.is_quiet(battle):
                yield from self._peer(battle, sentry, number)

    def _peer(self, battle: ClassicBattle, sentry: Fighter, number: int) -> Steps[None]:
        watch = Sentries.of(battle)
        facing, faces = (yield from direction()), (yield from roll(2))
        before, far = watch.watch_ranges, sum(faces)
        ranges = (*before[:number], float(far), *before[number + 1 :])
        changes = (change(sentry, facing=facing), change(watch, watch_ranges=ranges))
        text = f"{sentry.name} turns, and peers {inches(far)} into the dark."
        yield Event(self.rule, text, sentry.id, "", changes, flash=inches(far), roll="Spotting range", dice=faces)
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
        return Check(self.rule, "Spot", needs, f"{where}: {needs}+", tuple(self.muffling(battle)))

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
                yield from self.raise_alarm(battle, self.gunfire)

    def listen(self, battle: ClassicBattle) -> Steps[None]:
        """After each action: for an engine, and for a sentry who lives to shout."""
        if not self.is_quiet(battle):
            return
        if noise := engine_heard(battle):
            yield from self.raise_alarm(battle, noise)
        for sentry in self.sentries(battle):
            if sentry.fought_on == battle.clock and not sentry.casualty:
                yield from self.raise_alarm(battle, f"{sentry.name} survives a fight.")
            elif sentry.flesh_wounds and not sentry.casualty:
                yield from self.raise_alarm(battle, f"{sentry.name} comes round.")

    def furthest(self, intruder: Fighter) -> float:
        return spotting_range(intruder, FURTHEST_SPOTTING)

    def within_sight(self, battle: ClassicBattle, intruder: Fighter, at: Pos) -> bool:
        """Whether any sentry could spot him there, on the best roll."""
        furthest = self.furthest(intruder)
        return any(not sentry.casualty and gap(sentry.pos, at) <= furthest for sentry in self.sentries(battle))

    def forecast(self, battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
        """A move's preview, while no sentry may shoot."""
        near = self.within_sight(battle, mover, shown.path[-1])
        fact = "Near enough there for a sentry to spot" if near else "Too far there for a sentry to spot"
        return replace(shown, facts=(fact,))
