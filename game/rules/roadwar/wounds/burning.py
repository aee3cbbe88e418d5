"""Being on fire."""

from game.core.checks import Verdict, roll_for
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Order
from game.core.questions import Choice, pick
from game.core.space import inches
from game.core.steps import Steps, roll
from game.rules.common.dice import d6_check, direction
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.combat.engagement import helpers, is_active
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.falling import pin, teeter
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.wounds.wounding import wound

RULE = "modern.fire"
FLAMES = Hit("The fire", RULE, 3, -1)


class Burn(Action):
    action, label, rule, icon, cost = "burn", "Beat out the flames", RULE, "burning", "double"
    states, compulsory = ("active", "engaged", "pinned", "down"), True
    hint = "Both actions, and compulsory. Take a Strength 3 hit, run wild, and put the fire out on 6+."

    def act(self, order: Order) -> Steps[None]:
        yield from burn(self.battle, self.fighter)


def burn(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    yield Event(RULE, f"{fighter.name} burns.", target=fighter.id, cue=Cue("impact", "spark", (fighter.pos,)))
    yield from wound(battle, Person(fighter), FLAMES)
    if fighter.status == "pinned" and not fighter.held:
        yield Event(RULE, f"{fighter.name} leaps up.", actor=fighter.id, changes=(change(fighter, status="standing"),))
    if is_active(battle, fighter) and not fighter.aboard:
        yield from _run_wild(battle, fighter)
    if fighter.on_table:
        yield from _smother(battle, fighter)


def _run_wild(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    faces = yield from roll(2, name="Distance")
    heading = yield from direction()
    route = travel.straight(battle, fighter, heading, sum(faces))
    text = f"{fighter.name} runs wild, up to {inches(sum(faces))}."
    yield Event(RULE, text, actor=fighter.id, roll="Run", dice=faces, heading=heading)
    if (yield from travel.travel(battle, fighter, route, RULE, "runs")):
        drop = Choice("drop", "Drop and roll", RULE, icon="dive")
        stay = Choice("stay", "Stay standing", RULE, icon="hold")
        prompt = f"Should {fighter.name} drop Pinned, for +2 to put the fire out?"
        if (yield from pick(fighter, "fire", prompt, {drop: True, stay: False})):
            yield from pin(battle, fighter, RULE)
            yield from teeter(battle, fighter)


def _smother(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    modifiers = [Modifier(1, f"{friend.name} helps", RULE) for friend in helpers(battle, fighter)]
    check = d6_check(RULE, "Put it out", 6, *modifiers, *[Modifier(2, "Prone", RULE)] * fighter.prone)
    out = Verdict(f"{fighter.name} puts the fire out.", change(fighter, burning=False), tone="good", flash="Fire out")
    yield from roll_for(check, out, Verdict(f"{fighter.name} is still on fire.", tone="bad"), actor=fighter.id)
