"""The round: the Priority phase, the Action phase and the End phase."""

from collections.abc import Sequence

from game.core.checks import Verdict, roll_for
from game.core.dice import NamedDie
from game.core.events import Cue, Event, change
from game.core.steps import Steps, unlike_dice
from game.rules.common.dice import d6_check
from game.rules.roadwar import points
from game.rules.roadwar.nerve import bottle, nerve_tests
from game.rules.roadwar.roster.armoury import trait_rule
from game.rules.roadwar.state import ACTIONS, RoadBattle
from game.rules.roadwar.turn import action_phase
from game.rules.roadwar.turn.activation import RULE
from game.rules.roadwar.wounds import recovery


def step(battle: RoadBattle) -> Steps[None]:
    """After the End phase `phase` is "priority", and the round has not yet moved on."""
    if battle.phase == "priority":
        yield from _priority_phase(battle)
    elif battle.phase == "end":
        yield from _end_phase(battle)
    elif battle.group or any(fighter.ready for fighter in battle.present()):
        yield from action_phase.step(battle)
    else:
        yield Event(RULE, "End phase", changes=(change(battle, phase="end"),), cue=Cue("heading", "phase"))


def roll_off(battle: RoadBattle, what: str, sides: Sequence[str], last_winner: str = "") -> Steps[str]:
    """The side that rolls highest. A tie goes to the next after the last winner; with none, those tied roll again."""
    while len(sides) > 1:
        faces = yield from unlike_dice(*(NamedDie(battle.side_name(side)) for side in sides))
        rolls = ", ".join(f"{battle.side_name(side)} {face}" for side, face in zip(sides, faces, strict=True))
        sides = [side for side, face in zip(sides, faces, strict=True) if face == max(faces)]
        if last_winner:
            sides = [min(sides, key=battle.sides_after(last_winner).index)]
        result = f"It goes to {battle.side_name(sides[0])}." if len(sides) == 1 else "They roll again."
        yield Event(RULE, f"{what}: {rolls}. {result}", roll=what, dice=faces)
    return sides[0]


def _who_has_priority(battle: RoadBattle) -> Steps[str]:
    if battle.starts and battle.turn == 1:
        yield Event(RULE, f"Priority goes to {battle.side_name(battle.starts)}.")
        return battle.starts
    still_in = {each.side for each in battle.fighters.values() if each.on_table or each.away == "waiting"}
    rolling = [side.id for side in battle.sides if side.id in still_in or not still_in]
    return (yield from roll_off(battle, "Priority", rolling, battle.priority))


def _priority_phase(battle: RoadBattle) -> Steps[None]:
    number = battle.turn + 1
    yield Event(RULE, f"Round {number}", changes=(change(battle, turn=number),), cue=Cue("heading", "turn"))
    first = yield from _who_has_priority(battle)
    readied = (change(fighter, ready=True, actions=ACTIONS, done=()) for fighter in battle.present())
    yield Event(RULE, "", changes=(*readied, change(battle, priority=first, active=first, phase="action")))
    yield from points.START_OF_ROUND.run(battle)
    for side in battle.bottled:
        yield from bottle.flee(battle, side)
    yield from action_phase.settle(battle)


def _end_phase(battle: RoadBattle) -> Steps[None]:
    sides = (battle.priority, *battle.sides_after(battle.priority)[:-1])
    for side in sides:
        yield from bottle.bottle_test(battle, side)
    for side in sides:
        yield from recovery.recover(battle, side)
    yield from action_phase.settle(battle)
    for fighter in battle.present():
        if fighter.broken and not fighter.casualty:
            yield from nerve_tests.rally(battle, fighter)
    yield from _smoke_drifts(battle)
    yield from points.END_OF_ROUND.run(battle)
    yield from action_phase.settle(battle)
    hidden_again = (change(fighter, revealed=False) for fighter in battle.present() if fighter.revealed)
    yield Event(RULE, "", changes=(*hidden_again, change(battle, phase="priority")))


def _smoke_drifts(battle: RoadBattle) -> Steps[None]:
    for cloud in battle.smoke:
        place = battle.smoke.index(cloud)
        lingers = Verdict("A cloud of smoke lingers.", change(battle, smoke=battle.smoke))
        left = (*battle.smoke[:place], *battle.smoke[place + 1 :])
        clears = Verdict("A cloud of smoke clears.", change(battle, smoke=left))
        yield from roll_for(d6_check(trait_rule("smoke"), "Smoke lingers", 5), lingers, clears)
