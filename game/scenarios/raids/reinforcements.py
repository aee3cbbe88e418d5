"""The rest of the defenders turn out."""

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import ask
from game.core.space import Pos, inches
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.parking import Park
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.common.placing import placing_question
from game.scenarios.arriving import Arrive, bring_on, no_charge, too_near
from game.scenarios.raids.setting_up import zone_chart
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID
from game.scenarios.sentries import Sentries
from game.table.terrain import Zone

RULE = "campaign.reinforcements"
CLEAR_OF_RAIDERS = 12.0


class Reinforce(Arrive):
    label, rule, icon = "Come on", RULE, "reserve"
    stand_off = CLEAR_OF_RAIDERS + 2

    def spot_refusal(self, pos: Pos) -> str:
        return super().spot_refusal(pos) or too_near(self.battle, self.fighter, pos, CLEAR_OF_RAIDERS)


class RideOn(Park):
    action, label, rule, icon, free = Reinforce.action, "Ride on", RULE, "reserve", False

    def __init__(self, battle: ClassicBattle, bike: Bike, zone: Zone) -> None:
        super().__init__(battle, bike, zone, bike.id)
        self._rider = battle.fighters[bike.owner]

    def refusal(self, order: Order) -> str:
        return super().refusal(order) or too_near(self._battle, self._rider, order.path[0], CLEAR_OF_RAIDERS)


@points.START_OF_MOVEMENT.attach(RAID)
def turn_out(battle: ClassicBattle) -> Steps[None]:
    """From the first of the defender's turns that starts after the alarm."""
    if (
        battle.active != DEFENDER
        or Sentries.of(battle).alarm_clock in (None, battle.clock)
        or not battle.ready(DEFENDER)
    ):
        return
    zones = [zone for number, zone in enumerate(battle.table.zones) if number != dict(battle.zones)[ATTACKER]]
    face = yield from die()
    coming = min((face + 1) // 2, len(battle.ready(DEFENDER)))
    text = f"{coming} more of the defenders {'turns' if coming == 1 else 'turn'} out."
    yield Event(RULE, text, roll="Reinforcements", dice=(face,), basis="D3: a D6 halved, rounding up", tone="warning")
    zone = zones[0]
    if len(zones) > 1:
        zone = zones[(face := (yield from die(len(zones)))) - 1]
        yield Event(RULE, f"They come from the {zone.name}.", roll="Table edge", dice=(face,), basis=zone_chart(zones))
    for _ in range(coming):
        waiting = battle.ready(DEFENDER)
        fighter = waiting[(yield from die(len(waiting))) - 1 if len(waiting) > 1 else 0]
        walks = bring_on(battle, Reinforce(battle, fighter, zone), _prompt(fighter, zone))
        if not ((yield from _rides_on(battle, fighter, zone)) or (yield from walks)):
            yield Event(RULE, f"{fighter.name} finds no safe way in, and hangs back.", actor=fighter.id)
        else:
            yield Event(RULE, f"{fighter.name} arrives.", actor=fighter.id, changes=(no_charge(fighter),))


def _rides_on(battle: ClassicBattle, fighter: Fighter, zone: Zone) -> Steps[bool]:
    bike = next((bike for bike in battle.bikes.values() if bike.owner == fighter.id), None)
    option = RideOn(battle, bike, zone) if bike else None
    if option is None or (default := option.suggestion()) is None:
        return False
    yield Event(RULE, "", changes=(change(fighter, away="", aboard=option.unit, seat=RIDER),))
    yield from ask(placing_question(DEFENDER, _prompt(fighter, zone), option, default, setup=False))
    return True


def _prompt(fighter: Fighter, zone: Zone) -> str:
    return f"{fighter.name} comes on in the {zone.name} zone, {inches(CLEAR_OF_RAIDERS)} or more from every raider."
