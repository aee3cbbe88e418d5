"""Hiding, and being spotted."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.personal import HIDES_AFTER, SPOTTING
from game.rules.classic.shooting.clouds import clouds_between
from game.rules.classic.shooting.sight import body, is_seen
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Cloud, Fighter
from game.table.bases import BASE_WIDTH, gap
from game.table.ground import ground
from game.table.routes import Station
from game.table.sight import Body, sightlines
from game.table.terrain import Table

RULE = "classic.hide"
WATCHED_EVERY = 0.5  # inches of a move
_BESIDE_COVER: float = numbers(RULE)["beside_cover"]

_Lookouts = tuple[tuple[Body, int], ...]  # each with his spotting distance
# All that a fighter's body and spotting distance may depend on.
_AS_A_LOOKOUT = attrgetter("name", "pos", "status", "profile", "armour", "skills", "gear", "injuries", "conditions")
_last_lookouts: dict[str, tuple[object, _Lookouts]] = {}  # by the side that hides from them


def spotting_distance(fighter: Fighter) -> int:
    return SPOTTING.amend(fighter.initiative, fighter)


def hides_after(fighter: Fighter) -> tuple[str, ...]:
    return HIDES_AFTER.amend(("", "walk"), fighter)


def spotted(battle: ClassicBattle, fighter: Fighter, at: Pos) -> str:
    """How an enemy would give him away here; empty if none would."""
    return spotted_by(battle, body(fighter, at), _lookouts(battle, fighter))


def spotted_by(battle: ClassicBattle, seen: Body, lookouts: _Lookouts) -> str:
    return _spotted(battle.terrain, battle.vision, seen, lookouts, battle.clouds)


def _lookouts(battle: ClassicBattle, fighter: Fighter) -> _Lookouts:
    """It is asked after every action, and most change nothing about them."""
    enemies = battle.enemies(fighter)
    looks, last = list(map(_AS_A_LOOKOUT, enemies)), _last_lookouts.get(fighter.side)
    if last is None or last[0] != looks:
        lookouts = tuple([(body(enemy), spotting_distance(enemy)) for enemy in enemies if not enemy.casualty])
        last = _last_lookouts[fighter.side] = (looks, lookouts)
    return last[1]


@lru_cache(maxsize=256)
def _spotted(terrain: Table, vision: float | None, seen: Body, lookouts: _Lookouts, clouds: tuple[Cloud, ...]) -> str:
    """Cached, because it is asked after every action, and most actions move none of them."""
    lines = sightlines(terrain)
    for enemy, initiative in lookouts:
        is_near = abs(enemy.pos[0] - seen.pos[0]) < initiative + 2 * BASE_WIDTH
        if is_near and gap(enemy.pos, seen.pos) <= initiative:
            return f"{enemy.name} is within spotting distance, {inches(initiative)}."
        if (vision and gap(enemy.pos, seen.pos) > vision) or (clouds and clouds_between(clouds, enemy.pos, seen.pos)):
            continue
        if lines.is_clear(enemy, seen):
            return f"{enemy.name} has a clear view."
    return ""


def hiding_place_refusal(battle: ClassicBattle, fighter: Fighter, at: Pos) -> str:
    if reason := spotted(battle, fighter, at):
        return reason
    if not ground(battle.terrain).beside_cover(at, _BESIDE_COVER) and is_seen(battle, fighter, at):
        return "There is no cover here to hide behind."
    return ""


def given_away(battle: ClassicBattle, fighter: Fighter, stations: Sequence[Station]) -> tuple[int, str]:
    """The first of these points at which a hidden fighter's walk is noticed, and why. No reason if it never is."""
    lookouts = _lookouts(battle, fighter)
    for index, (at, _, _) in enumerate(stations):
        if index == len(stations) - 1:
            why = hiding_place_refusal(battle, fighter, at)
        else:
            why = spotted_by(battle, body(fighter, at), lookouts)
        if why:
            return index, why
    return len(stations), ""


class Hide(Option):
    action, label, rule, icon, free = "hide", "Hide", RULE, "hide", True
    hint = "Duck behind cover, before or after a walk. A hidden fighter cannot be shot at or charged."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter):
            return reason
        if fighter.hidden or (fighter.gave_up_turn and "overwatch" not in hides_after(fighter)):
            return "Already hidden." if fighter.hidden else "Nobody can hide while on overwatch."
        if fighter.move not in hides_after(fighter):
            return "Nobody can hide after running or charging."
        return hiding_place_refusal(self._battle, fighter, fighter.pos)

    def preview(self, order: Order) -> Preview:
        notes = ("It ends on firing, or when an enemy gets a clear view or comes within spotting distance.",)
        return Preview(title=self.label, facts=("Cannot be shot at or charged",), notes=notes)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        yield Event(
            RULE, f"{fighter.name} hides.", actor=fighter.id, changes=(change(fighter, hidden=True),), flash="Hidden"
        )


class NoHiding(Hide):
    """Where another rule forbids it."""

    def __init__(self, battle: ClassicBattle, fighter: Fighter, why: str, rule: str) -> None:
        super().__init__(battle, fighter)
        self._why, self.rule = why, rule

    def why_barred(self) -> str:
        return self._why


def reveal(fighter: Fighter, why: str) -> Event:
    text, changes = f"{fighter.name} is no longer hidden. {why}", (change(fighter, hidden=False),)
    return Event(RULE, text, target=fighter.id, changes=changes, tone="warning", flash="Spotted")


def spot_the_hidden(battle: ClassicBattle) -> Steps[None]:
    """After every action."""
    lookouts: dict[str, _Lookouts] = {}
    for fighter in battle.fighters.values():
        if fighter.hidden and fighter.on_table:
            if fighter.side not in lookouts:
                lookouts[fighter.side] = _lookouts(battle, fighter)
            if why := spotted_by(battle, body(fighter), lookouts[fighter.side]):
                yield reveal(fighter, why)
