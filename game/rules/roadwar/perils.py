"""Perils of the Warp."""

from collections.abc import Iterator

from game.core.events import Cue, Event, Modifier, change
from game.core.space import ahead
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.common.dice import direction
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.movement.charging import Charge
from game.rules.roadwar.movement.falling import pin
from game.rules.roadwar.shooting import areas
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.hits import resolve_hit
from game.rules.roadwar.wounds.injury import take_out
from game.rules.roadwar.wounds.wounding import inflict

RULE = "modern.wyrd"
_BACKLASH = Hit("The backlash", RULE, 6, -3, "2", pins=True)
_WARP_FLAME = Hit("Warp flame", RULE, 4, -2, pins=True)
_RIFT_WIDTH: float = numbers(RULE)["rift"]
_NAMES = ((3, "a rift opens"), (5, "possession"), (8, "a backlash"), (10, "warp flame"), (12, "a surge of power"))


def perils(battle: RoadBattle, wyrd: Fighter) -> Steps[None]:
    if ward := points.WARD.first(battle, wyrd):
        name, rule = ward
        text = f"The {name} turns Perils of the Warp away from {wyrd.name}, this once."
        yield Event(rule, text, wyrd.id, changes=(change(wyrd, warded=True),), tone="good", flash="Warded")
        return
    faces = yield from roll(2)
    total, cue = sum(faces), Cue("impact", "plasma", (wyrd.pos,), 1.5)
    text = f"Perils of the Warp for {wyrd.name}: {next(name for most, name in _NAMES if total <= most)}."
    yield Event(RULE, text, actor=wyrd.id, cue=cue, tone="bad", flash="Perils", roll="Perils", dice=faces)
    if total <= 3:
        yield from _rift(battle, wyrd)
    elif total <= 5 or total >= 11:
        state = change(wyrd, peril="possessed" if total <= 5 else "surge", peril_ends=battle.turn + 1)
        yield Event(RULE, "", changes=(state,))
    elif total <= 8:
        yield from resolve_hit(battle, Person(wyrd), _BACKLASH)
    else:
        toward = ahead(wyrd.pos, (yield from direction()), areas.TEMPLATE[0])
        yield Event(RULE, "", actor=wyrd.id, cue=Cue("shot", "flame", (wyrd.pos, toward)))
        yield from areas.strike(battle, areas.template_area(wyrd.pos, toward, wyrd.id), _WARP_FLAME)
        yield from pin(battle, wyrd, RULE)
        if not (yield from _resists(battle, wyrd)):
            yield from resolve_hit(battle, Person(wyrd), _BACKLASH)


def _resists(battle: RoadBattle, fighter: Fighter) -> Steps[bool]:
    result = yield from take_test(battle, fighter, "wil", stat_check(battle, fighter, "wil", RULE, "Resist the warp"))
    yield result.event(f"{fighter.name} {'resists' if result.passed else 'is overcome'}.", actor=fighter.id)
    return result.passed


def _lose_a_wound(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    yield from inflict(battle, Person(fighter), 1, Hit("The warp", RULE, 0))


def _rift(battle: RoadBattle, wyrd: Fighter) -> Steps[None]:
    for target, _ in areas.under(battle, areas.blast_area(wyrd.pos, _RIFT_WIDTH)):
        if target.fighter and target.fighter is not wyrd and not (yield from _resists(battle, target.fighter)):
            yield from _lose_a_wound(battle, target.fighter)
    if not (yield from _resists(battle, wyrd)):
        yield Event(
            RULE, f"The rift takes {wyrd.name} Out of Action.", target=wyrd.id, tone="bad", flash="Out of Action"
        )
        yield from take_out(battle, wyrd)


@points.TEST_MODIFIERS.attach()
def warp_touched(battle: RoadBattle, fighter: Fighter, stat: str, rule: str) -> Iterator[Modifier]:
    if fighter.peril == "possessed" and stat in ("ws", "i"):
        yield Modifier(3, "possessed", RULE)
    if fighter.peril == "surge" and stat == "wil":
        yield Modifier(2, "a surge of power", RULE)


@points.ACTION_BARRED.attach()
def possessed_must_charge(battle: RoadBattle, fighter: Fighter, action: str) -> str:
    if fighter.peril != "possessed" or fighter.aboard or action in ("charge", "burn", "run-for-cover"):
        return ""
    return "" if Charge(battle, fighter).barred else "Possessed: must charge the nearest enemy."


@points.END_OF_ROUND.attach()
def perils_pass(battle: RoadBattle) -> Steps[None]:
    for wyrd in battle.present():
        if wyrd.peril and wyrd.peril_ends <= battle.turn:
            yield Event(RULE, f"The warp lets go of {wyrd.name}.", actor=wyrd.id, changes=(change(wyrd, peril=""),))
            yield from pin(battle, wyrd, RULE)
            if wyrd.toughness <= 0:
                yield Event(
                    RULE, f"{wyrd.name} has no Toughness left, and is Out of Action.", target=wyrd.id, tone="bad"
                )
                yield from take_out(battle, wyrd)
            else:
                yield from _lose_a_wound(battle, wyrd)
