"""What Injury dice do to a fighter."""

from collections.abc import Sequence

from game.core.events import Cue, Event, change
from game.core.steps import Steps, marked_dice
from game.rules.roadwar import points
from game.rules.roadwar.attacks import INJURY_FACES, Hit, Injury
from game.rules.roadwar.state import Fighter, RoadBattle

RULE = "modern.injury"


def injury_dice(number: int) -> Steps[tuple[Injury, ...]]:
    return (yield from marked_dice(number, INJURY_FACES))


def injure(
    battle: RoadBattle,
    fighter: Fighter,
    results: Sequence[Injury],
    hit: Hit | None,
    rule: str = RULE,
    rolled: bool = True,
) -> Steps[None]:
    """Every result applies."""
    flesh = results.count("flesh")
    worn_out = fighter.toughness - flesh <= 0
    if "out" in results or worn_out:
        text, flash = "has no Toughness left, and is Out of Action" if worn_out else "is Out of Action", "Out of Action"
    elif "serious" in results:
        text, flash = "stays Seriously Injured" if fighter.status == "down" else "is Seriously Injured", "Injured"
    else:
        text, flash = f"takes {'a Flesh Wound' if flesh == 1 else f'{flesh} Flesh Wounds'}", "Flesh Wound"
    yield Event(
        rule,
        f"{fighter.name} {text}.",
        target=fighter.id,
        changes=(change(fighter, flesh_wounds=fighter.flesh_wounds + flesh),),
        cue=Cue("impact", "blood", (fighter.pos,)),
        tone="bad",
        flash=flash,
        roll="Injury" if rolled else "",
        dice=tuple(results) if rolled else (),
    )
    if "out" in results or worn_out:
        yield from take_out(battle, fighter, hit)
    elif "serious" in results and fighter.status != "down":
        down = change(fighter, status="down", power="", actions=0, felled_by=hit.by if hit else "")
        yield Event(rule, "", changes=(down, change(battle, fallen=(*battle.fallen, fighter.id))))
        yield from points.AFTER_CASUALTY.run(battle, fighter, hit)


def take_out(battle: RoadBattle, fighter: Fighter, hit: Hit | None = None) -> Steps[None]:
    """The caller logs why."""
    changes = [change(fighter, status="out"), change(battle, fallen=(*battle.fallen, fighter.id))]
    if hit:
        changes.append(change(fighter, felled_by=hit.by))
    if hit and (killer := battle.fighters.get(hit.by)) and killer.side != fighter.side:
        big = killer.big_takedowns + (fighter.role in ("leader", "champion"))
        changes.append(change(killer, takedowns=killer.takedowns + 1, big_takedowns=big))
    yield Event(RULE, "", changes=tuple(changes))
    yield from leave_table(battle, fighter, hit)


def leave_table(battle: RoadBattle, fighter: Fighter, hit: Hit | None = None) -> Steps[None]:
    gone = change(fighter, on_table=False, ready=False, actions=0, burning=False, power="", peril="")
    yield Event(RULE, "", changes=(gone,))
    yield from points.AFTER_CASUALTY.run(battle, fighter, hit)
    if fighter.aboard:
        yield Event(RULE, "", changes=(change(fighter, aboard="", seat=""),))
