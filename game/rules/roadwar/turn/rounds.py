"""The round: the Priority phase, the Action phase and the End phase."""

from game.core.checks import Verdict, roll_for
from game.core.events import Cue, Event, change
from game.core.steps import Steps, roll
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


def roll_off(battle: RoadBattle, what: str, on_a_tie: str = "") -> Steps[str]:
    """The side that rolls higher. With no side to take a tie, they roll again."""
    while True:
        faces = yield from roll(2)
        winner = on_a_tie if faces[0] == faces[1] else battle.sides[faces[1] > faces[0]].id
        rolls = ", ".join(f"{side.name} {face}" for side, face in zip(battle.sides, faces, strict=True))
        result = f"It goes to {battle.side_name(winner)}." if winner else "They roll again."
        yield Event(RULE, f"{what}: {rolls}. {result}", roll=what, dice=faces)
        if winner:
            return winner


def _priority_phase(battle: RoadBattle) -> Steps[None]:
    number = battle.turn + 1
    yield Event(RULE, f"Round {number}", changes=(change(battle, turn=number),), cue=Cue("heading", "turn"))
    first = yield from roll_off(battle, "Priority", battle.priority and battle.opponent(battle.priority))
    readied = (change(fighter, ready=True, actions=ACTIONS, done=()) for fighter in battle.present())
    yield Event(RULE, "", changes=(*readied, change(battle, priority=first, active=first, phase="action")))
    yield from points.START_OF_ROUND.run(battle)
    for side in battle.bottled:
        yield from bottle.flee(battle, side)
    yield from action_phase.settle(battle)


def _end_phase(battle: RoadBattle) -> Steps[None]:
    sides = (battle.priority, battle.opponent(battle.priority))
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
