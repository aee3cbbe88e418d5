"""A diagram's position, and all that the rules say of it. Nothing here draws."""

from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.cutaway import Cutaway
from game.core.dice import SeededDice
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Reason
from game.core.questions import Aim, Going
from game.core.space import Point, Pos, flat_distance, inches
from game.scenarios import SCENARIOS
from game.teaching.diagrams import FOLDER
from game.teaching.moves import WrittenOrder, read_move
from game.teaching.show_me.guides import GuideKind, Guides, guides_of
from game.teaching.show_me.script import positions
from game.teaching.staging import POSITION_KEYS, stage

_THROWS = 2000
_LAST_TURN = 9
_NEAR = 1.5  # inches


class Shown(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """An order that is previewed."""

    order: dict[str, Any]
    label: str = ""
    place: Literal["beside the target", "over the target", "over the unit"] = "beside the target"  # of the label
    from_the_side: bool = False
    reach: bool = False  # all the ground that the action could get to
    ends_near: Point | None = None  # it is played, until a blast or a fall ends there
    then: str = ""  # the label of that


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    caption: str
    after: dict[str, int]  # by rule: how many blocks of its text come first
    view: tuple[float, float, float, float]  # left, top, right and bottom, in inches
    position: dict[str, Any]
    stars: tuple[str, ...]
    given: tuple[dict[str, Any], ...] = ()  # orders that are played first
    show: tuple[Shown, ...] = ()
    guides: dict[str, GuideKind] = {}


class Note(NamedTuple):
    unit: str
    text: str
    refused: bool
    beside: bool


class Outcome(NamedTuple):
    """Where the dice took a blast or a faller."""

    start: Pos
    end: Pos
    radius: float
    label: str


class Scene(NamedTuple):
    figure: Figure
    game: Game[Any]
    guides: Guides
    previews: list[Preview]
    notes: list[Note]
    cutaways: list[tuple[str, Cutaway]]  # each with its heading
    outcomes: list[Outcome]
    reaches: list[Going]


@cache
def figures() -> dict[str, Figure]:
    found = {}
    for name, table, stars in positions(FOLDER):
        position = {key: table.pop(key) for key in ("scenario", *POSITION_KEYS) if key in table}
        found[name] = msgspec.convert(table | {"name": name, "position": position, "stars": stars}, Figure)
    return found


def scene_of(figure: Figure) -> Scene:
    opening, place = stage(figure.position, figure.name), figure.name
    game = SCENARIOS[opening.scenario].start(opening, SeededDice(0))
    for order in figure.given:
        game.answer(read_move(order, opening, place).order(game.question, place))
    for first in figure.show[:1]:
        _go_on_to(game, read_move(first.order, opening, place))
    scene = Scene(figure, game, guides_of(game.state, figure.guides, place), [], [], [], [], [])
    for shown in figure.show:
        _add(scene, shown)
    return scene


def _go_on_to(game: Game[Any], move: WrittenOrder) -> None:
    """Ends phases until the move is offered."""
    while game.question and not move.option(game.question) and game.state.turn < _LAST_TURN:
        game.answer(next(option for option in game.question.options if option.ends_phase).order())


def _add(scene: Scene, shown: Shown) -> None:
    """A shot is shown even if it is refused, and its label is then the reason."""
    game, place = scene.game, scene.figure.name
    move = read_move(shown.order, game.state, place)
    if not game.question or not (option := move.option(game.question)):
        raise BadInput(f"{place}: the game does not offer {move.action}.")
    if shown.reach:
        assert isinstance(option, Going)
        scene.reaches.append(option)
    order = option.order(move.target) if isinstance(option, Aim) else move.order(game.question, place)
    preview, cutaway, target = game.preview(order), option.cutaway(order), move.target.partition("/")[0]
    scene.previews.append(replace(preview, marks=()) if shown.ends_near else preview)  # it is not they who are hit
    if shown.from_the_side:
        assert cutaway
        scene.cutaways.append((f"{game.state.unit(move.unit).name} to {game.state.unit(target).name}", cutaway))
    unit, beside = move.unit if shown.place == "over the unit" else target, shown.place == "beside the target"
    if why := preview.refusal:
        words = why.brief if isinstance(why, Reason) and why.brief else why
        scene.notes.append(Note(unit, words[0].upper() + words[1:], True, beside))
    elif shown.label:
        scene.notes.append(Note(unit, shown.label.format(**_fields(preview, cutaway)), False, beside))
    if shown.ends_near:
        scene.outcomes.append(_outcome(game, order, preview, shown))


def _fields(preview: Preview, cutaway: Cutaway | None) -> dict[str, object]:
    """What a label may name."""
    covers = {"open": "In the open", "partial": "Partial cover", "full": "Full cover", "unseen": "Unseen"}
    return {
        "cover": covers[cutaway.cover] if cutaway else "",
        "needs": {check.label: f"{check.needs}+" for check in preview.checks},
        "facts": preview.facts,
    }


def _outcome(game: Game[Any], order: Order, preview: Preview, shown: Shown) -> Outcome:
    assert shown.ends_near
    for seed in range(_THROWS):
        for event in filter(_lands, game.fork(SeededDice(seed)).answer(order)):
            assert event.cue
            *before, end = event.cue.path
            if flat_distance(end, shown.ends_near) <= _NEAR:
                start = before[0] if before else preview.rays[0].end
                far = start[2] - end[2] if before else flat_distance(start, end)
                return Outcome(start, end, event.cue.radius, shown.then.format(far=inches(far)))
    raise BadInput(f"Nothing ever lands near {shown.ends_near}.")


def _lands(event: Event) -> bool:
    return bool(event.cue and event.cue.style in ("explosion", "fall"))
