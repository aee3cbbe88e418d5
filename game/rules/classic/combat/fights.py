"""The hand-to-hand phase, a fight at a time."""

from game.core.events import Change, Cue, Event, change
from game.core.orders import Mark, Preview
from game.core.questions import Choice, pick
from game.core.space import between
from game.core.steps import Steps, die, roll
from game.rules.classic.combat.combat_odds import WORTH_PARRYING, parry_odds, round_odds
from game.rules.classic.combat.combat_score import (
    RULE,
    attack_dice,
    parries,
    score_modifiers,
    stance,
    stance_text,
    tie_break,
)
from game.rules.classic.combat.engagement import disengage, fight_of
from game.rules.classic.combat.follow_up import follow_up
from game.rules.classic.combat.grip import grip_name
from game.rules.classic.combat.scoreboard import Scoreboard
from game.rules.classic.combat.stance import Stance
from game.rules.classic.combat.striking import strike
from game.rules.classic.movement.falling import edge_check, edge_test
from game.rules.classic.nerve.nerve_tests import flee, nerve_tests
from game.rules.classic.personal import AFTER_FIGHT, ATTACK_DICE, BEFORE_FIGHT
from game.rules.classic.points import AFTER_ROUND, OTHER_FIGHTS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import felled
from game.rules.classic.wounds.wounding import goes_out


def combat_step(battle: ClassicBattle) -> Steps[None]:
    """Both sides fight in every hand-to-hand phase."""
    for fighter in battle.present():
        if fighter.foes:
            middle, others = fight_of(battle, fighter)
            fresh = [other for other in others if other.fought_on != battle.clock]
            if fresh and middle.fought_on != battle.clock:
                yield from _fight(battle, middle, fresh)
                return
    for other_fight in OTHER_FIGHTS.of(battle):
        if (yield from other_fight(battle)):
            return
    # A charger whose foe was shot or ran before the fight must not keep his bonus for a later one.
    lapsed = (_charge_spent(fighter) for fighter in battle.present() if fighter.charged)
    yield Event("classic.turn", "", changes=(*lapsed, change(battle, phase="recovery")))


def _charge_spent(fighter: Fighter) -> Change:
    return change(fighter, charged="", over_obstacle=False)


def _fight(battle: ClassicBattle, middle: Fighter, others: list[Fighter]) -> Steps[None]:
    everyone = [middle, *others]
    heading = f"{middle.name} against {', '.join(other.name for other in others)}"
    fought = tuple(change(fighter, fought_on=battle.clock) for fighter in everyone)
    yield Event(RULE, heading, middle.id, others[0].id, fought, Cue("heading", "fight"))
    for fighter in everyone:
        for prepare in BEFORE_FIGHT.of(fighter):
            if fighter.foes and not fighter.casualty:
                yield from prepare(battle, fighter)
    waiting, earlier = list(others), 0
    while not middle.casualty and (waiting := [f for f in waiting if not f.casualty and f.id in middle.foes]):
        attacker = yield from _next_to_fight(battle, middle, waiting, earlier)
        yield from _round(battle, stance(battle, attacker, middle, earlier), stance(battle, middle, attacker))
        waiting, earlier = [each for each in waiting if each is not attacker], earlier + 1
    yield Event(RULE, "", changes=tuple(map(_charge_spent, everyone)))
    yield from _finish_off(battle, middle)
    for fighter in everyone:
        for finish in AFTER_FIGHT.of(fighter):
            yield from finish(battle, fighter)
        if fighter.broken and fighter.status == "standing":
            yield from flee(battle, fighter)
    yield from nerve_tests(battle)  # now, or a follow-up could catch someone who should already have run
    for fighter in everyone:
        foes = others if fighter is middle else [middle]
        if fighter.status == "standing" and fighter.steady and not fighter.foes and all(foe.casualty for foe in foes):
            yield from follow_up(battle, fighter)


def _next_to_fight(battle: ClassicBattle, middle: Fighter, waiting: list[Fighter], earlier: int) -> Steps[Fighter]:
    if len(waiting) == 1 or waiting[0].wild:
        return waiting[0]
    ways = {}
    for fighter in waiting:
        stances = stance(battle, fighter, middle, earlier), stance(battle, middle, fighter)
        shows = Preview(
            title=f"{fighter.name} fights next",
            facts=tuple(map(stance_text, stances)),
            odds=round_odds(*stances),
            notes=("Each later fighter gets one more die and +1.",),
            marks=(Mark(fighter.id, "next"),),
        )
        ways[Choice(f"next:{fighter.id}", fighter.name, "classic.multiple-combat", icon="fight", shows=shows)] = fighter
    prompt = f"Who fights {middle.name} {'next' if earlier else 'first'}?"
    return (yield from pick(waiting[0], "fight-order", prompt, ways, about=middle.id))


def contest(first: Stance, second: Stance) -> Steps[int]:
    """The hits that `first` scores, or below zero those that he takes. He rolls first; nothing depends on it."""
    board = Scoreboard(first, second)
    first, faces = yield from _attack_dice(board, first, second)
    second, foe_faces = yield from _attack_dice(board, second, first)
    foe_faces = yield from _parry(board, first, faces, second, foe_faces)
    faces = yield from _parry(board, second, foe_faces, first, faces)
    margin = (yield from _score(first, faces, second, foe_faces)) - (yield from _score(second, foe_faces, first, faces))
    if not (lead := margin or tie_break(first, second)):
        text = "A tie, on equal Initiative: nobody is hit."
        yield board.shown(Event(RULE, text, first.fighter.id, second.fighter.id, flash="Stand-off"), verdict=text)
        return 0
    winner, loser = (first, second.fighter) if lead > 0 else (second, first.fighter)
    hits = f"{abs(lead)} hit{'s' * (abs(lead) > 1)}"
    text = f"{winner.fighter.name} wins {'the round' if margin else 'the tie'}: {hits} on {loser.name}."
    clash = Cue("impact", "clash", (between(winner.fighter.pos, loser.pos, 0.5),))
    yield board.shown(Event(RULE, text, winner.fighter.id, loser.id, cue=clash, flash=hits), winner.fighter.id, text)
    return lead


