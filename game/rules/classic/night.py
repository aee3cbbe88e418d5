"""Fighting in the dark, and the dawn that ends it. It applies to any battle that has a `Night`."""

from collections.abc import Iterator

from game.core.events import Cue, Event, Modifier, change
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Night

NIGHT = "tank.night"
DAWN = "tank.dawn"
VISION = 24.0


def darkness(battle: ClassicBattle, distance: float) -> Iterator[Modifier]:
    if distance > 12 and battle.vision:
        yield Modifier(-2, 'night, over 18"', NIGHT) if distance > 18 else Modifier(-1, 'night, over 12"', NIGHT)


def dawn_in(battle: ClassicBattle, turns: int, faces: tuple[int, ...]) -> Steps[None]:
    """At once, for 0."""
    due = battle.turn + turns
    text, set_for = (
        f"The sun will rise at the start of turn {due}." * bool(turns),
        change(Night.of(battle), dawn_turn=due),
    )
    yield Event(DAWN, text, changes=(set_for,), roll="Turns to dawn" * bool(faces), dice=faces)
    yield from sunrise(battle)


@points.START_OF_TURN.attach()
def sunrise(battle: ClassicBattle) -> Steps[None]:
    night = Night.find(battle)
    if night and night.vision and night.dawn_turn is not None and battle.turn >= night.dawn_turn:
        yield Event(DAWN, "Dawn breaks", changes=(change(night, vision=None),), cue=Cue("heading", "turn"))
