"""A lesson, and reading one from its file. docs/learning.md describes the keys."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.state import AnyCampaign
from game.core.errors import BadInput
from game.core.space import Pos
from game.folders import ASSETS
from game.rules.common.battle import Battle
from game.rules.rulebook import rulebook
from game.storage.typed.fields import all_of, keyed, list_of, one_of, text_of, whole_of
from game.storage.typed.spelling import letters
from game.storage.typed.toml import read_toml
from game.teaching.aftermath import WINNER, aftermath
from game.teaching.moves import MOVE_KEYS, WrittenOrder, action_of, read_move
from game.teaching.placing import spot, unit_named
from game.teaching.staging import POSITION_KEYS, stage

PARTS = ("roster", "card", "phases", "actions", "dice", "log", "standing")  # of the screen
BUTTONS = ("seen",)  # that a step may ask the player to press
CLUB_COURSE = "Your club's lessons"
MOST_SCENES, MOST_STEPS, MOST_DICE, MOST_RECAPS, MOST_SHOWN = 8, 60, 60, 6, 6
LONGEST_TITLE, LONGEST_LINE = 40, 120
_LONGEST = {"say": 330, "do": 80, "wrong": LONGEST_LINE, "after": LONGEST_LINE}
_LARGEST_FACE = 360
_STEP_KEYS = ("say", "do", "wrong", "rule", "dice", "action", "unit")
_BATTLE_STEP_KEYS = (*_STEP_KEYS, "show", "after", "point", "press", "group", *MOVE_KEYS)


class Step(Struct, frozen=True):
    """With `do`, the player makes its move. Otherwise he reads it, and then the script makes any move that it has."""

    place: str
    say: str = ""
    do: str = ""
    move: WrittenOrder | None = None
    dice: tuple[int, ...] = ()  # that its move rolls
    wrong: str = ""  # the answer to any other move
    after: str = ""  # the roll, or words of the log, at which the last move's events stop for it
    rule: str = ""
    parts: tuple[str, ...] = ()  # these three are pointed out
    units: tuple[str, ...] = ()
    spots: tuple[Pos, ...] = ()
    group: tuple[str, ...] = ()  # who moves with its unit, each by one of the steps that follow
    point_at: str = ""  # in place of a move, the player points at a unit,
    point_to: Pos | None = None  # or at a spot,
    press: str = ""  # or presses one of BUTTONS
    in_hand: WrittenOrder = WrittenOrder("")  # the unit and action that are chosen for him meanwhile

    @property
    def only_looks(self) -> bool:
        return bool(self.do) and self.move is None

    @property
    def spoken(self) -> bool:
        return bool(self.say or self.do)


class Scene(Struct, frozen=True):
    place: str
    opening: Battle | AnyCampaign
    rules: str  # the id of its scenario, or of its campaign's rule set
    player: str  # the learner's side
    dice: tuple[int, ...]  # rolled before the first question
    steps: tuple[Step, ...]


class LessonCover(Struct, frozen=True):
    """What a list of lessons shows."""

    path: Path
    title: str
    goal: str
    course: str = CLUB_COURSE
    icon: str = "book"


class Lesson(Struct, frozen=True):
    cover: LessonCover
    recap: tuple[str, ...]
    scenes: tuple[Scene, ...]


def is_lesson(path: Path) -> bool:
    return "scenes" in map(letters, read_toml(path))


def read_cover(path: Path) -> LessonCover:
    """Quick, as it loads no map. Raises BadInput."""
    return _cover(path, _fields(path))


def read_lesson(path: Path) -> Lesson:
    """Raises BadInput. Whether its moves can be played is for `rehearsal` to say."""
    fields = _fields(path)
    scenes = list_of(fields["scenes"], MOST_SCENES, f"{path}: scenes", "a [[scenes]] table for each")
    if not scenes:
        raise BadInput(f"{path}: there is no scene.")
    recap = list_of(fields.get("recap", []), MOST_RECAPS, f"{path}: recap", "a list of sentences")
    return Lesson(
        _cover(path, fields),
        tuple(text_of(line, LONGEST_LINE, f"{path}: recap") for line in recap),
        all_of(_scene, ((entry, f"{path}: scene {number}", path.parent) for number, entry in enumerate(scenes, 1))),
    )


def _fields(path: Path) -> dict[str, Any]:
    return keyed(read_toml(path), ("title", "goal", "scenes"), ("course", "icon", "recap"), str(path))


def _cover(path: Path, fields: dict[str, Any]) -> LessonCover:
    icons = sorted(file.stem for file in (ASSETS / "art/icons").glob("*.svg"))
    return LessonCover(
        path,
        text_of(fields["title"], LONGEST_TITLE, f"{path}: title") or path.stem,
        text_of(fields["goal"], LONGEST_LINE, f"{path}: goal"),
        text_of(fields.get("course", ""), LONGEST_TITLE, f"{path}: course") or CLUB_COURSE,
        one_of(fields.get("icon", "book"), icons, "icon", str(path)),
    )


def _scene(entry: object, place: str, folder: Path) -> Scene:
    if isinstance(entry, dict) and "campaign" in map(letters, entry):
        fields = keyed(entry, ("campaign", "winner", "loser", "steps"), ("fates", "dice"), place)
        rules, campaign = aftermath(fields, place)
        return Scene(place, campaign, rules, WINNER, _dice(fields, place), _steps(fields, campaign, place))
    fields = keyed(entry, ("scenario", "steps"), (*POSITION_KEYS, "player", "dice"), place)
    battle = stage({key: fields[key] for key in fields if key in ("scenario", *POSITION_KEYS)}, place, folder)
    sides = [side.id for side in battle.sides]
    player = one_of(fields.get("player", sides[0]), sides, "side", f"{place}: player")
    return Scene(place, battle, battle.scenario, player, _dice(fields, place), _steps(fields, battle, place))


def _steps(fields: dict[str, Any], state: Battle | AnyCampaign, place: str) -> tuple[Step, ...]:
    listed = list_of(fields["steps"], MOST_STEPS, f"{place}: steps", "a [[scenes.steps]] table for each")
    steps = all_of(_step, ((step, state, f"{place}, step {number}") for number, step in enumerate(listed, 1)))
    for number, step in enumerate(steps, 1):
        movers = (each.move.unit for each in steps[number : number + len(step.group)] if each.move and not each.spoken)
        if sorted(movers) != sorted(step.group):
            raise BadInput(f'{step.place}: group: a step with only a move must follow for each, with no "say" or "do".')
    if not any(step.spoken for step in steps):
        raise BadInput(f'{place}: no step has a "say" or a "do".')
    return steps


def _step(entry: object, state: Battle | AnyCampaign, place: str) -> Step:
    fields = keyed(entry, (), _BATTLE_STEP_KEYS if isinstance(state, Battle) else _STEP_KEYS, place)
    say, do, wrong, after = (text_of(fields.get(key, ""), most, f"{place}: {key}") for key, most in _LONGEST.items())
    looks = "point" in fields or "press" in fields
    moves = not looks and (bool(do) or any(key in fields for key in ("dice", *MOVE_KEYS)))
    if not do and (key := next((key for key in ("point", "press", "group") if key in fields), "")):
        raise BadInput(f'{place}: "{key}" is for a step with a "do".')
    if not (say or do or moves):
        raise BadInput(f'{place} needs a "say" or an "action".')
    if after and (do or not say):
        raise BadInput(f'{place}: "after" is for a step with a "say" and no "do".')
    if wrong and not do:
        raise BadInput(f'{place}: "wrong" is for a step with a "do".')
    rule = one_of(fields["rule"], rulebook(), "rule", place) if "rule" in fields else ""
    if isinstance(state, Battle):
        move = read_move(fields, state, place) if moves else None
        shown = _shown(fields.get("show", []), state, f"{place}: show")
    else:
        move, shown = _answer(fields, state, place) if moves else None, ((), (), ())
    step = Step(place, say, do, move, _dice(fields, place), wrong, after, rule, *shown)
    if not isinstance(state, Battle):
        return step
    return _looking(step, fields, state) if looks else replace(step, group=_group(fields, state, place))


def _group(fields: dict[str, Any], battle: Battle, place: str) -> tuple[str, ...]:
    names = list_of(fields.get("group", []), MOST_STEPS, f"{place}: group", "a list of names")
    return tuple(unit_named(battle, name, f"{place}: group").id for name in names)


def _looking(step: Step, fields: dict[str, Any], battle: Battle) -> Step:
    place, own = step.place, "point" if "point" in fields else "press"
    others = ("press", "group", "dice", *MOVE_KEYS)
    if key := next((key for key in others if key in fields and key not in (own, "unit", "action")), ""):
        raise BadInput(f'{place}: a step with "{own}" gives no order, so it cannot have "{key}".')
    if "unit" in fields or "action" in fields:
        step = replace(step, in_hand=read_move(fields, battle, place))
    if own == "press":
        return replace(step, press=one_of(fields["press"], BUTTONS, "button", f"{place}: press"))
    if isinstance(fields["point"], str):
        return replace(step, point_at=unit_named(battle, fields["point"], f"{place}: point").id)
    return replace(step, point_to=spot(fields["point"], battle, f"{place}: point"))


def _answer(fields: dict[str, Any], campaign: AnyCampaign, place: str) -> WrittenOrder:
    ids = {asset.name: asset.id for asset in campaign.assets()}
    unit = ids[one_of(fields["unit"], ids, "fighter", f"{place}: unit")] if "unit" in fields else ""
    return WrittenOrder(action_of(fields, place), unit)


def _shown(typed: object, battle: Battle, place: str) -> tuple[tuple[str, ...], tuple[str, ...], tuple[Pos, ...]]:
    listed = list_of([typed] if isinstance(typed, str) else typed, MOST_SHOWN, place, "a list of names and spots")
    ids = {unit.name: unit.id for unit in battle.units()}
    names = [one_of(each, (*PARTS, *ids), "name", place) for each in listed if isinstance(each, str)]
    spots = tuple(spot(each, battle, place) for each in listed if not isinstance(each, str))
    return tuple(name for name in names if name not in ids), tuple(ids[name] for name in names if name in ids), spots


def _dice(fields: dict[str, Any], place: str) -> tuple[int, ...]:
    faces = list_of(fields.get("dice", []), MOST_DICE, f"{place}: dice", "a list such as [4, 6]")
    return tuple(whole_of(face, 1, _LARGEST_FACE, f"{place}: each of the dice") for face in faces)
