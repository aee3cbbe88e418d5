"""The injury roll and the recovery roll, and going down or out."""

from game.core.events import Change, Cue, Event, change
from game.core.orders import Preview
from game.core.questions import Choice, pick
from game.core.steps import Steps, die
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.conditions import LAID_LOW, NO_RECOVERY_ROLL
from game.rules.classic.personal import INJURY_TABLE
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter, Shock
from game.rules.classic.wounds.injury_tables import INJURY_NAMES, Injury, InjuryTable, worth_rerolling

_CRACK_SHOT = "classic.skill.crack-shot"
_Outcome = tuple[str, str, tuple[Change, ...]]  # text, flash and changes


def table_for(victim: Fighter, table: InjuryTable, hit: Hit | None) -> InjuryTable:
    """With no hit, it is for a recovery roll."""
    if hit and hit.traits:
        table = table._replace(reroll="crack-shot" in hit.traits)
        if "toxic" in hit.traits:
            table = table.thanks_to("toxic", "classic.toxic")._replace(toxic=True)
        if "stun" in hit.traits:
            table = table.thanks_to("by a power maul", "classic.kit.power-maul")._replace(stuns=True)
    return INJURY_TABLE.amend(table, victim, hit)


def flesh_wounds_to_go_out(fighter: Fighter) -> int:
    return max(fighter.profile.ws, fighter.profile.bs)


def _one_flesh_wound_from_out(fighter: Fighter) -> bool:
    return fighter.flesh_wounds + 1 >= flesh_wounds_to_go_out(fighter)


def roll_injury(
    battle: ClassicBattle,
    victim: Fighter,
    table: InjuryTable,
    hit: Hit | None = None,
    attacker: Fighter | None = None,
    *,
    recovering: bool = False,
) -> Steps[None]:
    """A flesh wound gets a down fighter up only when he is `recovering`."""
    if recovering and NO_RECOVERY_ROLL.intersection(victim.conditions):
        return
    table = table_for(victim, table, hit)
    face = yield from die()
    if table.reroll and attacker and table.result(face) != "out":
        face = yield from _second_thoughts(victim, table, face, attacker)
    injury = table.result(face)
    text, flash, changes = _outcome(battle, victim, injury, recovering)
    if (conditions := _conditions_after(victim, table, injury, recovering)) != victim.conditions:
        changes += (change(victim, conditions=conditions),)
    if hit and attacker and flash in ("Down", "Out"):
        changes += felled(victim, attacker, in_melee=hit.melee)
    if table.stuns and flash == "Out":
        changes += (change(victim, stunned=True),)
    yield Event(
        table.rule,
        text,
        actor=table.helper,
        target=victim.id,
        changes=changes,
        cue=None if recovering else Cue("impact", "blood", (victim.pos,)),
        tone="good" if injury == "none" or (recovering and flash == "Flesh wound") else "bad",
        flash=flash,
        roll=table.label,
        dice=(face,),
        basis=table.basis,
    )


def _outcome(battle: ClassicBattle, victim: Fighter, injury: Injury, recovering: bool) -> _Outcome:
    name = victim.name
    if injury == "flesh":
        wound = (change(victim, flesh_wounds=victim.flesh_wounds + 1),)
        if _one_flesh_wound_from_out(victim):
            text = f"A flesh wound leaves {name} with no WS or BS: out of action."
            return text, "Out", (*wound, *goes_out(battle, victim))
        if recovering:
            return f"{name} recovers, with a flesh wound: -1 WS and BS.", "Flesh wound", (*wound, comes_to(victim))
        how = "stays down, with" if victim.status == "down" else "takes"
        return f"{name} {how} a flesh wound: -1 WS and BS.", "Flesh wound", wound
    if injury == "none":
        return f"{name} shakes off the toxin.", "No effect", (comes_to(victim),) * recovering
    if injury == "out":
        return f"{name} is out of action.", "Out", goes_out(battle, victim)
    if victim.status == "down":
        return f"{name} stays down.", "Still down", ()
    return f"{name} is down{', in a coma' * (injury == 'coma')}.", "Down", goes_down(battle, victim)


def _conditions_after(victim: Fighter, table: InjuryTable, injury: Injury, recovering: bool) -> tuple[str, ...]:
    """A real wound takes over from whatever else had laid him low, and a toxin adds nothing to one."""
    if injury == "none" and not recovering:
        return victim.conditions
    others = tuple(each for each in victim.conditions if each not in LAID_LOW)
    wounded = victim.status == "down" and others == victim.conditions
    toxin = {"down": "sedated", "coma": "comatose"}.get(injury, "") if table.toxic and not wounded else ""
    return tuple(dict.fromkeys((*others, *filter(None, (toxin, table.leaves)))))


def _second_thoughts(victim: Fighter, table: InjuryTable, face: int, attacker: Fighter) -> Steps[int]:
    result = INJURY_NAMES[table.result(face)]
    shows = Preview(title="Roll again", facts=(table.basis,), notes=("The second roll stands.",))
    again = Choice("reroll", "Roll again", _CRACK_SHOT, icon="dice", shows=shows)
    keep = Choice("keep", f"Keep it: {result}", _CRACK_SHOT, icon="done")
    poor = worth_rerolling(table.result(face), down=victim.casualty, last_flesh_wound=_one_flesh_wound_from_out(victim))
    prompt = f"{victim.name}'s injury roll is {face}: {result}. Roll again, as a Crack Shot?"
    if not (yield from pick(attacker, "crack-shot", prompt, {again: True, keep: False}, poor)):
        return face
    text = f"{attacker.name} is a Crack Shot, and has the injury rolled again."
    yield Event(_CRACK_SHOT, text, attacker.id, victim.id, roll=table.label, dice=(face,), basis=table.basis)
    return (yield from die())


def felled(victim: Fighter, by: Fighter | None, *, in_melee: bool = False) -> tuple[Change, ...]:
    """Nobody gets the credit for a friend."""
    return (change(victim, felled_by=by.id, felled_in_melee=in_melee),) if by and by.side != victim.side else ()


def comes_to(fighter: Fighter) -> Change:
    return change(fighter, status="standing" if fighter.foes else "pinned", sat_out=False)


def goes_down(battle: ClassicBattle, victim: Fighter) -> tuple[Change, ...]:
    return (change(victim, status="down", overwatch=False, sat_out=False), _shock(battle, victim))


def goes_out(battle: ClassicBattle, victim: Fighter) -> tuple[Change, ...]:
    gone = change(victim, status="out", on_table=False, overwatch=False, hidden=False, burning=False, broken_on=None)
    return (gone, change(victim, aboard="", seat="", assaulting=""), *disengage(battle, victim), _shock(battle, victim))


def _shock(battle: ClassicBattle, victim: Fighter) -> Change:
    """Nobody outside sees what happens inside a vehicle."""
    return change(battle, shocks=(*battle.shocks, Shock(victim.id, victim.pos)) if victim.on_table else battle.shocks)
