"""The rest of the defenders turn out, and do not bottle."""

from game.core.events import Event, change
from game.core.questions import ask
from game.core.steps import Steps, die
from game.rules.classic import bottle, points
from game.rules.classic.bikes.machines import RIDER
from game.rules.classic.bikes.parking import Park, free_berth
from game.rules.classic.state import Fighter
from game.rules.placing import placing_question
from game.scenarios.arriving import Arrive, bring_on, no_charge
from game.scenarios.raids.setting_up import zone_chart
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, Foray
from game.table.terrain import Zone

RULE = "campaign.reinforcements"


class Reinforce(Arrive):
    label, rule, icon = "Come on", RULE, "reserve"
    stand_off = 8.0


@bottle.STEADFAST.attach(RAID)
def at_home(foray: Foray, side: str) -> str:
    return RAID if side == DEFENDER else ""


@points.START_OF_MOVEMENT.attach(RAID)
def turn_out(foray: Foray) -> Steps[None]:
    """From the first of the defender's turns that starts after the alarm."""
    if foray.active != DEFENDER or foray.alarm_clock in (None, foray.clock) or not foray.reserves:
        return
    zones = [zone for number, zone in enumerate(foray.table.zones) if number != dict(foray.zones)[ATTACKER]]
    face = yield from die()
    coming = min((face + 1) // 2, len(foray.reserves))
    text = f"{coming} more of the defenders {'turns' if coming == 1 else 'turn'} out."
    yield Event(RULE, text, roll="Reinforcements", dice=(face,), basis="D3: a D6 halved, rounding up", tone="warning")
    zone = zones[0]
    if len(zones) > 1:
        zone = zones[(face := (yield from die(len(zones)))) - 1]
        yield Event(RULE, f"They come from the {zone.name}.", roll="Table edge", dice=(face,), basis=zone_chart(zones))
    for _ in range(coming):
        waiting = foray.reserves
        fighter = waiting[(yield from die(len(waiting))) - 1 if len(waiting) > 1 else 0]
        if (yield from _rides_on(foray, fighter, zone)) or (yield from _walks_on(foray, fighter, zone)):
            yield Event(RULE, f"{fighter.name} arrives.", actor=fighter.id, changes=(no_charge(fighter),))


def _walks_on(foray: Foray, fighter: Fighter, zone: Zone) -> Steps[bool]:
    prompt = f"{fighter.name} comes on in the {zone.name} zone, and may then move, but not charge."
    return (yield from bring_on(foray, Reinforce(foray, fighter, zone), prompt))


def _rides_on(foray: Foray, fighter: Fighter, zone: Zone) -> Steps[bool]:
    bike = next((bike for bike in foray.bikes.values() if bike.owner == fighter.id), None)
    if bike is None or (berth := free_berth(foray, bike, zone)) is None:
        return False
    seated = (change(fighter, away="", aboard=bike.id, seat=RIDER), change(bike, facing=berth[1]))
    yield Event(RULE, "", changes=seated)
    park, prompt = Park(foray, bike, zone, bike.id), f"{fighter.name} rides on in the {zone.name} zone."
    park.action, park.free = Reinforce.action, False
    yield from ask(placing_question(DEFENDER, prompt, park, park.order(path=berth[:1]), setup=False))
    return True
