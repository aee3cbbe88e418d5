"""Events are the record of a game, and applying one is the only way that its state changes."""

from typing import Any, Literal, Protocol

from msgspec import Struct

from game.core.melee import Melee
from game.core.space import Pos
from game.core.views import Tone

MomentKind = Literal[
    "",
    "fall",
    "plunge",
    "thrown",
    "crash",
    "ram",
    "board",
    "start",
    "theft",
    "getaway",
    "sinking",
    "blast",
    "swing",
    "alarm",
]


class Modifier(Struct, frozen=True):
    """One term of a target number. Below zero makes the roll harder."""

    value: int
    why: str
    rule: str


class Change(Struct, frozen=True, array_like=True, gc=False):
    """New values for fields of one unit or feature, or of the battle itself when `subject` is empty."""

    subject: str
    fields: dict[str, Any]


class Arrival(Struct, frozen=True, array_like=True):
    """A unit that the battle did not begin with. `among` is the field of the battle that holds its kind."""

    among: str
    unit: Any


class Cue(Struct, frozen=True, omit_defaults=True, gc=False):
    """What an event looks like on the table. It has no effect on play."""

    kind: Literal["move", "shot", "impact", "heading", "scene"]  # a scene is nothing but its moment
    style: str = ""
    path: tuple[Pos, ...] = ()
    radius: float = 0.0
    facings: tuple[float, ...] = ()  # of a vehicle, at each point of its path
    carries: tuple[str, ...] = ()  # units that go with it, besides those aboard
    moment: MomentKind = ""  # it is staged, with the camera and a caption


class Event(Struct, omit_defaults=True, gc=False):
    rule: str
    text: str  # empty for bookkeeping that the log does not show
    actor: str = ""
    target: str = ""
    changes: tuple[Change, ...] = ()
    cue: Cue | None = None
    tone: Tone = "plain"
    flash: str = ""  # a word or two to show over the target, or else the actor
    roll: str = ""  # what the dice were rolled for
    dice: tuple[int | str, ...] = ()
    basis: str = ""  # where the number came from, before modifiers
    modifiers: tuple[Modifier, ...] = ()
    needs: int | None = None
    under: bool = False
    passed: bool | None = None
    turn: int = 0
    side: str = ""
    arrivals: tuple[Arrival, ...] = ()  # these come before its changes
    at_rest: bool = False  # it was the last of its action, so a game can go on from the state after it
    drawn: int = 0  # of an edit: how far the game's dice had got, so that they can fall the same from there
    heading: float | None = None  # the way that a direction die fell, as a facing
    melee: Melee | None = None  # how a round of hand-to-hand stands after it
    reasons: tuple[str, ...] = ()  # of a phase that is skipped: why each unit could do nothing in it


class Subject(Protocol):
    @property
    def id(self) -> str: ...


def change(subject: Subject, /, **fields: Any) -> Change:
    """mypy holds `fields` to the subject's own, through tools/typed_changes.py."""
    return Change(subject.id, fields)
