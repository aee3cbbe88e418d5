"""The defender places the prizes and posts guards. Then the raiders come, from a random edge."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Option, ask
from game.core.space import Pos, bearing
from game.core.steps import Steps, die
from game.rules.classic import deployment
from game.rules.classic.movement.moving import Turn
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.placing import DONE, DeploymentQuestion, placing_question
from game.scenarios.arriving import Arrive
from game.scenarios.raids.stashing import PlacePrize, home_ground
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, RaidState
from game.table.terrain import Zone
from game.table.zones import centre

_GUARDS_FIRST = ("ganger", "juve", "heavy", "leader")


class Post(Arrive):
    action, label, rule, free = "deploy", "Place", RAID, True
    stand_off = 4.0

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter, home_ground(battle.table))
        self._battle = battle

    def landmarks(self) -> list[Pos]:
        return [prize.where(self._battle) for prize in RaidState.of(self._battle).prizes]

    def why_barred(self) -> str:
        most = RaidState.of(self._battle).most_guards
        full = not self.fighter.on_table and len(self._battle.present(DEFENDER)) >= most
        return f"The roll allows only {most} on guard: stand another down first." if full else ""

    def facing(self, order: Order) -> float:
        outward = bearing(centre(self.zone), order.path[0])
        return outward if order.facing is None else order.facing % 360


class StandDown(Option):
    action, label, rule, icon, free = "stand-down", "Stand down", RAID, "reserve", True
    hint = "Joins those who come later, so that another may keep guard."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter

    def perform(self, order: Order) -> Steps[None]:
        gone = (change(self._fighter, on_table=False, away="ready"),)
        yield Event(RAID, f"{self._fighter.name} stands down.", actor=self.unit, changes=gone)


class _Posting(DeploymentQuestion):
    def __init__(self, battle: ClassicBattle) -> None:
        prompt = f"Up to {RaidState.of(battle).most_guards} keep guard. Move them, or stand one down and place another."
        super().__init__(DEFENDER, home_ground(battle.table), RAID, prompt)
        self._battle = battle

    def units(self) -> Sequence[str]:
        return [fighter.id for fighter in (*self._battle.present(DEFENDER), *self._battle.ready(DEFENDER))]

    def make_options(self, unit: str) -> Sequence[Option]:
        fighter = self._battle.fighters[unit]
        return [Post(self._battle, fighter), *((Turn(fighter), StandDown(fighter)) if fighter.on_table else ())]


def _post_guards(battle: ClassicBattle) -> Steps[None]:
    face = yield from die()
    most = min(face, len(battle.ready(DEFENDER)))
    posting = change(RaidState.of(battle), most_guards=most), change(battle, active=DEFENDER, phase="deployment")
    text = f"{battle.side_name(DEFENDER)}: {most} on guard. The rest come later."
    yield Event(RAID, text, changes=posting, roll="Guards", dice=(face,), basis="D6")
    yield from _fill_the_posts(battle, most)


def _fill_the_posts(battle: ClassicBattle, guards: int) -> Steps[None]:
    """Until there are this many on guard."""
    wanted = max(0, guards - len(battle.present(DEFENDER)))
    for fighter in sorted(battle.ready(DEFENDER), key=lambda each: _GUARDS_FIRST.index(each.role))[:wanted]:
        post = Post(battle, fighter)
        if order := post.suggestion():
            yield from post.perform(order)


def _raiders_come(battle: ClassicBattle) -> Steps[None]:
    zones = battle.table.zones
    face = yield from die(len(zones))
    text, basis = f"The raiders come from the {zones[face - 1].name}.", zone_chart(zones)
    known = (change(battle, zones=((ATTACKER, face - 1),)),)
    yield Event(RAID, text, changes=known, roll="Table edge", dice=(face,), basis=basis)
    yield from deployment.begin_deploying(battle, ATTACKER, zones[face - 1])


def zone_chart(zones: Sequence[Zone]) -> str:
    return ", ".join(f"{number} {zone.name}" for number, zone in enumerate(zones, 1))


def step(battle: ClassicBattle) -> Steps[None]:
    raid = RaidState.of(battle)
    if prize := next((each for each in raid.prizes if each.fate == "unplaced"), None):
        option, count = PlacePrize(battle, prize), f" ({prize.number + 1} of {len(raid.prizes)})"
        prompt = f"Place {prize.name(battle)}{count * (len(raid.prizes) > 1)}. The raiders may come from any edge."
        yield from ask(placing_question(DEFENDER, prompt, option, option.suggestion()))
    elif battle.phase == "edges":
        yield from _post_guards(battle)
    elif battle.active == DEFENDER:
        if (yield from ask(_Posting(battle))).action == DONE:
            yield from _fill_the_posts(battle, 1)
            yield from _raiders_come(battle)
    elif (yield from deployment.adjust(battle, battle.table.zones[dict(battle.zones)[ATTACKER]])):
        yield from deployment.begin_play(battle, (ATTACKER, DEFENDER))
