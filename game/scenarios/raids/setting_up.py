"""The defender places the prizes and posts guards. Then the raiders come, from a random edge."""

from collections.abc import Sequence

from game.core.events import Event, battle_change, change
from game.core.orders import Order
from game.core.questions import Option, ask
from game.core.space import Pos, bearing
from game.core.steps import Steps, die
from game.rules.classic import deployment
from game.rules.classic.moving import Turn
from game.rules.classic.state import Fighter
from game.rules.placing import DONE, DeploymentQuestion, placing_question
from game.scenarios.arriving import Arrive
from game.scenarios.raids.stashing import PlacePrize, home_ground
from game.scenarios.raids.state import ATTACKER, DEFENDER, RAID, Foray
from game.table.terrain import Zone
from game.table.zones import centre

_GUARDS_FIRST = ("ganger", "juve", "heavy", "leader")


class Post(Arrive):
    action, label, rule, free = "deploy", "Place", RAID, True
    stand_off = 4.0

    def __init__(self, foray: Foray, fighter: Fighter) -> None:
        super().__init__(foray, fighter, home_ground(foray.table))
        self._foray = foray

    def landmarks(self) -> list[Pos]:
        return [self._foray.where(prize) for prize in self._foray.prizes]

    def why_barred(self) -> str:
        most = self._foray.most_guards
        full = not self.fighter.on_table and len(self._foray.present(DEFENDER)) >= most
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
    def __init__(self, foray: Foray) -> None:
        prompt = f"Up to {foray.most_guards} keep guard. Move them, or stand one down and place another."
        super().__init__(DEFENDER, home_ground(foray.table), RAID, prompt)
        self._foray = foray

    def units(self) -> Sequence[str]:
        return [fighter.id for fighter in (*self._foray.present(DEFENDER), *self._foray.reserves)]

    def make_options(self, unit: str) -> Sequence[Option]:
        fighter = self._foray.fighters[unit]
        return [Post(self._foray, fighter), *((Turn(fighter), StandDown(fighter)) if fighter.on_table else ())]


def _post_guards(foray: Foray) -> Steps[None]:
    face = yield from die()
    most = min(face, len(foray.reserves))
    posting = battle_change(most_guards=most, active=DEFENDER, phase="deployment")
    text = f"{foray.side_name(DEFENDER)}: {most} on guard. The rest come later."
    yield Event(RAID, text, changes=(posting,), roll="Guards", dice=(face,), basis="D6")
    yield from _fill_the_posts(foray, most)


def _fill_the_posts(foray: Foray, guards: int) -> Steps[None]:
    """Until there are this many on guard."""
    wanted = max(0, guards - len(foray.present(DEFENDER)))
    for fighter in sorted(foray.reserves, key=lambda each: _GUARDS_FIRST.index(each.role))[:wanted]:
        post = Post(foray, fighter)
        if order := post.suggestion():
            yield from post.perform(order)


def _raiders_come(foray: Foray) -> Steps[None]:
    zones = foray.table.zones
    face = yield from die(len(zones))
    text, basis = f"The raiders come from the {zones[face - 1].name}.", zone_chart(zones)
    known = (battle_change(zones=((ATTACKER, face - 1),)),)
    yield Event(RAID, text, changes=known, roll="Table edge", dice=(face,), basis=basis)
    yield from deployment.begin_deploying(foray, ATTACKER, zones[face - 1])


def zone_chart(zones: Sequence[Zone]) -> str:
    return ", ".join(f"{number} {zone.name}" for number, zone in enumerate(zones, 1))


def step(foray: Foray) -> Steps[None]:
    if prize := next((each for each in foray.prizes if each.fate == "unplaced"), None):
        option, count = PlacePrize(foray, prize), f" ({prize.number + 1} of {len(foray.prizes)})"
        prompt = f"Place {foray.name_of(prize)}{count * (len(foray.prizes) > 1)}. The raiders may come from any edge."
        yield from ask(placing_question(DEFENDER, prompt, option, option.suggestion()))
    elif foray.phase == "edges":
        yield from _post_guards(foray)
    elif foray.active == DEFENDER:
        if (yield from ask(_Posting(foray))).action == DONE:
            yield from _fill_the_posts(foray, 1)
            yield from _raiders_come(foray)
    elif (yield from deployment.adjust(foray, foray.table.zones[dict(foray.zones)[ATTACKER]])):
        yield from deployment.begin_play(foray, (ATTACKER, DEFENDER))
