"""Nerve tests, running for cover and rallying."""

from game.core.checks import Check, Verdict
from game.core.events import Event, Modifier, change
from game.core.orders import Order
from game.core.space import Pos, inches
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.combat.engagement import foes, friends_within
from game.rules.roadwar.combat.fighting import break_off
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.moving import half_move
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.table.bases import gap

RULE = "modern.nerve"
NEAR: float = numbers(RULE)["near"]
_SHELTER = ("open", "partial", "full", "unseen")


def nerve_check(battle: RoadBattle, fighter: Fighter, label: str) -> Check:
    steady = sum(not friend.broken and not friend.casualty for friend in friends_within(battle, fighter, NEAR))
    company = [Modifier(steady, f'{steady} steady friend{"s" * (steady > 1)} within {NEAR}"', RULE)] * bool(steady)
    return stat_check(battle, fighter, "cl", RULE, label, *company)


def steady_nerves(battle: RoadBattle) -> Steps[None]:
    """Once an action is over, those near its casualties test, once each."""
    while battle.fallen:
        fallen = [battle.fighters[each] for each in battle.fallen]
        yield Event(RULE, "", changes=(change(battle, fallen=()),))
        shaken = {f.id: f for lost in fallen for f in friends_within(battle, lost, NEAR)}
        for fighter in shaken.values():
            if fighter.on_table and not fighter.casualty and not fighter.broken:
                yield from _test(battle, fighter)


def _test(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    result = yield from take_test(battle, fighter, "cl", nerve_check(battle, fighter, "Nerve"))
    broken = change(fighter, broken=True, ready=False)
    breaks = Verdict(f"{fighter.name} is Broken.", broken, tone="bad", flash="Broken")
    yield result.told(f"{fighter.name} holds steady.", breaks, actor=fighter.id)
    if not (result.passed or fighter.aboard or fighter.burning or fighter.held):
        yield from run_for_cover(battle, fighter)


def _safety(battle: RoadBattle, fighter: Fighter, pos: Pos) -> tuple[bool, int, float]:
    """Over 3" from enemies, then out of sight or in cover, then far away."""
    enemies = sorted((e for e in battle.enemies(fighter) if not e.casualty), key=lambda enemy: gap(pos, enemy.pos))
    if not enemies:
        return (True, 0, 0.0)
    there, nearest = sight.body(fighter)._replace(pos=pos), gap(pos, enemies[0].pos)
    return (
        nearest > NEAR,
        min(_SHELTER.index(sight.terrain_cover(battle, sight.body(e), there)) for e in enemies),
        nearest,
    )


def run_for_cover(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    if foes(battle, fighter) and not (yield from break_off(battle, fighter)):
        return
    distance = half_move(fighter)
    if not fighter.prone:
        faces = yield from roll(2)
        distance = sum(faces)
        yield Event(
            RULE, f"{fighter.name} runs for cover: {inches(distance)}.", actor=fighter.id, roll="Run", dice=faces
        )
    routes = [
        travel.straight(battle, fighter, way, far) for far in (distance, distance / 2) for way in range(0, 360, 30)
    ]
    best = max([travel.straight(battle, fighter, 0, 0), *routes], key=lambda route: _safety(battle, fighter, route.end))
    if not best.legs:
        yield Event(RULE, f"{fighter.name} cowers.", actor=fighter.id)
    yield from travel.travel(battle, fighter, best, RULE, "crawls" if fighter.prone else "runs")


class RunForCover(Action):
    action, label, rule, icon, cost = "run-for-cover", "Run for Cover", RULE, "broken", "double"
    states, compulsory = ("active", "engaged", "pinned", "down"), True
    hint = 'Both actions, and compulsory. Runs 2D6" to the safest place.'

    def act(self, order: Order) -> Steps[None]:
        yield from run_for_cover(self.battle, self.fighter)


def rally(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    result = yield from take_test(battle, fighter, "cl", nerve_check(battle, fighter, "Rally"))
    rallied = change(fighter, broken=False, rallies=fighter.rallies + 1)
    rallies = Verdict(f"{fighter.name} rallies.", rallied, tone="good", flash="Rallies")
    yield result.told(rallies, f"{fighter.name} stays Broken.", actor=fighter.id)
