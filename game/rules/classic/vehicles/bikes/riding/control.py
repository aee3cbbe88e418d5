"""The Bike Control Table."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Attempt, Check, attempt
from game.core.events import Modifier, change
from game.core.orders import Odds, Preview
from game.core.questions import Choice, pick
from game.core.space import Pos
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.dice import initiative_check
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.points import BIKE_WOUNDED
from game.rules.classic.vehicles.bikes.riding.ground import decks
from game.rules.classic.vehicles.bikes.riding.spills import throw
from game.rules.classic.vehicles.bikes.seats import rider_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.classic.wounds.pinning import pin

RULE, DARE_DEVIL = "bike.control", "bike.skill.dare-devil"
UNDER_CONTROL, PINNED, OUT_OF_CONTROL, THROWN = range(4)  # by how much the roll is missed
RESULTS = ("Under control", "Rider pinned", "Out of control", "Thrown")
_GOING: dict[str, int] = numbers("bike.terrain")["control"]


def control_check(
    battle: ClassicBattle, bike: Bike, rider: Fighter, label: str, at: Pos | None = None, sooner: int = 0
) -> Check:
    """`at` and `sooner` are for a roll yet to come: where, and after how many more."""
    going = decks(battle.terrain).at(at or bike.pos).going(at or bike.pos)
    terms = (
        Modifier(_GOING.get(going, 0), f"{going} terrain", "bike.terrain"),
        Modifier(-bike.control_rolls - sooner, "control rolls already made this turn", RULE),
        Modifier(-bike.wounding_hits, "wounding hits this turn", RULE),
        Modifier(-bike.sputters, "Sputter Hits", "bike.sputter"),
        Modifier(-("biker" not in rider.skills), "no Biker skill", "bike.unskilled"),
        Modifier(-bike.faults.count("steering-damage") * ("skid" in label), "Steering Damage", "bike.serious-damage"),
    )
    check = initiative_check(rider, RULE, label, *(term for term in terms if term.value))
    return replace(check, reroll=None)  # it is a roll on a table, and no test


def result_of(check: Check, face: int) -> int:
    return min(THROWN, max(UNDER_CONTROL, face - check.needs))


def result_odds(check: Check) -> Iterator[Odds]:
    results = [result_of(check, face) for face in range(1, 7)]
    for result, label in enumerate(RESULTS):
        yield Odds(label.lower().replace(" ", "-"), label, Fraction(results.count(result), 6))


def stunt_chance(rider: Fighter, once: Fraction) -> Fraction:
    """Of passing the roll for a skid turn or a landing, which a Dare Devil may try twice."""
    return 1 - (1 - once) ** (2 if "dare-devil" in rider.skills else 1)


def control_roll(battle: ClassicBattle, bike: Bike, label: str, *, stunt: bool = False) -> Steps[None]:
    """There is none for a bike that is stopped, or already out of control."""
    rider = rider_of(battle, bike)
    if rider is None or rider.casualty or not bike.moving or bike.out_of_control:
        return
    rolled = yield from attempt(control_check(battle, bike, rider, label))
    if stunt and not rolled.passed and "dare-devil" in rider.skills:
        rolled = yield from _dare(bike, rider, rolled)
    result = result_of(rolled.check, rolled.faces[0])
    text = (
        f"{rider.name} keeps control.",
        f"{rider.name} ducks, and can only hold {bike.name} straight.",
        f"{bike.name} goes out of control.",
        f"{rider.name} loses the saddle.",
    )[result]
    changes = (change(bike, control_rolls=bike.control_rolls + 1, out_of_control=result >= OUT_OF_CONTROL),)
    tone = "bad" if result else "good"
    yield rolled.event(text, actor=rider.id, target=bike.id, changes=changes, tone=tone, flash=RESULTS[result])
    if result == PINNED and rider.status == "standing":
        yield from pin(rider)
    elif result == THROWN:
        yield from throw(battle, bike, rider)


def _dare(bike: Bike, rider: Fighter, first: Attempt) -> Steps[Attempt]:
    result = RESULTS[result_of(first.check, first.faces[0])].lower()
    shows = Preview(title="Roll again", checks=(first.check,), odds=tuple(result_odds(first.check)))
    again = Choice("reroll", "Roll again", DARE_DEVIL, icon="skid", shows=shows)
    keep = Choice("keep", f"Keep it: {result}", DARE_DEVIL, icon="done")
    prompt = f"{rider.name} rolls a {first.faces[0]}: {result}. Roll again, as a Dare Devil?"
    worth_it = bool(first.check.chance) or result == "thrown"
    if not (yield from pick(rider, "dare-devil", prompt, {again: True, keep: False}, worth_it, bike.id)):
        return first
    event = first.event(f"{rider.name} is a Dare Devil, and rolls again.", actor=rider.id)
    event.rule = DARE_DEVIL
    yield event
    return (yield from attempt(first.check))


@BIKE_WOUNDED.attach(RULES)
def after_a_wound(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    """A control roll; but if the bike is out of action, its rider can only try to stay on."""
    rider = rider_of(battle, bike)
    if bike.condition != "out":
        yield from control_roll(battle, bike, "Control: damage")
    elif rider and bike.moving:
        result = yield from attempt(initiative_check(rider, "bike.last-wound", "Stay on"))
        text = f"{rider.name} {'clings to' if result.passed else 'cannot stay on'} the wreck."
        yield result.event(text, actor=rider.id, tone="plain" if result.passed else "bad")
        if not result.passed:
            yield from throw(battle, bike, rider)
