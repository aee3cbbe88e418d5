"""An order as a person writes it: by the names of units and buttons, with the engine finding the way."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.orders import Order
from game.core.questions import Option, Path, Place, Question
from game.core.space import Pos
from game.rules.common.battle import Battle
from game.storage.typed.fields import list_of, number_of, text_of
from game.storage.typed.spelling import letters, recognise
from game.teaching.placing import spot, unit_named

MOVE_KEYS = ("action", "unit", "target", "to", "via", "facing")
_MOST_WAYPOINTS = 8
_LONGEST_ACTION = 80
_BEYOND_THE_EDGE = 4.0  # inches: a vehicle leaves the table by being sent there


class WrittenOrder(Struct, frozen=True):
    action: str  # an option's label or id
    unit: str = ""
    target: str = ""
    waypoints: tuple[Pos, ...] = ()
    facing: float | None = None

    def option(self, question: Question) -> Option | None:
        """Of several that it names, as "fire" names each weapon, the first that is not barred."""
        named = (option for option in self._offered(question) if letters(self.action) in map(letters, _names(option)))
        return min(named, key=lambda option: bool(option.barred), default=None)

    def _offered(self, question: Question) -> tuple[Option, ...]:
        return (*question.options_for(self.unit), *question.options)

    def required_option(self, question: Question | None, place: str) -> Option:
        """Raises BadInput, naming the `place`, if the question has none such."""
        if question is None:
            raise BadInput(f"{place}: the battle is already over.")
        if (option := self.option(question)) is None:
            labels = {option.label: option for option in self._offered(question)}
            option = labels[recognise(self.action, labels, "action", f'{place} (the game asks "{question.prompt}")')]
        return option

    def order(self, question: Question | None, place: str = "") -> Order:
        """Raises BadInput, naming the `place`, if it does not answer the question."""
        option = self.required_option(question, place)
        assert question
        order, default = option.order(self.target), question.default
        if default and not self.target and (default.action, default.unit) == (option.action, option.unit):
            order = default
        if self.waypoints and not option.barred and isinstance(option, Path | Place):
            order = option.plan(self.waypoints) if isinstance(option, Path) else option.plan(self.waypoints[-1])
        if self.facing is not None:
            order = replace(order, facing=self.facing)
        if refusal := question.refusal(order):
            raise BadInput(f"{place}: {refusal}")
        return order


def read_move(fields: dict[str, Any], battle: Battle, place: str) -> WrittenOrder:
    """From those of `MOVE_KEYS` that a table has."""
    unit = unit_named(battle, fields["unit"], f"{place}: unit").id if "unit" in fields else ""
    target = _target(fields["target"], battle, f"{place}: target") if "target" in fields else ""
    via = list_of(fields.get("via", []), _MOST_WAYPOINTS, f"{place}: via", "a list of spots")
    spots = [(each, "via") for each in via] + ([(fields["to"], "to")] if "to" in fields else [])
    return WrittenOrder(
        action_of(fields, place),
        unit,
        target,
        tuple(spot(each, battle, f"{place}: {key}", _BEYOND_THE_EDGE) for each, key in spots),
        number_of(fields["facing"], f"{place}: facing") % 360 if "facing" in fields else None,
    )


def action_of(fields: dict[str, Any], place: str) -> str:
    if "action" not in fields:
        raise BadInput(f'{place}: "action" is missing.')
    return text_of(fields["action"], _LONGEST_ACTION, f"{place}: action")


def _names(option: Option) -> tuple[str, ...]:
    return option.action, option.action.partition(":")[0], option.label


def _target(typed: object, battle: Battle, place: str) -> str:
    """A unit, or a vehicle's component as NAME/COMPONENT."""
    name, slash, part = text_of(typed, _LONGEST_ACTION, place).partition("/")
    return unit_named(battle, name, place).id + slash + part