def _round(battle: ClassicBattle, first: Stance, second: Stance) -> Steps[None]:
    if not (lead := (yield from contest(first, second))):
        return
    winner, loser = (first, second.fighter) if lead > 0 else (second, first.fighter)
    stood_at = loser.pos
    yield from strike(battle, winner, loser, abs(lead))
    yield from AFTER_ROUND.run(battle, winner.fighter, loser)
    finished = loser.casualty and all(each.casualty for each in battle.foes(winner.fighter))
    if loser.pos == stood_at and not finished and not (loser.casualty and len(loser.foes) > 1):
        yield from edge_test(battle, loser, edge_check(loser, lost_fight=True))


def _attack_dice(board: Scoreboard, own: Stance, foe: Stance) -> Steps[tuple[Stance, tuple[int, ...]]]:
    faces = board.faces[own.fighter.id] = yield from roll(own.dice, name=own.fighter.name)
    text = f"{own.fighter.name} attacks with {grip_name(own.fighter, own.grip)}."
    attacks, paired = attack_dice(own.fighter), len(own.grip) == 2
    basis = f"Attacks {attacks}" + (", doubled by frenzy" if own.fighter.frenzy == "raging" else "")
    basis += ", +1 die for two weapons" if paired else ""
    if outnumbering := own.dice - attacks - paired - sum(extra.value for extra in own.extra_dice):
        basis += f", +{outnumbering} for friends who fought first"
    basis += "".join(f", {extra.value:+} for {extra.why}" for extra in own.extra_dice)
    basis = own.why_dice or basis
    yield board.shown(Event(RULE, text, own.fighter.id, foe.fighter.id, roll="Attack dice", dice=faces, basis=basis))
    for rule in ATTACK_DICE.of(own.fighter):
        own, faces = yield from rule(own, faces, foe.fighter)
    if faces != board.faces[own.fighter.id]:
        board.faces[own.fighter.id] = faces
        yield board.shown(Event(RULE, ""))
    return own, faces


def _parry(
    board: Scoreboard, own: Stance, faces: tuple[int, ...], foe: Stance, foe_faces: tuple[int, ...]
) -> Steps[tuple[int, ...]]:
    """The foe's dice after any parries. No die is rolled a third time. A 6 is always parried, and a 1 never."""
    rerolled = set(range(len(foe_faces) - foe.rerolled, len(foe_faces)))
    for _ in range(parries(own, foe)):
        best = max(foe_faces)
        index = next((n for n, face in enumerate(foe_faces) if face == best and n not in rerolled), None)
        if index is None or best == 1:
            break
        if best < 6 and not (yield from _wants_to_parry(own, faces, foe, foe_faces, index, rerolled)):
            break
        face = yield from die(name=foe.fighter.name)
        rerolled.add(index)
        foe_faces = (*foe_faces[:index], face, *foe_faces[index + 1 :])
        text = f"{own.fighter.name} parries: {foe.fighter.name}'s {best} is rolled again, and shows {face}."
        board.faces[foe.fighter.id] = foe_faces
        board.parried.add((foe.fighter.id, index))
        yield board.shown(Event("classic.parry", text, actor=own.fighter.id, flash="Parry", roll="Parry", dice=(face,)))
    return foe_faces


def _wants_to_parry(
    own: Stance, faces: tuple[int, ...], foe: Stance, foe_faces: tuple[int, ...], index: int, rerolled: set[int]
) -> Steps[bool]:
    def choice(action: str, label: str, icon: str, again: int | None) -> Choice:
        odds = parry_odds(own, faces, foe, foe_faces, again, rerolled)
        return Choice(action, label, "classic.parry", icon=icon, shows=Preview(title=label, odds=odds))

    ways = {choice("parry", "Parry", "parry", index): True, choice("accept", "Let it stand", "done", None): False}
    prompt = f"{own.fighter.name} may parry, making {foe.fighter.name} roll the {foe_faces[index]} again."
    return (yield from pick(own.fighter, "parry", prompt, ways, foe_faces[index] >= WORTH_PARRYING))


def _score(own: Stance, faces: tuple[int, ...], foe: Stance, foe_faces: tuple[int, ...]) -> Steps[int]:
    modifiers = score_modifiers(own, faces, foe, foe_faces)
    score = max(faces) + sum(modifier.value for modifier in modifiers)
    text = f"{own.fighter.name} scores {score}."
    yield Event(
        RULE, text, actor=own.fighter.id, basis=f"Best die {max(faces)}", modifiers=modifiers, flash=f"Score {score}"
    )
    return score


def _finish_off(battle: ClassicBattle, middle: Fighter) -> Steps[None]:
    """When all of one side in a fight are down, they are out of action."""
    others = battle.foes(middle)
    all_down = bool(others) and all(other.casualty for other in others)
    if all_down and middle.casualty:
        yield Event(RULE, "Everyone in the fight is down.", changes=disengage(battle, middle))
        return
    for loser in others if all_down else [middle] if middle.casualty and others else []:
        text = f"{loser.name} is down with no friend fighting on, and is put out of action."
        victor = max(battle.foes(loser), key=lambda foe: (foe.id == loser.felled_by, not foe.casualty))
        changes = (*felled(loser, victor, in_melee=True), *goes_out(battle, loser))
        yield Event(RULE, text, target=loser.id, changes=changes, tone="bad", flash="Out")
